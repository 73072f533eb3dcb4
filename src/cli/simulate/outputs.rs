//! The files that a run writes.

use std::path::{Path, PathBuf};

use crate::cli::batch::Batch;
use crate::cli::files;
use crate::cli::picture::{self, Picture};
use crate::cli::shelf::Keepable;
use crate::ground::{Refusal, help, quote};
use crate::models::{Editor, PatternFormat, Plan};
use crate::scene::Drawing;
use crate::tui::TableFile;

#[derive(clap::Args)]
#[command(next_help_heading = help("Output", "Вывод"))]
pub struct Outputs {
    #[arg(long, conflicts_with_all = ["json", "explain"], help = help(
        "Print a CSV table",
        "Вывести таблицу CSV",
    ))]
    pub csv: bool,

    #[arg(long, value_name = picture::value_name(), value_parser = Picture::parse, help = help(
        "Chart the main metrics over time, or over a sweep with their spread: .svg or .png",
        "Построить графики главных величин по времени или по перебору, с разбросом: .svg или .png",
    ))]
    pub plot: Option<Picture>,

    #[arg(long, value_name = picture::value_name(), value_parser = Picture::parse, help = help(
        "Draw the last step as .svg or .png, or the whole run as .gif",
        "Нарисовать последний шаг в .svg или .png или весь опыт в .gif",
    ))]
    pub picture: Option<Picture>,

    #[arg(long, value_name = picture::value_name(), help = help(
        "Save the last cells as .rle, or as plaintext in .cells",
        "Сохранить клетки после опыта в .rle или в .cells (plaintext)",
    ))]
    pub save: Option<PathBuf>,
}

impl Outputs {
    pub fn wants_records(&self) -> bool {
        self.csv || self.plot.is_some() || self.picture.is_some()
    }

    pub fn has_files(&self) -> bool {
        self.plot.is_some() || self.picture.is_some() || self.save.is_some()
    }

    /// Refuses, before any work, a file that many runs would share, that the command also uses, or
    /// that cannot be written.
    pub fn check(&self, plan: &Plan, batch: &Batch) -> anyhow::Result<()> {
        if let Some(path) = &self.save {
            if !plan.info.has_editor {
                return Err(Refusal::from(text!(
                    "only life has cells to --save",
                    "клетки для --save есть только у life"
                ))
                .into());
            }
            format_of(path).map_err(|refusal| refusal.in_parameter("save"))?;
        }
        let is_batch = batch.has_inputs() || batch.is_sharded();
        let is_shared = is_batch || plan.sweep.runs() > 1;
        let outputs = [
            (
                "--plot",
                self.plot.as_ref().map(|plot| &plot.path),
                is_batch,
            ),
            (
                "--picture",
                self.picture.as_ref().map(|picture| &picture.path),
                is_shared,
            ),
            ("--save", self.save.as_ref(), is_shared),
        ];
        let mut used: Vec<_> = plan.files().map(Path::new).collect();
        for (flag, path, is_shared) in outputs {
            let Some(path) = path else { continue };
            if is_shared {
                return Err(files::not_for_a_batch(flag).into());
            }
            for other in &used {
                files::keep_apart(path, other)?;
            }
            files::check_writable(path)?;
            used.push(path);
        }
        Ok(())
    }
}

fn format_of(path: &Path) -> Result<PatternFormat, Refusal> {
    if files::has_extension(path, &["rle"]) {
        Ok(PatternFormat::Rle)
    } else if files::has_extension(path, &["cells", "txt"]) {
        Ok(PatternFormat::Plaintext)
    } else {
        let wanted = text!(
            "a file named .rle or .cells",
            "файл с расширением .rle или .cells"
        );
        Err(Refusal::expected(wanted, quote(&path.to_string_lossy())))
    }
}

impl Keepable for dyn Editor {
    fn check_target(&self, path: &Path) -> Result<(), Refusal> {
        format_of(path).map(drop)
    }

    fn save(&self, path: &Path) -> anyhow::Result<()> {
        let pattern = self.written(format_of(path)?)?;
        Ok(files::write_atomically(path, |file| {
            file.write_all(pattern.as_bytes())
        })?)
    }

    fn opening_flag(&self) -> Option<&'static str> {
        Some("--pattern")
    }
}

impl Keepable for Drawing {
    fn check_target(&self, path: &Path) -> Result<(), Refusal> {
        named_as(path, &["png", "svg"])
    }

    fn save(&self, path: &Path) -> anyhow::Result<()> {
        Ok(Picture::parse(&path.to_string_lossy())?.write(self.clone())?)
    }
}

impl Keepable for TableFile {
    fn check_target(&self, path: &Path) -> Result<(), Refusal> {
        named_as(path, &["csv"])
    }

    fn save(&self, path: &Path) -> anyhow::Result<()> {
        Ok(files::write_atomically(path, |file| {
            file.write_all(self.0.as_bytes())
        })?)
    }
}

/// Refuses a file that has none of these extensions.
fn named_as(path: &Path, extensions: &[&str]) -> Result<(), Refusal> {
    if files::has_extension(path, extensions) {
        return Ok(());
    }
    let extensions = extensions.join(", .");
    let wanted = text!(
        "a file named .{extensions}",
        "файл с расширением .{extensions}"
    );
    Err(Refusal::expected(wanted, quote(&path.to_string_lossy())))
}
