//! The figures of one run, as the records list them.

use engine::{End, Game, Mode, Ms, Ranking, RuleSet, Setup, StartLevel, Tally};
use replay::{Marks, Run};
use strum::VariantArray;

use super::identity;

/// Each rule set and mode has its own records, and so has each start level of Classic's Marathon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Category {
    pub rule_set: RuleSet,
    pub mode: Mode,
    start: Option<StartLevel>,
}

impl Category {
    /// From the lowest start level.
    pub const fn new(rule_set: RuleSet, mode: Mode) -> Self {
        let by_start = matches!((rule_set, mode), (RuleSet::Classic, Mode::Marathon));
        Self { rule_set, mode, start: if by_start { Some(StartLevel::nearest(0)) } else { None } }
    }

    pub fn of(setup: &Setup) -> Self {
        Self::new(setup.rule_set(), setup.mode()).starting_at(setup.level())
    }

    /// It stays as it is unless its records go by start level.
    #[must_use]
    pub fn starting_at(self, level: StartLevel) -> Self {
        Self { start: self.start.map(|_| self.rule_set.latest().start_level(level)), ..self }
    }

    /// `None` unless its records go by start level.
    pub fn start(self) -> Option<StartLevel> {
        self.start
    }

    pub fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for &rule_set in RuleSet::VARIANTS {
            let rules = rule_set.latest();
            for mode in rules.modes() {
                let at =
                    |&level: &u8| Self::new(rule_set, mode).starting_at(StartLevel::nearest(level.into()));
                all.extend(rules.start_levels.iter().map(at));
            }
        }
        all.dedup();
        all
    }

    /// Its two games touch, so it has no aids, and cannot be raced or made a challenge.
    pub fn is_versus(self) -> bool {
        self.mode == Mode::Versus
    }

    pub fn is_ranked_by_time(self) -> bool {
        matches!(self.mode.rules().ranking, Ranking::ShortestTime | Ranking::LongestTime)
    }

    /// Whether the first of two [figures](Entry::figure) is the better.
    pub fn prefers(self, one: u64, other: u64) -> bool {
        if self.mode.rules().ranking == Ranking::ShortestTime { one < other } else { one > other }
    }
}

/// Each rule set and mode has two tables, since knowing the pieces beforehand makes a game easier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Table {
    Ranked,
    /// Games on a chosen seed, races and challenges.
    KnownPieces,
}

impl Table {
    pub fn of(marks: Marks) -> Self {
        if marks.intersects(Marks::CHOSEN_SEED | Marks::RACED) { Table::KnownPieces } else { Table::Ranked }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The run's, which names its replay and its saved game. An import changes it if it is taken.
    pub id: u32,
    /// The same on every device, and different for each moment of a game and each way that it went.
    pub identity: u64,
    /// Later entries have higher numbers, whatever the clock said.
    pub order: u64,
    /// Milliseconds since 1970, UTC.
    pub when: u64,
    pub category: Category,
    pub marks: Marks,
    /// It cleared all the lines that its mode asks for.
    pub cleared_goal: bool,
    /// The game had not ended.
    pub was_left: bool,
    /// Version 1 or 2 entered it, so no device has it in its own row of the totals.
    pub is_converted: bool,
    pub time: Ms,
    pub tally: Tally,
}

impl Entry {
    /// `game` is where `run` has got to. Whatever lists the entry gives it its order.
    pub fn of(run: &Run, game: &Game, when: u64) -> Self {
        let entry = Self {
            cleared_goal: game.end() == Some(End::Goal) && game.lines_left() == Some(0),
            was_left: game.end().is_none(),
            time: game.elapsed(),
            when,
            marks: run.marks,
            tally: *game.tally(),
            ..Self::blank(run.id, Category::of(&run.setup))
        }
        .identified();
        // Two ways that a game went may have the same figures, but hardly the same stack too.
        Self { identity: entry.identity ^ identity(0, game.board().rows.map(u32::from)), ..entry }
    }

    /// Stands for a best score that an earlier release kept without its result.
    pub fn of_old_best(category: Category, score: u64) -> Self {
        let id = identity(0, [category.rule_set as u32, category.mode as u32, score as u32]) as u32;
        Self { tally: Tally { score, ..Tally::default() }, ..Self::blank(id, category) }.identified()
    }

    /// It has no identity yet.
    pub fn blank(id: u32, category: Category) -> Self {
        let (identity, order, when, marks, cleared_goal, was_left, time, tally) = Default::default();
        Self {
            id,
            identity,
            order,
            when,
            category,
            marks,
            cleared_goal,
            was_left,
            is_converted: false,
            time,
            tally,
        }
    }

    /// With the identity that follows from its id and its figures.
    #[must_use]
    pub fn identified(self) -> Self {
        let Tally { score, lines, pieces, keys, .. } = self.tally;
        let figures = [self.marks.bits().into(), self.time, score as u32, lines, pieces, keys];
        Self { identity: identity(self.id, figures), ..self }
    }

    /// The id that its run was played under, which an import does not change.
    pub(crate) fn first_id(&self) -> u32 {
        (self.identity >> 31) as u32
    }

    /// Whether the two have the same figures, whatever their ids.
    pub fn is_same_moment(&self, other: &Self) -> bool {
        Self { id: other.id, ..*self }.identified().identity == other.identified().identity
    }

    /// See [`Entry::of_old_best`]. Only its score is known.
    pub fn is_old_best(&self) -> bool {
        self.tally.pieces == 0
    }

    /// What its mode is ranked by: a score, or a time. A mode with a goal needs it played to the end.
    pub fn figure(&self) -> Option<u64> {
        let is_whole = !(self.was_left && self.category.mode.is_timed());
        match self.category.mode.rules().ranking {
            Ranking::ShortestTime => self.cleared_goal.then_some(self.time.into()),
            Ranking::LongestTime => is_whole.then_some(self.time.into()),
            Ranking::Score | Ranking::Unranked => is_whole.then_some(self.tally.score),
        }
    }

    /// `None` for a game with help, with no result, or of a mode that is not ranked.
    pub fn table(&self) -> Option<Table> {
        let is_ranked = self.category.mode.rules().ranking != Ranking::Unranked;
        // A Survival can have a time and no points.
        let is_played = self.tally.score > 0 || self.category.mode == Mode::Survival;
        (self.marks.is_unaided() && is_ranked && is_played && self.figure().is_some())
            .then(|| Table::of(self.marks))
    }

    pub fn is_received(&self) -> bool {
        self.marks.contains(Marks::RECEIVED)
    }

    pub(super) fn beats(&self, other: &Self) -> bool {
        self.figure().zip(other.figure()).is_some_and(|(one, other)| self.category.prefers(one, other))
    }
}
