//! The family's one call: from a model's name and a request to its records.

use super::{
    Instruments, Layout, NoFiles, Observer, Plan, Record, Request, Run, Settings, all, named,
};
use crate::ground::{Lang, Refusal, Text, Work};
use crate::scene::Drawing;

/// The records of a run, or of all the runs of a sweep. It serialises as the list of them.
pub struct Outcome {
    plan: Plan,
    records: Vec<Record>,
    last_run: Run,
}

/// Runs the model with this name. The records are held in memory, so `every` should not be tiny
/// beside `steps`.
///
/// ```
/// use olymp::{Work, models};
///
/// let mut request = models::Request::default();
/// request.parameters = vec![("shape".into(), "acorn".into())];
/// request.steps = Some(5206);
/// let outcome = models::simulate("life", &request, &Work::unwatched(1))?;
/// assert_eq!(outcome.records()[0].metric("population"), Some(633.0));
/// # Ok::<(), olymp::Refusal>(())
/// ```
pub fn simulate(model: &str, request: &Request, work: &Work) -> Result<Outcome, Refusal> {
    let Some(info) = named(model) else {
        let names: Vec<_> = all().map(|info| info.name).collect();
        return Err(Refusal::unknown(
            text!("unknown model", "неизвестная модель"),
            model,
            &names,
        ));
    };
    let plan = Plan::new(info, Settings::default(), request, &NoFiles)?;
    let mut records = Vec::new();
    let mut perform = |number| {
        let mut run = plan.start(number)?;
        let instruments = Instruments {
            explains: true,
            ..Instruments::default()
        };
        plan.complete(number, &mut run, instruments, &mut records, work)?;
        Ok(run)
    };
    let mut last_run = perform(0).map_err(|refusal| plan.blame(0, refusal))?;
    for number in 1..plan.sweep.runs() {
        last_run = perform(number).map_err(|refusal| plan.blame(number, refusal))?;
    }
    Ok(Outcome {
        plan,
        records,
        last_run,
    })
}

impl Observer for Vec<Record> {
    type Error = Refusal;

    fn record(&mut self, record: Record) -> Result<(), Refusal> {
        self.push(record);
        Ok(())
    }
}

impl Outcome {
    /// The records in order: run by run, and step by step within a run.
    pub fn records(&self) -> &[Record] {
        &self.records
    }

    /// The metrics as a list if there is one record, and otherwise as a table.
    pub fn report(&self) -> Text {
        let layout = Layout::for_people(&self.plan);
        let in_lang = |lang| {
            let rows = self
                .records
                .iter()
                .map(|record| layout.text(&self.plan, record, lang));
            let report = layout.header(&self.plan, false, lang) + &rows.collect::<String>();
            report.trim_end().to_owned()
        };
        Text::new(in_lang(Lang::En), in_lang(Lang::Ru))
    }

    /// The last run's scene at its last step. A model may prepare for drawing, so this needs
    /// `&mut`.
    pub fn drawing(&mut self, lang: Lang) -> Drawing {
        self.last_run.picture(lang)
    }
}

impl serde::Serialize for Outcome {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.records.serialize(serializer)
    }
}

impl std::fmt::Debug for Outcome {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Outcome")
            .field("records", &self.records)
            .finish_non_exhaustive()
    }
}
