use super::*;

fn moves(typed: &str) -> String {
    let written = entries(typed, 2)
        .unwrap()
        .iter()
        .map(Entry::to_string)
        .collect::<Vec<_>>()
        .join(",");
    assert_eq!(
        entries(&written, 2),
        entries(typed, 2),
        "{written} does not read back"
    );
    written
}

#[test]
fn moves_are_taken_as_people_type_them() {
    assert_eq!(moves(" + 1 ; ×2, Х3,x4, − 5"), "+1,*2,*3,*4,-5");
    assert_eq!(
        moves("//2, ÷3 UP, /4 нацело, -1 .. heap/2"),
        "/2,/3 up,/4 exact,-1..heap/2"
    );
    assert_eq!(
        moves("2:+other, Smaller: =heap*2+1, (+1, -2)"),
        "2:+other,smaller:=heap*2+1,(+1,-2)"
    );
    assert_eq!(
        moves("+heap/2 если new % 2 = 1 и не a ≥ 3"),
        "+(heap/2) if new%2==1 and not (a>=3)"
    );
    assert_eq!(
        moves("+1 if 1 < a ≤ 9 or (b > = 2 and (a+b)*2 != -3)"),
        "+1 if (1<a and a<=9) or (b>=2 and (a+b)*2<>-3)"
    );
    assert_eq!(
        moves("=a-(b-1), =2**3^2, =-heap, +10^6"),
        "=a-(b-1),=2^(3^2),=0-heap,+10^6"
    );
}

#[test]
fn starts_and_ranges_are_taken_as_people_type_them() {
    assert_eq!(starts("(7; 2С)"), starts("7,2*s"));
    for typed in ["1..69", "1-69", " 1 – 69 ", "1…69", "1...69"] {
        assert_eq!(
            range(typed),
            Ok(Range {
                first: 1,
                last: Some(69)
            })
        );
    }
    assert_eq!(
        range("-25..-3"),
        Ok(Range {
            first: -25,
            last: Some(-3)
        })
    );
    assert_eq!(
        range("10^6.."),
        Ok(Range {
            first: 1_000_000,
            last: None
        })
    );
    assert_eq!(asks("п2, В1:MIN"), asks("W2:all,L1:min1"));
}

#[test]
fn sets_of_classes_bind_as_conditions_do() {
    let written = |typed| asks(typed).unwrap()[0].to_string();
    assert_eq!(
        written("!W1 & l | не (П2 или blunder):spread"),
        "(not W1&L) or not (W2 or blunder):spread"
    );
    assert_eq!(asks(&written("W1|L&~L1")), asks("W1 or L and not L1"));
}

#[test]
fn a_fault_is_pointed_at() {
    let refusal = entries("×2, +1 if hep>3", 1).unwrap_err();
    assert_eq!(
        refusal.reason.en(),
        "unknown name 'hep'; did you mean 'heap'?\n  ×2, +1 if hep>3\n            ^"
    );
}

#[test]
fn what_could_be_misread_is_refused() {
    for (typed, hint) in [
        ("*2+1", "=heap*2+1"),
        ("*3/2", "=heap*3/2"),
        ("-1+2", "two things"),
        ("+1 +2", "comma"),
        ("+1*2", "comma"),
        ("+1 x2", "comma"),
        ("+other *2", "comma"),
        ("*1.5", "whole numbers"),
        ("-1..-3", "-1..3"),
        ("/0", "division by zero"),
        ("1,2", "expected a move"),
        ("+1,", "expected a move"),
        ("3:+1", "from 1 to 2"),
        ("(+1)", "each of the 2 heaps"),
        ("+new", "means nothing here"),
        ("+c", "unknown name"),
        ("+99999999999999999999", "2^63"),
        ("+1 if heap", "condition"),
    ] {
        let reason = entries(typed, 2).unwrap_err().reason;
        assert!(reason.en().contains(hint), "{typed}: {}", reason.en());
    }
}

#[test]
fn deep_and_long_rules_are_refused() {
    for opening in ["(", "not ", "-", "2^"] {
        let reason = condition(&format!("{}a>1", opening.repeat(100)), 1)
            .unwrap_err()
            .reason;
        assert!(
            reason.en().starts_with("nested deeper"),
            "{opening}: {}",
            reason.en()
        );
    }
    assert!(
        condition(&format!("{}a>1", "1+".repeat(1000)), 1)
            .unwrap_err()
            .reason
            .en()
            .contains("longer than 2000")
    );
}
