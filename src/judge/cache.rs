//! The user's cache folder, where the judge keeps what it builds, unpacks and generates.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::time::Duration;

use etcetera::BaseStrategy;
use sha2::{Digest, Sha256};
use tempfile::TempDir;

use super::process::scratch_fault;
use crate::disk::{cause, shown};
use crate::ground::{Refusal, RefusalKind};

/// An entry that has not been used for this long is removed.
const KEPT_FOR: Duration = Duration::from_secs(30 * 24 * 3600);
/// So many bytes of a hash name an entry.
const NAME_BYTES: usize = 12;
/// The extension of the file beside an entry that is locked while the entry is made. It is empty
/// until the entry is whole, and its date is that of the last use.
const MARK: &str = "mark";

/// All that an entry depends on.
pub struct Key(Sha256);

impl Key {
    pub fn new(kind: &str) -> Key {
        Key(Sha256::new())
            .with(env!("CARGO_PKG_VERSION"))
            .with(kind)
    }

    pub fn with(mut self, part: impl AsRef<[u8]>) -> Key {
        self.0.update(part.as_ref().len().to_le_bytes());
        self.0.update(part);
        self
    }

    /// Adds a file by its place, size and date, without reading it.
    pub fn with_file(self, path: &Path) -> Key {
        let stamp = fs::metadata(path).map(|file| (file.len(), file.modified().ok()));
        let place = fs::canonicalize(path);
        self.with(format!("{:?} {:?}", place.ok(), stamp.ok()))
    }

    fn name(self) -> String {
        let hash = self.0.finalize();
        (hash[..NAME_BYTES].iter().map(|byte| format!("{byte:02x}"))).collect()
    }
}

pub struct Cache {
    pub folder: PathBuf,
    /// The folder's owner, for a user who has no cache folder that can be written.
    _temporary: Option<TempDir>,
    pruning: Once,
}

impl Cache {
    pub fn open() -> Result<Cache, Refusal> {
        let folders = etcetera::choose_base_strategy().ok();
        let lasting = folders
            .map(|folders| folders.cache_dir().join("olymp").join("judge"))
            .filter(|folder| fs::create_dir_all(folder).is_ok())
            .filter(|folder| tempfile::tempfile_in(folder).is_ok());
        let (folder, temporary) = match lasting {
            Some(folder) => (folder, None),
            None => {
                let temporary = TempDir::new().map_err(scratch_fault)?;
                (temporary.path().to_owned(), Some(temporary))
            }
        };
        Ok(Cache {
            folder,
            _temporary: temporary,
            pruning: Once::new(),
        })
    }

    /// The folder for a key. If it is not there yet, `fill` is given it empty; other threads and
    /// processes that need it wait meanwhile. What `fill` has failed to make is not kept.
    pub fn entry<E: From<Refusal>>(
        &self,
        key: Key,
        fill: impl FnOnce(&Path) -> Result<(), E>,
    ) -> Result<PathBuf, E> {
        let fault = |error| self.fault(&error);
        let folder = self.folder.join(key.name());
        let mut options = File::options();
        options.create(true).truncate(false).write(true);
        let mark = options.open(folder.with_extension(MARK)).map_err(fault)?;
        mark.lock().map_err(fault)?;
        mark.set_modified(std::time::SystemTime::now())
            .map_err(fault)?;
        if mark.metadata().map_err(fault)?.len() > 0 && folder.is_dir() {
            return Ok(folder);
        }
        self.pruning.call_once(|| self.prune());
        mark.set_len(0).map_err(fault)?;
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir(&folder).map_err(fault)?;
        if let Err(error) = fill(&folder) {
            let _ = fs::remove_dir_all(&folder);
            return Err(error);
        }
        mark.set_len(1).map_err(fault)?;
        Ok(folder)
    }

    /// The refusal for a failure to write in the cache.
    pub fn fault(&self, error: &io::Error) -> Refusal {
        let folder = shown(&self.folder);
        let reason = text!(
            "cannot write in the cache folder {folder}: {why}",
            "не удаётся писать в папку кэша {folder}: {why}",
            why = cause(error)
        );
        Refusal::from(reason).of_kind(RefusalKind::System)
    }

    fn prune(&self) {
        for entry in self.folder.read_dir().into_iter().flatten().flatten() {
            let mark = entry.path();
            let used = entry.metadata().and_then(|file| file.modified());
            let is_old = used.is_ok_and(|used| used.elapsed().is_ok_and(|age| age > KEPT_FOR));
            if is_old && mark.extension().is_some_and(|found| found == MARK) {
                // What cannot go now is tried again next time.
                let _ = fs::remove_dir_all(mark.with_extension(""));
                let _ = fs::remove_file(mark);
            }
        }
    }
}
