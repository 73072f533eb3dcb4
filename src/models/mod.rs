//! The simulations: a module for each model, and what they share.
//!
//! A model's [`Info`] lists its parameters and metrics. Flags, JSON cases, sweeps, the view's panel and
//! the charts are all made from those lists.

mod brownian;
mod buses;
mod crime;
mod gas;
mod herd;
mod law;
mod life;
mod metric;
mod optics;
mod parameter;
mod physics;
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

pub use law::Law;
#[cfg(test)]
pub use life::Pattern;
pub use life::{Edit, Editor, PatternFormat};
pub use metric::{Metric, Reading};
pub use parameter::{Kind, Parameter, Span, Value};
pub use run::{Change, MAX_STEPS, Run};
pub use settings::Settings;
pub use stage::{Grip, Handle, Look, Stage};
pub use sweep::Sweep;
pub use tally::{Tally, charts_over_time};

use crate::i18n::Text;
use crate::refusal::Refusal;
use crate::scene::Chart;
use crate::work::Work;

pub static MODELS: [&Info; 12] = [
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

pub fn named(name: &str) -> Option<&'static Info> {
    MODELS.into_iter().find(|info| info.name == name)
}

type Started = Result<Box<dyn Model>, Refusal>;

pub struct Info {
    pub name: &'static str,
    pub title: Text,
    pub summary: Text,
    pub rules: Text,
    pub examples: &'static [&'static str],
    pub parameters: &'static [&'static Parameter],
    pub metrics: &'static [Metric],
    pub nature: Nature,
    /// Whether the model gives an [`Editor`].
    pub has_editor: bool,
    /// Makes the model from its settings and a seed.
    start: fn(&mut Settings, u64) -> Started,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Nature {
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
    pub fn parameter(&self, name: &str) -> Result<&'static Parameter, Refusal> {
        let name = name.trim().trim_start_matches('-').replace('_', "-").to_lowercase();
        self.parameters.iter().copied().find(|known| known.name == name).ok_or_else(|| {
            let known: Vec<_> = self.parameters.iter().map(|known| known.name).collect();
            Refusal::unknown(text!("unknown parameter", "неизвестный параметр"), &name, &known)
        })
    }

    pub fn has_chance(&self) -> bool {
        matches!(self.nature, Nature::Random | Nature::Cyclic)
    }
}

pub trait Model: Send {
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

    /// A chart of the present moment.
    fn diagram(&self) -> Option<Chart> {
        None
    }

    fn editor(&mut self) -> Option<&mut (dyn Editor + 'static)> {
        None
    }
}
