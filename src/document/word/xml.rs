//! An XML part as a tree of bounded depth, so that it is safe to walk by recursion.

use quick_xml::XmlVersion;
use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesRef, BytesStart, Event};

use crate::document::{damaged, too_much};
use crate::ground::Refusal;

/// A text box in a table in a table is about 30 deep.
const MAX_DEPTH: usize = 200;
/// A page of a paper has up to about 2,000 elements.
const MAX_ELEMENTS: usize = 5_000_000;

/// Names are kept without their prefixes: `w:t` and `m:t` are both `t`.
#[derive(Default)]
pub struct Element {
    pub name: String,
    pub text: String,
    pub children: Vec<Element>,
    attributes: Vec<(String, String)>,
}

impl Element {
    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes
            .iter()
            .find(|(key, _)| key == name)
            .map(|(_, value)| value.as_str())
    }

    pub fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Element> {
        self.children.iter().filter(move |child| child.name == name)
    }

    pub fn child(&self, name: &str) -> Option<&Element> {
        self.children.iter().find(|child| child.name == name)
    }

    /// Follows names from child to child.
    pub fn at(&self, path: &[&str]) -> Option<&Element> {
        path.iter()
            .try_fold(self, |element, name| element.child(name))
    }

    /// The `val` attribute at the end of a path, where Word keeps a setting.
    pub fn value(&self, path: &[&str]) -> Option<&str> {
        self.at(path)?.attribute("val")
    }

    /// A setting that is on or off. One without a value is on.
    pub fn switch(&self, name: &str) -> Option<bool> {
        Some(!matches!(
            self.child(name)?.attribute("val"),
            Some("0" | "false" | "off" | "none")
        ))
    }

    /// Whether an element with one of these names is anywhere inside.
    pub fn holds(&self, names: &[&str]) -> bool {
        self.children
            .iter()
            .any(|child| names.contains(&child.name.as_str()) || child.holds(names))
    }
}

/// Gives the root element.
pub fn parse(text: &str) -> Result<Element, Refusal> {
    let mut reader = quick_xml::Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut parents = Vec::new();
    let mut current = Element::default();
    let mut count = 0;
    loop {
        match reader.read_event().map_err(|_| damaged())? {
            Event::Start(tag) => {
                count += 1;
                check_size(count, parents.len())?;
                parents.push(current);
                current = opened(&tag).ok_or_else(damaged)?;
            }
            Event::End(_) => {
                let mut parent: Element = parents.pop().ok_or_else(damaged)?;
                current.children.shrink_to_fit();
                parent.children.push(current);
                current = parent;
            }
            Event::Text(text) => current.text.push_str(&text),
            Event::CData(text) => current.text.push_str(&text),
            Event::GeneralRef(entity) => current.text.push(character(&entity).ok_or_else(damaged)?),
            Event::Eof if parents.is_empty() => return current.children.pop().ok_or_else(damaged),
            Event::Eof => return Err(damaged()),
            _ => {}
        }
    }
}

fn opened(tag: &BytesStart) -> Option<Element> {
    let mut attributes = Vec::new();
    for attribute in tag.attributes().with_checks(false) {
        let attribute = attribute.ok()?;
        let value = attribute.normalized_value(XmlVersion::Implicit1_0).ok()?;
        attributes.push((
            attribute.key.local_name().as_ref().to_owned(),
            value.into_owned(),
        ));
    }
    attributes.shrink_to_fit();
    Some(Element {
        name: tag.local_name().as_ref().to_owned(),
        attributes,
        ..Element::default()
    })
}

fn character(entity: &BytesRef) -> Option<char> {
    entity
        .resolve_char_ref()
        .ok()?
        .or_else(|| resolve_predefined_entity(entity)?.chars().next())
}

/// Refuses the element that has this number and so many parents, if either is past its limit.
fn check_size(count: usize, parents: usize) -> Result<(), Refusal> {
    if count > MAX_ELEMENTS {
        Err(too_much(text!(
            "{MAX_ELEMENTS} XML elements",
            "{MAX_ELEMENTS} элементов XML"
        )))
    } else if parents == MAX_DEPTH {
        Err(too_much(text!(
            "{MAX_DEPTH} levels of nesting",
            "{MAX_DEPTH} уровней вложенности"
        )))
    } else {
        Ok(())
    }
}
