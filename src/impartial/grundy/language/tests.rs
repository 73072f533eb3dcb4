use std::collections::{BTreeSet, HashMap};

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use serde_json::{Value, json};

use crate::ground::{Refusal, RefusalKind, Work};
use crate::impartial::grundy::{Params, analyse};

const WYTHOFF: &str =
    "[a,b] -> [a-k,b] for k in 1..a; [a,b-k] for k in 1..b; [a-k,b-k] for k in 1..min(a,b)";

fn ask(rule: &str, mut question: Value) -> Result<Value, Refusal> {
    question["rule"] = rule.into();
    let params: Params = serde_json::from_value(question).unwrap();
    analyse(&params, &Work::unwatched(1)).map(|analysis| json!(analysis))
}

fn values(rule: &str, last: u64) -> Value {
    ask(rule, json!({ "upto": last })).unwrap()["values"].take()
}

type Pair = [i64; 2];
/// Lists the results of a move, some of which may be illegal.
type Results = Box<dyn Fn(i64, i64) -> Vec<Vec<Pair>>>;

/// A random move, in the language and in Rust. Every part of a result is smaller than the position.
fn random_move(random: &mut Pcg64) -> (String, Results) {
    let [p, q, r] = [1, 0, 1].map(|least| random.random_range(least..4_i64));
    match random.random_range(0..9) {
        0 => (
            format!("[a-{p},b-{q}]"),
            Box::new(move |a, b| vec![vec![[a - p, b - q]]]),
        ),
        1 => (
            format!("[a-{p}*k,b-{q}*k] for k in {r}..a step {p}"),
            Box::new(move |a, b| {
                (r..=a)
                    .step_by(p as usize)
                    .map(|k| vec![[a - p * k, b - q * k]])
                    .collect()
            }),
        ),
        2 => (
            format!("[a+k,b-2*k] for k in 1..b if {p}*k<=a+{q} and k>={r}"),
            Box::new(move |a, b| {
                (r..=b)
                    .filter(|k| p * k <= a + q)
                    .map(|k| vec![[a + k, b - 2 * k]])
                    .collect()
            }),
        ),
        3 => (
            format!("[k,b]+[a-{q}-k,b] for k in {r}..a-{p}"),
            Box::new(move |a, b| (r..=a - p).map(|k| vec![[k, b], [a - q - k, b]]).collect()),
        ),
        4 => (
            format!("[a,b-d] for d in divisors(a+{q}) if d!={p}"),
            Box::new(move |a, b| {
                (1..=a + q)
                    .filter(|&d| (a + q) % d == 0 && d != p)
                    .map(|d| vec![[a, b - d]])
                    .collect()
            }),
        ),
        5 => (
            format!("[a-i,b-j] for i in 0..{p}, j in {{i,b/2,{q}}}"),
            Box::new(move |a, b| {
                (0..=p)
                    .flat_map(|i| [i, b / 2, q].map(|j| vec![[a - i, b - j]]))
                    .collect()
            }),
        ),
        6 => (
            format!("nothing if (a+b)%4=={q}"),
            Box::new(move |a, b| vec![vec![]; usize::from((a + b) % 4 == q)]),
        ),
        7 => (
            format!("[a/k,b] for k in 1..{r}+b"),
            Box::new(move |a, b| (1..=r + b).map(|k| vec![[a / k, b]]).collect()),
        ),
        _ => (
            format!("[a,b-d] for d in divisors(b) if d>{q}"),
            Box::new(move |a, b| {
                (q + 1..=b)
                    .filter(|d| b % d == 0)
                    .map(|d| vec![[a, b - d]])
                    .collect()
            }),
        ),
    }
}

/// The game from its definition, by recursion.
struct Plain {
    moves: Vec<Results>,
    values: HashMap<Pair, u32>,
    misere_wins: HashMap<Vec<Pair>, bool>,
}

impl Plain {
    fn results(&self, [a, b]: Pair) -> BTreeSet<Vec<Pair>> {
        let mut results: Vec<_> = self
            .moves
            .iter()
            .flat_map(|results| results(a, b))
            .collect();
        results.retain(|result| *result != [[a, b]] && result.iter().flatten().all(|&it| it >= 0));
        for result in &mut results {
            result.sort();
        }
        results.into_iter().collect()
    }

