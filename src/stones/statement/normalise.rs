//! Stage 1: undoes what sites, PDFs and Word do to characters.

/// Marks of TeX and of ASCII, longest first where one begins another.
const SPELLINGS: [(&str, &str); 19] = [
    ("\\leqslant", "≤"),
    ("\\geqslant", "≥"),
    ("\\leq", "≤"),
    ("\\geq", "≥"),
    ("\\le", "≤"),
    ("\\ge", "≥"),
    ("\\lt", "<"),
    ("\\gt", ">"),
    ("\\cdot", "*"),
    ("\\(", ""),
    ("\\)", ""),
    ("\\,", " "),
    ("<=", "≤"),
    (">=", "≥"),
    ("&nbsp;", " "),
    ("&le;", "≤"),
    ("&ge;", "≥"),
    ("**", ""),
    ("и\u{306}", "й"),
];

/// Latin letters, and the Cyrillic ones that they pass for.
const LOOKALIKES: [&str; 2] = ["aceopxyABCEHKMOPTX", "асеорхуАВСЕНКМОРТХ"];

pub fn is_cyrillic(c: char) -> bool {
    matches!(c, 'А'..='я')
}

/// The same words on the same lines, with one kind of space, dash and sign.
pub fn normalised(pasted: &str) -> String {
    let mut text: String = pasted.replace("\u{ad}\n", "").chars().filter_map(plain).collect();
    for (spelling, sign) in SPELLINGS {
        text = text.replace(spelling, sign);
    }
    let mut lines = String::with_capacity(text.len());
    for line in text.lines() {
        let line = line.trim_start_matches(['#', ' ', '>']).trim_end();
        let is_broken_word = lines.strip_suffix("-\n").is_some_and(|before| before.ends_with(is_cyrillic))
            && line.starts_with(|c: char| c.is_lowercase());
        if is_broken_word {
            lines.truncate(lines.len() - 2);
        }
        lines += &line.split_whitespace().map(in_one_alphabet).collect::<Vec<_>>().join(" ");
        lines.push('\n');
    }
    lines.replace('–', "-")
}

/// Dashes stay apart from hyphens until broken words are mended.
fn plain(c: char) -> Option<char> {
    Some(match c {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2064}' | '\u{feff}' | '\u{301}' | '\u{308}' => {
            return None;
        }
        '$' | '"' | '«' | '»' | '“' | '”' | '„' | '_' | '`' => return None,
        '\n' | '\u{2028}' | '\u{2029}' | '\u{b}' | '\u{c}' => '\n',
        '‐' | '‑' => '-',
        '‒' | '—' | '―' | '−' | '─' | '\u{f02d}' => '–',
        '⩽' | '≦' | '\u{f0a3}' => '≤',
        '⩾' | '≧' | '\u{f0b3}' => '≥',
        '●' | '▪' | '◦' | '\u{f0b7}' => '•',
        '×' | '·' | '⋅' => '*',
        '𝑆' => 'S',
        '𝐾' => 'K',
        'ё' => 'е',
        'Ё' => 'Е',
        _ if c.is_whitespace() => ' ',
        _ => c,
    })
}

fn in_one_alphabet(word: &str) -> String {
    let twin = |c| LOOKALIKES[0].find(c).and_then(|at| LOOKALIKES[1].chars().nth(at)).unwrap_or(c);
    if word.contains(is_cyrillic) { word.chars().map(twin).collect() } else { word.to_owned() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_a_range_becomes_one() {
        for range in
            ["1 <= S <= 9", "\\(1 \\leqslant S \\le 9\\)", "# 1\u{a0}⩽\u{2009}S ⩽  9", "$1 \u{f0a3} S ≤ 9$"]
        {
            assert_eq!(normalised(range), "1 ≤ S ≤ 9\n");
        }
    }

    #[test]
    fn words_are_mended_and_dashes_are_not() {
        assert_eq!(normalised("коли-\nчество ка\u{ad}мнeй—\nчётно"), "количество камней-\nчетно\n");
    }
}
