//! The problem's statement and explanations, in both languages.

use super::Level;
use super::routes::{Network, Search, Step};
use crate::ground::{Text, listed};
use crate::problems::{Info, STEPS_SHOWN};

pub const INFO: Info = Info {
    name: "doom",
    letter: 'H',
    summary: Text::fixed(
        "The fastest routes between caves with teleports",
        "Кратчайшие пути между пещерами с телепортами",
    ),
    statement: Text::fixed(
        "Caves are rectangles that neither touch nor overlap. A two-way teleport joins the \
         centres of two caves and takes as long as the distance between them; walking inside a \
         cave takes no time. Find the least time of each trip.\n\n\
         Input: N, then N caves as X1 Y1 X2 Y2 (the lower left and upper right corners); M, then \
         M teleports as pairs of cave numbers from 1; K, then K trips as pairs of cave numbers.\n\
         Output: each trip's time with three decimals, or Impossible.",
        "Пещеры — это прямоугольники, которые не касаются и не пересекаются. Двусторонний \
         телепорт соединяет центры двух пещер, и время переноса равно расстоянию между ними; по \
         самой пещере герой ходит мгновенно. Найдите наименьшее время для каждого запроса.\n\n\
         Ввод: N, затем N пещер X1 Y1 X2 Y2 (левый нижний и правый верхний углы); M, затем M \
         телепортов — пар номеров пещер, считая с 1; K, затем K запросов — тоже пар номеров.\n\
         Вывод: время для каждого запроса с тремя знаками после точки или Impossible.",
    ),
    limits: Text::fixed(
        "N ≤ 250, M ≤ N², K ≤ 10^4, whole coordinates within ±10^6. Without --strict, olymp \
         takes N ≤ 10^5, M and K ≤ 10^6, with distinct starts × M ≤ 10^9.",
        "N ≤ 250, M ≤ N², K ≤ 10^4, координаты целые в пределах ±10^6. Без --strict olymp \
         принимает N ≤ 10^5, M и K ≤ 10^6, если разных стартов × M ≤ 10^9.",
    ),
    cost: Text::fixed(
        "O(M log N) time for a search, and one search serves all trips from its start, so there \
         are at most N searches, not K; O(N + M + K) memory.",
        "время O(M log N) на поиск, а один поиск отвечает на все запросы из своей пещеры, так \
         что поисков не больше N, а не K; память O(N + M + K).",
    ),
    sample: [
        "3\n0 0 2 2\n3 4 5 6\n9 0 9 1\n1\n1 2\n2\n2 1\n1 3\n",
        "5.000\nImpossible\n",
    ],
    sample_arguments: "3  0 0 2 2  3 4 5 6  9 0 9 1  1  1 2  2  2 1  1 3",
    sample_json: r#"{"caves": [[0,0,2,2], [3,4,5,6], [9,0,9,1]], "teleports": [[1,2]], "trips": [[2,1], [1,3]]}"#,
};

const TRIPS_SHOWN: usize = 5;
/// So many better times are shown for each cave that is taken.
const IMPROVEMENTS_SHOWN: usize = 4;

/// The search for one trip: each cave that it takes, and the times that this improves.
fn steps(search: &mut Search, [start, target]: [u32; 2]) -> Text {
    let mut taken: Vec<(u32, f64, Vec<String>)> = Vec::new();
    search.run_watched(start, &[target], |step| match step {
        Step::Takes { cave, time } => taken.push((cave, time, Vec::new())),
        Step::Improves { cave, time, before } => {
            if let Some((_, _, improved)) = taken
                .last_mut()
                .filter(|last| last.2.len() <= IMPROVEMENTS_SHOWN)
            {
                let before = if before.is_finite() {
                    format!("{before:.3}")
                } else {
                    "∞".into()
                };
                improved.push(format!("{}: {before} → {time:.3}", cave + 1));
            }
        }
    });
    let [from, to] = [start + 1, target + 1];
    let mut account = text!(
        "The search from {from} to {to}, with the best time known for each cave:",
        "Поиск из {from} в {to}; для каждой пещеры помним лучшее известное время:"
    );
    let lines = taken.iter().map(|(cave, time, improved)| {
        let number = cave + 1;
        let improved = listed(improved, "; ", IMPROVEMENTS_SHOWN);
        let result = if *cave == target {
            text!("it is the target", "это цель")
        } else if improved.is_empty() {
            text!("it improves nothing", "ничего не улучшается")
        } else {
            text!("it improves {improved}", "улучшаем {improved}")
        };
        text!(
            "take {number} at {time:.3}; {result}",
            "берём {number} со временем {time:.3}; {result}",
            result
        )
    });
    account.list(STEPS_SHOWN, lines);
    account
}

pub fn explain(level: &Level) -> Text {
    let mut account = text!(
        "Walking is free, so each cave shrinks to its centre, and the teleports become\n\
         the edges of a graph. Dijkstra's search takes the nearest cave that it has\n\
         not taken yet, and tries every teleport out of it, until it takes the target.",
        "По пещере ходят мгновенно, поэтому от каждой остаётся только центр, а телепорты\n\
         становятся рёбрами графа. Алгоритм Дейкстры берёт ближайшую ещё не взятую\n\
         пещеру и пробует все телепорты из неё, пока не дойдёт до цели."
    );
    let network = Network::new(&level.caves, &level.teleports);
    let mut search = Search::new(&network);
    if let Some(&trip) = level.trips.iter().find(|[start, target]| start != target) {
        account.paragraph(steps(&mut search, trip));
    }
    for &[start, target] in level.trips.iter().take(TRIPS_SHOWN) {
        search.run(start, &[target]);
        let from = start + 1;
        let to = target + 1;
        let Some(time) = search.time_to(target) else {
            let reached = listed(
                search.reached().iter().map(|cave| cave + 1),
                ", ",
                STEPS_SHOWN,
            );
            account.paragraph(text!(
                "From {from} to {to}: impossible. These caves alone can be reached: {reached}",
                "Из {from} в {to} попасть нельзя. Достижимы только эти пещеры: {reached}"
            ));
            continue;
        };
        account.paragraph(text!(
            "From {from} to {to}: {time:.3}",
            "Из {from} в {to}: {time:.3}"
        ));
        let stop = |cave: u32| {
            let [x, y] = level.caves[cave as usize].centre();
            format!("{} ({x}, {y})", cave + 1)
        };
        let route = search.route_to(target);
        let hops = route.windows(2).map(|hop| {
            let time = level.caves[hop[0] as usize].distance_to(level.caves[hop[1] as usize]);
            Text::same(format!("{} → {}: {time:.3}", stop(hop[0]), stop(hop[1])))
        });
        account.list(STEPS_SHOWN, hops);
    }
    if let left_out @ 1.. = level.trips.len().saturating_sub(TRIPS_SHOWN) {
        account.paragraph(text!(
            "Trips not shown: {left_out}.",
            "Не показано запросов: {left_out}."
        ));
    }
    account
}
