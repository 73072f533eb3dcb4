//! What the cases of a batch share, so that no thread works out again what another has.

use std::sync::{Arc, Mutex};

use crate::ground::locked;

/// A value for each rule that is being asked about, and for the last one that was.
pub struct Shared<T>(Mutex<Vec<(String, Arc<Mutex<T>>)>>);

impl<T> Default for Shared<T> {
    fn default() -> Self {
        Shared(Mutex::default())
    }
}

impl<T> Shared<T> {
    /// Runs `job` on this rule's value, once no other thread has it. Other rules do not wait.
    pub fn with<R>(&self, rule: &str, new: impl FnOnce() -> T, job: impl FnOnce(&mut T) -> R) -> R {
        let value = self.value_of(rule, new);
        job(&mut locked(&value))
    }

    fn value_of(&self, rule: &str, new: impl FnOnce() -> T) -> Arc<Mutex<T>> {
        let mut all = locked(&self.0);
        if let Some((_, value)) = all.iter().find(|(known, _)| known == rule) {
            return value.clone();
        }
        all.retain(|(_, value)| Arc::strong_count(value) > 1);
        let value = Arc::new(Mutex::new(new()));
        all.push((rule.to_owned(), value.clone()));
        value
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;
    use crate::ground::Work;

    #[test]
    fn threads_that_ask_about_one_rule_get_one_value() {
        let shared = Shared::default();
        let made = AtomicUsize::new(0);
        let count = |calls: &mut usize| {
            std::thread::yield_now();
            *calls += 1;
            *calls
        };
        let new = || made.fetch_add(1, Ordering::Relaxed);
        let calls = Work::unwatched(4).map(200, || (), |(), _| shared.with("0.6", new, count));
        assert_eq!(calls.iter().max(), Some(&200));
        // Another rule takes the place of one that is not in use.
        shared.with("0.7", new, count);
        shared.with("0.6", new, count);
        assert_eq!(made.into_inner(), 3);
    }
}
