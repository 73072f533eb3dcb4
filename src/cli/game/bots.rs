//! `--stream`: a line of moves in, a line of JSON out, so that a program can play.

use std::io::Write;

use serde_json::{Map, Value, json};

use crate::cli::Globals;
use crate::cli::stream::Stream;
use crate::ground::{Refusal, help};

pub fn flag_help() -> &'static str {
    help(
        "For bots: answer each line of moves on stdin with a line of JSON",
        "Для ботов: на каждую строку ходов из стандартного ввода отвечать строкой JSON",
    )
}

/// Answers each line of stdin. A refused line gets an error, and the game goes on. `answer` must
/// then leave it as it was.
pub fn serve(
    globals: &Globals,
    mut answer: impl FnMut(&str) -> Result<Map<String, Value>, Refusal>,
) -> anyhow::Result<()> {
    if std::io::IsTerminal::is_terminal(&std::io::stdin()) {
        let prompt = text!(
            "Type moves, a line at a time; an empty line shows the state.",
            "Вводите ходы строка за строкой; пустая строка покажет состояние."
        );
        crate::cli::failure::tell(&prompt, globals.lang());
    }
    let mut stdout = std::io::stdout().lock();
    for line in Stream::open("-".as_ref(), globals.encoding())? {
        let record = answer(&line?).map_or_else(
            |refusal| json!({ "error": refusal.reason.en() }),
            Value::Object,
        );
        stdout.write_all(format!("{record}\n").as_bytes())?;
        stdout.flush()?;
    }
    Ok(())
}
