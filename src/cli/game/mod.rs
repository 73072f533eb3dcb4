//! `olymp game`: the family of games.

mod bots;
mod flags;
mod live;
mod page;
mod play;
mod scores;
mod stones;
mod store;

use super::Globals;
use super::help::{examples, list_members};
use crate::games::arcade::{self, ARCADES};
use crate::games::{self, GAMES, Request, Sides};
use crate::ground::{Text, Work, help};
use crate::tui::{self, Ending, Host, Menu};
use live::Live;
use page::{Chosen, STONES};
use play::{Outputs, Play};
use scores::Scores;

#[derive(clap::Args)]
#[command(about = help(
    "Play and solve games and puzzles; analyse the exam's games with stones",
    "Игры и головоломки; разбор игр с камнями из ЕГЭ",
))]
#[command(after_help = examples(&[
    "olymp game chess --computer second",
    "olymp game queens --moves a1 --solve",
    "olymp game stones --heaps S --moves +1,x2 --at-least 29",
]))]
pub struct Game {
    #[command(subcommand)]
    chosen: Option<Chosen>,
}

impl Game {
    pub fn run(self, globals: &Globals) -> anyhow::Result<u8> {
        match self.chosen {
            Some(Chosen::Stones(stones)) => stones.run(globals),
            Some(Chosen::Game {
                game,
                request,
                loading,
                outputs,
                batch,
            }) => Play {
                game,
                request,
                loading,
                outputs,
                globals,
            }
            .run(&batch),
            Some(Chosen::Live {
                game,
                request,
                load,
                outputs,
                batch,
            }) => Live {
                game,
                request,
                load,
                outputs,
                globals,
            }
            .run(&batch),
            None if tui::is_possible() && !globals.json => menu(globals),
            None => list(globals),
        }
    }
}

/// What the menu and the list say of a game.
struct Listed {
    name: &'static str,
    title: &'static Text,
    summary: &'static Text,
}

/// The turn-based games, and then the real-time ones.
fn all() -> impl Iterator<Item = Listed> {
    let turn_based = games::all().map(|info| Listed {
        name: info.name,
        title: &info.title,
        summary: &info.summary,
    });
    let real_time = arcade::all().map(|info| Listed {
        name: info.name,
        title: &info.title,
        summary: &info.summary,
    });
    turn_based.chain(real_time)
}

fn menu(globals: &Globals) -> anyhow::Result<u8> {
    let items = all()
        .map(|game| (game.title.clone(), game.summary.clone()))
        .collect();
    let lang = globals.lang();
    let mut menu = Menu::new(text!("olymp: games", "olymp: игры"), items, lang);
    let mut scores = Scores::open();
    let mut host = Host::open(lang)?;
    let mut unsaved = Vec::new();
    let ending = loop {
        let ending = host.run(&mut menu);
        let Some(index) = menu.chosen.filter(|_| ending == Ending::Left) else {
            break ending;
        };
        let outputs = Outputs::default();
        let ending = if let Some(&game) = GAMES.get(index) {
            let play = Play {
                game,
                loading: Default::default(),
                request: Request {
                    computer: Some(Sides::Second),
                    ..Request::default()
                },
                outputs,
                globals,
            };
            let played = play.show(play.open(Work::unwatched(globals.threads()))?, &mut host);
            if let Some(moves) = played.unsaved {
                let name = game.info().name;
                unsaved.push(text!(
                    "olymp game {name}: {moves}",
                    "olymp game {name}: {moves}",
                    moves
                ));
            }
            played.ending
        } else {
            let live = Live {
                game: &ARCADES[index - GAMES.len()],
                load: Default::default(),
                request: Default::default(),
                outputs,
                globals,
            };
            live.show(live.open()?, &mut scores, &mut host).1
        };
        if ending != Ending::Left {
            break ending;
        }
    };
    drop(host);
    for news in scores.trouble.iter().chain(&unsaved) {
        super::failure::tell(news, lang);
    }
    Ok(scores.exit_code(ending))
}

fn list(globals: &Globals) -> anyhow::Result<u8> {
    let members = all().map(|game| match game.name {
        STONES => (STONES, &stones::SUMMARY),
        name => (name, game.summary),
    });
    list_members(members, globals)
}
