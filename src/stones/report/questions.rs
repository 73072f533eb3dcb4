//! The questions of a statement, as they were understood, with their answers.

use super::{Narrator, how_far};
use crate::i18n::Text;
use crate::stones::analysis::Survey;
use crate::stones::params::Params;
use crate::stones::question::Pick;
use crate::stones::statement::Question;

impl Question {
    /// The answer, in the order that the text asks for.
    pub fn values(&self, survey: &Survey) -> Vec<i64> {
        let mut values = survey.answers[0].values.clone();
        if self.is_descending {
            values.reverse();
        }
        values
    }

    /// The text's own label, or else the place among the questions.
    fn title(&self, at: usize) -> Text {
        let number = self.label.filter(|label| (1..=27).contains(label)).unwrap_or(at as i64 + 1);
        if number >= 19 {
            text!("Task {number}", "Задание {number}")
        } else {
            text!("Question {number}", "Вопрос {number}")
        }
    }

    /// A warning if there are not as many values as the text says.
    pub fn broken_promise(&self, survey: &Survey, at: usize) -> Option<Text> {
        let (found, pick) = (survey.answers[0].class_size, self.task.asks[0].pick);
        let promised = self.promised.or((pick != Pick::Count).then_some(1))?;
        let is_exact = self.promised.is_some() && !matches!(pick, Pick::Least(_) | Pick::Greatest(_));
        (found < promised || is_exact && found > promised).then(|| {
            if self.promised.is_none() {
                return text!(
                    "{title}: no value fits; check the rules",
                    "{title}: подходящих значений нет; проверьте правила",
                    title = self.title(at)
                );
            }
            text!(
                "{title}: the number of values is {found}, where the text expects {promised}; check the rules",
                "{title}: подходящих значений {found}, а по условию их {promised}; проверьте правила",
                title = self.title(at)
            )
        })
    }
}

impl Narrator<'_> {
    pub fn question(&self, question: &Question, at: usize, has_own_start: bool, survey: &Survey) -> Text {
        let mut words = text!("{title}.", "{title}.", title = question.title(at));
        if has_own_start {
            words.push(&text!(" {start}", " {start}", start = self.task.start_in_words()));
        }
        words.line(self.answer(&self.task.asks[0], &question.values(survey), &survey.answers[0].pairs));
        if !survey.is_proved() {
            words.line(how_far(survey));
        }
        words.line(Text::same(format!("  {}", Params::of(self.task).command_line())));
        words
    }
}
