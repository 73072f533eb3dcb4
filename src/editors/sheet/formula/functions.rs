//! The functions: their names here and in `.xlsx`, and what they take.

use std::ops::RangeInclusive;

use super::Data::{Population, Sample};
use super::Operation::{self, *};

pub struct Function {
    pub name: &'static str,
    /// The function of `.xlsx` that means the same, or comes nearest.
    pub excel_name: &'static str,
    pub operation: Operation,
    /// How many arguments it may have.
    pub arguments: RangeInclusive<u16>,
}

const fn function(
    name: &'static str,
    excel_name: &'static str,
    operation: Operation,
    arguments: RangeInclusive<u16>,
) -> Function {
    Function {
        name,
        excel_name,
        operation,
        arguments,
    }
}

const LIST: RangeInclusive<u16> = 1..=u16::MAX;

pub static FUNCTIONS: [Function; 40] = [
    function("@SUM", "SUM", Sum, LIST),
    function("@AVG", "AVERAGE", Avg, LIST),
    function("@MIN", "MIN", Min, LIST),
    function("@MAX", "MAX", Max, LIST),
    function("@COUNT", "COUNTA", Count, LIST),
    function("@PURECOUNT", "COUNT", NumberCount, LIST),
    function("@MEDIAN", "MEDIAN", Median, LIST),
    function("@STD", "STDEVP", Deviation(Population), LIST),
    function("@STDS", "STDEV", Deviation(Sample), LIST),
    function("@VAR", "VARP", Variance(Population), LIST),
    function("@VARS", "VAR", Variance(Sample), LIST),
    function("@COUNTIF", "COUNTIF", CountIf, 2..=2),
    function("@SUMIF", "SUMIF", SumIf, 2..=3),
    function("@VLOOKUP", "VLOOKUP", Lookup, 3..=4),
    function("@IF", "IF", If, 3..=3),
    function("@IFERROR", "IFERROR", IfError, 2..=2),
    function("@ISSTRING", "ISTEXT", IsText, 1..=1),
    function("@ROUND", "ROUND", Round, 2..=2),
    function("@INT", "TRUNC", Int, 1..=1),
    function("@TRUNC", "ROUNDDOWN", Trunc, 2..=2),
    function("@FLOOR", "INT", Floor, 1..=1),
    // Only `@MODULO` is the same as `MOD`, so it comes first.
    function("@MODULO", "MOD", Modulo, 2..=2),
    function("@MOD", "MOD", Mod, 2..=2),
    function("@ABS", "ABS", Abs, 1..=1),
    function("@SIGN", "SIGN", Sign, 1..=1),
    function("@SQRT", "SQRT", Sqrt, 1..=1),
    function("@FACT", "FACT", Factorial, 1..=1),
    function("@EXP", "EXP", Exp, 1..=1),
    function("@LN", "LN", Ln, 1..=1),
    function("@LOG", "LOG10", Log, 1..=1),
    function("@SIN", "SIN", Sin, 1..=1),
    function("@COS", "COS", Cos, 1..=1),
    function("@TAN", "TAN", Tan, 1..=1),
    function("@ASIN", "ASIN", Asin, 1..=1),
    function("@ACOS", "ACOS", Acos, 1..=1),
    function("@ATAN", "ATAN", Atan, 1..=1),
    function("@ATAN2", "ATAN2", Atan2, 2..=2),
    function("@PI", "PI", Pi, 0..=0),
    function("@NA", "NA", Na, 0..=0),
    function("@ERR", "#VALUE!", Err, 0..=0),
];

impl Operation {
    /// Whether the argument with this index, from 0, may be a range.
    pub(super) fn takes_a_range(self, index: u16) -> bool {
        match self {
            Sum | Avg | Min | Max | Count | NumberCount => true,
            Median | Variance(_) | Deviation(_) => true,
            CountIf | SumIf => index != 1,
            Lookup => index == 1,
            _ => false,
        }
    }

    /// Its name in `.xlsx`, which is empty for an operator.
    pub(super) fn excel_name(self) -> &'static str {
        let function = FUNCTIONS.iter().find(|it| it.operation == self);
        function.map_or("", |function| function.excel_name)
    }
}
