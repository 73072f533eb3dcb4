//! The page of a model: a run, and what the user does to it.
//!
//! A run is always one that its address repeats: the first settings, a seed, the live changes with
//! their steps, and the step that it has reached.

mod panel;

use std::collections::VecDeque;

use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::{Reply, damaged_link, form};
use crate::ground::{Refusal, Text, Work};
use crate::models::{
    self, Edit, Hold, Info, Kind, Layout, Look, NoFiles, Parameter, PatternFormat, Plan, Reading,
    Request, Run, Settings, Surroundings, Value,
};
use crate::scene::Point;

/// How many of the last samples the charts and the table hold.
const HISTORY: usize = 3000;

/// A model under way.
pub struct Lab {
    run: Run,
    /// What the run started with.
    first: Settings,
    /// The live changes since, each as `STEP:NAME=VALUE`.
    changes: Vec<String>,
    history: VecDeque<(u64, Vec<Reading>)>,
    hold: Option<Hold>,
}

#[derive(Deserialize)]
pub struct Call {
    act: Act,
    /// The sizes of the first chart and of the others, if the panel is wanted beside the scene.
    charts: Option<[Point; 2]>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Act {
    /// Starts the run of an address. The seed serves if that has none.
    Open {
        name: String,
        address: Vec<(String, String)>,
        seed: u64,
    },
    Show,
    /// Takes so many steps, with a sample after `every` so many.
    Advance {
        steps: u64,
        every: u64,
    },
    /// Starts anew with the present settings, on this seed or else on the same one.
    Restart(Option<u64>),
    /// Sets a parameter as it is typed; no text is its default.
    Set {
        name: String,
        text: String,
    },
    /// Sets one of a parameter's numbers as it is typed.
    Type {
        name: String,
        index: usize,
        text: String,
    },
    /// Sets one of a parameter's numbers to the nearest that it may be.
    Slide {
        name: String,
        index: usize,
        number: f64,
    },
    Add {
        name: String,
        index: usize,
    },
    Remove {
        name: String,
        index: usize,
    },
    /// Takes a handle within `grasp` of a point, or sets the cell there.
    Press {
        point: Point,
        grasp: f32,
    },
    /// Drags through these points.
    Drag(Vec<Point>),
    Release,
    Cells(Cells),
    Download(File),
}

/// What a button does to the cells, or to the window on them.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Cells {
    Pan([i64; 2]),
    Zoom(i32),
    Fit,
    Clear,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum File {
    Picture,
    Table,
    Pattern,
}

impl Call {
    pub fn answer(
        self,
        slot: &mut Option<Lab>,
        reply: &mut Reply,
        work: &Work,
    ) -> Result<Json, Refusal> {
        if let Act::Open {
            name,
            address,
            seed,
        } = &self.act
        {
            let info = models::named(name).ok_or_else(damaged_link)?;
            reply.parameters = info.parameters;
            *slot = Some(Lab::open(info, address, *seed)?);
        }
        let lab = slot.as_mut().ok_or_else(damaged_link)?;
        reply.parameters = lab.run.info.parameters;
        if let Act::Download(file) = self.act {
            reply.file = lab.file(file, reply)?;
            return Ok(Json::Null);
        }
        lab.obey(self.act, reply, work)?;
        let stage = lab.run.model.draw(Look::of_the_page(reply.lang));
        Ok(json!({
            "scene": reply.crowded_scene(&stage.drawing),
            "handles": stage.handles.iter().map(|handle| handle.at).collect::<Vec<_>>(),
            "step": lab.run.step,
            "panel": self.charts.map(|sizes| lab.panel(sizes, reply)),
        }))
    }
}

impl Lab {
    fn open(
        info: &'static Info,
        address: &[(String, String)],
        spare_seed: u64,
    ) -> Result<Lab, Refusal> {
        let mut request = Request::default();
        let mut rest = form::Values::new();
        for (name, text) in address.iter().cloned() {
            match name.as_str() {
                "at" => request.at.push(text),
                "seed" => rest.extend([(name, text)]),
                _ => request.parameters.push((name, text)),
            }
        }
        request.seed = form::take_seed(&mut rest)?.or(Some(spare_seed));
        let plan = Plan::new(info, Settings::default(), &request, &NoFiles)?;
        Ok(Lab {
            first: plan.settings.clone(),
            changes: request.at,
            ..Lab::of(plan.start(0)?)
        })
    }

