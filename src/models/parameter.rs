//! A model's parameter: its range, and how its value is read and written.

use std::fmt;
use std::sync::Arc;

use crate::ground::{Refusal, Text, printable, quote, whole_number};

/// How an empty list is written. Either word is read.
const NO_ITEMS: Text = Text::fixed("none", "нет");

/// A setting of a model, as a flag, a JSON key and a row of the panel.
pub struct Parameter {
    /// The flag, without its dashes.
    pub name: &'static str,
    pub kind: Kind,
    /// Empty if the model works it out or does without.
    pub default: &'static str,
    /// Short enough for the view's panel.
    pub label: Text,
    pub meaning: Text,
    pub unit: Text,
    /// Whether it may change during a run.
    pub is_live: bool,
    /// The parameters that say the same thing in another way.
    pub rivals: &'static [&'static str],
    /// The words that it takes, if they are few.
    pub choices: &'static [&'static str],
    /// What a view offers to choose from: its values, or the items that its list can be given.
    pub offers: &'static [Offer],
}

/// A value or an item as a flag has it, and its name for people.
pub type Offer = (&'static str, Text);

/// The values that a parameter takes.
pub enum Kind {
    Number(Span),
    /// Up to `most` items between commas, each of these named numbers between colons.
    List {
        fields: &'static [(Text, Span)],
        most: usize,
    },
    Word {
        shape: Text,
        check: fn(&str) -> Result<(), Refusal>,
    },
    File,
}

/// What a parameter is set to.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// One number, or the fields of a list's items in a row.
    Numbers(Vec<f64>),
    Word(String),
    File {
        name: String,
        text: Arc<str>,
    },
}

impl Value {
    pub fn numbers(&self) -> &[f64] {
        if let Value::Numbers(numbers) = self {
            numbers
        } else {
            &[]
        }
    }
}

/// The numbers that are allowed, with both ends.
#[derive(Clone, Copy)]
pub struct Span {
    pub least: f64,
    pub most: f64,
    /// What one key press adds.
    pub nudge: f64,
    pub is_whole: bool,
}

impl Span {
    pub(super) const fn real(least: f64, most: f64, nudge: f64) -> Span {
        Span {
            least,
            most,
            nudge,
            is_whole: false,
        }
    }

    pub(super) const fn whole(least: u32, most: u32, nudge: u32) -> Span {
        Span {
            least: least as f64,
            most: most as f64,
            nudge: nudge as f64,
            is_whole: true,
        }
    }

    fn wanted(&self) -> Text {
        let Span { least, most, .. } = self;
        if self.is_whole {
            whole_number(least, most)
        } else {
            text!(
                "a number from {least} to {most}",
                "число от {least} до {most}"
            )
        }
    }

    fn parse(&self, given: &str) -> Result<f64, Refusal> {
        let number = given.trim().replace('−', "-").parse::<f64>().ok();
        let fits = |number: &f64| {
            (self.least..=self.most).contains(number) && !(self.is_whole && number.fract() != 0.0)
        };
        number
            .filter(fits)
            .map(|number| number + 0.0)
            .ok_or_else(|| {
                let mut wanted = self.wanted();
                if given.contains(',') && !self.is_whole {
                    wanted.push(&text!(
                        ", with a point for a comma",
                        ", с точкой вместо запятой"
                    ));
                }
                Refusal::expected(wanted, quote(given))
            })
    }

    /// The nearest number within the span, free of the dust that adding decimals leaves.
    pub fn nearest(&self, number: f64) -> f64 {
        let scale = if self.is_whole { 1.0 } else { 1e6 };
        ((number * scale).round() / scale).clamp(self.least, self.most) + 0.0
    }
}

impl Parameter {
    pub(super) const fn new(
        name: &'static str,
        kind: Kind,
        default: &'static str,
        unit: Text,
        label: Text,
        meaning: Text,
    ) -> Parameter {
        Parameter {
            name,
            kind,
            default,
            label,
            meaning,
            unit,
            is_live: false,
            rivals: &[],
            choices: &[],
            offers: &[],
        }
    }

    pub(super) const fn live(mut self) -> Parameter {
        self.is_live = true;
        self
    }

