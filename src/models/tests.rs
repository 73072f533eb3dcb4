//! What every model must do, and the helpers of the models' own tests.

use super::*;
use crate::ground::Lang;

/// From `name=value` between spaces.
pub fn settings(info: &Info, flags: &str) -> Settings {
    let mut settings = Settings::default();
    for (name, value) in flags
        .split_whitespace()
        .map(|flag| flag.split_once('=').unwrap())
    {
        let parameter = info.parameter(name).unwrap();
        settings.set(parameter, parameter.parse(value).unwrap());
    }
    settings
}

#[track_caller]
pub fn assert_near(found: f64, due: f64, tolerance: f64) {
    assert!(
        (found - due).abs() <= tolerance,
        "{found} is not within {tolerance} of {due}"
    );
}

fn run_to(run: &mut Run, goal: u64, threads: usize) -> Result<(), Refusal> {
    while run.step < goal {
        run.advance_towards(goal, &Work::unwatched(threads))?;
    }
    Ok(())
}

#[test]
fn a_seed_gives_the_same_run_however_it_is_watched() {
    for info in MODELS {
        let state = |seed, stops: &[u64], threads| {
            let mut run = Run::start(
                info,
                settings(info, if info.has_editor { "soup=0.4" } else { "" }),
                seed,
                &[],
            )
            .unwrap();
            for &stop in stops {
                run_to(&mut run, stop, threads).unwrap();
                run.picture(Lang::Ru);
            }
            assert_eq!(run.model.readings().len(), info.metrics.len());
            (run.model.readings(), run.model.state().unwrap())
        };
        assert!(
            state(1, &[200], 1) == state(1, &[0, 7, 200], 2),
            "{}",
            info.name
        );
        assert_eq!(
            state(1, &[200], 1) != state(2, &[200], 1),
            info.has_chance(),
            "{}",
            info.name
        );
    }
}

#[test]
fn the_ends_of_every_range_run_unless_they_clash_with_another_parameter() {
    let mut refused = Vec::new();
    for (info, &parameter) in MODELS
        .into_iter()
        .flat_map(|info| info.parameters.iter().map(move |it| (info, it)))
    {
        let spans = (0..parameter.item_length())
            .filter_map(|index| parameter.span(index))
            .collect::<Vec<_>>();
        // The largest crowds take too long for a test.
        let most = |span: &Span| {
            if span.is_whole && span.most == f64::from(physics::MAX_AGENTS) {
                3000.0
            } else {
                span.most
            }
        };
        let mut ends = vec![
            spans.iter().map(|span| span.least).collect(),
            spans.iter().map(most).collect(),
        ];
        ends.extend(matches!(parameter.kind, Kind::List { .. }).then(Vec::new));
        for numbers in ends.into_iter().filter(|_| !spans.is_empty()) {
            let mut settings = Settings::default();
            settings.set(parameter, Value::Numbers(numbers.clone()));
            let Ok(mut run) = Run::start(info, settings, 1, &[]) else {
                refused.push(format!("{} {} {numbers:?}", info.name, parameter.name));
                continue;
            };
            for goal in [0, 6] {
                run_to(&mut run, goal, 1).unwrap();
                let mut svg = Vec::new();
                let readings = run.model.readings();
                run.picture(Lang::En).write_svg(&mut svg).unwrap();
                let all = format!(
                    "{readings:?}{}{}",
                    run.explanation().en(),
                    String::from_utf8(svg).unwrap()
                );
                assert!(
                    !all.contains("NaN") && !all.contains("(inf") && !all.contains(" inf\n"),
                    "{}: {parameter:?}",
                    info.name
                );
            }
        }
    }
    // Births with no neighbours need a torus, the usual crowd needs room, and stops need a rate.
    let clashing = [
        "life n3 [0.0]",
        "herd size [20.0]",
        "wolves cap [1.0]",
        "gas size [20.0]",
        "brownian size [24.0]",
        "buses rate []",
    ];
    assert_eq!(refused, clashing);
}

#[test]
fn a_live_parameter_set_at_the_start_is_as_if_given() {
    for info in MODELS {
        assert_eq!(
            Run::start(info, Settings::default(), 1, &[])
                .unwrap()
                .model
                .editor()
                .is_some(),
            info.has_editor
        );
        // A partition that is moved glides.
        for &parameter in info
            .parameters
            .iter()
            .filter(|it| it.is_live && it.name != "partition")
        {
            let Some((span, usual)) = parameter.span(0).zip(Settings::default().value(parameter))
            else {
                continue;
            };
            let mut numbers = usual.numbers().to_vec();
            numbers[0] = span.nearest(numbers[0] + 4.0 * span.nudge);
            let flag = format!(
                "{}={}",
                parameter.name,
                parameter.written(&Value::Numbers(numbers))
            );
            let change = Change::parse(&format!("0:{flag}"), info).unwrap();
            let [usual, given, changed] =
                [("", None), (&flag, None), ("", Some(change))].map(|(flags, change)| {
                    let mut run =
                        Run::start(info, settings(info, flags), 1, change.as_slice()).unwrap();
                    run_to(&mut run, if info.has_editor { 20 } else { 500 }, 1).unwrap();
                    (run.model.readings(), run.model.state().unwrap())
                });
            // The herd's grid starts with another order of animals, and so of their whims.
            assert!(
                changed != usual && (changed == given || parameter.name == "comfort"),
                "{}: {flag}",
                info.name
            );
        }
    }
}

#[test]
fn bad_values_are_refused_by_name() {
    for (model, name, value, message) in [
        (
            "gas",
            "hole",
            "7",
            "--hole: expected a number from 0 to 1; found '7'",
        ),
        ("gas", "hole", "NaN", "--hole: expected a number"),
        ("gas", "hole", "0,5", "a point for a comma"),
        (
            "gas",
            "molecules",
            "2.5",
            "a whole number from 1 to 1000000",
        ),
        (
            "optics",
            "lens",
            "30",
            "--lens: expected POSITION:FOCAL; found '30'",
        ),
        (
            "optics",
            "lens",
            "30:inf",
            "--lens: focal: expected a number",
        ),
        ("life", "rule", "B9/S", "--rule: expected a rule"),
        ("life", "torus", "0x5", "--torus: expected a size"),
    ] {
        let refusal = named(model)
            .unwrap()
            .parameter(name)
            .unwrap()
            .parse(value)
            .unwrap_err()
            .to_string();
        assert!(refusal.contains(message), "{refusal}");
    }
    let crowded = Run::start(
        &gas::INFO,
        settings(&gas::INFO, "molecules=5000 size=100"),
        1,
        &[],
    );
    assert!(
        crowded
            .err()
            .unwrap()
            .to_string()
            .starts_with("--molecules: 5000 do not fit")
    );
    assert!(
        Change::parse("5:molecules=3", &gas::INFO)
            .err()
            .unwrap()
            .to_string()
            .contains("partition, hole")
    );
}
