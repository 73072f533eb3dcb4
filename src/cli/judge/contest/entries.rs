//! Finding a contest's problems, its pupils and their files.

use std::path::{Path, PathBuf};

use super::naming::{Matcher, folded};
use crate::cli::files::{self, has_extension, shown};
use crate::cli::judge::workshop::{Workshop, one_of_the_ten};
use crate::ground::{Refusal, Text, printable};
use crate::judge::formats::{self, pairs::files_under};
use crate::judge::{Problem, Scoring};

/// One problem of the contest.
pub struct Task {
    /// The heading of its column.
    pub name: String,
    /// The other names that a pupil's file may have.
    aliases: Vec<String>,
    pub problem: Problem,
}

pub struct Pupil {
    pub name: String,
    pub files: Vec<Submission>,
    /// The sources that are named after no problem.
    pub skipped: Vec<String>,
    /// Whether the folder could not be read.
    pub is_unreadable: bool,
}

pub struct Submission {
    pub path: PathBuf,
    /// Its problem's place in the contest.
    pub task: usize,
}

impl Task {
    /// How a message names it.
    pub fn place(&self) -> Text {
        let name = printable(&self.name);
        text!("problem {name}", "задача {name}")
    }

    /// All that a pupil may call it.
    pub fn names(&self) -> impl Iterator<Item = &String> {
        [&self.name].into_iter().chain(&self.aliases)
    }

    /// The problem in a folder or a zip. `A-sum` is also called `A` and `sum`.
    fn at(path: &Path, workshop: &Workshop) -> Result<Task, Refusal> {
        let name = if path.is_dir() {
            path.file_name()
        } else {
            path.file_stem()
        };
        let name = name.unwrap_or_default().to_string_lossy().into_owned();
        let parts = name
            .split_once(['-', '_', '.', ' '])
            .filter(|(first, _)| first.chars().count() <= 2);
        let mut aliases: Vec<String> = (parts.into_iter())
            .flat_map(|(first, rest)| [first, rest.trim()])
            .map(String::from)
            .collect();
        // Polygon names a zip as `sum-7$linux`.
        aliases.extend(
            name.split('$')
                .next()
                .and_then(|name| Some(name.rsplit_once('-')?.0.into()))
                .filter(|_| name.contains('$')),
        );
        Ok(Task {
            problem: formats::open(path, &workshop.judge.builder)?,
            name,
            aliases,
        })
    }
}

/// The problems in a folder, in a contest's package from Polygon, or in a list.
pub fn tasks(named: &Path, solutions: &Path, workshop: &Workshop) -> Result<Vec<Task>, Refusal> {
    let tasks = if named.exists() && one_of_the_ten(named).is_none() {
        tasks_in(
            &formats::unpacked(named, &workshop.judge.builder)?,
            solutions,
            workshop,
        )?
    } else {
        let list = named.to_string_lossy();
        let names = list
            .split(',')
            .map(str::trim)
            .filter(|name| !name.is_empty());
        names
            .map(|name| listed_task(name.as_ref(), workshop))
            .collect::<Result<_, _>>()?
    };
    if tasks.is_empty() {
        let reason = text!(
            "there are no problems here; each is a subfolder or a zip",
            "здесь нет задач; задача — это подпапка или архив zip"
        );
        return Err(Refusal::from(reason).in_file(&shown(named)));
    }
    for (place, task) in tasks.iter().enumerate() {
        let reason = if tasks[..place]
            .iter()
            .any(|other| folded(&other.name) == folded(&task.name))
        {
            text!(
                "the contest has two of this name",
                "в туре две задачи с таким именем"
            )
        } else if matches!(
            task.problem.scoring,
            Scoring::Groups {
                is_lower_better: true,
                ..
            }
        ) {
            text!(
                "a lower score is better in it, so it cannot be added to a total",
                "в ней лучше меньший балл, поэтому её нельзя включить в сумму"
            )
        } else {
            continue;
        };
        return Err(Refusal::from(reason).within(task.place()));
    }
    Ok(tasks)
}

