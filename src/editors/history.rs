//! Undo and redo to any depth, and whether there is anything to save.

/// The changes that undo and redo would apply, the next one last.
pub struct History<Change> {
    /// What takes back each change made so far.
    pub(super) done: Vec<Change>,
    pub(super) undone: Vec<Change>,
    /// How many changes the saved file has, while undo or redo can still lead to it.
    saved: Option<usize>,
}

impl<Change> Default for History<Change> {
    fn default() -> Self {
        History {
            done: Vec::new(),
            undone: Vec::new(),
            saved: Some(0),
        }
    }
}

impl<Change> History<Change> {
    /// Notes a new change by its inverse. What was undone can no longer be redone.
    pub fn record(&mut self, inverse: Change) {
        self.saved = self.saved.filter(|&saved| saved <= self.done.len());
        self.undone.clear();
        self.done.push(inverse);
    }

    /// The last step, unless a save or an undo has closed it to further changes.
    pub fn open_step(&mut self) -> Option<&mut Change> {
        let is_open = self.is_unsaved() && self.undone.is_empty();
        self.done.last_mut().filter(|_| is_open)
    }

    /// Whether the document differs from what was last read or saved.
    pub fn is_unsaved(&self) -> bool {
        self.saved != Some(self.done.len())
    }

    pub fn mark_saved(&mut self) {
        self.saved = Some(self.done.len());
    }
}
