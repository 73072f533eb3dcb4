use rand::RngExt;

use rustc_hash::FxHashSet;

use super::*;
use crate::ground::kernel::Kernel;
use crate::models::tests::settings;

fn run(universe: &mut Universe, mut generations: u64) {
    while generations > 0 {
        generations -= universe.advance(generations, &Work::unwatched(2)).unwrap();
    }
}

fn cells(universe: &Universe) -> FxHashSet<Cell> {
    universe.tiles(Area::EVERYWHERE, 0).cells().collect()
}

/// Runs it beside the plain rules, in stretches of these lengths.
fn assert_plain(mut universe: Universe, stretches: &[u64]) {
    let mut due = cells(&universe);
    let rule = universe.rule();
    for &stretch in stretches {
        run(&mut universe, stretch);
        for _ in 0..stretch {
            due = plain::next_generation(&due, rule, universe.torus);
        }
        assert!(cells(&universe) == due, "{rule} on {:?}", universe.torus);
        assert_eq!(
            (universe.population(), universe.bounds()),
            (due.len() as u64, Tiles::from_iter(due.clone()).bounds())
        );
    }
}

#[test]
fn both_engines_and_every_kernel_follow_random_rules() {
    let mut chance = physics::chance(1);
    for (round, (_, kernel)) in (0..18).zip(Kernel::available().into_iter().cycle()) {
        let any = Rule {
            birth: chance.random_range(0..512),
            survival: chance.random_range(0..512),
        };
        let rule = if round < 3 { Rule::CONWAY } else { any };
        let size = [chance.random_range(1..140), chance.random_range(1..20)];
        let started = |rule, torus| {
            let mut universe = Universe::new(soup(0.4, size, round), rule, torus).unwrap();
            universe.kernel = kernel;
            universe
        };
        let on_plane = Rule {
            birth: rule.birth & !1,
            ..rule
        };
        assert_plain(started(rule, Some(Area::sized([0, 0], size))), &[1, 40, 3]);
        assert_plain(started(on_plane, None), &[1, 40]);
        assert_plain(started(on_plane, None).on_tree(), &[1, 37, 3]);
    }
}

#[test]
fn strips_on_threads_and_a_growing_board_lose_nothing() {
    let size = [1000, 600];
    let sparse = soup(0.5, size, 1)
        .cells()
        .filter(|[x, y]| x % 500 < 12 && (y + 6) % 128 < 12)
        .collect();
    assert_plain(
        Universe::new(sparse, Rule::CONWAY, Some(Area::sized([0, 0], size))).unwrap(),
        &[70],
    );
    assert_plain(
        Universe::new(soup(0.5, [4, 4], 1), Rule::parse("B2/S").unwrap(), None).unwrap(),
        &[150],
    );
}

#[test]
fn published_populations_hold() {
    for (name, generation, population) in [
        ("r-pentomino", 1103, 116),
        ("acorn", 5206, 633),
        ("acorn", 1_000_000, 633),
        ("diehard", 130, 0),
        ("gun", 30 << 40, 36 + (5 << 40)),
    ] {
        let mut life = Life::new(&mut settings(&INFO, &format!("shape={name}")), 1).unwrap();
        run(&mut life.universe, generation);
        assert_eq!(life.universe.population(), population, "{name}");
    }
}

#[test]
fn a_tree_short_of_memory_still_gets_there_or_says_so() {
    let acorn = |limit| {
        let mut universe = Universe::new(shape("acorn").unwrap().tiles, Rule::CONWAY, None)
            .unwrap()
            .on_tree();
        universe.tree_limit = limit;
        universe
    };
    let mut cramped = acorn(2500);
    run(&mut cramped, 5206);
    assert_eq!(cramped.population(), 633);
    assert!(
        acorn(3)
            .advance(8, &Work::unwatched(1))
            .unwrap_err()
            .to_string()
            .contains("memory")
    );
}

#[test]
fn a_torus_skips_its_whole_periods() {
    let mut life = Life::new(&mut settings(&INFO, "shape=glider torus=7x9"), 1).unwrap();
    let first = cells(&life.universe);
    run(&mut life.universe, 4 * 63 * 1_000_000_007);
    assert_eq!(cells(&life.universe), first);
}

#[test]
fn flags_come_before_the_patterns_rule() {
    let rule = |flags, own| {
        chosen_rule(&mut settings(&INFO, flags), Rule::parse(own).ok())
            .unwrap()
            .to_string()
    };
    assert_eq!(
        [
            rule("", ""),
            rule("", "s23b36"),
            rule("n1=1", "HighLife"),
            rule("rule=/2", "Life")
        ],
        ["B3/S23", "B36/S23", "B3/S123", "B2/S"]
    );
}

#[test]
fn cells_are_drawn_by_cursor_and_mouse_however_far_away() {
    let mut life = Life::new(&mut settings(&INFO, "shape=empty"), 1).unwrap();
    life.draw(Look {
        lang: crate::ground::Lang::En,
        room: Some([48.0, 30.0]),
        has_colour: true,
        is_live: true,
    });
    for edit in [
        Edit::Press([24.5, 15.0]),
        Edit::Drag([26.5, 15.0]),
        Edit::Move([0, 1]),
        Edit::Toggle,
    ] {
        life.edit(edit);
    }
    assert_eq!(life.written(PatternFormat::Plaintext).unwrap(), "OO\n.O\n");
    for _ in 0..100 {
        life.edit(Edit::Pan([1, 0]));
    }
    life.edit(Edit::Toggle);
    assert!(
        life.written(PatternFormat::Rle)
            .unwrap()
            .ends_with("2o$bo799bo!\n")
    );
}
