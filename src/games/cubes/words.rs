//! What the puzzle is called, and its rules in words.

use crate::games::Info;
use crate::ground::Text;

pub const INFO: Info = Info {
    name: "cubes",
    title: Text::fixed("Rolling cubes", "Кубики"),
    summary: Text::fixed(
        "Roll the cubes until a new colour is on top",
        "Перекатывать кубики, пока сверху не окажется новый цвет",
    ),
    rules: Text::fixed(
        "Pick a cube next to the gap to roll it in. Turn all the cubes alike again, sides too, \
         with any colour on top but white; the gap may end anywhere. Each cube shows its top, and \
         its four sides around it: white, yellow, red, orange, blue or green, by their \
         first letters.",
        "Выберите кубик рядом с пустым полем, чтобы перекатить его. Нужно снова повернуть все \
         кубики одинаково, включая бока, любым цветом вверх, кроме белого; пустое поле может \
         оказаться где угодно. У кубика видны верх и четыре бока: \
         Б — белый, Ж — жёлтый, К — красный, О — оранжевый, С — синий, З — зелёный.",
    ),
    sides: None,
    move_form: Text::fixed("the cube's square, b1", "поле кубика, b1"),
    position_form: Text::fixed(
        "the rows from the top, each cube as its top and far side, WB,WB/-,GW",
        "ряды сверху вниз, у каждого кубика верхняя и дальняя грани, WB,WB/-,GW; \
         буквы здесь латинские: W Y R O B G вместо Б Ж К О С З",
    ),
    examples: &[
        "olymp game cubes --moves \"b1 a1\"",
        "olymp game cubes --size 3x2 --gap a1 --solve",
    ],
};

/// The note that says which colours face away from each other.
pub const OPPOSITES: Text = Text::fixed("Opposite: W–Y, R–O, B–G", "Напротив: Б–Ж, К–О, С–З");
