//! A strategy tree and the charts of classes, as drawings.

use super::{Chart, Narrator, Shade, tree};
use crate::ground::{Lang, Refusal, Text, Work};
use crate::scene::{Anchor, Colour, Drawing, Point, text_width};
use crate::stones::analysis::{Branch, Strategy, Survey};
use crate::stones::question::Class;
use crate::stones::rules::{Outcome, Position};

const MARGIN: f32 = 24.0;
const TEXT_SIZE: f32 = 14.0;
const ROW: f32 = 30.0;
const COLUMN_GAP: f32 = 44.0;
/// The width that a chart gives each character of a cell.
const LETTER: f32 = 11.0;
const LEAST_WIDTH: f32 = 560.0;
const PLAYER_COLOURS: [Colour; 2] = [Colour(190, 222, 248), Colour(252, 218, 170)];

/// One move of a tree, and the moves that follow it.
struct Node {
    label: Text,
    is_win: bool,
    next: Vec<Node>,
}

impl Node {
    fn columns(&self, depth: usize, widths: &mut Vec<f32>, lang: Lang) {
        widths.resize(widths.len().max(depth + 1), 0.0);
        widths[depth] = widths[depth].max(text_width(self.label.get(lang), TEXT_SIZE) + 20.0);
        for next in &self.next {
            next.columns(depth + 1, widths, lang);
        }
    }
}

struct TreeArtist {
    drawing: Drawing,
    widths: Vec<f32>,
    lang: Lang,
}

impl TreeArtist {
    fn left(&self, depth: usize) -> f32 {
        MARGIN
            + self.widths[..depth]
                .iter()
                .map(|width| width + COLUMN_GAP)
                .sum::<f32>()
    }

    /// Each leaf takes a new row. Returns the middle of the node's left edge.
    fn place(&mut self, node: &Node, depth: usize) -> Point {
        let ends: Vec<_> = node
            .next
            .iter()
            .map(|next| self.place(next, depth + 1))
            .collect();
        let y = ends
            .first()
            .zip(ends.last())
            .map(|(first, last)| f32::midpoint(first[1], last[1]))
            .unwrap_or_else(|| {
                self.drawing.height += ROW;
                self.drawing.height - ROW / 2.0
            });
        let left = self.left(depth);
        let width = self.widths[depth];
        for end @ [x, end_y] in ends {
            self.drawing.line(
                [
                    [left + width, y],
                    [x - COLUMN_GAP / 2.0, y],
                    [x - COLUMN_GAP / 2.0, end_y],
                    end,
                ],
                1.5,
                Colour::GREY,
            );
        }
        let colour = match depth {
            0 => Colour::SILVER,
            _ if node.is_win => Colour::GREEN,
            _ => PLAYER_COLOURS[(depth + 1) % 2],
        };
        self.drawing
            .rectangle([left, y - 12.0], [width, 24.0], 6.0, colour);
        self.drawing.text(
            node.label.get(self.lang),
            [left + width / 2.0, y],
            Anchor::Middle,
            TEXT_SIZE,
            colour.ink(),
        );
        [left, y]
    }
}

