//! The ways in which the view starts a game anew: as it was, as it is laid out, or with other
//! settings.

use super::GameView;
use crate::games::Setup;
use crate::ground::Refusal;
use crate::scene::Square;
use crate::tui::settings::labelled;

impl GameView<'_> {
    pub(super) fn swap(&mut self, square: Square) {
        match self
            .picked
            .pop()
            .and_then(|first| self.session().swapped([first, square]))
        {
            Some(position) => self.start_from(Setup {
                position: Some(position),
                ..self.session().setup().clone()
            }),
            None => self.picked.push(square),
        }
    }

    /// Starts a game anew. A start that is the present game's own only takes its moves back, so
    /// that they can be redone.
    fn start_from(&mut self, setup: Setup) {
        match self.table.game.start(&setup) {
            Ok(fresh) if fresh.position() == self.session().first_position() => {
                self.table.session.go_to(0);
            }
            Ok(fresh) => self.table.session = fresh,
            Err(refusal) => return self.object(refusal),
        }
        self.drop_plan();
        self.settle();
    }

    pub(super) fn restart(&mut self) {
        self.table.effort.seed = self.table.effort.seed.wrapping_add(1);
        self.start_from(Setup {
            seed: self.table.effort.seed,
            ..self.session().setup().clone()
        });
        self.think_if_due();
    }

    /// Whether a game has been begun and is not over.
    pub(super) fn is_under_way(&self) -> bool {
        self.session().played() > 0 && self.session().standing().status.is_playing()
    }

    /// Starts a game with other parameters: from the same position, if they allow that.
    pub(super) fn take_settings(&mut self, params: Result<serde_json::Value, Refusal>) {
        let started = params.and_then(|params| {
            let setup = Setup {
                params,
                ..self.session().setup().clone()
            };
            let game = self.table.game;
            game.start(&setup).or_else(|_| {
                game.start(&Setup {
                    position: None,
                    ..setup
                })
            })
        });
        match started {
            Ok(fresh) => self.table.session = fresh,
            Err(refusal) => return self.object(labelled(&refusal)),
        }
        self.drop_plan();
        self.settle();
        self.centre_cursor();
        self.think_if_due();
    }
}
