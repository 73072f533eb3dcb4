//! The drawing editor's keys. The arrows move the selected figure, or else the cursor.

mod look;

use glam::DVec2;
use ratatui::crossterm::event::{KeyCode, KeyModifiers};
use ratatui::layout::{Position, Rect};

use super::{Editor, Request};
use crate::editors::draw::{Figure, Kind, Paint, Sketch, Splice, tidy};
use crate::ground::{Refusal, Text};
use crate::scene::Colour;
use crate::tui::Input;
use crate::tui::picture::Placement;
use crate::tui::screen::Screen;
use crate::tui::widgets::Key;

/// A click within this many dots of a line takes its figure.
const REACH: f64 = 3.0;

/// One window on a sketch.
#[derive(Clone)]
pub struct DrawEditor {
    /// The cursor. Until it is moved, it is in the middle of the page.
    cursor: Option<DVec2>,
    tool: Kind,
    colour: Colour,
    selected: Option<usize>,
    /// The selected figure has just been drawn, and stays selected only until drawing goes on.
    is_new: bool,
    gesture: Option<Gesture>,
    placement: Placement,
}

/// What is under way between a point and the cursor.
#[derive(Clone, Copy)]
enum Gesture {
    Stretch(DVec2),
    Carry(DVec2),
}

impl Default for DrawEditor {
    fn default() -> DrawEditor {
        DrawEditor {
            cursor: None,
            tool: Kind::Segment,
            colour: Colour::INK,
            selected: None,
            is_new: false,
            gesture: None,
            placement: Placement::default(),
        }
    }
}

/// The size of a Braille dot at 80×24, as a round number of the page's units.
fn dot(sketch: &Sketch) -> f64 {
    let [near, far] = sketch.page();
    let exact = ((far - near) / DVec2::new(160.0, 80.0)).max_element();
    if exact > 0.5 {
        exact.round()
    } else {
        10_f64.powf(exact.log10().round())
    }
}

/// Whether an input moves the cursor, or begins or picks another figure.
fn goes_on_drawing(input: &Input) -> bool {
    matches!(
        input.clone().coarse(),
        Some(
            Input::Arrow(..)
                | Input::Enter
                | Input::Tab
                | Input::Click(_)
                | Input::Char('l' | 'c' | 's')
        )
    )
}

impl Editor for DrawEditor {
    type Document = Sketch;
    type Shared = ();

    fn handle(&mut self, sketch: &mut Sketch, (): &mut (), input: Input) -> Request<Sketch> {
        self.selected = self
            .selected
            .filter(|&index| index < sketch.figures().len());
        let cursor = self.cursor(sketch);
        let input = input.into_command();
        if self.is_new && goes_on_drawing(&input) {
            self.selected = None;
            self.is_new = false;
        }
        match input {
            Input::Char(key @ ('l' | 'c' | 's')) => {
                self.tool = match key {
                    'l' => Kind::Segment,
                    'c' => Kind::Circle,
                    _ => Kind::Square,
                };
                self.selected = None;
            }
            Input::Enter | Input::Release if self.gesture.is_some() => {
                return self.finish(sketch).into();
            }
            Input::Enter if self.selected.is_none() => {
                self.gesture = Some(Gesture::Stretch(cursor));
            }
            Input::Escape | Input::Enter => self.select(None),
            Input::Char(' ') if self.is_new && self.selected.is_some() => self.is_new = false,
            Input::Char(' ') => self.select(sketch.nearest(cursor).map(|(index, _)| index)),
            Input::Tab => self.step(sketch, true),
            Input::Key(KeyCode::BackTab, _) => self.step(sketch, false),
            Input::Key(KeyCode::Delete, _) | Input::Backspace => match self.selected.take() {
                Some(index) => sketch.remove(index),
                None => {
                    return Request::Tell(text!(
                        "First select a figure, with Tab.",
                        "Сначала выберите фигуру клавишей Tab."
                    ));
                }
            },
            Input::Char('+' | '=') | Input::Wheel(1) => self.grow(sketch, 1.0),
            Input::Char('-') | Input::Wheel(_) => self.grow(sketch, -1.0),
            Input::Char(digit @ '1'..='8') => {
                self.colour = match digit {
                    '1' => Colour::INK,
                    _ => Colour::RAINBOW[digit as usize - '2' as usize],
                };
                self.alter(sketch, |figure| figure.paint.stroke = Some(self.colour));
            }
            Input::Char('f') => self.alter(sketch, |Figure { paint, .. }| {
                paint.stroke = paint.stroke.or(paint.fill);
                paint.fill = paint.stroke.filter(|_| paint.fill.is_none());
            }),
            Input::Click(position) if self.placement.area.contains(position) => {
                self.press(sketch, position);
            }
            Input::Drag(position) => self.cursor = Some(self.point_at(sketch, position)),
            Input::Char('?') => {
                return Request::Pass(Input::Key(KeyCode::F(1), KeyModifiers::NONE));
            }
            input @ (Input::Key(KeyCode::F(_), _) | Input::Control(_)) => {
                return Request::Pass(input);
            }
            input @ Input::Key(_, held) => {
                if let Some(Input::Arrow(right, up)) = input.coarse() {
                    self.steer(sketch, DVec2::new(right as f64, -up as f64), held);
                }
            }
            _ => {}
        }
        Request::Nothing
    }

