//! The opponent of chess, checkers and gomoku: alpha-beta with iterative deepening, a transposition
//! table, and forced play followed past the horizon.
//!
//! It stops by a count of positions and never by the clock, so a seed always gives the same move.

#[cfg(test)]
mod tests;

use rand::seq::SliceRandom;

use super::effort::{Effort, mixed};

/// The worth of a position for the player to move. A hundred is about a pawn.
pub type Score = i32;
/// The score of a game won at once; each further ply takes one off.
pub const WIN: Score = 30_000;
/// No line is followed for more plies than this.
const MAX_PLY: usize = 100;
/// A score beyond this means a forced win or loss.
const DECIDED: Score = WIN - 2 * MAX_PLY as Score;
/// A move with this priority or more is tried early and never searched less deeply.
pub const URGENT: i32 = 1 << 20;

/// The table has an entry for every two positions that a level may visit, within these limits.
const TABLE_SIZES: [u64; 2] = [1 << 10, 1 << 20];
/// A quiet move is searched a ply less deeply if so many came before it, with so much depth left.
const LATE: Lateness = Lateness { index: 3, depth: 3 };
/// From this point on, it is searched two plies less deeply.
const VERY_LATE: Lateness = Lateness { index: 8, depth: 5 };
/// A forced reply costs no depth while the line is shorter than twice the depth left, plus this.
const EXTENSION_SLACK: i32 = 4;
/// A pass takes this much off the depth, and is not tried with less.
const PASS_COST: i32 = 3;
/// It takes one more off for every so many plies of depth.
const PLIES_TO_A_DEARER_PASS: i32 = 6;

/// A place in a list of moves, and a depth left to search.
struct Lateness {
    index: usize,
    /// The deepest iteration, in plies.
    depth: i32,
}

/// By how many plies the search of a quiet move is shortened.
fn late_reduction(index: usize, depth: i32) -> i32 {
    let reaches = |lateness: Lateness| index >= lateness.index && depth >= lateness.depth;
    if reaches(VERY_LATE) {
        2
    } else if reaches(LATE) {
        1
    } else {
        0
    }
}

/// A position that the search can walk through.
pub trait Node {
    type Move: Copy + PartialEq;
    type Undo;
    /// The number of values of `slot`.
    const SLOTS: usize;

    /// A hash of the position and of whose turn it is.
    fn key(&self) -> u64;
    /// A guess at the score, with no look ahead.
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
    /// Makes a move, and returns what `take_back` needs to undo it.
    fn play(&mut self, made: Self::Move) -> Self::Undo;
    /// Skips the turn, in a position where any move is surely better than none.
    fn pass(&mut self) -> Option<Self::Undo> {
        None
    }
    fn take_back(&mut self, undo: Self::Undo);
}

/// The limits of a search at one level.
#[derive(Clone, Copy)]
pub struct Strength {
    pub depth: i32,
    /// The most positions to visit.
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

/// Does what [`choose`] does, among these moves only. The likeliest should come first.
pub fn choose_among<N: Node>(
    mut node: N,
    mut moves: Vec<N::Move>,
    earlier: Vec<u64>,
    strength: Strength,
    effort: &Effort,
) -> Option<N::Move> {
    let table_size = (strength.nodes / 2).clamp(TABLE_SIZES[0], TABLE_SIZES[1]);
    let mut search = Search::<N> {
        table: vec![None; table_size.next_power_of_two() as usize],
        merits: vec![0; N::SLOTS],
        lists: Vec::new(),
        root: earlier.len(),
        path: earlier,
        nodes: 0,
        is_spent: false,
        strength,
        effort,
    };
    if moves.len() <= 1 {
        return moves.first().copied();
    }
    search.path.push(node.key());
    for depth in 1..=strength.depth {
        let score = search.rank(&mut node, &mut moves, depth);
        let is_end_in_sight = WIN - score.abs() <= depth;
        if search.is_spent || is_end_in_sight {
            break;
        }
    }
    moves.first().copied()
}

/// What the transposition table remembers of a position.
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
    /// The keys of the game's earlier positions, and then of the line under search.
    path: Vec<u64>,
    /// How many keys of `path` come before the root's.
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

