//! A game as the page shows it: the board, the places to press on it, and the panel.

use serde_json::{Value, json};

use crate::games::{Save, Sides, Table};
use crate::ground::{Refusal, Text};
use crate::page::Reply;
use crate::scene::{Board, Figure, Mark, Paper, Square};

/// The frames of a move whose game has no motion of its own.
const GLIDE_FRAMES: usize = 8;
/// The list of moves reaches this far on each side of the last one played.
const MOVES_LISTED: usize = 200;

/// A table, with what the last act has left to show on it.
pub struct View {
    pub table: Table,
    pub picked: Vec<Square>,
    /// The moves that share the picked squares.
    pub choices: Vec<String>,
    /// The name and the squares of a move to point at.
    pub hint: Option<(String, Vec<Square>)>,
    pub is_arranging: bool,
    /// The frames of the move that has just been made.
    motion: Vec<Board>,
}

impl View {
    pub fn of(table: Table) -> View {
        View {
            table,
            picked: Vec::new(),
            choices: Vec::new(),
            hint: None,
            is_arranging: false,
            motion: Vec::new(),
        }
    }

    pub fn play(&mut self, text: &str) -> Result<(), Refusal> {
        let session = &mut self.table.session;
        let before = session.board();
        session.play(text)?;
        self.picked.clear();
        self.motion = session.motion();
        if self.motion.is_empty()
            && before.paper == Paper::Chequered
            && let Some(ends) = before.travel_to(&session.board())
        {
            self.motion = before.carrying(&ends, GLIDE_FRAMES);
        }
        Ok(())
    }

    /// Whether a move has just been made in which a figure left its square.
    pub fn has_travelled(&self) -> bool {
        !self.motion.is_empty() && self.table.session.board().paper == Paper::Box
    }

    fn marked_board(&self) -> Board {
        let mut board = self.table.session.board();
        if !self.is_arranging {
            self.table.session.mark_targets(&mut board, &self.picked);
        }
        for &square in self.hint.iter().flat_map(|(_, squares)| squares) {
            board.mark(square, Mark::Hint);
        }
        for &square in &self.picked {
            board.mark(square, Mark::Selected);
        }
        board
    }

    pub fn shown(&self, is_turned: Option<bool>, reply: &mut Reply) -> Value {
        let Table {
            session,
            computer,
            effort,
            ..
        } = &self.table;
        let is_turned = session.can_turn() && is_turned.unwrap_or(*computer == Sides::First);
        let standing = session.standing();
        let save = Save::of(&**session, Some(*computer), Some(effort.level));
        let choice =
            |name: &String| json!({ "move": name, "gloss": reply.say(&session.gloss(name)) });
        let choices: Vec<_> = self.choices.iter().map(choice).collect();
        let hint = self
            .hint
            .as_ref()
            .map(|(name, _)| text!("Hint: {name}", "Подсказка: {name}"));
        json!({
            "save": json!(save).to_string(),
            "board": layout(self.marked_board().in_language(reply.lang), is_turned, reply),
            "motion": motion(&self.motion, is_turned, reply),
            "picked": self.picked.iter().map(|it| [it.file, it.rank]).collect::<Vec<_>>(),
            "choices": choices,
            "hint": hint.map(|it| reply.say(&it)),
            "standing": reply.sentence(&standing.words),
            "isOver": !standing.status.is_playing(),
            "isComputersTurn": self.table.is_computers_turn(),
            "computer": computer,
            "level": effort.level,
            "canTurn": session.can_turn(),
            "isTurned": is_turned,
            "notes": reply.sentences(&session.notes()),
            "rules": reply.say(&session.rules()),
            "position": session.position(),
            "played": session.played(),
            "known": session.plies().len(),
            "moves": self.moves(),
        })
    }

    fn moves(&self) -> Vec<Value> {
        let session = &self.table.session;
        let near = session
            .plies()
            .iter()
            .zip(1..)
            .skip(session.played().saturating_sub(MOVES_LISTED));
        near.take(2 * MOVES_LISTED)
            .map(|(ply, played): (_, usize)| json!({ "name": ply.name, "round": ply.number, "played": played }))
            .collect()
    }
}

