//! Reads the contest's format: numbers and lines, each within its limits.

use std::ops::RangeInclusive;

use crate::ground::{Refusal, Text, quote, whole_number};

const MAX_LINES: i64 = 1_000_000;
const CONTEST_LINE_LENGTH: usize = 255;
const MAX_LINE_LENGTH: usize = 1_000_000;

/// The values of a field in the contest, which `--strict` enforces, and the wider ones that olymp
/// takes.
#[derive(Clone)]
pub struct Limits {
    pub contest: RangeInclusive<i64>,
    pub ours: RangeInclusive<i64>,
}

impl Limits {
    pub const fn fixed(least: i64, most: i64) -> Limits {
        Limits {
            contest: least..=most,
            ours: least..=most,
        }
    }
}

/// Hands out an input's numbers and lines, and knows the line to blame for a fault.
pub struct Reader<'a> {
    lines: &'a mut dyn Iterator<Item = Result<String, Refusal>>,
    line: String,
    /// How much of `line` has been read.
    offset: usize,
    line_number: usize,
    strict: bool,
    is_file: bool,
    pub warnings: Vec<Text>,
    pub took_a_lone_line: bool,
}

impl<'a> Reader<'a> {
    pub fn new(
        lines: &'a mut dyn Iterator<Item = Result<String, Refusal>>,
        strict: bool,
    ) -> Reader<'a> {
        Reader {
            lines,
            line: String::new(),
            offset: 0,
            line_number: 0,
            strict,
            is_file: true,
            warnings: Vec::new(),
            took_a_lone_line: false,
        }
    }

    /// For arguments or a JSON case, which have no layout to check.
    pub fn without_layout(self) -> Reader<'a> {
        Reader {
            is_file: false,
            ..self
        }
    }

    pub fn is_strict(&self) -> bool {
        self.strict
    }

    /// A refusal at the line being read.
    pub fn refuse(&self, reason: impl Into<Refusal>) -> Refusal {
        reason.into().at_line(self.line_number.max(1))
    }

    /// A fault that only `--strict` refuses; otherwise it is a warning.
    pub fn object(&mut self, reason: Text) -> Result<(), Refusal> {
        if self.strict {
            return Err(self.refuse(reason));
        }
        self.warnings.push(reason);
        Ok(())
    }

    /// The next number. `field` names it, and is called only to refuse it.
    pub fn number<T: TryFrom<i64>>(
        &mut self,
        limits: &Limits,
        field: impl Fn() -> Text,
    ) -> Result<T, Refusal> {
        let exact = self.strict && self.is_file;
        let starts_line = self.offset == 0;
        let is_first = self.line_number == 0;
        let range = if self.strict {
            &limits.contest
        } else {
            &limits.ours
        };
        let token = if exact {
            self.exact_token()?
        } else {
            self.token()?
        };
        let value = token
            .and_then(|token| parse_whole(token, exact))
            .filter(|value| range.contains(value));
        if let Some(value) = value.and_then(|value| T::try_from(value).ok()) {
            return Ok(value);
        }
        let found = match token {
            Some("") if starts_line => {
                text!("a space or an empty line", "пробел или пустая строка")
            }
            Some("") => text!(
                "a second space, or the end of the line",
                "лишний пробел или конец строки"
            ),
            Some(token) => quote(token),
            None if is_first => text!("an empty input", "пустой ввод"),
            None => end_of_input(),
        };
        let kind = whole_number(range.start(), range.end());
        let wanted = text!(
            "{field} ({kind})",
            "{field} ({kind})",
            field = field(),
            kind
        );
        Err(self.refuse(Refusal::expected(wanted, found)))
    }

    /// A number that the contest's format puts alone on its line.
    pub fn number_line<T: TryFrom<i64>>(
        &mut self,
        limits: &Limits,
        field: impl Fn() -> Text,
    ) -> Result<T, Refusal> {
        let value = self.number(limits, field)?;
        self.end_line()?;
        Ok(value)
    }

    /// One line of `count` numbers. The vector grows with what is really there, not with the count.
    pub fn row<T: TryFrom<i64>>(
        &mut self,
        count: usize,
        limits: &Limits,
        field: impl Fn(usize) -> Text,
    ) -> Result<Vec<T>, Refusal> {
        let row = (1..=count)
            .map(|place| self.number(limits, || field(place)))
            .collect::<Result<_, _>>()?;
        self.end_line()?;
        Ok(row)
    }

    /// The contest's format has a line break here.
    pub fn end_line(&mut self) -> Result<(), Refusal> {
        if self.strict && self.is_file {
            self.finish_line()
        } else {
            Ok(())
        }
    }

    /// A count, and then that many lines, each passed through `parse`. With `lone_line`, an input
    /// of one line needs no count.
    pub fn counted_lines<T>(
        &mut self,
        lone_line: bool,
        parse: impl Fn(&str) -> Result<T, Refusal>,
    ) -> Result<Vec<T>, Refusal> {
        let limits = Limits::fixed(0, MAX_LINES);
        let count =
            self.number::<usize>(&limits, || text!("the number of lines", "количество строк"));
        let count = count.and_then(|count| self.finish_line_in_place().map(|()| count));
        let mut lone = (lone_line && !self.line.trim().is_empty())
            .then(|| (self.line.clone(), self.line_number));
        let mut items = Vec::new();
        while items.len() < *count.as_ref().unwrap_or(&0) && self.next_line()? {
            lone = lone.filter(|_| self.line.trim().is_empty());
            items.push(self.parse_line(&parse)?);
        }
        self.offset = self.line.len();
        let is_complete = count.as_ref().is_ok_and(|&count| count == items.len());
        if let Some((line, number)) = lone.filter(|_| items.is_empty() || !is_complete)
            && self.surplus()?.is_none()
        {
            (self.line, self.line_number, self.took_a_lone_line) = (line, number, true);
            return Ok(vec![self.parse_line(&parse)?]);
        }
        let count = count?;
        let place = items.len() + 1;
        if !is_complete {
            let wanted = text!("line {place} of {count}", "строка {place} из {count}");
            return Err(self.refuse(Refusal::expected(wanted, end_of_input())));
        }
        Ok(items)
    }

    fn parse_line<T>(&mut self, parse: impl Fn(&str) -> Result<T, Refusal>) -> Result<T, Refusal> {
        self.offset = self.line.len();
        let longest = if self.strict {
            CONTEST_LINE_LENGTH
        } else {
            MAX_LINE_LENGTH
        };
        let length = self.line.chars().count();
        if length > longest {
            let wanted = text!(
                "a line of at most {longest} characters",
                "строка не длиннее {longest} символов"
            );
            return Err(self.refuse(Refusal::expected(wanted, Text::same(length))));
        }
        parse(&self.line).map_err(|refusal| self.refuse(refusal))
    }

    /// The first thing left in the input, if any. It stays unread.
    fn surplus(&mut self) -> Result<Option<Text>, Refusal> {
        let Some(token) = self.token()? else {
            return Ok(None);
        };
        let found = quote(token);
        let length = token.len();
        self.offset -= length;
        Ok(Some(found))
    }

    /// Skips what is left of a file, with a warning. Anywhere else, `end` refuses it.
    pub fn tolerate_surplus(&mut self) -> Result<(), Refusal> {
        if self.is_file
            && !self.strict
            && let Some(found) = self.surplus()?
        {
            let line = self.line_number;
            self.warnings.push(text!(
                "there are more numbers than announced; {found} on line {line} and all after \
                 it are ignored",
                "чисел больше, чем объявлено; {found} в строке {line} и всё, что дальше, пропущено",
                found
            ));
            while self.token()?.is_some() {}
        }
        Ok(())
    }

    pub fn end(&mut self) -> Result<(), Refusal> {
        match self.surplus()? {
            Some(found) => Err(self.refuse(Refusal::expected(end_of_input(), found))),
            None => Ok(()),
        }
    }

    fn finish_line_in_place(&mut self) -> Result<(), Refusal> {
        match self.line[self.offset..].trim() {
            "" => Ok(()),
            rest => Err(self.refuse(Refusal::expected(
                text!("the end of the line", "конец строки"),
                quote(rest),
            ))),
        }
    }

    fn finish_line(&mut self) -> Result<(), Refusal> {
        self.finish_line_in_place()?;
        (self.line, self.offset) = (String::new(), 0);
        Ok(())
    }

    fn next_line(&mut self) -> Result<bool, Refusal> {
        let Some(line) = self.lines.next() else {
            return Ok(false);
        };
        (self.line, self.offset) = (line?, 0);
        self.line_number += 1;
        Ok(true)
    }

    fn token(&mut self) -> Result<Option<&str>, Refusal> {
        loop {
            self.offset = self.line.len() - self.line[self.offset..].trim_start().len();
            if self.offset < self.line.len() {
                return Ok(Some(self.take_until(char::is_whitespace)));
            }
            if !self.next_line()? {
                return Ok(None);
            }
        }
    }

    /// What stands at the start of a line, or after exactly one space.
    fn exact_token(&mut self) -> Result<Option<&str>, Refusal> {
        if self.offset > 0 {
            self.offset = self.line.len().min(self.offset + 1);
        } else if !self.next_line()? {
            return Ok(None);
        }
        Ok(Some(self.take_until(|c| c == ' ')))
    }

    fn take_until(&mut self, is_end: impl Fn(char) -> bool) -> &str {
        let rest = &self.line[self.offset..];
        let token = &rest[..rest.find(is_end).unwrap_or(rest.len())];
        self.offset += token.len();
        token
    }
}

