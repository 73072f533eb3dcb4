//! The quick ways to read and write JSON, beside `serde_json`.

use std::collections::BTreeMap;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use serde::ser::{Error, SerializeSeq};
use serde::{Deserialize, Serializer};
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::items::Items;
use super::value::Lenient;
use super::*;

/// The record of a body, which must be what `serde_json` makes of it.
fn assert_written_alike(body: &impl Serialize) {
    let mut record = Vec::new();
    Origin::default().write(&mut record, body, None).unwrap();
    let wanted = serde_json::to_string(body).unwrap() + "\n";
    assert_eq!(String::from_utf8(record).unwrap(), wanted);
}

fn random_text(random: &mut Pcg64) -> String {
    let most = *[3, 3, 40, 700].choose(random).unwrap();
    let signs = if random.random() {
        &['a', ' ', 'ж', '/', '\u{7f}']
    } else {
        &['a', '"', '\\', '\n', '\u{1f}']
    };
    (0..random.random_range(0..most))
        .map(|_| signs.choose(random).unwrap())
        .collect()
}

fn random_value(random: &mut Pcg64, depth: u32) -> Value {
    let count = random.random_range(0..8);
    match random.random_range(0..if depth == 0 { 6 } else { 8 }) {
        0 => Value::Null,
        1 => json!(random.random::<bool>()),
        2 => json!(random.random::<u64>() >> random.random_range(0..64)),
        3 => json!(random.random::<i64>() >> random.random_range(0..64)),
        4 => json!(f64::from_bits(random.random())),
        5 => json!(random_text(random)),
        6 => (0..count)
            .map(|_| random_value(random, depth - 1))
            .collect(),
        _ => (0..count)
            .map(|_| (random_text(random), random_value(random, depth - 1)))
            .collect(),
    }
}

#[test]
fn random_values_are_written_alike() {
    let mut random = Pcg64::seed_from_u64(1);
    for _ in 0..2000 {
        assert_written_alike(&json!({ "a": random_value(&mut random, 3), "b": 1 }));
    }
}

#[test]
fn numbers_of_every_length_are_written_alike_across_the_buffer() {
    let powers = (0..20).map(|power| 10_u64.pow(power));
    let numbers: Vec<_> = powers
        .flat_map(|it| [it - 1, it, it + 1])
        .chain(0..10_000)
        .collect();
    for shift in 0..10 {
        assert_written_alike(&BTreeMap::from([("a".repeat(shift), &numbers)]));
    }
}

#[test]
fn every_kind_of_value_is_written_alike() {
    #[derive(Serialize, PartialEq, Eq, PartialOrd, Ord)]
    enum Kind {
        Unit,
        Newtype(u8),
        Tuple(i8, Option<u16>),
        Struct { wide: u128, narrow: Option<i16> },
    }
    #[derive(Serialize)]
    struct Unit;
    #[derive(Serialize)]
    struct Newtype(f32);
    #[derive(Serialize)]
    struct Pair(char, char);

    fn holding(value: impl Serialize) -> impl Serialize {
        BTreeMap::from([("value", value)])
    }
    let kinds = [
        Kind::Newtype(7),
        Kind::Tuple(-1, None),
        Kind::Struct {
            wide: u128::MAX,
            narrow: Some(-5),
        },
    ];
    for kind in &kinds {
        assert_written_alike(kind);
    }
    assert_written_alike(&holding((
        kinds,
        Kind::Unit,
        Unit,
        Newtype(0.1),
        Pair('"', 'ж'),
    )));
    assert_written_alike(&holding((
        f64::NAN,
        i128::MIN,
        u32::MAX,
        i32::MIN,
        c"bytes",
    )));
    assert_written_alike(&BTreeMap::from([(1_u64, 2_u64), (u64::MAX, 3)]));
    assert_written_alike(&BTreeMap::from([(-1, true)]));
    assert_written_alike(&BTreeMap::from([(true, false)]));
    assert_written_alike(&BTreeMap::from([(Kind::Unit, ())]));
}

