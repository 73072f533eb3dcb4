//! From a request to the runs that it asks for.

use super::{
    Change, Info, Kind, MAX_STEPS, Nature, Parameter, Request, Run, Settings, Sweep, Value,
};
use crate::ground::json::Object;
use crate::ground::{Refusal, Text, parameter, whole_number};

/// What a plan needs from its front end.
pub trait Surroundings {
    /// The value of a parameter that is a file, from what the user gave for it.
    fn file(&self, given: &str) -> Result<Value, Refusal>;
    /// The seed for a request that has none.
    fn spare_seed(&self) -> u64;
}

/// The surroundings of a program that gives a file's text in place of its name.
pub struct NoFiles;

impl Surroundings for NoFiles {
    fn file(&self, given: &str) -> Result<Value, Refusal> {
        Ok(Value::File {
            name: "text".into(),
            text: given.into(),
        })
    }

    fn spare_seed(&self) -> u64 {
        0
    }
}

/// A checked request: one run, or a sweep of them.
pub struct Plan {
    pub info: &'static Info,
    pub settings: Settings,
    pub steps: Option<u64>,
    pub every: Option<u64>,
    pub has_state: bool,
    pub changes: Vec<Change>,
    pub sweep: Sweep,
    seed: u64,
    /// Whether the seed was given, and not drawn.
    pub has_own_seed: bool,
}

fn value(
    parameter: &Parameter,
    given: &str,
    surroundings: &dyn Surroundings,
) -> Result<Value, Refusal> {
    match parameter.kind {
        Kind::File => surroundings.file(given),
        _ => parameter.parse(given),
    }
}

/// Reads a change, and refuses one that would come after the `last` step.
fn change(given: &str, info: &Info, last: u64) -> Result<Change, Refusal> {
    let change = Change::parse(given, info)?;
    if change.step > last {
        let wanted = text!("a step from 0 to {last}", "шаг от 0 до {last}");
        return Err(Refusal::expected(wanted, Text::same(change.step)));
    }
    Ok(change)
}

impl Plan {
    /// Checks a request. Its parameters are laid over the `defaults`.
    pub fn new(
        info: &'static Info,
        defaults: Settings,
        request: &Request,
        surroundings: &dyn Surroundings,
    ) -> Result<Plan, Refusal> {
        let mut given = Settings::default();
        for (name, text) in &request.parameters {
            let parameter = info.parameter(name)?;
            given.add(parameter, value(parameter, text, surroundings)?)?;
        }
        let settings = defaults.overridden(&given, info.parameters);
        let Request {
            steps,
            seed,
            every,
            state,
            ..
        } = *request;
        for (name, given, least) in [("steps", steps, 0), ("every", every, 1)] {
            if let Some(given) = given.filter(|given| !(least..=MAX_STEPS).contains(given)) {
                return Err(
                    Refusal::expected(whole_number(least, MAX_STEPS), Text::same(given))
                        .in_parameter(name),
                );
            }
        }
        let read = |parameter: &Parameter, given: &str| value(parameter, given, surroundings);
        let sweep = Sweep::parse(&request.sweep, request.repeat.unwrap_or(1), info, &read)?;
        // Parameters that clash would fail every run alike.
        sweep.settings(0, &settings)?;
        let changes: Result<_, _> = request
            .at
            .iter()
            .map(|given| change(given, info, steps.unwrap_or(MAX_STEPS)))
            .collect();
        Ok(Plan {
            info,
            settings,
            steps,
            every,
            has_state: state,
            changes: changes.map_err(|refusal| refusal.in_parameter("at"))?,
            sweep,
            seed: seed.unwrap_or_else(|| surroundings.spare_seed()),
            has_own_seed: seed.is_some(),
        })
    }

    /// The plan of a JSON case, for which this one's settings are the defaults.
    pub fn for_case(
        &self,
        mut case: Object,
        surroundings: &dyn Surroundings,
    ) -> Result<Plan, Refusal> {
        let mut request: Request = case.take_fields()?;
        let mut keys = Vec::new();
        for &parameter in self.info.parameters {
            let key = parameter.key();
            let given = match parameter.kind {
                Kind::List { .. } => case
                    .take::<Vec<String>>(&key)?
                    .map(|pieces| pieces.join(",")),
                _ => case.take(&key)?,
            };
            request
                .parameters
                .extend(given.map(|given| (parameter.name.to_owned(), given)));
            keys.push(key);
        }
        case.finish(&keys)?;
        Plan::new(self.info, self.settings.clone(), &request, surroundings)
    }

    /// The last step of each run. Only a view, and a model in which nothing moves, do without one.
    pub fn last_step(&self) -> Result<u64, Refusal> {
        let usual = (self.info.nature == Nature::Still).then_some(0);
        self.steps.or(usual).ok_or_else(Plan::needs_steps)
    }

    fn needs_steps() -> Refusal {
        text!(
            "say how long to run with {steps} N; only the view in a terminal does without",
            "задайте длину опыта через {steps} N; без этого модель можно только \
             смотреть в терминале",
            steps = parameter("steps")
        )
        .into()
    }

    /// The seed of the run with this number, from 0.
    pub fn seed(&self, number: u64) -> u64 {
        self.sweep.seed(number, self.seed)
    }

    /// Starts the run with this number, from 0.
    pub fn start(&self, number: u64) -> Result<Run, Refusal> {
        let settings = self.sweep.settings(number, &self.settings)?;
        Run::start(self.info, settings, self.seed(number), &self.changes)
    }

    /// Says which run a refusal is from, if there are several.
    pub fn blame(&self, number: u64, refusal: Refusal) -> Refusal {
        if self.sweep.runs() == 1 {
            return refusal;
        }
        let values = self.sweep.values(number);
        let values: String = values
            .map(|(parameter, value)| format!("{}={} ", parameter.name, parameter.written(value)))
            .collect();
        refusal.within(Text::same(format!("{values}seed={}", self.seed(number))))
    }

    /// The model, its last step and its seeds, to head a chart.
    pub fn title(&self) -> Text {
        let steps = self.steps.unwrap_or(0);
        let first = self.seed(0);
        let last = self.seed(self.sweep.repeat - 1);
        let seeds = if !self.info.has_chance() {
            Text::default()
        } else if first == last {
            text!(", seed {first}", ", зерно {first}")
        } else {
            text!(", seeds {first} to {last}", ", зёрна от {first} до {last}")
        };
        text!(
            "{title}: to step {steps}{seeds}",
            "{title}: до шага {steps}{seeds}",
            title = self.info.title,
            seeds
        )
    }

    /// The files that its parameters name.
    pub fn files(&self) -> impl Iterator<Item = &str> {
        let given = self
            .info
            .parameters
            .iter()
            .filter_map(|parameter| self.settings.given(parameter));
        let swept = self.sweep.axes.iter().flat_map(|(_, values)| values);
        given.chain(swept).filter_map(|value| match value {
            Value::File { name, .. } => Some(name.as_str()),
            _ => None,
        })
    }
}
