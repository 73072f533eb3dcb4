//! Typing an entry, and pointing at the cells of a formula.

use ratatui::crossterm::event::KeyCode;

use super::{Field, Mode, Pointer, Request, SheetEditor};
use crate::editors::sheet::{
    Address, Corner, Entry, Reference, Sheet, advice, date_advice, starts_a_value,
};
use crate::ground::Text;
use crate::tui::Input;

impl Pointer {
    /// The reference that is pointed at. F4 goes through `$A$1`, `A$1` and `$A1`.
    pub(super) fn reference(self) -> Reference {
        const FIXINGS: [[bool; 2]; 4] =
            [[false, false], [true, true], [false, true], [true, false]];
        let is_fixed = FIXINGS[self.fixings % FIXINGS.len()];
        let corner = |address| Corner { address, is_fixed };
        Reference {
            from: corner(self.range().first),
            to: self.anchor.map(|_| corner(self.range().last)),
        }
    }
}

fn awaits_an_operand(field: &Field) -> bool {
    starts_a_value(&field.text)
        && field.caret == field.text.len()
        && field.text.ends_with(|c| "+-*/^(,;<>=#".contains(c))
}

/// The address that a formula's text ends with, and where it starts.
fn last_address(text: &str) -> Option<(usize, Address)> {
    let start = text
        .trim_end_matches(|c: char| c.is_ascii_alphanumeric() || c == '$')
        .len();
    Address::parse(&text[start..])
        .ok()
        .filter(|_| starts_a_value(text))
        .map(|address| (start, address))
}

/// The address in a typed `A1..` that waits for its other corner, and where it starts.
fn open_range(field: &Field) -> Option<(usize, Address)> {
    last_address(field.text.strip_suffix('.')?.trim_end_matches('.'))
}

/// Gives the address before the caret its next form with `$`, as F4 does.
fn fix_typed(field: &mut Field) {
    let Some((start, address)) = last_address(&field.text[..field.caret]) else {
        return;
    };
    let form = |fixings| {
        Pointer {
            fixings,
            ..Pointer::new(address, false)
        }
        .reference()
        .to_string()
    };
    let now =
        (0..4).find(|&fixings| form(fixings).eq_ignore_ascii_case(&field.text[start..field.caret]));
    let next = form(now.unwrap_or(0) + 1);
    field.text.replace_range(start..field.caret, &next);
    field.caret = start + next.len();
}

impl SheetEditor {
    /// Takes an input while an entry is being typed. With `is_edit`, the arrows move the caret
    /// instead of ending the entry.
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
                self.mode = if is_edit {
                    Mode::Typing(Field::holding(&field.text))
                } else {
                    Mode::Edit(field)
                };
                return Request::Nothing;
            }
            Input::Key(F(4), _) => fix_typed(&mut field),
            Input::Key(F(_), _) | Input::Drag(_) => {}
            Input::Key(..) | Input::Click(_) if let Some((start, anchor)) = open_range(&field) => {
                let pointer = Pointer {
                    anchor: Some(anchor),
                    ..Pointer::new(self.cell, false)
                };
                return self.when_pointing(
                    sheet,
                    Field::holding(&field.text[..start]),
                    pointer,
                    input,
                );
            }
            Input::Key(..) | Input::Click(_) | Input::Wheel(_) if awaits_an_operand(&field) => {
                return self.when_pointing(sheet, field, Pointer::new(self.cell, false), input);
            }
            _ => return self.commit(sheet, field, input),
        }
        self.mode = if is_edit {
            Mode::Edit(field)
        } else {
            Mode::Typing(field)
        };
        Request::Nothing
    }

    /// Enters what is typed, and then obeys the key that ended it.
    fn commit(&mut self, sheet: &mut Sheet, mut field: Field, input: Input) -> Request<Sheet> {
        if field.text.is_empty() && sheet.cell(self.cell).entry == Entry::Blank {
            return self.when_ready(sheet, input);
        }
        let entered = match sheet.entry_for(&field.text) {
            Ok(entry) => sheet.enter([(self.cell, entry)]),
            Err(slip) => {
                field.caret = slip.at;
                Err(slip.reason.into())
            }
        };
        if let Err(refusal) = entered {
            self.mode = Mode::Edit(field);
            return Request::Refuse(refusal.within(Text::same(self.cell)));
        }
        match self.when_ready(sheet, input) {
            Request::Nothing | Request::Pass(Input::Enter) => {
                let advice = advice(&field.text).or_else(|| date_advice(&field.text));
                Request::Tell(advice.unwrap_or_default())
            }
            request => request,
        }
    }

    /// Takes an input while the arrows point at a cell for a formula.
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
                if pointer.anchor == Some(pointer.at) {
                    pointer
                } else {
                    pointer.anchored()
                },
            ),
            (_, Input::Key(KeyCode::F(4), _)) => Mode::Point(
                field,
                Pointer {
                    fixings: pointer.fixings + 1,
                    ..pointer
                },
            ),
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
