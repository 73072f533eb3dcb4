//! Reads FEN, and says what is wrong with a position that cannot be played.
//!
//! The fields after the side to move may be left out: there is then no castling and no en passant.

use cozy_chess::{
    Board as Position, BoardBuilder, BoardBuilderError, Color, File, Piece, Rank, Square,
    get_king_moves,
};

use super::{QUIET_PLIES, player, words};
use crate::ground::{Refusal, Text, quote, whole_number};

/// Reads a position, and refuses one that cannot be played.
pub fn read(text: &str) -> Result<Position, Refusal> {
    let mut fields = text.split_whitespace();
    let mut builder = BoardBuilder::empty();
    place(&mut builder, fields.next().unwrap_or_default())?;
    builder.side_to_move = match fields.next().map(str::to_lowercase).as_deref() {
        Some("w") => Color::White,
        Some("b") => Color::Black,
        other => {
            let wanted = text!(
                "the side to move, w or b, after the board",
                "после доски — чей ход, w или b"
            );
            return Err(Refusal::expected(
                wanted,
                other.map_or(text!("nothing", "ничего"), quote),
            ));
        }
    };
    check_men(&builder)?;
    let mut optional = || fields.next().filter(|field| !["-", "–"].contains(field));
    for right in optional().unwrap_or_default().chars() {
        allow_castling(&mut builder, right)?;
    }
    let passed = optional();
    let wanted = text!(
        "the square that a pawn has just passed, or -",
        "поле, через которое только что прошла пешка, или -"
    );
    let not_passed = || Refusal::expected(wanted.clone(), quote(passed.unwrap_or_default()));
    builder.en_passant = passed
        .map(|name| name.to_lowercase().parse().map_err(|_| not_passed()))
        .transpose()?;
    builder.halfmove_clock = counter(optional())?.min(QUIET_PLIES.into()) as u8;
    builder.fullmove_number = counter(optional())?.max(1);
    if let Some(more) = fields.next() {
        return Err(Refusal::expected(
            text!("six fields at most", "не больше шести полей"),
            quote(more),
        ));
    }
    builder.build().map_err(|error| match error {
        BoardBuilderError::InvalidEnPassant => not_passed(),
        _ => text!(
            "the side that has just moved is in check",
            "король стороны, которая только что ходила, стоит под шахом"
        )
        .into(),
    })
}

/// The same FEN without the rights, to castle or to take en passant, that its board rules out.
/// Programs that set up a study often leave them in.
pub fn without_stale_rights(text: &str) -> String {
    let fields: Vec<_> = text.split_whitespace().collect();
    let [board, side, castling, passed, ref counters @ ..] = fields[..] else {
        return text.to_owned();
    };
    let allows = |rights: &str| read(&format!("{board} {side} {rights}")).is_ok();
    let is_stale = |right: char| "KQkq".contains(right) && !allows(&right.to_string());
    let castling: String = castling.chars().filter(|&right| !is_stale(right)).collect();
    let castling = if castling.is_empty() { "-" } else { &castling };
    let is_stale = passed.parse::<Square>().is_ok() && !allows(&format!("- {passed}"));
    let passed = if is_stale { "-" } else { passed };
    [&[board, side, castling, passed], counters]
        .concat()
        .join(" ")
}

/// Reads one of the two counts of moves, which is 0 if it is left out.
fn counter(field: Option<&str>) -> Result<u16, Refusal> {
    let field = field.unwrap_or("0");
    field.parse().map_err(|_| {
        Refusal::expected(whole_number(0, u16::MAX), quote(field))
            .within(text!("the count of moves", "счётчик ходов"))
    })
}

/// The side that a letter of FEN belongs to. White's are capitals.
fn colour_of(letter: char) -> Color {
    if letter.is_uppercase() {
        Color::White
    } else {
        Color::Black
    }
}

