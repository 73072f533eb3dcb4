//! A game's settings as a box over its view, in which one is chosen and given a new value.

use serde_json::Value;

use super::screen::{Screen, edited, typing_keys};
use super::widgets::Key;
use super::{Flow, Input, Menu, View};
use crate::ground::fields::{self, ON, Values, label};
use crate::ground::flags::{Flags, described_in};
use crate::ground::{Lang, Refusal, Text, printable};

/// A game with more flags than this is defined by them, and is set up on the command line.
const MOST_SETTINGS: usize = 5;

/// One flag of the game.
struct Setting {
    name: String,
    help: String,
    /// The values that it goes round, if it is not typed. An empty one is the default.
    choices: Vec<String>,
}

pub struct Settings {
    flags: Flags,
    settings: Vec<Setting>,
    values: Values,
    menu: Menu,
    /// The place of the setting whose value is being typed, and what is typed.
    typing: Option<(usize, String)>,
}

/// What an input makes of the box.
pub enum Choice {
    Open(Box<Settings>),
    Closed,
    /// The game's parameters with one changed, or why that value cannot be.
    Made(Result<Value, Refusal>),
}

fn settings_of(flags: Flags, lang: Lang) -> Vec<Setting> {
    let command = described_in(lang, || (flags.add)(clap::Command::new("settings")));
    let setting = |flag: &clap::Arg| {
        let mut choices = vec![String::new(), ON.into()];
        if flag.get_action().takes_values() {
            choices = flag
                .get_possible_values()
                .iter()
                .map(|choice| choice.get_name().into())
                .collect();
        }
        Setting {
            name: flag.get_long().unwrap_or_default().into(),
            help: flag.get_help().map(ToString::to_string).unwrap_or_default(),
            choices,
        }
    };
    command.get_arguments().map(setting).collect()
}

impl Setting {
    fn shown(&self, values: &Values) -> Text {
        let is_switch = self.choices.iter().any(|choice| choice == ON);
        match values.get(&self.name) {
            Some(_) if is_switch => text!("yes", "да"),
            None if is_switch => text!("no", "нет"),
            Some(value) => label(&printable(value)),
            None => text!("as usual", "как обычно"),
        }
    }
}

impl Settings {
    /// Whether a game with these flags has any to set.
    pub fn exist(flags: Flags) -> bool {
        (1..=MOST_SETTINGS).contains(&settings_of(flags, Lang::En).len())
    }

    pub fn open(flags: Flags, params: &Value, lang: Lang) -> Box<Settings> {
        let settings = settings_of(flags, lang);
        let values = fields::values_of(params);
        let items = settings
            .iter()
            .map(|setting| (label(&setting.name), setting.shown(&values)));
        let title = text!(
            "Settings: a change starts a new game",
            "Настройки: изменение начнёт игру заново"
        );
        Box::new(Settings {
            menu: Menu::new(title, items.collect(), lang),
            flags,
            settings,
            values,
            typing: None,
        })
    }

    pub fn after(mut self: Box<Settings>, input: Input) -> Choice {
        match (self.typing.take(), input) {
            (_, Input::Escape) => return Choice::Closed,
            (Some((place, typed)), Input::Enter) => return self.made(place, typed),
            (Some((place, typed)), input) => self.typing = Some((place, edited(typed, input))),
            (None, input) => match (self.menu.handle(input), self.menu.chosen) {
                (Flow::Stay, _) => {}
                (Flow::Leave, None) => return Choice::Closed,
                (Flow::Leave, Some(place)) => {
                    let Setting { name, choices, .. } = &self.settings[place];
                    let present = self.values.get(name).cloned().unwrap_or_default();
                    let next = choices
                        .iter()
                        .position(|choice| *choice == present)
                        .map_or(0, |at| at + 1);
                    match choices.iter().cycle().nth(next).cloned() {
                        Some(choice) => return self.made(place, choice),
                        None => self.typing = Some((place, String::new())),
                    }
                }
            },
        }
        Choice::Open(self)
    }

    fn made(&mut self, place: usize, value: String) -> Choice {
        self.values.insert(self.settings[place].name.clone(), value);
        Choice::Made(fields::read(&self.values, self.flags.from_json))
    }

    /// The prompt for a value, and what is typed after it.
    pub fn line(&self) -> Option<(Text, &str)> {
        let (place, typed) = self.typing.as_ref()?;
        Some((
            Text::same(format!("{}: ", self.settings[*place].help)),
            typed,
        ))
    }

    pub fn keys(&self) -> Vec<Key> {
        match self.typing {
            Some(_) => typing_keys(text!("set", "задать")),
            None => Menu::keys(text!("change", "изменить")),
        }
    }

    pub fn draw(&mut self, screen: &mut Screen) {
        self.menu.draw_box(screen.frame);
    }
}

/// A refusal with each flag named by its label, as the box has it.
pub fn labelled(refusal: &Refusal) -> Text {
    refusal.reason.renamed(label)
}
