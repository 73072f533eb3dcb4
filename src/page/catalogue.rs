//! All that the page offers: the members of each registry, and the forms.

use clap::Args;
use serde_json::{Value, json};

use super::form::{self, Field, Kind};
use super::{Reply, analysis, arcade, damaged_link};
use crate::games::arcade::{ARCADES, Entry};
use crate::games::effort::MAX_LEVEL;
use crate::games::{self, AnyGame, GAMES, Request, Setup, Table};
use crate::ground::{Lang, Refusal, Work};
use crate::models::{self, Look, MODELS, Nature, Run, Settings};
use crate::problems::PROBLEMS;
use crate::scene::Figure;
use crate::stones;

/// The flags of the exam's games that only say in another way what `end` says.
const SHORTHANDS: [&str; 2] = ["at-least", "at-most"];
/// A preview shows a model or a real-time game after this many steps.
const PREVIEW_STEPS: u64 = 150;
/// A preview of a game that starts on an empty board shows it after this many moves.
const PREVIEW_MOVES: usize = 14;
const PREVIEW_SEED: u64 = 1;

pub fn all(reply: &Reply) -> Value {
    let problems = PROBLEMS.map(|problem| analysis::problem(problem, reply));
    json!({
        "exam": form::fields(stones::Params::augment_args, &SHORTHANDS, reply.lang),
        "nim": analysis::nim(reply),
        "grundy": analysis::grundy(reply),
        "problems": problems,
        "boards": GAMES.iter().map(|&game| board_game(game, reply)).collect::<Vec<_>>(),
        "arcades": ARCADES.iter().map(|game| arcade_game(game, reply)).collect::<Vec<_>>(),
        "models": MODELS.map(|info| model(info, reply)),
    })
}

fn seed_field(lang: Lang) -> Field {
    let help = text!(
        "The same number gives the same chance; by default a new one each game",
        "С тем же числом всё случайное повторится; по умолчанию каждый раз новое"
    );
    Field::new("seed", Kind::Line, &help, lang)
}

fn board_game(game: &dyn AnyGame, reply: &Reply) -> Value {
    let info = game.info();
    let offer = game.offer();
    let left_out = [&SHORTHANDS[..], &["range", "ask"]].concat();
    let mut fields = form::fields(game.flags().add, &left_out, reply.lang);
    fields.push(Field::new(
        "position",
        Kind::Line,
        &info.position_form,
        reply.lang,
    ));
    fields.push(seed_field(reply.lang));
    json!({
        "name": info.name,
        "title": reply.say(&info.title),
        "summary": reply.sentence(&info.summary),
        "sides": info.sides.as_ref().map(|sides| reply.sentences(sides)),
        "moveForm": reply.sentence(&info.move_form),
        "fields": fields,
        "levels": offer.opponent.map(|_| MAX_LEVEL),
        "hasSolver": offer.solver,
        "hasCounter": offer.counter,
        "hasLayout": offer.layout,
        "hasReview": offer.review,
        "format": offer.format.map(|format| json!({ "name": format.name, "extension": format.extension })),
    })
}

fn arcade_game(game: &Entry, reply: &Reply) -> Value {
    let mut fields = form::fields(game.flags.add, &[], reply.lang);
    fields.push(seed_field(reply.lang));
    json!({
        "name": game.info.name,
        "title": reply.say(&game.info.title),
        "summary": reply.sentence(&game.info.summary),
        "rules": reply.say(&game.info.rules),
        "fields": fields,
        "keys": arcade::keys(game, reply),
    })
}

fn model(info: &models::Info, reply: &Reply) -> Value {
    json!({
        "name": info.name,
        "title": reply.say(&info.title),
        "summary": reply.sentence(&info.summary),
        "rules": info.rules.renamed(|name| form::mentioned(name, info.parameters)).get(reply.lang),
        "isStill": info.nature == Nature::Still,
        "hasChance": info.has_chance(),
        "hasEditor": info.has_editor,
    })
}

/// The scene of a game or a model, for its place in a gallery.
pub fn preview(name: &str, reply: &mut Reply, work: &Work) -> Result<Value, Refusal> {
    let setup = Setup::usual(PREVIEW_SEED);
    let drawing = if let Some(game) = games::named(name) {
        opened(game, work)?
            .session
            .board()
            .in_language(reply.lang)
            .drawing()
    } else if let Some(game) = games::arcade::named(name) {
        let mut run = game.start(&setup)?;
        run.play_all(&format!("tick:{PREVIEW_STEPS}"))?;
        run.drawing(reply.lang)
    } else {
        let info = models::named(name).ok_or_else(damaged_link)?;
        let mut run = Run::start(info, Settings::default(), PREVIEW_SEED, &[])?;
        while run.step < PREVIEW_STEPS {
            run.advance_towards(PREVIEW_STEPS, work)?;
        }
        run.model.draw(Look::of_a_picture(reply.lang)).drawing
    };
    Ok(reply.scene(&drawing))
}

/// A game at its start, or a few moves on if its board starts empty.
fn opened(game: &'static dyn AnyGame, work: &Work) -> Result<Table, Refusal> {
    let request = Request {
        level: Some(1),
        ..Request::default()
    };
    let mut table = Table::start(game, &request, PREVIEW_SEED, work.clone())?;
    let board = table.session.board();
    if board
        .squares()
        .any(|square| *board.figure(square) != Figure::Empty)
    {
        return Ok(table);
    }
    for _ in 0..PREVIEW_MOVES {
        let legal = table.session.legal();
        let hint = table.session.hint(&table.effort)?;
        let next = hint.as_ref().and_then(|hint| hint.moves()?.first());
        if let Some(made) = next.or(legal.get(legal.len() / 2)) {
            table.session.play(made)?;
        }
    }
    Ok(table)
}
