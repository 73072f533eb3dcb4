//! The text of a Word or PDF paper, in reading order; and [`Pages`] of our own to print.
//!
//! A misread number is worse than a refusal, so what cannot be read leaves a mark in its place:
//! [`PICTURE`] or [`UNREADABLE`]. Raised and lowered text is marked too, as in `2^10` and `101_2`.

mod pages;
mod panics;
mod pdf;
mod signs;
mod word;

use crate::ground::{Refusal, Text};
#[cfg(test)]
pub use pages::zipped;
pub use pages::{Block, Pages};

pub const MAX_DOCUMENT_MB: usize = 50;
/// How many of a file's first bytes [`Format::of`] needs.
pub const SIGNATURE_BYTES: usize = 8;
/// Stands for a picture, or for a formula that is kept as one.
pub const PICTURE: char = '\u{fffc}';
/// Stands for a sign whose meaning the file does not give.
pub const UNREADABLE: char = '\u{fffd}';
/// Stands between the pages of a PDF, and between two pages printed side by side.
pub const PAGE_BREAK: char = '\x0c';

/// The most that a document may unpack to, pictures aside.
const MAX_UNPACKED_MB: usize = 200;
const OLE_SIGNATURE: [u8; SIGNATURE_BYTES] = [0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1];

/// The kinds of document that a file's first bytes tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A zip archive. If it turns out to be no `.docx`, as an `.odt` does, it is refused.
    Word,
    Pdf,
    /// A `.doc`, an `.rtf` or a `.docx` under a password, which are known only to be refused.
    Unsupported,
}

impl Format {
    /// Tells the format by a file's first bytes. `None` means plain text.
    pub fn of(bytes: &[u8]) -> Option<Format> {
        if bytes.starts_with(b"%PDF-") {
            Some(Format::Pdf)
        } else if bytes.starts_with(b"PK\x03\x04") {
            Some(Format::Word)
        } else if bytes.starts_with(&OLE_SIGNATURE) || bytes.starts_with(br"{\rtf") {
            Some(Format::Unsupported)
        } else {
            None
        }
    }
}

/// Gives a line for each paragraph of a Word document, or for each printed line of a PDF. A tab
/// stands between the cells of a table's row, and for any wide gap.
pub fn text(bytes: &[u8], format: Format) -> Result<String, Refusal> {
    if bytes.len() > MAX_DOCUMENT_MB << 20 {
        return Err(text!(
            "the document is larger than {MAX_DOCUMENT_MB} MB; \
             save the pages with the tasks as a file of their own",
            "документ больше {MAX_DOCUMENT_MB} МБ; сохраните страницы с заданиями отдельным файлом"
        )
        .into());
    }
    let read = || match format {
        Format::Word => word::text(bytes),
        Format::Pdf => pdf::text(bytes),
        Format::Unsupported if word::is_encrypted(bytes) => Err(encrypted()),
        Format::Unsupported => Err(unsupported()),
    };
    panics::caught(read).unwrap_or_else(|| Err(damaged()))
}

fn unsupported() -> Refusal {
    text!(
        "only .docx and PDF documents are read; open this one in Word or LibreOffice and \
         save it as .docx",
        "читаются только документы .docx и PDF; откройте этот в Word или LibreOffice и \
         сохраните как .docx"
    )
    .into()
}

fn encrypted() -> Refusal {
    text!(
        "the document is encrypted; open it with its password and save a copy without one",
        "документ зашифрован; откройте его с паролем и сохраните копию без пароля"
    )
    .into()
}

fn damaged() -> Refusal {
    text!(
        "the document is damaged; download or save it again, or paste the task as text",
        "документ повреждён; скачайте или сохраните его заново либо вставьте задание текстом"
    )
    .into()
}

/// Refuses a document for having more than a `limit` allows.
fn too_much(limit: Text) -> Refusal {
    Refusal::past_limit(text!(
        "the document holds too much: more than {limit}; save the pages with the tasks as a \
         file of their own",
        "документ слишком велик: больше {limit}; сохраните страницы с заданиями отдельным файлом",
        limit
    ))
}

fn too_much_inside() -> Refusal {
    too_much(text!(
        "{MAX_UNPACKED_MB} MB once unpacked",
        "{MAX_UNPACKED_MB} МБ в распакованном виде"
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(bytes: &[u8]) -> String {
        text(bytes, Format::of(&bytes[..SIGNATURE_BYTES]).unwrap())
            .unwrap_err()
            .to_string()
    }

    #[test]
    fn plain_text_has_no_format() {
        for plain in ["", "PK", "%PDF", "{\"heaps\": 2}", "19. В куче 5 камней"] {
            assert_eq!(Format::of(plain.as_bytes()), None);
        }
    }

    #[test]
    fn other_formats_are_to_be_saved_as_docx() {
        assert!(refusal(br"{\rtf1\ansi stones}").contains("save it as .docx"));
        assert!(refusal(&OLE_SIGNATURE).contains("save it as .docx"));
    }

    #[test]
    fn a_docx_under_a_password_is_told_from_a_doc() {
        let mut file = OLE_SIGNATURE.to_vec();
        file.extend("EncryptedPackage".encode_utf16().flat_map(u16::to_le_bytes));
        assert!(refusal(&file).contains("encrypted"));
    }

    #[test]
    fn a_file_past_the_limit_is_refused() {
        let mut file = b"%PDF-1.7".to_vec();
        file.resize((MAX_DOCUMENT_MB << 20) + 1, b' ');
        assert!(refusal(&file).contains("larger than 50 MB"));
    }
}
