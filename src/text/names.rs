//! What the player calls the game's own values.

use encoding::envelope::ReadError;
use engine::{Clears, Mode, Pace, RuleSet};
use profile::{Category, DailyTask, Medal, Summary};
use replay::Marks;

use super::{Lang, Text};
use crate::text;

/// Something with a name on the screen.
pub trait Labelled: Copy {
    fn label(self) -> Text;
}

/// Something that takes several words, or a number, to name.
pub trait Described {
    fn name(&self, lang: Lang) -> String;
}

impl Described for Category {
    fn name(&self, lang: Lang) -> String {
        // Where each start has records of its own, the start is what tells them apart.
        let start = self.start().map(|level| lang.count(text::FROM_LEVEL, level.get()));
        [lang.say(self.rule_set.label()), " · ", &start.unwrap_or_else(|| lang.say(self.mode.label()).into())]
            .concat()
    }
}

/// Its rules, mode and score.
impl Described for Summary {
    fn name(&self, lang: Lang) -> String {
        let more = if self.is_partial { "+" } else { "" };
        [&game_name(self.entry.category, self.seed, lang), " · ", &self.entry.tally.score.to_string(), more]
            .concat()
    }
}

/// A Daily has its date, which is its seed.
pub fn game_name(category: Category, seed: u32, lang: Lang) -> String {
    match category.mode {
        Mode::Daily => [category.name(lang), text::day_and_month(seed, lang)].join(" "),
        _ => category.name(lang),
    }
}

/// What a mode is ranked by, as a time or a score.
pub fn figure(category: Category, figure: u64, lang: Lang) -> String {
    if category.is_ranked_by_time() { text::stopwatch(figure as u32, lang) } else { figure.to_string() }
}

impl Labelled for RuleSet {
    fn label(self) -> Text {
        match self {
            RuleSet::Handheld => text::HANDHELD,
            RuleSet::Colour => text::COLOUR,
            RuleSet::Modern => text::MODERN,
            RuleSet::Classic => text::CLASSIC,
        }
    }
}

impl Labelled for Mode {
    fn label(self) -> Text {
        match self {
            Mode::Marathon => text::MARATHON,
            Mode::Sprint => text::SPRINT,
            Mode::Ultra => text::ULTRA,
            Mode::Dig => text::DIG,
            Mode::Daily => text::DAILY,
            Mode::Zen => text::ZEN,
            Mode::Versus => text::VERSUS,
            Mode::Sprint20 => text::SPRINT_20,
            Mode::Sprint100 => text::SPRINT_100,
            Mode::Dig18 => text::DIG_18,
            Mode::Dig100 => text::DIG_100,
            Mode::Survival => text::SURVIVAL,
            Mode::Custom => text::CUSTOM,
        }
    }
}

impl Text {
    pub fn about(rule_set: RuleSet) -> Self {
        match rule_set {
            RuleSet::Handheld => text::HANDHELD_ABOUT,
            RuleSet::Colour => text::COLOUR_ABOUT,
            RuleSet::Modern => text::MODERN_ABOUT,
            RuleSet::Classic => text::CLASSIC_ABOUT,
        }
    }
}

/// What a mode asks, in a line.
pub fn goal_of(mode: Mode, lang: Lang) -> String {
    let words = match mode {
        Mode::Marathon => text::MARATHON_GOAL,
        Mode::Sprint20 | Mode::Sprint | Mode::Sprint100 => text::SPRINT_GOAL,
        Mode::Ultra => text::ULTRA_GOAL,
        Mode::Dig | Mode::Dig18 | Mode::Dig100 => text::DIG_GOAL,
        Mode::Survival => text::SURVIVAL_GOAL,
        Mode::Daily => text::DAILY_GOAL,
        Mode::Zen => text::ZEN_GOAL,
        Mode::Versus => text::VERSUS_GOAL,
        Mode::Custom => text::CUSTOM_GOAL,
    };
    lang.count(words, mode.rules().goal.lines().unwrap_or(0))
}

impl Labelled for Pace {
    fn label(self) -> Text {
        match self {
            Pace::Brisk => text::BRISK,
            Pace::Original => text::ORIGINAL,
        }
    }
}

impl Labelled for Medal {
    fn label(self) -> Text {
        match self {
            Medal::Bronze => text::BRONZE,
            Medal::Silver => text::SILVER,
            Medal::Gold => text::GOLD,
            Medal::Diamond => text::DIAMOND,
        }
    }
}

/// The time or the score that earns a medal, which is always a round one.
pub fn medal_figure(category: Category, figure: u64) -> String {
    if category.is_ranked_by_time() { text::clock(figure as u32) } else { figure.to_string() }
}

impl Labelled for DailyTask {
    fn label(self) -> Text {
        match self {
            DailyTask::Daily => text::DAILY,
            DailyTask::Puzzle => text::PUZZLE,
            DailyTask::Practice => text::MISTAKES,
        }
    }
}

/// The label of a button that leads on to this task.
pub fn on_to(task: DailyTask) -> Text {
    match task {
        DailyTask::Daily => text::ON_TO_DAILY,
        DailyTask::Puzzle => text::TODAYS_PUZZLE,
        DailyTask::Practice => text::ON_TO_MISTAKES,
    }
}

/// A sentence to follow "This link cannot be opened."
pub fn cause(error: ReadError) -> Text {
    match error {
        ReadError::Foreign => text::FOREIGN,
        ReadError::Cut => text::CUT,
        ReadError::Damaged => text::DAMAGED,
        ReadError::Mismatch => text::MISMATCH,
        ReadError::Newer => text::NEWER,
        ReadError::TooLarge => text::TOO_LARGE,
        ReadError::TooLong => text::TOO_LONG,
        ReadError::TooMany => text::TOO_MANY,
        ReadError::Empty => text::EMPTY,
    }
}

pub fn mark_names(marks: Marks, lang: Lang) -> String {
    const NAMES: [(Marks, Text); 8] = [
        (Marks::RECEIVED, text::RECEIVED),
        (Marks::COACH, text::COACH),
        (Marks::TAKEN_OVER, text::TAKEN_OVER),
        (Marks::REWOUND, text::REWOUND),
        (Marks::HINTED, text::HINTED),
        (Marks::SEEN_AHEAD, text::SEEN_AHEAD),
        (Marks::RACED, text::RACE),
        (Marks::CHOSEN_SEED, text::CHOSEN_SEED),
    ];
    let names = NAMES.iter().filter(|(mark, _)| marks.contains(*mark));
    names.map(|&(_, name)| lang.say(name).into()).collect::<Vec<String>>().join(" · ")
}

/// A clear of one to four rows.
pub fn rows_name(rows: u8) -> Text {
    match rows {
        ..=1 => text::SINGLE,
        2 => text::DOUBLE,
        3 => text::TRIPLE,
        _ => text::QUAD,
    }
}

/// "Single ×3 · Quad ×1".
pub fn clear_counts(clears: &Clears, lang: Lang) -> String {
    let counts = [
        (text::SINGLE, clears.singles),
        (text::DOUBLE, clears.doubles),
        (text::TRIPLE, clears.triples),
        (text::QUAD, clears.quads),
        (text::T_SPIN, clears.t_spins),
        (text::MINI_T_SPIN, clears.mini_t_spins),
        (text::PERFECT_CLEAR, clears.perfect_clears),
    ];
    let made = counts.iter().filter(|(_, count)| *count > 0);
    made.map(|&(name, count)| format!("{}\u{a0}×{count}", lang.say(name))).collect::<Vec<_>>().join(" · ")
}
