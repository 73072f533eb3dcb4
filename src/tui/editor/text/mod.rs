//! The text editor's keys.

mod look;
mod moving;
mod room;
mod search;
mod wrapped;

use std::ops::Range;

use ratatui::crossterm::event::{KeyCode, KeyModifiers};
use ratatui::layout::Rect;

use super::{Editor, Request};
use crate::editors::text::{Buffer, Replacement};
use crate::ground::{Refusal, Text, quote, whole_number};
use crate::tui::Input;
use crate::tui::screen::Screen;
use crate::tui::widgets::Key;
use look::Viewport;
use wrapped::Wrapped;

const LINES_A_NOTCH: isize = 3;

/// One window on a text.
#[derive(Clone, Default)]
pub struct TextEditor {
    cursor: usize,
    /// The other end of what is selected.
    anchor: Option<usize>,
    /// The selection is of whole lines, and grows without Shift.
    is_block: bool,
    /// The column to come back to after shorter lines.
    goal: Option<usize>,
    is_in_a_word: bool,
    asked: Asked,
    /// While it goes through the matches to replace them, how many it has replaced.
    replaced: Option<usize>,
    /// Whether Enter repeats the indent of the line.
    indents: bool,
    /// The revision that the places above belong to, unless they are new.
    revision: Option<usize>,
    viewport: Viewport,
    /// What is in sight in place of the `viewport`, while long lines are wrapped.
    wrapped: Option<Wrapped>,
}

/// What the open prompt asks for.
#[derive(Clone, Copy, Default)]
enum Asked {
    #[default]
    Sought,
    Line,
    Replaced,
    Replacement,
}

/// What all windows share: the pocket, which is the clipboard, and the last search.
#[derive(Default)]
pub struct Shared {
    pocket: String,
    /// The line end of the document that the pocket's text came from.
    line_end: &'static str,
    /// Whether the pocket is pasted above the cursor's line, not at the cursor.
    has_whole_lines: bool,
    sought: String,
    replacement: String,
}

impl Editor for TextEditor {
    type Document = Buffer;
    type Shared = Shared;

    const HAS_WINDOWS: bool = true;

    fn for_a_person() -> TextEditor {
        TextEditor {
            indents: true,
            wrapped: Some(Wrapped::default()),
            ..TextEditor::default()
        }
    }

    fn handle(
        &mut self,
        buffer: &mut Buffer,
        shared: &mut Shared,
        input: Input,
    ) -> Request<Buffer> {
        self.catch_up(buffer);
        let request = match self.replaced.take() {
            Some(replaced) => self.when_replacing(buffer, shared, replaced, input),
            None => self.obey(buffer, shared, input),
        };
        self.cursor = buffer.snapped(self.cursor);
        self.revision = Some(buffer.revision());
        request
    }

    fn draw(&mut self, buffer: &Buffer, screen: &mut Screen, area: Rect, has_focus: bool) {
        self.catch_up(buffer);
        let selection = self.selection(buffer).unwrap_or_default();
        let frame = &mut *screen.frame;
        match &mut self.wrapped {
            Some(wrapped) => wrapped.draw(buffer, self.cursor, selection, frame, area, has_focus),
            None => self
                .viewport
                .draw(buffer, self.cursor, selection, frame, area, has_focus),
        }
    }

    fn standing(&self, buffer: &Buffer) -> Text {
        let [line, column] = self.position(buffer);
        let encoding = buffer.coding.encoding.name();
        let line_end = buffer.line_end.replace('\r', "CR").replace('\n', "LF");
        let block = if self.is_block {
            text!("BLOCK  ", "БЛОК  ")
        } else {
            Text::default()
        };
        text!(
            "{block}{line}:{column}  {encoding} {line_end}",
            "{block}{line}:{column}  {encoding} {line_end}",
            block
        )
    }

    fn keys(&self) -> Vec<Key> {
        if self.replaced.is_some() {
            return vec![
                ("Y", text!("yes", "(Д) да")),
                ("N", text!("no", "нет")),
                ("A", text!("all", "все")),
                ("Esc", text!("stop", "хватит")),
            ];
        }
        let pocket = [
            ("^X", text!("cut", "вырезать")),
            ("^C", text!("copy", "копировать")),
        ];
        if self.anchor.is_some() {
            return pocket
                .into_iter()
                .chain([("Esc", text!("unmark", "снять"))])
                .collect();
        }
        vec![
            ("^F", text!("find", "найти")),
            ("^Z", text!("undo", "отменить")),
            ("F6", text!("window", "окно")),
            ("^V", text!("paste", "вставить")),
            ("^O", text!("open", "открыть")),
        ]
    }

