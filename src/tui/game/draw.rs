//! The screen of a game: the board, a panel beside it, and the status below.

use ratatui::Frame;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::thinker::Purpose;
use super::{GameView, Mode};
use crate::games::{Pick, Ply, Sides};
use crate::i18n::{Text, printable};
use crate::player::Player;
use crate::scene::{Board, Mark};
use crate::tui::Palette;
use crate::tui::board::{self, Layout};
use crate::tui::widgets::{dialog, key_line, wrapped};

const PANEL_WIDTH: u16 = 26;
const GAP: u16 = 2;
const PAGE_WIDTH: u16 = 76;

impl GameView<'_> {
    pub(super) fn draw_all(&mut self, frame: &mut Frame, palette: Palette) {
        let rows = ratatui::layout::Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length(2),
            Constraint::Length(1),
        ]);
        let [body, status, foot] = frame.area().layout(&rows);
        let (mut board, mut cursor) = (self.marked_board(), self.cursor);
        if self.is_turned {
            (cursor, board) = (board.opposite(cursor), board.turned());
        }
        let room = Rect { width: body.width - PANEL_WIDTH - GAP, ..body };
        self.layout = Layout::fit(&board, room, palette, cursor, &self.layout);
        self.layout.area.x += (room.width - self.layout.area.width) / 2;
        let is_open = self.session().standing().status.is_playing() || matches!(self.mode, Mode::Arranging);
        board::paint(&board, &self.layout, is_open.then_some(cursor), palette, frame.buffer_mut());
        let height = self.layout.area.height.max(19).min(body.height);
        let panel =
            Rect::new(self.layout.area.right() + GAP, (body.height - height) / 2, PANEL_WIDTH, height);
        frame.render_widget(Paragraph::new(self.panel(height.into())), panel);
        self.draw_status(frame, Rect { x: 1, width: status.width - 2, ..status }, palette);
        frame.render_widget(key_line(&self.keys(), self.lang, foot.width), foot);
        match &mut self.mode {
            Mode::Choosing(menu, _) => menu.draw_box(frame),
            Mode::Reading(title, text, first) => {
                let lines = wrapped(text.get(self.lang), PAGE_WIDTH);
                let page =
                    dialog(frame, title.get(self.lang), PAGE_WIDTH, (lines.len() as u16).min(foot.y - 3));
                *first = lines.len().saturating_sub(page.height.into()).min(*first);
                frame.render_widget(Paragraph::new(lines[*first..].join("\n")), page);
            }
            _ => {}
        }
    }

    fn marked_board(&self) -> Board {
        let mut board = self.frames.front().cloned().unwrap_or_else(|| self.session().board());
        if let (Mode::Playing, Pick::More(targets)) = (&self.mode, self.session().pick(&self.picked)) {
            // Before a piece is picked, the choice is marked only where it is a few of many squares.
            let are_few = self.session().info().sides.is_none() && board.route.len() + self.picked.len() > 0;
            targets
                .into_iter()
                .filter(|_| are_few || !self.picked.is_empty())
                .for_each(|square| board.mark(square, Mark::Target));
        }
        self.hinted.iter().for_each(|&square| board.mark(square, Mark::Hint));
        self.picked.iter().for_each(|&square| board.mark(square, Mark::Selected));
        board
    }

    fn panel(&self, height: usize) -> Vec<Line<'static>> {
        let (session, info) = (self.session(), self.session().info());
        let mut lines = vec![Line::from(info.title.get(self.lang).to_owned()).bold()];
        for player in [Player::First, Player::Second].into_iter().filter(|_| info.sides.is_some()) {
            let level = self.table.effort.level;
            let who = match self.table.computer {
                sides if sides.include(player) => text!(": computer, {level}/5", ": компьютер, {level}/5"),
                Sides::None => Text::default(),
                _ => text!(": you", ": вы"),
            };
            let pointer = if session.standing().status.turn() == Some(player) { '›' } else { ' ' };
            lines.push(
                format!("{pointer} {}{}", capital(&info.side(player), self), who.get(self.lang)).into(),
            );
        }
        lines.extend(
            session.notes().iter().flat_map(|note| wrapped(note.get(self.lang), PANEL_WIDTH)).map(Line::from),
        );
        lines.push(Line::default());
        lines.extend(move_list(session.plies(), session.played(), height.saturating_sub(lines.len())));
        lines
    }

    fn draw_status(&self, frame: &mut Frame, area: Rect, palette: Palette) {
        let typed = match &self.mode {
            Mode::TypingMove(typed) => Some((text!("Move: ", "Ход: "), typed)),
            Mode::TypingName(typed) => Some((text!("Save as: ", "Сохранить как: "), typed)),
            _ => None,
        };
        let news = match (&self.message, self.thinker.as_ref().map(|thinker| thinker.purpose)) {
            (Some((message, _)), _) => message.clone(),
            _ if matches!(self.mode, Mode::Arranging) => text!("Laying out a start.", "Расстановка."),
            (_, Some(Purpose::Move)) => text!("The computer is thinking…", "Компьютер думает…"),
            (_, Some(_)) => text!("Searching… Esc stops.", "Идёт перебор… Esc — остановить."),
            _ if self.is_following_plan => {
                text!("Playing out the solution. Esc stops.", "Показ решения. Esc — остановить.")
            }
            _ => Text::default(),
        };
        let is_fault = matches!(self.message, Some((_, true)));
        let news = format!("{}{}", if is_fault { "✗ " } else { "" }, capital(&news, self));
        let ink = if is_fault && palette != Palette::None { Color::Red } else { Color::Reset };
        let news = wrapped(&news, area.width)
            .into_iter()
            .filter(|line| !line.is_empty())
            .map(|line| Line::from(line).fg(ink));
        let standing = wrapped(&capital(&self.session().standing().words, self), area.width);
        let mut lines: Vec<_> =
            standing.into_iter().map(|line| Line::from(line).bold()).chain(news).collect();
        if let Some((prompt, typed)) = typed {
            let (prompt, typed) = (prompt.get(self.lang), printable(typed));
            let hidden =
                (prompt.chars().count() + typed.chars().count() + 1).saturating_sub(area.width.into());
            let line = Line::from(prompt.chars().chain(typed.chars().skip(hidden)).collect::<String>());
            frame.set_cursor_position((area.x + (line.width() as u16).min(area.width), area.bottom() - 1));
            lines.splice(1.., [line]);
        }
        // A long message takes its room from the board.
        let extra = (lines.len() as u16).saturating_sub(area.height).min(area.y);
        let area = Rect { y: area.y - extra, height: area.height + extra, ..area };
        frame.render_widget(ratatui::widgets::Clear, area);
        frame.render_widget(Paragraph::new(lines), area);
    }
}

