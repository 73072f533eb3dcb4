//! A `.docx` file: a zip archive of XML parts, as ECMA-376 describes it.
//!
//! Only the body is read. Headers, footers, footnotes and comments are parts of their own.

mod body;
mod formula;
mod numbering;
mod package;
mod styles;
#[cfg(test)]
mod tests;
mod xml;

use self::numbering::Numbering;
use self::package::Package;
use self::styles::Styles;
use super::unsupported;
use crate::ground::Refusal;

pub fn text(bytes: &[u8]) -> Result<String, Refusal> {
    let mut package = Package::open(bytes)?;
    let main = package
        .related("", "/officeDocument")?
        .unwrap_or_else(|| "word/document.xml".to_owned());
    let document = package.part(&main)?.ok_or_else(unsupported)?;
    let body = document.child("body").ok_or_else(unsupported)?;
    let styles = Styles::new(&package.related_part(&main, "/styles")?);
    let numbering = Numbering::new(&package.related_part(&main, "/numbering")?);
    Ok(body::text(body, &styles, numbering))
}

/// Word keeps a `.docx` with a password inside the container of the old `.doc`, under this name.
pub fn is_encrypted(container: &[u8]) -> bool {
    let name: Vec<u8> = "EncryptedPackage"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    memchr::memmem::find(container, &name).is_some()
}