    fn help() -> Text {
        Text::fixed(
            "Arrows, Home, End, PgUp, PgDn  move; with Ctrl, by words or to an end\n\
             Shift with those, the mouse    select        Ctrl-A  select all\n\
             Ctrl-B                         mark a block of whole lines, then move\n\
             Ctrl-X, Ctrl-C                 cut or copy to the pocket; with nothing\n\
             \x20                              selected, the cursor's line\n\
             Ctrl-V                         paste the pocket, in any window\n\n\
             Ctrl-F  find; small letters match capitals too\n\
             F3      the next match         Shift-F3  the previous one\n\
             Ctrl-R  replace                Ctrl-G    go to a line\n\
             F4      word wrap on or off    F8        auto-indent on or off\n\n\
             F6      the next window        Ctrl-N  a new window\n\
             F7      split the screen       Ctrl-W  close this window",
            "Стрелки, Home, End, PgUp, PgDn  курсор; с Ctrl — по словам или к краю\n\
             Они же с Shift, мышь            выделить     Ctrl-A  выделить всё\n\
             Ctrl-B                          начать блок из целых строк\n\
             Ctrl-X, Ctrl-C                  вырезать или скопировать в карман; если\n\
             \x20                               ничего не выделено — текущую строку\n\
             Ctrl-V                          вставить из кармана, в любом окне\n\n\
             Ctrl-F  найти; строчные буквы находят и заглавные\n\
             F3      найти дальше            Shift-F3  найти раньше\n\
             Ctrl-R  заменить                Ctrl-G    перейти к строке\n\
             F4      перенос по словам       F8        автоотступ\n\n\
             F6      следующее окно          Ctrl-N  новое окно\n\
             F7      разделить экран         Ctrl-W  закрыть это окно",
        )
    }

    fn look_at(&mut self, change: &Replacement) {
        self.unmark();
        self.cursor = change.span.end;
        self.revision = None;
    }

    fn answer(&mut self, buffer: &mut Buffer, shared: &mut Shared, typed: &str) -> Request<Buffer> {
        match self.asked {
            Asked::Sought => {
                shared.sought = typed.to_owned();
                self.find(buffer, typed, self.cursor, true).into()
            }
            Asked::Line => self.go_to_line(buffer, typed).into(),
            Asked::Replaced => self.ask_for_replacement(shared, typed),
            Asked::Replacement => self.begin_replacing(buffer, shared, typed),
        }
    }

    fn is_busy(&self) -> bool {
        self.replaced.is_some()
    }
}

impl TextEditor {
    /// Asks the desk for a prompt, and remembers what it is for.
    fn ask(&mut self, asked: Asked, prompt: Text, offer: &str) -> Request<Buffer> {
        self.asked = asked;
        Request::Ask(prompt, offer.to_owned())
    }

    fn go_to_line(&mut self, buffer: &Buffer, typed: &str) -> Result<(), Refusal> {
        let line = typed.trim().parse::<usize>().ok().filter(|&line| line > 0);
        let line =
            line.ok_or_else(|| Refusal::expected(whole_number(1, buffer.lines()), quote(typed)))?;
        self.go(buffer.line(line.min(buffer.lines()) - 1).start, false);
        Ok(())
    }

    /// The cursor's line and column, from 1.
    pub fn position(&self, buffer: &Buffer) -> [usize; 2] {
        let cursor = self.followed(buffer, self.cursor);
        [buffer.line_of(cursor) + 1, buffer.column_of(cursor) + 1]
    }

    fn followed(&self, buffer: &Buffer, place: usize) -> usize {
        buffer.snapped(
            self.revision
                .map_or(place, |revision| buffer.followed(place, revision)),
        )
    }

    /// Moves the cursor and the anchor along with any changes that another window has made.
    fn catch_up(&mut self, buffer: &Buffer) {
        if self.revision != Some(buffer.revision()) {
            self.cursor = self.followed(buffer, self.cursor);
            self.anchor = self.anchor.map(|anchor| self.followed(buffer, anchor));
            self.revision = Some(buffer.revision());
        }
    }

    fn unmark(&mut self) {
        self.anchor = None;
        self.is_block = false;
    }

    fn selection(&self, buffer: &Buffer) -> Option<Range<usize>> {
        let start = self.anchor?.min(self.cursor);
        let end = self.anchor?.max(self.cursor);
        let line_at = |place| buffer.whole_line(buffer.line_of(place));
        if self.is_block {
            Some(line_at(start).start..line_at(end).end)
        } else {
            (start < end).then_some(start..end)
        }
    }

    fn go(&mut self, place: usize, is_selecting: bool) {
        self.anchor = (is_selecting || self.is_block).then(|| self.anchor.unwrap_or(self.cursor));
        self.cursor = place;
    }

    /// Replaces the selection, or else this span.
    fn put(&mut self, buffer: &mut Buffer, span: Range<usize>, text: &str) {
        self.cursor = buffer.replace(self.selection(buffer).unwrap_or(span), text);
        self.unmark();
    }

