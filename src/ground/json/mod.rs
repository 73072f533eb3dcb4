//! JSON cases in, JSON records out.

mod digits;
mod encoder;
mod entries;
mod items;
mod object;
mod serializer;
#[cfg(test)]
mod tests;
mod usual;
mod value;

use std::io::{self, Write};

use serde::Serialize;

use encoder::{Encoder, Written};
pub use object::{Defaults, Object};

/// What ties a record to its case.
#[derive(Clone, Copy, Default)]
pub struct Origin<'a> {
    /// Any JSON value, as the case wrote it.
    pub id: Option<&'a str>,
    pub source: Option<&'a str>,
}

impl Origin<'_> {
    /// Writes one line: the origin's keys, those of `body`, and the explanation if there is one.
    /// `body` must be one that JSON writes as an object.
    pub fn write(
        self,
        out: &mut dyn Write,
        body: &impl Serialize,
        explanation: Option<&str>,
    ) -> io::Result<()> {
        let mut encoder = Encoder::new(out);
        let encoded = self.encode(&mut encoder, body, explanation);
        // A record that breaks off is still written as far as it got.
        let drained = encoder.drain();
        encoded.and(drained).map_err(|fault| fault.0)
    }

    fn encode(
        self,
        encoder: &mut Encoder,
        body: &impl Serialize,
        explanation: Option<&str>,
    ) -> Written {
        encoder.sign(b'{')?;
        if let Some(id) = self.id {
            encoder.verbatim_entry("id", id)?;
        }
        if let Some(source) = self.source {
            encoder.entry("source", source)?;
        }
        body.serialize(&mut *encoder)?;
        if let Some(explanation) = explanation {
            encoder.entry("explanation", explanation)?;
        }
        encoder.put(b"}\n")
    }
}
