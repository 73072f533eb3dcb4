//! The walk through paragraphs, tables and text boxes, which writes down what a reader would see.

use super::formula;
use super::numbering::Numbering;
use super::styles::{Look, Styles};
use super::xml::Element;
use crate::document::signs::{Level, Line, Typeface};
use crate::document::{PICTURE, UNREADABLE};

/// Fields that draw a sign or a number, but do not keep it in the file.
const DRAWING_FIELDS: [&str; 5] = ["EQ", "SYMBOL", "AUTONUM", "AUTONUMLGL", "LISTNUM"];

pub fn text(body: &Element, styles: &Styles, numbering: Numbering) -> String {
    let lines = Walker { styles, numbering }.lines(body);
    lines.into_iter().map(|line| line + "\n").collect()
}

struct Walker<'a> {
    styles: &'a Styles,
    numbering: Numbering,
}

/// The text of the body, a cell or a text box.
#[derive(Default)]
struct Story {
    lines: Vec<String>,
    /// The paragraph being read. What floats beside it goes straight to `lines`, so before it.
    paragraph: Line,
    /// For each open field, whether its instruction, which is not shown, is still going on.
    fields: Vec<bool>,
}

impl Story {
    fn end_paragraph(&mut self, label: Option<String>) {
        let text = std::mem::take(&mut self.paragraph).finish();
        let text = format!("{} {}", label.unwrap_or_default(), text.trim_start());
        self.lines.extend(
            text.lines()
                .map(str::trim)
                .filter(|line| !line.is_empty())
                .map(str::to_owned),
        );
    }
}

impl Walker<'_> {
    fn lines(&mut self, container: &Element) -> Vec<String> {
        let mut story = Story::default();
        self.children(container, Look::default(), &mut story);
        story.end_paragraph(None);
        story.lines
    }

    fn children(&mut self, parent: &Element, look: Look, story: &mut Story) {
        for child in &parent.children {
            self.element(child, look, story);
        }
    }

    fn element(&mut self, element: &Element, look: Look, story: &mut Story) {
        match element.name.as_str() {
            "p" => self.paragraph(element, story),
            "tr" => self.row(element, story),
            "r" => self.run(element, self.styles.of_run(element, look), story),
            "oMath" => {
                let text = formula::text(element, &|run| self.formula_run(run, look));
                story.paragraph.push(&text, Level::Base);
            }
            "oMathPara" => {
                for formula in &element.children {
                    story.paragraph.push("\n", Level::Base);
                    self.element(formula, look, story);
                }
                story.paragraph.push("\n", Level::Base);
            }
            "AlternateContent" => self.children(preferred(element), look, story),
            "altChunk" => story.lines.push(PICTURE.to_string()),
            "fldSimple" if !element.holds(&["t"]) && is_drawn(element.attribute("instr")) => {
                story.paragraph.push(&PICTURE.to_string(), Level::Base);
            }
            "del" | "moveFrom" => {}
            name if name.ends_with("Pr") => {}
            _ => self.children(element, look, story),
        }
    }

    fn paragraph(&mut self, paragraph: &Element, story: &mut Story) {
        let look = self.styles.of_paragraph(paragraph);
        // A paragraph whose end mark is deleted or hidden runs on into the next.
        let runs_on = paragraph.child("pPr").is_some_and(|mark| {
            let is_deleted = ["del", "moveFrom"]
                .iter()
                .any(|name| mark.at(&["rPr", name]).is_some());
            is_deleted || self.styles.of_run(mark, look).is_hidden()
        });
        let label = if runs_on {
            None
        } else {
            self.numbering.next_label(look)
        };
        self.children(paragraph, look, story);
        if !runs_on {
            story.end_paragraph(label);
        }
    }

    /// A row of one-line cells becomes one line. Otherwise its cells follow one another.
    fn row(&mut self, row: &Element, story: &mut Story) {
        if row.at(&["trPr", "del"]).is_some() {
            return;
        }
        story.end_paragraph(None);
        let cells: Vec<Vec<String>> = row.children.iter().map(|cell| self.lines(cell)).collect();
        let is_one_line = cells.iter().all(|cell| cell.len() <= 1);
        let lines: Vec<String> = cells.into_iter().flatten().collect();
        if is_one_line && !lines.is_empty() {
            story.lines.push(lines.join("\t"));
        } else {
            story.lines.extend(lines);
        }
    }

    fn run(&mut self, run: &Element, look: Look, story: &mut Story) {
        for item in &run.children {
            match item.name.as_str() {
                "fldChar" => match item.attribute("fldCharType") {
                    Some("begin") => story.fields.push(true),
                    Some("separate") => {
                        story.fields.pop();
                        story.fields.push(false);
                    }
                    _ => drop(story.fields.pop()),
                },
                _ if look.is_left_out() => {}
                "instrText" if is_drawn(Some(&item.text)) => {
                    story.paragraph.push(&PICTURE.to_string(), Level::Base);
                }
                _ if story.fields.last() == Some(&true) => {}
                "AlternateContent" => self.run(preferred(item), look, story),
                "drawing" | "pict" | "object" => self.drawing(item, story),
                "br" | "cr" => story.paragraph.push("\n", Level::Base),
                "ruby" => self.children(item.child("rubyBase").unwrap_or(item), look, story),
                _ => story.paragraph.push(&characters(item, look), look.level()),
            }
        }
    }

    fn formula_run(&self, run: &Element, paragraph: Look) -> String {
        let look = self.styles.of_run(run, paragraph);
        // In a formula, a tracked change may be inside the run.
        let inserted = run
            .all("ins")
            .map(|inserted| self.formula_run(inserted, look));
        let own = run
            .children
            .iter()
            .filter(|_| !look.is_left_out())
            .map(|item| characters(item, look));
        own.chain(inserted).collect()
    }

    fn drawing(&mut self, drawing: &Element, story: &mut Story) {
        let mut lines = Vec::new();
        self.shapes(drawing, &mut lines);
        let is_placed = |shape: &Element| {
            shape
                .attribute("style")
                .is_some_and(|it| it.contains(":absolute"))
        };
        let floats = drawing.child("anchor").is_some() || drawing.children.iter().any(is_placed);
        if floats {
            story.lines.extend(lines);
        } else if lines.iter().all(|line| line.chars().eq([PICTURE])) {
            story.paragraph.push(&PICTURE.to_string(), Level::Base);
        } else {
            story
                .paragraph
                .push(&format!(" {} ", lines.join("\n")), Level::Base);
        }
    }

    /// Gathers the text boxes and pictures of a drawing. Bare lines and frames say nothing.
    fn shapes(&mut self, element: &Element, lines: &mut Vec<String>) {
        match element.name.as_str() {
            "txbxContent" => lines.extend(self.lines(element)),
            "pic" | "imagedata" | "chart" => lines.push(PICTURE.to_string()),
            "AlternateContent" => self.shapes(preferred(element), lines),
            _ => {
                for child in &element.children {
                    self.shapes(child, lines);
                }
            }
        }
    }
}

