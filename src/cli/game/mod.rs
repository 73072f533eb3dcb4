//! `olymp game`: the family of games.

mod stones;

use std::io::Write;

use clap::Subcommand;

use super::{Globals, help::examples};
use crate::i18n::{Text, help};

#[derive(clap::Args)]
#[command(about = help("Analyse the exam's games with heaps of stones", "Разобрать игры с камнями из ЕГЭ"))]
#[command(after_help = examples(&["olymp game stones --heaps S --moves +1,x2 --at-least 29"]))]
pub struct Game {
    #[command(subcommand)]
    chosen: Option<Chosen>,
}

#[derive(Subcommand)]
enum Chosen {
    Stones(stones::Stones),
}

impl Game {
    pub fn run(&self, globals: &Globals) -> anyhow::Result<u8> {
        match &self.chosen {
            Some(Chosen::Stones(stones)) => stones.run(globals),
            None => Ok(list(&[("stones", stones::SUMMARY)], globals).map(|()| 0)?),
        }
    }
}

fn list(games: &[(&str, Text)], globals: &Globals) -> std::io::Result<()> {
    let mut stdout = std::io::stdout().lock();
    for (name, summary) in games {
        if globals.json {
            writeln!(stdout, "{}", serde_json::json!({ "name": name, "summary": summary.en() }))?;
        } else {
            writeln!(stdout, "{name:<10} {}", summary.get(globals.lang()))?;
        }
    }
    Ok(())
}
