//! The view of a turn-based game: what the player's input does to it.

mod computer;
mod draw;
mod keys;
mod starting;
#[cfg(test)]
mod tests;
mod thinker;

use std::collections::VecDeque;
use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Position;

use super::board::Layout;
use super::doubt;
use super::host::Waker;
use super::saving::{Progress, Saving, Storage};
use super::screen::{News, Page, Screen, edited};
use super::settings::{Choice, Settings};
use super::{Flow, Input, Menu, Palette, View};
use crate::games::effort::MAX_LEVEL;
use crate::games::{Pick, Picking, Session, Sides, Table};
use crate::ground::{Lang, Refusal, Text};
use crate::scene::{Board, Paper, Square};
use thinker::{Purpose, Thinker};

/// How long each frame of a moving piece stays.
const FRAME_TIME: Duration = Duration::from_millis(25);
/// How long a position stays before the computer's next move.
const MOVE_TIME: Duration = Duration::from_millis(300);

enum Mode {
    Playing,
    /// The player swaps what stands on the squares, to lay out a start.
    Arranging,
    /// The help or a review is open.
    Reading(Page),
    /// The picked squares fit several moves, and a menu asks which.
    Choosing(Menu, Vec<String>),
    TypingMove(String),
    Saving(Saving),
    Setting(Box<Settings>),
    /// The player is asked whether to start anew.
    Asking,
}

/// The view in which a turn-based game is played.
pub struct GameView<'a> {
    pub table: Table,
    storage: &'a mut dyn Storage<Table>,
    waker: Waker,
    lang: Lang,
    mode: Mode,
    cursor: Square,
    picked: Vec<Square>,
    hinted: Vec<Square>,
    is_turned: bool,
    message: Option<News>,
    /// The frames of a move that are still to be shown.
    frames: VecDeque<Board>,
    thinker: Option<Thinker>,
    /// The rest of a solution from here, kept so that hints along it are instant.
    plan: VecDeque<String>,
    is_following_plan: bool,
    /// Whether the computer is letting the player see the last move.
    is_resting: bool,
    layout: Layout,
}

