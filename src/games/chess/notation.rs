//! Reads a move in UCI, or in short or long algebraic notation with English, Russian or figurine
//! pieces.
//!
//! The text is parsed first, and then held against the legal moves.

use cozy_chess::{Board as Position, File, Move, Piece, Rank, Square};

use super::{objection, usual, words};
use crate::ground::{Refusal, Text, listed, quote};

/// The names of each piece. `Кр` comes before `К`, which is the Russian knight.
const PIECES: [(Piece, &[&str]); 6] = [
    (Piece::King, &["Кр", "Kp", "Kр", "Кp", "K", "k", "♔", "♚"]),
    (Piece::Queen, &["Q", "q", "Ф", "♕", "♛"]),
    (Piece::Rook, &["R", "r", "Л", "♖", "♜"]),
    (Piece::Bishop, &["B", "С", "♗", "♝"]),
    (Piece::Knight, &["N", "n", "К", "♘", "♞"]),
    (Piece::Pawn, &["P"]),
];

/// What the text says of a move.
struct Written {
    piece: Option<Piece>,
    file: Option<File>,
    rank: Option<Rank>,
    to: Square,
    promotion: Option<Piece>,
}

/// Finds the one of the `legal` moves that a text means, or says why there is none.
pub fn read(position: &Position, legal: &[Move], text: &str) -> Result<Move, Refusal> {
    let Some(written) = parse(position, text) else {
        let wanted = text!(
            "a move such as {form}",
            "ход, например {form}",
            form = words::INFO.move_form
        );
        return Err(Refusal::expected(wanted, quote(text)));
    };
    let Written {
        file,
        rank,
        to,
        promotion,
        ..
    } = written;
    let starts = starts(position, &written)?;
    // Some programs write castling as the king's move onto its rook.
    if file.is_some() && rank.is_some() {
        let made = Move {
            from: starts[0],
            to,
            promotion,
        };
        if position.is_legal(made) {
            return Ok(usual(position, made));
        }
    }
    let fitting: Vec<_> = legal
        .iter()
        .filter(|made| made.to == to && starts.contains(&made.from))
        .collect();
    let exact: Vec<_> = fitting
        .iter()
        .filter(|made| made.promotion == promotion)
        .collect();
    Err(match exact[..] {
        [made] => return Ok(**made),
        [_, ..] => {
            let all = listed(exact, ", ", 8);
            text!(
                "more than one piece can make this move; write one of {all}",
                "так могут пойти несколько фигур; напишите один из ходов {all}"
            )
        }
        [] if fitting.is_empty() => {
            // The piece that comes nearest to making the move is the one that was meant.
            let nearest = starts
                .iter()
                .find(|&&from| objection::is_in_its_way_of_moving(position, from, to));
            objection::to_move(position, *nearest.unwrap_or(&starts[0]), to)
        }
        [] if fitting[0].promotion.is_none() => text!(
            "only a pawn on the last rank is promoted",
            "превращается только пешка на последней горизонтали"
        ),
        [] => {
            let example = fitting[0];
            text!(
                "a pawn on the last rank becomes a queen, rook, bishop or knight; \
                 say which, as in {example}",
                "на последней горизонтали пешка становится ферзём, ладьёй, слоном или конём; \
                 укажите кем, например {example}"
            )
        }
    }
    .into())
}

