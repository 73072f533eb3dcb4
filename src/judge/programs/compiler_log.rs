//! Why a build has failed, from what the compiler has said.

use super::Source;
use crate::disk::has_extension;
use crate::ground::{Text, excerpt};

/// A line of a compiler's output that has one of these says why the build failed.
const ERROR_MARKERS: [&str; 6] = [
    "relocation truncated",
    "error:",
    "error[",
    "Error:",
    "Fatal:",
    "undefined reference",
];
/// What PascalABC.NET has and Free Pascal has not.
const PASCAL_ABC_WORDS: [&str; 5] = ["readinteger", "readlninteger", "println", "for var ", "##"];
/// The most characters of a compiler's message that are shown.
const ERROR_SHOWN: usize = 200;

/// The first error in a compiler's log. Python gives the place apart, so it is put in front.
pub fn first_error(log: &str) -> Option<Text> {
    let error = log
        .lines()
        .find(|line| ERROR_MARKERS.iter().any(|marker| line.contains(marker)))?;
    let python_place = log
        .lines()
        .find_map(|line| line.trim().strip_prefix("File \"")?.split_once("\", line "));
    let message = match python_place {
        Some((file, number)) => format!("{file}:{number}: {error}"),
        None => error.into(),
    };
    Some(Text::same(excerpt(&message, ERROR_SHOWN)))
}

/// Adds to a compiler's message the likely cause, where the message hides it.
pub fn with_advice(reason: Text, source: &Source) -> Text {
    let is_in_pascal_abc = |(name, contents): (&String, &Vec<u8>)| {
        let text = String::from_utf8_lossy(contents).to_lowercase();
        has_extension(name.as_ref(), &["pas"])
            && PASCAL_ABC_WORDS.iter().any(|word| text.contains(word))
    };
    let advice = if reason.en().contains("relocation truncated") {
        text!("its arrays are too large", "слишком большие массивы")
    } else if reason.en().contains("testlib.h: No such") {
        text!("put that file beside it", "положите этот файл рядом")
    } else if source.files.iter().any(is_in_pascal_abc) {
        text!(
            "it looks like PascalABC.NET, whose compiler --languages can add",
            "похоже на PascalABC.NET; его компилятор можно добавить через --languages"
        )
    } else {
        return reason;
    };
    Text::join([reason, advice], "; ")
}
