//! The `/` menu. Its letters are those of Lotus 1-2-3, in either language.

use super::commands::Command;
use crate::editors::sheet::{COLUMNS, Format, Notation, ROWS};
use crate::ground::Text;

/// One choice in a menu.
pub struct Item {
    /// The English name starts with the item's key.
    pub name: Text,
    /// The line under the menu. It is left empty where the names of the next menu say it.
    pub about: Text,
    pub action: Action,
}

/// What choosing an item does.
#[derive(Clone, Copy)]
pub enum Action {
    Menu(&'static [Item]),
    Range(Command),
    Decimals(Notation),
    SetWidth,
    ResetWidth,
    EraseAll,
    /// Sets the titles. The flags tell whether there are columns of them, and rows.
    Titles([bool; 2]),
    ResetSort,
    Sort,
    Retrieve,
    Save,
    /// Imports a file. The flag tells whether each line is one label.
    Import(bool),
    Quit,
    SaveAndQuit,
    Abandon,
    Cancel,
}

impl Item {
    pub fn key(&self) -> char {
        self.name.en().chars().next().unwrap_or_default()
    }
}

const fn item(name: [&'static str; 2], about: [&'static str; 2], action: Action) -> Item {
    Item {
        name: Text::fixed(name[0], name[1]),
        about: Text::fixed(about[0], about[1]),
        action,
    }
}

const fn menu(name: [&'static str; 2], items: &'static [Item]) -> Item {
    item(name, ["", ""], Action::Menu(items))
}

const fn no() -> Item {
    item(
        ["No", "Нет"],
        ["Go back to the sheet", "Вернуться к таблице"],
        Action::Cancel,
    )
}

/// The menu that `/` opens.
pub static TOP: [Item; 7] = [
    menu(["Worksheet", "Лист"], &WORKSHEET),
    menu(["Range", "Диапазон"], &RANGE),
    item(
        ["Copy", "Копировать"],
        [
            "Copy cells; references without $ shift",
            "Скопировать ячейки; ссылки без $ сдвигаются",
        ],
        Action::Range(Command::CopyFrom),
    ),
    item(
        ["Move", "Перенести"],
        [
            "Move cells; references follow them",
            "Перенести ячейки; ссылки идут за ними",
        ],
        Action::Range(Command::MoveFrom),
    ),
    menu(["File", "Файл"], &FILE),
    menu(["Data", "Данные"], &DATA),
    item(
        ["Quit", "Выход"],
        ["Leave the editor", "Выйти из редактора"],
        Action::Menu(&QUIT),
    ),
];

static WORKSHEET: [Item; 5] = [
    menu(["Insert", "Вставить"], &INSERT),
    menu(["Delete", "Удалить"], &DELETE),
    menu(["Column", "Столбец"], &COLUMN),
    item(
        ["Erase", "Очистить"],
        ["Erase the whole sheet", "Очистить всю таблицу"],
        Action::Menu(&ERASE),
    ),
    item(
        ["Titles", "Заголовки"],
        [
            "Keep the rows above this cell, or the columns to its left, in sight",
            "Закрепить строки над этой ячейкой или столбцы слева от неё",
        ],
        Action::Menu(&TITLES),
    ),
];

static TITLES: [Item; 4] = [
    item(
        ["Both", "Оба"],
        [
            "Keep the rows above and the columns to the left in sight",
            "Закрепить строки сверху и столбцы слева",
        ],
        Action::Titles([true, true]),
    ),
    item(
        ["Horizontal", "Строки"],
        ["Keep the rows above in sight", "Закрепить строки сверху"],
        Action::Titles([false, true]),
    ),
    item(
        ["Vertical", "Столбцы"],
        [
            "Keep the columns to the left in sight",
            "Закрепить столбцы слева",
        ],
        Action::Titles([true, false]),
    ),
    item(
        ["Clear", "Снять"],
        ["Let everything scroll", "Снять закрепление"],
        Action::Titles([false, false]),
    ),
];

static DATA: [Item; 1] = [item(
    ["Sort", "Сортировка"],
    ["Sort the rows of a range", "Упорядочить строки диапазона"],
    Action::Menu(&SORT),
)];

/// The menu that stays open until the sort is made or given up.
pub static SORT: [Item; 6] = [
    item(
        ["Data-Range", "Диапазон"],
        [
            "The rows to sort, with all their columns and without the headings",
            "Сортируемые строки со всеми столбцами, без заголовков",
        ],
        Action::Range(Command::SortRange),
    ),
    item(
        ["Primary-Key", "Ключ"],
        ["The column to sort by", "Столбец, по которому сортировать"],
        Action::Range(Command::SortKey(0)),
    ),
    item(
        ["Secondary-Key", "Второй ключ"],
        [
            "The column that settles ties",
            "Столбец на случай равенства",
        ],
        Action::Range(Command::SortKey(1)),
    ),
    item(
        ["Reset", "Сброс"],
        ["Forget the range and the keys", "Забыть диапазон и ключи"],
        Action::ResetSort,
    ),
    item(
        ["Go", "Сортировать"],
        ["Sort now", "Выполнить сортировку"],
        Action::Sort,
    ),
    item(
        ["Quit", "Выход"],
        ["Go back to the sheet", "Вернуться к таблице"],
        Action::Cancel,
    ),
];

static INSERT: [Item; 2] = [
    item(
        ["Column", "Столбцы"],
        [
            "Insert empty columns to the left",
            "Вставить пустые столбцы слева",
        ],
        Action::Range(Command::Insert(COLUMNS)),
    ),
    item(
        ["Row", "Строки"],
        ["Insert empty rows above", "Вставить пустые строки сверху"],
        Action::Range(Command::Insert(ROWS)),
    ),
];

static DELETE: [Item; 2] = [
    item(
        ["Column", "Столбцы"],
        ["Delete whole columns", "Удалить столбцы целиком"],
        Action::Range(Command::Delete(COLUMNS)),
    ),
    item(
        ["Row", "Строки"],
        ["Delete whole rows", "Удалить строки целиком"],
        Action::Range(Command::Delete(ROWS)),
    ),
];

static COLUMN: [Item; 2] = [
    item(
        ["Set-Width", "Ширина"],
        ["Set this column's width", "Задать ширину этого столбца"],
        Action::SetWidth,
    ),
    item(
        ["Reset-Width", "Сброс"],
        [
            "Make it 9 characters wide again",
            "Вернуть ширину в 9 знаков",
        ],
        Action::ResetWidth,
    ),
];

static ERASE: [Item; 2] = [
    no(),
    item(
        ["Yes", "Да"],
        [
            "Erase everything; Ctrl-Z brings it back",
            "Стереть всё; Ctrl-Z вернёт",
        ],
        Action::EraseAll,
    ),
];

static RANGE: [Item; 2] = [
    menu(["Format", "Формат"], &FORMAT),
    item(
        ["Erase", "Стереть"],
        [
            "Erase the entries of a range",
            "Стереть содержимое диапазона",
        ],
        Action::Range(Command::Erase),
    ),
];

static FORMAT: [Item; 9] = [
    item(
        ["Fixed", "Число"],
        ["1234.50", "1234.50"],
        Action::Decimals(Notation::Fixed),
    ),
    item(
        ["Scientific", "Эксп."],
        ["1.23E+03", "1.23E+03"],
        Action::Decimals(Notation::Scientific),
    ),
    item(
        ["Currency", "$"],
        ["$1,234.50", "$1,234.50"],
        Action::Decimals(Notation::Currency),
    ),
    item(
        [",", "Тысячи"],
        ["1,234.50", "1,234.50"],
        Action::Decimals(Notation::Comma),
    ),
    item(
        ["General", "Общий"],
        ["As many digits as fit", "Столько цифр, сколько помещается"],
        Action::Range(Command::Format(Format::General)),
    ),
    item(
        ["Percent", "%"],
        ["12.50%", "12.50%"],
        Action::Decimals(Notation::Percent),
    ),
    item(
        ["Text", "Текст"],
        ["The formula, not its value", "Формула вместо значения"],
        Action::Range(Command::Format(Format::Text)),
    ),
    item(
        ["Hidden", "Скрыть"],
        ["Show nothing", "Ничего не показывать"],
        Action::Range(Command::Format(Format::Hidden)),
    ),
    item(
        ["Reset", "Сброс"],
        ["Back to General", "Вернуть общий формат"],
        Action::Range(Command::Format(Format::General)),
    ),
];

static FILE: [Item; 3] = [
    item(
        ["Retrieve", "Открыть"],
        [
            "Open a .sheet, an .xlsx or a CSV file",
            "Открыть файл .sheet, .xlsx или CSV",
        ],
        Action::Retrieve,
    ),
    item(
        ["Save", "Сохранить"],
        [
            "Save as .sheet, or export as .csv or .xlsx",
            "Сохранить как .sheet или выгрузить в .csv, .xlsx",
        ],
        Action::Save,
    ),
    menu(["Import", "Импорт"], &IMPORT),
];

static IMPORT: [Item; 2] = [
    item(
        ["Text", "Текст"],
        [
            "Each line as a label, from this cell down",
            "Каждая строка файла — надпись, вниз от этой ячейки",
        ],
        Action::Import(true),
    ),
    item(
        ["Numbers", "Числа"],
        [
            "The cells of a CSV or .xlsx file, from this cell on",
            "Ячейки файла CSV или .xlsx, начиная с этой ячейки",
        ],
        Action::Import(false),
    ),
];

static QUIT: [Item; 2] = [
    no(),
    item(
        ["Yes", "Да"],
        ["Leave the editor", "Выйти из редактора"],
        Action::Quit,
    ),
];

/// The menu that Quit leads to while there are unsaved changes.
pub static UNSAVED: [Item; 3] = [
    item(
        ["No", "Нет"],
        [
            "CHANGES ARE NOT SAVED. Leave anyway?",
            "ИЗМЕНЕНИЯ НЕ СОХРАНЕНЫ. Всё равно выйти?",
        ],
        Action::Cancel,
    ),
    item(
        ["Yes", "Да"],
        ["Leave, and lose the changes", "Выйти и потерять изменения"],
        Action::Abandon,
    ),
    item(
        ["Save", "Сохранить"],
        ["Save, and then leave", "Сохранить и выйти"],
        Action::SaveAndQuit,
    ),
];