/// Word writes a text box twice, for new programs and for old ones.
fn preferred(alternatives: &Element) -> &Element {
    alternatives.children.first().unwrap_or(alternatives)
}

fn is_drawn(instruction: Option<&str>) -> bool {
    let name = instruction
        .and_then(|it| it.split_whitespace().next())
        .unwrap_or_default();
    DRAWING_FIELDS
        .iter()
        .any(|field| field.eq_ignore_ascii_case(name))
}

/// The characters that one item of a run prints.
fn characters(item: &Element, look: Look) -> String {
    match item.name.as_str() {
        "t" => {
            let typeface = look.typeface.unwrap_or_default();
            let shown = item
                .text
                .chars()
                .filter(|c| !matches!(c, '\u{ad}' | '\u{200b}' | '\u{feff}'));
            let text: String = shown
                .map(|c| if c == '\t' { c } else { typeface.sign(c) })
                .collect();
            // Underlining is an old way to type these two signs.
            let is_or_equal = look.underlined == Some(true) && matches!(text.trim(), "<" | ">");
            if is_or_equal {
                text.replace('<', "≤").replace('>', "≥")
            } else {
                text
            }
        }
        "sym" => {
            let typeface = Typeface::named(item.attribute("font").unwrap_or_default());
            let code = item
                .attribute("char")
                .and_then(|code| u32::from_str_radix(code, 16).ok());
            code.and_then(char::from_u32)
                .map_or(UNREADABLE, |c| typeface.sign(c))
                .to_string()
        }
        "tab" | "ptab" => "\t".to_owned(),
        "noBreakHyphen" => "-".to_owned(),
        _ => String::new(),
    }
}
