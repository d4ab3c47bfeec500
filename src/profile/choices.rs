//! The alternatives of those settings that offer a few, each with its stored name and its label.

use strum::{IntoStaticStr, VariantArray};

use crate::text::{self, Labelled, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
pub enum Language {
    #[strum(serialize = "auto")]
    Auto,
    #[strum(serialize = "en")]
    English,
    #[strum(serialize = "zh")]
    Chinese,
}

impl Labelled for Language {
    fn label(self) -> Text {
        match self {
            Language::Auto => text::AUTOMATIC,
            Language::English => text::ENGLISH,
            Language::Chinese => text::CHINESE,
        }
    }

    fn other_spellings(self) -> &'static str {
        match self {
            Language::Auto => "",
            Language::English => "eng",
            Language::Chinese => "cn chinese",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Shell {
    Yellow,
    Coral,
    Mint,
    Sky,
    Slate,
}

impl Labelled for Shell {
    fn label(self) -> Text {
        match self {
            Shell::Yellow => text::YELLOW,
            Shell::Coral => text::CORAL,
            Shell::Mint => text::MINT,
            Shell::Sky => text::SKY,
            Shell::Slate => text::SLATE,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ByEar {
    Zen,
    Always,
    Never,
}

impl Labelled for ByEar {
    fn label(self) -> Text {
        match self {
            ByEar::Zen => text::IN_ZEN,
            ByEar::Always => text::ALWAYS,
            ByEar::Never => text::NEVER,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum OpponentChoice {
    Coach,
    Local,
    Online,
}

impl Labelled for OpponentChoice {
    fn label(self) -> Text {
        match self {
            OpponentChoice::Coach => text::COACH,
            OpponentChoice::Local => text::TWO_PLAYERS,
            OpponentChoice::Online => text::ONLINE,
        }
    }
}

/// Where the field stands on a wide window with a keyboard or a pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Layout {
    /// Handheld in its console, and the others out of it.
    Auto,
    Console,
    Wide,
}

impl Labelled for Layout {
    fn label(self) -> Text {
        match self {
            Layout::Auto => text::AUTOMATIC,
            Layout::Console => text::CONSOLE,
            Layout::Wide => text::FULL_HEIGHT,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum TuneChoice {
    InTurn,
    KilnLane,
    PaperLanterns,
}

impl Labelled for TuneChoice {
    fn label(self) -> Text {
        match self {
            TuneChoice::InTurn => text::IN_TURN,
            TuneChoice::KilnLane => text::KILN_LANE,
            TuneChoice::PaperLanterns => text::PAPER_LANTERNS,
        }
    }
}