    fn of(run: Run) -> Lab {
        Lab {
            first: run.settings.clone(),
            changes: Vec::new(),
            history: [(run.step, run.model.readings())].into(),
            hold: None,
            run,
        }
    }

    fn obey(&mut self, act: Act, reply: &Reply, work: &Work) -> Result<(), Refusal> {
        let info = self.run.info;
        match act {
            Act::Open { .. } | Act::Download(_) | Act::Show => Ok(()),
            Act::Advance { steps, every } => self.advance(steps, every.max(1), work),
            Act::Restart(seed) => {
                self.restart(self.run.settings.clone(), seed.unwrap_or(self.run.seed))
            }
            Act::Set { name, text } => self.set_typed(info.parameter(&name)?, &text),
            Act::Type { name, index, text } => {
                self.type_number(info.parameter(&name)?, index, &text)
            }
            Act::Slide {
                name,
                index,
                number,
            } => self.slide(info.parameter(&name)?, index, number),
            Act::Add { name, index } => {
                let parameter = info.parameter(&name)?;
                self.set(
                    parameter,
                    Some(parameter.with_item_like(self.numbers(parameter), index)?),
                )
            }
            Act::Remove { name, index } => {
                let parameter = info.parameter(&name)?;
                self.set(
                    parameter,
                    Some(parameter.without_item(&self.numbers(parameter), index)),
                )
            }
            Act::Press { point, grasp } => {
                let handles = self.run.model.draw(Look::of_the_page(reply.lang)).handles;
                self.hold = Hold::take(&handles, point, grasp, |it| self.numbers(it));
                self.edit(Edit::Press(point));
                Ok(())
            }
            Act::Drag(trail) => self.drag(&trail),
            Act::Release => {
                self.hold = None;
                self.start_from_the_cells()
            }
            Act::Cells(cells) => self.use_window(cells),
        }
    }

    fn advance(&mut self, steps: u64, every: u64, work: &Work) -> Result<(), Refusal> {
        let goal = self.run.step.saturating_add(steps);
        while self.run.step < goal {
            let stop = goal.min(self.run.step.saturating_add(every));
            while self.run.step < stop {
                self.run.advance_towards(stop, work)?;
            }
            if self.history.len() == HISTORY {
                self.history.pop_front();
            }
            self.history
                .push_back((self.run.step, self.run.model.readings()));
        }
        Ok(())
    }

    /// Starts a new run. If the model refuses these settings, the present run goes on.
    fn restart(&mut self, settings: Settings, seed: u64) -> Result<(), Refusal> {
        let run = Run::start(self.run.info, settings, seed, &[])?;
        *self = Lab {
            hold: self.hold,
            ..Lab::of(run)
        };
        Ok(())
    }

    /// The numbers of a parameter, as the run has them.
    fn numbers(&self, parameter: &Parameter) -> Vec<f64> {
        let settings = &self.run.settings;
        let shown = settings
            .shown(parameter)
            .filter(|value| matches!(value, Value::Numbers(_)));
        shown
            .or_else(|| settings.value(parameter))
            .map(|value| value.numbers().into())
            .unwrap_or_default()
    }

