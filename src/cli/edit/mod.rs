//! `olymp edit`: the three editors, on a terminal or driven by flags.

mod disk;
mod session;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use clap::builder::StyledStr;
use serde_json::json;

use super::Globals;
use super::course::assignment;
use super::files::keep_apart;
use super::help::{examples, list_members};
use super::picture::{Picture, value_name};
use crate::editors::CsvChoices;
use crate::editors::draw::Figure;
use crate::editors::sheet::{Address, Entry, Sheet, advice};
use crate::editors::text::stand_in;
use crate::ground::{Refusal, Text, help, quote};
use crate::tui::editor::{Desk, DrawEditor, SheetEditor, TextEditor};
use session::{Options, Session};

const EDITORS: [(&str, Text); 3] = [
    (
        "text",
        Text::fixed(
            "Edit text files, in several windows",
            "Текстовый редактор с несколькими окнами",
        ),
    ),
    (
        "sheet",
        Text::fixed(
            "A spreadsheet after Lotus 1-2-3, with CSV and .xlsx",
            "Электронная таблица в духе Lotus 1-2-3, с CSV и .xlsx",
        ),
    ),
    (
        "draw",
        Text::fixed(
            "Draw segments, circles and squares, as SVG",
            "Рисование отрезков, окружностей и квадратов, в SVG",
        ),
    ),
];

#[derive(clap::Args)]
#[command(about = help(
    "Edit a text, a spreadsheet or a drawing",
    "Редакторы текста, таблиц и рисунков",
))]
#[command(after_help = examples(&[
    "olymp edit sheet --set A1=2 --set A2=3 --set 'A3=@SUM(A1..A2)' --save sum.sheet",
    "olymp edit draw --add circle:80,40,30 --save sun.svg",
]))]
pub struct Edit {
    #[command(subcommand)]
    editor: Option<Editor>,
}

#[derive(clap::Subcommand)]
enum Editor {
    #[command(about = EDITORS[0].1.as_help())]
    #[command(after_help = closing("text", &[
        "olymp edit text list.txt --keys 'one~two~{UP}{SHIFT-DOWN}{CTRL-X}{UP}{CTRL-V}{CTRL-S}'",
    ]))]
    Text {
        #[arg(value_name = value_name(), help = help(
            "The files, a window for each",
            "Файлы, по окну на каждый",
        ))]
        files: Vec<PathBuf>,
        #[command(flatten)]
        options: Options,
    },
    #[command(about = EDITORS[1].1.as_help())]
    #[command(after_help = closing("sheet", &[
        "olymp edit sheet --set A1=2 --set 'B1=+A1^10' --json",
        "olymp edit sheet --keys '1{DOWN}+A1*2~/C~A3..A8~' --save powers.xlsx",
    ]))]
    Sheet {
        #[arg(value_name = value_name(), help = help(
            "A .sheet, an .xlsx or a CSV file",
            "Файл .sheet, .xlsx или CSV",
        ))]
        file: Option<PathBuf>,
        #[arg(long, value_name = help("CELL=ENTRY", "ЯЧЕЙКА=ЗАПИСЬ"), help = help(
            "Type this into a cell, as in B2=+A1*2; may be repeated",
            "Записать в ячейку, например B2=+A1*2; можно повторять",
        ))]
        set: Vec<String>,
        #[arg(long, value_name = help("SIGN", "ЗНАК"), value_parser = separator, help = help(
            "What parts the fields of CSV, such as ';' or tab; \
             by default it is found from the file",
            "Разделитель полей CSV, например ';' или tab; по умолчанию определяется по файлу",
        ))]
        separator: Option<u8>,
        #[arg(
            long,
            value_name = help("MARK", "ЗНАК"),
            ignore_case = true,
            value_parser = ["point", "comma"],
            help = help(
                "The decimal mark of CSV; by default it is found from the file",
                "Десятичный знак в CSV: точка или запятая; по умолчанию определяется по файлу",
            ),
        )]
        decimal: Option<String>,
        #[command(flatten)]
        options: Options,
    },
    #[command(about = EDITORS[2].1.as_help())]
    #[command(after_help = closing("draw", &[
        "olymp edit draw --add square:60,30,40 --add circle:130,15,10:orange --save house.svg",
        "olymp edit draw house.svg --keys '{TAB}{LEFT 5}' --picture house.png",
    ]))]
    Draw {
        #[arg(value_name = value_name(), help = help("An SVG file", "Файл SVG"))]
        file: Option<PathBuf>,
        #[arg(
            long,
            value_name = help("FIGURE", "ФИГУРА"),
            value_parser = Figure::parse,
            help = help(
                "Add segment:X1,Y1,X2,Y2, circle:X,Y,R or square:X,Y,SIDE, and :COLOUR if you \
                 like; may be repeated",
                "Добавить segment:X1,Y1,X2,Y2, circle:X,Y,R или square:X,Y,СТОРОНА, при желании с \
                 :ЦВЕТОМ; можно повторять",
            ),
        )]
        add: Vec<Figure>,
        #[arg(long, value_name = value_name(), value_parser = Picture::parse, help = help(
            "Export the drawing as .png or .svg",
            "Выгрузить рисунок в .png или .svg",
        ))]
        picture: Option<Picture>,
        #[command(flatten)]
        options: Options,
    },
}

/// The end of an editor's help: the number of its assignment in the course, and its examples.
fn closing(editor: &str, commands: &[&str]) -> StyledStr {
    let line = assignment(editor).unwrap_or_default();
    format!("{}\n\n{}", line.as_help(), examples(commands).ansi()).into()
}

