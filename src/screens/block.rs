//! The few shapes that screens are made of.

use super::{Drawing, Picture};
use crate::input::Action;
use crate::state::{AppState, Dial, Request, Setting, Values};
use crate::text::{Lang, Text};

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Heading(String),
    /// Any of a label, a note and buttons, laid out by `class`.
    Line {
        class: &'static str,
        label: String,
        note: String,
        buttons: Vec<Button>,
    },
    /// Seven-segment digits. `stat` is their name in the page contract.
    Readout {
        class: &'static str,
        stat: Option<&'static str>,
        label: &'static str,
        digits: String,
        slots: usize,
    },
    Board {
        class: &'static str,
        label: String,
        picture: Picture,
    },
    Drawing(Drawing),
    List {
        label: &'static str,
        dial: Dial,
        options: Vec<String>,
        chosen: usize,
    },
    Field(Field),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub class: &'static str,
    pub label: String,
    /// For a screen reader, where the label alone does not say enough.
    pub name: Option<String>,
    pub is_current: bool,
    pub request: Request,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub label: &'static str,
    pub input: Input,
    pub dial: Option<Dial>,
    pub value: String,
    pub max: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Switch,
    Slider,
    Number,
    Link,
    File,
}

impl Button {
    pub fn new(label: impl Into<String>, request: Request) -> Self {
        Self { class: "button", label: label.into(), name: None, is_current: false, request }
    }

    #[must_use]
    pub fn styled(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    #[must_use]
    pub fn named(self, name: String) -> Self {
        Self { name: Some(name), ..self }
    }

    /// Its `data-action`. The contract's other buttons are on the console itself.
    pub fn contract_name(&self) -> Option<&'static str> {
        match self.request {
            Request::Tap(action @ (Action::Share | Action::Continue)) => Some(action.key().name),
            _ => None,
        }
    }
}

/// Builds a screen in the player's language.
pub(super) struct Screen<'a> {
    pub state: &'a AppState,
    pub lang: Lang,
    pub blocks: Vec<Block>,
}

impl<'a> Screen<'a> {
    pub fn of(state: &'a AppState) -> Self {
        Self { state, lang: state.lang(), blocks: Vec::new() }
    }

    pub fn say(&self, text: Text) -> String {
        self.lang.say(text).into()
    }

    pub fn button(&self, label: Text, request: Request) -> Button {
        Button::new(self.say(label), request)
    }

    pub fn heading(&mut self, text: Text) {
        self.blocks.push(Block::Heading(self.say(text)));
    }

    pub fn line(&mut self, class: &'static str, label: String, note: String, buttons: Vec<Button>) {
        self.blocks.push(Block::Line { class, label, note, buttons });
    }

    pub fn words(&mut self, class: &'static str, words: String) {
        self.line(class, words, String::new(), Vec::new());
    }

    pub fn text(&mut self, class: &'static str, text: Text) {
        self.words(class, self.say(text));
    }

    pub fn pair(&mut self, class: &'static str, label: Text, note: String) {
        self.line(class, self.say(label), note, Vec::new());
    }

    pub fn buttons(&mut self, class: &'static str, buttons: Vec<Button>) {
        self.line(class, String::new(), String::new(), buttons);
    }

    /// A line of plain buttons.
    pub fn offers(&mut self, class: &'static str, offers: &[(Text, Request)]) {
        self.buttons(class, offers.iter().map(|&(label, request)| self.button(label, request)).collect());
    }

    pub fn board(&mut self, class: &'static str, label: String, picture: Picture) {
        self.blocks.push(Block::Board { class, label, picture });
    }

    pub fn field(&mut self, label: Text, input: Input, dial: Option<Dial>, value: String, max: u32) {
        self.blocks.push(Block::Field(Field { label: self.lang.say(label), input, dial, value, max }));
    }

    /// All the values of a setting to choose from; `dial` need not be that setting's own.
    pub fn list(&mut self, setting: Setting, dial: Dial, value: u16) {
        let spec = setting.spec();
        let option = |value: u16| match spec.values {
            Values::Choice(choices) => self.say(choices[value as usize].1),
            _ => value.to_string(),
        };
        let (options, chosen) =
            (setting.range().map(option).collect(), (value - setting.range().start()).into());
        self.blocks.push(Block::List { label: self.lang.say(spec.label), dial, options, chosen });
    }

    pub fn setting(&mut self, setting: Setting) {
        let (spec, dial) = (setting.spec(), Dial::Setting(setting));
        let value = match setting {
            Setting::Language => self.state.language_choice(),
            _ => self.state.settings().get(setting),
        };
        let input = match (setting, &spec.values) {
            (Setting::Level | Setting::Lines, _) | (_, Values::Choice(_)) => {
                return self.list(setting, dial, value);
            }
            (Setting::Volume, _) => Input::Slider,
            (_, Values::Number(_)) => Input::Number,
            (_, Values::Switch) => Input::Switch,
        };
        self.field(spec.label, input, Some(dial), value.to_string(), (*setting.range().end()).into());
    }
}
