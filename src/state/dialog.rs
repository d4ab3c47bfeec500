//! What the one dialog shows.

use std::sync::Arc;

use super::{AppState, Importing};
use crate::input::{Action, Control, KeyPress};
use crate::text::{self, Text};
use coach::protocol::Review;
use profile::Category;
use replay::{Marks, Run};
use round::Seat;

#[derive(Debug)]
pub enum Dialog {
    Menu(Menu),
    Share {
        link: String,
    },
    Review(Box<Reviewing>),
    SavedGames,
    Modes,
    /// The keys of two players, with the seat and action for which the next press is awaited.
    Seats(Option<(usize, Action)>),
    /// A file that has been read, for the player to choose from.
    Import(Box<Importing>),
    /// With its title.
    Venue(Text),
}

#[derive(Debug)]
pub struct Menu {
    pub page: Page,
    pub(super) awaited: Option<AwaitedPress>,
    /// The action whose wait a pad's B has just given up. The player may have meant to bind B.
    pub given_up_by_pad: Option<Action>,
    /// Whose records are shown.
    pub category: Category,
    /// The text of the export that has just been made.
    pub exported: Option<Arc<str>>,
}

/// The menu waits for a press, to bind it to an action.
#[derive(Clone, Copy, Debug)]
pub(super) struct AwaitedPress {
    pub action: Action,
    /// A pointer, so that its code loads with the menu. A pad's press has no key.
    pub take: fn(&mut AppState, Control, Option<&KeyPress>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Page {
    Settings,
    Controls,
    Records,
    Replays,
    Coach,
    Data,
    Help,
}

#[derive(Debug)]
pub struct Reviewing {
    pub run: Run,
    /// Whether the player played it.
    pub is_own: bool,
    pub percent: u32,
    pub review: Option<Review>,
}

impl Dialog {
    pub fn title(&self) -> Text {
        match self {
            Dialog::Menu(menu) => menu.page.title(),
            Dialog::Share { .. } => text::SHARE,
            Dialog::Review(_) => text::REVIEW,
            Dialog::SavedGames => text::UNFINISHED_GAMES,
            Dialog::Modes => text::MODE,
            Dialog::Seats(_) => text::KEYS_AND_HANDLING,
            Dialog::Import(_) => text::IMPORT_TITLE,
            Dialog::Venue(title) => *title,
        }
    }

    pub fn menu(&self) -> Option<&Menu> {
        if let Dialog::Menu(menu) = self { Some(menu) } else { None }
    }

    /// The action for which the next press is awaited.
    pub fn binding(&self) -> Option<Action> {
        if let Dialog::Seats(awaited) = self {
            Some((*awaited)?.1)
        } else {
            Some(self.menu()?.awaited?.action)
        }
    }
}

impl Menu {
    pub(super) fn new(page: Page, category: Category) -> Self {
        Self { page, awaited: None, given_up_by_pad: None, category, exported: None }
    }
}

impl Page {
    pub const TABS: [Self; 4] = [Page::Records, Page::Coach, Page::Settings, Page::Help];

    /// The tab that it is, or is reached from.
    pub fn tab(self) -> Self {
        match self {
            Page::Controls | Page::Data => Page::Settings,
            Page::Replays => Page::Records,
            tab => tab,
        }
    }

    pub fn title(self) -> Text {
        match self {
            Page::Settings => text::SETTINGS,
            Page::Controls => text::CONTROLS,
            Page::Records => text::RECORDS,
            Page::Replays => text::REPLAYS,
            Page::Coach => text::COACH,
            Page::Data => text::DATA,
            Page::Help => text::HELP,
        }
    }
}

impl Reviewing {
    pub(super) fn of(seat: &Seat, is_first: bool) -> Self {
        let is_own = is_first && !seat.marks().intersects(Marks::RECEIVED | Marks::COACH);
        Self { run: seat.run().clone(), is_own, percent: 0, review: None }
    }
}