#[test]
fn a_record_joins_its_origin_body_and_explanation() {
    let origin = Origin {
        id: Some("[1, 2.50]"),
        source: Some("a\\b:1"),
    };
    for (body, entries) in [
        (json!({ "a": {} }), r#""a":{},"#),
        (json!({}), ""),
        (Value::Null, ""),
    ] {
        let mut record = Vec::new();
        origin.write(&mut record, &body, Some("why")).unwrap();
        let wanted =
            format!(r#"{{"id":[1, 2.50],"source":"a\\b:1",{entries}"explanation":"why"}}"#);
        assert_eq!(String::from_utf8(record).unwrap(), wanted + "\n");
    }
}

#[test]
fn a_fault_of_the_value_or_of_the_output_is_passed_on() {
    struct BreaksOff;
    impl Serialize for BreaksOff {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            serializer.serialize_seq(None)?.serialize_element(&1)?;
            Err(S::Error::custom("cancelled"))
        }
    }
    let mut record = Vec::new();
    let body = BTreeMap::from([("a", BreaksOff)]);
    let fault = Origin::default()
        .write(&mut record, &body, None)
        .unwrap_err();
    assert_eq!(fault.to_string(), "cancelled");
    assert_eq!(record, br#"{"a":[1"#);
    for text in ["short".into(), "long".repeat(1000), "\n".repeat(1000)] {
        let written = Origin::default().write(&mut &mut [0; 4][..], &json!({ "a": text }), None);
        assert_eq!(written.unwrap_err().kind(), io::ErrorKind::WriteZero);
    }
}

#[test]
fn a_usual_case_is_taken_apart_alike_however_it_is_damaged() {
    let mut random = Pcg64::seed_from_u64(2);
    let case = r#"{"id": "ж 1", "a-b":[10, 0,-7, "x"], "c": true,"d": false, "": 305}"#;
    assert_eq!(usual::entries(case).unwrap().len(), 5);
    let signs: Vec<char> = "{}[]\",:\\ \t-+.e019ж".chars().collect();
    let mut taken_quickly = 0;
    for _ in 0..20_000 {
        let mut damaged: Vec<char> = case.chars().collect();
        for _ in 0..random.random_range(1..=2) {
            let start = random.random_range(0..=damaged.len());
            let end = damaged.len().min(start + random.random_range(0..3));
            let sign = signs.choose(&mut random).filter(|_| random.random());
            damaged.splice(start..end, sign.copied());
        }
        let damaged: String = damaged.into_iter().collect();
        if let Some(quick) = usual::entries(&damaged) {
            assert_eq!(
                Some(quick),
                entries::of_any_object(&damaged).ok(),
                "{damaged}"
            );
            taken_quickly += 1;
        }
    }
    assert!(taken_quickly > 1000);
}

#[test]
fn digits_end_at_any_other_byte() {
    for place in 0..12 {
        for byte in 0..=u8::MAX {
            let mut bytes = *b"909182736450";
            bytes[place] = byte;
            let wanted = if byte.is_ascii_digit() {
                bytes.len()
            } else {
                place
            };
            assert_eq!(digits::leading_digits(&bytes), wanted);
        }
    }
}

#[test]
fn the_items_of_a_list_are_read_as_they_would_be_alone() {
    let mut random = Pcg64::seed_from_u64(3);
    let values: Vec<_> = r#"0 7 256 -1 2.0 1e3 1.5 null "8" [1,2] 9999999999999999999
        18446744073709551615 18446744073709551616"#
        .split_whitespace()
        .collect();
    for _ in 0..2000 {
        let items: Vec<_> = (0..random.random_range(0..4))
            .map(|_| *values.choose(&mut random).unwrap())
            .collect();
        let space = ["", " ", "\t "].choose(&mut random).unwrap();
        let comma = [",", ", ", " ,\t"].choose(&mut random).unwrap();
        let list = format!("[{space}{}{space}]", items.join(comma));
        let wanted: Vec<&RawValue> = serde_json::from_str(&list).unwrap();
        assert_eq!(Items::of(&list).count(), wanted.len(), "{list}");
        for (item, wanted) in Items::of(&list).zip(wanted) {
            let alone = Lenient::new(wanted.get());
            assert_eq!(item.json, alone.json);
            assert_eq!(u64::deserialize(item), u64::deserialize(alone));
            assert_eq!(i64::deserialize(item), i64::deserialize(alone));
            assert_eq!(u8::deserialize(item), u8::deserialize(alone));
        }
    }
}
