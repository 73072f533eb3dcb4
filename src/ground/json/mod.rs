//! JSON cases in, JSON records out.

mod object;
mod value;

use std::io::{self, Write};

use serde::Serialize;
use serde_json::value::RawValue;

pub use object::{Defaults, Object};

/// What ties a record to its case.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Origin<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<&'a RawValue>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<&'a str>,
}

impl Origin<'_> {
    /// Writes one line: the origin's keys, those of `body`, and the explanation if there is one.
    pub fn write(
        self,
        out: &mut impl Write,
        body: &impl Serialize,
        explanation: Option<&str>,
    ) -> io::Result<()> {
        #[derive(Serialize)]
        struct Record<'a, T> {
            #[serde(flatten)]
            origin: Origin<'a>,
            #[serde(flatten)]
            body: T,
            #[serde(skip_serializing_if = "Option::is_none")]
            explanation: Option<&'a str>,
        }
        serde_json::to_writer(
            &mut *out,
            &Record {
                origin: self,
                body,
                explanation,
            },
        )?;
        out.write_all(b"\n")
    }
}
