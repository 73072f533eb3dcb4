//! Conditions on a size: «суммарное количество камней в кучах становится не менее 77».

use super::Cursor;
use crate::stones::rules::{Condition, Number, Op, Relation, Var};
use crate::stones::statement::tokens::{LETTER, NUMBER};

/// Whose size a condition speaks of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Unsaid,
    Total,
    /// «В обеих кучах»: their total, or each of them.
    Both,
    Product,
    /// At least one of the heaps.
    AnyHeap,
    EachHeap,
    Smaller,
    Larger,
    Nth(usize),
    /// From a piece on a plane to the origin.
    Distance,
    /// Between the larger heap and the smaller.
    Gap,
}

/// What is demanded of a size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Test {
    Compare(Relation, i64),
    /// A number with no relation: «получивший кучу из 42 камней».
    Bare(i64),
    /// «Достигает 42»: from below if the heaps grow, and from above if they shrink.
    Reach(i64),
    /// A comparison with the unknown of this letter.
    Goal(Relation, usize),
    Multiple(i64, bool),
    Prime(bool),
}

/// A condition on the stones, such as «в куче не менее 42 камней».
#[derive(Clone, Debug, PartialEq)]
pub struct Size {
    pub subject: Subject,
    /// All of them hold; or, with `is_either`, at least one.
    pub tests: Vec<Test>,
    pub is_either: bool,
    /// Whether it speaks of what the size becomes.
    pub is_future: bool,
}

const SUBJECTS: [(&str, Subject); 12] = [
    (
        "(atleast? (1|any|some)+ (2|3)? heap) (2|3)? heap? | atleast 1 heaps",
        Subject::AnyHeap,
    ),
    ("each (2|3)? heap", Subject::EachHeap),
    (
        "product (count|stone|pair|(2|3|both|all)? heaps|(2|3|both) heap)* (1st heap? (by|and) \
         (count|stone)* 2nd (heap|heaps)?)?",
        Subject::Product,
    ),
    (
        "difference (count|stone|between|(2|both)? (heap|heaps))*",
        Subject::Gap,
    ),
    ("total (2|3|both)? count? (position piece)?", Subject::Total),
    ("both heaps", Subject::Both),
    ("(2|3|all|all 3)? heaps", Subject::Total),
    ("(smaller|least) (2|3)? heap", Subject::Smaller),
    ("(larger|greatest) (2|3)? heap", Subject::Larger),
    ("1st heap", Subject::Nth(0)),
    ("2nd heap", Subject::Nth(1)),
    ("3rd heap", Subject::Nth(2)),
];

const RELATIONS: [(&str, Relation); 9] = [
    (
        "(more|larger) or equal | equal or (more|larger) | not (less|smaller) | ge",
        Relation::AtLeast,
    ),
    (
        "(less|smaller) or equal | equal or (less|smaller) | not (more|larger) | le",
        Relation::AtMost,
    ),
    ("not (must|can) (become? more) | greatest", Relation::AtMost),
    ("not (must|can) (become? less) | least", Relation::AtLeast),
    ("reach or more | atleast", Relation::AtLeast),
    ("strictly? (more|larger) | gt", Relation::Greater),
    ("strictly? (less|smaller) | lt", Relation::Less),
    ("not (must|can)? become? equal", Relation::Unequal),
    ("reach? (exactly|equal)+ | eq", Relation::Equal),
];

const WIDENINGS: [(&str, Relation); 2] = [
    (
        "stone? (or|and) (get|become)? (more|larger)",
        Relation::AtLeast,
    ),
    (
        "stone? (or|and) (get|become)? (less|smaller)",
        Relation::AtMost,
    ),
];

impl Subject {
    /// What two wordings of one subject come to; `None` if they disagree.
    pub fn joined(self, other: Subject) -> Option<Subject> {
        match (self, other) {
            (Subject::Unsaid, subject) | (subject, Subject::Unsaid) => Some(subject),
            (Subject::Both, subject @ (Subject::Total | Subject::EachHeap | Subject::Product))
            | (subject @ (Subject::Total | Subject::EachHeap | Subject::Product), Subject::Both) => {
                Some(subject)
            }
            _ => (self == other).then_some(self),
        }
    }
}

impl Test {
    /// For whole numbers, «больше 33» and «не менее 34» are one test.
    pub fn inclusive(self) -> Test {
        match self {
            Test::Compare(Relation::Less, bound) => Test::Compare(Relation::AtMost, bound - 1),
            Test::Compare(Relation::Greater, bound) => Test::Compare(Relation::AtLeast, bound + 1),
            _ => self,
        }
    }