    pub(super) const fn instead_of(mut self, rivals: &'static [&'static str]) -> Parameter {
        self.rivals = rivals;
        self
    }

    pub(super) const fn among(mut self, choices: &'static [&'static str]) -> Parameter {
        self.choices = choices;
        self
    }

    pub(super) const fn offering(mut self, offers: &'static [Offer]) -> Parameter {
        self.offers = offers;
        self
    }

    /// Its name in JSON.
    pub fn key(&self) -> String {
        self.name.replace('-', "_")
    }

    /// Says that a fault is this parameter's.
    pub fn blame(&self, refusal: impl Into<Refusal>) -> Refusal {
        refusal.into().in_parameter(self.name)
    }

    /// A file's value is only its name here: reading it is the caller's job.
    pub fn parse(&self, given: &str) -> Result<Value, Refusal> {
        let value = match &self.kind {
            Kind::Number(span) => span.parse(given).map(|number| Value::Numbers(vec![number])),
            Kind::List { fields, most } => {
                self.parse_list(given, fields, *most).map(Value::Numbers)
            }
            Kind::Word { check, .. } => {
                check(given.trim()).map(|()| Value::Word(given.trim().into()))
            }
            Kind::File => Ok(Value::Word(given.into())),
        };
        value.map_err(|refusal| self.blame(refusal))
    }

    fn parse_list(
        &self,
        given: &str,
        fields: &[(Text, Span)],
        most: usize,
    ) -> Result<Vec<f64>, Refusal> {
        if ["", NO_ITEMS.en(), NO_ITEMS.ru()].contains(&given.trim().to_lowercase().as_str()) {
            return Ok(Vec::new());
        }
        let items: Vec<_> = given.split([',', ';']).collect();
        if items.len() > most {
            let wanted = text!("at most {most} of them", "не больше {most}");
            return Err(Refusal::expected(wanted, Text::same(items.len())));
        }
        let mut numbers = Vec::new();
        for item in items {
            if item.split(':').count() != fields.len() {
                return Err(Refusal::expected(self.shape(), quote(item)));
            }
            for (part, (name, span)) in item.split(':').zip(fields) {
                numbers.push(
                    span.parse(part)
                        .map_err(|refusal| refusal.within(name.clone()))?,
                );
            }
        }
        Ok(numbers)
    }

    /// The text that `parse` reads as this value.
    pub fn written(&self, value: &Value) -> String {
        match value {
            Value::Numbers(numbers) if numbers.is_empty() => NO_ITEMS.en().into(),
            Value::Numbers(numbers) => {
                let item = |item: &[f64]| {
                    item.iter()
                        .map(f64::to_string)
                        .collect::<Vec<_>>()
                        .join(":")
                };
                numbers
                    .chunks(self.item_length())
                    .map(item)
                    .collect::<Vec<_>>()
                    .join(",")
            }
            Value::Word(name) | Value::File { name, .. } => printable(name),
        }
    }

    /// A value for people: in English as a flag has it, and in Russian by its name if it has one.
    pub fn told(&self, value: &Value) -> Text {
        let written = self.written(value);
        let offer = self
            .offers
            .iter()
            .find(|(own, _)| own.eq_ignore_ascii_case(&written));
        match (value, offer) {
            (Value::Numbers(numbers), _) if numbers.is_empty() => NO_ITEMS,
            (Value::Word(_), Some((_, name))) => Text::new(written, name.ru().into()),
            _ => Text::same(written),
        }
    }

    pub fn item_length(&self) -> usize {
        if let Kind::List { fields, .. } = self.kind {
            fields.len()
        } else {
            1
        }
    }

    /// The label of the number at this place in its value.
    pub fn label_of(&self, index: usize) -> Text {
        let label = &self.label;
        let Kind::List { fields, .. } = self.kind else {
            return label.clone();
        };
        let item = index / fields.len() + 1;
        match fields {
            [_] => text!("{label} {item}", "{label} {item}", label),
            _ => text!(
                "{label} {item} {field}",
                "{label} {item} {field}",
                label,
                field = fields[index % fields.len()].0
            ),
        }
    }

    /// The span of the number at this place in its value.
    pub fn span(&self, index: usize) -> Option<Span> {
        match self.kind {
            Kind::Number(span) => Some(span),
            Kind::List { fields, .. } => Some(fields[index % fields.len()].1),
            Kind::Word { .. } | Kind::File => None,
        }
    }

    /// What stands for its value in the help.
    pub fn shape(&self) -> Text {
        match self.kind {
            Kind::Number(span) => Text::same(if span.is_whole { 'N' } else { 'X' }),
            Kind::List { fields, .. } => {
                let names = Text::join(fields.iter().map(|(name, _)| name.clone()), ":");
                Text::new(names.en().to_uppercase(), names.ru().to_uppercase())
            }
            Kind::Word { ref shape, .. } => shape.clone(),
            Kind::File => Text::fixed("FILE", "ФАЙЛ"),
        }
    }

    /// Its meaning, then its unit, range and default.
    pub fn described(&self) -> Text {
        let range =
            |Span { least, most, .. }: &Span| text!("{least} to {most}", "от {least} до {most}");
        let mut facts =
            Vec::from_iter(Some(self.unit.clone()).filter(|unit| !unit.en().is_empty()));
        match &self.kind {
            Kind::Number(span) => facts.push(range(span)),
            Kind::List { fields, most } => {
                facts.extend(fields.iter().map(|(name, span)| {
                    text!("{name} {it}", "{name} {it}", name, it = range(span))
                }));
                facts.push(text!(
                    "up to {most}, between commas",
                    "до {most} через запятую"
                ));
            }
            Kind::Word { .. } | Kind::File => {}
        }
        let default = self.default;
        facts.extend(
            (!default.is_empty()).then(|| text!("default {default}", "по умолчанию {default}")),
        );
        facts.extend(self.is_live.then(|| text!("live", "можно менять на ходу")));
        if facts.is_empty() {
            return self.meaning.clone();
        }
        text!(
            "{meaning} [{facts}]",
            "{meaning} [{facts}]",
            meaning = self.meaning,
            facts = Text::join(facts, "; ")
        )
    }
}

impl fmt::Debug for Parameter {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)
    }
}

impl PartialEq for Parameter {
    fn eq(&self, other: &Parameter) -> bool {
        self.name == other.name
    }
}
