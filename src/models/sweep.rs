//! A run for each combination of some parameters' values, on each of several seeds.

use super::{Info, Parameter, Settings, Value};
use crate::ground::{Refusal, Text, quote, whole_number};

const MAX_RUNS: u64 = 1_000_000;

/// Makes a parameter's value from its text.
pub type Reader<'a> = &'a dyn Fn(&Parameter, &str) -> Result<Value, Refusal>;

/// The runs of an experiment: each combination of the values, so many times.
pub struct Sweep {
    pub axes: Vec<(&'static Parameter, Vec<Value>)>,
    pub repeat: u64,
}

impl Sweep {
    /// Reads axes of the form `NAME=A..B:STEP` or `NAME=V1,V2`.
    pub fn parse(
        axes: &[String],
        repeat: u64,
        info: &Info,
        read: Reader,
    ) -> Result<Sweep, Refusal> {
        if !(1..=MAX_RUNS).contains(&repeat) {
            return Err(
                Refusal::expected(whole_number(1, MAX_RUNS), Text::same(repeat))
                    .in_parameter("repeat"),
            );
        }
        let mut sweep = Sweep {
            axes: Vec::new(),
            repeat,
        };
        for given in axes {
            sweep
                .add_axis(given, info, read)
                .map_err(|refusal| refusal.in_parameter("sweep"))?;
        }
        Ok(sweep)
    }

    fn add_axis(&mut self, given: &str, info: &Info, read: Reader) -> Result<(), Refusal> {
        let malformed = || {
            let wanted = text!("NAME=A..B:STEP or NAME=V1,V2", "ИМЯ=ОТ..ДО:ШАГ или ИМЯ=A,B");
            Refusal::expected(wanted, quote(given))
        };
        let (name, values) = given.split_once('=').ok_or_else(malformed)?;
        let parameter = info.parameter(name)?;
        if self.axes.iter().any(|&(known, _)| known == parameter) {
            let name = parameter.name;
            return Err(text!("{name} is swept twice", "{name} перебирается дважды").into());
        }
        let room = MAX_RUNS / self.runs();
        let values = match parameter.span(0).zip(values.split_once("..")) {
            Some((span, (first, rest))) => {
                let (last, step) = rest
                    .split_once(':')
                    .or(span.is_whole.then_some((rest, "1")))
                    .ok_or_else(malformed)?;
                let number = |text: &str| {
                    text.trim()
                        .parse::<f64>()
                        .ok()
                        .filter(|it| it.is_finite())
                        .ok_or_else(malformed)
                };
                progression(number(first)?, number(last)?, number(step)?, room)?
            }
            None => values.split(',').map(str::to_owned).collect(),
        };
        if values.len() as u64 > room {
            return Err(too_many());
        }
        if values.iter().any(|value| value.trim().is_empty()) {
            return Err(malformed());
        }
        self.axes.push((
            parameter,
            values
                .iter()
                .map(|value| read(parameter, value))
                .collect::<Result<_, _>>()?,
        ));
        Ok(())
    }

    /// A value that comes twice is likely a half of a number with a decimal comma.
    pub fn doubt(&self) -> Option<Text> {
        self.axes.iter().find_map(|(parameter, values)| {
            let name = parameter.name;
            let mut seen = std::collections::BTreeSet::new();
            let twice = values
                .iter()
                .map(|value| parameter.written(value))
                .find(|value| !seen.insert(value.clone()))?;
            Some(text!(
                "warning: {sweep} has {name}={it} twice; commas part the values, and \
                 decimals take a point",
                "внимание: в {sweep} дважды есть {name}={it}; \
                 запятые разделяют значения, а дроби пишутся с точкой",
                it = Text::same(crate::ground::printable(&twice)),
                sweep = crate::ground::parameter("sweep")
            ))
        })
    }

    pub fn runs(&self) -> u64 {
        self.axes
            .iter()
            .map(|(_, values)| values.len() as u64)
            .product::<u64>()
            * self.repeat
    }

    /// Each swept parameter's value in this run. The seed changes fastest, and the first axis
    /// slowest.
    pub fn values(&self, run: u64) -> impl Iterator<Item = (&'static Parameter, &Value)> {
        let mut stride = self.runs();
        self.axes.iter().map(move |(parameter, values)| {
            stride /= values.len() as u64;
            (*parameter, &values[(run / stride) as usize % values.len()])
        })
    }

