//! The variants for printing: a page for each, and the key on a page of its own.

use super::{Variant, Variants};
use crate::document::{Block, Pages};

const BLANK: &str = "______________________";

impl Variant {
    fn page(&self) -> Vec<Block> {
        let mut page = vec![
            Block::Heading(format!("Вариант {}", self.number)),
            Block::Paragraph(format!("Фамилия, имя: {BLANK}{BLANK}")),
        ];
        for (at, paragraph) in self.statement().lines().enumerate() {
            page.push(Block::Paragraph(paragraph.to_owned()));
            if at > 0 {
                page.push(Block::Paragraph(format!("Ответ: {BLANK}")));
            }
        }
        page
    }
}

impl Variants {
    fn pages(&self) -> Pages {
        let titles = self.variants[0]
            .lesson
            .questions
            .iter()
            .map(|it| it.title.ru().to_owned());
        let mut table = vec![["Вариант".to_owned()].into_iter().chain(titles).collect()];
        for variant in &self.variants {
            table.push(
                [variant.number.to_string()]
                    .into_iter()
                    .chain(variant.written_answers())
                    .collect(),
            );
        }
        let key = vec![
            Block::Heading("Ответы".to_owned()),
            Block::Paragraph(format!(
                "Чтобы проверить работы, повторите команду с параметрами --seed {} и --mark ответы.csv.",
                self.seed
            )),
            Block::Table(table),
        ];
        Pages {
            title: "Задания 19–21: варианты".to_owned(),
            pages: self
                .variants
                .iter()
                .map(Variant::page)
                .chain([key])
                .collect(),
        }
    }

    /// The handout as a web page, which prints with a variant on each sheet.
    pub fn html(&self) -> String {
        self.pages().html()
    }

    /// The handout as the bytes of a Word file.
    pub fn docx(&self) -> Vec<u8> {
        self.pages().docx()
    }
}
