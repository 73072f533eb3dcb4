//! Nim and its variants, each decided by its own theorem, with no search.

mod columns;
mod golden;
#[cfg(test)]
mod tests;
mod words;

use serde::{Deserialize, Serialize};

use crate::ground::{Player, Refusal, Text, help, parameter, whole_number};

/// A position of Nim, and the variant that is played. With no variant set, it is plain Nim.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[cfg_attr(feature = "flags", derive(clap::Args))]
#[cfg_attr(feature = "flags", command(about = None, long_about = None))]
#[serde(default)]
#[non_exhaustive]
pub struct Params {
    /// The sizes of the heaps.
    #[cfg_attr(feature = "flags", arg(skip))]
    pub heaps: Vec<u64>,

    /// Whether the player who takes the last stone loses.
    #[cfg_attr(feature = "flags", arg(long, help = help(
        "Whoever takes the last stone loses",
        "Взявший последний камень проигрывает",
    )))]
    #[serde(skip_serializing_if = "is_off")]
    pub misere: bool,

    /// The most stones that one move may take.
    #[cfg_attr(feature = "flags", arg(long, value_name = "K", help = help(
        "A move takes from 1 to K stones",
        "За ход берут от 1 до K камней",
    )))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_take: Option<u64>,

    /// In Moore's Nim, the most heaps that one move may take from.
    #[cfg_attr(feature = "flags", arg(long, value_name = "K", help = help(
        "Moore's Nim: a move takes from up to K heaps at once",
        "Ним Мура: за ход берут камни сразу из нескольких куч, не больше чем из K",
    )))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moore: Option<u64>,

    /// Whether stones move one heap down, and leave only from the first.
    #[cfg_attr(feature = "flags", arg(long, help = help(
        "Stones move one step down; heap 1 is the lowest step",
        "Ним на лестнице: камни перекладывают на ступеньку ниже; куча 1 — нижняя",
    )))]
    #[serde(skip_serializing_if = "is_off")]
    pub staircase: bool,

    /// Whether this is Wythoff's game, on two heaps.
    #[cfg_attr(feature = "flags", arg(long, help = help(
        "Wythoff's game: two heaps; take from one, or the same from both",
        "Игра Витхоффа: две кучи; берут из одной или поровну из обеих",
    )))]
    #[serde(skip_serializing_if = "is_off")]
    pub wythoff: bool,

    /// Whether this is Fibonacci Nim, on one heap.
    #[cfg_attr(feature = "flags", arg(long, help = help(
        "Fibonacci Nim: one heap; the first move may not take it all, and each later one takes at \
         most twice the last",
        "Ним Фибоначчи: одна куча; первым ходом нельзя взять всё, а дальше — больше удвоенного \
         предыдущего хода",
    )))]
    #[serde(skip_serializing_if = "is_off")]
    pub fibonacci: bool,
}

fn is_off(switch: &bool) -> bool {
    !switch
}

/// The game that the parameters choose.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Variant {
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
    /// The variant that is chosen. A combination with no known theory is refused.
    pub(crate) fn variant(&self) -> Result<Variant, Refusal> {
        let mut chosen = [
            (
                "max-take",
                self.max_take
                    .map(|most| Variant::Bounded { most: Some(most) }),
            ),
            (
                "moore",
                self.moore
                    .map(|heaps_a_move| Variant::Moore { heaps_a_move }),
            ),
            ("staircase", self.staircase.then_some(Variant::Staircase)),
            ("wythoff", self.wythoff.then_some(Variant::Wythoff)),
            ("fibonacci", self.fibonacci.then_some(Variant::Fibonacci)),
        ]
        .into_iter()
        .filter_map(|(flag, variant)| Some((flag, variant?)));
        let Some((flag, variant)) = chosen.next() else {
            return Ok(Variant::Bounded { most: None });
        };
        let has_misere_form = matches!(variant, Variant::Bounded { .. } | Variant::Moore { .. });
        let second_variant = chosen.next().map(|(other, _)| other);
        let stray_misere = (self.misere && !has_misere_form).then_some("misere");
        if let Some(other) = second_variant.or(stray_misere) {
            return Err(text!(
                "olymp knows no theory of {flag} together with {other}; leave one of them out",
                "olymp не знает теории для {flag} вместе с {other}; оставьте что-то одно",
                flag = parameter(flag),
                other = parameter(other)
            )
            .into());
        }
        if self.max_take.or(self.moore) == Some(0) {
            return Err(
                Refusal::expected(whole_number(1, u64::MAX), Text::same(0)).in_parameter(flag)
            );
        }
        Ok(variant)
    }
}

