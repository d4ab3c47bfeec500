//! The pages of the menu. Several screens share its tabs.

use crate::text::{self, Text};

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
