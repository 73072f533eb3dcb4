//! From what a question claims of the players to classes of starts.

use super::super::grammar::claims::{Claims, EVER, Moments};
use crate::stones::question::Class;

const FIRST_MOVE: Moments = 1 << 1;

/// `None` if no classes say the same, or if the claims could be read in two ways.
pub fn classes(claims: &Claims, starter: usize) -> Option<Vec<Class>> {
    let has_error = claims.error.is_some();
    if claims.error.flatten().is_some_and(|player| player != starter) {
        return None;
    }
    // For each player, the moves with which a forced win is claimed, and those with which it is denied.
    let (mut won, mut denied, mut is_blunder) = ([None; 2], [0; 2], false);
    for claim in &claims.list {
        let (side, moments) = (usize::from(claim.player != Some(starter)), claim.moments.unwrap_or(EVER));
        let is_at_once = claim.moments.is_none_or(|moments| moments == FIRST_MOVE);
        let is_a_chance = !claim.is_forced && (claim.is_past || has_error && side == 1);
        if claim.is_denied {
            // «Ваня не может выиграть первым ходом» may deny even a lucky win.
            let may_deny_luck = side == 1 && !claim.is_forced && claims.list.iter().all(|it| !it.is_forced);
            denied[side] |= Some(moments).filter(|_| !may_deny_luck && !is_a_chance)?;
        } else if is_a_chance && side == 1 {
            is_blunder = Some(true).filter(|_| is_at_once && (has_error || claim.moments.is_some()))?;
        } else if is_a_chance && moments != FIRST_MOVE
            || side == 1 && claim.is_ability && !claim.is_forced && is_at_once
        {
            return None;
        } else {
            won[side] = Some(won[side].unwrap_or(EVER) & moments);
        }
    }
    let forced = match won {
        [None, None] if denied == [0; 2] => None,
        [Some(moments), None] => Some(class(0, moments & !denied[0])?),
        [None, Some(moments)] => Some(class(1, moments & !denied[1])?),
        _ => return None,
    };
    let classes: Vec<_> = forced.into_iter().chain(is_blunder.then_some(Class::Blunder)).collect();
    (!classes.is_empty() && (is_blunder || !has_error)).then_some(classes)
}

fn class(side: u32, moments: Moments) -> Option<Class> {
    match moments {
        EVER => Some(if side == 0 { Class::Won } else { Class::Lost }),
        _ => moments.is_power_of_two().then(|| Class::Lasts(2 * moments.ilog2() - 1 + side)),
    }
}
