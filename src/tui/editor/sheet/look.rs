//! The control panel, and the cells that are in sight.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::menu::{Action, Item};
use super::viewport::{ShownColumn, Viewport};
use super::{Field, Mode, SheetEditor, words};
use crate::editors::sheet::{
    Address, COLUMNS, Entry, Format, ROWS, Range, Sheet, USUAL_WIDTH, Value, column_name,
};
use crate::editors::text::glyphs;
use crate::ground::{Lang, Text};
use crate::scene::Colour;
use crate::tui::Palette;
use crate::tui::screen::Screen;

/// The height of the control panel: the cell, the entry or the menu, and a line about the item.
pub const PANEL_ROWS: u16 = 3;

impl SheetEditor {
    pub(super) fn show(&mut self, sheet: &Sheet, screen: &mut Screen, area: Rect, has_focus: bool) {
        let (pointer, marked) = match self.mode {
            Mode::Point(_, pointer) | Mode::Range(_, pointer, _) => (pointer.at, pointer.range()),
            _ => (self.cell, self.selection()),
        };
        let room = Rect {
            y: area.y + PANEL_ROWS + 1,
            height: area.height - PANEL_ROWS - 1,
            ..area
        };
        self.viewport.follow(sheet, pointer, room);
        self.show_panel(
            sheet,
            pointer,
            screen,
            Rect { height: 1, ..area },
            has_focus,
        );
        self.show_cells(sheet, marked, screen, room);
    }

    fn show_panel(
        &mut self,
        sheet: &Sheet,
        pointer: Address,
        screen: &mut Screen,
        first: Rect,
        has_focus: bool,
    ) {
        let cell = sheet.cell(pointer);
        let width = sheet.width(pointer.column());
        let width = if width == USUAL_WIDTH {
            String::new()
        } else {
            format!("[W{width}] ")
        };
        let entry = visible(&cell.entry.text(), 0, first.width.into());
        screen.frame.render_widget(
            Line::from(format!("{pointer}: {}{width}{entry}", cell.format.tag())),
            first,
        );
        let prompting = Mode::Edit(Field::default());
        let mode = words::indicator(if has_focus { &self.mode } else { &prompting });
        let mode = Span::styled(
            format!(" {} ", mode.get(screen.lang)),
            border(screen.palette).bold(),
        );
        screen
            .frame
            .render_widget(Line::from(mode).right_aligned(), first);
        let second = Rect {
            y: first.y + 1,
            ..first
        };
        let lang = screen.lang;
        match &self.mode {
            _ if !has_focus => {}
            Mode::Ready | Mode::Error(_) => {}
            Mode::Typing(field) | Mode::Edit(field) => field.draw("", screen.frame, second),
            Mode::Point(field, pointer) => Field::holding(&format!(
                "{}{}",
                field.text,
                pointer.reference()
            ))
            .draw("", screen.frame, second),
            Mode::Range(command, pointer, typed) => {
                let pointed = Field::holding(&pointer.reference().to_string());
                typed.as_ref().unwrap_or(&pointed).draw(
                    words::prompt(*command).get(lang),
                    screen.frame,
                    second,
                );
            }
            Mode::Menu(trail) => {
                self.viewport.items = trail.last().map_or(Vec::new(), |&(items, index)| {
                    menu(items, index, screen, second)
                });
            }
        }
    }

    fn show_cells(&self, sheet: &Sheet, marked: Range, screen: &mut Screen, room: Rect) {
        let Viewport { titles, area, .. } = &self.viewport;
        let border = border(screen.palette);
        let columns = self.viewport.columns(sheet);
        let cells = screen.frame.buffer_mut();
        cells.set_style(
            Rect {
                y: room.y - 1,
                height: 1,
                ..room
            },
            border,
        );
        for &ShownColumn { column, x, width } in &columns {
            let name = format!("{:^1$}", column_name(column), width.into());
            cells.set_stringn(x, room.y - 1, name, width.into(), border);
        }
        for (y, row) in (area.y..area.bottom()).zip(self.viewport.lines(ROWS)) {
            cells.set_string(
                room.x,
                y,
                format!("{:<1$}", row + 1, (area.x - room.x).into()),
                border,
            );
            // The titles and the cells that scroll are two runs of columns.
            for run in columns.chunk_by(|one, next| one.column + 1 == next.column) {
                cells.set_string(
                    run[0].x,
                    y,
                    row_text(sheet, row, run[0].column, run),
                    Style::new(),
                );
            }
            for &ShownColumn { column, x, width } in &columns {
                if column < titles[COLUMNS] || row < titles[ROWS] {
                    cells.set_style(Rect::new(x, y, width, 1), Style::new().bold());
                }
                if marked.contains(Address([column, row])) {
                    cells.set_style(Rect::new(x, y, width, 1), Style::new().reversed());
                }
            }
        }
    }
}