    fn obey(&mut self, buffer: &mut Buffer, shared: &mut Shared, input: Input) -> Request<Buffer> {
        let cursor = self.cursor;
        let goal = self.goal.take();
        let was_in_a_word = std::mem::take(&mut self.is_in_a_word);
        match input {
            Input::Char(c) => {
                if was_in_a_word {
                    self.cursor = buffer.continue_word(cursor, c);
                } else {
                    self.put(buffer, cursor..cursor, &c.to_string());
                }
                self.is_in_a_word = !c.is_whitespace();
            }
            Input::Enter => self.break_line(buffer),
            Input::Tab => self.put(buffer, cursor..cursor, "\t"),
            Input::Paste(text) => self.put(buffer, cursor..cursor, &buffer.adapted(&text)),
            Input::Backspace => self.put(buffer, buffer.before(cursor)..cursor, ""),
            Input::Key(KeyCode::Delete, KeyModifiers::CONTROL) => {
                self.put(buffer, cursor..buffer.next_word(cursor), "");
            }
            Input::Key(KeyCode::Delete, _) => self.put(buffer, cursor..buffer.after(cursor), ""),
            Input::Escape => self.unmark(),
            Input::Control('a') => {
                self.anchor = Some(0);
                self.cursor = buffer.end();
            }
            Input::Control('b') if self.is_block => self.unmark(),
            Input::Control('b') => {
                self.anchor.get_or_insert(cursor);
                self.is_block = true;
            }
            Input::Control(key @ ('x' | 'c')) => self.pocket(buffer, shared, key == 'x'),
            Input::Control('v') => self.paste(buffer, shared),
            Input::Control('g') => {
                return self.ask(Asked::Line, text!("Go to line: ", "К строке: "), "");
            }
            Input::Control('r') => {
                return self.ask(
                    Asked::Replaced,
                    text!("Replace: ", "Заменить: "),
                    &shared.sought,
                );
            }
            Input::Key(KeyCode::F(4), _) => return Request::Tell(self.switch_wrap()),
            Input::Key(KeyCode::F(8), _) => return Request::Tell(self.switch_indent()),
            Input::Key(KeyCode::F(3), held) if !shared.sought.is_empty() => {
                let found = self.selection(buffer).unwrap_or(cursor..cursor);
                let is_forward = held != KeyModifiers::SHIFT;
                let from = if is_forward { found.end } else { found.start };
                return self.find(buffer, &shared.sought, from, is_forward).into();
            }
            Input::Control('f') | Input::Key(KeyCode::F(3), _) => {
                return self.ask(Asked::Sought, text!("Find: ", "Найти: "), &shared.sought);
            }
            Input::Key(KeyCode::F(_), _) | Input::Control(_) => return Request::Pass(input),
            Input::Key(code, held) => self.steer(buffer, code, held, goal),
            Input::Click(position) => self.go(self.place_at(buffer, position), false),
            Input::Drag(position) => self.go(self.place_at(buffer, position), true),
            Input::Wheel(up) => self.scroll(buffer, -up * LINES_A_NOTCH),
            _ => {}
        }
        Request::Nothing
    }

    fn switch_wrap(&mut self) -> Text {
        if self.wrapped.take().is_some() {
            return text!("Word wrap is off.", "Перенос по словам выключен.");
        }
        self.wrapped = Some(Wrapped::default());
        text!(
            "Word wrap is on; the file keeps its long lines.",
            "Перенос по словам включён; в файле строки остаются длинными."
        )
    }

    fn switch_indent(&mut self) -> Text {
        self.indents = !self.indents;
        if self.indents {
            text!("Auto-indent is on.", "Автоотступ включён.")
        } else {
            text!("Auto-indent is off.", "Автоотступ выключен.")
        }
    }

    fn break_line(&mut self, buffer: &mut Buffer) {
        let span = self.selection(buffer).unwrap_or(self.cursor..self.cursor);
        let mut text = buffer.line_end.to_owned();
        if self.indents {
            text += &buffer.indent_before(span.start);
        }
        self.put(buffer, span, &text);
    }

    /// Cuts or copies the selection, or else the cursor's line, to the pocket.
    fn pocket(&mut self, buffer: &mut Buffer, shared: &mut Shared, is_cut: bool) {
        let selection = self.selection(buffer);
        let has_whole_lines = self.is_block || selection.is_none();
        let span = selection.unwrap_or(buffer.whole_line(buffer.line_of(self.cursor)));
        if !span.is_empty() {
            shared.pocket = buffer.text(span.clone());
            shared.line_end = buffer.line_end;
            shared.has_whole_lines = has_whole_lines;
        }
        if is_cut {
            self.put(buffer, span, "");
        } else {
            self.unmark();
        }
    }

    fn paste(&mut self, buffer: &mut Buffer, shared: &Shared) {
        let mut text = if shared.line_end == buffer.line_end {
            shared.pocket.clone()
        } else {
            buffer.adapted(&shared.pocket)
        };
        if shared.has_whole_lines && !text.ends_with(['\r', '\n']) {
            text += buffer.line_end;
        }
        let place = if shared.has_whole_lines {
            buffer.line(buffer.line_of(self.cursor)).start
        } else {
            self.cursor
        };
        self.put(buffer, place..place, &text);
    }
}