    fn value(&mut self, position: Pair) -> u32 {
        if !self.values.contains_key(&position) {
            let options: BTreeSet<_> = self
                .results(position)
                .iter()
                .map(|it| self.total(it))
                .collect();
            let mex = (0..).find(|value| !options.contains(value)).unwrap();
            self.values.insert(position, mex);
        }
        self.values[&position]
    }

    fn total(&mut self, sum: &[Pair]) -> u32 {
        sum.iter().fold(0, |total, &it| total ^ self.value(it))
    }

    /// Each move from a sum: the position's number, what it leaves, and the sum after it.
    fn moves_of(&self, sum: &[Pair]) -> Vec<(usize, Vec<Pair>, Vec<Pair>)> {
        let mut moves = Vec::new();
        for at in 0..sum.len() {
            for result in self.results(sum[at]) {
                let mut after = [&sum[..at], &result, &sum[at + 1..]].concat();
                after.sort();
                moves.push((at + 1, result, after));
            }
        }
        moves
    }

    fn wins_misere(&mut self, sum: &[Pair]) -> bool {
        if !self.misere_wins.contains_key(sum) {
            let moves = self.moves_of(sum);
            let wins = moves.is_empty() || moves.iter().any(|(.., after)| !self.wins_misere(after));
            self.misere_wins.insert(sum.to_vec(), wins);
        }
        self.misere_wins[sum]
    }
}

#[test]
fn random_rules_agree_with_a_plain_mex() {
    let mut random = Pcg64::seed_from_u64(1);
    for _ in 0..150 {
        let (written, moves): (Vec<_>, _) = (0..random.random_range(1..4))
            .map(|_| random_move(&mut random))
            .unzip();
        let rule = format!("[a,b] -> {}", written.join("; "));
        let mut plain = Plain {
            moves,
            values: HashMap::new(),
            misere_wins: HashMap::new(),
        };
        let table: Vec<Vec<_>> = (0..=12)
            .map(|a| (0..=12).map(|b| plain.value([a, b])).collect())
            .collect();
        assert_eq!(values(&rule, 12), json!(table), "{rule}");

        let narrowed = |last: i64| (0..=last).flat_map(move |a| (a..=last).map(move |b| [a, b]));
        let losing: Vec<_> = narrowed(12).filter(|&it| plain.value(it) == 0).collect();
        let found = ask(
            &rule,
            json!({ "losing": true, "upto": 12, "where": "a<=b" }),
        );
        assert_eq!(found.unwrap()["losing"], json!(losing), "{rule}");
        let losing: Vec<_> = narrowed(5)
            .filter(|&it| !plain.wins_misere(&[it]))
            .collect();
        let found = ask(
            &rule,
            json!({ "losing": true, "upto": 5, "where": "a<=b", "misere": true }),
        );
        assert_eq!(found.unwrap()["losing"], json!(losing), "{rule}");

        for (is_misere, count, most) in [(false, 2, 25), (true, 1, 6), (true, 2, 5)] {
            let sum: Vec<Pair> = (0..count)
                .map(|_| [(); 2].map(|()| random.random_range(0..most)))
                .collect();
            let mut moves = plain.moves_of(&sum);
            moves.retain(|(.., after)| {
                if is_misere {
                    !plain.wins_misere(after)
                } else {
                    plain.total(after) == 0
                }
            });
            let moves: Vec<_> = moves
                .iter()
                .map(|(heap, leaves, _)| json!({ "heap": heap, "leaves": leaves }))
                .collect();
            let wins = if is_misere {
                plain.wins_misere(&sum)
            } else {
                plain.total(&sum) != 0
            };
            let found = ask(
                &rule,
                json!({ "positions": sum, "misere": is_misere, "limit": 1000 }),
            )
            .unwrap();
            assert_eq!(found["moves"], json!(moves), "{rule} {sum:?}");
            assert_eq!(found["winner"] == "first", wins, "{rule} {sum:?}");
        }
    }
}

