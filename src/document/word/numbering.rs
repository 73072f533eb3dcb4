//! The labels of automatic lists, such as `19.` and `а)`, which the file does not hold as text.
//!
//! A paragraph names a list and a depth. A list names a scheme and may replace some of its levels.
//! All the lists of one scheme share their counters.

use rustc_hash::FxHashMap;

use super::styles::Look;
use super::xml::Element;
use crate::document::UNREADABLE;

const DEPTHS: usize = 9;
/// The most characters in a label's pattern, and the largest number written in letters.
const MAX_PATTERN: usize = 200;
const MAX_LETTERED: u32 = 780;
const LATIN: &str = "abcdefghijklmnopqrstuvwxyz";
/// Word skips ё, й, ъ and ь.
const RUSSIAN: &str = "абвгдежзиклмнопрстуфхцчшщыэюя";

#[derive(Clone, Default)]
struct ListLevel {
    start: u32,
    format: String,
    /// The label, in which `%1` stands for the number at the first depth, and so on.
    pattern: String,
    /// An item above this depth starts the count again. By default, any item above the level does.
    restarts_above: Option<usize>,
    is_all_decimal: bool,
}

type Levels = [Option<ListLevel>; DEPTHS];

struct List {
    scheme: u32,
    levels: Levels,
    /// The numbers that the list starts again from. Each is used once.
    restarts: [Option<u32>; DEPTHS],
}

/// The document's lists, and how far each has counted.
pub struct Numbering {
    lists: FxHashMap<u32, List>,
    counters: FxHashMap<u32, [Option<u32>; DEPTHS]>,
}

impl Numbering {
    pub fn new(part: &Element) -> Numbering {
        let mut schemes: FxHashMap<u32, Levels> = FxHashMap::default();
        let mut by_style = FxHashMap::default();
        let mut links = FxHashMap::default();
        for scheme in part.all("abstractNum") {
            let Some(id) = number(scheme.attribute("abstractNumId")) else {
                continue;
            };
            let levels = schemes.entry(id).or_default();
            for level in scheme.all("lvl") {
                levels[depth_of(level)] = Some(ListLevel::new(level));
            }
            by_style.extend(scheme.value(&["styleLink"]).map(|style| (style, id)));
            links.extend(scheme.value(&["numStyleLink"]).map(|style| (id, style)));
        }
        // A scheme may be only a link, through a style, to another.
        let linked = |id: u32| {
            links
                .get(&id)
                .and_then(|style| by_style.get(style))
                .copied()
                .unwrap_or(id)
        };
        let mut lists = FxHashMap::default();
        for list in part.all("num") {
            let Some(scheme) = number(list.value(&["abstractNumId"])).map(linked) else {
                continue;
            };
            let mut levels = schemes.get(&scheme).cloned().unwrap_or_default();
            let mut restarts = [None; DEPTHS];
            for change in list.all("lvlOverride") {
                restarts[depth_of(change)] = number(change.value(&["startOverride"]));
                if let Some(level) = change.child("lvl") {
                    levels[depth_of(change)] = Some(ListLevel::new(level));
                }
            }
            lists.extend(number(list.attribute("numId")).map(|id| {
                (
                    id,
                    List {
                        scheme,
                        levels,
                        restarts,
                    },
                )
            }));
        }
        Numbering {
            lists,
            counters: FxHashMap::default(),
        }
    }

    /// Counts a paragraph, if it is in a list, and gives its label.
    pub fn next_label(&mut self, paragraph: Look) -> Option<String> {
        let list = self.lists.get_mut(&paragraph.list?)?;
        let depth = paragraph.list_depth.unwrap_or(0);
        let own = list.levels.get(depth)?.as_ref()?;
        let counters = self.counters.entry(list.scheme).or_default();
        let following = counters[depth].map_or(own.start, |last| last.saturating_add(1));
        counters[depth] = Some(list.restarts[depth].take().unwrap_or(following));

        let mut label = own.pattern.clone();
        for (index, level) in list.levels.iter().enumerate() {
            let Some(level) = level else { continue };
            if index <= depth {
                let count = *counters[index].get_or_insert(level.start);
                let format = if own.is_all_decimal {
                    "decimal"
                } else {
                    &level.format
                };
                label = label.replace(&format!("%{}", index + 1), &written(count, format));
            } else if depth < level.restarts_above.unwrap_or(index) {
                counters[index] = None;
            }
        }
        Some(label)
    }
}

impl ListLevel {
    fn new(level: &Element) -> ListLevel {
        let typeface = Look::of(level).typeface.unwrap_or_default();
        let format = level.value(&["numFmt"]).unwrap_or("decimal");
        let pattern = level
            .value(&["lvlText"])
            .unwrap_or_default()
            .chars()
            .take(MAX_PATTERN);
        let mut pattern: String = pattern.map(|c| typeface.plain(c)).collect();
        // A bullet that looks like a letter, or is a picture, says no more than any other.
        if format == "bullet" && pattern.contains(|c: char| c.is_alphabetic() || c == UNREADABLE) {
            pattern = "•".to_owned();
        }
        ListLevel {
            start: number(level.value(&["start"])).unwrap_or(0),
            format: format.chars().take(MAX_PATTERN).collect(),
            pattern,
            restarts_above: number(level.value(&["lvlRestart"])).map(|depth| depth as usize),
            is_all_decimal: level.switch("isLgl") == Some(true),
        }
    }
}

fn number(text: Option<&str>) -> Option<u32> {
    text?.parse().ok()
}

fn depth_of(level: &Element) -> usize {
    (number(level.attribute("ilvl")).unwrap_or(0) as usize).min(DEPTHS - 1)
}

fn written(count: u32, format: &str) -> String {
    match format {
        "none" | "bullet" => String::new(),
        "decimalZero" => format!("{count:02}"),
        _ if !(1..=MAX_LETTERED).contains(&count) => count.to_string(),
        "lowerLetter" => lettered(count, LATIN),
        "upperLetter" => lettered(count, LATIN).to_uppercase(),
        "russianLower" => lettered(count, RUSSIAN),
        "russianUpper" => lettered(count, RUSSIAN).to_uppercase(),
        "lowerRoman" => roman(count).to_lowercase(),
        "upperRoman" => roman(count),
        _ => count.to_string(),
    }
}

/// After `z` come `aa`, `bb` and so on.
fn lettered(count: u32, alphabet: &str) -> String {
    let letters: Vec<char> = alphabet.chars().collect();
    let index = count as usize - 1;
    letters[index % letters.len()]
        .to_string()
        .repeat(index / letters.len() + 1)
}

fn roman(count: u32) -> String {
    const HUNDREDS: [&str; 10] = ["", "C", "CC", "CCC", "CD", "D", "DC", "DCC", "DCCC", "CM"];
    const TENS: [&str; 10] = ["", "X", "XX", "XXX", "XL", "L", "LX", "LXX", "LXXX", "XC"];
    const ONES: [&str; 10] = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
    let count = count as usize;
    [
        HUNDREDS[count / 100 % 10],
        TENS[count / 10 % 10],
        ONES[count % 10],
    ]
    .concat()
}
