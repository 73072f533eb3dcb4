//! The windows, of which one or two are on the screen.

use ratatui::layout::{Constraint, Direction, Layout, Position, Rect};

/// An editor, and the index of its file among the desk's.
#[derive(Clone)]
pub struct Window<E> {
    pub file: usize,
    pub editor: E,
}

#[derive(Default)]
pub struct Windows<E> {
    pub all: Vec<Window<E>>,
    /// The index of the current window.
    pub index: usize,
    /// The other window on the screen, and how the screen is cut.
    split: Option<(usize, Direction)>,
    /// Where the last frame put each window that it showed.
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

    /// Makes a window the current one. If it is the other half of a split, the two change roles.
    pub fn go_to(&mut self, index: usize) {
        if let Some((other, _)) = self.split.as_mut().filter(|(other, _)| *other == index) {
            *other = self.index;
        }
        self.index = index;
    }

    pub fn step(&mut self, is_forward: bool) {
        let count = self.all.len();
        let by = if is_forward { 1 } else { count - 1 };
        self.go_to((self.index + by) % count);
    }

    pub fn focus_at(&mut self, position: Position) {
        if let Some(&(index, _)) = self.shown.iter().find(|(_, area)| area.contains(position)) {
            self.go_to(index);
        }
    }

    /// Splits the screen side by side, then one above the other, then not at all. A lone window
    /// gets a twin.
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

    /// Whether no other window shows the current one's file.
    pub fn is_last_of_its_file(&self) -> bool {
        self.all
            .iter()
            .filter(|window| window.file == self.all[self.index].file)
            .count()
            == 1
    }

    /// Closes the current window, and returns its file if no window shows that any more. Later
    /// files then move up.
    pub fn close(&mut self) -> Option<usize> {
        let is_last = self.is_last_of_its_file();
        let closed = self.all.remove(self.index).file;
        let next = self.split.take().map_or(0, |(other, _)| other);
        self.index = if next > self.index { next - 1 } else { next };
        self.shown.clear();
        if !is_last {
            return None;
        }
        for window in &mut self.all {
            if window.file > closed {
                window.file -= 1;
            }
        }
        Some(closed)
    }

    /// Shares the area among the windows on the screen, and returns each one's index and part.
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
