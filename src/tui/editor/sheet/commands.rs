//! From the menu, through its prompts, to a command on the sheet.

use ratatui::crossterm::event::KeyCode;

use super::menu::{Action, Item, UNSAVED};
use super::{Asked, Field, Mode, Pointer, Request, SheetEditor};
use crate::editors::Document;
use crate::editors::sheet::{Address, Format, MAX_DECIMALS, MAX_WIDTH, Range, Sheet, USUAL_WIDTH};
use crate::ground::{Refusal, quote, whole_number};
use crate::tui::Input;

/// A command that needs a range.
#[derive(Clone, Copy)]
pub enum Command {
    Insert(usize),
    Delete(usize),
    Erase,
    Format(Format),
    CopyFrom,
    CopyTo(Range),
    MoveFrom,
    MoveTo(Range),
}

impl SheetEditor {
    /// Takes an input in the menu. `trail` has the open menus from the top, each with its
    /// highlighted item.
    pub(super) fn when_in_menu(
        &mut self,
        sheet: &mut Sheet,
        mut trail: Vec<(&'static [Item], usize)>,
        input: Input,
    ) -> Request<Sheet> {
        let Some((items, mut index)) = trail.pop() else {
            return Request::Nothing;
        };
        let is_chosen = match input {
            Input::Escape => {
                self.mode = if trail.is_empty() {
                    Mode::Ready
                } else {
                    Mode::Menu(trail)
                };
                return Request::Nothing;
            }
            Input::Control(_) => return Request::Pass(input),
            Input::Key(
                code @ (KeyCode::Left | KeyCode::Right | KeyCode::Home | KeyCode::End),
                _,
            ) => {
                index = match code {
                    KeyCode::Left => index + items.len() - 1,
                    KeyCode::Right => index + 1,
                    KeyCode::Home => 0,
                    _ => items.len() - 1,
                } % items.len();
                false
            }
            Input::Char(typed) => {
                let is_its = |item: &Item| {
                    Input::Char(item.key()).into_command() == input.clone().into_answer()
                };
                let Some(found) = items.iter().position(is_its) else {
                    return self.halt(text!(
                        "this menu has no {key}; press Esc",
                        "в этом меню нет пункта {key}; нажмите Esc",
                        key = quote(&typed.to_string())
                    ));
                };
                index = found;
                true
            }
            Input::Click(position) => match self.viewport.item_at(position) {
                Some(found) if found < items.len() => {
                    index = found;
                    true
                }
                _ => false,
            },
            _ => input == Input::Enter,
        };
        trail.push((items, index));
        if is_chosen {
            match items[index].action {
                Action::Menu(next) => trail.push((next, 0)),
                Action::Quit if sheet.history().is_unsaved() => trail.push((&UNSAVED, 0)),
                action => return self.act(sheet, action),
            }
        }
        self.mode = Mode::Menu(trail);
        Request::Nothing
    }

    fn act(&mut self, sheet: &mut Sheet, action: Action) -> Request<Sheet> {
        let cell = self.cell;
        match action {
            Action::Range(command) => self.mark(command),
            Action::Decimals(notation) => return self.ask(Asked::Decimals(notation), sheet),
            Action::SetWidth => return self.ask(Asked::Width, sheet),
            Action::ResetWidth => sheet.set_width(cell.column(), USUAL_WIDTH),
            Action::EraseAll => {
                sheet.erase_all();
                self.cell = Address::default();
            }
            Action::Retrieve => return Request::Retrieve,
            Action::Save => return Request::SaveAs,
            Action::Import(by_lines) => {
                return Request::Import(Box::new(move |sheet, source| {
                    sheet.import(source, cell, by_lines)
                }));
            }
            Action::SaveAndQuit => return Request::SaveAndQuit,
            Action::Quit | Action::Abandon => return Request::Abandon,
            Action::Menu(_) | Action::Cancel => {}
        }
        Request::Nothing
    }

    /// Starts pointing at a command's range.
    fn mark(&mut self, command: Command) {
        let is_anchored = !matches!(command, Command::CopyTo(_) | Command::MoveTo(_));
        self.mode = Mode::Range(command, Pointer::new(self.cell, is_anchored), None);
    }

    /// Asks the desk for a prompt, and remembers what it is for.
    pub(super) fn ask(&mut self, asked: Asked, sheet: &Sheet) -> Request<Sheet> {
        self.asked = asked;
        match asked {
            Asked::Address => Request::Ask(text!("Go to: ", "Перейти к: "), self.cell.to_string()),
            Asked::Width => Request::Ask(
                text!(
                    "Column width (1..{MAX_WIDTH}): ",
                    "Ширина столбца (1..{MAX_WIDTH}): "
                ),
                sheet.width(self.cell.column()).to_string(),
            ),
            Asked::Decimals(_) => Request::Ask(
                text!(
                    "Decimal places (0..{MAX_DECIMALS}): ",
                    "Знаков после точки (0..{MAX_DECIMALS}): "
                ),
                "2".into(),
            ),
        }
    }

    pub(super) fn take_answer(&mut self, sheet: &mut Sheet, typed: &str) -> Result<(), Refusal> {
        let number = |least: u8, most: u8| {
            let number = typed
                .trim()
                .parse()
                .ok()
                .filter(|number| (least..=most).contains(number));
            number.ok_or_else(|| Refusal::expected(whole_number(least, most), quote(typed)))
        };
        match self.asked {
            Asked::Address => self.cell = Range::parse(typed)?.first,
            Asked::Width => sheet.set_width(self.cell.column(), number(1, MAX_WIDTH)?),
            Asked::Decimals(notation) => self.mark(Command::Format(Format::Number(
                notation,
                number(0, MAX_DECIMALS)?,
            ))),
        }
        Ok(())
    }

    /// Takes an input while a command's range is being pointed at or typed.
    pub(super) fn when_marking(
        &mut self,
        sheet: &mut Sheet,
        command: Command,
        pointer: Pointer,
        typed: Option<Field>,
        input: Input,
    ) -> Request<Sheet> {
        let (pointer, typed) = match (typed, input) {
            (_, input @ Input::Control('q' | 's')) => return Request::Pass(input),
            (None, Input::Enter) => return self.run(sheet, command, pointer.range()).into(),
            (Some(field), Input::Enter) => match Range::parse(&field.text) {
                Ok(range) => return self.run(sheet, command, range).into(),
                Err(refusal) => {
                    self.mode = Mode::Range(command, pointer, Some(field));
                    return Request::Refuse(refusal);
                }
            },
            (Some(_), Input::Escape) => (pointer, None),
            (Some(mut field), input) => {
                field.handle(input);
                (pointer, Some(field).filter(|field| !field.text.is_empty()))
            }
            (None, Input::Escape) if let Some(anchor) = pointer.anchor => {
                (Pointer::new(anchor, false), None)
            }
            (None, Input::Escape) => return Request::Nothing,
            (None, Input::Backspace) => (Pointer::new(self.cell, false), None),
            (None, Input::Char('.')) => (pointer.anchored(), None),
            (None, Input::Char(c)) => (pointer, Some(Field::holding(&c.to_string()))),
            (None, input) => (
                self.pointed(sheet, pointer, &input).unwrap_or(pointer),
                None,
            ),
        };
        self.mode = Mode::Range(command, pointer, typed);
        Request::Nothing
    }

    fn run(&mut self, sheet: &mut Sheet, command: Command, range: Range) -> Result<(), Refusal> {
        match command {
            Command::Insert(axis) => sheet.insert(axis, range)?,
            Command::Delete(axis) => sheet.delete(axis, range),
            Command::Erase => sheet.erase(range),
            Command::Format(format) => sheet.set_format(range, format)?,
            Command::CopyFrom => self.mark(Command::CopyTo(range)),
            Command::CopyTo(source) => sheet.copy(source, range)?,
            Command::MoveFrom => self.mark(Command::MoveTo(range)),
            Command::MoveTo(source) => sheet.shift(source, range.first)?,
        }
        Ok(())
    }
}
