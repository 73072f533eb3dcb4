//! Threads, progress and cancelling, for every long computation.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Refusal;

/// What a long computation is given from outside: threads, an observer, and a way to stop it.
///
/// A clone shares the observer and the cancel, so another thread can stop the computation.
///
/// ```
/// use olymp::{RefusalKind, Work, impartial::grundy};
///
/// let mut params = grundy::Params::default();
/// params.rule = Some("0.007".into());
/// params.period = true;
/// let work = Work::unwatched(1);
/// work.cancel();
/// assert_eq!(grundy::analyse(&params, &work).unwrap_err().kind(), RefusalKind::Cancelled);
/// ```
#[derive(Clone)]
pub struct Work {
    pub(crate) threads: usize,
    observer: Arc<dyn Fn(u64, u64) + Send + Sync>,
    is_cancelled: Arc<AtomicBool>,
}

impl Work {
    /// Work on at most `threads` threads. Now and then `observer` hears how much is done, and out
    /// of how much, or 0 if that is not known.
    pub fn new(threads: usize, observer: impl Fn(u64, u64) + Send + Sync + 'static) -> Work {
        Work {
            threads: threads.max(1),
            observer: Arc::new(observer),
            is_cancelled: Arc::default(),
        }
    }

    /// Work on at most `threads` threads, with no one to tell of its progress.
    pub fn unwatched(threads: usize) -> Work {
        Work::new(threads, |_, _| ())
    }

    /// Work for the many small parts of a job, whose own progress would only confuse the observer.
    pub(crate) fn quiet(&self) -> Work {
        Work {
            observer: Arc::new(|_, _| ()),
            ..self.clone()
        }
    }

    /// Tells the observer how far the computation is, and stops it if it is cancelled. Every long
    /// loop calls this now and then.
    pub(crate) fn report(&self, done: u64, total: u64) -> Result<(), Refusal> {
        (self.observer)(done, total);
        self.check()
    }

    /// Stops a computation that is cancelled.
    pub(crate) fn check(&self) -> Result<(), Refusal> {
        if self.is_cancelled() {
            Err(Refusal::cancelled())
        } else {
            Ok(())
        }
    }

    /// Tells the computation that its result is no longer wanted.
    pub fn cancel(&self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }

    /// Whether [`Work::cancel`] has been called on this or on a clone.
    pub fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Ordering::Relaxed)
    }

    /// The results of `task` for `0..count`, in order. Each thread keeps one `scratch` of its own.
    pub(crate) fn map<S, T: Send>(
        &self,
        count: usize,
        scratch: impl Fn() -> S + Sync,
        task: impl Fn(&mut S, usize) -> T + Sync,
    ) -> Vec<T> {
        let next = AtomicUsize::new(0);
        let results = Mutex::new(Vec::new());
        on_threads(self.threads.min(count), &|| {
            let mut scratch = scratch();
            let mut own = Vec::new();
            loop {
                let index = next.fetch_add(1, Ordering::Relaxed);
                if index >= count {
                    break;
                }
                own.push((index, task(&mut scratch, index)));
            }
            let mut results = locked(&results);
            results.resize_with(count, || None);
            for (index, result) in own {
                results[index] = Some(result);
            }
        });
        let results = results.into_inner().unwrap_or_else(PoisonError::into_inner);
        let done = |result: Option<T>| result.expect("each task has run");
        results.into_iter().map(done).collect()
    }
}

/// Runs `job` on this thread, and on as many others as make `threads`.
fn on_threads(threads: usize, job: &(dyn Fn() + Sync)) {
    std::thread::scope(|scope| {
        let others: Vec<_> = (1..threads).map(|_| scope.spawn(job)).collect();
        job();
        for other in others {
            other
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        }
    });
}

/// Locks a mutex even if a thread has panicked with it. That panic is reported on its own.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