fn capital(text: &Text, view: &GameView) -> String {
    text.capitalised().get(view.lang).to_owned()
}

/// The rounds around the last move played. Moves that are undone are dim, and in brackets.
fn move_list(plies: &[Ply], played: usize, height: usize) -> Vec<Line<'static>> {
    let first = played.saturating_sub(2 * height);
    let near: Vec<_> = plies.iter().enumerate().skip(first).take(played - first + 4).collect();
    let line = |round: &[(usize, &Ply)]| {
        let opener = round[0].1;
        let mut line = Line::from(format!("{:>3}. ", opener.number).dim());
        if opener.player == Some(Player::Second) {
            line.push_span(format!("{:<10}", "…"));
        }
        line.extend(round.iter().map(|&(index, ply)| match (index + 1).cmp(&played) {
            std::cmp::Ordering::Less => Span::raw(format!("{:<9} ", ply.name)),
            std::cmp::Ordering::Equal => format!("{:<9} ", ply.name).bold(),
            std::cmp::Ordering::Greater => format!("{:<9} ", format!("({})", ply.name)).dim(),
        }));
        line
    };
    let mut lines: Vec<_> = near.chunk_by(|a, b| a.1.number == b.1.number).map(line).collect();
    lines.split_off(lines.len().saturating_sub(height))
}
