//! What the spreadsheet says.

use super::{Command, Mode};
use crate::editors::sheet::{ROWS, starts_a_value};
use crate::ground::Text;
use crate::tui::widgets::Key;

pub const HELP: Text = Text::fixed(
    "Type a number, a label or a formula, then Enter or an arrow. A value starts\n\
     with a digit or + - . ( @ # $. A label may start with ' \" ^ or \\, to be\n\
     put left, right, in the centre, or repeated.\n\n\
     +A1*$B$2    @SUM(A1..B3)    @IF(A1>0#AND#A1<5,\"yes\",\"no\")\n\
     @SUM @AVG @MIN @MAX @COUNT @IF @ROUND @ABS @SQRT @MOD @INT @PI @ERR @NA\n\n\
     After an operator the arrows point at a cell: . makes it a range, and\n\
     F4 puts $ on it. In a command, point at a range or type it.\n\n\
     /    the menu; choose by arrows or by first letters: /C, /WIR, /FS\n\
     F2   edit the cell       F5    go to a cell      Del  erase the cell\n\
     Home go to A1            End, then an arrow: to the edge of the data",
    "Введите число, надпись или формулу, затем Enter или стрелку. Значение\n\
     начинается с цифры или + - . ( @ # $. Надпись можно начать с ' \" ^ или \\:\n\
     влево, вправо, по центру или с повтором. Дроби пишутся через точку.\n\n\
     +A1*$B$2    @SUM(A1..B3)    @IF(A1>0#AND#A1<5,\"да\",\"нет\")\n\
     @SUM @AVG @MIN @MAX @COUNT @IF @ROUND @ABS @SQRT @MOD @INT @PI @ERR @NA\n\n\
     После знака действия стрелки указывают на ячейку: точка начинает диапазон,\n\
     F4 ставит $. В команде диапазон можно указать стрелками или набрать.\n\n\
     /, F10  меню; выбор стрелками или латинскими буквами: /C, /WIR, /FS\n\
     F2      править ячейку    F5  перейти к ячейке    Del  стереть ячейку\n\
     Home    к A1              End, затем стрелка — к краю данных",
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
    }
}

pub fn keys(mode: &Mode) -> Vec<Key> {
    let done = ("Enter", text!("done", "готово"));
    let back = ("Esc", text!("back", "назад"));
    match mode {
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