    fn negated(self) -> Test {
        match self {
            Test::Compare(relation, bound) => Test::Compare(relation.negated(), bound),
            Test::Bare(bound) => Test::Compare(Relation::Unequal, bound),
            Test::Reach(bound) => Test::Compare(Relation::Less, bound),
            Test::Goal(relation, letter) => Test::Goal(relation.negated(), letter),
            Test::Multiple(of, holds) => Test::Multiple(of, !holds),
            Test::Prime(holds) => Test::Prime(!holds),
        }
    }

    fn of(self, size: Number) -> Condition {
        match self {
            Test::Compare(relation, bound) => {
                Condition::Compare(size, relation, Number::Const(bound))
            }
            Test::Bare(bound) => Condition::Compare(size, Relation::Equal, Number::Const(bound)),
            Test::Reach(bound) => Condition::Compare(size, Relation::AtLeast, Number::Const(bound)),
            Test::Goal(relation, _) => Condition::Compare(size, relation, Number::Var(Var::Goal)),
            Test::Multiple(of, holds) => {
                let relation = if holds {
                    Relation::Equal
                } else {
                    Relation::Unequal
                };
                Condition::Compare(
                    Op::Remainder.of(size, Number::Const(of)),
                    relation,
                    Number::Const(0),
                )
            }
            Test::Prime(true) => Condition::Prime(size),
            Test::Prime(false) => Condition::Not(Box::new(Condition::Prime(size))),
        }
    }
}

impl Size {
    pub fn of(subject: Subject, test: Test) -> Size {
        Size {
            subject,
            tests: vec![test],
            is_either: false,
            is_future: false,
        }
    }

    /// Whether it says more than a bare number, which could as well be an amount or a start.
    pub fn is_a_condition(&self) -> bool {
        !self.tests.iter().any(|test| matches!(test, Test::Bare(_)))
    }

    /// The same, with a bare number taken as one to be reached.
    pub fn reached(self) -> Size {
        let reached = |&test: &Test| {
            if let Test::Bare(bound) = test {
                Test::Reach(bound)
            } else {
                test
            }
        };
        Size {
            tests: self.tests.iter().map(reached).collect(),
            ..self
        }
    }

    pub fn negated(&self) -> Size {
        let subject = match self.subject {
            Subject::AnyHeap => Subject::EachHeap,
            Subject::EachHeap => Subject::AnyHeap,
            subject => subject,
        };
        let tests: Vec<_> = self.tests.iter().map(|test| test.negated()).collect();
        Size {
            subject,
            is_either: !self.is_either && tests.len() > 1,
            tests,
            ..*self
        }
    }

    pub fn has_the_tests_of(&self, other: &Size) -> bool {
        let tests = |size: &Size| {
            size.tests
                .iter()
                .map(|test| test.inclusive())
                .collect::<Vec<_>>()
        };
        self.is_either == other.is_either && tests(self) == tests(other)
    }

    pub fn condition(&self, size: &Number) -> Condition {
        let mut parts: Vec<_> = self
            .tests
            .iter()
            .map(|test| test.of(size.clone()))
            .collect();
        match parts.len() {
            1 => parts.remove(0),
            _ if self.is_either => Condition::Any(parts),
            _ => Condition::All(parts),
        }
    }
}

pub fn size(cursor: &mut Cursor) -> Option<Size> {
    if !cursor.sees("(count|stone|2|both|heap|heaps|become)* equal (or|more|less)* #")
        && cursor.eat("(count stone)? (2|both)? heaps become? equal (count stone)?")
    {
        return Some(Size::of(Subject::Gap, Test::Compare(Relation::Equal, 0)));
    }
    let mut size = Size {
        subject: Subject::Unsaid,
        tests: Vec::new(),
        is_either: false,
        is_future: false,
    };
    subject(cursor, &mut size)?;
    if let Some(tests) = cursor.attempt(several_tests) {
        size.tests = tests;
        subject_after(cursor, &mut size)?;
        return Some(size);
    }
    size.tests.push(test(cursor)?);
    loop {
        subject_after(cursor, &mut size)?;
        let more = cursor.attempt(|cursor| {
            let is_either = cursor.take("and|but|or|but and")?.has("or");
            cursor.eat("become");
            let test = test(cursor).filter(|test| !matches!(test, Test::Bare(_)))?;
            // In «или не менее 25 в сумме» the second test has a subject of its own.
            let mut ahead = *cursor;
            ahead.eat("count|stone");
            (!is_either || ahead.choose(&SUBJECTS).is_none() || size.subject == Subject::Unsaid)
                .then_some((is_either, test))
        });
        match more {
            Some((is_either, _)) if size.tests.len() > 1 && is_either != size.is_either => {
                return None;
            }
            Some((is_either, test)) => {
                size.is_either = is_either;
                size.tests.push(test);
            }
            None => return Some(size),
        }
    }
}

