//! The problem's statement and explanations, in both languages.

use super::{CORNER, Table};
use crate::ground::{Text, listed};
use crate::problems::Info;

pub const INFO: Info = Info {
    name: "diagonals",
    letter: 'B',
    summary: Text::fixed(
        "The sums along a square table's diagonals",
        "Суммы по диагоналям квадратной таблицы",
    ),
    statement: Text::fixed(
        "Add up the numbers on every diagonal of an N×N table.\n\n\
         Input: N, then the table, row by row.\n\
         Output: a line of the 2N−1 sums along ↘, starting at the top right corner; \
         then a line of the sums along ↙, starting at the top left corner.",
        "Сложите числа на каждой диагонали таблицы N×N.\n\nВвод: N, затем таблица по строкам.\n\
         Вывод: строка из 2N−1 сумм по диагоналям ↘, начиная с правого верхнего угла; \
         затем строка сумм по диагоналям ↙, начиная с левого верхнего угла.",
    ),
    limits: Text::fixed(
        "N from 1 to 100, values from 0 to 10^4. Without --strict, olymp takes N ≤ 5000 and any \
         32-bit values.",
        "N от 1 до 100, значения от 0 до 10^4. Без --strict olymp принимает N ≤ 5000 и любые \
         32-битные значения.",
    ),
    cost: Text::fixed(
        "O(N²) time, as each cell is read once; O(N) memory for the sums.",
        "время O(N²): каждая клетка читается один раз; память O(N) на суммы.",
    ),
    sample: ["3\n1 2 3\n4 5 6\n7 8 9\n", "3 8 15 12 7\n1 6 15 14 9\n"],
    sample_arguments: "3 1 2 3 4 5 6 7 8 9",
    sample_json: r#"{"table": [[1, 2, 3], [4, 5, 6], [7, 8, 9]]}"#,
};

pub fn explain(table: &Table) -> Text {
    let mut account = text!(
        "Along a ↘ diagonal, row − column stays the same; along a ↙ one, row + column.\n\
         So one pass is enough: each cell is added to the two sums that these name.",
        "На диагонали ↘ не меняется разность номеров строки и столбца, на ↙ — их сумма.\n\
         Поэтому хватит одного прохода: каждую клетку прибавляем к двум её суммам."
    );
    let size = table.top_rows[0].len();
    let shown = if size <= CORNER { 2 * size - 1 } else { CORNER };
    for (heading, sums, mirrored) in [
        (
            text!(
                "↘, from the top right corner:",
                "↘, от правого верхнего угла:"
            ),
            &table.sums.from_top_right,
            true,
        ),
        (
            text!(
                "↙, from the top left corner:",
                "↙, от левого верхнего угла:"
            ),
            &table.sums.from_top_left,
            false,
        ),
    ] {
        account.paragraph(heading);
        let lines = sums.iter().enumerate().map(|(diagonal, sum)| {
            let cells = table
                .top_rows
                .iter()
                .enumerate()
                .filter_map(|(row, values)| {
                    let from_corner = diagonal.checked_sub(row).filter(|&place| place < size)?;
                    Some(
                        values[if mirrored {
                            size - 1 - from_corner
                        } else {
                            from_corner
                        }],
                    )
                });
            let terms = listed(cells, " + ", CORNER).replace("+ -", "- ");
            Text::same(if terms.contains(' ') {
                format!("{terms} = {sum}")
            } else {
                terms
            })
        });
        account.list(shown, lines);
    }
    account
}
