//! The signs with which a commentator judges a move or a position.

/// The signs that judge a move, each with the glyph that PGN writes for it.
const GLYPHS: [(&str, &str); 6] = [
    ("!", "$1"),
    ("?", "$2"),
    ("!!", "$3"),
    ("??", "$4"),
    ("!?", "$5"),
    ("?!", "$6"),
];
/// The symbols of chess books, which are part of no move and are kept as remarks.
const SYMBOLS: &str = "±∓⩲⩱∞⯹□⌓⨀⟳↑→⇆∆Δ⊕‼⁇⁉⁈";
/// The same in plain signs. Each comes before those that it ends with.
const ASSESSMENTS: [&str; 11] = [
    "+/-", "-/+", "+/=", "=/+", "+-", "-+", "+−", "−+", "+=", "=+", "=",
];
/// The marks of a new move, which stand alone.
const NOVELTIES: [&str; 2] = ["N", "TN"];

/// A move, and what judges it in the form that PGN writes: `Nf3!?` is `Nf3` and `$5`. Either may
/// be empty.
pub fn split(word: &str) -> (&str, String) {
    if word.starts_with('$') || NOVELTIES.contains(&word) {
        return ("", word.to_owned());
    }
    // A move's number may stand without its full stop.
    if word == "e.p." || word.bytes().all(|byte| byte.is_ascii_digit()) {
        return ("", String::new());
    }
    let judged = word.trim_end_matches(|sign| SYMBOLS.contains(sign));
    let judged = ASSESSMENTS
        .iter()
        .find_map(|signs| judged.strip_suffix(signs))
        .unwrap_or(judged);
    let assessment = &word[judged.len()..];
    let made = judged.trim_end_matches(['!', '?']);
    let signs = &judged[made.len()..];
    let glyph = GLYPHS
        .iter()
        .find(|(known, _)| *known == signs)
        .map_or("", |&(_, glyph)| glyph);
    (made, format!("{glyph} {assessment}").trim().to_owned())
}
