//! What every part of the judge works with: the builder, the threads and the progress.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};

use super::{Builder, Runner};
use crate::ground::{Refusal, Work};

pub struct Judge {
    pub builder: Builder,
    work: Work,
    /// How many steps are done, and how many are known of. A step is a build or a test.
    done: AtomicU64,
    expected: AtomicU64,
}

impl Judge {
    pub fn new(builder: Builder, work: Work) -> Judge {
        Judge {
            builder,
            work,
            done: AtomicU64::new(0),
            expected: AtomicU64::new(0),
        }
    }

    pub(super) fn threads(&self) -> usize {
        self.work.threads
    }

    /// Adds steps to the work that lies ahead.
    pub fn expect(&self, steps: usize) {
        self.expected.fetch_add(steps as u64, Ordering::Relaxed);
    }

    /// Counts steps as done.
    pub fn advance(&self, steps: usize) {
        let done = self.done.fetch_add(steps as u64, Ordering::Relaxed) + steps as u64;
        // Nothing cancels the judge's work: Ctrl-C ends the process.
        let _ = self
            .work
            .report(done, self.expected.load(Ordering::Relaxed).max(done));
    }

    /// Does a task for each item, on all threads. After a refusal, no further task is begun.
    pub fn each<Item: Sync, T: Send>(
        &self,
        items: &[Item],
        task: impl Fn(&mut Runner, &Item) -> Result<T, Refusal> + Sync,
    ) -> Result<Vec<T>, Refusal> {
        if items.is_empty() {
            return Ok(Vec::new());
        }
        let first_refusal = OnceLock::new();
        let results = self.work.map(items.len(), Runner::start, |runner, index| {
            if let Some(refusal) = first_refusal.get() {
                return Err(Refusal::clone(refusal));
            }
            let runner = runner.as_mut().map_err(|refusal| refusal.clone())?;
            let result = task(runner, &items[index]);
            result.map_err(|refusal| first_refusal.get_or_init(|| refusal).clone())
        });
        results.into_iter().collect()
    }

    /// Does likewise, and counts each task as a step.
    pub fn each_step<Item: Sync, T: Send>(
        &self,
        items: &[Item],
        task: impl Fn(&mut Runner, &Item) -> Result<T, Refusal> + Sync,
    ) -> Result<Vec<T>, Refusal> {
        self.expect(items.len());
        self.each(items, |runner, item| {
            let result = task(runner, item);
            self.advance(1);
            result
        })
    }
}
