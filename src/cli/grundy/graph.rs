//! `olymp grundy --graph`.

use std::io::Write;

use crate::cli::batch::{Case, Job, Reply, Unit};
use crate::ground::Text;
use crate::impartial::grundy::ValuedGraph;

pub struct GraphJob;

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
