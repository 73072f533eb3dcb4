//! What of a workbook did not come into the sheet as it was.

use std::collections::BTreeSet;

use crate::editors::sheet::Address;
use crate::ground::{Text, quote};

/// How many of the other pages are named.
const PAGES_NAMED: usize = 5;

/// Something that a workbook may have, and a sheet may not.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Extra {
    Charts,
    Pictures,
    Comments,
    Tables,
    Macros,
    Names,
    Merges,
    HiddenLines,
    Filters,
    ConditionalFormats,
    InputRules,
    Links,
    Protection,
    Styles,
    NumberFormats,
}

impl Extra {
    fn name(self) -> Text {
        match self {
            Extra::Charts => text!("charts", "диаграммы"),
            Extra::Pictures => text!("pictures", "рисунки"),
            Extra::Comments => text!("comments", "примечания"),
            Extra::Tables => text!("pivot and named tables", "сводные и именованные таблицы"),
            Extra::Macros => text!("macros", "макросы"),
            Extra::Names => text!("named ranges", "имена диапазонов"),
            Extra::Merges => text!("the merging of cells", "объединение ячеек"),
            Extra::HiddenLines => {
                text!("the hiding of rows and columns", "скрытие строк и столбцов")
            }
            Extra::Filters => text!("filters", "фильтры"),
            Extra::ConditionalFormats => text!("conditional formats", "условное форматирование"),
            Extra::InputRules => text!("rules for input", "проверка ввода"),
            Extra::Links => text!("links", "гиперссылки"),
            Extra::Protection => text!("protection", "защита"),
            Extra::Styles => text!("fonts, colours and borders", "шрифты, цвета и рамки"),
            Extra::NumberFormats => text!("some number formats", "часть числовых форматов"),
        }
    }
}

/// Some cells: how many, and the first of them.
#[derive(Default)]
pub struct Tally {
    count: usize,
    first: Option<Address>,
}

impl Tally {
    pub fn add(&mut self, address: Address) {
        self.count += 1;
        self.first.get_or_insert(address);
    }

    /// Says that these cells are `what`, if there are any.
    fn told(&self, what: Text) -> Option<Text> {
        let first = self.first?;
        Some(match self.count {
            1 => text!("{what}: 1 ({first})", "{what}: 1 ({first})", what),
            count => text!(
                "{what}: {count} (from {first})",
                "{what}: {count} (начиная с {first})",
                what
            ),
        })
    }
}

#[derive(Default)]
pub struct Report {
    /// The formulas that have no equal here, and gave way to their stored values.
    pub frozen: Tally,
    /// The formulas that have no equal here, and no stored value either.
    pub unknown: Tally,
    /// The live formulas whose value is not the stored one.
    pub changed: Tally,
    pub dates: Tally,
    pub other_pages: Vec<String>,
    pub extras: BTreeSet<Extra>,
}

impl Report {
    /// What a save over the workbook would wipe out.
    pub fn losses(&self) -> Option<Text> {
        let frozen = text!(
            "formulas that olymp lacks, kept as their stored values",
            "формулы, которых нет в olymp, заменены значениями"
        );
        let unknown = text!(
            "formulas that olymp lacks, with no stored value, shown as NA",
            "формулы, которых нет в olymp и у которых нет значения в файле, показаны как NA"
        );
        let dates = text!(
            "dates and times that became labels",
            "даты и время стали надписями"
        );
        joined([
            self.frozen.told(frozen),
            self.unknown.told(unknown),
            self.dates.told(dates),
            self.left_out(),
        ])
    }

    /// All that the user should know on opening the workbook.
    pub fn warning(&self) -> Option<Text> {
        let changed = text!(
            "formulas whose value here is not the stored one",
            "формулы, которые здесь дают не то значение, что в файле"
        );
        joined([self.changed.told(changed), self.losses()])
    }

    fn left_out(&self) -> Option<Text> {
        let named = self.other_pages.iter().take(PAGES_NAMED);
        let mut parts: Vec<_> = named
            .map(|name| text!("the page {name}", "лист {name}", name = quote(name)))
            .collect();
        let more = self.other_pages.len() - parts.len();
        if more > 0 {
            parts.push(text!("{more} more of the pages", "ещё листов: {more}"));
        }
        parts.extend(self.extras.iter().map(|extra| extra.name()));
        (!parts.is_empty()).then(|| {
            text!(
                "left out: {all}",
                "не перенесено: {all}",
                all = Text::join(parts, ", ")
            )
        })
    }
}

fn joined(parts: impl IntoIterator<Item = Option<Text>>) -> Option<Text> {
    let parts: Vec<_> = parts.into_iter().flatten().collect();
    (!parts.is_empty()).then(|| Text::join(parts, "; "))
}
