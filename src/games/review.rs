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

/// What perfect play makes of a position.
pub struct Appraisal<M> {
    pub prospect: Prospect,
    /// A move that keeps the prospect.
    pub best: Option<M>,
    /// How many moves the winner needs, in a game where it matters to win soon.
    pub moves_to_win: Option<u32>,
}

/// Names each move that made its player's prospect worse, or their win longer.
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
    let mut review = match appraisals[0].prospect {
        Prospect::Win => favourite(opener),
        Prospect::Loss => favourite(opener.other()),
        Prospect::Draw => text!(
            "With best play from the start, it is a draw.",
            "При лучшей игре с самого начала получается ничья."
        ),
    };
    let mut mistakes = Vec::new();
    for (index, made) in moves.iter().enumerate() {
        let Some(Harm {
            words: harm,
            remedy,
        }) = harm(&appraisals[index], &appraisals[index + 1])
        else {
            continue;
        };
        let before = &line[index];
        let number = (index + opener as usize) / 2 + 1;
        let made = game.name_move(before, made);
        let better = match &appraisals[index].best {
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
            "move {number}, {who}: at {position}, {made} {harm}; {better} {remedy}",
            "ход {number}, {who}: в позиции {position} ход {made} {harm}; {remedy} {better}",
            who = side(mover),
            harm,
            remedy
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

/// What a bad move did, and what the right one does.
struct Harm {
    words: Text,
    remedy: Text,
}

fn harm<M>(before: &Appraisal<M>, after: &Appraisal<M>) -> Option<Harm> {
    let keeps = text!("keeps it", "верно");
    let (words, remedy) = match (before.prospect, after.prospect) {
        (Prospect::Win, Prospect::Win | Prospect::Draw) => {
            (text!("gives the win away", "упускает выигрыш"), keeps)
        }
        (Prospect::Draw, Prospect::Win) => (text!("gives the draw away", "упускает ничью"), keeps),
        (Prospect::Win, Prospect::Loss) => {
            let least = before.moves_to_win?;
            let taken = Some(after.moves_to_win? + 1).filter(|&taken| taken > least)?;
            let words = text!(
                "is a slip: it wins in {taken} moves, not {least}",
                "затягивает выигрыш: ходов нужно {taken} вместо {least}"
            );
            (words, text!("is faster", "быстрее"))
        }
        _ => return None,
    };
    Some(Harm { words, remedy })
}