fn end_of_input() -> Text {
    text!("the end of the input", "конец данных")
}

fn parse_whole(token: &str, exact: bool) -> Option<i64> {
    if exact {
        return token
            .parse()
            .ok()
            .filter(|&value| itoa::Buffer::new().format(value) == token);
    }
    // Text copied from a statement has the typographic minus.
    token
        .parse()
        .ok()
        .or_else(|| token.replacen('−', "-", 1).parse().ok())
}

#[cfg(test)]
mod tests {
    use crate::problems::diagonals::Diagonals;
    use crate::problems::primes::Primes;
    use crate::problems::real::Real;
    use crate::problems::solve_text;
    use crate::problems::tests::answer;

    #[test]
    fn only_strict_minds_the_layout() {
        for sloppy in [
            "2 1 2 3 4",
            "2\n1  2\n3 4",
            "2\n 1 2\n3 4",
            "2\n\n1 2\n3 4",
            "2\n1\t2\n3 4",
            "2\n01 2\n3 4",
        ] {
            assert_eq!(answer(&Diagonals, sloppy), "2 5 3\n1 5 4\n");
            assert!(solve_text(&Diagonals, sloppy, true).is_err(), "{sloppy:?}");
        }
        // The jury's own tests end their lines with a space.
        assert!(solve_text(&Diagonals, "2\n1 2 \n3 4 \n\n", true).is_ok());
    }

