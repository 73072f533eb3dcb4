//! Word's formulas (OMML) as one line of text: `1 ≤ S ≤ 69`, `2^10`, `(S+1)/2`.

use super::xml::Element;
use crate::document::PICTURE;
use crate::document::signs::grouped;

const RELATIONS: &str = "<>=≤≥≠⩽⩾";

/// `run_text` reads a run, which is the same inside a formula as outside.
pub fn text(formula: &Element, run_text: &dyn Fn(&Element) -> String) -> String {
    let mut spaced = String::new();
    let mut after_relation = false;
    let linear = Formula { run_text }.row(formula);
    for c in linear.chars() {
        let is_relation = RELATIONS.contains(c);
        if is_relation != after_relation && c != ' ' && !spaced.ends_with(' ') {
            spaced.push(' ');
        }
        spaced.push(c);
        after_relation = is_relation;
    }
    spaced
}

struct Formula<'a> {
    run_text: &'a dyn Fn(&Element) -> String,
}

impl Formula<'_> {
    /// Writes an element's children one after another.
    fn row(&self, element: &Element) -> String {
        let mut row = String::new();
        let mut after_run = true;
        for child in &element.children {
            let text = self.term(child);
            if text.is_empty() {
                continue;
            }
            // The digits of a fraction or an exponent must not join those next to them. Word
            // itself may split a number between a run and the base of a power.
            let is_apart = !after_run || child.name == "f";
            if is_apart && row.ends_with(char::is_numeric) && text.starts_with(char::is_numeric) {
                row.push(' ');
            }
            row.push_str(&text);
            after_run = matches!(child.name.as_str(), "r" | "ins" | "moveTo");
        }
        row
    }

    fn term(&self, element: &Element) -> String {
        let part = |name: &str| {
            element
                .child(name)
                .map(|part| self.row(part))
                .unwrap_or_default()
        };
        let script = |mark: char, name: &str| match part(name).trim() {
            "" => String::new(),
            script => format!("{mark}{}", grouped(script)),
        };
        let mut properties = element
            .children
            .iter()
            .filter(|child| child.name.ends_with("Pr"));
        let is_deleted = properties.any(|properties| properties.at(&["ctrlPr", "del"]).is_some());
        match element.name.as_str() {
            "r" => (self.run_text)(element),
            "del" | "moveFrom" => String::new(),
            name if name.ends_with("Pr") => String::new(),
            _ if is_deleted => self.row(element),
            "sSup" | "sSub" | "sSubSup" => part("e") + &script('_', "sub") + &script('^', "sup"),
            "limLow" => part("e") + &script('_', "lim"),
            "limUpp" => part("e") + &script('^', "lim"),
            "f" if element.value(&["fPr", "type"]) != Some("noBar") => {
                format!(
                    "{}/{}",
                    grouped(part("num").trim()),
                    grouped(part("den").trim())
                )
            }
            "d" => self.bracketed(element),
            "func" => format!("{} {}", part("fName"), part("e")),
            "rad" => format!("√{}({})", script('^', "deg"), part("e")),
            "nary" => {
                let sign = element.value(&["naryPr", "chr"]).unwrap_or("∫");
                format!(
                    "{sign}{}{} {}",
                    script('_', "sub"),
                    script('^', "sup"),
                    part("e")
                )
            }
            "acc" | "bar" => format!("‾{}", grouped(&part("e"))),
            "eqArr" => self.joined(element, "e", "; "),
            "m" => self.joined(element, "mr", "; "),
            "mr" => self.joined(element, "e", ", "),
            "phant" if element.child("phantPr").and_then(|it| it.switch("show")) == Some(false) => {
                " ".into()
            }
            "f" | "sPre" => PICTURE.to_string(),
            _ => self.row(element),
        }
    }

    fn bracketed(&self, element: &Element) -> String {
        let sign = |name: &str, usual: &'static str| element.value(&["dPr", name]).unwrap_or(usual);
        let separator: String = sign("sepChr", "|").chars().take(1).collect();
        [
            sign("begChr", "("),
            &self.joined(element, "e", &separator),
            sign("endChr", ")"),
        ]
        .concat()
    }

    fn joined(&self, element: &Element, name: &str, separator: &str) -> String {
        element
            .all(name)
            .map(|part| self.term(part))
            .collect::<Vec<_>>()
            .join(separator)
    }
}
