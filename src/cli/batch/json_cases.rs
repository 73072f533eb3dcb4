//! Finds where each case ends in a stream of JSON: objects one a line, pretty-printed, or in an
//! array.
//!
//! A JSON parser would stop at the first fault. Here a broken case ends at its line, or where the
//! next one plainly begins, and the rest still run.

use std::ops::Range;
use std::path::Path;

use super::cases::Body;
use crate::cli::stream::Stream;
use crate::ground::Refusal;

/// Cuts one input of JSON into its cases.
pub struct JsonCases {
    /// A `.json` file may break its lines anywhere; other inputs are usually a case a line.
    is_document: bool,
    in_array: bool,
    scan: Scan,
}

/// How far the current case has been followed.
#[derive(Default)]
struct Scan {
    length: usize,
    depth: usize,
    in_string: bool,
    escaped: bool,
    spans_lines: bool,
    at_line_start: bool,
    last_sign: u8,
}

impl JsonCases {
    pub fn new(path: &Path) -> JsonCases {
        let is_document = path
            .extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("json"));
        JsonCases {
            is_document,
            in_array: false,
            scan: Scan::default(),
        }
    }

    /// The next case and its first line, if all of it has arrived. Its source is added to `texts`.
    #[inline]
    pub fn pending_case(
        &mut self,
        stream: &mut Stream,
        texts: &mut String,
    ) -> Option<(usize, Body)> {
        if self.scan.length == 0 {
            self.skip_gap(stream);
            if let Some(end) = flat_object_end(stream.pending().as_bytes()) {
                let source = append(texts, &stream.pending()[..end]);
                stream.consume_counted(end, 0);
                return Some((stream.line(), Body::Json(source)));
            }
        }
        let line = stream.line();
        let pending = stream.pending();
        if pending.is_empty() {
            let is_unclosed = stream.has_ended() && self.in_array;
            if !is_unclosed {
                return None;
            }
            self.in_array = false;
            let wanted = text!("']' to close the array", "«]» в конце массива");
            let refusal = Refusal::expected(wanted, text!("the end", "конец данных"));
            return Some((line, Body::Unreadable(Box::new(refusal))));
        }
        let end = self
            .case_end(pending.as_bytes())
            .or(stream.has_ended().then_some(pending.len()))?;
        // On one line, a pretty-printed `id` can be echoed as it is.
        let case = &pending[..end];
        let source = if self.scan.spans_lines {
            append(
                texts,
                &case.lines().map(str::trim).collect::<Vec<_>>().join(" "),
            )
        } else {
            append(texts, case)
        };
        stream.consume(end);
        self.scan = Scan::default();
        Some((line, Body::Json(source)))
    }

    /// Consumes the spaces and the array's punctuation before the next case.
    fn skip_gap(&mut self, stream: &mut Stream) {
        let (mut length, mut line_ends) = (0, 0);
        for byte in stream.pending().bytes() {
            match byte {
                b'\n' => line_ends += 1,
                b'[' if !self.in_array => self.in_array = true,
                b']' if self.in_array => self.in_array = false,
                b',' => {}
                _ if byte.is_ascii_whitespace() => {}
                _ => break,
            }
            length += 1;
        }
        stream.consume_counted(length, line_ends);
    }

    /// Where the case that `bytes` begin with ends, if that much has arrived.
    fn case_end(&mut self, bytes: &[u8]) -> Option<usize> {
        let scan = &mut self.scan;
        let is_object = bytes[0] == b'{';
        for (index, &byte) in bytes.iter().enumerate().skip(scan.length) {
            if byte == b'\n' {
                let goes_on = self.is_document
                    || self.in_array
                    || scan.spans_lines
                    || b"{[,:".contains(&scan.last_sign);
                if scan.in_string || scan.depth == 0 || !goes_on {
                    return Some(index);
                }
                scan.spans_lines = true;
                scan.at_line_start = true;
            } else if scan.in_string {
                scan.in_string = scan.escaped || byte != b'"';
                scan.escaped = !scan.escaped && byte == b'\\';
            } else if !byte.is_ascii_whitespace() {
                match byte {
                    b'"' => scan.in_string = true,
                    b'{' if scan.at_line_start && scan.last_sign != b':' => return Some(index),
                    b'{' => scan.depth += 1,
                    b'}' if is_object && scan.depth == 1 => return Some(index + 1),
                    b'}' => scan.depth = scan.depth.saturating_sub(1),
                    b',' | b']' if self.in_array && scan.depth == 0 && bytes[0] != b'[' => {
                        return Some(index);
                    }
                    _ => {}
                }
                scan.last_sign = byte;
                scan.at_line_start = false;
            }
        }
        scan.length = bytes.len();
        None
    }
}