    #[test]
    fn a_refusal_names_the_line_the_field_and_the_token() {
        let refusal = solve_text(&Diagonals, "2\n1 2\n3 x\n", false)
            .err()
            .unwrap();
        assert_eq!(refusal.line, Some(3));
        assert!(
            refusal.to_string().contains("row 2, column 2")
                && refusal.to_string().ends_with("found 'x'")
        );
        assert_eq!(
            answer(&Primes, "1 000 000"),
            "expected the end of the input; found '000'"
        );
    }

    #[test]
    fn a_lone_line_needs_no_count() {
        for (input, output) in [
            ("5", "YES\n"),
            ("0\n", "YES\n"),
            ("\n1.5\n\n", "YES\n"),
            ("5\n\n", "YES\n"),
            ("1 5", "NO\n"),
            ("1\n\n", "NO\n"),
            ("2\n\n7\n\n", "NO\nYES\n"),
            (
                "3\n1\n2",
                "expected line 3 of 3; found the end of the input",
            ),
            ("1\n1\n2", "expected the end of the input; found '2'"),
            ("0\n2", "expected the end of the input; found '2'"),
        ] {
            assert_eq!(answer(&Real, input), output, "{input:?}");
        }
        assert_eq!(solve_text(&Real, "0\n", true).unwrap().to_string(), "");
    }
}
