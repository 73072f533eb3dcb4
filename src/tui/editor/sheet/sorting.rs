//! `/Data Sort`: the range and the keys are set one by one, and Go sorts.

use super::{Mode, Request, SheetEditor, menu};
use crate::editors::sheet::{Range, Sheet, SortKey, column_name};
use crate::ground::{Refusal, Text, quote};

/// What has been set in the menu. It stays for the next sort.
#[derive(Clone, Default)]
pub struct Sorting {
    pub range: Option<Range>,
    /// The primary key and the secondary one.
    pub keys: [Option<SortKey>; 2],
}

impl Sorting {
    /// The settings in a line, such as `A2..F30  F↓ A↑`.
    pub fn summary(&self) -> Text {
        let keys = self
            .keys
            .iter()
            .flatten()
            .map(|key| column_name(key.column) + if key.is_descending { "↓" } else { "↑" });
        let parts: Vec<_> = self
            .range
            .iter()
            .map(Range::to_string)
            .chain(keys)
            .collect();
        Text::same(parts.join("  "))
    }
}

impl SheetEditor {
    /// Opens the sort's menu again, at the item that is likely to be next.
    pub(super) fn go_on_sorting(&mut self) {
        let next = match self.sorting {
            Sorting { range: None, .. } => 'D',
            Sorting {
                keys: [None, _], ..
            } => 'P',
            _ => 'G',
        };
        let index = menu::SORT.iter().position(|item| item.key() == next);
        self.mode = Mode::Menu(vec![(&menu::SORT, index.unwrap_or(0))]);
    }

    pub(super) fn is_sorting(&self) -> bool {
        let Mode::Menu(trail) = &self.mode else {
            return false;
        };
        trail
            .last()
            .is_some_and(|&(items, _)| std::ptr::eq(items, &menu::SORT))
    }

    /// Takes the order of the key with this index.
    pub(super) fn set_key(
        &mut self,
        index: usize,
        column: u32,
        typed: &str,
    ) -> Result<(), Refusal> {
        self.go_on_sorting();
        // The Russian а looks like A, and ф is on its key. The в on the key of D is not taken,
        // as it starts the Russian for ascending.
        let is_descending = match typed.trim().to_lowercase().as_str() {
            "a" | "ф" | "а" => false,
            "d" => true,
            _ => {
                let wanted = text!("A or D", "латинская A или D");
                return Err(Refusal::expected(wanted, quote(typed)));
            }
        };
        self.sorting.keys[index] = Some(SortKey {
            column,
            is_descending,
        });
        self.go_on_sorting();
        Ok(())
    }

    pub(super) fn sort(&mut self, sheet: &mut Sheet) -> Request<Sheet> {
        let Sorting {
            range: Some(range),
            keys: [Some(primary), secondary],
        } = self.sorting
        else {
            self.go_on_sorting();
            let reason = text!(
                "first set Data-Range and Primary-Key",
                "сначала задайте диапазон (D) и ключ (P)"
            );
            return Request::Refuse(reason.into());
        };
        let keys: Vec<_> = [primary].into_iter().chain(secondary).collect();
        if let Err(refusal) = sheet.sort(range, &keys) {
            self.go_on_sorting();
            return Request::Refuse(refusal);
        }
        self.anchor = None;
        Request::Tell(text!(
            "Sorted {range}; Ctrl-Z takes it back.",
            "Диапазон {range} отсортирован; Ctrl-Z отменит."
        ))
    }
}
