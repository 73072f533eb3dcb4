//! From flags or a JSON case to the runs that they ask for.

use serde::{Deserialize, Serialize};

use crate::cli::{Globals, files};
use crate::i18n::{Text, help};
use crate::json::Object;
use crate::models::{Change, Info, Kind, MAX_STEPS, Parameter, Run, Settings, Sweep, Value};
use crate::refusal::{Refusal, whole_number};

#[derive(Default, clap::Args, Deserialize, Serialize)]
#[serde(default)]
#[command(next_help_heading = help("The run", "Опыт"))]
pub struct Request {
    #[arg(long, value_name = "N", help = help(
        "Run this many steps without the view, and print the metrics",
        "Сделать столько шагов без показа и вывести измерения",
    ))]
    steps: Option<u64>,

    #[arg(long, value_name = "S", help = help("Fix all chance", "Зафиксировать всё случайное"))]
    seed: Option<u64>,

    #[arg(long, value_name = "K", help = help(
        "Report steps 0, K, 2K… too, not only the last",
        "Выводить и шаги 0, K, 2K…, а не только последний",
    ))]
    every: Option<u64>,

    #[arg(long, help = help("Add the bodies or cells to each JSON record", "Добавить тела или клетки в каждую запись JSON"))]
    state: bool,

    #[arg(long, value_name = help("STEP:NAME=VALUE", "ШАГ:ИМЯ=ЗНАЧЕНИЕ"), help = help(
        "Change a live parameter after that step",
        "Изменить параметр на ходу, после этого шага",
    ))]
    at: Vec<String>,

    #[arg(long, value_name = help("NAME=A..B:STEP", "ИМЯ=ОТ..ДО:ШАГ"), help = help(
        "Run for each of these values, or of NAME=V1,V2; repeat it for every combination",
        "Провести опыт для каждого из значений (или списка ИМЯ=A,B); если указано несколько раз, для всех сочетаний",
    ))]
    sweep: Vec<String>,

    #[arg(long, value_name = "R", help = help(
        "Run each on R seeds: S, S + 1…",
        "Повторить каждый опыт R раз, с --seed S, S + 1…",
    ))]
    repeat: Option<u64>,
}

impl Request {
    pub fn wants_records(&self) -> bool {
        self.every.is_some() || self.state || !self.sweep.is_empty() || self.repeat.is_some()
    }
}

fn value(parameter: &Parameter, given: &str, globals: &Globals) -> Result<Value, Refusal> {
    if !matches!(parameter.kind, Kind::File) {
        return parameter.parse(given);
    }
    files::read(given.as_ref(), globals.encoding(), |text| {
        Ok(Value::File { name: given.into(), text: text.into() })
    })
}

/// A list may come in pieces.
pub fn settings_of(given: &[(&Parameter, Vec<String>)], globals: &Globals) -> Result<Settings, Refusal> {
    let mut settings = Settings::default();
    for (parameter, pieces) in given {
        settings.add(parameter, value(parameter, &pieces.join(","), globals)?)?;
    }
    Ok(settings)
}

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

impl Plan {
    pub fn new(
        info: &'static Info,
        settings: Settings,
        request: &Request,
        globals: &Globals,
    ) -> Result<Plan, Refusal> {
        let Request { steps, seed, every, state, .. } = *request;
        for (flag, given, least) in [("--steps", steps, 0), ("--every", every, 1)] {
            if let Some(given) = given.filter(|given| !(least..=MAX_STEPS).contains(given)) {
                return Err(Refusal::expected(whole_number(least, MAX_STEPS), Text::same(given))
                    .within(Text::same(flag)));
            }
        }
        if state && !globals.json {
            return Err(text!(
                "--state is printed only with --json",
                "--state выводится только вместе с --json"
            )
            .into());
        }
        let change = |given: &String| {
            let (change, last) = (Change::parse(given, info)?, steps.unwrap_or(MAX_STEPS));
            let wanted = text!("a step from 0 to {last}", "шаг от 0 до {last}");
            if change.step > last {
                Err(Refusal::expected(wanted, Text::same(change.step)))
            } else {
                Ok(change)
            }
        };
        let changes: Result<_, _> = request.at.iter().map(change).collect();
        let read = |parameter: &Parameter, given: &str| value(parameter, given, globals);
        let sweep = Sweep::parse(&request.sweep, request.repeat.unwrap_or(1), info, &read)?;
        // Parameters that clash would fail every run alike.
        sweep.settings(0, &settings)?;
        Ok(Plan {
            info,
            settings,
            steps,
            every,
            has_state: state,
            changes: changes.map_err(|refusal| refusal.within(Text::same("--at")))?,
            sweep,
            seed: crate::cli::seed_or_drawn(seed),
            has_own_seed: seed.is_some(),
        })
    }

    /// The plan of a JSON case, for which this one's settings are the defaults.
    pub fn for_case(&self, mut case: Object, globals: &Globals) -> Result<Plan, Refusal> {
        let (request, mut given) = (case.take_fields()?, Vec::new());
        for &parameter in self.info.parameters {
            let pieces = match parameter.kind {
                Kind::List { .. } => case.take(&parameter.key())?,
                _ => case.take(&parameter.key())?.map(|whole| vec![whole]),
            };
            given.extend(pieces.map(|pieces| (parameter, pieces)));
        }
        case.finish(&Vec::from_iter(self.info.parameters.iter().map(|parameter| parameter.key())))?;
        let settings = self.settings.clone().overridden(&settings_of(&given, globals)?, self.info.parameters);
        Plan::new(self.info, settings, &request, globals)
    }

    pub fn seed(&self, run: u64) -> u64 {
        self.sweep.seed(run, self.seed)
    }

    /// Starts the run with this number, from 0.
    pub fn start(&self, run: u64) -> Result<Run, Refusal> {
        Run::start(self.info, self.sweep.settings(run, &self.settings)?, self.seed(run), &self.changes)
    }

    /// The files that its parameters name.
    pub fn files(&self) -> impl Iterator<Item = &str> {
        let given = self.info.parameters.iter().filter_map(|parameter| self.settings.given(parameter));
        let values = given.chain(self.sweep.axes.iter().flat_map(|(_, values)| values));
        values
            .filter_map(|value| if let Value::File { name, .. } = value { Some(name.as_str()) } else { None })
    }
}
