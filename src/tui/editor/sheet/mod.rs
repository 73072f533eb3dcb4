//! The spreadsheet's keys, in the modes of Lotus 1-2-3.

mod commands;
mod entry;
mod look;
mod menu;
mod sorting;
mod viewport;
mod words;

use std::rc::Rc;

use ratatui::crossterm::event::{KeyCode, KeyModifiers};
use ratatui::layout::Rect;

use super::field::Field;
use super::{Editor, Request};
use crate::editors::sheet::{
    Address, Clip, Entry, Format, Notation, Range, Revision, Sheet, Value,
};
use crate::editors::{Coding, Source};
use crate::ground::Text;
use crate::tui::Input;
use crate::tui::screen::Screen;
use crate::tui::widgets::Key;
use commands::Command;
use menu::Item;
use sorting::Sorting;
use viewport::Viewport;

const ROWS_A_NOTCH: i32 = 3;

/// One window on a sheet.
#[derive(Clone, Default)]
pub struct SheetEditor {
    /// The cell that an entry goes into.
    cell: Address,
    /// The other corner of what is selected.
    anchor: Option<Address>,
    mode: Mode,
    /// After End, an arrow goes to the edge of the data.
    is_after_end: bool,
    asked: Asked,
    /// What Ctrl-C last copied.
    clip: Option<Rc<Clip>>,
    sought: String,
    sorting: Sorting,
    viewport: Viewport,
}

