//! Nim and its variants, each decided by its own theorem, with no search.

mod columns;
mod golden;
#[cfg(test)]
mod tests;
mod words;

use serde::{Deserialize, Serialize};

use crate::i18n::{Text, help};
use crate::player::Player;
use crate::refusal::{Refusal, whole_number};

#[derive(Default, clap::Args, Deserialize, Serialize)]
#[serde(default)]
pub struct Params {
    #[arg(skip)]
    pub heaps: Vec<u64>,

    #[arg(long, help = help("Whoever takes the last stone loses", "Взявший последний камень проигрывает"))]
    #[serde(skip_serializing_if = "is_off")]
    pub misere: bool,

    #[arg(long, value_name = "K", help = help("A move takes from 1 to K stones", "За ход берут от 1 до K камней"))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_take: Option<u64>,

    #[arg(long, value_name = "K", help = help(
        "Moore's Nim: a move takes from up to K heaps at once",
        "Ним Мура: за ход берут камни сразу из нескольких куч, не больше чем из K",
    ))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moore: Option<u64>,

    #[arg(long, help = help(
        "Stones move one step down; heap 1 is the lowest step",
        "Ним на лестнице: камни перекладывают на ступеньку ниже; куча 1 — нижняя",
    ))]
    #[serde(skip_serializing_if = "is_off")]
    pub staircase: bool,

    #[arg(long, help = help(
        "Wythoff's game: two heaps; take from one, or the same from both",
        "Игра Витхоффа: две кучи; берут из одной или поровну из обеих",
    ))]
    #[serde(skip_serializing_if = "is_off")]
    pub wythoff: bool,

    #[arg(long, help = help(
        "Fibonacci Nim: one heap; the first move may not take it all, and each later one takes at most twice the last",
        "Ним Фибоначчи: одна куча; первым ходом нельзя взять всё, а дальше — больше удвоенного предыдущего хода",
    ))]
    #[serde(skip_serializing_if = "is_off")]
    pub fibonacci: bool,
}

fn is_off(switch: &bool) -> bool {
    !switch
}

#[derive(Clone, Copy, PartialEq)]
pub enum Variant {
    /// Plain Nim is the one with no limit on a move.
    Bounded {
        most: Option<u64>,
    },
    Moore {
        heaps_a_move: u64,
    },
    Staircase,
    Wythoff,
    Fibonacci,
}

impl Params {
    pub fn variant(&self) -> Result<Variant, Refusal> {
        let mut chosen = [
            ("--max-take", self.max_take.map(|most| Variant::Bounded { most: Some(most) })),
            ("--moore", self.moore.map(|heaps_a_move| Variant::Moore { heaps_a_move })),
            ("--staircase", self.staircase.then_some(Variant::Staircase)),
            ("--wythoff", self.wythoff.then_some(Variant::Wythoff)),
            ("--fibonacci", self.fibonacci.then_some(Variant::Fibonacci)),
        ]
        .into_iter()
        .filter_map(|(flag, variant)| Some((flag, variant?)));
        let Some((flag, variant)) = chosen.next() else { return Ok(Variant::Bounded { most: None }) };
        let has_misere_form = matches!(variant, Variant::Bounded { .. } | Variant::Moore { .. });
        if let Some(other) =
            chosen.next().map(|(other, _)| other).or((self.misere && !has_misere_form).then_some("--misere"))
        {
            return Err(text!(
                "olymp knows no theory of {flag} together with {other}; leave one of them out",
                "olymp не знает теории для {flag} вместе с {other}; оставьте что-то одно"
            )
            .into());
        }
        if self.max_take.or(self.moore) == Some(0) {
            return Err(Refusal::expected(whole_number(1, u64::MAX), Text::same(0)).within(Text::same(flag)));
        }
        Ok(variant)
    }
}

/// Heaps count from 1.
#[derive(Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Move {
    One { heap: usize, take: u64 },
    Several { heaps: Vec<usize>, takes: Vec<u64> },
}

impl Move {
    /// From pairs of a heap's index and what is taken from it.
    fn of(parts: &[(usize, u64)]) -> Move {
        match *parts {
            [(index, take)] => Move::One { heap: index + 1, take },
            _ => Move::Several {
                heaps: parts.iter().map(|part| part.0 + 1).collect(),
                takes: parts.iter().map(|part| part.1).collect(),
            },
        }
    }

    pub fn parts(&self) -> Vec<(usize, u64)> {
        match self {
            Move::One { heap, take } => vec![(heap - 1, *take)],
            Move::Several { heaps, takes } => {
                heaps.iter().map(|heap| heap - 1).zip(takes.iter().copied()).collect()
            }
        }
    }
}

#[derive(Serialize)]
pub struct Analysis {
    #[serde(flatten)]
    params: Params,
    #[serde(skip)]
    variant: Variant,
    /// The XOR that decides the game, in the variants that have one.
    #[serde(skip_serializing_if = "Option::is_none")]
    nim_sum: Option<u64>,
    pub winner: Player,
    /// Every winning move; in Moore's Nim, where they are countless, one.
    pub moves: Vec<Move>,
}

pub fn analyse(params: Params) -> Result<Analysis, Refusal> {
    let (variant, heaps, misere) = (params.variant()?, params.heaps.as_slice(), params.misere);
    let wrong_count = |wanted| Refusal::expected(wanted, Text::same(heaps.len()));
    let (nim_sum, moves) = match (variant, heaps) {
        (Variant::Wythoff, &[first, second]) => (None, golden::wythoff_moves([first, second])),
        (Variant::Wythoff, _) => {
            return Err(wrong_count(text!("two heaps for --wythoff", "две кучи для --wythoff")));
        }
        (Variant::Fibonacci, &[heap]) => (None, golden::fibonacci_moves(heap)),
        (Variant::Fibonacci, _) => {
            return Err(wrong_count(text!("one heap for --fibonacci", "одна куча для --fibonacci")));
        }
        (_, []) => return Err(wrong_count(text!("at least one heap", "хотя бы одна куча"))),
        (Variant::Bounded { most }, _) => {
            (Some(columns::nim_sum(heaps, most)), columns::bounded_moves(heaps, most, misere))
        }
        (Variant::Staircase, _) => (Some(columns::odd_steps_sum(heaps)), columns::staircase_moves(heaps)),
        (Variant::Moore { heaps_a_move }, _) => {
            (None, Vec::from_iter(columns::moore_move(heaps, heaps_a_move, misere)))
        }
    };
    // In misère play, facing an empty table means that the opponent took the last stone.
    let winner = Player::first_if(!moves.is_empty() || misere && heaps.iter().all(|&heap| heap == 0));
    Ok(Analysis { params, variant, nim_sum, winner, moves })
}