fn separator(given: &str) -> Result<u8, Refusal> {
    match given.as_bytes() {
        b"tab" | b"\\t" => Ok(b'\t'),
        &[sign] if !sign.is_ascii_alphanumeric() && !b"\"\n\r".contains(&sign) => Ok(sign),
        _ => Err(Refusal::expected(
            text!(
                "one sign, such as ';', or tab",
                "один знак, например «;», или tab"
            ),
            quote(given),
        )),
    }
}

/// Reads the `CELL=ENTRY` of `--set`.
fn entry(given: &str, sheet: &Sheet) -> Result<(Address, Entry), Refusal> {
    let wanted = text!(
        "a cell and its entry, as in B2=+A1*2",
        "ячейка и запись, например B2=+A1*2"
    );
    let (address, typed) = given
        .split_once('=')
        .ok_or_else(|| Refusal::expected(wanted, quote(given)))?;
    let address = Address::parse(address)?;
    let entry = sheet.entry_for(typed).map_err(|slip| {
        let place = typed[..slip.at].chars().count() + 1;
        Refusal::from(slip.reason).within(text!(
            "{address}, character {place}",
            "{address}, символ {place}"
        ))
    })?;
    Ok((address, entry))
}

impl Edit {
    /// Runs the editor that is named, or lists them all, and returns the exit code.
    pub fn run(self, globals: &Globals) -> anyhow::Result<u8> {
        match self.editor {
            None => list_members(
                EDITORS.iter().map(|(name, summary)| (*name, summary)),
                globals,
            ),
            Some(Editor::Text { files, options }) => {
                let session = Session::new(options, false, CsvChoices::default(), globals)?;
                session.run(session.open(&files)?, &[], |desk, out| {
                    print_text(desk, out, globals.json)
                })
            }
            Some(Editor::Sheet {
                file,
                set,
                separator,
                decimal,
                options,
            }) => {
                let csv = CsvChoices {
                    separator,
                    has_decimal_comma: decimal.map(|mark| mark.eq_ignore_ascii_case("comma")),
                };
                let session = Session::new(options, !set.is_empty(), csv, globals)?;
                let mut desk = session.open::<SheetEditor>(file.as_slice())?;
                let sheet = &mut desk.file().document;
                let entries = set.iter().map(|given| {
                    entry(given, sheet).map_err(|refusal| refusal.in_parameter("set"))
                });
                sheet.enter(entries.collect::<Result<Vec<_>, _>>()?)?;
                if let Some(advice) = set
                    .iter()
                    .find_map(|given| advice(given.split_once('=')?.1))
                {
                    desk.warnings.push(advice);
                }
                session.run(desk, &[], |desk, out| {
                    print_sheet(&desk.file().document, out, globals.json)
                })
            }
            Some(Editor::Draw {
                file,
                add,
                picture,
                options,
            }) => draw(file, add, picture, options, globals),
        }
    }
}

fn draw(
    file: Option<PathBuf>,
    added: Vec<Figure>,
    picture: Option<Picture>,
    options: Options,
    globals: &Globals,
) -> anyhow::Result<u8> {
    let export = picture.map(|picture| picture.path);
    if let (Some(file), Some(export)) = (&file, &export) {
        keep_apart(export, file)?;
    }
    let mut session = Session::new(options, !added.is_empty(), CsvChoices::default(), globals)?;
    if export.is_some() {
        session = session.headless();
    }
    let mut desk = session.open::<DrawEditor>(file.as_slice())?;
    for figure in added {
        desk.file().document.add(figure)?;
    }
    session.run(desk, export.as_slice(), |desk, out| {
        print_figures(desk.file().document.figures(), out, globals)
    })
}

fn print_sheet(sheet: &Sheet, out: &mut dyn Write, is_json: bool) -> io::Result<()> {
    if is_json {
        sheet.write_json(out)
    } else {
        sheet.write_table(out)
    }
}

/// A terminal gets control characters spelled out; a pipe gets the text as it is.
fn print_text(desk: &mut Desk<TextEditor>, out: &mut dyn Write, is_json: bool) -> io::Result<()> {
    let editor = desk.editor().clone();
    let file = desk.file();
    if is_json {
        let [line, column] = editor.position(&file.document);
        let text: String = file.document.pieces().collect();
        let name = file.path.as_ref().map(|path| path.to_string_lossy());
        return writeln!(
            out,
            "{}",
            json!({ "file": name, "text": text, "line": line, "column": column })
        );
    }
    if !io::stdout().is_terminal() {
        for piece in file.document.pieces() {
            out.write_all(piece.as_bytes())?;
        }
        return Ok(());
    }
    let mut chars = file.document.pieces().flat_map(str::chars).peekable();
    while let Some(c) = chars.next() {
        if c == '\r' && chars.peek() == Some(&'\n') {
            continue;
        }
        match stand_in(c) {
            Some(shown) if !matches!(c, '\n' | '\t') => write!(out, "{shown}")?,
            _ => write!(out, "{c}")?,
        }
    }
    Ok(())
}

fn print_figures(figures: &[Figure], out: &mut dyn Write, globals: &Globals) -> io::Result<()> {
    if globals.json {
        return writeln!(
            out,
            "{}",
            json!({ "shapes": figures.iter().map(Figure::record).collect::<Vec<_>>() })
        );
    }
    for figure in figures {
        writeln!(out, "{}", figure.described().get(globals.lang()))?;
    }
    Ok(())
}
