//! Conditions on a size: «суммарное количество камней в кучах становится не менее 77».

use super::Cursor;
use crate::stones::rules::{Condition, Number, Op, Relation};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Unsaid,
    Total,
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Test {
    Compare(Relation, i64),
    /// A number with no relation: «получивший кучу из 42 камней».
    Bare(i64),
    Multiple(i64, bool),
    Prime(bool),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Size {
    pub subject: Subject,
    /// All of them hold; or, with `is_either`, at least one.
    pub tests: Vec<Test>,
    pub is_either: bool,
    /// Whether it speaks of what the size becomes.
    pub is_future: bool,
}

const SUBJECTS: [(&str, Subject); 10] = [
    ("(atleast? (1|any)+ (2|3)? heap) (2|3)? heap? | atleast 1 heaps", Subject::AnyHeap),
    ("each (2|3)? heap", Subject::EachHeap),
    ("product (count|stone|pair|(2|3|both|all)? heaps|(2|3) heap)*", Subject::Product),
    ("total (2|3|both)? count? (position piece)?", Subject::Total),
    ("(2|3|both|all|all 3)? heaps", Subject::Total),
    ("smaller heap", Subject::Smaller),
    ("larger heap", Subject::Larger),
    ("1st heap", Subject::Nth(0)),
    ("2nd heap", Subject::Nth(1)),
    ("3rd heap", Subject::Nth(2)),
];

const RELATIONS: [(&str, Relation); 9] = [
    ("(more|larger) or equal | equal or (more|larger) | not (less|smaller) | ge", Relation::AtLeast),
    ("(less|smaller) or equal | equal or (less|smaller) | not (more|larger) | le", Relation::AtMost),
    ("not (must|can) (become? more)", Relation::AtMost),
    ("not (must|can) (become? less)", Relation::AtLeast),
    ("reach (or more)? value? | atleast", Relation::AtLeast),
    ("strictly? (more|larger) | gt", Relation::Greater),
    ("strictly? (less|smaller) | lt", Relation::Less),
    ("not equal", Relation::Unequal),
    ("(exactly|equal)+ | eq", Relation::Equal),
];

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
            Test::Multiple(of, holds) => Test::Multiple(of, !holds),
            Test::Prime(holds) => Test::Prime(!holds),
        }
    }

    fn of(self, size: Number) -> Condition {
        match self {
            Test::Compare(relation, bound) => Condition::Compare(size, relation, Number::Const(bound)),
            Test::Bare(bound) => Condition::Compare(size, Relation::Equal, Number::Const(bound)),
            Test::Multiple(of, holds) => {
                let relation = if holds { Relation::Equal } else { Relation::Unequal };
                Condition::Compare(Op::Remainder.of(size, Number::Const(of)), relation, Number::Const(0))
            }
            Test::Prime(true) => Condition::Prime(size),
            Test::Prime(false) => Condition::Not(Box::new(Condition::Prime(size))),
        }
    }
}

impl Size {
    pub fn of(subject: Subject, test: Test) -> Size {
        Size { subject, tests: vec![test], is_either: false, is_future: false }
    }

    pub fn negated(&self) -> Size {
        let subject = match self.subject {
            Subject::AnyHeap => Subject::EachHeap,
            Subject::EachHeap => Subject::AnyHeap,
            subject => subject,
        };
        let tests: Vec<_> = self.tests.iter().map(|test| test.negated()).collect();
        Size { subject, is_either: !self.is_either && tests.len() > 1, tests, ..*self }
    }

    pub fn has_the_tests_of(&self, other: &Size) -> bool {
        let tests = |size: &Size| size.tests.iter().map(|test| test.inclusive()).collect::<Vec<_>>();
        self.is_either == other.is_either && tests(self) == tests(other)
    }

    pub fn condition(&self, size: &Number) -> Condition {
        let mut parts: Vec<_> = self.tests.iter().map(|test| test.of(size.clone())).collect();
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
    let mut size = Size { subject: Subject::Unsaid, tests: Vec::new(), is_either: false, is_future: false };
    subject(cursor, &mut size)?;
    size.tests.push(test(cursor)?);
    loop {
        subject_after(cursor, &mut size)?;
        let more = cursor.attempt(|cursor| {
            let is_either = cursor.take("and|but|or|but and")?.has("or");
            cursor.eat("become");
            Some((is_either, test(cursor).filter(|test| !matches!(test, Test::Bare(_)))?))
        });
        match more {
            Some((is_either, _)) if size.tests.len() > 1 && is_either != size.is_either => return None,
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
    let Some(subject) = distance.or_else(|| cursor.choose(&SUBJECTS)) else { return Some(false) };
    let is_consistent = [Subject::Unsaid, subject].contains(&std::mem::replace(&mut size.subject, subject));
    is_consistent.then_some(true)
}

fn subject(cursor: &mut Cursor, size: &mut Size) -> Option<()> {
    loop {
        if cursor.eat("become|remain|result|get|after move") {
            size.is_future = true;
        } else if !name_subject(cursor, size)?
            && !cursor.eat("count|stone|heap|position|pair|must|by board|value|when")
        {
            return Some(());
        }
    }
}

fn subject_after(cursor: &mut Cursor, size: &mut Size) -> Option<()> {
    while name_subject(cursor, size)? || cursor.eat("count|stone|heap|inclusive") {}
    Some(())
}

fn test(cursor: &mut Cursor) -> Option<Test> {
    if cursor.eat("not remain (not? 1)? stone | empty | end stone | stone not remain | take heap? last stone")
    {
        return Some(Test::Compare(Relation::Equal, 0));
    }
    if let Some(parity) = cursor.take("(not must?)? (even|odd|prime)") {
        let holds = parity.has("not") == parity.has("odd");
        return Some(if parity.has("prime") { Test::Prime(holds) } else { Test::Multiple(2, holds) });
    }
    if let Some(multiple) = cursor.take("(not must?)? wholly? multiple wholly? by?") {
        let of = cursor.number().filter(|&of| of > 0)?;
        cursor.eat("wholly");
        return Some(Test::Multiple(of, !multiple.has("not")));
    }
    let relation = cursor.choose(&RELATIONS);
    cursor.eat("than");
    let bound = cursor.number()?;
    let widening = [("stone? (or|and) more", Relation::AtLeast), ("stone? (or|and) less", Relation::AtMost)];
    // In «больше 10 и меньше 20» the second half has a number of its own.
    let widened = cursor.attempt(|cursor| {
        cursor.choose(&widening).filter(|_| !cursor.sees("than? #") || cursor.sees("(1|2|3) (heap|heaps)"))
    });
    match (relation, widened) {
        (None, None) => Some(Test::Bare(bound)),
        (None | Some(Relation::Equal), Some(relation)) | (Some(relation), None) => {
            Some(Test::Compare(relation, bound))
        }
        (Some(relation), Some(widened)) => (relation == widened).then_some(Test::Compare(relation, bound)),
    }
}
