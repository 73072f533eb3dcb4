//! `olymp grundy --graph`.

use std::io::Write;

use crate::cli::batch::{Case, Job, Reply, Unit};
use crate::ground::Text;
use crate::impartial::grundy::{Params, ValuedGraph};

pub struct GraphJob {
    /// The positions whose sum is asked about; with none, every value is listed.
    pub positions: Vec<String>,
    pub params: Params,
}

impl Job for GraphJob {
    const UNIT: Unit = Unit::File;

    fn prompt(&self) -> Text {
        text!(
            "Type a move a line: from to",
            "Введите по ходу в строке: откуда куда"
        )
    }

    fn answer(&self, case: Case, reply: &mut Reply) -> anyhow::Result<()> {
        let graph = match case {
            Case::File(_, lines) => ValuedGraph::of(lines)?,
            _ => ValuedGraph::of(std::iter::empty())?,
        };
        if !self.positions.is_empty() {
            let sum = graph.sum(&self.positions, &self.params, reply.work)?;
            let explanation = reply.explain.then(|| sum.explanation());
            if reply.json {
                return Ok(reply.record(&sum, explanation.as_ref())?);
            }
            reply.say(&sum.report())?;
            return Ok(reply.say_why(explanation.as_ref())?);
        }
        let explanation = reply.explain.then(|| graph.explanation());
        if reply.json {
            return Ok(reply.record(&graph, explanation.as_ref())?);
        }
        for line in graph.lines() {
            writeln!(reply, "{line}")?;
        }
        Ok(reply.say_why(explanation.as_ref())?)
    }
}
