//! The verdict and its reasons.

use super::{Analysis, Move, Variant, columns, golden};
use crate::ground::{Player, Text, listed};
use crate::impartial::heaps::{SHOWN, STONES, binary_columns};

impl Analysis {
    /// The heaps, the winner and one winning move, on one line.
    pub(crate) fn one_line(&self) -> Text {
        let heaps = listed(&self.params.heaps, " ", SHOWN);
        let mut line = text!(
            "{heaps}: the {who} wins",
            "{heaps}: выигрывает {who}",
            who = self.winner.name()
        );
        if let Some(first) = self.moves.first() {
            line.push(&text!(
                ": {action}",
                ": {action}",
                action = self.action(first)
            ));
        }
        line
    }

    /// The winner and the winning moves, in words.
    pub fn report(&self) -> Text {
        let mut report = text!(
            "The {who} wins: {why}.",
            "Выигрывает {who}: {why}.",
            who = self.winner.name(),
            why = self.reason()
        );
        match (self.moves.len(), self.variant) {
            (0, _) => {}
            (_, Variant::Moore { .. }) => report.line(text!(
                "One of the winning moves:",
                "Один из выигрышных ходов:"
            )),
            (1, _) => report.line(text!("The winning move:", "Выигрышный ход:")),
            _ => report.line(text!("The winning moves:", "Выигрышные ходы:")),
        }
        let moves = self.moves.iter().map(|winning| {
            let after = listed(self.after(winning), " ", SHOWN);
            text!(
                "{action}, leaving {after}",
                "{action}; останется {after}",
                action = self.action(winning)
            )
        });
        report.list(SHOWN, moves);
        report
    }

    /// The heaps that a move leaves. They have 128 bits, since a step of the staircase may outgrow
    /// 64.
    fn after(&self, played: &Move) -> Vec<u128> {
        let mut heaps: Vec<u128> = self.params.heaps.iter().map(|&heap| heap.into()).collect();
        for (index, take) in played.parts() {
            heaps[index] -= u128::from(take);
            if self.variant == Variant::Staircase && index > 0 {
                heaps[index - 1] += u128::from(take);
            }
        }
        heaps
    }

    fn action(&self, played: &Move) -> Text {
        let part = |(index, take): (usize, u64)| {
            let heap = index + 1;
            let stones = STONES.count(take);
            match self.variant {
                Variant::Staircase => {
                    text!(
                        "{stones} down from step {heap}",
                        "{stones} вниз со ступеньки {heap}",
                        stones
                    )
                }
                _ if self.params.heaps.len() == 1 => stones,
                _ => text!(
                    "{stones} from heap {heap}",
                    "{stones} из кучи {heap}",
                    stones
                ),
            }
        };
        let parts = Text::join(played.parts().into_iter().map(part), ", ");
        match self.variant {
            Variant::Staircase => text!("move {parts}", "переложить {parts}", parts),
            _ => text!("take {parts}", "взять {parts}", parts),
        }
    }

    /// How many heaps count as single stones, if this is misère play and none counts as more.
    fn misere_singles(&self) -> Option<usize> {
        let worths = || {
            self.params
                .heaps
                .iter()
                .map(|&heap| columns::remainder(heap, self.params.max_take))
        };
        (self.params.misere && worths().all(|worth| worth <= 1))
            .then(|| worths().filter(|&worth| worth == 1).count())
    }

    /// Why the winner wins, as a clause.
    fn reason(&self) -> Text {
        if self.params.heaps.iter().all(|&heap| heap == 0) {
            return text!("there is no stone left to take", "камней уже не осталось");
        }
        match self.misere_singles() {
            Some(singles) => self.reason_by_singles(singles),
            None => self.reason_by_theorem(),
        }
    }

    /// The modulus of the variant's theorem: one more than its limit on a move.
    fn cycle(&self) -> u128 {
        u128::from(self.params.max_take.or(self.params.moore).unwrap_or(1)) + 1
    }

    /// The word "not" if the first player wins, since the theorems describe lost positions.
    fn negation(&self) -> Text {
        if self.winner == Player::First {
            Text::fixed("not ", "не ")
        } else {
            Text::default()
        }
    }

    fn reason_by_singles(&self, singles: usize) -> Text {
        let wins = self.winner == Player::First;
        let cycle = self.cycle();
        let not = self.negation();
        match self.variant {
            Variant::Bounded { most } => {
                let parity = if wins {
                    text!("even", "чётно")
                } else {
                    text!("odd", "нечётно")
                };
                let ones = if most.is_some() {
                    text!("remainders of 1", "остатков 1")
                } else {
                    text!("single stones", "одиночных камней")
                };
                text!(
                    "only {ones} count here, and their number, {singles}, is {parity}",
                    "всё решает число {ones}, а оно {parity}: {singles}",
                    ones,
                    parity
                )
            }
            _ => text!(
                "the number of single stones, {singles}, is {not}1 modulo {cycle}",
                "число одиночных камней, {singles}, {not}даёт остаток 1 при делении на {cycle}",
                not
            ),
        }
    }

