//! The text editor's keys.

mod look;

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
    is_asking_for_a_line: bool,
    /// The revision that the places above belong to, unless they are new.
    revision: Option<usize>,
    viewport: Viewport,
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
}

impl Editor for TextEditor {
    type Document = Buffer;
    type Shared = Shared;

    const HAS_WINDOWS: bool = true;

    fn handle(
        &mut self,
        buffer: &mut Buffer,
        shared: &mut Shared,
        input: Input,
    ) -> Request<Buffer> {
        self.catch_up(buffer);
        let request = self.obey(buffer, shared, input);
        self.cursor = buffer.snapped(self.cursor);
        self.revision = Some(buffer.revision());
        request
    }

    fn draw(&mut self, buffer: &Buffer, screen: &mut Screen, area: Rect, has_focus: bool) {
        self.catch_up(buffer);
        let selection = self.selection(buffer).unwrap_or_default();
        self.viewport.draw(
            buffer,
            self.cursor,
            selection,
            screen.frame,
            area,
            has_focus,
        );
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
             Ctrl-G  go to a line\n\n\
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
             Ctrl-G  перейти к строке\n\n\
             F6      следующее окно          Ctrl-N  новое окно\n\
             F7      разделить экран         Ctrl-W  закрыть это окно",
        )
    }

    fn look_at(&mut self, change: &Replacement) {
        self.unmark();
        self.cursor = change.span.end;
        self.revision = None;
    }

    fn answer(
        &mut self,
        buffer: &mut Buffer,
        shared: &mut Shared,
        typed: &str,
    ) -> Result<(), Refusal> {
        if !self.is_asking_for_a_line {
            shared.sought = typed.to_owned();
            return self.find(buffer, typed, self.cursor, true);
        }
        let line = typed.trim().parse::<usize>().ok().filter(|&line| line > 0);
        let line =
            line.ok_or_else(|| Refusal::expected(whole_number(1, buffer.lines()), quote(typed)))?;
        self.go(buffer.line(line.min(buffer.lines()) - 1).start, false);
        Ok(())
    }
}

impl TextEditor {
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
            Input::Enter => self.put(buffer, cursor..cursor, buffer.line_end),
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
                self.is_asking_for_a_line = true;
                return Request::Ask(text!("Go to line: ", "К строке: "), String::new());
            }
            Input::Key(KeyCode::F(3), held) if !shared.sought.is_empty() => {
                let found = self.selection(buffer).unwrap_or(cursor..cursor);
                let is_forward = held != KeyModifiers::SHIFT;
                let from = if is_forward { found.end } else { found.start };
                return self.find(buffer, &shared.sought, from, is_forward).into();
            }
            Input::Control('f') | Input::Key(KeyCode::F(3), _) => {
                self.is_asking_for_a_line = false;
                return Request::Ask(text!("Find: ", "Найти: "), shared.sought.clone());
            }
            Input::Key(KeyCode::F(_), _) | Input::Control(_) => return Request::Pass(input),
            Input::Key(code, held) => self.steer(buffer, code, held, goal),
            Input::Click(position) => self.go(self.viewport.place_at(buffer, position), false),
            Input::Drag(position) => self.go(self.viewport.place_at(buffer, position), true),
            Input::Wheel(up) => self.viewport.scroll(buffer, -up * LINES_A_NOTCH),
            _ => {}
        }
        Request::Nothing
    }

    /// Moves the cursor by a key. `goal` is the column that moving up and down keeps to.
    fn steer(&mut self, buffer: &Buffer, code: KeyCode, held: KeyModifiers, goal: Option<usize>) {
        let cursor = self.cursor;
        let line = buffer.line_of(self.cursor);
        let is_far = held.contains(KeyModifiers::CONTROL);
        let is_selecting = held.contains(KeyModifiers::SHIFT);
        let dropped = self
            .selection(buffer)
            .filter(|_| !is_selecting && !self.is_block);
        let page = self.viewport.page();
        let mut down = |lines: isize| {
            let column = *self
                .goal
                .insert(goal.unwrap_or_else(|| buffer.column_of(cursor)));
            if lines.abs() > 1 {
                self.viewport.scroll(buffer, lines);
            }
            match line.saturating_add_signed(lines).min(buffer.lines() - 1) {
                same if same == line && is_selecting => {
                    if lines < 0 {
                        0
                    } else {
                        buffer.end()
                    }
                }
                other => buffer.place_at(other, column),
            }
        };
        let place = match code {
            KeyCode::Left if is_far => buffer.previous_word(cursor),
            KeyCode::Right if is_far => buffer.next_word(cursor),
            KeyCode::Home if is_far => 0,
            KeyCode::End if is_far => buffer.end(),
            KeyCode::Left => dropped.map_or(buffer.before(cursor), |selection| selection.start),
            KeyCode::Right => dropped.map_or(buffer.after(cursor), |selection| selection.end),
            KeyCode::Home => buffer.line(line).start,
            KeyCode::End => buffer.line(line).end,
            KeyCode::Up => down(-1),
            KeyCode::Down => down(1),
            KeyCode::PageUp => down(-page),
            KeyCode::PageDown => down(page),
            _ => return,
        };
        self.go(place, is_selecting);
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

    fn find(
        &mut self,
        buffer: &Buffer,
        sought: &str,
        from: usize,
        is_forward: bool,
    ) -> Result<(), Refusal> {
        let found = buffer.find(sought, from, is_forward);
        let found = found.ok_or_else(|| {
            text!(
                "{sought} is not in this text",
                "в этом тексте нет {sought}",
                sought = quote(sought)
            )
        })?;
        self.anchor = Some(found.start);
        self.cursor = found.end;
        self.is_block = false;
        Ok(())
    }
}
