//! The problem's statement and explanations, in both languages.

use super::Played;
use super::board::Capture;
use crate::ground::{Noun, Text};
use crate::problems::Info;

pub const INFO: Info = Info {
    name: "dots",
    letter: 'J',
    summary: Text::fixed(
        "The board and score after a game of dots",
        "Поле и счёт после партии в «Точки»",
    ),
    statement: Text::fixed(
        "Two players take turns placing dots on a 20×20 grid. After each move, all that the \
         mover's active dots enclose changes hands: the opponent's dots become captive, the \
         mover's own captives become active again, and the empty points become the mover's and \
         are closed to play. Dots join diagonally too; the board's edge is no wall. \
         A player scores the opponent's captives.\n\n\
         Input: N, then N moves as a row and a column; 1 1 is the top left point.\n\
         Output: the 20 rows, then the score as first:second. A and B are the players' active \
         dots, a and b their captives, a comma and a full stop their empty points, and - \
         is a free point.",
        "Двое по очереди ставят точки на поле 20×20. После каждого хода всё, что окружено \
         активными точками ходившего, переходит к нему: точки соперника попадают в плен, его \
         собственные пленные точки снова активны, а пустые пункты становятся его, и ходить в них \
         нельзя. Точки соединяются и по диагонали; край поля — не стена. \
         Очки игрока — это пленные точки соперника.\n\n\
         Ввод: N, затем N ходов: строка и столбец; 1 1 — левый верхний пункт.\n\
         Вывод: 20 строк поля, затем счёт в виде первый:второй. A и B — активные точки игроков, a \
         и b — пленные, запятая и точка — их пустые пункты, знак - означает свободный пункт.",
    ),
    limits: Text::fixed("N from 1 to 400.", "N от 1 до 400."),
    cost: Text::fixed(
        "O(N · S) time, one flood of the S = 400 points for each move; O(S) memory.",
        "время O(N · S): по заливке S = 400 пунктов на каждый ход; память O(S).",
    ),
    sample: [
        "7\n1 2\n2 2\n2 1\n1 4\n2 3\n1 5\n3 2\n",
        "-A-BB---------------\nAbA-----------------\n-A------------------\n--------------------\n\
         --------------------\n--------------------\n--------------------\n--------------------\n\
         --------------------\n--------------------\n--------------------\n--------------------\n\
         --------------------\n--------------------\n--------------------\n--------------------\n\
         --------------------\n--------------------\n--------------------\n--------------------\n\
         1:0\n",
    ],
    sample_arguments: "7  1 2  2 2  2 1  1 4  2 3  1 5  3 2",
    sample_json: r#"{"moves": [[1,2], [2,2], [2,1], [1,4], [2,3], [1,5], [3,2]]}"#,
};

const CAPTURES_SHOWN: usize = 40;
const DOTS: Noun = Noun(["dot", "dots"], ["точку", "точки", "точек"]);
const POINTS: Noun = Noun(
    ["empty point", "empty points"],
    ["пустой пункт", "пустых пункта", "пустых пунктов"],
);

pub fn explain(played: &Played) -> Text {
    let mut account = text!(
        "After each move, let water flow in from the edges, sideways and up and down,\n\
         but never through the mover's active dots. Even a diagonal chain holds it\n\
         back. Whatever stays dry is enclosed, and changes hands.\n",
        "После каждого хода пустим воду с краёв поля: она течёт по горизонтали\n\
         и вертикали, но не через активные точки ходившего. Её удерживает даже\n\
         диагональная цепочка. Всё, что осталось сухим, окружено и переходит к нему.\n"
    );
    let mut score = [0; 2];
    let mut captures = Vec::new();
    for (index, &(point, capture)) in played
        .moves
        .iter()
        .enumerate()
        .filter(|(_, it)| it.1 != Capture::default())
    {
        let Capture {
            captured,
            freed,
            closed,
        } = capture;
        score[index % 2] += captured;
        score[1 - index % 2] -= freed;
        let deeds = [
            (
                captured,
                text!(
                    "captures {it}",
                    "берёт в плен {it}",
                    it = DOTS.count(captured)
                ),
            ),
            (
                freed,
                text!("frees {it}", "освобождает {it}", it = DOTS.count(freed)),
            ),
            (
                closed,
                text!("takes {it}", "занимает {it}", it = POINTS.count(closed)),
            ),
        ];
        let deeds = Text::join(
            deeds
                .into_iter()
                .filter(|deed| deed.0 > 0)
                .map(|deed| deed.1),
            ", ",
        );
        let place = index + 1;
        let player = ['A', 'B'][index % 2];
        let [first, second] = score;
        captures.push(text!(
            "move {place}, {point}: {player} {deeds}; {first}:{second}",
            "ход {place}, {point}: {player} {deeds}; {first}:{second}",
            deeds
        ));
    }
    if captures.is_empty() {
        account.line(text!(
            "In this game nothing was ever enclosed.",
            "В этой партии никто ничего не окружил."
        ));
    }
    account.list(CAPTURES_SHOWN, captures.into_iter());
    account
}
