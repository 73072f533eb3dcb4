//! The opponent of chess, checkers and gomoku: alpha-beta with iterative deepening, a transposition
//! table, and forced play followed past the horizon.
//!
//! It stops by a count of positions and never by the clock, so a seed always gives the same move.

use rand::seq::SliceRandom;

use super::effort::{Effort, mixed};

/// For the player to move. A hundred is about a pawn.
pub type Score = i32;
/// The score of a game won at once; each further ply takes one off.
pub const WIN: Score = 30_000;
const MAX_PLY: usize = 100;
const DECIDED: Score = WIN - 2 * MAX_PLY as Score;
/// A move with this priority or more is tried early and never searched less deeply.
pub const URGENT: i32 = 1 << 20;

/// A position that the search can walk through.
pub trait Node {
    type Move: Copy + PartialEq;
    type Undo;
    /// The number of values of `slot`.
    const SLOTS: usize;

    /// A hash of the position and of whose turn it is.
    fn key(&self) -> u64;
    fn evaluate(&self) -> Score;
    /// `WIN`, `-WIN` or 0, if the game is settled without a look at the moves.
    fn outcome(&self) -> Option<Score>;
    /// The score of a player who has no move.
    fn without_moves(&self) -> Score;
    /// Whether the player is not free to make a quiet move: in check, or bound to capture or to
    /// block.
    fn is_forced(&self) -> bool;

    /// Lists the moves, each with a priority. `loud_only` asks for just those that may upset
    /// `evaluate`; it is never set in a forced position.
    fn moves(&self, loud_only: bool, list: &mut Vec<(Self::Move, i32)>);
    /// Groups like moves, so that one that refuted others before is tried sooner.
    fn slot(made: Self::Move) -> usize;
    fn play(&mut self, made: Self::Move) -> Self::Undo;
    /// Skips the turn, in a position where any move is surely better than none.
    fn pass(&mut self) -> Option<Self::Undo> {
        None
    }
    fn take_back(&mut self, undo: Self::Undo);
}

/// What a level comes to.
#[derive(Clone, Copy)]
pub struct Strength {
    pub depth: i32,
    pub nodes: u64,
    /// Each evaluation is off by up to this much.
    pub noise: Score,
}

/// The best move found, if there is any. `earlier` holds the keys of the game's earlier positions;
/// to return to one counts as a draw.
pub fn choose<N: Node>(
    node: N,
    earlier: Vec<u64>,
    strength: Strength,
    effort: &Effort,
) -> Option<N::Move> {
    let mut moves = Vec::new();
    node.moves(false, &mut moves);
    moves.shuffle(&mut effort.random());
    moves.sort_by_key(|&(_, priority)| -priority);
    choose_among(
        node,
        moves.into_iter().map(|(made, _)| made).collect(),
        earlier,
        strength,
        effort,
    )
}

/// As `choose`, among these moves only. The likeliest should come first.
pub fn choose_among<N: Node>(
    mut node: N,
    mut moves: Vec<N::Move>,
    earlier: Vec<u64>,
    strength: Strength,
    effort: &Effort,
) -> Option<N::Move> {
    let mut search = Search::<N> {
        table: vec![
            None;
            (strength.nodes as usize / 2)
                .clamp(1 << 10, 1 << 20)
                .next_power_of_two()
        ],
        merits: vec![0; N::SLOTS],
        lists: Vec::new(),
        root: earlier.len(),
        path: earlier,
        nodes: 0,
        is_spent: false,
        strength,
        effort,
    };
    search.path.push(node.key());
    for depth in (1..=strength.depth)
        .filter(|_| moves.len() > 1)
        .collect::<Vec<_>>()
    {
        let score = search.rank(&mut node, &mut moves, depth);
        if search.is_spent || WIN - score.abs() <= depth {
            break;
        }
    }
    moves.first().copied()
}

#[derive(Clone, Copy)]
struct Entry<M> {
    key: u64,
    best: M,
    /// The true score lies between these. Wins are counted from this position, not from the root.
    bounds: [i16; 2],
    depth: i8,
}

