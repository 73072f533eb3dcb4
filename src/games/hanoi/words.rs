//! What the puzzle is called, and its rules in words.

use crate::games::Info;
use crate::ground::Text;

pub const INFO: Info = Info {
    name: "hanoi",
    title: Text::fixed("Towers of Hanoi", "Ханойские башни"),
    summary: Text::fixed(
        "Carry a tower of discs to another peg",
        "Перенести башню из дисков на другой стержень",
    ),
    rules: Text::fixed(
        "Bring all the discs from peg 1 to peg 3. Pick a peg to lift its top disc, then the peg \
         to put it on. A larger disc never goes on a smaller one.",
        "Перенесите все диски со стержня 1 на стержень 3. Выберите стержень, чтобы снять верхний \
         диск, а затем стержень, на который его положить. Больший диск нельзя класть на меньший.",
    ),
    sides: None,
    move_form: Text::fixed("two pegs, such as 1-3", "два стержня, например 1-3"),
    position_form: Text::fixed(
        "each disc's peg, smallest first, 1113",
        "стержень каждого диска, начиная с меньшего, 1113",
    ),
    examples: &[
        "olymp game hanoi --discs 3 --solve",
        "olymp game hanoi --position 2131 --solve --picture hanoi.gif",
    ],
};