    fn reason_by_theorem(&self) -> Text {
        let heaps = &self.params.heaps;
        let sum = self.nim_sum.unwrap_or(0);
        let wins = self.winner == Player::First;
        let cycle = self.cycle();
        let not = self.negation();
        let but_not_zero = if wins {
            Text::fixed(", not 0", ", а не 0")
        } else {
            Text::default()
        };
        match self.variant {
            Variant::Bounded { most: None } => {
                text!(
                    "the XOR of the heaps is {sum}{but_not_zero}",
                    "XOR размеров куч равен {sum}{but_not_zero}",
                    but_not_zero
                )
            }
            Variant::Bounded { .. } => text!(
                "the XOR of the heaps modulo {cycle} is {sum}{but_not_zero}",
                "XOR остатков от деления на {cycle} равен {sum}{but_not_zero}",
                but_not_zero
            ),
            Variant::Staircase => {
                text!(
                    "the XOR of the odd steps is {sum}{but_not_zero}",
                    "XOR нечётных ступенек равен {sum}{but_not_zero}",
                    but_not_zero
                )
            }
            Variant::Moore { .. } => text!(
                "{not}every binary column sums to a multiple of {cycle}",
                "{not}во всех двоичных разрядах сумма делится на {cycle}",
                not
            ),
            Variant::Wythoff => {
                let difference = heaps[0].abs_diff(heaps[1]);
                let lost = golden::lower_wythoff(difference);
                text!(
                    "the smaller heap is {not}⌊{difference}·φ⌋ = {lost}",
                    "меньшая куча {not}равна ⌊{difference}·φ⌋ = {lost}",
                    not
                )
            }
            Variant::Fibonacci => {
                let heap = heaps[0];
                text!(
                    "{heap} is {not}a Fibonacci number",
                    "{heap} — {not}число Фибоначчи",
                    not
                )
            }
        }
    }

    /// The theorem of this variant, worked through on these heaps.
    pub fn explanation(&self) -> Text {
        let mut account = match self.variant {
            Variant::Bounded { most } => self.explain_bounded(most),
            Variant::Staircase => self.explain_staircase(),
            Variant::Moore { heaps_a_move } => self.explain_moore(heaps_a_move),
            Variant::Wythoff => explain_wythoff(),
            Variant::Fibonacci => explain_fibonacci(self.params.heaps[0]),
        };
        if self.params.misere {
            let cycle = u128::from(self.params.moore.unwrap_or(1)) + 1;
            account.paragraph(text!(
                "Taking the last stone loses, but that changes only the ending. Play as above\n\
                 until your move can leave nothing larger than 1; then leave a number of ones\n\
                 that is 1 modulo {cycle}, so that the last of them falls to the opponent.",
                "Взявший последний камень проигрывает, но это меняет только концовку. Играйте\n\
                 как обычно, пока не сможете оставить одни единицы и нули; тогда оставьте\n\
                 столько единиц, чтобы их число давало остаток 1 при делении на {cycle}."
            ));
        }
        account
    }

    fn heap_rows(&self) -> Vec<(Text, u64)> {
        let row = |(place, &heap): (usize, &u64)| {
            (
                text!("heap {place}", "куча {place}"),
                columns::remainder(heap, self.params.max_take),
            )
        };
        (1..).zip(&self.params.heaps).map(row).collect()
    }

    fn explain_bounded(&self, most: Option<u64>) -> Text {
        let mut account = Text::default();
        if let Some(cycle) = most.map(|most| u128::from(most) + 1) {
            account.line(text!(
                "Any move can be answered so that the two take {cycle} stones together, so only\n\
                 the remainders modulo {cycle} matter. They play as heaps of plain Nim.\n",
                "На любой ход можно ответить так, чтобы вместе было взято {cycle}, поэтому важны\n\
                 только остатки от деления на {cycle}. С ними играют как с кучами в обычном ниме.\n"
            ));
        }
        account.line(self.explain_xor(&self.heap_rows()));
        account
    }

    fn explain_staircase(&self) -> Text {
        let mut account = text!(
            "Stones that the opponent moves off an even step can be moved straight on, to\n\
             the next even step or off the stairs. So only the odd steps matter, and they\n\
             play as heaps of plain Nim.",
            "Камни, которые соперник спустил с чётной ступеньки, можно сразу спустить ещё\n\
             раз: на следующую чётную или с лестницы. Поэтому важны только нечётные\n\
             ступеньки, и с ними играют как с кучами в обычном ниме."
        );
        let row =
            |(place, &stones): (usize, &u64)| (text!("step {place}", "ступень {place}"), stones);
        let odd_steps = (1..).zip(&self.params.heaps).step_by(2);
        let rows: Vec<_> = odd_steps.map(row).collect();
        account.paragraph(self.explain_xor(&rows));
        account
    }