/// Reads the first field, which sets the men out.
fn place(builder: &mut BoardBuilder, field: &str) -> Result<(), Refusal> {
    let rows: Vec<_> = field.split('/').collect();
    if rows.len() != 8 {
        return Err(Refusal::expected(
            text!(
                "FEN: eight ranks with / between them",
                "FEN: восемь горизонталей через /"
            ),
            quote(field),
        ));
    }
    for (row, rank) in rows.into_iter().zip(Rank::ALL.into_iter().rev()) {
        let refuse = |wanted: Text, found: Text| {
            Refusal::expected(wanted, found).within(text!("rank {rank}", "горизонталь {rank}"))
        };
        let mut men = Vec::new();
        for letter in row.chars() {
            let colour = colour_of(letter);
            match (
                letter.to_digit(9),
                Piece::try_from(letter.to_ascii_lowercase()),
            ) {
                (Some(empty @ 1..), _) => men.extend((0..empty).map(|_| None)),
                (_, Ok(piece)) => men.push(Some((piece, colour))),
                _ => {
                    return Err(refuse(
                        text!(
                            "one of KQRBNP, kqrbnp or 1 to 8",
                            "один из знаков KQRBNP, kqrbnp или 1–8"
                        ),
                        quote(&letter.to_string()),
                    ));
                }
            }
        }
        if men.len() != 8 {
            return Err(refuse(text!("8 squares", "8 полей"), Text::same(men.len())));
        }
        for (file, man) in File::ALL.into_iter().zip(men) {
            *builder.square_mut(Square::new(file, rank)) = man;
        }
    }
    Ok(())
}

/// Refuses men that no game could have, and kings that touch.
fn check_men(builder: &BoardBuilder) -> Result<(), Refusal> {
    let king = |colour| {
        check_side(builder, colour)
            .map_err(|refusal| refusal.within(words::INFO.side(player(colour))))
    };
    let white_king = king(Color::White)?;
    let black_king = king(Color::Black)?;
    if get_king_moves(white_king).has(black_king) {
        return Err(text!(
            "the kings stand side by side",
            "короли стоят на соседних полях"
        )
        .into());
    }
    Ok(())
}

/// Checks one side's men, and returns its king's square.
fn check_side(builder: &BoardBuilder, colour: Color) -> Result<Square, Refusal> {
    let own = |piece: Piece| {
        Square::ALL
            .into_iter()
            .filter(move |&square| builder.square(square) == Some((piece, colour)))
    };
    let kings: Vec<_> = own(Piece::King).collect();
    let [king] = kings[..] else {
        return Err(Refusal::expected(
            text!("one king", "один король"),
            Text::same(kings.len()),
        ));
    };
    if own(Piece::Pawn).count() > 8 {
        return Err(text!("more than 8 pawns", "больше 8 пешек").into());
    }
    if Piece::ALL.into_iter().flat_map(own).count() > 16 {
        return Err(text!("more than 16 pieces", "больше 16 фигур").into());
    }
    let is_on_an_edge = |pawn: &Square| matches!(pawn.rank(), Rank::First | Rank::Eighth);
    if let Some(pawn) = own(Piece::Pawn).find(is_on_an_edge) {
        return Err(text!(
            "a pawn cannot stand on {pawn}",
            "пешка не может стоять на {pawn}"
        )
        .into());
    }
    Ok(king)
}

/// Grants the right that one letter of the third field names.
fn allow_castling(builder: &mut BoardBuilder, right: char) -> Result<(), Refusal> {
    let colour = colour_of(right);
    let file = match right {
        'K' | 'k' => File::H,
        'Q' | 'q' => File::A,
        _ => {
            return Err(Refusal::expected(
                text!(
                    "castling rights, some of KQkq or -",
                    "права на рокировку: знаки из KQkq или -"
                ),
                quote(&right.to_string()),
            ));
        }
    };
    let [king, rook] =
        [File::E, file].map(|file| Square::new(file, Rank::First.relative_to(colour)));
    let holds = |square, piece| builder.square(square) == Some((piece, colour));
    if !holds(king, Piece::King) || !holds(rook, Piece::Rook) {
        return Err(text!(
            "the right {right} to castle needs a king on {king} and a rook on {rook}",
            "для права на рокировку {right} нужны король на {king} и ладья на {rook}"
        )
        .into());
    }
    let rights = builder.castle_rights_mut(colour);
    if file == File::H {
        rights.short = Some(file);
    } else {
        rights.long = Some(file);
    }
    Ok(())
}
