//! A contest's results as one HTML page, which needs no other file and has no script.

use super::standings::{Cell, Standings};
use crate::cli::judge::report;
use crate::ground::{Lang, Text, printable};
use crate::judge::Verdict;

const STYLE: &str = include_str!("page.css");

/// A user's text as HTML.
fn escaped(text: &str) -> String {
    quick_xml::escape::escape(printable(text)).into_owned()
}

/// One of olymp's own texts as HTML. The user's words in it are already printable.
fn told(text: &Text, lang: Lang) -> String {
    quick_xml::escape::escape(text.get(lang)).into_owned()
}

pub fn page(standings: &Standings, lang: Lang) -> String {
    let code = if lang == Lang::Ru { "ru" } else { "en" };
    let title = told(&text!("Standings", "Результаты"), lang);
    let table = table(standings, lang);
    let problems = problems(standings, lang);
    let skipped = skipped(standings, lang);
    let failures = failures(standings, lang);
    format!(
        "<!doctype html>\n<html lang=\"{code}\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{title}</title>\n<style>\n{STYLE}</style>\n<h1>{title}</h1>\n\
         <div class=\"wide\"><table>\n{table}</table></div>\n{problems}{skipped}{failures}</html>\n"
    )
}

fn table(standings: &Standings, lang: Lang) -> String {
    let [place, pupil, total] = [
        text!("Place", "Место"),
        text!("Pupil", "Ученик"),
        text!("Total", "Сумма"),
    ]
    .map(|heading| told(&heading, lang));
    let mut html = format!("<tr><th>{place}</th><th class=\"pupil\">{pupil}</th>");
    for task in &standings.tasks {
        html += &format!("<th>{}</th>", escaped(&task.name));
    }
    html += &format!("<th>{total}</th></tr>\n");
    for (line, (place, row)) in standings.ranked().into_iter().enumerate() {
        html += &format!(
            "<tr><td>{place}</td><th scope=\"row\">{}</th>",
            escaped(&row.pupil)
        );
        for (column, cell) in row.cells.iter().enumerate() {
            html += &match cell {
                Some(cell) => cell_html(cell, &anchor(line, column)),
                None => format!("<td>{}</td>", row.blank()),
            };
        }
        html += &format!(
            "<td class=\"total\">{}</td></tr>\n",
            report::score(Some(row.total()))
        );
    }
    html
}

fn anchor(line: usize, column: usize) -> String {
    format!("failure-{line}-{column}")
}

/// A cell that has failed links to its account.
fn cell_html(cell: &Cell, anchor: &str) -> String {
    let marks = &cell.summary.marks;
    let text = cell.text();
    let class = match marks.score.score {
        _ if marks.verdict == Verdict::Ok => return format!("<td class=\"full\">{text}</td>"),
        Some(score) if score > 0.0 => "part",
        Some(_) => "none",
        None => "unmarked",
    };
    format!("<td class=\"{class}\"><a href=\"#{anchor}\">{text}</a></td>")
}

/// Each problem's limits, and how it is scored.
fn problems(standings: &Standings, lang: Lang) -> String {
    let mut html = String::from("<ul>\n");
    for task in &standings.tasks {
        let problem = &task.problem;
        let heading = report::heading(problem, problem.limits)
            .lines()
            .next()
            .unwrap_or_default();
        let terms = Text::join(
            [heading]
                .into_iter()
                .chain(report::marking(&problem.scoring)),
            ". ",
        );
        let name = if task.name == problem.title {
            String::new()
        } else {
            escaped(&task.name) + " — "
        };
        html += &format!("<li>{name}{}</li>\n", told(&terms, lang));
    }
    html + "</ul>\n"
}

/// The files that are named after no problem, so that a pupil can see why one has not counted.
fn skipped(standings: &Standings, lang: Lang) -> String {
    let rows = standings.rows.iter();
    let files = rows.flat_map(|row| {
        row.skipped
            .iter()
            .map(|file| printable(&format!("{}/{file}", row.pupil)))
    });
    let files = files.collect::<Vec<_>>().join(", ");
    if files.is_empty() {
        return files;
    }
    let notice = text!(
        "These files are named after no problem, and are not marked: {files}",
        "По именам этих файлов не понять задачу, и они не оценены: {files}"
    );
    format!("<p>{}</p>\n", told(&notice, lang))
}

fn failures(standings: &Standings, lang: Lang) -> String {
    let mut html = String::new();
    for (line, (_, row)) in standings.ranked().into_iter().enumerate() {
        for (column, cell) in row.cells.iter().enumerate() {
            let Some(Cell { file, summary }) = cell
                .as_ref()
                .filter(|cell| cell.summary.marks.verdict != Verdict::Ok)
            else {
                continue;
            };
            let test = summary.test.as_deref().map(printable);
            let test = test.map(|name| text!(", test {name}", ", тест {name}"));
            html += &format!(
                "<h3 id=\"{}\">{}: {}{}</h3>\n<pre>{}</pre>\n",
                anchor(line, column),
                escaped(&row.pupil),
                escaped(file),
                told(&test.unwrap_or_default(), lang),
                told(
                    &summary.account.clone().unwrap_or_else(|| summary.line()),
                    lang
                ),
            );
        }
    }
    if html.is_empty() {
        return html;
    }
    format!(
        "<h2>{}</h2>\n{html}",
        told(&text!("First failures", "Первые ошибки"), lang)
    )
}
