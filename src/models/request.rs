//! What is asked of a model: in flags, in the keys of a JSON case, or by a program.

use serde::{Deserialize, Serialize};

use crate::ground::help;

/// A model's parameters, how long to run it, and what to record.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[cfg_attr(feature = "flags", derive(clap::Args))]
#[cfg_attr(feature = "flags", command(about = None, long_about = None))]
#[cfg_attr(feature = "flags", command(next_help_heading = help("The run", "Опыт")))]
#[serde(default)]
#[non_exhaustive]
pub struct Request {
    /// The model's own parameters, as names and values. Where a flag names a file, the value is its
    /// text.
    #[cfg_attr(feature = "flags", arg(skip))]
    #[serde(skip)]
    pub parameters: Vec<(String, String)>,

    /// How many steps to run. [`simulate`](super::simulate) needs it; 0 records the start.
    #[cfg_attr(feature = "flags", arg(long, value_name = "N", help = help(
        "Run this many steps without the view, and print the metrics",
        "Сделать столько шагов без показа и вывести измерения",
    )))]
    pub steps: Option<u64>,

    /// The seed of all chance. [`simulate`](super::simulate) takes 0 if there is none.
    #[cfg_attr(feature = "flags", arg(long, value_name = "S", help = help(
        "Fix all chance",
        "Зафиксировать всё случайное",
    )))]
    pub seed: Option<u64>,

    /// The distance between the steps to record. The last step is always recorded.
    #[cfg_attr(feature = "flags", arg(long, value_name = "K", help = help(
        "Report steps 0, K, 2K… too, not only the last",
        "Выводить и шаги 0, K, 2K…, а не только последний",
    )))]
    pub every: Option<u64>,

    /// Whether each record holds the bodies or cells too.
    #[cfg_attr(feature = "flags", arg(long, help = help(
        "Add the bodies or cells to each JSON record",
        "Добавить тела или клетки в каждую запись JSON",
    )))]
    pub state: bool,

    /// Changes of live parameters during the run, each as `STEP:NAME=VALUE`.
    #[cfg_attr(feature = "flags", arg(
        long,
        value_name = help("STEP:NAME=VALUE", "ШАГ:ИМЯ=ЗНАЧЕНИЕ"),
        help = help(
            "Change a live parameter after that step",
            "Изменить параметр на ходу, после этого шага",
        ),
    ))]
    pub at: Vec<String>,

    /// Parameters to run for each value of, each as `NAME=A..B:STEP` or `NAME=V1,V2`.
    #[cfg_attr(feature = "flags", arg(
        long,
        value_name = help("NAME=A..B:STEP", "ИМЯ=ОТ..ДО:ШАГ"),
        help = help(
            "Run for each of these values, or of NAME=V1,V2; repeat it for every combination",
            "Провести опыт для каждого из значений (или списка ИМЯ=A,B); \
             если указано несколько раз, для всех сочетаний",
        ),
    ))]
    pub sweep: Vec<String>,

    /// On how many seeds in a row to repeat each run.
    #[cfg_attr(feature = "flags", arg(long, value_name = "R", help = help(
        "Run each on R seeds: S, S + 1…",
        "Повторить каждый опыт R раз, с --seed S, S + 1…",
    )))]
    pub repeat: Option<u64>,
}

impl Request {
    /// Whether it asks for something that only records can give, and a view cannot.
    pub(crate) fn wants_records(&self) -> bool {
        self.every.is_some() || self.state || !self.sweep.is_empty() || self.repeat.is_some()
    }
}
