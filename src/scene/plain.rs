//! A board in characters alone: for a pipe, or a terminal without colour.

use super::{Board, Figure, Mark, Paper, Square};

/// The width of a wide square.
const BAR_WIDTH: usize = 23;

impl Figure {
    /// Its lines of text. A bar is drawn at most `width` wide.
    pub fn lines(&self, width: usize) -> Vec<String> {
        match self {
            Figure::Empty => vec![String::new()],
            Figure::Chessman { kind, is_white } => vec![kind.letter(*is_white).into()],
            Figure::Disc { letter, .. } => vec![letter.to_string()],
            Figure::Label(label) | Figure::Tile(_, label) => vec![label.clone()],
            Figure::Bar { label, share, .. } => {
                let width = (width as f32 * share) as usize | 1;
                vec![format!("{label:=^width$}")]
            }
            Figure::Cube { top, sides } => {
                let [up, right, down, left] = sides.map(|side| side.small());
                vec![up.into(), format!("{left} {} {right}", top.1), down.into()]
            }
        }
    }
}

impl Board {
    /// The columns and rows that the largest figure needs as text.
    pub fn figure_size(&self) -> (usize, usize) {
        let mut width = 1;
        let mut height = 1;
        for square in self.squares() {
            let lines = self.figure(square).lines(0);
            height = height.max(lines.len());
            for line in &lines {
                width = width.max(line.chars().count());
            }
        }
        (width, height)
    }

    /// What stands for an empty square in text.
    pub fn blank(&self, square: Square) -> &'static str {
        match self.paper {
            Paper::Chequered if !square.is_dark() => " ",
            Paper::Pegs if square.rank + 1 < self.ranks => "│",
            Paper::Pegs | Paper::List => " ",
            _ => "·",
        }
    }

    /// The board as lines of text. Alerts are the only marks that it shows, each as a `!` after its
    /// figure.
    pub fn plain(&self) -> String {
        let (width, height) = self.figure_size();
        let names = self.file_names.iter().map(|name| name.chars().count());
        let least_width = if self.is_wide() {
            width.max(BAR_WIDTH)
        } else {
            width
        };
        let width = names.fold(least_width, usize::max);
        let is_centred = self.is_wide() || height > 1;
        let margin = self
            .rank_names
            .iter()
            .map(|name| name.chars().count() + 1)
            .max()
            .unwrap_or(0);
        let gap = if height > 1 { "  " } else { "" };
        let mut rows = Vec::new();
        for rank in (0..self.ranks).rev() {
            for line in 0..height {
                let name = self
                    .rank_names
                    .get(rank)
                    .filter(|_| line == height / 2)
                    .map(|name| format!("{name} "));
                let mut row = format!("{:>margin$}", name.unwrap_or_default());
                for square in (0..self.files).map(|file| Square::new(file, rank)) {
                    let lines = self.figure(square).lines(width);
                    let own = line
                        .checked_sub((height - lines.len()) / 2)
                        .and_then(|line| lines.get(line));
                    let text = match own {
                        None => "",
                        Some(text) if text.is_empty() => self.blank(square),
                        Some(text) => text,
                    };
                    let alert = if self.mark_at(square) == Some(Mark::Alert) {
                        '!'
                    } else {
                        ' '
                    };
                    row += &if is_centred {
                        format!("{text:^width$}{alert}{gap}")
                    } else {
                        format!("{text:>width$}{alert}")
                    };
                }
                rows.push(row);
            }
        }
        let name = |name: &String| {
            if is_centred {
                format!("{name:^width$} {gap}")
            } else {
                format!("{name:>width$} ")
            }
        };
        if !self.file_names.is_empty() {
            rows.push(" ".repeat(margin) + &self.file_names.iter().map(name).collect::<String>());
        }
        rows.iter()
            .map(|row| row.trim_end())
            .skip_while(|row| row.is_empty())
            .collect::<Vec<_>>()
            .join("\n")
    }
}
