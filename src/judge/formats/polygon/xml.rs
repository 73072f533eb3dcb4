//! Reading `problem.xml`, with the line of whatever is wrong in it.

use roxmltree::{Document, Node};

use crate::ground::{Refusal, Text, excerpt, quote};

/// The most characters of the XML reader's own message that are shown.
const MESSAGE_SHOWN: usize = 200;

pub fn parse(text: &str) -> Result<Document<'_>, Refusal> {
    Document::parse(text).map_err(|error| {
        let why = excerpt(&error.to_string(), MESSAGE_SHOWN);
        let is_cut_short = matches!(
            error,
            roxmltree::Error::UnclosedRootNode | roxmltree::Error::UnexpectedEndOfStream
        );
        let line = if is_cut_short {
            text.lines().count()
        } else {
            error.pos().row as usize
        };
        Refusal::from(text!("bad XML: {why}", "ошибка в XML: {why}")).at_line(line)
    })
}

#[derive(Clone, Copy)]
pub struct Element<'a>(pub Node<'a, 'a>);

impl<'a> Element<'a> {
    /// The elements at the end of a path such as `tests/test`.
    pub fn all(self, path: &str) -> Vec<Element<'a>> {
        let mut found = vec![self.0];
        for name in path.split('/') {
            let children = found.iter().flat_map(Node::children);
            found = children.filter(|child| child.has_tag_name(name)).collect();
        }
        found.into_iter().map(Element).collect()
    }

    pub fn first(self, path: &str) -> Option<Element<'a>> {
        self.all(path).first().copied()
    }

    pub fn needed(self, path: &str) -> Result<Element<'a>, Refusal> {
        self.first(path)
            .ok_or_else(|| self.lacks(&format!("<{path}>")))
    }

    pub fn text(self) -> &'a str {
        self.0.text().unwrap_or_default().trim()
    }

    /// An attribute that is there and is not empty.
    pub fn attribute(self, name: &str) -> Option<&'a str> {
        self.0.attribute(name).filter(|value| !value.is_empty())
    }

    pub fn needed_attribute(self, name: &str) -> Result<&'a str, Refusal> {
        self.attribute(name).ok_or_else(|| self.lacks(name))
    }

    /// The attribute `points`.
    pub fn points(self) -> Result<Option<f64>, Refusal> {
        self.attribute("points")
            .map(|points| self.number(points))
            .transpose()
    }

    /// Reads its text or an attribute as a number that is not below 0.
    pub fn number(self, given: &str) -> Result<f64, Refusal> {
        let number = given
            .parse()
            .ok()
            .filter(|number: &f64| number.is_finite() && *number >= 0.0);
        number
            .ok_or_else(|| self.placed(Refusal::expected(text!("a number", "число"), quote(given))))
    }

    fn lacks(self, what: &str) -> Refusal {
        let name = self.0.tag_name().name();
        self.refusal(text!("<{name}> has no {what}", "в <{name}> нет {what}"))
    }

    pub fn refusal(self, reason: Text) -> Refusal {
        self.placed(reason.into())
    }

    /// Gives a refusal its line.
    pub fn placed(self, refusal: Refusal) -> Refusal {
        let place = self.0.document().text_pos_at(self.0.range().start);
        refusal.at_line(place.row as usize)
    }
}
