//! Any game without cycles, given as its moves.

use rustc_hash::FxHashMap;
use serde::{Serialize, Serializer};

use super::Params;
use super::graph_rows::{self, Row, not_a_move};
use super::positions::{Misere, Playable, Position, Sum, Taker};
use crate::ground::{Refusal, Text, Work, listed, printable, quote, table};

/// The most lines with a move or a position that a graph may have.
pub const MAX_MOVES: usize = 10_000_000;
/// A header is looked for only until this many lines have been read.
const MAX_TITLE_LINES: usize = 5;
/// A quoted field runs over at most this many lines.
const MAX_FIELD_LINES: usize = 100;
/// How many positions of a cycle a refusal names.
const CYCLE_SHOWN: usize = 30;
/// How many names are offered in place of one that the graph lacks.
const NAMES_SUGGESTED: usize = 20;
/// What a spreadsheet may call the two columns.
const HEADERS: [[&str; 2]; 4] = [
    ["from", "to"],
    ["source", "target"],
    ["откуда", "куда"],
    ["из", "в"],
];

/// A game as its positions and moves. Positions are numbered from 0.
#[derive(Default)]
pub struct Graph {
    /// The positions' names, in the order in which they first appear.
    pub names: Vec<String>,
    /// For each position, those that it has a move to.
    pub moves: Vec<Vec<u32>>,
    numbers: FxHashMap<String, u32>,
    /// How many lines have named a move or a position.
    lines: usize,
    /// Where `from` and `to` stand, if a header has other columns too, or has them the other way
    /// round.
    columns: Option<[usize; 2]>,
    has_header: bool,
    /// The header's separator, and how many cells it has.
    separator: Option<u8>,
    width: usize,
    /// The names in a header under a title. If a move has one, those lines may have been moves too.
    doubtful_names: Vec<String>,
}

/// A graph with the value of each of its positions.
pub struct ValuedGraph {
    pub graph: Graph,
    pub values: Vec<u32>,
}

impl ValuedGraph {
    /// Reads a graph, a move a line, and works out its values.
    pub fn of(
        lines: impl Iterator<Item = Result<String, Refusal>>,
    ) -> Result<ValuedGraph, Refusal> {
        let mut graph = Graph::default();
        let mut lines = lines.zip(1..);
        while let Some((line, number)) = lines.next() {
            let mut row = line?;
            let mut more = lines.by_ref().take(MAX_FIELD_LINES);
            while graph_rows::is_unfinished(&row) {
                let (line, _) = more.next().ok_or_else(|| table::unclosed_field(number))?;
                row = row + "\n" + &line?;
            }
            graph
                .add_line(&row)
                .map_err(|refusal| refusal.at_line(number))?;
        }
        let values = graph.values()?;
        Ok(ValuedGraph { graph, values })
    }

    /// Who wins the sum of the positions with these names, as `params` ask.
    pub fn sum(&self, names: &[String], params: &Params, work: &Work) -> Result<Sum, Refusal> {
        params.check_ranges(super::tabulator::MAX_HEAP)?;
        let mut graph = &self.graph;
        let position = |name: &String| match graph.numbers.get(name) {
            Some(&number) => Ok(vec![number.into()]),
            None => {
                let known: Vec<_> = graph
                    .names
                    .iter()
                    .take(NAMES_SUGGESTED)
                    .map(String::as_str)
                    .collect();
                Err(Refusal::unknown(
                    text!("the graph has no position", "в графе нет позиции"),
                    name,
                    &known,
                ))
            }
        };
        let positions: Vec<_> = names.iter().map(position).collect::<Result<_, _>>()?;
        if params.misere {
            let mut search = Misere::new(Box::new(graph), params.allowance(work).effort());
            return Sum::in_misere_play(&mut graph, &positions, params.limit(), |sum| {
                search.is_won(sum)
            });
        }
        Sum::by_values(&mut graph, &positions, params.limit(), &|position| {
            self.values[position[0] as usize].into()
        })
    }

    /// A line for each position.
    pub fn lines(&self) -> impl Iterator<Item = String> {
        self.named_values()
            .map(|(name, value)| format!("g({}) = {value}", printable(name)))
    }

    /// Shows each value as the mex of the position's options.
    pub fn explanation(&self) -> Text {
        self.graph.explain(&self.values)
    }

    fn named_values(&self) -> impl Iterator<Item = (&String, &u32)> {
        self.graph.names.iter().zip(&self.values)
    }
}

impl Serialize for ValuedGraph {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        struct Positions<'a>(&'a ValuedGraph);
        impl Serialize for Positions<'_> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_map(self.0.named_values())
            }
        }
        serializer.collect_map([("positions", Positions(self))])
    }
}

