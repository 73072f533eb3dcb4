//! From what a question claims of the players to sets of starts.

use super::super::grammar::claims::{Claim, Claims, Who};
use super::super::grammar::timing::{EVER, FIRST_MOVE, Moments};
use crate::stones::question::{Class, Classes};

/// How to take each kind of words that can be taken in two ways.
#[derive(Clone, Copy)]
struct Leaning {
    /// «За два хода» is by the second move, and not with it.
    is_wide: bool,
    /// «Ваня может выиграть первым ходом» is after a bad move, and not after any.
    is_lucky: bool,
    /// «Может выиграть» is at any depth, and not as soon as the other claims allow.
    is_deep: bool,
}

/// What the claims say of one player, as the moves with which a forced win is claimed or denied.
#[derive(Clone, Copy, Default)]
struct Side {
    won: Option<Moments>,
    denied: Moments,
}

/// Every set that the claims could mean; `None` if one of their meanings has no classes for it.
pub fn readings(claims: &Claims, starter: usize, wants_one_value: bool) -> Option<Vec<Classes>> {
    let mut readings = Vec::new();
    for choices in 0..8 {
        let leaning = Leaning {
            is_wide: choices & 1 != 0,
            is_lucky: choices & 2 != 0,
            is_deep: choices & 4 != 0,
        };
        let classes = classes(claims, starter, wants_one_value, leaning)?;
        if !readings.contains(&classes) {
            readings.push(classes);
        }
    }
    Some(readings)
}

fn classes(
    claims: &Claims,
    starter: usize,
    wants_one_value: bool,
    leaning: Leaning,
) -> Option<Classes> {
    let side_of = |who| match who {
        Who::Named(player) => usize::from(player != starter),
        Who::InTurn(side) => side,
    };
    let has_error = claims.error.is_some();
    let culprit = claims.error.and_then(|play| play.by);
    if culprit.is_some_and(|who| side_of(who) != 0) {
        return None;
    }
    let is_any_forced = claims.list.iter().any(|claim| claim.is_forced);
    let mut sides = [Side::default(); 2];
    let mut luck = None;
    for claim in &claims.list {
        let side = side_of(claim.player?);
        let is_against_self = claim.opponent.map(side_of) == Some(side);
        if claim.follows_a_move && claim.timing.is_none() {
            return None;
        }
        if claim.is_a_loss {
            let is_plain =
                claim.is_forced && claim.timing.is_none() && !claim.is_denied && !claim.is_ability;
            sides[1 - side].won.get_or_insert(is_plain.then_some(EVER)?);
            continue;
        }
        let reading = usize::from(leaning.is_wide);
        let moments = claim.timing.map(|timing| {
            if claim.is_denied {
                timing.denied[reading]
            } else {
                timing.claimed[reading]
            }
        });
        if is_against_self || claim.is_a_reply && side == 0 {
            return None;
        }
        if is_by_luck(claim, side, moments, has_error, is_any_forced, leaning)? {
            if luck.replace(!claim.is_denied) == Some(claim.is_denied) {
                return None;
            }
        } else if claim.is_denied {
            sides[side].denied |= moments.unwrap_or(EVER);
        } else {
            sides[side].won = Some(sides[side].won.unwrap_or(EVER) & moments.unwrap_or(EVER));
        }
    }
    let may_be_soonest = may_be_soonest(claims, sides, wants_one_value);

    let mut parts = match sides.map(|side| side.won) {
        [Some(_), Some(_)] => return None,
        [None, None] => {
            let denied = (0..2).filter(|&side| sides[side].denied != 0);
            denied
                .map(|side| Some(set(side, sides[side].denied)?.negated()))
                .collect::<Option<_>>()?
        }
        [first, _] => {
            let side = usize::from(first.is_none());
            let moments = sides[side].won? & !sides[side].denied;
            let is_soonest =
                may_be_soonest && !leaning.is_deep && sides[side].won == Some(EVER) && moments != 0;
            let soonest = || 1 << moments.trailing_zeros();
            vec![set(side, if is_soonest { soonest() } else { moments })?]
        }
    };
    let blunder = Classes::One(Class::Blunder);
    parts.extend(luck.map(|is_lucky| if is_lucky { blunder } else { blunder.negated() }));
    (!parts.is_empty() && (luck == Some(true) || !has_error)).then(|| Classes::all(parts))
}

/// Whether a claim is of the second player's win at once after a bad move; `None` if it is of some
/// other chance, which no class expresses.
fn is_by_luck(
    claim: &Claim,
    side: usize,
    moments: Option<Moments>,
    has_error: bool,
    is_any_forced: bool,
    leaning: Leaning,
) -> Option<bool> {
    let is_at_once = moments == Some(FIRST_MOVE);
    match side {
        _ if claim.is_forced || claim.is_denied && is_any_forced => Some(false),
        0 => (!claim.is_past || is_at_once).then_some(false),
        _ if has_error => (is_at_once || moments.is_none()).then_some(true),
        _ if claim.is_past && claim.opponent.is_some() => is_at_once.then_some(true),
        _ if claim.is_past || claim.is_denied || claim.opponent.is_some() => {
            is_at_once.then_some(leaning.is_lucky)
        }
        _ => Some(claim.is_ability && is_at_once && leaning.is_lucky),
    }
}

/// The starts from which a side wins with one of these moves, and no sooner.
fn set(side: usize, moments: Moments) -> Option<Classes> {
    let each = |moments: Moments| {
        let moves = (1..Moments::BITS).filter(|number| (moments >> number) & 1 == 1);
        Classes::any(
            moves
                .map(|number| Classes::One(Class::Lasts(2 * number - 1 + side as u32)))
                .collect(),
        )
    };
    let ever = Classes::One(if side == 0 { Class::Won } else { Class::Lost });
    match moments {
        0 => None,
        EVER => Some(ever),
        _ if moments.leading_zeros() == 0 => {
            Some(Classes::All(vec![ever, each(EVER & !moments).negated()]))
        }
        _ => Some(each(moments)),
    }
}

/// With no number of moves and no word of a strategy, the soonest win may be the one that is meant.
fn may_be_soonest(claims: &Claims, sides: [Side; 2], wants_one_value: bool) -> bool {
    let is_open = |claim: &Claim| {
        claim.is_ability && wants_one_value
            || sides
                .iter()
                .any(|side| side.won.is_none() && side.denied != 0)
    };
    !claims.list.iter().any(|claim| claim.names_a_strategy)
        && claims
            .list
            .iter()
            .any(|claim| !claim.is_denied && claim.timing.is_none() && is_open(claim))
}
