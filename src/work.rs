//! What a long computation is given from outside: threads, and someone to tell of its progress.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

#[derive(Clone)]
pub struct Work {
    pub threads: usize,
    observer: Arc<dyn Fn(u64, u64) + Send + Sync>,
    is_cancelled: Arc<AtomicBool>,
}

impl Work {
    /// `observer` hears how much is done, and out of how much; 0 if that is not known.
    pub fn new(threads: usize, observer: impl Fn(u64, u64) + Send + Sync + 'static) -> Work {
        Work { threads, observer: Arc::new(observer), is_cancelled: Arc::default() }
    }

    pub fn unwatched(threads: usize) -> Work {
        Work::new(threads, |_, _| ())
    }

    pub fn report(&self, done: u64, total: u64) {
        (self.observer)(done, total);
    }

    /// Tells the computation that its result is no longer wanted.
    pub fn cancel(&self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Ordering::Relaxed)
    }

    /// The results of `task` for `0..count`, in order. Each thread keeps one `scratch` of its own.
    pub fn map<S, T: Send>(
        &self,
        count: usize,
        scratch: impl Fn() -> S + Sync,
        task: impl Fn(&mut S, usize) -> T + Sync,
    ) -> Vec<T> {
        let next = AtomicUsize::new(0);
        let share = || {
            let mut scratch = scratch();
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            indices
                .take_while(|&index| index < count)
                .map(|index| (index, task(&mut scratch, index)))
                .collect()
        };
        let mut results: Vec<(usize, T)> = std::thread::scope(|scope| {
            let others: Vec<_> = (1..self.threads.min(count)).map(|_| scope.spawn(share)).collect();
            let mut results: Vec<_> = share();
            for other in others {
                results.extend(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            }
            results
        });
        results.sort_by_key(|&(index, _)| index);
        results.into_iter().map(|(_, result)| result).collect()
    }
}