    fn explain_xor(&self, rows: &[(Text, u64)]) -> Text {
        let sum = self.nim_sum.unwrap_or(0);
        let mut account = text!(
            "Write the sizes in binary. Their XOR has a 1 under each column with an odd\n\
             number of ones. Any move spoils an XOR of 0, and from any other XOR some move\n\
             restores it. The empty table has XOR 0, so whoever keeps leaving 0 moves last.",
            "Запишем размеры в двоичной системе. В их XOR единицы стоят под столбцами, где\n\
             единиц нечётное число. Любой ход портит нулевой XOR, а ненулевой всегда можно\n\
             обнулить. У пустого стола XOR равен 0, и кто оставляет 0, тот ходит последним."
        );
        account.paragraph(binary_columns(rows, Text::same("XOR"), |bit| {
            ((sum >> bit) & 1) as usize
        }));
        let shrinking: Vec<_> = rows.iter().filter(|(_, size)| size ^ sum < *size).collect();
        let is_misere_ending =
            self.params.misere && rows.iter().filter(|row| row.1 > 1).count() <= 1;
        if !shrinking.is_empty() && !is_misere_ending {
            account.paragraph(text!(
                "To leave 0, pick a row with a 1 in the highest odd column, and flip its digits\n\
                 in all the odd columns:",
                "Чтобы оставить 0, возьмём строку с единицей в старшем нечётном столбце\n\
                 и поменяем её цифры во всех нечётных столбцах:"
            ));
            let line = |(label, size): &(Text, u64)| {
                let after = size ^ sum;
                text!(
                    "{label}: {size} XOR {sum} = {after}",
                    "{label}: {size} XOR {sum} = {after}",
                    label
                )
            };
            account.list(SHOWN, shrinking.into_iter().map(line));
        }
        account
    }

    fn explain_moore(&self, heaps_a_move: u64) -> Text {
        let cycle = u128::from(heaps_a_move) + 1;
        let mut account = text!(
            "Write the sizes in binary and add up each column. A move lowers its highest\n\
             changed column by less than {cycle}, so it spoils a position in which every sum is\n\
             a multiple of {cycle}. From any other position, some move reaches such a one.",
            "Запишем размеры в двоичной системе и сложим каждый столбец. Ход уменьшает\n\
             старший из задетых столбцов меньше чем на {cycle}, поэтому портит позицию, где все\n\
             суммы делятся на {cycle}. А из любой другой позиции в такую можно попасть."
        );
        let ones = |bit| {
            self.params
                .heaps
                .iter()
                .filter(|&&heap| (heap >> bit) & 1 == 1)
                .count()
        };
        account.paragraph(binary_columns(
            &self.heap_rows(),
            text!("sum", "сумма"),
            ones,
        ));
        account
    }
}

fn explain_wythoff() -> Text {
    let pair = |difference| {
        let lower = golden::lower_wythoff(difference);
        format!("({lower}, {})", lower + u128::from(difference))
    };
    let pairs = listed((0..).map(pair), ", ", 7);
    text!(
        "The lost positions are {pairs}\n\
         Each starts with the least number not used yet, and its heaps differ by one\n\
         more than the last. For the difference d, the smaller heap comes to ⌊d·φ⌋,\n\
         where φ = (1 + √5) / 2. Each size and each difference occurs once in this\n\
         list, so no move stays in it, and from outside some move gets in.",
        "Проигрышные позиции: {pairs}\n\
         Каждая начинается с наименьшего ещё не занятого числа, а разность куч в ней на\n\
         1 больше, чем в предыдущей. При разности d меньшая куча равна ⌊d·φ⌋, где\n\
         φ = (1 + √5) / 2. Каждый размер и каждая разность встречаются в списке один\n\
         раз, поэтому любой ход выводит из него, а снаружи в него всегда можно попасть."
    )
}

fn explain_fibonacci(heap: u64) -> Text {
    let terms = if heap == 0 {
        "0".into()
    } else {
        listed(golden::zeckendorf(heap), " + ", usize::MAX)
    };
    text!(
        "Split the heap into Fibonacci numbers, always taking the largest that fits:\n\n  \
         {heap} = {terms}\n\n\
         Each term is more than twice the next. So whoever takes the smallest term\n\
         leaves the opponent unable to do the same, and can do it again after any\n\
         reply. With one term only, that would take the whole heap, which the first\n\
         move may not do.",
        "Разложим кучу на числа Фибоначчи, каждый раз выбирая наибольшее подходящее:\n\n  \
         {heap} = {terms}\n\n\
         Каждое слагаемое больше чем вдвое превосходит следующее. Поэтому после того,\n\
         как игрок взял наименьшее слагаемое, соперник сделать так же не может, а сам\n\
         игрок после любого ответа — может. Если слагаемое одно, пришлось бы взять всю\n\
         кучу, а первым ходом это запрещено."
    )
}
