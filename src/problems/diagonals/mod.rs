//! B. The sums along both families of a square table's diagonals.
//!
//! Along ↘, row − column is constant; along ↙, row + column. Each cell is added to its two sums as
//! it is read, so the table is never stored: O(N²) time, O(N) memory.

mod judging;
mod words;

use std::fmt;

use serde::{Deserialize, Serialize};

use super::reader::Limits;
use super::{Info, Options, Problem, Reader, row};
use crate::ground::{Refusal, Text};

const SIZE: Limits = Limits {
    contest: 1..=100,
    ours: 1..=5000,
};
const VALUE: Limits = Limits {
    contest: 0..=10_000,
    ours: i32::MIN as i64..=u32::MAX as i64,
};
/// The side of the top corners that are kept for the explanation.
const CORNER: usize = 5;

pub struct Diagonals;

/// The keys of a JSON case.
#[derive(Deserialize)]
pub struct Fields {
    table: Vec<Vec<i64>>,
}

pub struct Table {
    top_rows: Vec<Vec<i64>>,
    sums: Sums,
}

/// The sums along the diagonals of both directions.
#[derive(Clone, Serialize)]
pub struct Sums {
    from_top_right: Vec<i64>,
    from_top_left: Vec<i64>,
}

impl Sums {
    fn add_row(&mut self, row: usize, values: &[i64]) {
        for (column, value) in values.iter().enumerate() {
            self.from_top_right[values.len() - 1 + row - column] += value;
            self.from_top_left[row + column] += value;
        }
    }
}

impl Problem for Diagonals {
    const INFO: &'static Info = &words::INFO;
    type Fields = Fields;
    type Input = Table;
    type Answer = Sums;

    fn write(Fields { table }: Fields) -> Result<String, Refusal> {
        let size = table.len();
        if let Some(index) = table.iter().position(|row| row.len() != size) {
            let place = index + 1;
            let length = table[index].len();
            let wanted = text!("a {size}×{size} table", "таблица {size}×{size}");
            return Err(Refusal::expected(
                wanted,
                text!(
                    "row {place} of length {length}",
                    "строка {place} длины {length}"
                ),
            ));
        }
        Ok(row([size]) + &table.iter().map(row).collect::<String>())
    }

    fn read(reader: &mut Reader) -> Result<Table, Refusal> {
        let size: usize =
            reader.number_line(&SIZE, || text!("N, the table's size", "размер таблицы N"))?;
        let zeros = vec![0; 2 * size - 1];
        let mut table = Table {
            top_rows: Vec::new(),
            sums: Sums {
                from_top_right: zeros.clone(),
                from_top_left: zeros,
            },
        };
        for row in 1..=size {
            let values = reader.row(size, &VALUE, |column| {
                text!(
                    "the value in row {row}, column {column}",
                    "значение в строке {row}, столбце {column}"
                )
            })?;
            table.sums.add_row(row - 1, &values);
            if row <= CORNER {
                table.top_rows.push(values);
            }
        }
        Ok(table)
    }

    fn solve(table: &Table, _: &Options) -> Result<Sums, Refusal> {
        Ok(table.sums.clone())
    }

    fn explain(table: &Table, _: &Sums) -> Text {
        words::explain(table)
    }
}

impl fmt::Display for Sums {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{}{}",
            row(&self.from_top_right),
            row(&self.from_top_left)
        )
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::problems::tests::{answer, seeded};

    #[test]
    fn agrees_with_walking_each_diagonal() {
        let mut random = seeded();
        for size in 1..25_i64 {
            let table: Vec<Vec<i64>> = (0..size)
                .map(|_| (0..size).map(|_| random.random_range(VALUE.ours)).collect())
                .collect();
            let walk = |(row, column): (i64, i64), side: i64| -> i64 {
                (0..)
                    .map_while(|step| {
                        table
                            .get((row + step) as usize)?
                            .get((column + side * step) as usize)
                    })
                    .sum()
            };
            let falling = (0..size)
                .rev()
                .map(|column| (0, column))
                .chain((1..size).map(|row| (row, 0)));
            let rising = (0..size)
                .map(|column| (0, column))
                .chain((1..size).map(|row| (row, size - 1)));
            let wanted = row(falling.map(|start| walk(start, 1)))
                + &row(rising.map(|start| walk(start, -1)));
            assert_eq!(
                answer(&Diagonals, &Diagonals::write(Fields { table }).unwrap()),
                wanted
            );
        }
    }

    #[test]
    fn a_ragged_json_table_is_refused() {
        assert!(
            Diagonals::write(Fields {
                table: vec![vec![1, 2, 3], vec![4]]
            })
            .is_err()
        );
    }
}