    pub fn settings(&self, run: u64, common: &Settings) -> Result<Settings, Refusal> {
        let mut settings = common.clone();
        for (parameter, value) in self.values(run) {
            settings.add(parameter, value.clone())?;
        }
        Ok(settings)
    }

    /// Every combination gets the same seeds, so that what differs is due to the parameters.
    pub fn seed(&self, run: u64, first: u64) -> u64 {
        first.wrapping_add(run % self.repeat)
    }
}

/// Each term has no more decimals than `first` and `step` have, so none is off by a rounding error.
fn progression(first: f64, last: f64, step: f64, room: u64) -> Result<Vec<String>, Refusal> {
    if step <= 0.0 || last < first {
        let wanted = text!(
            "a range that goes up, by a step above 0",
            "возрастающий диапазон с шагом больше 0"
        );
        return Err(Refusal::expected(
            wanted,
            quote(&format!("{first}..{last}:{step}")),
        ));
    }
    let gaps = ((last - first) / step).round();
    if gaps > room as f64 {
        return Err(too_many());
    }
    let decimals = |number: f64| {
        number
            .to_string()
            .split_once('.')
            .map_or(0, |(_, decimals)| decimals.len())
    };
    let places = decimals(first).max(decimals(step));
    let terms = (0..=gaps as u64).map(|index| format!("{:.places$}", first + index as f64 * step));
    Ok(terms
        .filter(|term| term.parse().is_ok_and(|term: f64| term <= last))
        .collect())
}

fn too_many() -> Refusal {
    text!(
        "a sweep has at most {MAX_RUNS} runs; take a longer step or fewer repeats",
        "в переборе не больше {MAX_RUNS} опытов; увеличьте шаг или сократите число повторов"
    )
    .into()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn swept(axes: &[&str], repeat: u64) -> Result<Sweep, Refusal> {
        let axes: Vec<_> = axes.iter().map(|&axis| axis.to_owned()).collect();
        Sweep::parse(&axes, repeat, &crate::models::gas::INFO, &Parameter::parse)
    }

    #[test]
    fn decimal_commas_are_doubted() {
        assert!(swept(&["hole=0,1,0,1"], 1).unwrap().doubt().is_some());
        assert!(swept(&["hole=0.1,0.2"], 1).unwrap().doubt().is_none());
    }

    #[test]
    fn decimal_ranges_are_exact() {
        assert_eq!(
            progression(0.1, 0.3, 0.1, 9).unwrap(),
            ["0.1", "0.2", "0.3"]
        );
        assert_eq!(
            progression(-0.3, 0.36, 0.3, 9).unwrap(),
            ["-0.3", "0.0", "0.3"]
        );
        assert_eq!(progression(1.0, 6.0, 2.0, 9).unwrap(), ["1", "3", "5"]);
    }

    #[test]
    fn runs_go_through_every_combination_and_seed() {
        let sweep = swept(&["molecules=1..2", "hole=0,0.5"], 2).unwrap();
        let told = |run| {
            let values: Vec<_> = sweep
                .values(run)
                .map(|(parameter, value)| parameter.written(value))
                .collect();
            format!("{}@{}", values.join("/"), sweep.seed(run, 7))
        };
        let runs: Vec<_> = (0..sweep.runs()).map(told).collect();
        assert_eq!(
            runs.join(" "),
            "1/0@7 1/0@8 1/0.5@7 1/0.5@8 2/0@7 2/0@8 2/0.5@7 2/0.5@8"
        );
    }

    #[test]
    fn bad_sweeps_are_refused_by_name() {
        for (axes, repeat, message) in [
            (&["hole=0..1:1e-300"][..], 1, "at most 1000000 runs"),
            (&["molecules=1..1001"], 1000, "at most 1000000 runs"),
            (
                &["hole=0..2:0.5"],
                1,
                "--hole: expected a number from 0 to 1; found '1.5'",
            ),
            (&["hole=0..1"], 1, "NAME=A..B:STEP"),
            (&["hole=0..nan:1"], 1, "NAME=A..B:STEP"),
            (&["hole=0,"], 1, "NAME=A..B:STEP"),
            (&["hole=1..0:0.5"], 1, "goes up"),
            (&["hole=0", "hole=1"], 1, "swept twice"),
            (&["hoel=0"], 1, "did you mean 'hole'"),
            (&[], 0, "--repeat"),
        ] {
            let refusal = swept(axes, repeat).err().unwrap().to_string();
            assert!(refusal.contains(message), "{axes:?}: {refusal}");
        }
    }
}
