//! How a file's text becomes bytes again.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::ground::{Refusal, quote};

/// A file's encoding, and whether it starts with a byte order mark.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Coding {
    pub encoding: &'static Encoding,
    pub has_bom: bool,
}

impl Coding {
    pub const UTF_8: Coding = Coding {
        encoding: UTF_8,
        has_bom: false,
    };

    /// Refuses the encodings in which text that is read and written back may have other bytes.
    pub fn new(encoding: &'static Encoding) -> Result<Coding, Refusal> {
        if encoding.is_single_byte() || [UTF_8, UTF_16LE, UTF_16BE].contains(&encoding) {
            return Ok(Coding {
                encoding,
                has_bom: false,
            });
        }
        let name = encoding.name();
        Err(text!(
            "the editors take UTF-8, UTF-16 and one-byte encodings; \
             convert the file from {name} first",
            "редакторы работают с UTF-8, UTF-16 и однобайтовыми кодировками; \
             сначала перекодируйте файл из {name}"
        )
        .into())
    }

    /// Encodes a text. A character that the encoding cannot hold is refused, on its line.
    pub fn encoded<'a>(
        self,
        pieces: impl IntoIterator<Item = &'a str>,
    ) -> Result<Vec<u8>, Refusal> {
        let mut bytes = Vec::new();
        let bom = self.has_bom.then_some("\u{feff}");
        for piece in bom.into_iter().chain(pieces) {
            if self.encoding == UTF_16LE {
                bytes.extend(piece.encode_utf16().flat_map(u16::to_le_bytes));
            } else if self.encoding == UTF_16BE {
                bytes.extend(piece.encode_utf16().flat_map(u16::to_be_bytes));
            } else if let (encoded, _, false) = self.encoding.encode(piece) {
                bytes.extend_from_slice(&encoded);
            } else {
                let lines_before = memchr::memchr_iter(b'\n', &bytes).count();
                return Err(self.misfit(piece, lines_before));
            }
        }
        Ok(bytes)
    }

    /// The refusal of the first character in `piece` that the encoding cannot hold.
    fn misfit(self, piece: &str, lines_before: usize) -> Refusal {
        let misfit = piece
            .char_indices()
            .find(|(_, c)| self.encoding.encode(&c.to_string()).2);
        let (at, misfit) = misfit.unwrap_or_default();
        let code = u32::from(misfit);
        let name = self.encoding.name();
        let reason = text!(
            "{name} cannot hold {sign} (U+{code:04X}); replace that character and save again",
            "в {name} нет символа {sign} (U+{code:04X}); замените его и сохраните снова",
            sign = quote(&misfit.to_string())
        );
        Refusal::from(reason).at_line(lines_before + piece[..at].matches('\n').count() + 1)
    }
}