fn name_subject(cursor: &mut Cursor, size: &mut Size) -> Option<bool> {
    let distance = super::plane::distance(cursor).then_some(Subject::Distance);
    let Some(subject) = distance.or_else(|| cursor.choose(&SUBJECTS)) else {
        return Some(false);
    };
    size.subject = size.subject.joined(subject)?;
    Some(true)
}

fn subject(cursor: &mut Cursor, size: &mut Size) -> Option<()> {
    loop {
        if cursor.eat("and? become|remain|result move?|player? get|after (such|each)? move player?")
        {
            size.is_future = true;
        } else if cursor.sees("must become? not | not") {
            cursor.eat("must become?");
            return Some(());
        } else if !name_subject(cursor, size)?
            && !cursor
                .eat("count|stone|heap|game? position|pair|must|by board|table|written|value|when")
        {
            return Some(());
        }
    }
}

fn subject_after(cursor: &mut Cursor, size: &mut Size) -> Option<()> {
    while name_subject(cursor, size)? || cursor.eat("count|stone|heap|inclusive|table") {}
    Some(())
}

/// «От 20 до 30», «не кратно ни двум, ни трём».
fn several_tests(cursor: &mut Cursor) -> Option<Vec<Test>> {
    let phrase =
        cursor.take("range? from # to # inclusive? | not multiple nor by? # (nor by? #)+")?;
    let numbers: Vec<_> = phrase.values(NUMBER).collect();
    if phrase.has("from") {
        return Some(vec![
            Test::Compare(Relation::AtLeast, numbers[0]),
            Test::Compare(Relation::AtMost, numbers[1]),
        ]);
    }
    numbers
        .iter()
        .map(|&of| (of > 0).then_some(Test::Multiple(of, false)))
        .collect()
}

fn test(cursor: &mut Cursor) -> Option<Test> {
    if cursor.eat(
        "not remain (nor? 1)? stone? | empty | end stone | player? take (heap|table)? last stone",
    ) {
        return Some(Test::Compare(Relation::Equal, 0));
    }
    if let Some(parity) = cursor.take("(not (must|can)? become?)? (even|odd|prime)") {
        let holds = parity.has("not") == parity.has("odd");
        return Some(if parity.has("prime") {
            Test::Prime(holds)
        } else {
            Test::Multiple(2, holds)
        });
    }
    if let Some(multiple) = cursor.take("(not (must|can)? become?)? wholly? multiple wholly? by?") {
        let of = cursor.number().filter(|&of| of > 0)?;
        cursor.eat("wholly");
        return Some(Test::Multiple(of, !multiple.has("not")));
    }
    let relation = cursor.choose(&RELATIONS);
    let is_reached = relation.is_none() && cursor.eat("reach");
    cursor.eat("than? (value|count)?");
    if let Some(letter) = cursor.take("letter") {
        let widened = cursor.choose(&WIDENINGS).filter(|_| relation.is_none());
        return Some(Test::Goal(
            relation.or(widened)?,
            letter.value(LETTER)? as usize,
        ));
    }
    let bound = cursor.number()?;
    // In «больше 10 и меньше 20» the second half has a number of its own.
    let widened = cursor.attempt(|cursor| {
        cursor
            .choose(&WIDENINGS)
            .filter(|_| !cursor.sees("than? #") || cursor.sees("(1|2|3) (heap|heaps)"))
    });
    match (relation, widened) {
        (None, None) if is_reached => Some(Test::Reach(bound)),
        (None, None) => Some(Test::Bare(bound)),
        (None | Some(Relation::Equal), Some(relation)) | (Some(relation), None) => {
            Some(Test::Compare(relation, bound))
        }
        (Some(relation), Some(widened)) => {
            (relation == widened).then_some(Test::Compare(relation, bound))
        }
    }
}
