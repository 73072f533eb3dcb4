//! Results as JSON.

use serde::Serialize;
use serde::ser::{Error, SerializeMap};

use crate::ground::{Player, Refusal};
use crate::stones::analysis::{Strategy, Survey};
use crate::stones::question::{Class, USUAL};
use crate::stones::task::Task;

struct Classes<'a>(&'a Survey<'a>);

impl Serialize for Classes<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        for class in [Class::Lasts(0)].into_iter().chain(USUAL) {
            let members = self
                .0
                .members(class)
                .map_err(|_| S::Error::custom("overflow"))?;
            if class != Class::Lasts(0) || !members.is_empty() {
                map.serialize_entry(&class.to_string(), &members)?;
            }
        }
        map.end()
    }
}

impl Survey<'_> {
    /// The members of each usual class, if they were worked out.
    pub fn usual_classes(&self) -> Option<impl Serialize> {
        self.has_usual_classes.then_some(Classes(self))
    }
}

impl Serialize for Survey<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("classes", &self.usual_classes())?;
        map.serialize_entry(
            "answers",
            &self
                .answers
                .iter()
                .map(|answer| &answer.values)
                .collect::<Vec<_>>(),
        )?;
        if self.task.unknowns() == 2 {
            map.serialize_entry(
                "pairs",
                &self
                    .answers
                    .iter()
                    .map(|answer| &answer.pairs)
                    .collect::<Vec<_>>(),
            )?;
        }
        if !self.is_complete {
            map.serialize_entry("searched_to", &self.last)?;
            map.serialize_entry("proved", &self.is_proved())?;
        }
        map.end()
    }
}

#[derive(Serialize)]
struct PositionRecord {
    class: String,
    winner: Option<Player>,
    best: Vec<Vec<i64>>,
}

impl Strategy<'_> {
    pub fn record(&self, task: &Task) -> Result<impl Serialize + use<>, Refusal> {
        let mut best: Vec<_> = self
            .best()?
            .iter()
            .map(|step| task.rules.sizes(&step.to).to_vec())
            .collect();
        best.sort();
        best.dedup();
        Ok(PositionRecord {
            class: self
                .length
                .map_or("draw".into(), |plies| Class::Lasts(plies).to_string()),
            winner: self.length.map(|plies| Player::first_if(plies % 2 == 1)),
            best,
        })
    }
}
