//! Positions in PDN's FEN, and moves in full (`c3:e5:g3`) or in short (`c3:g3`, `cd4`).

use super::numbered::{self, is_numbered};
use super::rules::{CROWNING_ROWS, MAX_PIECES, Move, Position, cell, cells, square};
use super::words::{self, INFO};
use crate::games::{DASHES, items};
use crate::ground::{Player, Refusal, listed, quote};
use crate::scene::Square;

/// The signs between the squares of a capture. One is a Russian letter.
pub const CAPTURES: [char; 5] = [':', 'x', 'X', 'х', '×'];

/// The position in PDN's FEN.
pub fn write_position(position: &Position) -> String {
    let name = |cell| {
        let crown = if position.is_king(cell) { "K" } else { "" };
        format!("{crown}{}", square(cell))
    };
    let [white, black] = position
        .pieces
        .map(|pieces| listed(cells(pieces).map(name), ",", usize::MAX));
    format!("{}:W{white}:B{black}", ["W", "B"][position.mover as usize])
}

/// Reads PDN's FEN, and refuses a position that cannot be played.
pub fn read_position(text: &str) -> Result<Position, Refusal> {
    let malformed = || Refusal::expected(INFO.position_form, quote(text));
    let side = |field: &str| match field.chars().next() {
        Some('w') => Some(Player::First),
        Some('b') => Some(Player::Second),
        _ => None,
    };
    let lower = text.trim().trim_end_matches('.').to_lowercase();
    // Some programs add counts of moves, as `:H0:F1`.
    let is_count = |field: &str| {
        field
            .strip_prefix(['h', 'f'])
            .is_some_and(|count| count.parse::<u32>().is_ok())
    };
    let fields: Vec<_> = lower
        .split(':')
        .map(str::trim)
        .filter(|field| !is_count(field))
        .collect();
    let [mover @ ("w" | "b"), first, second] = fields[..] else {
        return Err(malformed());
    };
    let mut position = Position {
        pieces: [0; 2],
        kings: 0,
        mover: Player::first_if(mover == "w"),
    };
    let owners = side(first)
        .zip(side(second))
        .filter(|(first, second)| first != second)
        .ok_or_else(malformed)?;
    for (owner, field) in [(owners.0, first), (owners.1, second)] {
        for name in items(&field[1..]) {
            put(&mut position, owner, name).map_err(|refusal| refusal.within(INFO.side(owner)))?;
        }
    }
    if position.theirs() == 0 {
        return Err(text!(
            "the side that has just moved has no pieces",
            "у стороны, которая только что ходила, нет шашек"
        )
        .into());
    }
    Ok(position)
}

/// Adds the pieces with this name, such as `kc3` or `1-12`, to a position.
fn put(position: &mut Position, owner: Player, name: &str) -> Result<(), Refusal> {
    let place = name.strip_prefix('k').unwrap_or(name);
    let squares = if is_numbered(place) {
        numbered::range(place)?
    } else {
        vec![Square::read(place, 8, 8)?]
    };
    for at in squares {
        put_one(position, owner, at, name.starts_with('k'))?;
    }
    Ok(())
}

fn put_one(
    position: &mut Position,
    owner: Player,
    at: Square,
    is_king: bool,
) -> Result<(), Refusal> {
    let bit = 1 << cell(at);
    let fault = if !at.is_dark() {
        text!(
            "pieces stand only on dark squares, and {at} is light",
            "шашки стоят только на тёмных полях, а {at} — светлое"
        )
    } else if position.empty() & bit == 0 {
        text!("{at} is named twice", "поле {at} названо дважды")
    } else if !is_king && CROWNING_ROWS[owner as usize] & bit != 0 {
        text!(
            "a man on {at} would be a king; write K{at}",
            "простая шашка на {at} стала бы дамкой; напишите K{at}"
        )
    } else if position.pieces[owner as usize].count_ones() as usize == MAX_PIECES {
        text!("more than {MAX_PIECES} pieces", "больше {MAX_PIECES} шашек")
    } else {
        position.pieces[owner as usize] |= bit;
        if is_king {
            position.kings |= bit;
        }
        return Ok(());
    };
    Err(fault.into())
}

/// What the text says of a move.
struct Written {
    /// The file that the move starts from, if that is all that is said of its start.
    file: Option<usize>,
    /// The squares that are named in full, in order.
    named: Vec<Square>,
}

fn parse(text: &str) -> Result<Written, Refusal> {
    let bare = text.trim().trim_end_matches(['!', '?', '*']);
    if is_numbered(bare) && bare.contains(|c: char| !c.is_ascii_digit()) {
        return Ok(Written {
            file: None,
            named: numbered::path(bare)?,
        });
    }
    let bare = bare.replace(DASHES, "").replace(CAPTURES, "");
    let letters: Vec<char> = bare.chars().collect();
    if letters.len() < 3 {
        let wanted = text!(
            "a move such as {form}",
            "ход, например {form}",
            form = INFO.move_form
        );
        return Err(Refusal::expected(wanted, quote(text)));
    }
    // In the short form, the start is only a file.
    let (file, names) = letters.split_at(letters.len() % 2);
    let file = match file.first() {
        Some(file) => Some(Square::read(&format!("{file}1"), 8, 8)?.file),
        None => None,
    };
    let named = names
        .chunks(2)
        .map(|name| Square::read(&String::from_iter(name), 8, 8))
        .collect::<Result<_, _>>()?;
    Ok(Written { file, named })
}

/// Reads a legal move in full or in short, or says which rule the text breaks.
pub fn read_move(position: &Position, text: &str) -> Result<Move, Refusal> {
    let Written { file, named } = parse(text)?;
    let moves = position.moves();
    let wanted: Vec<_> = named.iter().copied().map(cell).collect();
    let fits = |made: &&Move| {
        let (starts_right, stops) = match file {
            Some(file) => (square(made.from()).file == file, &wanted[..]),
            None => (made.from() == wanted[0], &wanted[1..]),
        };
        let mut landings = made.path()[1..].iter();
        starts_right
            && stops.last() == Some(&made.to())
            && stops
                .iter()
                .all(|stop| landings.any(|landing| landing == stop))
    };
    let fitting: Vec<_> = moves.iter().filter(fits).collect();
    if let Some(&exact) = fitting.iter().find(|made| made.path() == wanted) {
        return Ok(*exact);
    }
    let Some(&first) = fitting.first() else {
        let on_file = cells(position.own())
            .map(square)
            .filter(|start| Some(start.file) == file);
        let start = on_file.min_by_key(|start| start.rank.abs_diff(named[0].rank));
        let picked: Vec<_> = start.into_iter().chain(named).collect();
        return Err(words::objection(position, &picked).into());
    };
    if fitting
        .iter()
        .all(|other| position.after(other) == position.after(first))
    {
        return Ok(*first);
    }
    let all = listed(fitting, ", ", 6);
    Err(text!(
        "this fits more than one move; write one of {all}",
        "так можно записать несколько ходов; напишите один из них: {all}"
    )
    .into())
}
