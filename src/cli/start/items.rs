//! The items of the menu, and the command that each one makes.

use std::path::Path;

use super::dialogue::Dialogue;
use super::typed;
use crate::cli::files::free_name;
use crate::ground::Text;
use crate::problems;

/// A command's words, without `olymp`.
pub type Words = Vec<String>;

pub struct Item {
    pub title: Text,
    pub summary: Text,
    pub action: Action,
}

pub enum Action {
    PasteTask,
    Run(&'static str),
    /// Asks what the command needs. An empty answer gives `None`, and leads back to the menu.
    Ask(fn(&Dialogue) -> Option<Words>),
    SwitchLanguage,
}

const fn item(title: [&'static str; 2], summary: [&'static str; 2], action: Action) -> Item {
    Item {
        title: Text::fixed(title[0], title[1]),
        summary: Text::fixed(summary[0], summary[1]),
        action,
    }
}

pub static ITEMS: [Item; 14] = [
    item(
        ["Exam task 19–21", "Задание 19–21 ЕГЭ"],
        [
            "paste its Russian text; get the answer and the reasoning",
            "вставьте условие и получите ответ с разбором",
        ],
        Action::PasteTask,
    ),
    item(
        ["Exam paper", "Целый вариант ЕГЭ"],
        [
            "answer the game tasks in a Word, PDF or text file",
            "ответы к заданиям 19–21 из файла Word, PDF или текста",
        ],
        Action::Ask(paper),
    ),
    item(
        ["Tasks for a class", "Карточки для класса"],
        [
            "variants of tasks 19–21 to print, with their key",
            "варианты заданий 19–21 для печати, с ответами",
        ],
        Action::Ask(variants),
    ),
    item(
        ["Olympiad problems", "Олимпиадные задачи"],
        [
            "solve one of the ten on your input",
            "решить одну из десяти задач на своих данных",
        ],
        Action::Ask(problem),
    ),
    item(
        ["Judge", "Проверка программ"],
        [
            "mark a program, or a whole class",
            "проверить на тестах программу или работы класса",
        ],
        Action::Ask(judge),
    ),
    item(
        ["Nim", "Ним"],
        ["who wins, why, and how", "кто выигрывает, почему и как"],
        Action::Ask(nim),
    ),
    item(
        ["Grundy values", "Значения Гранди"],
        [
            "the values of an impartial game",
            "таблица значений для игры с кучей камней",
        ],
        Action::Ask(grundy),
    ),
    item(
        ["Games", "Игры"],
        [
            "chess, checkers, puzzles, tetris and more",
            "шахматы, шашки, головоломки, тетрис и другие",
        ],
        Action::Run("game"),
    ),
    item(
        ["Models", "Модели"],
        [
            "Life, a gas, wolves and hares, and more",
            "«Жизнь», газ, волки и зайцы и другие",
        ],
        Action::Run("simulate"),
    ),
    item(
        ["Text editor", "Текстовый редактор"],
        [
            "several files, a window for each",
            "несколько файлов, по окну на каждый",
        ],
        Action::Ask(|dialogue| editor("text", dialogue)),
    ),
    item(
        ["Spreadsheet", "Электронная таблица"],
        ["formulas, CSV and .xlsx", "формулы, CSV и .xlsx"],
        Action::Ask(|dialogue| editor("sheet", dialogue)),
    ),
    item(
        ["Drawing", "Рисование"],
        [
            "segments, circles and squares, as SVG",
            "отрезки, окружности и квадраты, в SVG",
        ],
        Action::Ask(|dialogue| editor("draw", dialogue)),
    ),
    item(
        ["Help", "Справка"],
        ["the commands, with examples", "команды и примеры"],
        Action::Run("--help"),
    ),
    item(
        ["По-русски", "In English"],
        ["переключить язык", "switch the language"],
        Action::SwitchLanguage,
    ),
];

/// The words of a command that is written here, and so has no quotes.
pub fn words(command: &str) -> Words {
    command.split_whitespace().map(str::to_owned).collect()
}

/// Such a command, followed by the user's answers.
fn with_answers(command: &str, answers: impl IntoIterator<Item = String>) -> Words {
    words(command).into_iter().chain(answers).collect()
}

pub fn paper_command(path: String) -> Words {
    with_answers("game stones --paper", [path])
}

fn paper(dialogue: &Dialogue) -> Option<Words> {
    let path = dialogue.path(text!(
        "The file (type its name, or drag it here):",
        "Файл (введите имя или перетащите его сюда):"
    ))?;
    Some(paper_command(path))
}

fn variants(dialogue: &Dialogue) -> Option<Words> {
    let count = dialogue.answer(text!("How many variants?", "Сколько вариантов?"))?;
    let file = free_name("variants", "docx");
    let command = format!("game stones --handout {file} --generate");
    Some(with_answers(&command, [count]))
}

fn problem(dialogue: &Dialogue) -> Option<Words> {
    dialogue.list(problems::all().map(crate::cli::solve::listed))?;
    let name = dialogue.answer(text!("The problem's letter:", "Буква задачи:"))?;
    Some(with_answers("solve", [name]))
}

fn judge(dialogue: &Dialogue) -> Option<Words> {
    let problem = dialogue.path(text!(
        "A folder of tests, a package, or a problem's letter from A to J:",
        "Папка с тестами, пакет или буква задачи от A до J:"
    ))?;
    let work = dialogue.path(text!(
        "A program's file, or a folder with the class's programs:",
        "Файл программы или папка с работами класса:"
    ))?;
    let for_a_class = Path::new(&work).is_dir().then(|| "--solutions".to_owned());
    let answers = [problem].into_iter().chain(for_a_class).chain([work]);
    Some(with_answers("judge run", answers))
}

fn nim(dialogue: &Dialogue) -> Option<Words> {
    let heaps = dialogue.answer(text!(
        "The heaps' sizes, such as 3 4 5:",
        "Размеры куч, например 3 4 5:"
    ))?;
    Some(with_answers("nim --explain", words(&heaps)))
}

fn grundy(dialogue: &Dialogue) -> Option<Words> {
    let rule = dialogue.answer(text!(
        "The rule, such as take:1,3,4 or 0.77 or [n] -> [n-1]; [n/2]:",
        "Правило, например take:1,3,4 или 0.77 или [n] -> [n-1]; [n/2]:"
    ))?;
    // A written rule has spaces of its own. Any other may be followed by heaps.
    let answers = match typed::split(&rule) {
        Some(words) if !rule.starts_with('[') => words,
        _ => vec![rule],
    };
    Some(with_answers("grundy", answers))
}

fn editor(name: &str, dialogue: &Dialogue) -> Option<Words> {
    let path = dialogue.path(text!(
        "The file to open, or just Enter for a new one:",
        "Какой файл открыть (Enter — новый):"
    ));
    Some(with_answers(&format!("edit {name}"), path))
}
