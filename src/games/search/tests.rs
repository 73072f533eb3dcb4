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
        self.stones -= take;
        self.plies += 1;
        take
    }
    fn take_back(&mut self, take: u64) {
        self.stones += take;
        self.plies -= 1;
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
