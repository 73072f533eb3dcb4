//! `olymp grundy --graph`.

use std::io::Write;

use serde::Serialize;

use crate::cli::batch::{Case, Job, Reply, Unit};
use crate::i18n::{Text, printable};
use crate::impartial::grundy::Graph;

pub struct Valuing;

#[derive(Serialize)]
struct Record<'a> {
    #[serde(serialize_with = "as_map")]
    positions: (&'a [String], &'a [u32]),
}

fn as_map<S: serde::Serializer>(
    (names, values): &(&[String], &[u32]),
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(names.iter().zip(*values))
}

impl Job for Valuing {
    const UNIT: Unit = Unit::File;

    fn prompt(&self) -> Text {
        text!("Type a move a line: from to", "Введите по ходу в строке: откуда куда")
    }

    fn answer(&self, case: Case, reply: &mut Reply) -> anyhow::Result<()> {
        let mut graph = Graph::default();
        if let Case::File(_, lines) = case {
            for (line, number) in lines.zip(1..) {
                graph.add_line(&line?).map_err(|refusal| refusal.at_line(number))?;
            }
        }
        let values = graph.values()?;
        let explanation = reply.explain.then(|| graph.explain(&values));
        if reply.json {
            return Ok(reply.record(&Record { positions: (&graph.names, &values) }, explanation.as_ref())?);
        }
        for (name, value) in graph.names.iter().zip(&values) {
            writeln!(reply, "g({}) = {value}", printable(name))?;
        }
        Ok(reply.say_why(explanation.as_ref())?)
    }
}
