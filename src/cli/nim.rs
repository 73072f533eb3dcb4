//! `olymp nim`.

use super::Globals;
use super::batch::{Batch, Case, Job, Reply, Unit};
use super::help::examples;
use crate::ground::json::Defaults;
use crate::ground::{Text, help};
use crate::impartial::heaps;
use crate::impartial::nim::{self, Params};

#[derive(clap::Args)]
#[command(about = help(
    "Who wins at Nim or one of its variants, and how",
    "Кто и как выигрывает в ним и его разновидностях",
))]
#[command(after_help = examples(&[
    "olymp nim 3 4 5 --explain",
    "olymp nim --misere --max-take 3 21",
    "olymp nim --wythoff 10 15 --json",
    r#"echo '{"id": "a", "heaps": [1, 1], "misere": true}' | olymp nim --from json"#,
]))]
pub struct Nim {
    #[arg(value_name = help("HEAP", "КУЧА"), allow_negative_numbers = true, help = help(
        "The heaps' sizes; without them and --input, stdin is read, a position a line",
        "Размеры куч; без них и без --input читается стандартный ввод, по позиции в строке",
    ))]
    sizes: Vec<String>,
    #[command(flatten)]
    params: Params,
    #[command(flatten)]
    batch: Batch,
}

impl Nim {
    pub fn run(&self, globals: &Globals) -> anyhow::Result<u8> {
        // Flags that clash would fail every case alike.
        self.params.variant()?;
        let inputs = self.batch.inputs(!self.sizes.is_empty())?;
        self.batch.run(
            &Analysing {
                flags: self,
                defaults: Defaults::of(&self.params)?,
            },
            inputs,
            globals,
        )
    }
}

struct Analysing<'a> {
    flags: &'a Nim,
    defaults: Defaults,
}

impl Job for Analysing<'_> {
    const UNIT: Unit = Unit::Line;
    const GRAIN: usize = 1024;

    fn prompt(&self) -> Text {
        text!(
            "Type the heaps' sizes, a position a line: 3 4 5",
            "Введите размеры куч, по позиции в строке: 3 4 5"
        )
    }

    fn answer(&self, case: Case, reply: &mut Reply) -> anyhow::Result<()> {
        let with_heaps = |line: &str| {
            heaps::parse(line).map(|heaps| Params {
                heaps,
                ..self.flags.params
            })
        };
        let params = match case {
            Case::Json(object) => object.with_defaults(&self.defaults).read()?,
            Case::Line(line) => with_heaps(line)?,
            _ => with_heaps(&self.flags.sizes.join(" "))?,
        };
        let analysis = nim::analyse(params)?;
        let explanation = reply.explain.then(|| analysis.explanation());
        if reply.json {
            return Ok(reply.record(&analysis, explanation.as_ref())?);
        }
        if reply.origin.source.is_some() {
            let label = reply.label();
            reply.say(&text!(
                "{label}: {line}",
                "{label}: {line}",
                line = analysis.one_line()
            ))?;
        } else {
            reply.say(&analysis.report())?;
        }
        Ok(reply.say_why(explanation.as_ref())?)
    }
}
