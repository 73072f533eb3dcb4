//! Goes through the sentences, and finds each to be a part of the task, an example, a worked
//! solution, furniture, or none of these.

use super::grammar::{self, Fact};
use super::names::Cast;
use super::parsing::{self, MAX_TOKENS, Parse};
use super::pattern::Cursor;
use super::reading::Quote;
use super::sentences::Sentence;
use super::tokens::tokens;
use super::{examples, furniture, page};

/// What a sentence turns out to be.
pub enum Role {
    /// One way to read it, or several.
    Task(Vec<Parse>),
    /// With its slips mended, and after the sentences of the same example before it.
    Example(String),
    Furniture,
    /// With its slips mended as far as they can be, and without its label.
    Unread(String),
}

/// One sentence, and what it was read as.
pub struct Step {
    pub source: Quote,
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq)]
enum Solution {
    /// Only its heading has been passed.
    Begun,
    Running,
}

struct Reader<'a> {
    cast: &'a Cast,
    steps: Vec<Step>,
    /// Whether the rules have begun.
    is_in_a_task: bool,
    solution: Option<Solution>,
}

pub fn steps(sentences: &[Sentence], cast: &Cast) -> Vec<Step> {
    let mut reader = Reader {
        cast,
        steps: Vec::new(),
        is_in_a_task: false,
        solution: None,
    };
    for sentence in sentences {
        reader.read(sentence);
    }
    reader.steps
}

impl Reader<'_> {
    fn read(&mut self, sentence: &Sentence) {
        let source = Quote {
            line: sentence.line,
            text: page::quoted(sentence.text),
        };
        let parses = parsing::parses(sentence.text, self.cast);
        if self.solution.is_some() && !self.ends_the_solution(&source.text, &parses) {
            self.solution = Some(Solution::Running);
            return self.steps.push(Step {
                source,
                role: Role::Furniture,
            });
        }
        let facts = parses.first().map_or(&[][..], |parse| &parse.facts);
        self.solution = facts.contains(&Fact::Solution).then_some(Solution::Begun);
        self.is_in_a_task |= facts
            .iter()
            .any(|fact| matches!(fact, Fact::Opening | Fact::Moves(..)));
        let follows_a_heading =
            matches!(self.example(), Some(example) if tokens(example, self.cast).len() == 1);
        let is_example_start = follows_a_heading && facts.iter().all(Fact::is_a_start);
        if !parses.is_empty() && !is_example_start {
            let role = if matches!(facts, [Fact::Blank | Fact::Solution | Fact::Scenery]) {
                Role::Furniture
            } else {
                Role::Task(parses)
            };
            return self.steps.push(Step { source, role });
        }
        let role = self.role_of_the_unparsed(&source, follows_a_heading);
        self.steps.push(Step { source, role });
    }

    /// The example that the last sentence was a part of.
    fn example(&self) -> Option<&str> {
        match self.steps.last() {
            Some(Step {
                role: Role::Example(text),
                ..
            }) => Some(text),
            _ => None,
        }
    }

    /// A solution ends at its answer, or where a task, a rule or a question begins.
    fn ends_the_solution(&self, sentence: &str, parses: &[Parse]) -> bool {
        let resumes = |fact: &Fact| {
            matches!(
                fact,
                Fact::Blank | Fact::Label(_) | Fact::Opening | Fact::SameGame(_)
            ) || matches!(
                fact,
                Fact::Moves(..) | Fact::End(_) | Fact::Limit(_) | Fact::NoRepeat(_)
            )
        };
        let is_parsed = parses.first().is_some_and(|parse| {
            self.solution == Some(Solution::Begun) || parse.facts.iter().any(resumes)
        });
        let tokens = tokens(sentence, self.cast);
        let words = Cursor(&tokens);
        // «В задании 20 подходит…» goes on with the solution.
        let is_labelled = words.sees("task #") && !tokens[0].is_after_in;
        is_parsed
            || is_labelled
            || words.sees("answer")
            || words.has("find (#|least|greatest|value|values)")
    }

    fn role_of_the_unparsed(&mut self, source: &Quote, follows_a_heading: bool) -> Role {
        let written = tokens(&source.text, self.cast);
        if written.len() > MAX_TOKENS {
            return Role::Unread(source.text.clone());
        }
        let mut words = Cursor(&written);
        let label = grammar::leading_label(&mut words);
        // What follows a label is a title, as what stands above the task is.
        let is_a_title = !self.is_in_a_task || label.is_some();
        if let Some(label) = label {
            let role = Role::Task(vec![Parse {
                facts: vec![label],
                ..Parse::default()
            }]);
            self.steps.push(Step {
                source: source.clone(),
                role,
            });
        }
        if furniture::is_furniture(words.0, is_a_title, self.cast) {
            return Role::Furniture;
        }
        let mended = parsing::roughly_mended(&source.text, self.cast);
        let opened = if follows_a_heading {
            format!("например {mended}")
        } else {
            mended.clone()
        };
        let words = tokens(&opened, self.cast);
        if !examples::is_example(Cursor(&words), self.example().is_some()) {
            return Role::Unread(mended);
        }
        let goes_on = !Cursor(&words).sees(examples::OPENING)
            && self.example().is_some_and(|it| it.len() < 20 * MAX_TOKENS);
        match self.steps.pop_if(|_| goes_on) {
            Some(Step {
                role: Role::Example(earlier),
                ..
            }) => Role::Example(format!("{earlier} {mended}")),
            _ => Role::Example(opened),
        }
    }
}
