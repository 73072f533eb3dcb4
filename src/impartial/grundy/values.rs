//! The values that have been computed, of which a long run keeps only both ends in memory.
//!
//! A heap's options nearly all come from splitting off a small heap, so the engine reads the first
//! values and the last. The middle can wait in an [`Archive`] for the rare heap that needs it.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::Value;
use crate::ground::Refusal;

/// How many values a run that has an archive keeps at each end.
pub const KEPT_AT_AN_END: usize = 1 << 23;
/// The middle goes to the archive once this many times an end is in memory.
pub const ENDS_IN_MEMORY: usize = 8;
/// How many values are read at a time, where many are gone through.
pub const CHUNK: usize = 1 << 16;

/// Holds values from heap 0 on, outside memory. The front end decides where.
pub trait Archive: Send + Sync {
    /// The values of these heaps.
    fn read(&self, heaps: Range<usize>) -> Result<Vec<Value>, Refusal>;
}

/// The values of the heaps from 0 on.
#[derive(Clone)]
pub struct Values {
    /// The first values, and right after them the last.
    kept: Vec<Value>,
    /// The heaps between those, which only the archive holds.
    archived: Range<usize>,
    archive: Option<Arc<dyn Archive>>,
    /// How many values to keep at each end; `None` if all stay in memory.
    at_an_end: Option<usize>,
    /// Why the archive could not be read. Nothing that was worked out since then may be used.
    fault: OnceLock<Refusal>,
}

impl Default for Values {
    /// Only the value of the empty heap.
    fn default() -> Values {
        Values::from(vec![0])
    }
}

impl From<Vec<Value>> for Values {
    fn from(kept: Vec<Value>) -> Values {
        Values {
            kept,
            archived: 0..0,
            archive: None,
            at_an_end: None,
            fault: OnceLock::new(),
        }
    }
}

impl Values {
    /// The first `count` values of an archive. With `at_an_end`, the middle of many stays there.
    pub fn of_archive(
        archive: Arc<dyn Archive>,
        count: usize,
        at_an_end: Option<usize>,
    ) -> Result<Values, Refusal> {
        let archived = match at_an_end {
            Some(end) if count > ENDS_IN_MEMORY * end => end..count - end,
            _ => 0..0,
        };
        let mut kept = Vec::new();
        for heaps in chunks(0..archived.start).chain(chunks(archived.end..count)) {
            kept.extend(archive.read(heaps)?);
        }
        Ok(Values {
            archived,
            archive: Some(archive),
            at_an_end,
            ..Values::from(kept)
        })
    }

    /// Lets all but this many values at each end go to an archive.
    pub fn keeping(self, at_an_end: Option<usize>) -> Values {
        Values { at_an_end, ..self }
    }

    pub fn may_be_archived(&self) -> bool {
        self.at_an_end.is_some()
    }

    /// Whether it is time to [move the middle](Values::move_middle).
    pub fn is_crowded(&self) -> bool {
        self.at_an_end
            .is_some_and(|end| self.kept.len() > ENDS_IN_MEMORY * end)
    }

    /// Drops the middle from memory, if it is crowded. `archive` must hold all the values.
    pub fn move_middle(&mut self, archive: Arc<dyn Archive>) {
        if let Some(end) = self.at_an_end.filter(|_| self.is_crowded()) {
            self.archived = end..self.len() - end;
            self.kept.drain(end..self.kept.len() - end);
            self.archive = Some(archive);
        }
    }

    /// Fails if a read of the archive has failed, and so has given zeros.
    pub fn check(&self) -> Result<(), Refusal> {
        self.fault.get().cloned().map_or(Ok(()), Err)
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.kept.len() + self.archived.len()
    }

    /// All the values, unless some are in the archive.
    pub fn whole(&self) -> Option<&[Value]> {
        self.archived.is_empty().then_some(&self.kept)
    }

    /// The last values that are in memory, and the heap of the first of them.
    #[inline]
    pub fn recent(&self) -> (&[Value], usize) {
        (&self.kept[self.archived.start..], self.archived.end)
    }

    #[inline]
    pub fn get(&self, heap: usize) -> Value {
        self.stretch(heap..heap + 1)[0]
    }

    /// The values of these heaps. After reading, [`Values::check`] must be called.
    #[inline]
    pub fn stretch(&self, heaps: Range<usize>) -> Cow<'_, [Value]> {
        if heaps.start >= self.archived.end {
            let start = heaps.start - self.archived.len();
            Cow::Borrowed(&self.kept[start..start + heaps.len()])
        } else if heaps.end <= self.archived.start {
            Cow::Borrowed(&self.kept[heaps])
        } else {
            Cow::Owned(self.read(heaps))
        }
    }

    /// The values of heaps of which some are in the archive.
    #[cold]
    fn read(&self, heaps: Range<usize>) -> Vec<Value> {
        let archive = self.archive.as_ref().expect("an archive holds the middle");
        let older = heaps.start..heaps.end.min(self.archived.end);
        let mut values = archive.read(older.clone()).unwrap_or_else(|refusal| {
            self.fault.get_or_init(|| refusal);
            vec![0; older.len()]
        });
        values.extend_from_slice(&self.recent().0[..heaps.len() - older.len()]);
        values
    }

    #[inline]
    pub fn push(&mut self, value: Value) {
        self.kept.push(value);
    }

    pub fn append(&mut self, values: &[Value]) {
        self.kept.extend_from_slice(values);
    }

    /// Takes back the last values, from this heap on.
    pub fn truncate(&mut self, heap: usize) {
        self.kept.truncate(heap - self.archived.len());
    }
}

/// Cuts a range of heaps into pieces of at most [`CHUNK`].
#[inline]
pub fn chunks(heaps: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let end = heaps.end;
    heaps
        .step_by(CHUNK)
        .map(move |start| start..end.min(start + CHUNK))
}

/// The largest of these values, or `least` if that is larger.
#[inline(always)]
pub fn largest_of(values: &[Value], least: Value) -> Value {
    let mut largest = least;
    for &value in values {
        largest = largest.max(value);
    }
    largest
}