fn listed_task(name: &Path, workshop: &Workshop) -> Result<Task, Refusal> {
    let ten = one_of_the_ten(name);
    if ten.is_none() && name.exists() {
        return Task::at(name, workshop);
    }
    Ok(Task {
        problem: workshop.problem(name)?,
        name: name.to_string_lossy().into(),
        aliases: (ten.into_iter())
            .flat_map(|ten| [ten.info().name.into(), ten.info().letter.into()])
            .collect(),
    })
}

fn tasks_in(folder: &Path, solutions: &Path, workshop: &Workshop) -> Result<Vec<Task>, Refusal> {
    let mut tasks = Vec::new();
    if folder.join("contest.xml").exists() {
        for (letter, name) in formats::contest_letters(&folder.join("contest.xml"))? {
            let mut task = Task::at(&folder.join("problems").join(name), workshop)?;
            task.aliases = vec![std::mem::replace(&mut task.name, letter)];
            tasks.push(task);
        }
        return Ok(tasks);
    }
    if formats::is_package(folder) {
        let reason = text!(
            "this is one problem; mark a class on it with judge run and --solutions",
            "это одна задача; класс по ней проверяет judge run с --solutions"
        );
        return Err(Refusal::from(reason).in_file(&shown(folder)));
    }
    for entry in files::visible(folder).map_err(|refusal| refusal.in_file(&shown(folder)))? {
        let is_the_class = files::resolved(&entry) == files::resolved(solutions);
        if is_the_class || !(entry.is_dir() || has_extension(&entry, &formats::ARCHIVE_EXTENSIONS))
        {
            continue;
        }
        if entry.is_dir() && !formats::may_be_a_problem(&entry) {
            let name = shown(&entry);
            workshop.warn(&text!(
                "{name} is skipped: it has no tests",
                "пропущено {name}: там нет тестов"
            ));
        } else {
            tasks.push(Task::at(&entry, workshop)?);
        }
    }
    Ok(tasks)
}

/// The pupils in natural order, each with the files that are named after a problem.
pub fn pupils(folder: &Path, tasks: &[Task], workshop: &Workshop) -> Result<Vec<Pupil>, Refusal> {
    let mut pupils = Vec::new();
    for entry in files::visible(folder).map_err(|refusal| refusal.in_file(&shown(folder)))? {
        if entry.is_dir() {
            pupils.push(pupil(&entry, tasks, workshop));
        } else {
            let name = shown(&entry);
            workshop.warn(&text!(
                "{name} is skipped: a pupil's files go in a folder",
                "пропущено {name}: файлы ученика должны лежать в его папке"
            ));
        }
    }
    if pupils.is_empty() {
        let reason = text!(
            "there is no pupil here; each is a folder, with files named after the problems",
            "здесь нет учеников; ученик — это папка с файлами, названными по задачам"
        );
        return Err(Refusal::from(reason).in_file(&shown(folder)));
    }
    Ok(pupils)
}

fn pupil(folder: &Path, tasks: &[Task], workshop: &Workshop) -> Pupil {
    let mut pupil = Pupil {
        name: folder
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into(),
        files: Vec::new(),
        skipped: Vec::new(),
        is_unreadable: false,
    };
    let paths = files_under(folder, 0).unwrap_or_else(|refusal| {
        workshop.warn(&refusal.reason);
        pupil.is_unreadable = true;
        Vec::new()
    });
    let matcher = Matcher::new(folder, &paths, tasks);
    let languages = &workshop.judge.builder.languages;
    let (sources, others): (Vec<_>, Vec<_>) =
        paths.into_iter().partition(|path| languages.knows(path));
    for path in sources {
        match matcher.task_of(&path) {
            Some(task) => pupil.files.push(Submission { path, task }),
            None => {
                let name = shown(&path);
                workshop.warn(&text!(
                    "{name} is skipped: it is not named after one problem",
                    "пропущено {name}: по имени не понять, к какой это задаче"
                ));
                pupil.skipped.push(
                    path.strip_prefix(folder)
                        .unwrap_or(&path)
                        .to_string_lossy()
                        .into(),
                );
            }
        }
    }
    // If a problem's only file is in no known language, it is shown as unmarked, and not as a zero.
    for path in others {
        let task = matcher.task_of(&path);
        if let Some(task) = task.filter(|&task| pupil.files.iter().all(|file| file.task != task)) {
            pupil.files.push(Submission { path, task });
        }
    }
    pupil
}
