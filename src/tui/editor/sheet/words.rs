//! What the spreadsheet says.

use super::{Command, Mode};
use crate::editors::sheet::{ROWS, starts_a_value};
use crate::ground::Text;
use crate::tui::widgets::Key;

pub const HELP: Text = Text::fixed(
    "Type a number, a label or a formula, then Enter or an arrow. A value starts\n\
     with a digit or + - . ( @ # $. A label may start with ' \" ^ or \\, to be\n\
     put left, right, in the centre, or repeated.\n\n\
     +A1*$B$2    @SUM(A1..B3)    @IF(A1>0#AND#A1<5,\"yes\",\"no\")\n\n\
     After an operator the arrows point at a cell: . makes it a range, and\n\
     F4 puts $ on it. In a command, point at a range or type it.\n\n\
     /    the menu; choose by arrows or by first letters: /C, /WIR, /FS\n\
     F2   edit the cell       F5    go to a cell      Del  erase the cell\n\
     Home go to A1            End, then an arrow: to the edge of the data\n\
     Shift with the arrows selects; Ctrl-C copies, and Ctrl-V pastes\n\
     Ctrl-F finds; F3 finds the next, and Shift-F3 the previous\n\
     /WT  keep the titles in sight          /DS  sort rows\n\n\
     @COUNTIF(B2..K2,\">=4\")    @SUMIF(A2..A9,\"10A\",B2..B9)    +A2&\" \"&B2\n\
     @VLOOKUP(B2,$H$1..$I$4,1) finds B2 in H, and gives the cell 1 to the right\n\
     @SUM @AVG @MIN @MAX @MEDIAN @STD @STDS @VAR @VARS @COUNT @PURECOUNT\n\
     @IF @IFERROR @ISSTRING @ERR @NA @ROUND @INT @TRUNC @FLOOR @MOD @MODULO\n\
     @ABS @SIGN @SQRT @FACT @EXP @LN @LOG @PI @SIN @COS @TAN @ASIN @ACOS\n\
     @ATAN @ATAN2",
    "Введите число, надпись или формулу, затем Enter или стрелку. Значение\n\
     начинается с цифры или + - . ( @ # $. Надпись можно начать с ' \" ^ или \\:\n\
     влево, вправо, по центру или с повтором. Дроби пишутся через точку.\n\n\
     +A1*$B$2    @SUM(A1..B3)    @IF(A1>0#AND#A1<5,\"да\",\"нет\")\n\n\
     После знака действия стрелки указывают на ячейку: точка начинает диапазон,\n\
     F4 ставит $. В команде диапазон можно указать стрелками или набрать.\n\n\
     /, F10  меню; выбор стрелками или латинскими буквами: /C, /WIR, /FS\n\
     F2      править ячейку    F5  перейти к ячейке    Del  стереть ячейку\n\
     Home    к A1              End, затем стрелка — к краю данных\n\
     Shift со стрелками выделяет; Ctrl-C копирует, Ctrl-V вставляет\n\
     Ctrl-F  найти; F3 — дальше, Shift-F3 — раньше\n\
     /WT     закрепить заголовки           /DS  сортировать строки\n\n\
     @COUNTIF(B2..K2,\">=4\")    @SUMIF(A2..A9,\"10А\",B2..B9)    +A2&\" \"&B2\n\
     @VLOOKUP(B2,$H$1..$I$4,1) ищет B2 в столбце H и даёт ячейку на 1 правее\n\
     @SUM @AVG @MIN @MAX @MEDIAN @STD @STDS @VAR @VARS @COUNT @PURECOUNT\n\
     @IF @IFERROR @ISSTRING @ERR @NA @ROUND @INT @TRUNC @FLOOR @MOD @MODULO\n\
     @ABS @SIGN @SQRT @FACT @EXP @LN @LOG @PI @SIN @COS @TAN @ASIN @ACOS\n\
     @ATAN @ATAN2",
);

/// The mode's name, for the corner of the control panel.
pub fn indicator(mode: &Mode) -> Text {
    match mode {
        Mode::Ready => text!("READY", "ГОТОВ"),
        Mode::Typing(field) if starts_a_value(&field.text) => text!("VALUE", "ЧИСЛО"),
        Mode::Typing(_) => text!("LABEL", "ТЕКСТ"),
        Mode::Edit(_) | Mode::Range(_, _, Some(_)) => text!("EDIT", "ПРАВКА"),
        Mode::Point(..) | Mode::Range(..) => text!("POINT", "УКАЗКА"),
        Mode::Menu(_) => text!("MENU", "МЕНЮ"),
        Mode::Error(_) => text!("ERROR", "ОШИБКА"),
    }
}

pub fn prompt(command: Command) -> Text {
    match command {
        Command::Insert(ROWS) => text!("Rows to insert: ", "Вставить строки: "),
        Command::Insert(_) => text!("Columns to insert: ", "Вставить столбцы: "),
        Command::Delete(ROWS) => text!("Rows to delete: ", "Удалить строки: "),
        Command::Delete(_) => text!("Columns to delete: ", "Удалить столбцы: "),
        Command::Erase => text!("Range to erase: ", "Стереть диапазон: "),
        Command::Format(_) => text!("Range to format: ", "Формат для диапазона: "),
        Command::CopyFrom => text!("Copy what? ", "Что копировать? "),
        Command::CopyTo(source) => text!("Copy {source} to: ", "Копировать {source} в: "),
        Command::MoveFrom => text!("Move what? ", "Что перенести? "),
        Command::MoveTo(source) => text!("Move {source} to: ", "Перенести {source} в: "),
        Command::SortRange => text!("Rows to sort: ", "Сортировать диапазон: "),
        Command::SortKey(_) => text!("Sort by the column of: ", "По столбцу ячейки: "),
    }
}

pub fn keys(mode: &Mode, has_selection: bool) -> Vec<Key> {
    let done = ("Enter", text!("done", "готово"));
    let back = ("Esc", text!("back", "назад"));
    match mode {
        Mode::Ready if has_selection => vec![
            ("^C", text!("copy", "копировать")),
            ("^V", text!("paste", "вставить")),
            ("Del", text!("erase", "стереть")),
            ("/", text!("menu", "меню")),
        ],
        Mode::Ready => vec![
            ("/", text!("menu", "меню")),
            ("F2", text!("edit", "править")),
            ("^Z", text!("undo", "отменить")),
            ("F5", text!("go to", "перейти")),
        ],
        Mode::Point(..) | Mode::Range(..) => vec![(".", text!("anchor", "угол")), done, back],
        Mode::Error(_) => vec![back],
        _ => vec![done, back],
    }
}