impl<'a> GameView<'a> {
    /// A view of this table. The computer starts to think at once if it is to move.
    pub fn new(
        table: Table,
        storage: &'a mut dyn Storage<Table>,
        waker: Waker,
        lang: Lang,
    ) -> GameView<'a> {
        let is_turned =
            table.computer == Sides::First && table.session.board().paper == Paper::Chequered;
        let mut view = GameView {
            table,
            storage,
            waker,
            lang,
            mode: Mode::Playing,
            cursor: Square::default(),
            picked: Vec::new(),
            hinted: Vec::new(),
            is_turned,
            message: None,
            frames: VecDeque::new(),
            thinker: None,
            plan: VecDeque::new(),
            is_following_plan: false,
            is_resting: false,
            layout: Layout::default(),
        };
        view.centre_cursor();
        view.think_if_due();
        view
    }

    fn session(&self) -> &dyn Session {
        &*self.table.session
    }

    fn tell(&mut self, message: Text) {
        self.message = Some(message.into());
    }

    fn object(&mut self, refusal: impl Into<Refusal>) {
        self.message = Some(Err(refusal.into().reason).into());
    }

    /// Puts the cursor on the square nearest the centre from which a move can start.
    fn centre_cursor(&mut self) {
        let board = self.session().board();
        let starts = if let Pick::More(starts) = self.session().pick(&[]) {
            starts
        } else {
            Vec::new()
        };
        let top = if board.paper == Paper::List {
            2 * board.ranks
        } else {
            board.ranks - 1
        };
        let distance = |square: &Square| {
            (2 * square.file).abs_diff(board.files) + (2 * square.rank).abs_diff(top)
        };
        self.cursor = starts.into_iter().min_by_key(distance).unwrap_or_default();
    }

    /// Forgets all that belonged to the position that has just been left.
    fn settle(&mut self) {
        self.thinker = None;
        self.message = None;
        self.picked.clear();
        self.hinted.clear();
        self.frames.clear();
        let board = self.session().board();
        if board.paper == Paper::List
            || self.cursor.file >= board.files
            || self.cursor.rank >= board.ranks
        {
            self.centre_cursor();
        }
    }

    fn drop_plan(&mut self) {
        self.plan.clear();
        self.is_following_plan = false;
    }

    fn play(&mut self, text: &str) {
        if let Err(refusal) = self.table.session.play(text) {
            return self.object(refusal);
        }
        let made = &self.table.session.plies()[self.table.session.played() - 1];
        if self.plan.pop_front().as_ref() != Some(&made.written) {
            self.drop_plan();
        }
        self.settle();
        self.frames = self.session().motion().into();
        self.is_resting = true;
        self.think_if_due();
    }

    /// Adds a square to those picked, and plays the move if they now name just one.
    fn pick(&mut self, square: Square) {
        if self.table.is_computers_turn() {
            return self.object(text!(
                "it is the computer's turn; c changes whom it plays",
                "сейчас ход компьютера; c меняет, за кого он играет"
            ));
        }
        match self.session().pick_next(&self.picked, square) {
            Picking::Squares(picked) => self.picked = picked,
            Picking::Moves(moves) if moves.len() == 1 => self.play(&moves[0]),
            Picking::Moves(moves) => {
                let items = moves
                    .iter()
                    .map(|name| (Text::same(name), self.session().gloss(name)))
                    .collect();
                self.mode = Mode::Choosing(
                    Menu::new(text!("Which move?", "Какой ход?"), items, self.lang),
                    moves,
                );
            }
            Picking::Refused(rule) => self.object(rule),
        }
    }

    /// Steps through the history, past the computer's turns.
    fn step(&mut self, by: isize) {
        if let Err(why) = self.table.step(by) {
            return self.object(why);
        }
        self.drop_plan();
        self.settle();
        self.think_if_due();
    }

    fn activate(&mut self, square: Square) {
        self.cursor = square;
        if matches!(self.mode, Mode::Arranging) {
            self.swap(square);
        } else {
            self.pick(square);
        }
    }

    fn move_cursor(&mut self, right: isize, up: isize) {
        let board = self.session().board();
        let ranks = if board.paper == Paper::Pegs {
            1
        } else {
            board.ranks
        };
        let step = if self.is_turned {
            (-right, -up)
        } else {
            (right, up)
        };
        self.cursor = self
            .cursor
            .shifted(step, board.files, ranks)
            .unwrap_or(self.cursor);
    }

    fn click(&mut self, position: Position) {
        let Some(square) = self.layout.square_at(position) else {
            return;
        };
        let board = self.session().board();
        self.activate(match board.paper {
            Paper::Pegs => Square::new(square.file, 0),
            _ if self.is_turned => board.opposite(square),
            _ => square,
        });
    }

    fn command(&mut self, input: Input) -> Flow {
        let offer = self.session().offer();
        let is_arranging = matches!(self.mode, Mode::Arranging);
        self.message = None;
        match input {
            Input::Char('q') => return Flow::Leave,
            Input::Arrow(right, up) => self.move_cursor(right, up),
            Input::Wheel(up) => self.move_cursor(0, up),
            Input::Enter | Input::Char(' ') => self.activate(self.cursor),
            Input::Click(position) => self.click(position),
            Input::Char('?') => {
                self.mode =
                    Mode::Reading(Page::new(self.session().info().title.clone(), self.help()));
            }
            Input::Escape if !self.picked.is_empty() => self.picked.clear(),
            Input::Escape | Input::Char('e') if is_arranging => {
                self.mode = Mode::Playing;
                self.picked.clear();
            }
            _ if is_arranging => {}
            Input::Escape => self.call_off(),
            Input::Char('e') if offer.layout => {
                self.call_off();
                self.mode = Mode::Arranging;
            }
            Input::Char('u') | Input::Backspace => self.step(-1),
            Input::Char('r') => self.step(1),
            Input::Char('n') if self.is_under_way() => self.mode = Mode::Asking,
            Input::Char('n') => self.restart(),
            Input::Char('o') if Settings::exist(self.table.game.flags()) => {
                let params = &self.session().setup().params;
                self.mode =
                    Mode::Setting(Settings::open(self.table.game.flags(), params, self.lang));
            }
            Input::Char('h') if offer.opponent.is_some() || offer.solver => self.ask(Purpose::Hint),
            Input::Char('a') if offer.solver => self.ask(Purpose::Solution),
            Input::Char('c') if offer.opponent.is_some() => self.change_sides(),
            Input::Char(digit @ '1'..='9') if offer.opponent.is_some() => {
                self.table.effort.level = (digit as u8 - b'0').min(MAX_LEVEL);
            }
            Input::Char('f') if self.session().can_turn() => self.is_turned = !self.is_turned,
            Input::Char('s') | Input::Control('s') => {
                self.mode = Mode::Saving(Saving::begin(self.storage));
            }
            Input::Char('m' | ':') => self.mode = Mode::TypingMove(String::new()),
            _ => {}
        }
        Flow::Stay
    }

    /// Takes an input while a box or a line to type in is open.
    fn answer(&mut self, input: Input) {
        let mode = std::mem::replace(&mut self.mode, Mode::Playing);
        self.mode = match (mode, input) {
            (Mode::Reading(page), input) => page.after(&input).map_or(Mode::Playing, Mode::Reading),
            (Mode::Choosing(mut menu, moves), input) => match menu.handle(input) {
                Flow::Stay => Mode::Choosing(menu, moves),
                Flow::Leave => {
                    if let Some(index) = menu.chosen {
                        self.play(&moves[index]);
                    }
                    return;
                }
            },
            (Mode::Setting(settings), input) => match settings.after(input) {
                Choice::Open(settings) => Mode::Setting(settings),
                Choice::Closed => return,
                Choice::Made(params) => return self.take_settings(params),
            },
            (Mode::Asking, input) => match doubt::answer(input) {
                Some(true) => return self.restart(),
                Some(false) => return,
                None => Mode::Asking,
            },
            (_, Input::Escape) => return,
            (Mode::TypingMove(text), Input::Enter)
                if self.table.is_computers_turn() || text.trim().is_empty() =>
            {
                return;
            }
            (Mode::TypingMove(text), Input::Enter) => return self.play(text.trim()),
            (Mode::Saving(saving), input) => match saving.after(input, self.storage, &self.table) {
                Progress::Open(saving) => Mode::Saving(saving),
                Progress::Over(news) => {
                    self.message = Some(news).filter(|news| !news.words.en().is_empty());
                    return;
                }
            },
            (Mode::TypingMove(text), input) => Mode::TypingMove(edited(text, input)),
            (mode, _) => mode,
        };
    }
}

impl View for GameView<'_> {
    fn draw(&mut self, frame: &mut Frame, palette: Palette) {
        self.draw_all(&mut Screen {
            frame,
            palette,
            lang: self.lang,
        });
    }

    fn handle(&mut self, input: Input) -> Flow {
        match (&self.mode, input) {
            (_, Input::Tick) => self.tick(),
            (Mode::Playing | Mode::Arranging, input) => return self.command(input.into_command()),
            (Mode::Reading(..), input) if input.is_command('q') => {
                return Flow::Leave;
            }
            (_, input) => self.answer(input),
        }
        Flow::Stay
    }

    fn pace(&self) -> Option<Duration> {
        let awaits_computer =
            self.is_following_plan || self.is_resting && self.table.is_computers_turn();
        if self.frames.is_empty() {
            awaits_computer.then_some(MOVE_TIME)
        } else {
            Some(FRAME_TIME)
        }
    }
}
