use serde_json::json;

use crate::{Desk, olymp};

const SWEEP: &str =
    "simulate traffic --sweep rate=0.1..0.3:0.1 --repeat 2 --steps 300 --seed 7 --json";

#[test]
fn a_sweep_is_the_same_on_any_threads_in_shards_and_run_by_run() {
    let whole = olymp(&format!("{SWEEP} --threads 2"), "");
    assert_eq!(
        whole.column("param_rate"),
        json!([0.1, 0.1, 0.2, 0.2, 0.3, 0.3])
    );
    assert_eq!(whole.out, olymp(&format!("{SWEEP} --threads 1"), "").out);
    let records = whole.records();
    let shard = olymp(&format!("{SWEEP} --shard 2/3"), "");
    assert_eq!(shard.records(), [records[1].clone(), records[4].clone()]);
    let alone = format!(
        "simulate traffic --rate 0.3 --steps 300 --json --seed {}",
        records[5]["seed"]
    );
    assert_eq!(
        olymp(&alone, "").column("mean_wait"),
        json!([records[5]["mean_wait"]])
    );
}

#[test]
fn a_change_holds_from_its_step_and_the_last_step_is_reported() {
    let outcome = olymp(
        "simulate tank --inflow 1 --at 4:inflow=10 --steps 5 --every 2 --json",
        "",
    );
    assert_eq!(outcome.column("step"), json!([0, 2, 4, 5]));
    assert_eq!(outcome.column("total_in"), json!([0.0, 2.0, 4.0, 14.0]));
}

#[test]
fn cases_go_into_one_csv_whose_text_stays_text() {
    let cases = "{\"id\": \"=1+1,x\", \"lens\": [\"10:10\"]}\n{\"id\": 2, \"lens\": \"30:10\"}\n";
    let table = olymp(
        "simulate optics --steps 0 --seed 1 --csv --from json -i -",
        cases,
    )
    .out;
    assert_eq!(
        table.lines().collect::<Vec<_>>(),
        [
            "source,id,step,seed,image_position,magnification,real",
            "stdin:1,\"'=1+1,x\",0,1,,,false",
            "stdin:2,2,0,1,45.0,-0.5,true"
        ]
    );
}

#[test]
fn a_saved_pattern_goes_on_as_the_run_would_have() {
    let desk = Desk::with(&[]);
    let due = desk
        .run("simulate life --shape acorn --steps 200 --json")
        .column("population");
    for name in ["it.rle", "it.cells"] {
        desk.run(&format!(
            "simulate life --shape acorn --steps 80 --save {name}"
        ));
        let resumed = format!("simulate life --pattern {name} --steps 120 --json");
        assert_eq!(desk.run(&resumed).column("population"), due);
    }
}

#[test]
fn charts_name_their_axes_and_a_film_is_written() {
    let desk = Desk::with(&[]);
    desk.run(&format!("{SWEEP} --plot it.svg"));
    let chart = desk.read("it.svg");
    assert!(
        ["new vehicles (per step)", "standard deviation"]
            .iter()
            .all(|label| chart.contains(label))
    );
    desk.run("simulate tank --steps 3 --picture it.gif");
    let film =
        gif::Decoder::new(std::fs::File::open(desk.0.path().join("it.gif")).unwrap()).unwrap();
    assert_eq!(film.into_iter().count(), 4);
}

#[test]
fn bad_requests_are_refused_by_name() {
    let desk = Desk::with(&[("bad.rle", "x = 3, y = 1\n2o?!\n")]);
    for (arguments, fault) in [
        ("gas", "--steps"),
        ("gas --steps 1 --hole NaN", "--hole"),
        ("gas --steps 1 --molecules 5000 --size 50", "do not fit"),
        (
            "wolves --steps 1 --wolves 100000 --size 20",
            "--wolves: 100000 do not fit",
        ),
        ("gas --steps 9 --at 1:molecules=5", "cannot change"),
        ("gas --steps 9 --at 10:hole=0", "a step from 0 to 9"),
        ("gas --steps 1 --sweep hole=0..1:0.0000001", "1000000"),
        ("gas --steps 1 --repeat 4 --shard 1/2", "--seed"),
        ("life --steps 1 --pattern bad.rle", "bad.rle:2"),
    ] {
        let outcome = desk.run(&format!("simulate {arguments}"));
        outcome.assert_refused(fault);
        assert_eq!(outcome.out, "");
    }
}

#[cfg(unix)]
#[test]
fn an_interrupted_run_leaves_whole_lines() {
    use rustix::process::{Pid, Signal, kill_process};
    use std::io::Read;
    // Each record is larger than a pipe holds, so the signal comes in the middle of one.
    let desk = Desk::with(&[]);
    let mut command =
        desk.command("simulate gas --molecules 3000 --steps 1000000000 --every 1 --state --json");
    let mut child = command
        .stdout(std::process::Stdio::piped())
        .spawn()
        .unwrap();
    let mut pipe = child.stdout.take().unwrap();
    let mut printed = vec![0; 1000];
    pipe.read_exact(&mut printed).unwrap();
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    pipe.read_to_end(&mut printed).unwrap();
    assert!(!child.wait().unwrap().success() && printed.ends_with(b"}\n"));
}

#[test]
fn a_compressed_pattern_is_read() {
    use std::io::Write;
    let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packed.write_all(b"x = 3, y = 3\nbo$2bo$3o!").unwrap();
    let packed = packed.finish().unwrap();
    let desk = Desk::with(&[]);
    desk.write("a.rle.gz", &packed);
    desk.write("a.rle", &packed);
    let run = |name: &str| desk.run(&format!("simulate life --pattern {name} --steps 4 --json"));
    assert_eq!(run("a.rle.gz").column("population"), json!([5]));
    run("a.rle").assert_refused("archive");
}

#[test]
fn only_a_still_model_needs_no_steps() {
    assert_eq!(
        olymp("simulate optics --json", "").column("step"),
        json!([0])
    );
    olymp("simulate gas --json", "").assert_refused("--steps");
}
