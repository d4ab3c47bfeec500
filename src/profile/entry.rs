//! The figures of one run, as the records list them.

use strum::VariantArray;

use crate::engine::{End, Game, Mode, Ms, Ranking, RuleSet, Setup, Tally};
use crate::replay::{Marks, Run};
use crate::text::{self, Labelled, Lang};

/// Each rule set and mode has its own records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Category {
    pub rule_set: RuleSet,
    pub mode: Mode,
}

impl Category {
    pub fn of(setup: &Setup) -> Self {
        Self { rule_set: setup.rule_set(), mode: setup.mode() }
    }

    pub fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for &rule_set in RuleSet::VARIANTS {
            all.extend(Mode::VARIANTS.iter().map(|&mode| Self { rule_set, mode }));
        }
        all
    }

    /// Its two games touch, so it has no aids, and cannot be raced or made a challenge.
    pub fn is_versus(self) -> bool {
        self.mode == Mode::Versus
    }

    pub fn is_ranked_by_time(self) -> bool {
        self.mode.rules().ranking == Ranking::Time
    }

    /// Whether the first of two [figures](Entry::figure) is the better.
    pub fn prefers(self, one: u64, other: u64) -> bool {
        if self.is_ranked_by_time() { one < other } else { one > other }
    }

    /// A figure as a time or a score.
    pub fn write(self, figure: u64) -> String {
        if self.is_ranked_by_time() { text::clock(figure as Ms, 3) } else { figure.to_string() }
    }

    pub fn name(self, lang: Lang) -> String {
        [lang.say(self.rule_set.label()), " · ", lang.say(self.mode.label())].concat()
    }

    /// The name of one game. A Daily has its date, which is its seed.
    pub fn name_on(self, seed: u32, lang: Lang) -> String {
        match self.mode {
            Mode::Daily => [self.name(lang), text::day_and_month(seed, lang)].join(" "),
            _ => self.name(lang),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The run's.
    pub id: u32,
    /// Later entries have higher numbers, whatever the clock said.
    pub order: u32,
    /// Milliseconds since 1970, UTC.
    pub when: u64,
    pub category: Category,
    pub marks: Marks,
    /// It cleared all the lines that its mode asks for.
    pub cleared_goal: bool,
    pub time: Ms,
    pub tally: Tally,
}

impl Entry {
    /// `game` is where `run` has got to. Whatever lists the entry gives it its order.
    pub fn of(run: &Run, game: &Game, when: u64) -> Self {
        Self {
            id: run.id,
            order: 0,
            when,
            category: Category::of(&run.setup),
            marks: run.marks,
            cleared_goal: game.end() == Some(End::Goal) && game.lines_left() == Some(0),
            time: game.elapsed(),
            tally: *game.tally(),
        }
    }

    /// What its mode is ranked by: a score, or a time, which needs the goal cleared.
    pub fn figure(&self) -> Option<u64> {
        match self.category.is_ranked_by_time() {
            true => self.cleared_goal.then_some(self.time.into()),
            false => Some(self.tally.score),
        }
    }

    /// Whether its score can be a best: made without help, and where a time is the goal, with that reached.
    pub(super) fn counts_for_best(&self) -> bool {
        self.marks.is_unaided() && self.figure().is_some()
    }

    pub fn is_ranked(&self) -> bool {
        let has_result = match self.category.mode.rules().ranking {
            Ranking::Score => self.tally.score > 0,
            Ranking::Time => self.cleared_goal,
            Ranking::Unranked => false,
        };
        has_result && self.marks.is_empty()
    }

    pub(super) fn beats(&self, other: &Self) -> bool {
        self.figure().zip(other.figure()).is_some_and(|(one, other)| self.category.prefers(one, other))
    }
}