#[test]
fn octal_games_agree_with_their_own_engine() {
    let mut random = Pcg64::seed_from_u64(2);
    for _ in 0..40 {
        let digits = [0, 0, 1].map(|least| random.random_range(least..8));
        let mut moves = Vec::new();
        for (digit, taken) in digits.iter().zip(1..) {
            let each = [
                format!("nothing if n=={taken}"),
                format!("[n-{taken}] if n>{taken}"),
                format!("[k]+[n-{taken}-k] for k in 1..n-{taken}-1"),
            ];
            moves.extend(
                (0..3)
                    .filter(|bit| (digit >> bit) & 1 == 1)
                    .map(|bit| each[bit].clone()),
            );
        }
        let rule = format!("[n] -> {}", moves.join("; "));
        let code = format!("0.{}{}{}", digits[0], digits[1], digits[2]);
        assert_eq!(values(&rule, 500), values(&code, 500), "{rule}");
        let question = json!({ "losing": true, "upto": 18, "misere": true });
        assert_eq!(
            ask(&rule, question.clone()).unwrap()["losing"],
            ask(&code, question).unwrap()["losing"]
        );
    }
}

#[test]
fn published_values_come_out() {
    let mock_turtles = "[n] -> nothing; [i] for i in 0..n-1; [i]+[j] for i in 0..n-1, j in 0..i-1";
    let odious: Vec<_> = (0_u32..128).filter(|it| it.count_ones() % 2 == 1).collect();
    assert_eq!(values(mock_turtles, 63), json!(odious));

    let golden = (1.0 + 5_f64.sqrt()) / 2.0;
    let pairs = (0..).map(|k| [golden, golden + 1.0].map(|it| (f64::from(k) * it) as i64));
    let pairs: Vec<_> = pairs.take_while(|pair| pair[1] <= 200).collect();
    let found = ask(
        WYTHOFF,
        json!({ "losing": true, "upto": 200, "where": "a<=b" }),
    );
    assert_eq!(found.unwrap()["losing"], json!(pairs));
}

#[test]
fn a_position_costs_only_what_it_reaches() {
    // The value is the number of prime factors.
    let divide = "[n] -> [d] for d in divisors(n) if d<n";
    let heaps = [1_000_000_000_000_000_000_u64, 999_999_937 * 999_999_929];
    assert_eq!(
        ask(divide, json!({ "heaps": heaps, "budget": 1 })).unwrap()["values"],
        json!([36, 2])
    );
    // A line of play that is a million moves long takes no recursion.
    assert_eq!(
        ask("[n] -> [n-1]", json!({ "heaps": [1_000_001] })).unwrap()["grundy"],
        1
    );
}

#[test]
fn a_rule_may_be_typed_loosely() {
    for rule in [
        "[N] → [N−1]; [n – 2];",
        "# one or two\r\n[камни] ->\r\n  [камни-k] # the move\r\n  for k in {1, 2}\r\n",
        "[n1]->[n1-k]for k in 0..9 if k>=1 and not k>2",
    ] {
        assert_eq!(values(rule, 4), json!([0, 1, 2, 0, 1]), "{rule}");
    }
}

#[test]
fn a_fault_is_named_with_its_place() {
    for (rule, message) in [
        ("[n] -> [n-k]", "unknown name 'k'"),
        ("[n] -> [n-k] for k in 1..k", "unknown name 'k'"),
        ("[n] -> [n-1,0]", "1 number"),
        ("[n] -> [n-1] [n-2]", "';'"),
        ("[n,n] -> nothing", "taken"),
        (
            "[n] -> [n-1] if 5/(n-2)>0",
            "at position 2: division by zero",
        ),
        ("[n] -> [n*n]", "at position 4294967296: overflow"),
        ("[n] -> [n-k] for k in 1..n step n-4", "step"),
        ("[n] -> [(n+1)%3]", "2 → 0 → 1 → 2"),
        ("[n] -> [n]+[0] if n>0", "4 → 4"),
        ("[a,b] -> [a-1,b]", "2 numbers"),
    ] {
        let refusal = ask(rule, json!({ "heaps": [4] })).unwrap_err().to_string();
        assert!(refusal.contains(message), "{rule}: {refusal}");
    }
    for rule in [
        "[n] -> [n+1]",
        "[n] -> [k] for k in n+1..10^18",
        "[n] -> [n+1]+[n+2]",
    ] {
        for is_misere in [false, true] {
            let refusal = ask(
                rule,
                json!({ "heaps": [1], "budget": 1, "misere": is_misere }),
            );
            assert_eq!(
                refusal.unwrap_err().kind(),
                RefusalKind::BudgetSpent,
                "{rule}"
            );
        }
    }
    let refusal = ask(WYTHOFF, json!({ "upto": 20_000 })).unwrap_err();
    assert_eq!(refusal.kind(), RefusalKind::PastLimit);
}
