use std::io::Cursor;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::*;
use crate::ground::Work;
use crate::impartial::grundy::tabulator::{Computation, Tabulator};
use crate::impartial::grundy::{Archive, Kernel};

const VERSION_1: &[u8] = include_bytes!("../../../../tests/samples/officers.v1.checkpoint");
/// So few that most searches, and the farther taps, go to the archive.
const AT_AN_END: usize = 700;

/// A checkpoint in memory, which fails after so many reads.
struct Bytes {
    file: Vec<u8>,
    contents: Contents,
    reads_left: AtomicUsize,
}

impl Archive for Bytes {
    fn read(&self, heaps: Range<usize>) -> Result<Vec<Value>, Refusal> {
        let one_less = |left: usize| left.checked_sub(1);
        self.reads_left
            .fetch_update(Ordering::Relaxed, Ordering::Relaxed, one_less)
            .map_err(|_| damaged())?;
        Ok(self
            .contents
            .read(&mut Cursor::new(&self.file), heaps)
            .unwrap())
    }
}

fn rule(typed: &str) -> Rule {
    Rule::parse(typed).unwrap()
}

fn file_of(rule: &Rule, values: &Values) -> Vec<u8> {
    let mut file = Vec::new();
    write(rule, values, &mut file).unwrap();
    file
}

fn archive_of(rule: &Rule, file: Vec<u8>, reads: usize) -> Arc<Bytes> {
    let Ok(Saved::Current(contents)) = read(rule, &mut &file[..]) else {
        panic!("the checkpoint does not open");
    };
    Arc::new(Bytes {
        file,
        contents,
        reads_left: reads.into(),
    })
}

/// Goes on from `known` to heap `last`, and gives all the values that it got.
fn go_on(rule: &Rule, known: Values, last: usize) -> (Vec<Value>, Result<(), Refusal>) {
    let mut tabulator = Tabulator::new(rule.clone(), Kernel::fastest(), known);
    let mut watcher = |values: &mut Values| {
        if values.is_crowded() {
            values.move_middle(archive_of(rule, file_of(rule, values), usize::MAX));
        }
        Ok(())
    };
    let mut computation = Computation {
        work: &Work::unwatched(2),
        budget: None,
        watcher: &mut watcher,
    };
    let result = tabulator.reach(last as u64, &mut computation);
    let sequence = tabulator.sequence;
    let heaps = (0..=last as u64).take_while(|&heap| sequence.knows(heap));
    (
        heaps.map(|heap| sequence.value(heap) as Value).collect(),
        result,
    )
}

#[test]
fn a_run_goes_on_from_any_saved_values_with_or_without_their_middle() {
    for (typed, cut, last, at_an_end) in [
        ("0.161", 30_001, 40_000, None),
        ("take:2,5-9,120", 90, 900, None),
        ("take:squares", 700, 900, None),
        ("0.167", 10_007, 3_000_000, Some(AT_AN_END)),
        ("0.376", 6001, 60_000, Some(AT_AN_END)),
        ("grundy", 7003, 40_000, Some(AT_AN_END)),
        ("0.007", 9001, 14_000, Some(AT_AN_END)),
    ] {
        let rule = rule(typed);
        let (whole, _) = go_on(&rule, Values::default(), last);
        let archive = archive_of(
            &rule,
            file_of(&rule, &whole[..cut].to_vec().into()),
            usize::MAX,
        );
        let known = Values::of_archive(archive, cut, at_an_end).unwrap();
        assert_eq!(known.whole().is_none(), at_an_end.is_some());
        assert!(go_on(&rule, known, last) == (whole, Ok(())), "{typed}");
    }
}

#[test]
fn an_archive_that_fails_stops_the_run_with_no_new_value() {
    let rule = rule("0.6");
    let (whole, _) = go_on(&rule, Values::default(), 9000);
    // The two reads are those of the ends.
    let archive = archive_of(&rule, file_of(&rule, &whole.into()), 2);
    let known = Values::of_archive(archive, 9001, Some(AT_AN_END)).unwrap();
    let (values, result) = go_on(&rule, known, 20_000);
    assert_eq!((values.len(), result), (9001, Err(damaged())));
}

#[test]
fn values_are_bytes_while_they_fit_however_they_are_added() {
    let rule = rule("0.6");
    let values = [0, 255, 7, 256, 3, 65_535];
    let whole = file_of(&rule, &values.to_vec().into());
    assert!(whole.ends_with(&[b'\n', 0, 255, 7, 0, 1, 3, 0, 255, 255]));
    for cut in 1..values.len() {
        let first = archive_of(&rule, file_of(&rule, &values[..cut].to_vec().into()), 0);
        let mut contents = first.contents.clone();
        let mut file = Cursor::new(first.file.clone());
        contents.append(&values.to_vec().into(), &mut file).unwrap();
        // A run that is killed here leaves the values that it had before.
        assert!(archive_of(&rule, file.get_ref().clone(), 0).contents == first.contents);
        contents.commit(&mut file).unwrap();
        assert_eq!(file.get_ref(), &whole);
        assert_eq!(
            contents.read(&mut file, cut..values.len()).unwrap(),
            values[cut..]
        );
    }
}

#[test]
fn a_checkpoint_with_any_byte_changed_or_cut_is_refused() {
    let rule = rule("0.6");
    for file in [&file_of(&rule, &vec![0, 0, 1, 300].into()), VERSION_1] {
        assert!(read(&rule, &mut &file[..]).is_ok());
        for at in 0..file.len() {
            let mut changed = file.to_vec();
            changed[at] ^= 1;
            assert!(read(&rule, &mut &changed[..]).is_err(), "{at}");
            assert!(read(&rule, &mut &file[..at]).is_err(), "{at}");
        }
    }
}

/// The checksums are put right after each change, or they would refuse nearly every text.
#[test]
fn fuzzed_checkpoints() {
    let rule = rule("0.6");
    let samples = ["5¦5¦\0\0\x01\x02\0", "4¦2¦\0\0\x01\0\x02\x01"];
    crate::fuzz::fuzz(samples, |sample| {
        let [count, narrow, values] = crate::fuzz::fields(sample);
        let checksum = crc32fast::hash(values.as_bytes());
        let start =
            format!("{FORMAT}{VERSION}\n{rule}\n{count:0>13} {narrow:0>13} {checksum:08x} ");
        let file = format!("{start}{:08x}\n{values}", crc32fast::hash(start.as_bytes()));
        if let Saved::Current(contents) = read(&rule, &mut file.as_bytes())? {
            let values = contents.read(&mut Cursor::new(&file), 0..contents.count);
            assert_eq!(values.unwrap().len(), contents.count);
        }
        Ok(())
    });
}
