//! The units of parameters and metrics. Metrics of one unit share a chart.

use crate::ground::Text;

pub const NONE: Text = Text::fixed("", "");
pub const STEPS: Text = Text::fixed("steps", "шаги");
pub const PER_STEP: Text = Text::fixed("per step", "за шаг");
pub const SHARE: Text = Text::fixed("share", "доля");
pub const METRES: Text = Text::fixed("m", "м");
pub const CENTIMETRES: Text = Text::fixed("cm", "см");
pub const LITRES: Text = Text::fixed("l", "л");
pub const LITRES_PER_STEP: Text = Text::fixed("l/step", "л/шаг");
pub const CELLS: Text = Text::fixed("cells", "клетки");
pub const ANIMALS: Text = Text::fixed("animals", "особи");
pub const PEOPLE: Text = Text::fixed("people", "люди");
pub const WALLETS: Text = Text::fixed("wallets", "кошельки");
pub const VEHICLES: Text = Text::fixed("vehicles", "машины");
pub const BODIES: Text = Text::fixed("bodies", "тела");

// A molecule's mass m and radius r are the units of the gas, with the step.
pub const MOLECULES: Text = Text::fixed("molecules", "молекулы");
pub const MASSES: Text = Text::fixed("molecule masses", "массы молекулы");
pub const RADII: Text = Text::fixed("molecule radii", "радиусы молекулы");
pub const AREA: Text = Text::fixed("r²", "r²");
pub const ENERGY: Text = Text::fixed("m·r²/step²", "m·r²/шаг²");
pub const PRESSURE: Text = Text::fixed("m/step²", "m/шаг²");

pub fn titled(label: &Text, unit: &Text) -> Text {
    if unit == &NONE {
        label.clone()
    } else {
        text!("{label} ({unit})", "{label} ({unit})", label, unit)
    }
}

/// A unit as it stands after a number. There is none for what is simply counted.
pub fn brief(unit: &Text) -> Text {
    let counted = [
        SHARE, CELLS, ANIMALS, PEOPLE, WALLETS, VEHICLES, BODIES, MOLECULES,
    ];
    let shortened = [
        (STEPS, Text::fixed("steps", "шаг.")),
        (PER_STEP, Text::fixed("/step", "/шаг")),
        (MASSES, Text::fixed("m", "m")),
        (RADII, Text::fixed("r", "r")),
    ];
    match shortened.into_iter().find(|(whole, _)| whole == unit) {
        Some((_, brief)) => brief,
        None if counted.contains(unit) => NONE,
        None => unit.clone(),
    }
}
