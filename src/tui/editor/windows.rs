//! The windows, of which one or two are on the screen.

use ratatui::layout::{Constraint, Direction, Layout, Position, Rect};

#[derive(Clone)]
pub struct Window<E> {
    pub file: usize,
    pub editor: E,
}

#[derive(Default)]
pub struct Windows<E> {
    pub all: Vec<Window<E>>,
    pub index: usize,
    /// The other window on the screen, and how the screen is cut.
    split: Option<(usize, Direction)>,
    shown: Vec<(usize, Rect)>,
}

impl<E: Clone> Windows<E> {
    pub fn current(&mut self) -> &mut Window<E> {
        &mut self.all[self.index]
    }

    pub fn add(&mut self, window: Window<E>) {
        self.all.push(window);
        self.go_to(self.all.len() - 1);
    }

    pub fn go_to(&mut self, index: usize) {
        if let Some((other, _)) = self.split.as_mut().filter(|(other, _)| *other == index) {
            *other = self.index;
        }
        self.index = index;
    }

    pub fn step(&mut self, is_forward: bool) {
        self.go_to((self.index + if is_forward { 1 } else { self.all.len() - 1 }) % self.all.len());
    }

    pub fn focus_at(&mut self, position: Position) {
        if let Some(&(index, _)) = self.shown.iter().find(|(_, area)| area.contains(position)) {
            self.go_to(index);
        }
    }

    /// Side by side, then one above the other, then whole again. A lone window gets a twin.
    pub fn change_split(&mut self) {
        if self.all.len() == 1 {
            self.all.push(self.all[0].clone());
        }
        self.split = match self.split {
            None => Some(((self.index + 1) % self.all.len(), Direction::Horizontal)),
            Some((other, Direction::Horizontal)) => Some((other, Direction::Vertical)),
            Some(_) => None,
        };
    }

    pub fn is_last_of_its_file(&self) -> bool {
        self.all
            .iter()
            .filter(|window| window.file == self.all[self.index].file)
            .count()
            == 1
    }

    /// Returns the file that no window shows any more. Later files move up.
    pub fn close(&mut self) -> Option<usize> {
        let is_last = self.is_last_of_its_file();
        let closed = self.all.remove(self.index).file;
        let next = self.split.take().map_or(0, |(other, _)| other);
        self.index = next - usize::from(next > self.index);
        self.shown.clear();
        self.all
            .iter_mut()
            .filter(|window| is_last && window.file > closed)
            .for_each(|window| window.file -= 1);
        is_last.then_some(closed)
    }

    pub fn lay_out(&mut self, area: Rect) -> Vec<(usize, Rect)> {
        self.shown = match self.split {
            None => vec![(self.index, area)],
            Some((other, direction)) => {
                let gap = u16::from(direction == Direction::Horizontal);
                let [first, second] =
                    area.layout(&Layout::new(direction, [Constraint::Fill(1); 2]).spacing(gap));
                vec![
                    (self.index.min(other), first),
                    (self.index.max(other), second),
                ]
            }
        };
        self.shown.clone()
    }
}