impl Graph {
    /// Takes `from to`, or one name alone for a position with no moves.
    pub fn add_line(&mut self, line: &str) -> Result<(), Refusal> {
        if self.lines == 0 && line.starts_with("sep=") {
            return Ok(());
        }
        let row = Row::read(line, self.separator)?;
        if self.lines == 0 && !row.cells.is_empty() {
            graph_rows::check_first(line)?;
        }
        if let Some(columns) = self.header(&row.cells) {
            self.start_under_header(columns, &row);
            return Ok(());
        }
        let names = match self.columns {
            // A row that is longer than its header has a name that is cut in two.
            Some(_)
                if row
                    .cells
                    .iter()
                    .skip(self.width)
                    .any(|cell| !cell.is_empty()) =>
            {
                return Err(not_a_move(line));
            }
            Some(columns) => {
                let cells = columns.iter().filter_map(|&at| row.cells.get(at));
                cells
                    .map(String::as_str)
                    .filter(|name| !name.is_empty())
                    .collect()
            }
            None => row.names(),
        };
        match names[..] {
            // A spreadsheet may hold each typed move in one cell.
            [cell]
                if self.separator.is_none()
                    && !self.numbers.contains_key(cell)
                    && cell != line.trim() =>
            {
                self.add_names(&Row::read(cell, None)?.names(), line)
            }
            _ => self.add_names(&names, line),
        }
    }

    /// Starts the graph afresh, since what stands above a header is a title.
    fn start_under_header(&mut self, columns: [usize; 2], header: &Row) {
        let is_plain = columns == [0, 1] && header.names().len() <= 2;
        let doubtful_names = if self.lines > 0 {
            columns.map(|at| header.cells[at].clone()).into()
        } else {
            Vec::new()
        };
        *self = Graph {
            columns: (!is_plain).then_some(columns),
            has_header: true,
            separator: header.separator,
            width: header.cells.len(),
            doubtful_names,
            ..Graph::default()
        };
    }

    /// Adds the move or the lone position that a line names.
    fn add_names(&mut self, names: &[&str], line: &str) -> Result<(), Refusal> {
        if let Some(name) = self
            .doubtful_names
            .iter()
            .find(|name| names.contains(&name.as_str()))
        {
            return Err(text!(
                "{name} is a position here, but was read as a column's name above; \
                 make 'from to' the first line, and put # before any title",
                "{name} здесь — позиция, а выше прочитано как название столбца; \
                 начните файл строкой «откуда куда», а перед заглавием поставьте #",
                name = quote(name)
            )
            .into());
        }
        if !names.is_empty() {
            self.lines += 1;
        }
        if self.lines > MAX_MOVES {
            return Err(Refusal::past_limit(text!(
                "a graph may have {MAX_MOVES} moves at most",
                "в графе может быть не больше {MAX_MOVES} ходов"
            )));
        }
        match *names {
            [] => {}
            [alone] => {
                self.number(alone);
            }
            [from, to] => {
                let from = self.number(from);
                let to = self.number(to);
                self.moves[from as usize].push(to);
            }
            _ => return Err(not_a_move(line)),
        }
        Ok(())
    }

    /// Where `from` and `to` stand, if this line is the header and not a move between such names.
    fn header(&self, cells: &[String]) -> Option<[usize; 2]> {
        if self.has_header || self.lines >= MAX_TITLE_LINES {
            return None;
        }
        let place = |name: &str| {
            cells
                .iter()
                .position(|cell| cell.to_lowercase() == name && !self.numbers.contains_key(cell))
        };
        HEADERS
            .iter()
            .find_map(|[from, to]| Some([place(from)?, place(to)?]))
    }

    /// The number of the position with this name, which is added if it is new.
    fn number(&mut self, name: &str) -> u32 {
        if let Some(&number) = self.numbers.get(name) {
            return number;
        }
        let number = self.names.len() as u32;
        self.numbers.insert(name.to_owned(), number);
        self.names.push(name.to_owned());
        self.moves.push(Vec::new());
        number
    }

    /// The Grundy value of each position. A graph that is empty or has a cycle is refused.
    pub fn values(&self) -> Result<Vec<u32>, Refusal> {
        if self.names.is_empty() {
            return Err(text!(
                "the graph is empty; write a move a line, as 'from to'",
                "граф пуст; пишите по ходу в строке: «откуда куда»"
            )
            .into());
        }
        let mut values = vec![None; self.names.len()];
        let mut is_entered = vec![false; self.names.len()];
        for start in 0..self.names.len() {
            let mut path = vec![(start, self.moves[start].iter())];
            is_entered[start] = true;
            while let Some((position, moves)) = path.last_mut() {
                let unvalued = moves
                    .map(|&to| to as usize)
                    .find(|&to| values[to].is_none());
                match unvalued {
                    Some(to) if is_entered[to] => {
                        let positions = path.iter().map(|&(position, _)| position);
                        let round = positions.skip_while(|&position| position != to).chain([to]);
                        return Err(cycle(
                            round.map(|position| printable(&self.names[position])),
                        ));
                    }
                    Some(to) => {
                        is_entered[to] = true;
                        path.push((to, self.moves[to].iter()));
                    }
                    None => {
                        let options = self.moves[*position].iter();
                        values[*position] =
                            Some(mex(options.filter_map(|&to| values[to as usize])));
                        path.pop();
                    }
                }
            }
        }
        Ok(values.into_iter().flatten().collect())
    }
}