    /// The score of a move. One that is not expected to be the best has a `reduction`, and is first
    /// only asked whether it beats `alpha`.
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
        let score = reduction
            .and_then(|less| self.scout(node, depth - 1, less, alpha, beta))
            .unwrap_or_else(|| -self.score(node, depth - 1, -beta, -alpha));
        node.take_back(undo);
        score
    }

    /// Searches the move just made with an empty window, `less` plies short of `depth`. It gives
    /// the score if that settles the move, and `None` if a full search is needed.
    fn scout(
        &mut self,
        node: &mut N,
        depth: i32,
        less: i32,
        alpha: Score,
        beta: Score,
    ) -> Option<Score> {
        let score = -self.score(node, depth - less, -alpha - 1, -alpha);
        let is_settled = score <= alpha || (less == 0 && score >= beta);
        is_settled.then_some(score)
    }

    /// Whether this position has come before with the same player to move.
    fn is_repetition(&self, key: u64) -> bool {
        let mut same_mover = self.path.iter().rev().skip(1).step_by(2);
        same_mover.any(|&earlier| earlier == key)
    }

    fn score(&mut self, node: &mut N, depth: i32, alpha: Score, beta: Score) -> Score {
        self.nodes += 1;
        self.is_spent |= self.nodes > self.strength.nodes || self.effort.work.is_cancelled();
        let key = node.key();
        if self.is_spent || self.is_repetition(key) {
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
        if let Some(best) = best
            && !self.is_spent
        {
            let own = self.seen_from_here(score) as i16;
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

    /// Counts a win or a loss from the root, so that a sooner win scores more.
    fn seen_from_root(&self, score: Score) -> Score {
        if score.abs() > DECIDED {
            score - score.signum() * self.ply()
        } else {
            score
        }
    }

    /// Undoes `seen_from_root`, for the table, whose entries serve at any ply.
    fn seen_from_here(&self, score: Score) -> Score {
        if score.abs() > DECIDED {
            score + score.signum() * self.ply()
        } else {
            score
        }
    }

    /// Sorts moves by promise: the table's move, then the urgent ones, then the rest by merit.
    fn order(&self, list: &mut [(N::Move, i32)], known: Option<N::Move>) {
        for (made, priority) in list.iter_mut() {
            if known == Some(*made) {
                *priority = i32::MAX;
            } else if *priority < URGENT {
                *priority = (*priority + self.merits[N::slot(*made)]).min(URGENT - 1);
            }
        }
        list.sort_by_key(|&(_, priority)| -priority);
    }

    /// The evaluation, with this level's noise.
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
        // Past the horizon, a player who is free to may keep the position as it is.
        let may_stand = depth <= 0 && !is_forced;
        let mut best_score = if may_stand {
            self.estimate(node)
        } else {
            -WIN - 1
        };
        if best_score >= beta {
            return (best_score, None);
        }
        let is_scouting = beta == alpha + 1;
        if !is_forced && is_scouting && self.can_afford_a_pass(node, depth, beta) {
            return (beta, None);
        }
        let mut list = self.lists.pop().unwrap_or_default();
        node.moves(may_stand, &mut list);
        if list.is_empty() && !may_stand {
            best_score = node.without_moves();
        }
        self.order(&mut list, known);
        // A forced reply costs no depth, as long as that does not double the line.
        let is_extended = is_forced && depth > 0 && self.ply() < 2 * depth + EXTENSION_SLACK;
        let depth = if is_extended { depth + 1 } else { depth };
        let mut best_move = None;
        for (index, &(made, priority)) in list.iter().enumerate() {
            alpha = alpha.max(best_score);
            let is_quiet = priority < URGENT && !is_forced;
            let less = if is_quiet {
                late_reduction(index, depth)
            } else {
                0
            };
            let reduction = (index > 0).then_some(less);
            let score = self.try_move(node, made, depth, reduction, alpha, beta);
            if score > best_score {
                best_score = score;
                best_move = Some(made);
            }
            if score >= beta || self.is_spent {
                let merit = &mut self.merits[N::slot(made)];
                *merit = (*merit + depth.max(0).pow(2)).min(URGENT / 2);
                break;
            }
        }
        list.clear();
        self.lists.push(list);
        (best_score, best_move)
    }

    /// Whether the player stays at `beta` or above even by skipping the turn.
    fn can_afford_a_pass(&mut self, node: &mut N, depth: i32, beta: Score) -> bool {
        if depth < PASS_COST || beta.abs() > DECIDED || node.evaluate() < beta {
            return false;
        }
        let Some(undo) = node.pass() else {
            return false;
        };
        let depth_left = depth - PASS_COST - depth / PLIES_TO_A_DEARER_PASS;
        let score = -self.score(node, depth_left, -beta, 1 - beta);
        node.take_back(undo);
        score >= beta
    }
}
