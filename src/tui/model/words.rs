//! What the view of a model says: its standing, its keys and its help.

use super::ModelView;
use crate::ground::Text;
use crate::models::{Handle, Kind};
use crate::tui::widgets::Key;

impl ModelView<'_> {
    pub(super) fn standing(&self) -> Text {
        let speed = if self.speed < 0 {
            format!("1/{}", 1 << -self.speed)
        } else {
            (1_u64 << self.speed).to_string()
        };
        let moment = self.run.moment();
        let standing = match (self.is_running, self.run.step) {
            _ if self.is_still() && !self.is_on_scene => text!(
                "The arrows choose and change the numbers; Tab goes back to the field.",
                "Стрелки выбирают и меняют числа; Tab возвращает на поле."
            ),
            _ if self.is_still() && self.cursor.is_holding => text!(
                "The arrows move it; Enter lets it go.",
                "Стрелки двигают предмет; Enter отпускает его."
            ),
            _ if self.is_still() => text!(
                "Bring the cursor to a thing and press Enter, or drag it with the mouse.",
                "Подведите курсор к предмету и нажмите Enter или тяните его мышью."
            ),
            (false, 0) if self.is_on_scene => text!(
                "Draw the cells, then press Space.",
                "Нарисуйте клетки и нажмите пробел."
            ),
            (false, 0) => text!(
                "Set it up with the arrows, then press Space.",
                "Настройте модель стрелками и нажмите пробел."
            ),
            (false, _) => text!("Paused at {moment}.", "Пауза: {moment}.", moment),
            (true, _) => text!(
                "{moment}, speed ×{speed}.",
                "{moment}, скорость ×{speed}.",
                moment
            ),
        };
        Text::join([standing].into_iter().chain(self.run.model.ending()), " ")
    }

    /// What the status line says of the chosen row while there is no news.
    pub(super) fn advice(&self) -> Text {
        let parameter = self.chosen_row().parameter;
        match parameter.unit.en() {
            _ if self.is_still() && self.is_on_scene => match self.chosen_thing() {
                Some(Handle { size: Some(_), .. }) if self.cursor.is_holding => text!(
                    "+ and − change its size; x takes it away.",
                    "+ и − меняют размер; x убирает предмет."
                ),
                _ => text!(
                    "To add a thing from the set, press a; to take one away, x.",
                    "Добавить предмет из набора — a, убрать — x."
                ),
            },
            _ if matches!(parameter.kind, Kind::Word { .. })
                && !parameter.offers.is_empty()
                && !self.is_on_scene =>
            {
                text!("Enter opens the list.", "Enter открывает список.")
            }
            _ if self.is_on_scene => text!(
                "Enter or a click sets a cell; i and o zoom, f fits, x clears.",
                "Enter или щелчок ставит клетку; i, o — масштаб, f — всё поле, x — стереть."
            ),
            "" => self.labelled(&parameter.meaning),
            _ => text!(
                "{meaning} ({unit})",
                "{meaning} ({unit})",
                meaning = parameter.meaning,
                unit = parameter.unit
            ),
        }
    }

    pub(super) fn value_prompt(&self) -> Text {
        let row = self.chosen_row();
        let hint = match row.parameter.span(row.index) {
            Some(span) => Text::same(format!("{}…{}", span.least, span.most)),
            None => row.parameter.shape(),
        };
        text!(
            "{label} ({hint}): ",
            "{label} ({hint}): ",
            label = row.parameter.label_of(row.index).capitalised(),
            hint
        )
    }

    pub(super) fn keys(&self) -> Vec<Key> {
        let mut keys = vec![
            ("?", text!("help", "справка")),
            ("q", text!("leave", "выйти")),
        ];
        if !self.is_still() {
            keys.push((
                "Space",
                if self.is_running {
                    text!("pause", "пауза")
                } else {
                    text!("start", "пуск")
                },
            ));
        }
        if self.run.info.has_editor || self.is_still() {
            let other_side = match (self.is_on_scene, self.is_still()) {
                (true, _) => text!("panel", "панель"),
                (false, true) => text!("field", "поле"),
                (false, false) => text!("cells", "клетки"),
            };
            keys.push(("Tab", other_side));
        }
        if !self.is_still() {
            keys.extend([
                (".", text!("step", "шаг")),
                ("+-", text!("speed", "темп")),
                ("n", text!("new", "заново")),
                ("c", text!("chart", "график")),
            ]);
        }
        if self.is_still() || matches!(self.chosen_row().parameter.kind, Kind::List { .. }) {
            keys.extend([
                ("a", text!("add", "добавить")),
                ("x", text!("remove", "убрать")),
            ]);
        }
        keys.extend([
            ("p", text!("picture", "рисунок")),
            ("e", text!("laws", "законы")),
            ("Enter", text!("type", "ввести")),
        ]);
        keys
    }

    pub(super) fn help(&self) -> Text {
        let mut help = self.labelled(&self.run.info.rules);
        let mut keys = if self.is_still() {
            field_keys()
        } else {
            running_keys()
        };
        keys.extend(common_keys());
        if !self.is_still()
            && self
                .run
                .info
                .parameters
                .iter()
                .any(|parameter| matches!(parameter.kind, Kind::List { .. }))
        {
            keys.push((
                "a x",
                text!(
                    "add one like the chosen; remove it",
                    "добавить такой же предмет; убрать выбранный"
                ),
            ));
        }
        if self.run.info.has_editor {
            keys.extend(cell_keys());
        } else if !self.targets.handles.is_empty() {
            keys.push((
                "↖",
                text!(
                    "the mouse drags things in the scene",
                    "предметы на картинке можно двигать мышью"
                ),
            ));
        }
        help.line(Text::default());
        for (key, action) in keys {
            let name = key.replace("Space", "Пробел");
            help.line(text!("{key:<9}{action}", "{name:<9}{action}", action));
        }
        help
    }
}