impl Narrator<'_> {
    /// The nodes that a branch hangs under the position `from`.
    fn nodes(&self, branch: &Branch, from: &Position) -> Vec<Node> {
        let reached = branch
            .answer
            .or(branch.attempt)
            .map_or(*from, |step| step.to);
        let mut nodes: Vec<_> = branch
            .branches
            .iter()
            .flat_map(|next| self.nodes(next, &reached))
            .collect();
        if let hidden @ 1.. = branch.hidden * usize::from(!nodes.is_empty()) {
            nodes.push(Node {
                label: text!("… and {hidden} more", "… и ещё {hidden}"),
                is_win: false,
                next: Vec::new(),
            });
        }
        let mut ending = tree::ending(branch);
        for (step, from) in [
            (branch.answer, branch.attempt.map_or(*from, |step| step.to)),
            (branch.attempt, *from),
        ] {
            let Some(step) = step else { continue };
            let label = Text::join(
                [tree::step(self.task, &from, &step)]
                    .into_iter()
                    .chain(ending.take()),
                ", ",
            );
            nodes = vec![Node {
                label,
                is_win: step.outcome == Outcome::Wins,
                next: nodes,
            }];
        }
        nodes
    }

    /// From the start at the left, with a column for each turn.
    pub fn drawn_strategy(&self, strategy: &Strategy, lang: Lang) -> Result<Drawing, Refusal> {
        let next = if strategy.length.is_some() {
            self.nodes(&strategy.tree()?, &strategy.start)
        } else {
            Vec::new()
        };
        let root = Node {
            label: Text::same(self.task.shown(&strategy.start)),
            is_win: false,
            next,
        };
        let mut artist = TreeArtist {
            drawing: Drawing::new(0.0, MARGIN + ROW),
            widths: Vec::new(),
            lang,
        };
        root.columns(0, &mut artist.widths, lang);
        artist.place(&root, 0);
        for depth in 1..artist.widths.len() {
            let at = [
                artist.left(depth) + artist.widths[depth] / 2.0,
                MARGIN + 8.0,
            ];
            artist.drawing.text(
                self.names[(depth + 1) % 2].get(lang),
                at,
                Anchor::Middle,
                TEXT_SIZE,
                Colour::INK,
            );
        }
        artist.drawing.width = artist.left(artist.widths.len()) - COLUMN_GAP + MARGIN;
        let mut drawing = artist.drawing;
        drawing.stack(Drawing::new(LEAST_WIDTH, MARGIN / 2.0));
        drawing.caption(self.verdict(strategy).get(lang));
        Ok(drawing)
    }

    /// The charts, and under them the strategy of each answer's example.
    pub fn drawn_survey(
        &self,
        survey: &Survey,
        has_charts: bool,
        work: &Work,
        lang: Lang,
    ) -> Result<Drawing, Refusal> {
        let mut drawing = Drawing::new(LEAST_WIDTH, 0.0);
        for chart in if has_charts {
            Chart::all(survey, work)
        } else {
            Vec::new()
        } {
            drawing.stack(chart.drawn(lang));
        }
        let mut starts: Vec<_> = self
            .examples(survey)
            .into_iter()
            .filter(|&(_, class)| class != Class::Blunder)
            .map(|(member, _)| member.unknowns)
            .collect();
        starts.dedup();
        for unknowns in starts {
            let rules = self.task.rules_at(unknowns);
            let strategy =
                Strategy::solve(&rules, self.task.start(unknowns)?, self.task.budget, work)?;
            drawing.stack(self.drawn_strategy(&strategy, lang)?);
        }
        Ok(drawing)
    }
}

impl Chart {
    fn drawn(&self, lang: Lang) -> Drawing {
        let width_of = |label: &str| LETTER * label.chars().count() as f32;
        let width = self
            .rows
            .iter()
            .map(|row| row.iter().map(|(label, _)| width_of(label)).sum())
            .fold(0.0, f32::max);
        let mut cells = Drawing::new(width + 2.0 * MARGIN, ROW * self.rows.len() as f32);
        for (row, top) in self.rows.iter().zip((0..).map(|index| ROW * index as f32)) {
            let mut left = MARGIN;
            for (label, shade) in row {
                let colour = match *shade {
                    Shade::Plain => Colour::WHITE,
                    Shade::Longer => Colour(238, 238, 238),
                    Shade::Lasts(1) => Colour::GREEN,
                    Shade::Lasts(3) => Colour::SKY,
                    Shade::Lasts(4) => Colour::YELLOW,
                    Shade::Lasts(_) => Colour::RED,
                };
                cells.rectangle(
                    [left + 1.0, top + 1.0],
                    [width_of(label) - 2.0, ROW - 2.0],
                    3.0,
                    colour,
                );
                cells.text(
                    label.trim(),
                    [left + width_of(label) / 2.0, top + ROW / 2.0],
                    Anchor::Middle,
                    TEXT_SIZE,
                    colour.ink(),
                );
                left += width_of(label);
            }
        }
        let mut drawing = Drawing::new(cells.width.max(LEAST_WIDTH), MARGIN);
        drawing.caption(self.caption.get(lang));
        drawing.stack(cells);
        drawing.height += MARGIN / 2.0;
        drawing
    }
}