    fn draw(&mut self, sketch: &Sketch, screen: &mut Screen, area: Rect, _: bool) {
        self.paint(sketch, screen, area);
    }

    fn standing(&self, sketch: &Sketch) -> Text {
        let cursor = self.cursor(sketch);
        let count = sketch.figures().len();
        match (self.selected, self.pending(sketch).or(self.chosen(sketch))) {
            (Some(index), Some(figure)) => {
                let number = index + 1;
                text!(
                    "{number} of {count}: {figure}",
                    "{number} из {count}: {figure}",
                    figure = figure.described()
                )
            }
            (_, Some(figure)) => figure.described(),
            (_, None) => {
                let x = cursor.x;
                let y = cursor.y;
                text!(
                    "tool: {tool}   x={x} y={y}",
                    "инструмент: {tool}   x={x} y={y}",
                    tool = self.tool.name()
                )
            }
        }
    }

    fn keys(&self) -> Vec<Key> {
        match (self.gesture, self.selected) {
            (Some(_), _) => vec![
                ("←↑↓→", text!("stretch", "тянуть")),
                ("Enter", text!("done", "готово")),
                ("Esc", text!("cancel", "отмена")),
            ],
            (_, Some(_)) if self.is_new => vec![
                ("1-8", text!("colour", "цвет")),
                ("F", text!("fill", "заливка")),
                ("Space", text!("take", "взять")),
                ("←↑↓→", text!("cursor", "курсор")),
            ],
            (_, Some(_)) => vec![
                ("←↑↓→", text!("move", "двигать")),
                ("+-", text!("size", "размер")),
                ("Del", text!("delete", "удалить")),
                ("1-8", text!("colour", "цвет")),
            ],
            _ => vec![
                ("L C S", text!("tool", "вид")),
                ("Enter", text!("draw", "рисовать")),
                ("Tab", text!("select", "выбор")),
            ],
        }
    }

    fn help() -> Text {
        Text::fixed(
            "L, C, S     choose a segment, a circle or a square\n\
             Enter       begin it at the cursor; stretch it with the arrows; Enter again\n\
             Arrows      move the selected figure, or else the cursor;\n\
             \x20           further with Shift, finer with Ctrl\n\
             Tab         select the next figure; Shift-Tab, the previous one\n\
             Space       select the nearest figure       Esc  select nothing\n\
             + -         make it larger or smaller       Del  delete it\n\
             1-8         black, red, orange, yellow, green, sky, blue, violet\n\
             F           fill it, or empty it\n\
             Mouse       drag a figure by its line, or drag elsewhere to draw one\n\n\
             A new figure is selected until the cursor moves; Space takes it to be moved.\n\
             The page grows to hold every figure. Save as NAME.png for a picture.",
            "L, C, S     выбрать отрезок, окружность или квадрат\n\
             Enter       начать фигуру у курсора; растянуть стрелками; снова Enter\n\
             Стрелки     двигать выбранную фигуру, а без неё — курсор;\n\
             \x20           с Shift — дальше, с Ctrl — точнее\n\
             Tab         выбрать следующую фигуру; Shift-Tab — предыдущую\n\
             Пробел      выбрать ближайшую фигуру       Esc  снять выбор\n\
             + -         увеличить или уменьшить        Del  удалить\n\
             1-8         чёрный и семь цветов радуги\n\
             F           закрасить или убрать заливку\n\
             Мышь        тянуть фигуру за линию; на пустом месте — рисовать\n\n\
             Новая фигура выбрана, пока курсор стоит; пробел берёт её, чтобы двигать.\n\
             Лист растёт вместе с фигурами. Для картинки сохраните как ИМЯ.png.",
        )
    }