#[derive(Clone, Default)]
enum Mode {
    #[default]
    Ready,
    /// An entry is being typed, and the arrows end it. Lotus calls this VALUE or LABEL.
    Typing(Field),
    Edit(Field),
    /// The arrows point at a cell for the formula.
    Point(Field, Pointer),
    /// The menus from the top, each with its highlighted item.
    Menu(Vec<(&'static [Item], usize)>),
    /// The arrows point at a command's range, unless one is being typed.
    Range(Command, Pointer, Option<Field>),
    /// A letter was typed that the menu lacks. Keys are ignored until Esc, so that the rest of a
    /// command from habit does not run another.
    Error(Text),
}

/// What the open prompt asks for.
#[derive(Clone, Copy, Default)]
enum Asked {
    #[default]
    Address,
    Width,
    Decimals(Notation),
    /// The order of the sort's key with this index, which is to be this column.
    Order {
        key: usize,
        column: u32,
    },
    Sought,
}

/// The cell that is pointed at, and the other corner if it is a range.
#[derive(Clone, Copy)]
struct Pointer {
    at: Address,
    anchor: Option<Address>,
    /// How many times F4 has been pressed.
    fixings: usize,
}

impl Pointer {
    fn new(at: Address, is_anchored: bool) -> Pointer {
        Pointer {
            at,
            anchor: is_anchored.then_some(at),
            fixings: 0,
        }
    }

    fn range(self) -> Range {
        Range::between(self.anchor.unwrap_or(self.at), self.at)
    }

    /// Anchors a range here. A second `.` frees the opposite corner.
    fn anchored(self) -> Pointer {
        Pointer {
            at: self.anchor.unwrap_or(self.at),
            anchor: Some(self.at),
            ..self
        }
    }
}

impl Editor for SheetEditor {
    type Document = Sheet;
    type Shared = ();

    const PROMPT_ROW: Option<u16> = Some(1);

    fn handle(&mut self, sheet: &mut Sheet, (): &mut (), input: Input) -> Request<Sheet> {
        if matches!(input, Input::Release | Input::Key(KeyCode::F(1), _)) {
            return Request::Pass(input);
        } else if input == Input::Control('c') && self.is_busy() {
            self.mode = Mode::Ready;
            return Request::Nothing;
        }
        match std::mem::take(&mut self.mode) {
            Mode::Ready => self.when_ready(sheet, input),
            Mode::Typing(field) => self.when_typing(sheet, field, false, input),
            Mode::Edit(field) => self.when_typing(sheet, field, true, input),
            Mode::Point(field, pointer) => self.when_pointing(sheet, field, pointer, input),
            Mode::Menu(trail) => self.when_in_menu(sheet, trail, input),
            Mode::Error(_) if input == Input::Escape => Request::Nothing,
            Mode::Error(_) if matches!(input, Input::Control(_)) => Request::Pass(input),
            Mode::Error(reason) => self.halt(reason),
            Mode::Range(command, pointer, typed) => {
                self.when_marking(sheet, command, pointer, typed, input)
            }
        }
    }

    fn draw(&mut self, sheet: &Sheet, screen: &mut Screen, area: Rect, has_focus: bool) {
        self.show(sheet, screen, area, has_focus);
    }

    fn standing(&self, sheet: &Sheet) -> Text {
        if self.is_sorting() {
            return self.sorting.summary();
        } else if self.anchor.is_some() {
            return Text::same(self.selection());
        }
        let value = sheet
            .cell(self.cell)
            .entry
            .formula()
            .map(|_| sheet.value(self.cell));
        let end = if self.is_after_end { "END" } else { "" };
        match value {
            Some(Value::Number(number)) if end.is_empty() => {
                Text::same(format!("= {}", Format::General.show(number, 24)))
            }
            _ => Text::same(end),
        }
    }

    fn keys(&self) -> Vec<Key> {
        words::keys(&self.mode, self.anchor.is_some())
    }

    fn help() -> Text {
        words::HELP
    }

    fn look_at(&mut self, change: &Revision) {
        self.go_to(change.place().unwrap_or(self.cell));
    }

    fn answer(&mut self, sheet: &mut Sheet, (): &mut (), typed: &str) -> Request<Sheet> {
        self.take_answer(sheet, typed).into()
    }

    fn settle(&mut self, sheet: &mut Sheet) {
        if let Mode::Typing(field) | Mode::Edit(field) | Mode::Point(field, _) =
            std::mem::take(&mut self.mode)
        {
            let entry = sheet
                .entry_for(&field.text)
                .unwrap_or(Entry::label(&field.text));
            // Only a full sheet refuses, and then there is nowhere to put it.
            let _ = sheet.enter([(self.cell, entry)]);
        }
    }

    fn is_busy(&self) -> bool {
        !matches!(self.mode, Mode::Ready)
    }
}

impl SheetEditor {
    /// Goes to a cell, with nothing else selected.
    fn go_to(&mut self, cell: Address) {
        self.cell = cell;
        self.anchor = None;
    }

    fn selection(&self) -> Range {
        Range::between(self.anchor.unwrap_or(self.cell), self.cell)
    }

    fn copy(&mut self, sheet: &Sheet) -> Request<Sheet> {
        let range = self.selection();
        self.clip = Some(sheet.clip(range).into());
        self.anchor = None;
        let name = range
            .cell()
            .map_or(range.to_string(), |cell| cell.to_string());
        Request::Tell(text!(
            "Copied {name}. Ctrl-V pastes; Ctrl-Q leaves.",
            "Скопировано: {name}. Вставить — Ctrl-V, выход — Ctrl-Q."
        ))
    }

    fn paste(&self, sheet: &mut Sheet) -> Request<Sheet> {
        match &self.clip {
            Some(clip) => sheet.paste(clip, self.selection()).into(),
            None => Request::Tell(text!(
                "First copy cells, with Ctrl-C.",
                "Сначала скопируйте ячейки: Ctrl-C."
            )),
        }
    }

    fn halt(&mut self, reason: Text) -> Request<Sheet> {
        self.mode = Mode::Error(reason.clone());
        Request::Refuse(reason.into())
    }

    /// Where a key, a click or the wheel takes the pointer; `None` if it is not one that moves it.
    fn steered(&mut self, sheet: &Sheet, from: Address, input: &Input) -> Option<Address> {
        let is_after_end = std::mem::take(&mut self.is_after_end);
        let page = self.viewport.page();
        Some(match *input {
            Input::Key(KeyCode::End, KeyModifiers::CONTROL) => sheet.corner(),
            Input::Key(KeyCode::Home, _) if is_after_end => sheet.corner(),
            Input::Key(KeyCode::Home, _) => Address::default(),
            Input::Key(KeyCode::End, _) => {
                self.is_after_end = !is_after_end;
                from
            }
            Input::Key(KeyCode::PageUp, _) => self.viewport.scrolled(from, -page),
            Input::Key(KeyCode::PageDown, _) => self.viewport.scrolled(from, page),
            Input::Wheel(up) => self.viewport.scrolled(from, -ROWS_A_NOTCH * up as i32),
            Input::Tab => from.moved([1, 0]),
            Input::Key(KeyCode::BackTab, _) => from.moved([-1, 0]),
            Input::Click(position) | Input::Drag(position) => {
                self.viewport.address_at(sheet, position)?
            }
            Input::Key(_, held) => {
                let Some(Input::Arrow(right, up)) = input.clone().coarse() else {
                    return None;
                };
                let way = [right as i32, -up as i32];
                if is_after_end || held.contains(KeyModifiers::CONTROL) {
                    sheet.edge(from, way)
                } else {
                    from.moved(way)
                }
            }
            _ => return None,
        })
    }

    /// Where an input takes the pointer, if it moves it. A drag, like `.`, makes a range.
    fn pointed(&mut self, sheet: &Sheet, pointer: Pointer, input: &Input) -> Option<Pointer> {
        let at = self.steered(sheet, pointer.at, input)?;
        let anchor = match input {
            Input::Click(_) => None,
            Input::Drag(_) | Input::Key(_, KeyModifiers::SHIFT) => {
                pointer.anchor.or(Some(pointer.at))
            }
            _ => pointer.anchor,
        };
        Some(Pointer {
            at,
            anchor,
            ..pointer
        })
    }

    fn when_ready(&mut self, sheet: &mut Sheet, input: Input) -> Request<Sheet> {
        if let Some(cell) = self.steered(sheet, self.cell, &input) {
            let is_selecting = match input {
                Input::Key(KeyCode::BackTab, _) => false,
                Input::Key(_, held) => held.contains(KeyModifiers::SHIFT),
                input => matches!(input, Input::Drag(_)),
            };
            let anchor = self.anchor.unwrap_or(self.cell);
            self.anchor = (is_selecting && anchor != cell).then_some(anchor);
            self.cell = cell;
            return Request::Nothing;
        }
        match input {
            Input::Char('/') | Input::Key(KeyCode::F(10), _) => {
                self.mode = Mode::Menu(vec![(&menu::TOP, 0)]);
            }
            Input::Char(c) => {
                self.anchor = None;
                self.mode = Mode::Typing(Field::holding(&c.to_string()));
            }
            Input::Paste(text) if text.contains(['\t', '\n', '\r']) => {
                return sheet
                    .import(Source::of(&text, "tsv", Coding::UTF_8), self.cell, false)
                    .map_or_else(Request::Refuse, |note| {
                        Request::Tell(note.unwrap_or_default())
                    });
            }
            Input::Paste(text) => self.mode = Mode::Typing(Field::holding(&text)),
            Input::Key(KeyCode::F(2), _) => {
                self.mode = Mode::Edit(Field::holding(&sheet.cell(self.cell).entry.text()));
            }
            Input::Key(KeyCode::F(5), _) | Input::Control('g') => {
                return self.ask(Asked::Address, sheet);
            }
            Input::Key(KeyCode::Delete, _) => sheet.erase(self.selection()),
            Input::Escape => self.anchor = None,
            Input::Control('c') => return self.copy(sheet),
            Input::Control('v') => return self.paste(sheet),
            Input::Control('x') => {
                return Request::Tell(text!(
                    "/M moves cells, and the references to them follow.",
                    "Ячейки переносит команда /M; ссылки идут за ними."
                ));
            }
            Input::Key(KeyCode::F(3), held) if !self.sought.is_empty() => {
                return self.find(sheet, held != KeyModifiers::SHIFT).into();
            }
            Input::Control('f') | Input::Key(KeyCode::F(3), _) => {
                return self.ask(Asked::Sought, sheet);
            }
            _ => return Request::Pass(input),
        }
        Request::Nothing
    }
}
