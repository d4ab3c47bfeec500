//! The dialog: its tabs, and the pages that are not in a file of their own.

use super::block::Screen;
use super::{Block, Button, Input, help, records, review};
use crate::coach::protocol::Speed;
use crate::input::{Action, KEYS};
use crate::state::{AppState, Dialog, Page, Request, SETTINGS, Setting};
use crate::text::{self, Text};

/// In the order of [`Page`].
const TABS: [(Page, Text); 7] = [
    (Page::Settings, text::SETTINGS),
    (Page::Controls, text::CONTROLS),
    (Page::Records, text::RECORDS),
    (Page::Replays, text::REPLAYS),
    (Page::Coach, text::COACH),
    (Page::Data, text::DATA),
    (Page::Help, text::HELP),
];
/// Some chat apps cut a message here.
const SAFE_LINK_LENGTH: usize = 2000;

fn page_of(dialog: &Dialog) -> Option<Page> {
    match dialog {
        Dialog::Page(page) => Some(*page),
        Dialog::Binding(_) => Some(Page::Controls),
        Dialog::Records(_) => Some(Page::Records),
        Dialog::Share { .. } | Dialog::Review(_) => None,
    }
}

/// Empty while no dialog is open.
pub fn dialog_title(state: &AppState) -> &'static str {
    state.dialog.as_ref().map_or("", |dialog| {
        state.lang().say(match page_of(dialog) {
            Some(page) => TABS[page as usize].1,
            None if matches!(dialog, Dialog::Review(_)) => text::REVIEW,
            None => text::SHARE,
        })
    })
}

pub fn dialog(state: &AppState) -> Vec<Block> {
    let mut screen = Screen::of(state);
    let Some(dialog) = &state.dialog else { return screen.blocks };
    if let Some(current) = page_of(dialog) {
        let tab = |&(page, label): &_| Button {
            is_current: page == current,
            ..screen.button(label, Request::Open(page))
        };
        let tabs = TABS.iter().map(tab).collect();
        screen.buttons("tabs", tabs);
    }
    match dialog {
        Dialog::Page(Page::Settings) => settings(&mut screen),
        Dialog::Page(Page::Controls) => controls(&mut screen, None),
        Dialog::Binding(action) => controls(&mut screen, Some(*action)),
        Dialog::Page(Page::Records) => records::best_ten(&mut screen, state.category()),
        Dialog::Records(category) => records::best_ten(&mut screen, *category),
        Dialog::Page(Page::Replays) => records::recent(&mut screen),
        Dialog::Page(Page::Coach) => coach(&mut screen),
        Dialog::Page(Page::Data) => data(&mut screen),
        Dialog::Page(Page::Help) => help::show(&mut screen),
        Dialog::Share { link } => share(&mut screen, link),
        Dialog::Review(reviewing) => review::show(&mut screen, reviewing),
    }
    screen.blocks
}

fn settings(screen: &mut Screen) {
    for spec in &SETTINGS[Setting::Language as usize..] {
        if spec.setting == Setting::Ghost {
            screen.heading(text::MODERN);
        }
        screen.setting(spec.setting);
    }
    screen.text("aside", text::FROM_NEXT_GAME);
}

fn controls(screen: &mut Screen, waiting_for: Option<Action>) {
    let (lang, bindings) = (screen.lang, &screen.state.settings().bindings);
    for key in &KEYS {
        let (label, mut conflict) = (lang.say(key.label), String::new());
        // First in its line, so that it keeps the focus while the keys after it come and go.
        let add = Request::Bind(key.action);
        let mut buttons = vec![match waiting_for == Some(key.action) {
            true => screen.button(text::PRESS_A_KEY, add).styled("button add waiting"),
            false => screen
                .button(text::ADD_KEY, add)
                .styled("button add")
                .named(lang.fill(text::ADD_KEY_FOR, &[label])),
        }];
        for (index, binding) in
            bindings.0.iter().enumerate().filter(|(_, binding)| binding.action == key.action)
        {
            let name = binding.name(lang);
            if let Some(other) = bindings.conflict(binding) {
                conflict += &lang.fill(text::CONFLICT, &[&name, lang.say(other.action.key().label)]);
            }
            let removal = lang.fill(text::REMOVE_KEY, &[&name, label]);
            buttons.push(Button::new(name, Request::Unbind(index)).styled("button key").named(removal));
        }
        screen.line("binding", label.into(), conflict, buttons);
    }
    screen.offers("offers", &[(text::RESET_KEYS, Request::ResetKeys)]);
}

fn coach(screen: &mut Screen) {
    screen.text("aside", text::COACH_ABOUT);
    screen.setting(Setting::Rules);
    screen.setting(Setting::Mode);
    screen.offers("offers", &[(text::WATCH_COACH, Request::WatchCoach)]);
    screen.heading(text::RACE_COACH);
    let [gentle, steady, swift] = [Speed::Gentle, Speed::Steady, Speed::Swift].map(Request::RaceCoach);
    screen.offers("offers", &[(text::GENTLE, gentle), (text::STEADY, steady), (text::SWIFT, swift)]);
}

fn data(screen: &mut Screen) {
    screen.text("aside", text::DATA_ABOUT);
    screen.offers("offers", &[(text::EXPORT, Request::Export)]);
    screen.field(text::IMPORT, Input::File, None, String::new(), 0);
}

fn share(screen: &mut Screen, link: &str) {
    screen.field(text::LINK, Input::Link, None, link.into(), 0);
    screen.text("aside", if link.len() > SAFE_LINK_LENGTH { text::LONG_LINK } else { text::SHARE_ABOUT });
    let mut offers = vec![screen.button(text::COPY, Request::CopyLink)];
    if screen.state.visit.has_share_sheet {
        offers.push(screen.button(text::SEND, Request::SendLink));
    }
    offers.push(screen.button(text::SAVE_FILE, Request::SaveRun));
    screen.buttons("offers", offers);
}
