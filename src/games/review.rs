//! The review of a finished game whose every position can be solved.

use super::Game;
use crate::ground::{Player, Refusal, Text};

/// The most mistakes that a review lists.
const MISTAKES_SHOWN: usize = 12;

/// What perfect play gives the player to move.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Prospect {
    Loss,
    Draw,
    Win,
}

/// A position's prospect, and a move that keeps it.
pub type Appraisal<M> = (Prospect, Option<M>);

/// Names each move that made its player's prospect worse.
pub fn mistakes<G: Game>(
    game: &G,
    line: &[G::Position],
    moves: &[G::Move],
    appraise: impl Fn(&G::Position) -> Result<Appraisal<G::Move>, Refusal>,
) -> Result<Text, Refusal> {
    let Some(opener) = game.standing(&line[..1]).status.turn() else {
        return Ok(Text::default());
    };
    let appraisals = line.iter().map(appraise).collect::<Result<Vec<_>, _>>()?;
    let side = |player: Player| G::INFO.side(player);
    let favourite = |who| {
        text!(
            "With best play from the start, {who} wins.",
            "При лучшей игре с самого начала выигрывает {who}.",
            who = side(who)
        )
    };
    let mut review = match appraisals[0].0 {
        Prospect::Win => favourite(opener),
        Prospect::Loss => favourite(opener.other()),
        Prospect::Draw => text!(
            "With best play from the start, it is a draw.",
            "При лучшей игре с самого начала получается ничья."
        ),
    };
    let mut mistakes = Vec::new();
    for (index, made) in moves.iter().enumerate() {
        let kept = match (appraisals[index].0, appraisals[index + 1].0) {
            (Prospect::Win, Prospect::Win | Prospect::Draw) => text!("the win", "выигрыш"),
            (Prospect::Draw, Prospect::Win) => text!("the draw", "ничью"),
            _ => continue,
        };
        let before = &line[index];
        let number = (index + opener as usize) / 2 + 1;
        let made = game.name_move(before, made);
        let better = match &appraisals[index].1 {
            Some(better) => game.name_move(before, better),
            None => String::new(),
        };
        let written = game.write_position(before);
        // Whose turn it is, and whatever else follows the heaps, is left out.
        let position = written.split([';', ' ']).next().unwrap_or_default();
        let mover = if index % 2 == 0 {
            opener
        } else {
            opener.other()
        };
        mistakes.push(text!(
            "move {number}, {who}: at {position}, {made} gives {kept} away; {better} keeps it",
            "ход {number}, {who}: в позиции {position} ход {made} упускает {kept}; верно {better}",
            who = side(mover),
            kept
        ));
    }
    review.line(if mistakes.is_empty() {
        text!("No move changed that.", "Ни один ход этого не изменил.")
    } else {
        text!("The mistakes:", "Ошибки:")
    });
    review.list(MISTAKES_SHOWN, mistakes.into_iter());
    Ok(review)
}
