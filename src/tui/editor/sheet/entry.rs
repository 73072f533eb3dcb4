//! Typing an entry, and pointing at the cells of a formula.

use ratatui::crossterm::event::KeyCode;

use super::{Field, Mode, Pointer, Request, SheetEditor};
use crate::editors::sheet::{Corner, Entry, Reference, Sheet, starts_a_value};
use crate::tui::Input;

impl Pointer {
    /// F4 goes through `$A$1`, `A$1` and `$A1`.
    pub(super) fn reference(self) -> Reference {
        let is_fixed = [[false, false], [true, true], [false, true], [true, false]][self.fixings % 4];
        let corner = |address| Corner { address, is_fixed };
        Reference { from: corner(self.range().first), to: self.anchor.map(|_| corner(self.range().last)) }
    }
}

fn awaits_an_operand(field: &Field) -> bool {
    starts_a_value(&field.text)
        && field.caret == field.text.len()
        && field.text.ends_with(|c| "+-*/^(,;<>=#".contains(c))
}

impl SheetEditor {
    pub(super) fn when_typing(
        &mut self,
        sheet: &mut Sheet,
        mut field: Field,
        is_edit: bool,
        input: Input,
    ) -> Request<Sheet> {
        use KeyCode::{Delete, End, F, Home, Left, Right};
        let stays_in_the_line = match input {
            Input::Key(Left | Right | Home | End, _) => is_edit,
            Input::Key(Delete, _)
            | Input::Char(_)
            | Input::Paste(_)
            | Input::Backspace
            | Input::Control('u') => true,
            _ => false,
        };
        match input {
            _ if stays_in_the_line => field.handle(input),
            Input::Escape | Input::Control('z') => return Request::Nothing,
            Input::Key(F(2), _) => {
                self.mode =
                    if is_edit { Mode::Typing(Field::holding(&field.text)) } else { Mode::Edit(field) };
                return Request::Nothing;
            }
            Input::Key(F(_), _) | Input::Drag(_) => {}
            Input::Key(..) | Input::Click(_) | Input::Wheel(_) if awaits_an_operand(&field) => {
                return self.when_pointing(sheet, field, Pointer::new(self.cell, false), input);
            }
            _ => return self.commit(sheet, field, input),
        }
        self.mode = if is_edit { Mode::Edit(field) } else { Mode::Typing(field) };
        Request::Nothing
    }

    /// Enters what is typed, and then obeys the key that ended it.
    fn commit(&mut self, sheet: &mut Sheet, mut field: Field, input: Input) -> Request<Sheet> {
        if field.text.is_empty() && sheet.cell(self.cell).entry == Entry::Blank {
            return self.when_ready(sheet, input);
        }
        let entry = Entry::parse(&field.text).map_err(|slip| {
            field.caret = slip.at;
            slip.reason.into()
        });
        if let Err(refusal) = entry.and_then(|entry| sheet.enter([(self.cell, entry)])) {
            self.mode = Mode::Edit(field);
            return Request::Refuse(refusal.within(crate::i18n::Text::same(self.cell)));
        }
        match self.when_ready(sheet, input) {
            Request::Nothing | Request::Pass(Input::Enter) if field.text.starts_with('=') => {
                Request::Tell(text!(
                    "That is a label. A formula starts with + or @, as in +A1*2.",
                    "Это надпись. Формула начинается с + или @, например +A1*2."
                ))
            }
            request => request,
        }
    }

    pub(super) fn when_pointing(
        &mut self,
        sheet: &mut Sheet,
        mut field: Field,
        pointer: Pointer,
        input: Input,
    ) -> Request<Sheet> {
        self.mode = match (self.pointed(sheet, pointer, &input), input) {
            (Some(moved), _) => Mode::Point(field, moved),
            (_, Input::Char('.' | ':')) => Mode::Point(
                field,
                if pointer.anchor == Some(pointer.at) { pointer } else { pointer.anchored() },
            ),
            (_, Input::Key(KeyCode::F(4), _)) => {
                Mode::Point(field, Pointer { fixings: pointer.fixings + 1, ..pointer })
            }
            (_, Input::Escape) if let Some(anchor) = pointer.anchor => {
                Mode::Point(field, Pointer::new(anchor, false))
            }
            (_, Input::Escape | Input::Backspace) => Mode::Typing(field),
            (_, input) => {
                field.insert(&pointer.reference().to_string());
                return self.when_typing(sheet, field, false, input);
            }
        };
        Request::Nothing
    }
}
