//! The simulations: a module for each model, and what they share.
//!
//! [`simulate`] runs a model as a [`Request`] says. A model's [`Info`] lists its parameters and
//! metrics. Flags, JSON cases, sweeps, the view's panel and the charts are all made from those
//! lists.

mod brownian;
mod buses;
mod camera;
mod course;
mod crime;
mod gas;
mod herd;
mod hold;
mod items;
mod law;
mod layout;
mod life;
mod metric;
mod optics;
mod outcome;
mod parameter;
mod physics;
mod plan;
mod record;
mod request;
mod run;
mod settings;
mod shadow;
mod solar;
mod stage;
mod sweep;
mod tally;
mod tank;
#[cfg(test)]
mod tests;
mod traffic;
mod units;
mod wolves;

pub use outcome::{Outcome, simulate};
pub use record::Record;
pub use request::Request;

pub(crate) use camera::Camera;
pub(crate) use course::{Instruments, Observer};
pub(crate) use hold::Hold;
pub(crate) use law::Law;
pub(crate) use layout::Layout;
#[cfg(test)]
pub(crate) use life::Pattern;
pub(crate) use life::{Edit, Editor, PatternFormat};
pub(crate) use metric::{Metric, Reading};
pub(crate) use parameter::{Kind, Offer, Parameter, Span, Value};
pub(crate) use plan::{NoFiles, Plan, Surroundings};
pub(crate) use run::{Change, MAX_STEPS, Run};
pub(crate) use settings::Settings;
pub(crate) use stage::{Grip, Handle, Look, Stage};
pub(crate) use sweep::Sweep;
pub(crate) use tally::Tally;
use tally::charts_over_time;
pub(crate) use units::brief as brief_unit;

use crate::ground::{Refusal, Text, Work};
use crate::scene::Chart;

pub(crate) static MODELS: [&Info; 12] = [
    &life::INFO,
    &optics::INFO,
    &solar::INFO,
    &herd::INFO,
    &wolves::INFO,
    &traffic::INFO,
    &gas::INFO,
    &brownian::INFO,
    &shadow::INFO,
    &tank::INFO,
    &buses::INFO,
    &crime::INFO,
];

/// Every model.
pub fn all() -> impl Iterator<Item = &'static Info> {
    MODELS.into_iter()
}

pub(crate) fn named(name: &str) -> Option<&'static Info> {
    MODELS.into_iter().find(|info| info.name == name)
}

type Started = Result<Box<dyn Model>, Refusal>;

/// What a model is.
pub struct Info {
    /// The name that [`simulate`] takes.
    pub name: &'static str,
    /// The name that people know it by.
    pub title: Text,
    /// The model in one line.
    pub summary: Text,
    /// What happens in a step.
    pub rules: Text,
    pub(crate) examples: &'static [&'static str],
    pub(crate) parameters: &'static [&'static Parameter],
    pub(crate) metrics: &'static [Metric],
    /// The parameters that a view opens with if none is given, where the defaults are hard to watch.
    pub(crate) opening: &'static [(&'static str, &'static str)],
    pub(crate) nature: Nature,
    /// Whether the model gives an [`Editor`].
    pub(crate) has_editor: bool,
    /// Makes the model from its settings and a seed.
    start: fn(&mut Settings, u64) -> Started,
}

/// How a model changes, which decides what its view offers.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Nature {
    /// Changes only when a parameter does.
    Still,
    /// Moves, the same on any seed.
    Certain,
    Random,
    /// Random, and the first two metrics chase each other, which a phase plot shows.
    Cyclic,
}

impl Info {
    /// The parameter that a user names, as a flag or as a JSON key.
    pub(crate) fn parameter(&self, name: &str) -> Result<&'static Parameter, Refusal> {
        let name = name
            .trim()
            .trim_start_matches('-')
            .replace('_', "-")
            .to_lowercase();
        self.parameters
            .iter()
            .copied()
            .find(|known| known.name == name)
            .ok_or_else(|| {
                let known: Vec<_> = self.parameters.iter().map(|known| known.name).collect();
                Refusal::unknown(
                    text!("unknown parameter", "неизвестный параметр"),
                    &name,
                    &known,
                )
            })
    }

    /// Each parameter's name, with what it means and the values that it takes.
    pub fn parameters(&self) -> impl Iterator<Item = (&'static str, Text)> {
        self.parameters
            .iter()
            .map(|parameter| (parameter.name, parameter.described()))
    }

    /// Each metric's name, with its label and unit.
    pub fn metrics(&self) -> impl Iterator<Item = (&'static str, Text)> {
        self.metrics
            .iter()
            .map(|metric| (metric.name, metric.title()))
    }

    /// Whether the seed has a say in a run.
    pub fn has_chance(&self) -> bool {
        matches!(self.nature, Nature::Random | Nature::Cyclic)
    }

    /// A step in words, with the seed if it matters.
    pub(crate) fn moment(&self, step: u64, seed: u64) -> Text {
        if self.has_chance() {
            text!("step {step}, seed {seed}", "шаг {step}, зерно {seed}")
        } else {
            text!("step {step}", "шаг {step}")
        }
    }

    /// The title, with the moment unless nothing moves.
    pub(crate) fn heading(&self, step: u64, seed: u64) -> Text {
        if self.nature == Nature::Still {
            return self.title.clone();
        }
        text!(
            "{title}: {moment}",
            "{title}: {moment}",
            title = self.title,
            moment = self.moment(step, seed)
        )
    }
}

impl std::fmt::Debug for Info {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Info")
            .field("name", &self.name)
            .finish_non_exhaustive()
    }
}

/// A running model: it steps, is measured and is drawn.
pub(crate) trait Model: Send {
    /// Takes from one to `most` steps, briefly enough for progress to be shown, and says how many.
    fn advance(&mut self, most: u64, work: &Work) -> Result<u64, Refusal>;

    /// Takes up the live parameters anew.
    fn adjust(&mut self, _: &mut Settings) -> Result<(), Refusal> {
        Ok(())
    }

    /// One for each of the metrics in its [`Info`].
    fn readings(&self) -> Vec<Reading>;

    /// The bodies or cells.
    fn state(&self) -> Result<serde_json::Value, Refusal>;

    /// What theory predicts for this run, beside what was measured.
    fn laws(&self) -> Vec<Law>;

    fn draw(&mut self, look: Look) -> Stage;

    /// What has come to an end for good, if anything has.
    fn ending(&self) -> Option<Text> {
        None
    }

    /// A chart of the present moment.
    fn diagram(&self) -> Option<Chart> {
        None
    }

    fn editor(&mut self) -> Option<&mut (dyn Editor + 'static)> {
        None
    }
}
