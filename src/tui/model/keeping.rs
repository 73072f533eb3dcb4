//! Saving from the view of a model: its picture, its table, or its cells.

use super::{Mode, ModelView};
use crate::models::{Editor, Layout};
use crate::scene::Drawing;
use crate::tui::Input;
use crate::tui::saving::{Progress, Saving, Storage};
use crate::tui::screen::edited;

/// The readings of a run so far, as CSV.
pub struct TableFile(pub String);

/// Where each thing is saved.
pub struct Storages<'a> {
    pub cells: &'a mut dyn Storage<dyn Editor>,
    pub pictures: &'a mut dyn Storage<Drawing>,
    pub tables: &'a mut dyn Storage<TableFile>,
    /// Whether the cells are saved anyway when the view closes.
    pub keeps_cells: bool,
}

/// What is being saved.
#[derive(Clone, Copy, PartialEq)]
pub enum Keepsake {
    Cells,
    Picture,
    Table,
}

impl ModelView<'_> {
    pub(super) fn begin_saving(&mut self, keepsake: Keepsake) {
        let saving = match keepsake {
            Keepsake::Cells => Saving::begin(self.storages.cells),
            Keepsake::Picture => Saving::begin(self.storages.pictures),
            Keepsake::Table => Saving::begin(self.storages.tables),
        };
        self.mode = Mode::Saving(keepsake, saving);
        self.is_running = false;
    }

    pub(super) fn save(&mut self, keepsake: Keepsake, saving: Saving, input: Input) {
        // A picture or a table is too slow to make for each letter of its name.
        if let Saving::Naming { offer, typed } = &saving
            && input != Input::Enter
        {
            let offer = offer.clone();
            let typed = edited(typed.clone(), input);
            self.mode = Mode::Saving(keepsake, Saving::Naming { offer, typed });
            return;
        }
        let progress = match (keepsake, self.run.model.editor()) {
            (Keepsake::Cells, Some(editor)) => saving.after(input, self.storages.cells, editor),
            (Keepsake::Table, _) => {
                let table = TableFile(Layout::csv_of(&self.run, &self.history));
                saving.after(input, self.storages.tables, &table)
            }
            _ => saving.after(input, self.storages.pictures, &self.run.picture(self.lang)),
        };
        match progress {
            Progress::Open(saving) => self.mode = Mode::Saving(keepsake, saving),
            Progress::Over(news) => {
                self.is_unsaved &= !(keepsake == Keepsake::Cells && news.is_success());
                self.news = news;
            }
        }
    }
}
