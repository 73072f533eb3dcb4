//! Finding and replacing.

use super::{Asked, Request, Shared, TextEditor};
use crate::editors::text::Buffer;
use crate::ground::{Refusal, quote};
use crate::tui::Input;

impl TextEditor {
    /// Selects the next match, or the previous one.
    pub(super) fn find(
        &mut self,
        buffer: &Buffer,
        sought: &str,
        from: usize,
        is_forward: bool,
    ) -> Result<(), Refusal> {
        let found = buffer.find(sought, from, is_forward);
        let found = found.ok_or_else(|| {
            text!(
                "{sought} is not in this text",
                "в этом тексте нет {sought}",
                sought = quote(sought)
            )
        })?;
        self.anchor = Some(found.start);
        self.cursor = found.end;
        self.is_block = false;
        Ok(())
    }

    /// Takes the text to be replaced, and asks what to put in its place.
    pub(super) fn ask_for_replacement(
        &mut self,
        shared: &mut Shared,
        sought: &str,
    ) -> Request<Buffer> {
        if sought.is_empty() {
            return Request::Nothing;
        }
        shared.sought = sought.to_owned();
        let prompt = text!(
            "Replace {it} with: ",
            "Заменить {it} на: ",
            it = quote(sought)
        );
        self.ask(Asked::Replacement, prompt, "")
    }

    /// Starts to go through the matches, from the top of the text.
    pub(super) fn begin_replacing(
        &mut self,
        buffer: &Buffer,
        shared: &mut Shared,
        new: &str,
    ) -> Request<Buffer> {
        shared.replacement = new.to_owned();
        match self.find(buffer, &shared.sought, 0, true) {
            Ok(()) => self.ask_about_match(0),
            Err(refusal) => Request::Refuse(refusal),
        }
    }

    fn ask_about_match(&mut self, replaced: usize) -> Request<Buffer> {
        self.replaced = Some(replaced);
        Request::Tell(text!("Replace this one?", "Заменить здесь?"))
    }

    /// Takes the answer about the selected match, after so many have been `replaced`.
    pub(super) fn when_replacing(
        &mut self,
        buffer: &mut Buffer,
        shared: &Shared,
        mut replaced: usize,
        input: Input,
    ) -> Request<Buffer> {
        let Some(found) = self.selection(buffer) else {
            return self.end_replacing(replaced);
        };
        match input.into_answer() {
            Input::Char('y') | Input::Enter => {
                self.put(buffer, found, &shared.replacement);
                replaced += 1;
            }
            Input::Char('n' | ' ') => {}
            Input::Char('a') => {
                let (count, end) =
                    buffer.replace_all(&shared.sought, &shared.replacement, found.start);
                self.cursor = end;
                return self.end_replacing(replaced + count);
            }
            Input::Escape | Input::Control('c') => return self.end_replacing(replaced),
            input @ Input::Control(_) => return Request::Pass(input),
            _ => return self.ask_about_match(replaced),
        }
        let next = buffer.find(&shared.sought, self.cursor, true);
        let Some(next) = next.filter(|next| next.start >= self.cursor) else {
            return self.end_replacing(replaced);
        };
        self.anchor = Some(next.start);
        self.cursor = next.end;
        self.ask_about_match(replaced)
    }

    fn end_replacing(&mut self, replaced: usize) -> Request<Buffer> {
        self.unmark();
        Request::Tell(text!("Replaced: {replaced}.", "Заменено: {replaced}."))
    }
}
