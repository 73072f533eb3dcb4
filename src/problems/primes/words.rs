//! The problem's statement and explanations, in both languages.

use super::Answer;
use super::sieve::plain_primes;
use crate::ground::{Noun, Text};
use crate::problems::Info;

pub const INFO: Info = Info {
    name: "primes",
    letter: 'C',
    summary: Text::fixed(
        "Pairs of primes whose sum is a prime",
        "Пары простых чисел с простой суммой",
    ),
    statement: Text::fixed(
        "Find all pairs of primes A ≤ B whose sum is a prime that does not exceed N.\n\n\
         Input: N.\nOutput: the number of pairs, then A and B of each, a pair a line, in \
         ascending order.",
        "Найдите все пары простых чисел A ≤ B, сумма которых — простое число, не большее N.\n\n\
         Ввод: N.\nВывод: количество пар, затем по одной паре A B в строке, по возрастанию.",
    ),
    limits: Text::fixed(
        "N from 1 to 10^6. Without --strict, olymp takes N ≤ 10^12.",
        "N от 1 до 10^6. Без --strict olymp принимает N ≤ 10^12.",
    ),
    cost: Text::fixed(
        "O(N log log N) time for the sieve; O(√N) memory if it is sieved in parts.",
        "время O(N log log N) на решето; память O(√N), если просеивать по частям.",
    ),
    sample: ["15\n", "3\n2 3\n2 5\n2 11\n"],
    sample_arguments: "15",
    sample_json: r#"{"n": 15}"#,
};

/// The sums are spelled out up to here.
const LAST_SHOWN: u64 = 45;

pub fn explain(&Answer { n, count, .. }: &Answer) -> Text {
    let mut account = text!(
        "Two odd primes have an even sum, which is not prime. So A = 2, and we need\n\
         B and B + 2 both prime: twin primes. The sieve of Eratosthenes finds them:\n\
         for each prime up to √N, cross out its multiples.",
        "Сумма двух нечётных простых чётна, а значит, не проста. Поэтому A = 2, и нужны\n\
         такие B, что B и B + 2 простые: это числа-близнецы. Их находит решето\n\
         Эратосфена: для каждого простого до √N вычёркиваем кратные ему числа."
    );
    account.line(Text::default());
    for prime in plain_primes(n.min(LAST_SHOWN).saturating_sub(2) as u32) {
        let sum = prime + 2;
        account.line(match (2..sum).find(|divisor| sum % divisor == 0) {
            Some(divisor) => Text::same(format!(
                "  2 + {prime} = {sum} = {divisor}·{}",
                sum / divisor
            )),
            None => text!(
                "  2 + {prime} = {sum}, a prime",
                "  2 + {prime} = {sum} — простое"
            ),
        });
    }
    if n > LAST_SHOWN {
        account.line(Text::same("  …"));
    }
    let pairs = Noun(["pair", "pairs"], ["пара", "пары", "пар"]).count(count);
    account.line(text!(
        "With sums up to {n}: {pairs}.",
        "С суммой не больше {n}: {pairs}.",
        pairs
    ));
    account
}
