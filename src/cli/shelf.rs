//! Where a view saves its game or its cells, so that it replaces no one's work unasked.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::failure::Failure;
use super::files::{self, shown};
use crate::ground::{Refusal, Text};
use crate::tui::editor::Stamp;
use crate::tui::{Ending, Host, Question, Storage, file_exists, file_has_changed};

/// What a view can save.
pub trait Keepable {
    /// Refuses a file that it must never replace.
    fn check_target(&self, path: &Path) -> Result<(), Refusal>;
    fn save(&self, path: &Path) -> anyhow::Result<()>;
    /// The flag that opens the file again, if one does.
    fn opening_flag(&self) -> Option<&'static str> {
        None
    }

    /// What tells whether it has changed since a save, if that is cheap to know.
    fn state(&self) -> Option<String> {
        None
    }
}

/// The files of one view.
pub struct Shelf {
    offer: String,
    /// The files that the view has loaded or written, each as it was then.
    seen: HashMap<PathBuf, Option<Stamp>>,
    /// The [`Keepable::state`] at the last save.
    pub saved_state: Option<String>,
}

/// What becomes of the file of `--save` when its view closes.
pub enum Parting {
    Save(PathBuf),
    /// The file holds other work, so the view's goes into the second one.
    SaveBeside(PathBuf, PathBuf),
    /// The file holds other work, and the view has none.
    LeaveAlone(PathBuf),
}

impl Shelf {
    /// A shelf that offers the file of `--save`, or the loaded one, or else the `fresh` name.
    pub fn new(save: Option<&Path>, loaded: Option<&Path>, fresh: String) -> Shelf {
        let mut shelf = Shelf {
            offer: save
                .or(loaded)
                .map_or(fresh, |path| path.to_string_lossy().into()),
            seen: HashMap::new(),
            saved_state: None,
        };
        if let Some(path) = loaded {
            shelf.note(path);
        }
        shelf
    }

    fn note(&mut self, path: &Path) {
        self.seen.insert(files::resolved(path), files::stamp(path));
    }

    /// Why a save there would lose something that the user has not seen go.
    fn doubt(&self, path: &Path) -> Option<Text> {
        let stamp = files::stamp(path).filter(|stamp| stamp.length > 0)?;
        let name = shown(path);
        match self.seen.get(&files::resolved(path)) {
            Some(then) if *then == Some(stamp) => None,
            Some(_) => Some(file_has_changed(&name)),
            None => Some(file_exists(&name)),
        }
    }

    /// Decides on the last save, and asks the user if there is a doubt and they are still there.
    pub fn part(&self, path: &Path, has_work: bool, ending: Ending, host: &mut Host) -> Parting {
        let Some(doubt) = self.doubt(path) else {
            return Parting::Save(path.into());
        };
        if !has_work {
            return Parting::LeaveAlone(path.into());
        }
        let extension = path.extension().unwrap_or("json".as_ref());
        let beside = PathBuf::from(files::free_name(
            &path.with_extension("").to_string_lossy(),
            &extension.to_string_lossy(),
        ));
        let name = shown(&beside);
        let otherwise = text!("save as {name}", "сохранить как {name}");
        if ending == Ending::Left && Question::replaces(&doubt, otherwise, host) {
            Parting::Save(path.into())
        } else {
            Parting::SaveBeside(path.into(), beside)
        }
    }
}

impl Parting {
    /// Saves, and returns what to tell the user.
    pub fn carry_out<T: Keepable + ?Sized>(&self, kept: &T) -> anyhow::Result<Text> {
        let untouched = |path: &Path| {
            let name = shown(path);
            let flag = kept.opening_flag().unwrap_or_default();
            text!(
                "{name} is left as it was; {flag} opens it.",
                "Файл {name} не тронут; открыть его можно через {flag}."
            )
        };
        Ok(match self {
            Parting::Save(path) => {
                kept.save(path)?;
                files::saved_to(path)
            }
            Parting::SaveBeside(path, beside) => {
                kept.save(beside)?;
                Text::join([files::saved_to(beside), untouched(path)], " ")
            }
            Parting::LeaveAlone(path) => untouched(path),
        })
    }
}

impl<T: Keepable + ?Sized> Storage<T> for Shelf {
    fn name(&self) -> String {
        self.offer.clone()
    }

    fn objection(&self, kept: &T, name: &str) -> Result<Option<Text>, Text> {
        let path = Path::new(name);
        let doubt = self.doubt(path);
        let is_own = doubt.is_none() && path.exists();
        if !is_own {
            kept.check_target(path).map_err(|refusal| refusal.reason)?;
        }
        Ok(doubt)
    }

    fn keep(&mut self, kept: &T, name: &str) -> Result<Text, Text> {
        let path = Path::new(name);
        kept.save(path)
            .map_err(|error| Failure::of(&error).reason)?;
        self.note(path);
        self.offer = name.to_owned();
        self.saved_state = kept.state();
        let Some(flag) = kept.opening_flag() else {
            return Ok(files::saved_to(path));
        };
        Ok(text!(
            "{saved} {flag} goes on from it.",
            "{saved} Продолжить с него: {flag}.",
            saved = files::saved_to(path)
        ))
    }
}