/// The board's scene, and a spot for each thing that can be picked on it.
fn layout(board: Board, is_turned: bool, reply: &mut Reply) -> Value {
    let seen = if is_turned {
        board.clone().turned()
    } else {
        board.clone()
    };
    let picture = seen.illustration();
    let mut spots = Vec::new();
    for (place, layer) in seen.squares().zip(&picture.figures) {
        let square = if is_turned {
            board.opposite(place)
        } else {
            place
        };
        let [x, y] = layer.centre;
        let [width, height] = picture.cell;
        let mut area = [x - width / 2.0, y - height / 2.0, width, height];
        let mut held = (place, layer);
        if board.paper == Paper::Pegs {
            // A peg is picked whole, and gives up its top disc.
            if place.rank > 0 {
                continue;
            }
            let column = seen
                .squares()
                .zip(&picture.figures)
                .filter(|(it, _)| it.file == place.file);
            held = column
                .filter(|(_, layer)| !layer.shapes.is_empty())
                .last()
                .unwrap_or(held);
            area[3] *= board.ranks as f32;
            area[1] += height - area[3];
        }
        spots.push(json!({
            "square": [square.file, square.rank],
            "area": area,
            "figure": [held.1.shapes.start, held.1.shapes.end],
            "label": reply.say(&spoken(&board, square, seen.figure(held.0))),
            "mark": board.mark_at(square).map(|mark| named(mark).0),
        }));
    }
    json!({ "scene": reply.scene(&picture.drawing), "spots": spots, "columns": board.files })
}

/// The board without the moving figure's ends, that figure, and the way that it goes.
fn motion(frames: &[Board], is_turned: bool, reply: &mut Reply) -> Option<Value> {
    let drawn = |frame: &Board| {
        let seen = if is_turned {
            frame.clone().turned()
        } else {
            frame.clone()
        };
        seen.in_language(reply.lang).illustration()
    };
    let first = drawn(frames.first()?);
    let figure = first.floating?.shapes;
    let way: Vec<_> = frames
        .iter()
        .filter_map(|frame| Some(drawn(frame).floating?.centre))
        .collect();
    Some(
        json!({ "scene": reply.scene(&first.drawing), "figure": [figure.start, figure.end], "way": way }),
    )
}

/// A mark's class in the page's styles, and its name for a screen reader.
fn named(mark: Mark) -> (&'static str, Text) {
    match mark {
        Mark::LastMove => ("last", text!("last move", "последний ход")),
        Mark::Alert => ("alert", text!("under attack", "под ударом")),
        Mark::Target => ("target", text!("possible move", "возможный ход")),
        Mark::Hint => ("hint", text!("hint", "подсказка")),
        Mark::Selected => ("selected", text!("picked", "выбрано")),
    }
}

/// What a screen reader says of a square.
fn spoken(board: &Board, square: Square, figure: &Figure) -> Text {
    let place = match (
        board.file_names.get(square.file),
        board.rank_names.get(square.rank),
    ) {
        (Some(file), rank) => format!("{file}{}", rank.map_or("", String::as_str)),
        (None, _) => format!("{}:{}", board.ranks - square.rank, square.file + 1),
    };
    let content = match figure {
        Figure::Empty => None,
        Figure::Chessman { kind, is_white } => Some(kind.glyph(*is_white).to_string()),
        Figure::Disc { letter, .. } => Some(letter.to_string()),
        Figure::Label(label) | Figure::Tile(_, label) | Figure::Bar { label, .. } => {
            Some(label.clone())
        }
        Figure::Cube { top, .. } => Some(top.1.to_string()),
    };
    let mark = board.mark_at(square).map(|mark| named(mark).1);
    Text::join(
        [place]
            .into_iter()
            .chain(content)
            .map(Text::same)
            .chain(mark),
        ", ",
    )
}
