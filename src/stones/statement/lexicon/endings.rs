//! Russian endings. A stem takes only those of its own part of speech, so «разн-» is «разный» and
//! never «разность», and «удво-» is «удвоить» and never «удвоенное».

const NOUN: &str = "а я ы и е у ю о й ь ой ей ом ем ью ам ям ах ях ов ев ами ями";
const ADJECTIVE: &str =
    "а о ы ый ий ой ая яя ое ее ые ие ую юю ей ым им ом ем ых их ого его ому ему ыми ими";

/// What may stand between a verb's stem and its ending.
const VERB_SUFFIXES: [&str; 14] = [
    "", "а", "я", "и", "е", "у", "л", "ле", "ля", "ва", "ну", "ива", "ыва", "ова",
];
/// There is no «мы» form and no passive participle, since those do not name a move.
const VERB: &str =
    "ть ти сть т ст ет ит ют ут ят ат л ла ло ли в я и ь й ите йте ьте ние ния нию нии нием ний";
const VOWELS: [char; 9] = ['а', 'е', 'и', 'о', 'у', 'ы', 'э', 'ю', 'я'];
const PARTICIPLE_SUFFIXES: [&str; 6] = ["вш", "ш", "ющ", "ущ", "ящ", "ащ"];

/// How a name ends in any case.
#[rustfmt::skip]
pub const NAME_ENDINGS: [&str; 18] = ["", "а", "я", "ы", "и", "е", "у", "ю", "й", "ь", "ой", "ей", "ом", "ем", "ый", "ого", "ому", "ым"];
/// How a name ends, and how its stem does in the other cases.
pub const FLEETING_VOWELS: [(&str, &str); 6] = [
    ("ок", "к"),
    ("ек", "к"),
    ("ец", "ц"),
    ("ел", "л"),
    ("ый", ""),
    ("ая", ""),
];
/// What follows a digit and a hyphen in a plain number, as in «2-х»; any other ending makes an
/// ordinal.
pub const CARDINAL_ENDINGS: [&str; 8] = ["х", "ух", "ех", "ти", "и", "ми", "мя", "ёх"];

/// The longest ending that a stem takes, in letters.
pub const LONGEST: usize = 10;

/// The set of endings that a stem may take.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Inflection {
    /// The form is a whole word.
    None,
    Noun,
    Adjective,
    Verb,
}

fn is_in(list: &str, ending: &str) -> bool {
    list.split(' ').any(|listed| listed == ending)
}

impl Inflection {
    /// Splits a form of the lexicon into its stem and its kind: `ход*`, `перв+`, `добав~` or a
    /// whole word.
    pub fn of(form: &str) -> (&str, Inflection) {
        let marks = [
            ('*', Inflection::Noun),
            ('+', Inflection::Adjective),
            ('~', Inflection::Verb),
        ];
        let marked = marks
            .into_iter()
            .find_map(|(mark, kind)| Some((form.strip_suffix(mark)?, kind)));
        marked.unwrap_or((form, Inflection::None))
    }

    pub fn joins(self, stem: &str, ending: &str) -> bool {
        match self {
            Inflection::None => ending.is_empty(),
            Inflection::Noun => ending.is_empty() || is_in(NOUN, ending),
            Inflection::Adjective => ending.is_empty() || is_in(ADJECTIVE, ending),
            Inflection::Verb => is_verb_ending(stem, ending),
        }
    }
}

fn is_verb_ending(stem: &str, ending: &str) -> bool {
    let ending = ending
        .strip_suffix("ся")
        .or_else(|| ending.strip_suffix("сь"))
        .unwrap_or(ending);
    let is_participle = |rest: &str| {
        PARTICIPLE_SUFFIXES
            .iter()
            .filter_map(|suffix| rest.strip_prefix(suffix))
            .any(|it| is_in(ADJECTIVE, it))
    };
    let can_be_said = |suffix: &str, rest: &str| {
        let before = if suffix.is_empty() { stem } else { suffix };
        before.ends_with(VOWELS) || rest.starts_with(VOWELS) || rest.starts_with(['ь', 'ш'])
    };
    VERB_SUFFIXES.iter().any(|suffix| {
        let rest = ending.strip_prefix(suffix);
        rest.is_some_and(|rest| {
            (is_in(VERB, rest) || is_participle(rest)) && can_be_said(suffix, rest)
        })
    })
}

/// Whether an unknown word ends as a predicate does. A title has none, and a rule has one.
pub fn looks_like_a_predicate(word: &str) -> bool {
    let endings = [
        "ть", "ться", "тся", "ает", "яет", "еет", "ует", "ют", "ят", "ено", "ены", "ена", "ешь",
        "аем", "яем",
    ];
    word.chars().count() > 4
        && !word.ends_with("сть")
        && endings.iter().any(|ending| word.ends_with(ending))
}
