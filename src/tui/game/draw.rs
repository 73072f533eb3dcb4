//! The screen of a game: the board, a panel beside it, and the status below.

use std::cmp::Ordering;

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::thinker::Purpose;
use super::{GameView, Mode};
use crate::games::{Ply, Sides};
use crate::ground::{Player, Text, wrapped};
use crate::scene::{Board, Mark};
use crate::tui::board::{self, Layout};
use crate::tui::doubt::Deed;
use crate::tui::screen::{News, PANEL_WIDTH, Screen};

impl GameView<'_> {
    pub(super) fn draw_all(&mut self, screen: &mut Screen) {
        let mut board = self.marked_board().in_language(self.lang);
        let mut cursor = board.picked_at(self.cursor);
        let room = screen.room();
        if self.is_turned {
            cursor = board.opposite(cursor);
            board = board.turned();
        }
        self.layout = Layout::fit(&board, room, screen.palette, cursor, &self.layout);
        self.layout.area.x += (room.width - self.layout.area.width) / 2;
        let standing = self.session().standing();
        let is_open = standing.status.is_playing() || matches!(self.mode, Mode::Arranging);
        board::paint(
            &board,
            &self.layout,
            is_open.then_some(cursor),
            screen.palette,
            screen.frame.buffer_mut(),
        );
        let panel = screen.panel(self.layout.area);
        screen
            .frame
            .render_widget(Paragraph::new(self.panel(panel.height.into())), panel);
        let typed = match &self.mode {
            Mode::TypingMove(typed) => Some((text!("Move: ", "Ход: "), typed.as_str())),
            Mode::Saving(saving) => Some(saving.line()),
            Mode::Setting(settings) => settings.line(),
            Mode::Asking => Some(Deed::Restart.line()),
            _ => None,
        };
        screen.status(&standing.words, &self.news(), typed, &self.keys());
        match &mut self.mode {
            Mode::Choosing(menu, _) => menu.draw_box(screen.frame),
            Mode::Reading(page) => screen.page(page),
            Mode::Setting(settings) => settings.draw(screen),
            _ => {}
        }
    }

    fn marked_board(&self) -> Board {
        let mut board = self
            .frames
            .front()
            .cloned()
            .unwrap_or_else(|| self.session().board());
        if matches!(self.mode, Mode::Playing) {
            self.session().mark_targets(&mut board, &self.picked);
        }
        for &square in &self.hinted {
            board.mark(square, Mark::Hint);
        }
        for &square in &self.picked {
            board.mark(square, Mark::Selected);
        }
        board
    }

    fn panel(&self, height: usize) -> Vec<Line<'static>> {
        let session = self.session();
        let info = self.session().info();
        let mut lines = vec![Line::from(info.title.get(self.lang).to_owned()).bold()];
        if info.sides.is_some() {
            lines.extend([Player::First, Player::Second].map(|player| self.player_line(player)));
        }
        lines.extend(
            session
                .notes()
                .iter()
                .flat_map(|note| wrapped(note.get(self.lang), PANEL_WIDTH))
                .map(Line::from),
        );
        lines.push(Line::default());
        lines.extend(move_list(
            session.plies(),
            session.played(),
            height.saturating_sub(lines.len()),
        ));
        lines
    }

    /// A side's name and who plays it, with a pointer if it is to move.
    fn player_line(&self, player: Player) -> Line<'static> {
        let session = self.session();
        let level = self.table.effort.level;
        let who = match self.table.computer {
            sides if sides.include(player) => {
                text!(": computer, {level}/5", ": компьютер, {level}/5")
            }
            Sides::None => Text::default(),
            _ => text!(": you", ": вы"),
        };
        let pointer = if session.standing().status.turn() == Some(player) {
            '›'
        } else {
            ' '
        };
        let side = session.info().side(player).capitalised();
        format!("{pointer} {}{}", side.get(self.lang), who.get(self.lang)).into()
    }

    fn news(&self) -> News {
        if let Some(message) = &self.message {
            return message.clone();
        }
        let purpose = self.thinker.as_ref().map(|thinker| thinker.purpose);
        News::from(if matches!(self.mode, Mode::Arranging) {
            text!("Laying out a start.", "Расстановка.")
        } else if purpose == Some(Purpose::Move) {
            text!("The computer is thinking…", "Компьютер думает…")
        } else if purpose.is_some() {
            text!("Searching… Esc stops.", "Идёт перебор… Esc — остановить.")
        } else if self.is_following_plan {
            text!(
                "Playing out the solution. Esc stops.",
                "Показ решения. Esc — остановить."
            )
        } else {
            Text::default()
        })
    }
}

/// The rounds around the last move played. Moves that are undone are dim, and in brackets.
fn move_list(plies: &[Ply], played: usize, height: usize) -> Vec<Line<'static>> {
    let first = played.saturating_sub(2 * height);
    let near: Vec<_> = plies
        .iter()
        .enumerate()
        .skip(first)
        .take(played - first + 4)
        .collect();
    let line = |round: &[(usize, &Ply)]| {
        let opener = round[0].1;
        let mut line = Line::from(format!("{:>3}. ", opener.number).dim());
        if opener.player == Some(Player::Second) {
            line.push_span(format!("{:<10}", "…"));
        }
        for &(index, ply) in round {
            line.push_span(match (index + 1).cmp(&played) {
                Ordering::Less => Span::raw(format!("{:<9} ", ply.name)),
                Ordering::Equal => format!("{:<9} ", ply.name).bold(),
                Ordering::Greater => format!("{:<9} ", format!("({})", ply.name)).dim(),
            });
        }
        line
    };
    let mut lines: Vec<_> = near
        .chunk_by(|a, b| a.1.number == b.1.number)
        .map(line)
        .collect();
    lines.split_off(lines.len().saturating_sub(height))
}