/// The help's lines on the keys of a model that moves by itself.
fn running_keys() -> Vec<Key> {
    vec![
        (
            "Space .",
            text!("start or pause; take one step", "пуск или пауза; один шаг"),
        ),
        (
            "+ - n",
            text!(
                "faster; slower; a new run",
                "быстрее; медленнее; новый опыт"
            ),
        ),
    ]
}

/// The help's lines on the keys of every model.
fn common_keys() -> Vec<Key> {
    vec![
        (
            "↑↓ ←→",
            text!(
                "choose a parameter; change it",
                "выбрать параметр; изменить его"
            ),
        ),
        (
            "Enter",
            text!(
                "in the panel: type a value, or nothing for the default",
                "на панели: ввести значение; пустое вернёт обычное"
            ),
        ),
        (
            "c z",
            text!(
                "the next chart; a large chart",
                "следующий график; график крупно"
            ),
        ),
        (
            "e",
            text!(
                "the laws, beside what is measured",
                "законы рядом с измерениями"
            ),
        ),
        (
            "p t",
            text!(
                "save the picture; save the table",
                "сохранить рисунок; сохранить таблицу"
            ),
        ),
    ]
}

/// The help's lines on the keys of a model whose things are moved by hand.
fn field_keys() -> Vec<Key> {
    vec![
        (
            "Tab",
            text!(
                "between the field and the panel",
                "с поля на панель и обратно"
            ),
        ),
        (
            "Enter",
            text!(
                "on the field: pick a thing for the arrows, or let it go",
                "на поле: взять предмет, чтобы двигать стрелками, или отпустить"
            ),
        ),
        (
            "+ -",
            text!(
                "make the picked shutter longer; shorter",
                "удлинить взятую заслонку; укоротить"
            ),
        ),
        (
            "a x",
            text!(
                "add a thing from the set; take one away",
                "добавить предмет из набора; убрать"
            ),
        ),
    ]
}

/// The help's lines on the keys of a model whose cells can be edited.
fn cell_keys() -> Vec<Key> {
    vec![
        (
            "Tab",
            text!(
                "to the cells: arrows and Enter, or the mouse, set them",
                "к клеткам: их ставят стрелками и Enter или мышью"
            ),
        ),
        (
            "i o f",
            text!(
                "zoom in; out; fit the pattern",
                "приблизить; отдалить; показать всё"
            ),
        ),
        (
            "h j k l",
            text!(
                "pan left, down, up, right",
                "сдвинуть окно влево, вниз, вверх, вправо"
            ),
        ),
        (
            "x s",
            text!("clear; save the pattern", "стереть всё; сохранить узор"),
        ),
    ]
}