/// Adds a text to the others, and returns its place among them.
fn append(texts: &mut String, text: &str) -> Range<usize> {
    texts.push_str(text);
    texts.len() - text.len()..texts.len()
}

/// The quick way through the usual case: an object on one line, with no escapes and no object
/// inside.
fn flat_object_end(bytes: &[u8]) -> Option<usize> {
    let rest = bytes.strip_prefix(b"{")?;
    let end = memchr::memchr2(b'}', b'\n', rest).filter(|&end| rest[end] == b'}')?;
    let inside = &rest[..end];
    let in_string = inside
        .iter()
        .fold(false, |is_in, &byte| is_in ^ (byte == b'"'));
    (!in_string && memchr::memchr2(b'{', b'\\', inside).is_none()).then_some(inside.len() + 2)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cli::stream::tests::Trickle;

    fn cases(source: &str) -> Vec<(usize, String)> {
        let at_once = cases_in(Stream::new(
            std::io::Cursor::new(source.to_owned()),
            encoding_rs::UTF_8,
        ));
        assert_eq!(
            cases_in(Stream::new(
                Trickle(Vec::from(source).into_iter()),
                encoding_rs::UTF_8
            )),
            at_once
        );
        at_once
    }

    fn cases_in(mut stream: Stream) -> Vec<(usize, String)> {
        let mut json = JsonCases::new(Path::new("-"));
        let mut cases = Vec::new();
        let mut texts = String::new();
        loop {
            match json.pending_case(&mut stream, &mut texts) {
                Some((line, Body::Json(case))) => {
                    cases.push((line, texts[case].replace([' ', '\n'], "")));
                }
                Some((line, _)) => cases.push((line, "fault".into())),
                None if stream.has_ended() => return cases,
                None => stream.fill().unwrap(),
            }
        }
    }

    fn sources(source: &str) -> Vec<String> {
        cases(source).into_iter().map(|(_, case)| case).collect()
    }

    #[test]
    fn every_layout_gives_the_same_cases() {
        let wanted = [r#"{"a":[1,2]}"#, r#"{"id":{"b":"}\"{"}}"#];
        let [first, second] = wanted;
        for layout in [
            format!("{first}\n\n{second}"),
            format!("[{first},{second}]"),
            format!("[\n  {first},\n  {second}\n]\n"),
            format!("{{\n \"a\": [\n  1,\n  2\n ]\n}}\n{second}\n"),
        ] {
            assert_eq!(sources(&layout), wanted, "{layout}");
        }
    }

    #[test]
    fn a_broken_case_spares_the_next() {
        for broken in [r#"{"a":[1"#, r#"{"a":[1,"#, r#"{"a":"x"#, "words", "}"] {
            assert_eq!(
                cases(&format!("{broken}\n{{}}\n")),
                [(1, broken.into()), (2, "{}".into())]
            );
        }
        assert_eq!(sources("[7, {}]"), ["7", "{}"]);
        assert_eq!(sources("[{},\n"), ["{}", "fault"]);
    }
}