    /// Changes a live parameter in the run, and starts a new run for any other.
    fn set(&mut self, parameter: &'static Parameter, value: Option<Value>) -> Result<(), Refusal> {
        let mut settings = self.run.settings.clone();
        match &value {
            Some(value) => settings.set(parameter, value.clone()),
            None => settings.unset(parameter),
        }
        let live = settings
            .value(parameter)
            .filter(|_| parameter.is_live && self.run.step > 0);
        let Some(value) = live else {
            return self.restart(settings, self.run.seed);
        };
        let head = format!("{}:{}=", self.run.step, parameter.name);
        let change = head.clone() + &parameter.written(&value);
        self.run.set(parameter, value)?;
        self.changes.pop_if(|last| last.starts_with(&head));
        self.changes.push(change);
        Ok(())
    }

    fn set_typed(&mut self, parameter: &'static Parameter, text: &str) -> Result<(), Refusal> {
        let value = match parameter.kind {
            _ if text.trim().is_empty() => None,
            Kind::File => Some(NoFiles.file(text)?),
            _ => Some(parameter.parse(text)?),
        };
        self.set(parameter, value)
    }

    fn type_number(
        &mut self,
        parameter: &'static Parameter,
        index: usize,
        text: &str,
    ) -> Result<(), Refusal> {
        // A box holds one number, so a comma in it can only be a decimal one.
        let text = text.replace(',', ".");
        let mut parts: Vec<_> = self.numbers(parameter).iter().map(f64::to_string).collect();
        let is_list = matches!(parameter.kind, Kind::List { .. });
        let Some(part) = parts.get_mut(index).filter(|_| is_list) else {
            return self.set_typed(parameter, &text);
        };
        *part = text;
        let items: Vec<_> = parts
            .chunks(parameter.item_length())
            .map(|item| item.join(":"))
            .collect();
        self.set_typed(parameter, &items.join(","))
    }

    fn slide(
        &mut self,
        parameter: &'static Parameter,
        index: usize,
        number: f64,
    ) -> Result<(), Refusal> {
        let span = parameter.span(index).ok_or_else(damaged_link)?;
        self.type_number(parameter, index, &span.nearest(number).to_string())
    }

    fn drag(&mut self, trail: &[Point]) -> Result<(), Refusal> {
        for &point in trail {
            self.edit(Edit::Drag(point));
        }
        if let (Some(hold), Some(&end)) = (self.hold, trail.last()) {
            for (grip, number) in hold.dragged_to(end) {
                self.slide(grip.parameter, grip.index, number)?;
            }
        }
        Ok(())
    }

    fn edit(&mut self, edit: Edit) {
        if let Some(editor) = self.run.model.editor() {
            editor.edit(edit);
        }
    }

    fn use_window(&mut self, cells: Cells) -> Result<(), Refusal> {
        let edit = match cells {
            Cells::Pan(way) => Edit::Pan(way),
            Cells::Zoom(by) => Edit::Zoom(by),
            Cells::Fit => Edit::Fit,
            Cells::Clear => Edit::Clear,
        };
        self.edit(edit);
        if edit.changes_cells() {
            self.start_from_the_cells()?;
        }
        Ok(())
    }

    /// No seed repeats cells that were placed by hand, so they become the start of the run.
    fn start_from_the_cells(&mut self) -> Result<(), Refusal> {
        let Some(editor) = self.run.model.editor() else {
            return Ok(());
        };
        editor.keep_as_start(&mut self.run.settings)?;
        self.run.count_anew();
        self.first = self.run.settings.clone();
        self.changes.clear();
        self.history = [(0, self.run.model.readings())].into();
        Ok(())
    }

    fn file(&mut self, file: File, reply: &Reply) -> Result<Vec<u8>, Refusal> {
        Ok(match file {
            File::Picture => {
                let mut png = Vec::new();
                self.run
                    .picture(reply.lang)
                    .write_png(&mut png)
                    .map_err(Text::same)?;
                png
            }
            File::Table => Layout::csv_of(&self.run, self.history.make_contiguous()).into_bytes(),
            File::Pattern => {
                let editor = self.run.model.editor().ok_or_else(damaged_link)?;
                editor.written(PatternFormat::Rle)?.into_bytes()
            }
        })
    }
}