/// A move of Nim. Heaps are numbered from 1.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Move {
    /// Takes stones from one heap.
    One {
        /// The heap's number.
        heap: usize,
        /// How many stones are taken.
        take: u64,
    },
    /// Takes stones from several heaps at once.
    Several {
        /// The heaps' numbers.
        heaps: Vec<usize>,
        /// How many stones are taken from each of them.
        takes: Vec<u64>,
    },
}

impl Move {
    /// Makes a move from pairs of a heap's index and what is taken from it.
    fn of(parts: &[(usize, u64)]) -> Move {
        match *parts {
            [(index, take)] => Move::One {
                heap: index + 1,
                take,
            },
            _ => Move::Several {
                heaps: parts.iter().map(|part| part.0 + 1).collect(),
                takes: parts.iter().map(|part| part.1).collect(),
            },
        }
    }

    /// Each heap that the move takes from, by its index from 0, with what it takes.
    pub(crate) fn parts(&self) -> Vec<(usize, u64)> {
        match self {
            Move::One { heap, take } => vec![(heap - 1, *take)],
            Move::Several { heaps, takes } => heaps
                .iter()
                .map(|heap| heap - 1)
                .zip(takes.iter().copied())
                .collect(),
        }
    }
}

/// Who wins a position of Nim, and with which moves.
#[derive(Debug, Serialize)]
pub struct Analysis {
    #[serde(flatten)]
    params: Params,
    #[serde(skip)]
    variant: Variant,
    /// The XOR that decides the game, in the variants that have one.
    #[serde(skip_serializing_if = "Option::is_none")]
    nim_sum: Option<u64>,
    /// Who wins if both play their best.
    pub winner: Player,
    /// Every winning move; in Moore's Nim, where they are countless, one.
    pub moves: Vec<Move>,
}

/// Decides a position by its variant's theorem. There is no search, so it takes no
/// [`Work`](crate::Work).
///
/// ```
/// use olymp::Player;
/// use olymp::impartial::nim;
///
/// let mut params = nim::Params::default();
/// params.heaps = vec![3, 4, 5];
/// let analysis = nim::analyse(params)?;
/// assert_eq!(analysis.winner, Player::First);
/// assert_eq!(analysis.moves, [nim::Move::One { heap: 1, take: 2 }]);
/// # Ok::<(), olymp::Refusal>(())
/// ```
pub fn analyse(params: Params) -> Result<Analysis, Refusal> {
    let variant = params.variant()?;
    let heaps = params.heaps.as_slice();
    let misere = params.misere;
    let wrong_count = |wanted| Refusal::expected(wanted, Text::same(heaps.len()));
    let (nim_sum, moves) = match (variant, heaps) {
        (Variant::Wythoff, &[first, second]) => (None, golden::wythoff_moves([first, second])),
        (Variant::Wythoff, _) => {
            return Err(wrong_count(text!(
                "two heaps for {wythoff}",
                "две кучи для {wythoff}",
                wythoff = parameter("wythoff")
            )));
        }
        (Variant::Fibonacci, &[heap]) => (None, golden::fibonacci_moves(heap)),
        (Variant::Fibonacci, _) => {
            return Err(wrong_count(text!(
                "one heap for {fibonacci}",
                "одна куча для {fibonacci}",
                fibonacci = parameter("fibonacci")
            )));
        }
        (_, []) => return Err(wrong_count(text!("at least one heap", "хотя бы одна куча"))),
        (Variant::Bounded { most }, _) => (
            Some(columns::nim_sum(heaps, most)),
            columns::bounded_moves(heaps, most, misere),
        ),
        (Variant::Staircase, _) => (
            Some(columns::odd_steps_sum(heaps)),
            columns::staircase_moves(heaps),
        ),
        (Variant::Moore { heaps_a_move }, _) => (
            None,
            Vec::from_iter(columns::moore_move(heaps, heaps_a_move, misere)),
        ),
    };
    // In misère play, facing an empty table means that the opponent took the last stone.
    let has_won_already = misere && heaps.iter().all(|&heap| heap == 0);
    let winner = Player::first_if(!moves.is_empty() || has_won_already);
    Ok(Analysis {
        params,
        variant,
        nim_sum,
        winner,
        moves,
    })
}
