//! From the menu, through its prompts, to a command on the sheet.

use ratatui::crossterm::event::KeyCode;

use super::menu::{Action, Item, SORT, UNSAVED};
use super::{Asked, Field, Mode, Pointer, Request, SheetEditor, Sorting};
use crate::editors::Document;
use crate::editors::sheet::{
    Address, COLUMNS, Format, MAX_DECIMALS, MAX_WIDTH, ROWS, Range, Sheet, USUAL_WIDTH,
};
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
    SortRange,
    /// Picks the column of the sort's key with this index.
    SortKey(usize),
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
                Action::Menu(next) => {
                    if std::ptr::eq(next, &SORT) && self.anchor.is_some() {
                        self.sorting.range = Some(self.selection());
                    }
                    trail.push((next, 0));
                }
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
                self.go_to(Address::default());
            }
            Action::Titles(has_titles) => return self.set_titles(sheet, has_titles),
            Action::ResetSort => {
                self.sorting = Sorting::default();
                self.go_on_sorting();
            }
            Action::Sort => return self.sort(sheet),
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

    /// Makes titles of the columns to the left of the cell, or the rows above it, or both.
    fn set_titles(&self, sheet: &mut Sheet, has_titles: [bool; 2]) -> Request<Sheet> {
        let titles = [COLUMNS, ROWS].map(|axis| {
            if has_titles[axis] {
                self.cell.0[axis]
            } else {
                0
            }
        });
        if has_titles.contains(&true) && titles == [0, 0] {
            return Request::Tell(text!(
                "First go to the cell below the titles and to their right, such as B2.",
                "Сначала встаньте на ячейку под заголовками и справа от них, например B2."
            ));
        }
        if self.viewport.titles_that_fit(sheet, titles) != titles {
            let reason = text!(
                "such titles would fill the screen; go to a cell nearer to A1",
                "такие заголовки заняли бы весь экран; встаньте на ячейку ближе к A1"
            );
            return Request::Refuse(reason.into());
        }
        sheet.set_titles(titles);
        Request::Nothing
    }

    /// Starts pointing at a command's range, which at first is what is selected.
    fn mark(&mut self, command: Command) {
        let anchor = self.anchor.take().unwrap_or(self.cell);
        let is_anchored = !matches!(
            command,
            Command::CopyTo(_) | Command::MoveTo(_) | Command::SortKey(_)
        );
        let pointer = Pointer {
            anchor: is_anchored.then_some(anchor),
            ..Pointer::new(self.cell, false)
        };
        self.mode = Mode::Range(command, pointer, None);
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
            Asked::Order { .. } => Request::Ask(
                text!(
                    "Order (A ascending, D descending): ",
                    "Порядок (A — по возрастанию, D — по убыванию): "
                ),
                "A".into(),
            ),
            Asked::Sought => Request::Ask(text!("Find: ", "Найти: "), self.sought.clone()),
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
            Asked::Address => self.go_to(Range::parse(typed)?.first),
            Asked::Width => sheet.set_width(self.cell.column(), number(1, MAX_WIDTH)?),
            Asked::Decimals(notation) => self.mark(Command::Format(Format::Number(
                notation,
                number(0, MAX_DECIMALS)?,
            ))),
            Asked::Order { key, column } => self.set_key(key, column, typed)?,
            Asked::Sought => {
                self.sought = typed.to_owned();
                self.find(sheet, true)?;
            }
        }
        Ok(())
    }

    /// Goes to the next cell that has the sought text, or to the previous one.
    pub(super) fn find(&mut self, sheet: &Sheet, is_forward: bool) -> Result<(), Refusal> {
        if self.sought.is_empty() {
            return Ok(());
        }
        let found = sheet.find(&self.sought, self.cell, is_forward);
        self.go_to(found.ok_or_else(|| {
            text!(
                "{sought} is not in this sheet",
                "в этой таблице нет {sought}",
                sought = quote(&self.sought)
            )
        })?);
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
            (None, Input::Enter) => return self.run(sheet, command, pointer.range()),
            (Some(field), Input::Enter) => match range_for(command, &field.text) {
                Ok(range) => return self.run(sheet, command, range),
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

    fn run(&mut self, sheet: &mut Sheet, command: Command, range: Range) -> Request<Sheet> {
        match command {
            Command::Insert(axis) => return sheet.insert(axis, range).into(),
            Command::Delete(axis) => sheet.delete(axis, range),
            Command::Erase => sheet.erase(range),
            Command::Format(format) => return sheet.set_format(range, format).into(),
            Command::CopyFrom => self.mark(Command::CopyTo(range)),
            Command::CopyTo(source) => return sheet.copy(source, range).into(),
            Command::MoveFrom => self.mark(Command::MoveTo(range)),
            Command::MoveTo(source) => return sheet.shift(source, range.first).into(),
            Command::SortRange => {
                self.sorting.range = Some(range);
                self.go_on_sorting();
            }
            Command::SortKey(key) => {
                let column = range.first.column();
                return self.ask(Asked::Order { key, column }, sheet);
            }
        }
        Request::Nothing
    }
}

/// Reads the range that is typed for a command. For a key, a column's letters will do.
fn range_for(command: Command, typed: &str) -> Result<Range, Refusal> {
    Range::parse(typed).or_else(|refusal| match command {
        Command::SortKey(_) => Range::parse(&format!("{typed}1")).map_err(|_| refusal),
        _ => Err(refusal),
    })
}
