use super::*;

fn cells(text: &str) -> Vec<[i64; 2]> {
    Pattern::read(text).unwrap().tiles.cells().collect()
}

#[test]
fn a_glider_reads_the_same_however_it_is_written() {
    for text in [
        "#N Glider\r\nx = 3, y = 3, rule = b3/s23\r\nbob$2b\r\no$3o! and a remark",
        "Glider 1\n\nX=0,Y=0\nbo$2bo$3\no",
        "x = 3, y = 3\rbo$2bo$3o\r!\r",
        "bo$2bo$3o!",
        "x = 3, y = 3, rule = 23/3\n.A$2.A$3A!",
        "!Name: glider no. 1\n.O\n..O  \nOOO\n\n",
        "# glider\n.*.\n..*\n***",
        "#\n# glider\n#\n.O.\n..O\nOOO",
        ".#.\n..#\n###",
        ".x\n..x\nxxx",
        "x = 3, y = 3\nbx$2by$3z!",
        "X = 3, Y = 3\nBO$2BO$3O!",
        "#Life 1.06\n1 0\n2 1\n\n0 2\n1 2\n2 2",
        "#Life 1.05\n#D A glider\n#N\n#P 1 0\n*\n.*\n#P 0 2\n***",
    ] {
        assert_eq!(
            cells(text),
            [[1, 0], [2, 1], [0, 2], [1, 2], [2, 2]],
            "{text}"
        );
    }
    assert_eq!(cells("o\n\no"), [[0, 0], [0, 2]]);
}

#[test]
fn what_is_written_reads_back() {
    let rle = "x = 1042, y = 4, rule = B36/S23:T2000,9\n40o1000b2o3$bo!\n";
    assert_eq!(
        Pattern::read(rle)
            .unwrap()
            .write(PatternFormat::Rle)
            .unwrap(),
        rle
    );
    assert_eq!(
        Pattern::read("2bo2$o!")
            .unwrap()
            .write(PatternFormat::Plaintext)
            .unwrap(),
        "..O\n...\nO..\n"
    );
    let comb = Pattern::read(&"o10b".repeat(99))
        .unwrap()
        .write(PatternFormat::Rle)
        .unwrap();
    assert!(
        comb.lines().all(|line| line.len() <= rle::LINE_LENGTH)
            && cells(&comb) == cells(&"o10b".repeat(99))
    );
}

#[test]
fn faults_are_placed_and_named() {
    for (text, line, message) in [
        ("x = 1, y = 1\nbo$\n2?!", Some(3), "found '?' in column 2"),
        ("x = 3, y = 1\n.AB!", Some(2), "two states"),
        ("x = 3, y = 1\nAC!", Some(2), "two states"),
        ("x = 3, y = 1\nboB!", Some(2), "two states"),
        ("Glider\n.O.", Some(1), "found 'G'"),
        (
            "x = 1, y = 1, rule = B3/S23/3\no!",
            Some(1),
            "a rule such as B3/S23",
        ),
        ("x = 1, y = 1, rule = B3/S23:P9,9\no!", Some(1), "a torus"),
        ("x = 1, y = 1 3o!", Some(1), "a header"),
        ("010\n111", Some(2), "after 10111"),
        (". O .\nO O O", Some(1), "found ' ' in column 2"),
        ("99999999999o!", Some(1), "too large"),
        ("99999999999999999999999$o!", Some(1), "too large"),
        ("#Life 1.06\n0 1 2", Some(2), "x and y"),
        ("[M2] (golly)\n", None, "RLE or plaintext"),
        ("\n#C nothing", None, "no cells"),
    ] {
        let refusal = Pattern::read(text).err().unwrap();
        assert!(
            refusal.line == line && refusal.to_string().contains(message),
            "{text}: {refusal:?}"
        );
    }
}

#[test]
fn a_rule_is_taken_from_a_comment() {
    for text in ["#r 23/36\nx = 1, y = 1\no!", "#Life 1.05\n#R 23/36\n*"] {
        assert_eq!(
            Pattern::read(text).unwrap().rule,
            Rule::parse("B36/S23").ok()
        );
    }
    assert_eq!(Pattern::read("#R -1 -1\no!").unwrap().rule, None);
}