struct Search<'a, N: Node> {
    table: Vec<Option<Entry<N::Move>>>,
    /// How often the moves of each slot have refuted others.
    merits: Vec<i32>,
    /// Spare lists of moves, to save allocations.
    lists: Vec<Vec<(N::Move, i32)>>,
    path: Vec<u64>,
    root: usize,
    nodes: u64,
    is_spent: bool,
    strength: Strength,
    effort: &'a Effort,
}

impl<N: Node> Search<'_, N> {
    fn ply(&self) -> Score {
        (self.path.len() - self.root) as Score
    }

    /// Brings the best move to the front, and returns its score.
    fn rank(&mut self, node: &mut N, moves: &mut [N::Move], depth: i32) -> Score {
        let mut best = -WIN - 1;
        for index in 0..moves.len() {
            let score = self.try_move(
                node,
                moves[index],
                depth,
                (index > 0).then_some(0),
                best,
                WIN + 1,
            );
            if self.is_spent {
                break;
            }
            if score > best {
                best = score;
                moves[..=index].rotate_right(1);
            }
        }
        best
    }

    /// A move that is not expected to be the best has a `reduction`, and is first only asked
    /// whether it beats `alpha`.
    fn try_move(
        &mut self,
        node: &mut N,
        made: N::Move,
        depth: i32,
        reduction: Option<i32>,
        alpha: Score,
        beta: Score,
    ) -> Score {
        let undo = node.play(made);
        let scouted = reduction.map(|less| {
            (
                less,
                -self.score(node, depth - 1 - less, -alpha - 1, -alpha),
            )
        });
        let score = match scouted {
            Some((less, score)) if score <= alpha || less == 0 && score >= beta => score,
            _ => -self.score(node, depth - 1, -beta, -alpha),
        };
        node.take_back(undo);
        score
    }

    fn score(&mut self, node: &mut N, depth: i32, alpha: Score, beta: Score) -> Score {
        self.nodes += 1;
        self.is_spent |= self.nodes > self.strength.nodes || self.effort.work.is_cancelled();
        let key = node.key();
        if self.is_spent
            || self
                .path
                .iter()
                .rev()
                .skip(1)
                .step_by(2)
                .any(|&earlier| earlier == key)
        {
            return 0;
        }
        if let Some(outcome) = node.outcome() {
            return self.seen_from_root(outcome);
        }
        if self.ply() as usize >= MAX_PLY {
            return node.evaluate();
        }
        let index = key as usize & (self.table.len() - 1);
        let entry = self.table[index].filter(|entry| entry.key == key);
        if let Some(entry) = entry.filter(|entry| i32::from(entry.depth) >= depth) {
            match entry.bounds.map(|bound| self.seen_from_root(bound.into())) {
                [least, most] if least >= beta || least == most => return least,
                [_, most] if most <= alpha => return most,
                _ => {}
            }
        }
        self.path.push(key);
        let (score, best) = self.expand(node, depth, alpha, beta, entry.map(|entry| entry.best));
        self.path.pop();
        if let Some(best) = best.filter(|_| !self.is_spent) {
            let own = (if score.abs() > DECIDED {
                score + score.signum() * self.ply()
            } else {
                score
            }) as i16;
            let bounds = [
                if score > alpha { own } else { -i16::MAX },
                if score < beta { own } else { i16::MAX },
            ];
            self.table[index] = Some(Entry {
                key,
                best,
                bounds,
                depth: depth.max(0) as i8,
            });
        }
        if best.is_none() && score.abs() == WIN {
            self.seen_from_root(score)
        } else {
            score
        }
    }

    fn seen_from_root(&self, score: Score) -> Score {
        if score.abs() > DECIDED {
            score - score.signum() * self.ply()
        } else {
            score
        }
    }

    fn estimate(&self, node: &N) -> Score {
        let chance = mixed(node.key() ^ self.effort.seed) >> 40;
        node.evaluate() + chance as Score % (2 * self.strength.noise + 1) - self.strength.noise
    }

    /// The score, and the move that gives it if one was searched.
    fn expand(
        &mut self,
        node: &mut N,
        depth: i32,
        mut alpha: Score,
        beta: Score,
        known: Option<N::Move>,
    ) -> (Score, Option<N::Move>) {
        let is_forced = node.is_forced();
        let may_stand = depth <= 0 && !is_forced;
        let mut best = (
            if may_stand {
                self.estimate(node)
            } else {
                -WIN - 1
            },
            None,
        );
        if best.0 >= beta
            || !is_forced && beta == alpha + 1 && self.can_afford_a_pass(node, depth, beta)
        {
            return (best.0.max(beta), None);
        }
        let mut list = self.lists.pop().unwrap_or_default();
        node.moves(may_stand, &mut list);
        if list.is_empty() && !may_stand {
            best.0 = node.without_moves();
        }
        for (made, priority) in &mut list {
            *priority = match *priority {
                _ if known == Some(*made) => i32::MAX,
                URGENT.. => *priority,
                _ => (*priority + self.merits[N::slot(*made)]).min(URGENT - 1),
            };
        }
        list.sort_by_key(|&(_, priority)| -priority);
        // A forced reply costs no depth, as long as that does not double the line.
        let depth = depth + i32::from(is_forced && depth > 0 && self.ply() < 2 * depth + 4);
        for (index, &(made, priority)) in list.iter().enumerate() {
            alpha = alpha.max(best.0);
            let is_late = depth >= 3 && index >= 3 && priority < URGENT && !is_forced;
            let reduction = if is_late {
                1 + i32::from(index >= 8 && depth >= 5)
            } else {
                0
            };
            let score = self.try_move(
                node,
                made,
                depth,
                (index > 0).then_some(reduction),
                alpha,
                beta,
            );
            if score > best.0 {
                best = (score, Some(made));
            }
            if score >= beta || self.is_spent {
                let merit = &mut self.merits[N::slot(made)];
                *merit = (*merit + depth.max(0).pow(2)).min(URGENT / 2);
                break;
            }
        }
        list.clear();
        self.lists.push(list);
        best
    }

    /// Whether the player stays at `beta` or above even by skipping the turn.
    fn can_afford_a_pass(&mut self, node: &mut N, depth: i32, beta: Score) -> bool {
        if depth < 3 || beta.abs() > DECIDED {
            return false;
        }
        let Some(undo) = (node.evaluate() >= beta).then(|| node.pass()).flatten() else {
            return false;
        };
        let score = -self.score(node, depth - 3 - depth / 6, -beta, 1 - beta);
        node.take_back(undo);
        score >= beta
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::tests::effort;

    /// One heap, from which a move takes 1, 3 or 4; a player who cannot move loses.
    struct Heap {
        stones: u64,
        plies: u64,
    }

    impl Node for Heap {
        type Move = u64;
        type Undo = u64;
        const SLOTS: usize = 5;

        fn key(&self) -> u64 {
            self.stones * 2 + self.plies % 2
        }
        fn evaluate(&self) -> Score {
            0
        }
        fn outcome(&self) -> Option<Score> {
            None
        }
        fn without_moves(&self) -> Score {
            -WIN
        }
        fn is_forced(&self) -> bool {
            self.stones == 0
        }
        fn moves(&self, loud_only: bool, list: &mut Vec<(u64, i32)>) {
            list.extend(
                [1, 3, 4]
                    .into_iter()
                    .filter(|&take| take <= self.stones && !loud_only)
                    .map(|take| (take, 0)),
            );
        }
        fn slot(take: u64) -> usize {
            take as usize
        }
        fn play(&mut self, take: u64) -> u64 {
            (self.stones, self.plies) = (self.stones - take, self.plies + 1);
            take
        }
        fn take_back(&mut self, take: u64) {
            (self.stones, self.plies) = (self.stones + take, self.plies - 1);
        }
    }

    #[test]
    fn a_deep_search_plays_a_solved_game_perfectly() {
        let is_lost = |stones: u64| matches!(stones % 7, 0 | 2);
        for stones in (1..60).filter(|&stones| !is_lost(stones)) {
            let strength = Strength {
                depth: 64,
                nodes: 100_000,
                noise: 5,
            };
            let take = choose(
                Heap { stones, plies: 0 },
                Vec::new(),
                strength,
                &effort(5, stones),
            )
            .unwrap();
            assert!(is_lost(stones - take), "{stones} - {take}");
        }
    }
}
