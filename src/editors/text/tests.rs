use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;

fn buffer(text: &str) -> Buffer {
    crate::editors::read(text, "").unwrap()
}

#[test]
fn random_edits_match_a_plain_list_and_undo_to_the_original() {
    let original = "ёж\r\n漢字\tе\u{301}\rlast\n\x1b";
    let mut random = rand_pcg::Pcg64::seed_from_u64(1);
    let mut buffer = buffer(original);
    let mut plain: Vec<_> = original.chars().collect();
    for _ in 0..2000 {
        let start = random.random_range(0..=plain.len());
        if random.random() {
            buffer.continue_word(start, 'я');
            plain.insert(start, 'я');
        } else {
            let span = start..plain.len().min(start + random.random_range(0..4));
            let text = ["", "\r", "\n", "ab", "\u{301}"]
                .choose(&mut random)
                .unwrap();
            buffer.replace(span.clone(), text);
            plain.splice(span, text.chars());
        }
    }
    let edited = String::from_iter(plain);
    assert_eq!(buffer.rope, edited);
    while buffer.undo().is_some() {}
    assert_eq!(buffer.written("").unwrap().bytes, original.as_bytes());
    assert!(!buffer.history.is_unsaved());
    while buffer.redo().is_some() {}
    assert_eq!(buffer.rope, edited);
}

#[test]
fn a_save_that_undo_has_left_behind_is_not_taken_for_the_present() {
    let mut buffer = buffer("");
    buffer.replace(0..0, "a");
    buffer.history.mark_saved();
    buffer.continue_word(1, 'b');
    assert!(buffer.history.is_unsaved());
    buffer.undo();
    buffer.undo();
    buffer.replace(0..0, "c");
    assert!(buffer.history.is_unsaved());
}

#[test]
fn glyphs_have_their_widths_and_are_stepped_over_whole() {
    let buffer = buffer("и\u{306}漢\t\x1b👩‍🔬\r\nx");
    let forward: Vec<_> = std::iter::successors(Some(0), |&at| Some(buffer.after(at)))
        .take(9)
        .collect();
    assert_eq!(forward, [0, 2, 3, 4, 5, 8, 10, 11, 11]);
    assert!(
        forward[..8]
            .windows(2)
            .all(|pair| buffer.before(pair[1]) == pair[0])
    );
    assert_eq!(
        [0, 2, 3, 4, 5, 8].map(|at| buffer.column_of(at)),
        [0, 1, 3, 4, 6, 8]
    );
    assert_eq!(
        [2, 5, 99].map(|column| buffer.place_at(0, column)),
        [2, 4, 8]
    );
    assert_eq!(
        buffer
            .row(0, 0)
            .map(|glyph| glyph.shown)
            .collect::<String>(),
        "и\u{306}漢 ^[👩‍🔬"
    );
}

#[test]
fn columns_and_places_agree_far_into_a_line() {
    let buffer = buffer(&"漢е\u{301}\t".repeat(2000));
    for place in [996, 1000, 1001, 1004, 7997, 8000] {
        assert_eq!(buffer.place_at(0, buffer.column_of(place)), place);
    }
}

#[test]
fn search_wraps_folds_case_and_crosses_windows() {
    let buffer = buffer(&format!("{}Ёжик ёжик", "-".repeat((1 << 16) - 2)));
    let first = 65534..65538;
    let second = 65539..65543;
    assert_eq!(buffer.find("ёжик", 0, true), Some(first.clone()));
    assert_eq!(buffer.find("ёжик", 65535, true), Some(second.clone()));
    assert_eq!(buffer.find("Ёжик", 65535, true), Some(first.clone()));
    assert_eq!(buffer.find("ёжик", 65539, false), Some(first));
    assert_eq!(buffer.find("ёжик", 9, false), Some(second));
    assert_eq!(buffer.find("уж", 9, true), None);
}

#[test]
fn a_character_that_the_encoding_lacks_is_named_on_its_line() {
    let mut buffer = buffer("да\nx ☃");
    buffer.coding = Coding::new(encoding_rs::WINDOWS_1251).unwrap();
    let refusal = buffer.written("").err().unwrap();
    assert!(refusal.line == Some(2) && refusal.to_string().contains("'☃' (U+2603)"));
}

#[test]
fn wrapped_rows_cover_each_line_break_after_spaces_and_agree_in_both_directions() {
    let rows_of = |buffer: &Buffer, width| {
        let rows = Rows { buffer, width };
        let all: Vec<_> = std::iter::successors(Some(rows.at(0)), |row| rows.after(row)).collect();
        for pair in all.windows(2) {
            assert_eq!(rows.before(&pair[1]).as_ref(), Some(&pair[0]));
            assert_eq!(rows.at(pair[1].start), pair[1]);
        }
        all.into_iter()
            .map(|row| buffer.text(row))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        rows_of(&buffer("one of two\r\n\nunbroken 漢字漢字\n"), 6),
        ["one of ", "two", "", "unbrok", "en ", "漢字漢", "字", ""]
    );
    let long = "ее\u{301} ab".repeat(1500) + &"е\u{301}".repeat(2000);
    assert_eq!(
        rows_of(&buffer(&format!("x{long}")), 300).concat(),
        format!("x{long}")
    );
}
