//! The formatting that changes what text says, whether it is set on the text or by a style.

use rustc_hash::FxHashMap;

use super::xml::Element;
use crate::document::signs::{Level, Typeface};

/// Ends a chain of styles that are based on one another in a circle.
const MAX_ANCESTORS: usize = 32;

/// A setting that is `None` is inherited.
#[derive(Clone, Copy, Default)]
pub struct Look {
    hidden: Option<bool>,
    struck: Option<bool>,
    struck_twice: Option<bool>,
    pub underlined: Option<bool>,
    pub typeface: Option<Typeface>,
    level: Option<Level>,
    /// Text may also be moved off its line by a distance.
    shift: Option<Level>,
    pub list: Option<u32>,
    pub list_depth: Option<usize>,
}

impl Look {
    /// Reads the properties of a run, a style or a level of a list.
    pub fn of(owner: &Element) -> Look {
        // A run in a formula has two sets of properties, and Word's own come last.
        let Some(run) = owner.all("rPr").last() else {
            return Look::default();
        };
        let font = run
            .child("rFonts")
            .and_then(|fonts| fonts.attribute("hAnsi").or(fonts.attribute("ascii")));
        let level = run.value(&["vertAlign"]).map(|align| match align {
            "superscript" => Level::Raised,
            "subscript" => Level::Lowered,
            _ => Level::Base,
        });
        let shift = run
            .value(&["position"])
            .map(|half_points| match half_points.parse() {
                Ok(6..) => Level::Raised,
                Ok(..=-6) => Level::Lowered,
                _ => Level::Base,
            });
        Look {
            hidden: run.switch("vanish"),
            struck: run.switch("strike"),
            struck_twice: run.switch("dstrike"),
            underlined: run.switch("u"),
            typeface: font.map(Typeface::named),
            level,
            shift,
            ..Look::default()
        }
    }

    pub fn is_hidden(self) -> bool {
        self.hidden == Some(true)
    }

    pub fn is_left_out(self) -> bool {
        self.is_hidden() || self.struck == Some(true) || self.struck_twice == Some(true)
    }

    pub fn level(self) -> Level {
        self.level
            .filter(|&level| level != Level::Base)
            .or(self.shift)
            .unwrap_or_default()
    }

    /// Reads the list that a paragraph or a style puts its text in.
    fn of_list(owner: &Element) -> Look {
        Look {
            list: owner
                .value(&["pPr", "numPr", "numId"])
                .and_then(|id| id.parse().ok()),
            list_depth: owner
                .value(&["pPr", "numPr", "ilvl"])
                .and_then(|depth| depth.parse().ok()),
            ..Look::default()
        }
    }

    fn over(self, inherited: Look) -> Look {
        Look {
            hidden: self.hidden.or(inherited.hidden),
            struck: self.struck.or(inherited.struck),
            struck_twice: self.struck_twice.or(inherited.struck_twice),
            underlined: self.underlined.or(inherited.underlined),
            typeface: self.typeface.or(inherited.typeface),
            level: self.level.or(inherited.level),
            shift: self.shift.or(inherited.shift),
            list: self.list.or(inherited.list),
            list_depth: self.list_depth.or(inherited.list_depth),
        }
    }
}

/// Each style's look, with all that it inherits.
pub struct Styles(FxHashMap<String, Look>);

impl Styles {
    pub fn new(part: &Element) -> Styles {
        let mut own = FxHashMap::default();
        for style in part.all("style") {
            let look = Look::of(style).over(Look::of_list(style));
            own.insert(
                style.attribute("styleId").unwrap_or_default(),
                (look, style.value(&["basedOn"])),
            );
        }
        let mut styles = FxHashMap::default();
        for (&id, style) in &own {
            let chain = std::iter::successors(Some(style), |(_, parent)| own.get((*parent)?));
            let look = chain
                .take(MAX_ANCESTORS)
                .fold(Look::default(), |look, (older, _)| look.over(*older));
            styles.insert(id.to_owned(), look);
        }
        Styles(styles)
    }

    pub fn of_paragraph(&self, paragraph: &Element) -> Look {
        Look::of_list(paragraph).over(self.named(paragraph.value(&["pPr", "pStyle"])))
    }

    pub fn of_run(&self, run: &Element, paragraph: Look) -> Look {
        let style = run
            .all("rPr")
            .find_map(|properties| properties.value(&["rStyle"]));
        Look::of(run).over(self.named(style)).over(paragraph)
    }

    fn named(&self, id: Option<&str>) -> Look {
        id.and_then(|id| self.0.get(id))
            .copied()
            .unwrap_or_default()
    }
}