/// The squares of the pieces that the text may mean; at least one.
fn starts(position: &Position, written: &Written) -> Result<Vec<Square>, Text> {
    let own = position.colors(position.side_to_move());
    let start = written
        .file
        .zip(written.rank)
        .map(|(file, rank)| Square::new(file, rank));
    if let Some(start) = start.filter(|&start| !own.has(start)) {
        return Err(objection::to_start(position, start));
    }
    let piece = written
        .piece
        .or(start.and_then(|start| position.piece_on(start)))
        .unwrap_or(Piece::Pawn);
    let file = written
        .file
        .or((piece == Piece::Pawn).then_some(written.to.file()));
    let fits = |square: &Square| {
        file.is_none_or(|file| square.file() == file)
            && written.rank.is_none_or(|rank| square.rank() == rank)
    };
    let starts: Vec<_> = (own & position.pieces(piece))
        .into_iter()
        .filter(fits)
        .collect();
    if starts.is_empty() {
        let place = match (start, file, written.rank) {
            (Some(start), ..) => text!(" on {start}", " на {start}"),
            (_, Some(file), _) => text!(" on file {file}", " на вертикали {file}"),
            (_, _, Some(rank)) => text!(" on rank {rank}", " на горизонтали {rank}"),
            _ => Text::default(),
        };
        return Err(text!(
            "the side to move has no {piece}{place}",
            "у стороны, чей ход, нет такой фигуры: {piece}{place}",
            piece = words::name(piece),
            place
        ));
    }
    Ok(starts)
}

/// Takes a move's text apart; `None` if it is not a move in any notation.
fn parse(position: &Position, text: &str) -> Option<Written> {
    let text = text
        .trim()
        .trim_end_matches("e.p.")
        .trim_end_matches(['+', '#', '!', '?', '×']);
    let (piece, rest) = split_piece(text);
    let rest = rest.replace(['x', 'X', 'х', '×', ':', '-', '–', '—', '=', '(', ')'], "");
    let squares = rest.trim_end_matches(|c: char| !c.is_ascii_digit() && plain(c) != 'o');
    let promoted = &rest[squares.len()..];
    let squares: Vec<char> = squares.chars().map(plain).collect();
    let promotion = match promoted {
        "" => None,
        _ => match piece_at_start(&promoted.to_uppercase())? {
            (piece, "") => Some(piece),
            _ => return None,
        },
    };
    let (start, to) = match squares[..] {
        ['o', 'o'] | ['o', 'o', 'o'] if piece.is_none() => {
            let rank = Rank::First.relative_to(position.side_to_move());
            let to = Square::new(if squares.len() == 2 { File::G } else { File::C }, rank);
            return Some(Written {
                piece: Some(Piece::King),
                file: Some(File::E),
                rank: Some(rank),
                to,
                promotion,
            });
        }
        [ref start @ .., file, rank] => (
            start,
            Square::new(file.try_into().ok()?, rank.try_into().ok()?),
        ),
        _ => return None,
    };
    let file: Option<File> = start.first().and_then(|&c| c.try_into().ok());
    let rank: Option<Rank> = start.last().and_then(|&c| c.try_into().ok());
    let understood = usize::from(file.is_some()) + usize::from(rank.is_some());
    (understood == start.len()).then_some(Written {
        piece,
        file,
        rank,
        to,
        promotion,
    })
}

/// The piece that a move's text starts with, if any, and the rest of the text.
fn split_piece(text: &str) -> (Option<Piece>, &str) {
    let Some((piece, rest)) = piece_at_start(text) else {
        return (None, text);
    };
    // In `B2B4`, the first letter is a file.
    let is_file = text.starts_with('B')
        && !rest.contains(char::is_lowercase)
        && rest.starts_with(|c: char| c.is_ascii_digit());
    if is_file {
        (None, text)
    } else {
        (Some(piece), rest)
    }
}

/// The small Latin letter that a character of a square or of castling stands for.
fn plain(c: char) -> char {
    match c {
        'а' | 'А' => 'a',
        'с' => 'c',
        'е' | 'Е' => 'e',
        '0' | 'О' | 'о' => 'o',
        _ => c.to_ascii_lowercase(),
    }
}

fn piece_at_start(text: &str) -> Option<(Piece, &str)> {
    PIECES.iter().find_map(|&(piece, names)| {
        Some((
            piece,
            names.iter().find_map(|name| text.strip_prefix(name))?,
        ))
    })
}