/// What a row shows in the columns that are in sight, of which `first` is the leftmost.
fn row_text(sheet: &Sheet, row: u32, first: u32, columns: &[ShownColumn]) -> String {
    // A label to the left of the screen may run over into it.
    let earlier = sheet
        .filled(Range::between(Address([0, row]), Address([first, row])))
        .next_back();
    let mut overflow = earlier.map_or(Overflow::default(), |(address, _)| {
        let passed = (address.column()..first)
            .map(|column| usize::from(sheet.width(column)))
            .sum();
        Overflow {
            passed,
            ..Overflow::of(sheet, address, sheet.width(address.column()).into())
        }
    });
    let mut line = String::new();
    for &ShownColumn { column, width, .. } in columns {
        let address = Address([column, row]);
        let width = usize::from(width);
        if sheet.cell(address).entry != Entry::Blank {
            line += &overflow.take();
            overflow = Overflow::of(sheet, address, width);
        }
        overflow.room += width;
    }
    line + &overflow.take()
}

/// A cell's text, and the room that it has up to the next filled cell.
#[derive(Default)]
struct Overflow {
    text: String,
    /// How many columns of the text are to the left of the screen.
    passed: usize,
    room: usize,
}

impl Overflow {
    fn of(sheet: &Sheet, address: Address, width: usize) -> Overflow {
        let cell = sheet.cell(address);
        let inside = width.max(2) - 1;
        let text = sheet.shown(address, &cell, inside);
        let gap = width.saturating_sub(
            glyphs(text.chars(), 0, 0)
                .take(width)
                .map(|glyph| glyph.width)
                .sum(),
        );
        let indent = match (&cell.entry, sheet.value(address)) {
            (Entry::Label('\\', _), _) => {
                return Overflow {
                    text: visible(&text.repeat(width), 0, width),
                    ..Overflow::default()
                };
            }
            (Entry::Label('^', _), _) => gap / 2,
            (Entry::Label('"', _), _) => gap.saturating_sub(1),
            (_, Value::Text(_)) => 0,
            (Entry::Formula(_), _) if cell.format == Format::Text => 0,
            _ => gap.saturating_sub(1),
        };
        Overflow {
            text: " ".repeat(indent) + &text,
            ..Overflow::default()
        }
    }

    fn take(&self) -> String {
        visible(&self.text, self.passed, self.room)
    }
}

/// Exactly `width` columns of a text, from the column `left`.
fn visible(text: &str, left: usize, width: usize) -> String {
    let mut shown = String::new();
    let mut reached = left;
    let inside =
        glyphs(text.chars(), 0, 0).take_while(|glyph| glyph.column + glyph.width <= left + width);
    for glyph in inside.filter(|glyph| glyph.column >= left) {
        shown.extend([" ".repeat(glyph.column - reached), glyph.shown]);
        reached = glyph.column + glyph.width;
    }
    shown + &" ".repeat(left + width - reached)
}

fn border(palette: Palette) -> Style {
    match palette {
        Palette::None => Style::new().bold(),
        _ => Style::new()
            .fg(palette.shade(Colour::INK))
            .bg(palette.shade(Colour::SKY)),
    }
}

/// Draws a menu with the line about its chosen item, and returns where each item is.
fn menu(items: &[Item], chosen: usize, screen: &mut Screen, row: Rect) -> Vec<Rect> {
    let lang = screen.lang;
    let mut places = Vec::<Rect>::new();
    for (index, item) in items.iter().enumerate() {
        let key = item.key().to_string();
        let name = item.name.get(lang);
        let rest = if lang == Lang::En {
            name[1..].to_owned()
        } else {
            format!(" {name}")
        };
        let line = Line::from_iter([key.bold().underlined(), rest.into()]);
        let x = places.last().map_or(row.x, |last| last.right() + 2);
        let place = Rect {
            x,
            width: line.width() as u16,
            ..row
        }
        .intersection(row);
        screen.frame.render_widget(
            if index == chosen {
                line.reversed()
            } else {
                line
            },
            place,
        );
        places.push(place);
    }
    let about = match items[chosen].action {
        Action::Menu(next) if items[chosen].about.en().is_empty() => {
            Text::join(next.iter().map(|item| item.name.clone()), ", ")
        }
        _ => items[chosen].about.clone(),
    };
    screen.frame.render_widget(
        Line::from(about.get(lang)),
        Rect {
            y: row.y + 1,
            ..row
        },
    );
    places
}