    fn look_at(&mut self, change: &Splice) {
        self.select(Some(change.span.start).filter(|_| change.span.len() == 1));
    }

    fn is_busy(&self) -> bool {
        self.gesture.is_some()
    }
}

impl DrawEditor {
    fn cursor(&self, sketch: &Sketch) -> DVec2 {
        let [near, far] = sketch.page();
        self.cursor
            .unwrap_or(near.midpoint(far).round())
            .clamp(near, far)
    }

    fn chosen(&self, sketch: &Sketch) -> Option<Figure> {
        sketch.figures().get(self.selected?).copied()
    }

    /// The figure as the gesture would leave it.
    fn pending(&self, sketch: &Sketch) -> Option<Figure> {
        let cursor = self.cursor(sketch);
        Some(match self.gesture? {
            Gesture::Stretch(from) => {
                let paint = Paint {
                    stroke: Some(self.colour),
                    fill: None,
                    width: dot(sketch) * Paint::USUAL.width,
                };
                Figure {
                    outline: self.tool.stretched(from, cursor),
                    paint,
                }
            }
            Gesture::Carry(from) => {
                let figure = self.chosen(sketch)?;
                Figure {
                    outline: figure.outline.moved(cursor - from),
                    ..figure
                }
            }
        })
    }

    fn finish(&mut self, sketch: &mut Sketch) -> Result<(), Refusal> {
        match (self.pending(sketch), self.gesture.take()) {
            (Some(moved), Some(Gesture::Carry(_))) => self.alter(sketch, |figure| *figure = moved),
            (Some(figure), Some(Gesture::Stretch(from)))
                if from != self.cursor(sketch) && figure.outline.is_valid() =>
            {
                sketch.add(figure)?;
                self.selected = Some(sketch.figures().len() - 1);
                self.is_new = true;
            }
            _ => {}
        }
        Ok(())
    }

    fn select(&mut self, index: Option<usize>) {
        self.selected = index;
        self.is_new = false;
        self.gesture = None;
    }

    /// Selects the next figure or the previous one, going round at the ends.
    fn step(&mut self, sketch: &Sketch, is_forward: bool) {
        let count = sketch.figures().len();
        let next = match self.selected {
            Some(index) if is_forward => index + 1,
            None if is_forward => 0,
            index => (index.unwrap_or(0) + count).saturating_sub(1),
        };
        self.select(next.checked_rem(count));
    }

    /// Changes the selected figure, if there is one.
    fn alter(&self, sketch: &mut Sketch, change: impl FnOnce(&mut Figure)) {
        if let Some((index, mut figure)) = self.selected.zip(self.chosen(sketch)) {
            change(&mut figure);
            sketch.alter(index, figure);
        }
    }

    fn grow(&self, sketch: &mut Sketch, dots: f64) {
        let by = dots * dot(sketch);
        self.alter(sketch, |figure| figure.outline = figure.outline.grown(by));
    }

    fn steer(&mut self, sketch: &mut Sketch, way: DVec2, held: KeyModifiers) {
        let dots = match held {
            KeyModifiers::SHIFT => 10.0,
            KeyModifiers::CONTROL => 1.0,
            _ => 2.0,
        };
        let by = way * dots * dot(sketch);
        match self.selected {
            Some(_) => self.alter(sketch, |figure| figure.outline = figure.outline.moved(by)),
            None => self.cursor = Some(tidy(self.cursor(sketch) + by)),
        }
    }

    fn point_at(&self, sketch: &Sketch, position: Position) -> DVec2 {
        let point =
            sketch.page()[0] + glam::Vec2::from(self.placement.point_at(position)).as_dvec2();
        tidy((point / dot(sketch)).round() * dot(sketch))
    }

    fn press(&mut self, sketch: &Sketch, position: Position) {
        self.cursor = Some(self.point_at(sketch, position));
        let point = self.cursor(sketch);
        self.selected = sketch
            .nearest(point)
            .filter(|&(_, distance)| distance <= REACH * dot(sketch))
            .map(|(index, _)| index);
        self.gesture = Some(if self.selected.is_some() {
            Gesture::Carry(point)
        } else {
            Gesture::Stretch(point)
        });
    }
}