impl Playable for &Graph {
    fn each_move(&mut self, position: &[i64], take: &mut Taker) -> Result<(), Refusal> {
        for &to in &self.moves[position[0] as usize] {
            if !take(&[to.into()])? {
                break;
            }
        }
        Ok(())
    }

    fn named(&self, position: &[i64]) -> Position {
        Position::Name(self.names[position[0] as usize].clone())
    }
}

/// The refusal of a game that comes back to a position along these.
pub fn cycle(positions: impl Iterator<Item = String>) -> Refusal {
    let cycle = listed(positions, " → ", CYCLE_SHOWN);
    text!(
        "the game has a cycle, so it could go on for ever and has no values: {cycle}",
        "в игре есть цикл, поэтому она может идти бесконечно и значений у неё нет: {cycle}"
    )
    .into()
}

/// The least number that is not among the options.
fn mex(options: impl Iterator<Item = u32>) -> u32 {
    let mut options: Vec<_> = options.collect();
    options.sort_unstable();
    let mut mex = 0;
    for option in options {
        if option == mex {
            mex += 1;
        }
    }
    mex
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_is_read_by_its_header() {
        for text in [
            "a b\nb c",
            "My game\n\nfrom,to\na,b\nb,c",
            "sep=;\nTo;From\nb;a\nc;b",
            "to from\nb a\nc b",
            "note,from,to\n,a,b\nx,b,c",
            "```csv\nfrom,to\na,b\nb,c\n```",
        ] {
            let mut graph = Graph::default();
            for line in text.lines() {
                graph.add_line(line).unwrap();
            }
            assert_eq!(
                (graph.names.concat(), graph.values()),
                ("abc".into(), Ok(vec![0, 1, 0])),
                "{text}"
            );
        }
    }

    #[test]
    fn a_name_keeps_its_commas_and_signs() {
        let names = |text: &str| {
            let lines = text.lines().map(|line| Ok(line.to_owned()));
            ValuedGraph::of(lines).map(|valued| valued.graph.names.join("/"))
        };
        for (text, due) in [
            ("from,to,move\n\"(2,1)\",\"(1,1)\",take 1", "(2,1)/(1,1)"),
            ("\"2,1\", \"1,1\"\n\"1,1\"", "2,1/1,1"),
            ("from;to\n2,1;1,1\n0,0;", "2,1/1,1/0,0"),
            (
                "(2, 1) -> (1, 1);\n(1, 1) (0, 1)\n(0,0)",
                "(2, 1)/(1, 1)/(0, 1)/(0,0)",
            ),
            ("pos#1,pos #2 # a note\n#3,#4\n# 5,6", "pos#1/pos #2/#3/#4"),
            ("from,to,note\na,b,\"two\nlines\"\nb,c,5\"", "a/b/c"),
            ("a, b;\nb;c,", "a/b/c"),
            ("from,to\na,b;\nb,c", "a/b/c"),
            ("| from | to |\n|---|---|\n| a | b |", "a/b"),
            ("\"a b\"\n\"b,c\"\nc --> d", "a/b/c/d"),
        ] {
            assert_eq!(names(text).as_deref(), Ok(due), "{text}");
        }
        for text in [
            "digraph {\na -> b\n}",
            "a -> b [label=x]",
            "a -> b, c",
            "a,b\n\"c,d",
            "from,to,n\n(2,1),(1,1),3",
        ] {
            assert!(names(text).is_err(), "{text}");
        }
    }

    #[test]
    fn a_move_that_looks_like_a_header_loses_nothing() {
        let values = |text: &str| {
            let mut graph = Graph::default();
            for line in text.lines() {
                graph.add_line(line)?;
            }
            graph.values()
        };
        assert_eq!(
            values("source a\na target\nsource target"),
            Ok(vec![2, 1, 0])
        );
        assert_eq!(
            values("from to\na b\nsource target\ntarget a"),
            Ok(vec![1, 0, 1, 0])
        );
        assert!(
            values("a b\nsource target\ntarget a")
                .unwrap_err()
                .to_string()
                .contains("'target'")
        );
    }
}
