//! A strategy tree and the charts of classes, as drawings.

use super::{Chart, Narrator, Shade, chart, examples_of, tree};
use crate::ground::{Lang, Refusal, Text, Work};
use crate::scene::{Anchor, Colour, Drawing, Point, text_width};
use crate::stones::analysis::{Branch, Member, Strategy, Survey};
use crate::stones::question::Class;
use crate::stones::rules::{Outcome, Position};

const MARGIN: f32 = 24.0;
const TEXT_SIZE: f32 = 14.0;
const ROW: f32 = 30.0;
const COLUMN_GAP: f32 = 44.0;
/// The width that a chart gives each character of a cell.
const LETTER: f32 = 11.0;
const LEAST_WIDTH: f32 = 800.0;
const HEADING_SIZE: f32 = 20.0;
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

    /// A tree from its start at the left, with a column for each turn.
    fn drawn_tree(&self, start: &Position, root: Option<&Branch>, lang: Lang) -> Drawing {
        let next = root.map(|root| self.nodes(root, start)).unwrap_or_default();
        let root = Node {
            label: Text::same(self.task.shown(start)),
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
        drawing
    }
}

/// A picture of a task, made from the top down.
pub struct Sheet<'a> {
    pub drawing: Drawing,
    lang: Lang,
    work: &'a Work,
}

impl<'a> Sheet<'a> {
    /// A sheet that opens with the rules.
    pub fn new(narrator: &Narrator, lang: Lang, work: &'a Work) -> Sheet<'a> {
        let mut sheet = Sheet {
            drawing: Drawing::new(LEAST_WIDTH, MARGIN),
            lang,
            work,
        };
        // The moves run on in one paragraph.
        let game = narrator
            .game()
            .get(lang)
            .replace(":\n  ", ":\n")
            .replace("\n  ", "; ");
        sheet.drawing.caption(&game);
        sheet
    }

    /// Adds a question's title, over what answers it.
    pub fn heading(&mut self, title: &Text) {
        let mut band = Drawing::new(LEAST_WIDTH, MARGIN + 2.0 * HEADING_SIZE);
        let middle = [LEAST_WIDTH / 2.0, MARGIN + HEADING_SIZE / 2.0];
        band.line(
            [[MARGIN, 4.0], [LEAST_WIDTH - MARGIN, 4.0]],
            1.0,
            Colour::SILVER,
        );
        band.text(
            title.get(self.lang),
            middle,
            Anchor::Middle,
            HEADING_SIZE,
            Colour::INK,
        );
        self.drawing.stack(band);
    }

    /// Adds the charts of the usual classes, and their legend.
    pub fn charts(&mut self, narrator: &Narrator, survey: &Survey) {
        let charts = Chart::all(survey, self.work);
        for chart in &charts {
            self.drawing.stack(chart.drawn(self.lang));
        }
        if !charts.is_empty() {
            self.drawing
                .caption(chart::legend(narrator.names).get(self.lang));
        }
    }

    /// Adds one position's verdict and its winner's tree.
    pub fn strategy(&mut self, narrator: &Narrator, strategy: &Strategy) -> Result<(), Refusal> {
        let root = strategy.length.map(|_| strategy.tree()).transpose()?;
        self.tree(
            narrator,
            &narrator.verdict(strategy),
            &strategy.start,
            root.as_ref(),
        );
        Ok(())
    }

    fn tree(
        &mut self,
        narrator: &Narrator,
        caption: &Text,
        start: &Position,
        root: Option<&Branch>,
    ) {
        self.drawing.caption(caption.get(self.lang));
        self.drawing
            .stack(narrator.drawn_tree(start, root, self.lang));
    }

    /// Adds each question with its answer and the trees behind it. With no questions, it adds a
    /// tree for each usual class.
    pub fn answers(
        &mut self,
        narrator: &Narrator,
        survey: &Survey,
        titles: &[Text],
    ) -> Result<(), Refusal> {
        let asks = &narrator.task.asks;
        for ((ask, answer), title) in asks.iter().zip(&survey.answers).zip(titles) {
            self.heading(&text!(
                "{title}. {pick}: {values}",
                "{title}. {pick}: {values}",
                title,
                pick = narrator.pick(ask.pick, &answer.values).capitalised(),
                values = narrator.values(&answer.values)
            ));
            self.examples(narrator, examples_of(ask, answer))?;
        }
        if asks.is_empty() {
            for (member, class) in narrator.examples(survey) {
                let number = class.task_number().unwrap_or_default();
                let start = narrator.named_start(member);
                self.heading(&text!(
                    "Task {number}: {start}",
                    "Задание {number}: {start}"
                ));
                self.examples(narrator, vec![(member, class)])?;
            }
        }
        Ok(())
    }

    fn examples(
        &mut self,
        narrator: &Narrator,
        mut examples: Vec<(Member, Class)>,
    ) -> Result<(), Refusal> {
        let task = narrator.task;
        // A start has one strategy, in however many classes it is.
        examples.dedup_by_key(|(member, class)| (*member, *class == Class::Blunder));
        for (member, class) in examples {
            let rules = task.rules_at(member.unknowns);
            let start = task.start(member.unknowns)?;
            if class == Class::Blunder
                && let Some(root) = Branch::blunder(&rules, &start)?
            {
                self.tree(narrator, &narrator.class(class), &start, Some(&root));
            } else {
                self.strategy(
                    narrator,
                    &Strategy::solve(&rules, start, task.budget, self.work)?,
                )?;
            }
        }
        Ok(())
    }
}

impl Chart {
    fn drawn(&self, lang: Lang) -> Drawing {
        let width_of = |label: &Text| LETTER * label.get(lang).chars().count() as f32;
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
                    label.get(lang).trim(),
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
