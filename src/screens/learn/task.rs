//! What is set before the player: where a position comes from, and what follows it.

use coach::Placement;
use coach::protocol::{MadeMove, Merit, PracticeTry, Question, Sealed};
use coach::puzzle::{Puzzle, PuzzleGoal};
use engine::Position;
use profile::DailyTask;
use profile::progress::{PracticeCard, Progress};

use super::links;
use crate::app::Context;
use crate::app::router::ToPractise;
use crate::screens::learn::content::{Course, Exercise, daily_puzzle};
use crate::text::{self, Text};

#[derive(Clone)]
pub struct Task {
    pub origin: TaskOrigin,
    pub puzzle: Puzzle,
    pub words: Option<Text>,
    pub plan: Option<Position>,
    /// A solution, where one is known without a search.
    pub line: Option<Vec<Placement>>,
    /// The link that comes back to it.
    pub fragment: String,
}

#[derive(Clone)]
pub enum TaskOrigin {
    Exercise(Exercise),
    Daily(u32),
    Link,
    Practice(PracticeDeck),
}

/// Positions to practise one by one.
#[derive(Clone)]
pub struct PracticeDeck {
    /// Never empty.
    pub cards: Vec<DeckCard>,
    pub index: usize,
    /// Those that were right at the first try.
    pub passed: u32,
    /// Only the player's own mistakes are kept.
    pub is_own: bool,
}

#[derive(Clone)]
pub struct DeckCard {
    pub card: PracticeCard,
    /// The review's better move, or the coach's once it has been asked.
    pub answer: Option<(MadeMove, Merit)>,
    pub is_of_review: bool,
}

impl Task {
    pub fn of_link(puzzle: Puzzle) -> Self {
        Self::new(TaskOrigin::Link, puzzle.fragment(), puzzle)
    }

    pub fn of_day(day: u32) -> Self {
        let carved = daily_puzzle(day);
        Self {
            line: Some(carved.line),
            ..Self::new(TaskOrigin::Daily(day), links::DAILY.into(), carved.puzzle)
        }
    }

    /// `None` for the Daily, which is a game, and if no mistake is due.
    pub fn of_today(task: DailyTask, context: &Context) -> Option<Self> {
        let today = context.host.today();
        match task {
            DailyTask::Daily => None,
            DailyTask::Puzzle => Some(Self::of_day(today)),
            DailyTask::Practice => Self::of_due(Progress::of(&context.profile().records).practice.due(today)),
        }
    }

    pub fn of_exercise(exercise: Exercise) -> Option<Self> {
        let fragment = format!("{}-{}", links::course_fragment(exercise.course), exercise.index + 1);
        let plain = Self::new(TaskOrigin::Exercise(exercise), fragment, exercise.puzzle()?);
        let Course::Lesson(lesson) = exercise.course else { return Some(plain) };
        let position = lesson.position(exercise.index)?;
        Some(Self { words: Some(position.words), plan: position.plan, ..plain })
    }

    pub fn of_review(cards: &[ToPractise], is_own: bool) -> Option<Self> {
        let cards = cards.iter().cloned().map(|(card, answer)| DeckCard { card, answer, is_of_review: true });
        Self::of_deck(PracticeDeck { cards: cards.collect(), index: 0, passed: 0, is_own })
    }

    pub fn of_due(cards: Vec<PracticeCard>) -> Option<Self> {
        let cards = cards.into_iter().map(|card| DeckCard { card, answer: None, is_of_review: false });
        Self::of_deck(PracticeDeck { cards: cards.collect(), index: 0, passed: 0, is_own: true })
    }

    /// After the last position of a lesson comes the next lesson.
    pub fn next(&self) -> Option<Self> {
        match &self.origin {
            TaskOrigin::Practice(deck) => {
                Self::of_deck(PracticeDeck { index: deck.index + 1, ..deck.clone() })
            }
            _ => Self::of_exercise(self.next_exercise()?),
        }
    }

    pub fn has_next(&self) -> bool {
        self.deck().map_or(self.next_exercise().is_some(), |deck| deck.index + 1 < deck.count())
    }

    /// What is left to do today, if this is the end of one of today's tasks.
    pub fn next_of_today(&self, context: &Context) -> Option<DailyTask> {
        let own = match &self.origin {
            TaskOrigin::Daily(_) => DailyTask::Puzzle,
            TaskOrigin::Practice(deck) if !deck.current().is_of_review && !self.has_next() => {
                DailyTask::Practice
            }
            _ => return None,
        };
        context.profile().records.task_after(own, context.host.today())
    }

    pub fn deck(&self) -> Option<&PracticeDeck> {
        if let TaskOrigin::Practice(deck) = &self.origin { Some(deck) } else { None }
    }

    pub fn deck_mut(&mut self) -> Option<&mut PracticeDeck> {
        if let TaskOrigin::Practice(deck) = &mut self.origin { Some(deck) } else { None }
    }

    pub fn is_free_play(&self) -> bool {
        self.puzzle.goal == PuzzleGoal::Free && self.deck().is_none()
    }

    /// What a position that came by a link is called.
    pub fn name_as_link(&self) -> Text {
        if self.is_free_play() { text::FREE_PLAY } else { text::PUZZLE }
    }

    pub fn can_be_shared(&self) -> bool {
        self.words.is_none() && self.deck().is_none()
    }

    fn next_exercise(&self) -> Option<Exercise> {
        let TaskOrigin::Exercise(exercise) = self.origin else { return None };
        let later = || Course::all().skip_while(|&it| it != exercise.course).nth(1)?.exercises().next();
        exercise.next().or_else(later)
    }

    pub fn of_deck(deck: PracticeDeck) -> Option<Self> {
        let puzzle =
            Puzzle { position: deck.cards.get(deck.index)?.card.position.clone(), goal: PuzzleGoal::Free };
        Some(Self::new(TaskOrigin::Practice(deck), links::PRACTICE.into(), puzzle))
    }

    fn new(origin: TaskOrigin, fragment: String, puzzle: Puzzle) -> Self {
        Self { origin, puzzle, words: None, plan: None, line: None, fragment }
    }
}

impl PracticeDeck {
    pub fn count(&self) -> usize {
        self.cards.len()
    }

    pub fn current(&self) -> &DeckCard {
        &self.cards[self.index]
    }

    pub fn note_answer(&mut self, better: MadeMove, merit: Merit) {
        self.cards[self.index].answer.get_or_insert((better, merit));
    }

    pub fn question(&self, made: MadeMove) -> Question {
        let DeckCard { card, answer, .. } = self.current();
        let (techniques, mode, carried) = card.played_with();
        let (position, answer) = (card.position.clone(), answer.map(|it| it.0));
        Question::Practice(Sealed::new(&PracticeTry { position, mode, carried, techniques, made, answer }))
    }
}
