//! What the view of a model says: its standing, its keys and its help.

use super::ModelView;
use crate::ground::Text;
use crate::models::Kind;
use crate::tui::widgets::Key;

impl ModelView<'_> {
    pub(super) fn standing(&self) -> Text {
        let speed = if self.speed < 0 {
            format!("1/{}", 1 << -self.speed)
        } else {
            (1_u64 << self.speed).to_string()
        };
        let moment = self.run.moment();
        match (self.is_running, self.run.step) {
            _ if self.is_still() => text!(
                "Drag things with the mouse, or change the numbers with the arrows.",
                "Двигайте предметы мышью или меняйте числа стрелками."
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
        }
    }

    /// What the status line says of the chosen row while there is no news.
    pub(super) fn advice(&self) -> Text {
        let parameter = self.chosen_row().parameter;
        match parameter.unit.en() {
            _ if self.is_on_cells => text!(
                "Enter or a click sets a cell; i and o zoom, f fits, x clears.",
                "Enter или щелчок ставит клетку; i, o — масштаб, f — всё поле, x — стереть."
            ),
            "" => parameter.meaning.clone(),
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
        if self.run.info.has_editor {
            keys.push((
                "Tab",
                if self.is_on_cells {
                    text!("panel", "панель")
                } else {
                    text!("cells", "клетки")
                },
            ));
        }
        if !self.is_still() {
            keys.extend([
                (".", text!("step", "шаг")),
                ("+-", text!("speed", "темп")),
                ("n", text!("new", "заново")),
                ("c", text!("chart", "график")),
            ]);
        }
        if matches!(self.chosen_row().parameter.kind, Kind::List { .. }) {
            keys.extend([
                ("a", text!("add", "добавить")),
                ("x", text!("remove", "убрать")),
            ]);
        }
        keys.extend([
            ("e", text!("laws", "законы")),
            ("Enter", text!("type", "ввести")),
        ]);
        keys
    }

    pub(super) fn help(&self) -> Text {
        let mut help = self.run.info.rules.clone();
        let mut keys = common_keys();
        if self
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

/// The help's lines on the keys of every model.
fn common_keys() -> Vec<Key> {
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
                "type its value, or nothing for the default",
                "ввести значение; пустое вернёт обычное"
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
