//! What Java needs to be told of a source: the name that its file must have, and its main class.

/// The classes that matter in one file.
#[derive(Debug, Default, PartialEq)]
pub struct Classes {
    /// The public class, after which the file must be named.
    pub public: Option<String>,
    /// The full name of the class that has `main`.
    pub main: Option<String>,
}

pub fn classes(source: &[u8]) -> Classes {
    let code = code_only(&String::from_utf8_lossy(source));
    let spaced = code.replace('{', " { ").replace('}', " } ");
    let is_gap = |c: char| !c.is_alphanumeric() && !"_$.{}".contains(c);
    let words: Vec<_> = spaced
        .split(is_gap)
        .filter(|word| !word.is_empty())
        .collect();
    let mut classes = Classes::default();
    let mut package = String::new();
    let mut current = "";
    let mut is_public = false;
    let mut depth = 0;
    for pair in words.windows(2) {
        match (pair[0], pair[1], depth) {
            ("{", ..) => depth += 1,
            ("}", ..) => depth -= 1,
            ("package", name, 0) => package = format!("{name}."),
            ("public", _, 0) => is_public = true,
            ("class" | "interface" | "enum" | "record", name, 0) => {
                current = name;
                if std::mem::take(&mut is_public) {
                    classes.public = Some(name.into());
                }
            }
            ("void", "main", 1)
                if classes.main.is_none() || classes.public.as_deref() == Some(current) =>
            {
                classes.main = Some(format!("{package}{current}"));
            }
            _ => {}
        }
    }
    classes
}

/// The source with a space in place of each comment, string and character.
fn code_only(source: &str) -> String {
    const BRACKETS: [(&str, &str); 5] = [
        ("//", "\n"),
        ("/*", "*/"),
        ("\"\"\"", "\"\"\""),
        ("\"", "\""),
        ("'", "'"),
    ];
    let mut code = String::new();
    let mut closing: Option<&str> = None;
    let mut rest = source;
    while let Some(next) = rest.chars().next() {
        let mut step = next.len_utf8();
        match closing {
            Some(end) if rest.starts_with(end) => {
                step = end.len();
                closing = None;
            }
            Some("\"" | "'")
                if ["\\\\", "\\\"", "\\'"]
                    .iter()
                    .any(|it| rest.starts_with(it)) =>
            {
                step = 2;
            }
            Some(_) => {}
            None => match BRACKETS.iter().find(|(start, _)| rest.starts_with(start)) {
                Some((start, end)) => {
                    step = start.len();
                    closing = Some(end);
                    code.push(' ');
                }
                None => code.push(next),
            },
        }
        rest = &rest[step..];
    }
    code
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_main_class_is_found_among_others_and_past_comments_and_strings() {
        let source = r#"package round.one; // public class Comment {
            class Helper { char c = '{'; String s = "\"} class Text {"; }
            /* class Old { void main() {} } */
            public final class Sum<T> { class Inner {} public static void main(String[] a) {} }"#;
        let found = classes(source.as_bytes());
        assert_eq!(found.public.as_deref(), Some("Sum"));
        assert_eq!(found.main.as_deref(), Some("round.one.Sum"));
        assert_eq!(classes(b"class A { }"), Classes::default());
    }
}
