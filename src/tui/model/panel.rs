//! The panel of parameters: a row for each number, and the keys that change it.

use super::{Mode, ModelView};
use crate::ground::{Refusal, Text};
use crate::models::{Kind, Parameter, Value, brief_unit};
use crate::tui::Input;

/// One line of the panel: a parameter, or one number of a list.
#[derive(Clone, Copy)]
pub struct Row {
    pub parameter: &'static Parameter,
    /// Which of its numbers, if it has any.
    pub index: usize,
}

impl ModelView<'_> {
    fn shown(&self, parameter: &Parameter) -> Option<Value> {
        let settings = if parameter.is_live {
            &self.run.settings
        } else {
            &self.next
        };
        settings.shown(parameter)
    }

    pub(super) fn numbers(&self, parameter: &Parameter) -> Vec<f64> {
        let numbers = self
            .shown(parameter)
            .filter(|value| matches!(value, Value::Numbers(_)));
        numbers
            .or_else(|| self.next.value(parameter))
            .map(|value| value.numbers().into())
            .unwrap_or_default()
    }

    /// The rows of the panel. A file is chosen on the command line, so it has none.
    pub(super) fn rows(&self) -> Vec<Row> {
        let parameters = self
            .run
            .info
            .parameters
            .iter()
            .filter(|parameter| !matches!(parameter.kind, Kind::File));
        parameters
            .flat_map(|&parameter| {
                (0..self.numbers(parameter).len().max(1)).map(move |index| Row { parameter, index })
            })
            .collect()
    }

    pub(super) fn chosen_row(&self) -> Row {
        let rows = self.rows();
        rows[self.row.min(rows.len() - 1)]
    }

    /// A row's value, with its unit.
    pub(super) fn value_text(&self, Row { parameter, index }: Row) -> Text {
        let Some(value) = self.shown(parameter) else {
            return Text::same('—');
        };
        match value.numbers().get(index) {
            Some(number) => with_unit(Text::same(number), &parameter.unit),
            None => parameter.told(&value),
        }
    }

    /// A message with each flag in it named by its row's label.
    pub(super) fn labelled(&self, message: &Text) -> Text {
        message.renamed(|name| {
            let parameter = self.run.info.parameters.iter().find(|it| it.name == name);
            parameter.map_or_else(|| Text::same(format!("--{name}")), |it| it.label.clone())
        })
    }

    /// Asks for a row's value: from a menu if it has a few, and otherwise as typed.
    fn ask_for_value(&mut self, Row { parameter, .. }: Row) {
        if matches!(parameter.kind, Kind::Word { .. }) && !parameter.offers.is_empty() {
            self.offer(parameter.label.capitalised(), &[parameter]);
        } else {
            self.mode = Mode::TypingValue(String::new());
        }
    }

    pub(super) fn use_panel(&mut self, input: Input) -> Result<(), Refusal> {
        let count = self.rows().len();
        let row = self.chosen_row();
        let is_list = matches!(row.parameter.kind, Kind::List { .. });
        match input {
            Input::Arrow(0, up) => {
                self.row =
                    (self.row.min(count - 1) as isize - up).rem_euclid(count as isize) as usize;
            }
            Input::Arrow(by, _) | Input::Wheel(by) => self.nudge(row, by as f64)?,
            Input::Enter => self.ask_for_value(row),
            Input::Char('a') if is_list => self.add_item(row)?,
            Input::Char('x') if is_list => self.remove_item(row)?,
            _ => {}
        }
        Ok(())
    }

    /// Sets a row's number to the nearest value that its span allows.
    pub(super) fn set_number(
        &mut self,
        Row { parameter, index }: Row,
        number: f64,
    ) -> Result<(), Refusal> {
        let mut numbers = self.numbers(parameter);
        let Some((place, span)) = numbers.get_mut(index).zip(parameter.span(index)) else {
            return Ok(());
        };
        *place = span.nearest(number);
        self.set(parameter, Some(Value::Numbers(numbers)))
    }

    /// Changes a row's number by so many nudges. It steps over one value that the model refuses,
    /// such as a focal length of 0. A row with no number asks for its value.
    pub(super) fn nudge(&mut self, row: Row, times: f64) -> Result<(), Refusal> {
        match (
            row.parameter.span(row.index),
            self.numbers(row.parameter).get(row.index),
        ) {
            (Some(span), Some(number)) => {
                let Err(refusal) = self.set_number(row, number + times * span.nudge) else {
                    return Ok(());
                };
                self.set_number(row, number + 2.0 * times * span.nudge)
                    .map_err(|_| refusal)
            }
            _ => {
                self.ask_for_value(row);
                Ok(())
            }
        }
    }

    fn add_item(&mut self, Row { parameter, index }: Row) -> Result<(), Refusal> {
        let numbers = self.numbers(parameter);
        let row = self.row - index + numbers.len();
        self.set(parameter, Some(parameter.with_item_like(numbers, index)?))?;
        self.row = row;
        Ok(())
    }

    fn remove_item(&mut self, Row { parameter, index }: Row) -> Result<(), Refusal> {
        let shorter = parameter.without_item(&self.numbers(parameter), index);
        self.set(parameter, Some(shorter))?;
        self.row = self.row.min(self.rows().len() - 1);
        Ok(())
    }

    /// Sets the chosen parameter as typed. One number stands for the chosen one of a list, and
    /// nothing for the default.
    pub(super) fn take_typed(&mut self, typed: &str) -> Result<(), Refusal> {
        let Row { parameter, index } = self.chosen_row();
        if typed.is_empty() {
            return self.set(parameter, None);
        }
        let mut numbers = self.numbers(parameter);
        let value = match numbers.get_mut(index).zip(typed.parse().ok()) {
            Some((place, number)) => {
                *place = number;
                parameter.parse(&parameter.written(&Value::Numbers(numbers)))?
            }
            None => parameter.parse(typed)?,
        };
        self.set(parameter, Some(value))
    }
}

/// A number followed by its unit, if it has one.
pub fn with_unit(number: Text, unit: &Text) -> Text {
    let unit = Some(brief_unit(unit)).filter(|unit| !unit.en().is_empty());
    Text::join([number].into_iter().chain(unit), " ")
}
