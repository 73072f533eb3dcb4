//! Moves written as the flags take them.

use std::fmt::{Display, Formatter, Result};

use super::{Action, Change, Entry, Kind, Number, Op, Target};
use crate::expression::Notation;

impl Number {
    /// As a heap of `--heaps`, whose names are S and K.
    pub fn as_start(&self) -> String {
        Notation::with_names(&["S", "K"]).number(self)
    }

    /// As it may stand after a change's sign.
    fn as_amount(&self) -> String {
        Notation::HEAPS.bound(self, Op::Power.strength())
    }
}

impl Change {
    fn written(&self, most: Option<&Number>) -> String {
        let (sign, rounding) = match self.kind {
            Kind::Add => ("+", ""),
            Kind::Take => ("-", ""),
            Kind::Multiply => ("*", ""),
            Kind::DivideDown => ("/", ""),
            Kind::DivideUp => ("/", " up"),
            Kind::DivideExactly => ("/", " exact"),
            Kind::Set => ("=", ""),
        };
        let amount = if self.kind == Kind::Set {
            self.amount.to_string()
        } else {
            self.amount.as_amount()
        };
        format!(
            "{sign}{amount}{}{rounding}",
            most.map(|most| format!("..{most}")).unwrap_or_default()
        )
    }
}

impl Display for Entry {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match &self.action {
            Action::One(target, change, most) => {
                match target {
                    Target::Any => {}
                    Target::Nth(index) => write!(f, "{}:", index + 1)?,
                    Target::Smaller => f.write_str("smaller:")?,
                    Target::Larger => f.write_str("larger:")?,
                }
                f.write_str(&change.written(most.as_ref()))?;
            }
            Action::All(changes) => {
                let changes: Vec<_> = changes.iter().map(|change| change.written(None)).collect();
                write!(f, "({})", changes.join(","))?;
            }
        }
        if let Some(condition) = &self.condition {
            write!(f, " if {condition}")?;
        }
        Ok(())
    }
}
