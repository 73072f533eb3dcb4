//! Wins by threats alone: each move makes a four, or threatens to make two at once, so the defender
//! has few replies, and all of them are tried. A win that is found is therefore proved.

use rustc_hash::FxHashMap;

use super::field::Field;

/// A win with no threes may be this many moves long.
const MOVES_OF_FOURS: u32 = 8;
/// Each three that is allowed lets it be this many moves longer.
const MOVES_A_THREE: u32 = 3;

/// The first move of a win with at most `threes` threats that are not fours, if one is found within
/// `nodes` positions.
pub fn winning_move(field: &Field, threes: u32, nodes: u64) -> Option<usize> {
    let mut hunt = Hunt {
        field: field.clone(),
        nodes,
        failed: FxHashMap::default(),
    };
    // Longer and longer wins are tried, so that following one never goes round in circles.
    (0..=MOVES_A_THREE * threes + MOVES_OF_FOURS).find_map(|moves| hunt.attack(moves, threes))
}

struct Hunt<'a> {
    field: Field<'a>,
    /// How many more positions may be visited.
    nodes: u64,
    /// The moves and threes that have not been enough for a position.
    failed: FxHashMap<u64, (u32, u32)>,
}

impl Hunt<'_> {
    /// Looks at the position after a stone in this cell, and takes the stone back.
    fn after<T>(&mut self, cell: usize, look: impl FnOnce(&mut Self) -> T) -> T {
        self.field.put(cell);
        self.nodes = self.nodes.saturating_sub(1);
        let seen = look(self);
        self.field.lift(cell);
        seen
    }

    /// The first move of a win within so many moves and threes, for the player to move.
    fn attack(&mut self, moves: u32, threes: u32) -> Option<usize> {
        let field = &self.field;
        let attacker = self.field.mover;
        if let Some(five) = field.gaps(attacker, 4).next() {
            return Some(five);
        }
        let has_failed = self
            .failed
            .get(&field.key)
            .is_some_and(|&(most, most_threes)| moves <= most && threes <= most_threes);
        if moves == 0 || self.nodes == 0 || has_failed {
            return None;
        }
        let mut tries: Vec<_> = field.gaps(attacker.other(), 4).take(1).collect();
        if tries.is_empty() {
            tries.extend(field.gaps(attacker, 3));
            if threes > 0 && moves > 1 && !field.has_fork(attacker.other()) {
                let makes_only_threes = |&cell: &usize| {
                    field.through(cell, attacker, 2) > 1 && field.through(cell, attacker, 3) == 0
                };
                tries.extend(field.gaps(attacker, 2).filter(makes_only_threes));
            }
            tries.sort_by_key(|&cell| -field.appeal(cell));
        }
        let found = tries
            .into_iter()
            .find(|&cell| self.after(cell, |hunt| hunt.is_defenceless(moves - 1, threes)));
        if found.is_none() {
            self.failed.insert(self.field.key, (moves, threes));
        }
        found
    }

    /// Whether the player to move is under a threat, and loses after every reply to it.
    fn is_defenceless(&mut self, moves: u32, threes: u32) -> bool {
        let field = &self.field;
        let attacker = self.field.mover.other();
        if field.total(field.mover, 4) > 0 {
            return false;
        }
        let (replies, threes): (Vec<_>, _) = match field.gaps(attacker, 4).next() {
            Some(block) => (vec![block], threes),
            None if threes > 0 && field.has_fork(attacker) => {
                (field.parries().collect(), threes - 1)
            }
            None => return false,
        };
        replies
            .into_iter()
            .all(|cell| self.after(cell, |hunt| hunt.attack(moves, threes).is_some()))
    }
}
