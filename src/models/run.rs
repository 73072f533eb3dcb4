//! One run of a model: its steps, and the changes that come on the way.

use super::{
    Info, Law, Look, Model, Nature, Parameter, Reading, Settings, Value, charts_over_time,
};
use crate::ground::{Lang, Refusal, Text, Work, quote, whole_number};
use crate::scene::{Chart, Drawing};

/// Exact in any JSON reader, and within the reach of Life's coordinates.
pub const MAX_STEPS: u64 = 1_000_000_000_000_000;

/// A live parameter's new value, and the step after which it holds.
#[derive(Clone)]
pub struct Change {
    pub step: u64,
    parameter: &'static Parameter,
    value: Value,
}

impl Change {
    /// Reads `STEP:NAME=VALUE`.
    pub fn parse(given: &str, info: &Info) -> Result<Change, Refusal> {
        let parts = given
            .split_once(':')
            .and_then(|(step, rest)| Some((step, rest.split_once('=')?)));
        let (step, (name, value)) = parts.ok_or_else(|| {
            Refusal::expected(text!("STEP:NAME=VALUE", "ШАГ:ИМЯ=ЗНАЧЕНИЕ"), quote(given))
        })?;
        let step = step.trim().parse().map_err(|_| {
            Refusal::expected(whole_number(0, MAX_STEPS), quote(step))
                .within(text!("the step", "шаг"))
        })?;
        let parameter = info.parameter(name)?;
        if !parameter.is_live {
            let live: Vec<_> = info
                .parameters
                .iter()
                .filter(|it| it.is_live)
                .map(|it| it.name)
                .collect();
            let name = parameter.name;
            let live = live.join(", ");
            let others = if live.is_empty() {
                text!(
                    "no parameter of this model can",
                    "как и все параметры этой модели"
                )
            } else {
                text!("these can: {live}", "можно эти: {live}")
            };
            let reason = text!(
                "{name} cannot change during a run; {others}",
                "{name} нельзя менять на ходу; {others}",
                others
            );
            return Err(reason.into());
        }
        Ok(Change {
            step,
            parameter,
            value: parameter.parse(value)?,
        })
    }
}

/// A model with its settings, its seed and the steps that it has taken.
pub struct Run {
    pub info: &'static Info,
    pub model: Box<dyn Model>,
    pub settings: Settings,
    pub seed: u64,
    pub step: u64,
    /// The settings that it started with, and the changes that have been made since.
    opening: Settings,
    made: Vec<Change>,
    /// The next one is last.
    changes: Vec<Change>,
}

impl Run {
    pub fn start(
        info: &'static Info,
        mut settings: Settings,
        seed: u64,
        changes: &[Change],
    ) -> Result<Run, Refusal> {
        let model = (info.start)(&mut settings, seed)?;
        let mut changes = changes.to_vec();
        changes.sort_by_key(|change| change.step);
        changes.reverse();
        let mut run = Run {
            info,
            model,
            opening: settings.clone(),
            made: Vec::new(),
            settings,
            seed,
            step: 0,
            changes,
        };
        run.make_due_changes()?;
        Ok(run)
    }

    /// Changes a live parameter, or nothing if the model refuses.
    pub fn set(&mut self, parameter: &'static Parameter, value: Value) -> Result<(), Refusal> {
        let mut settings = self.settings.clone();
        settings.set(parameter, value.clone());
        self.model.adjust(&mut settings)?;
        self.settings = settings;
        let step = self.step;
        self.made
            .pop_if(|last| last.step == step && last.parameter == parameter);
        self.made.push(Change {
            step,
            parameter,
            value,
        });
        Ok(())
    }

    /// Makes the present moment step 0, with no changes to come.
    pub fn count_anew(&mut self) {
        self.step = 0;
        self.changes.clear();
        self.made.clear();
        self.opening = self.settings.clone();
    }

    /// Whether it has started from a file, or from cells that stand for one.
    pub fn has_a_file(&self) -> bool {
        let mut given = self
            .info
            .parameters
            .iter()
            .filter_map(|it| self.opening.given(it));
        given.any(|value| matches!(value, Value::File { .. }))
    }

    /// The flags of `simulate` that bring a new run to this very moment.
    pub fn flags(&self) -> Vec<String> {
        let mut flags = Vec::new();
        let mut add = |name: &str, value: String| flags.extend([format!("--{name}"), value]);
        for parameter in self.info.parameters {
            if let Some(value) = self.opening.given(parameter) {
                add(parameter.name, parameter.written(value));
            }
        }
        for Change {
            step,
            parameter,
            value,
        } in &self.made
        {
            add(
                "at",
                format!("{step}:{}={}", parameter.name, parameter.written(value)),
            );
        }
        if self.info.has_chance() {
            add("seed", self.seed.to_string());
        }
        add("steps", self.step.to_string());
        flags
    }

    fn make_due_changes(&mut self) -> Result<(), Refusal> {
        while let Some(change) = self.changes.pop_if(|change| change.step == self.step) {
            self.set(change.parameter, change.value)?;
        }
        Ok(())
    }

    /// Takes some of the steps to `goal`, which is ahead.
    pub fn advance_towards(&mut self, goal: u64, work: &Work) -> Result<(), Refusal> {
        if goal > MAX_STEPS {
            return Err(Refusal::past_limit(text!(
                "a run has at most 10¹⁵ steps",
                "в опыте не больше 10¹⁵ шагов"
            )));
        }
        work.check()?;
        let stop = self
            .changes
            .last()
            .map_or(goal, |change| change.step.min(goal));
        let step = self.step;
        let taken = self.model.advance(stop - self.step, work);
        self.step += taken
            .map_err(|refusal| refusal.within(text!("after step {step}", "после шага {step}")))?;
        self.make_due_changes()
    }

    /// The step, and the seed if it matters.
    pub fn moment(&self) -> Text {
        self.info.moment(self.step, self.seed)
    }

    pub fn heading(&self) -> Text {
        self.info.heading(self.step, self.seed)
    }

    /// The charts of these samples, with the model's own diagram second.
    pub fn charts(&self, samples: &[(u64, Vec<Reading>)]) -> Vec<Chart> {
        let mut charts = match self.info.nature {
            Nature::Still => Vec::new(),
            _ => charts_over_time(self.info, samples),
        };
        if let Some(diagram) = self.model.diagram() {
            charts.insert(charts.len().min(1), diagram);
        }
        charts
    }

    pub fn explanation(&self) -> Text {
        Text::join(self.model.laws().iter().map(Law::told), "\n\n")
    }

    /// The scene, its main metrics, and its diagram if it has one.
    pub fn picture(&mut self, lang: Lang) -> Drawing {
        const LINE: f32 = 10.0;
        let mut picture = self.model.draw(Look::of_a_picture(lang)).drawing;
        picture.stack(Drawing::new(0.0, LINE));
        picture.caption(self.heading().get(lang));
        let readings = self.info.metrics.iter().zip(self.model.readings());
        let main =
            readings
                .filter(|(metric, _)| metric.colour.is_some())
                .map(|(metric, reading)| {
                    text!(
                        "{label}: {value}",
                        "{label}: {value}",
                        label = metric.label,
                        value = reading.shown()
                    )
                });
        picture.caption(Text::join(main, ",  ").get(lang));
        if let Some(diagram) = self.model.diagram() {
            picture.stack(diagram.drawing([picture.width, 240.0], lang));
        }
        picture
    }
}
