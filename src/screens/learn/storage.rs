//! What Learn remembers of the position on the field, for a player who leaves it and comes back.

use coach::protocol::{MadeMove, Merit};
use coach::puzzle::{Puzzle, PuzzleGoal, pack_puzzle, unpack_puzzle};
use encoding::envelope::{self, Checksum};
use profile::progress::{Help, PracticeCard, Progress};
use profile::store::Bookmark;

use super::attempt::Attempt;
use super::content::CourseStars;
use super::task::{DeckCard, PracticeDeck, Task, TaskOrigin};
use crate::app::Context;

/// Each position's packed board, its techniques and its answer; then the index of the one on the field, how
/// many were passed, whether they are the player's own, and how the first try at this one went.
type StoredPractice = (Vec<(String, u32, Option<(MadeMove, Merit)>)>, usize, u32, bool, Option<bool>);

/// `None` where nothing is earned.
fn name_of(task: &Task) -> Option<String> {
    match task.origin {
        TaskOrigin::Exercise(_) => Some(task.fragment[1..].into()),
        TaskOrigin::Daily(day) => Some(format!("daily-{day}")),
        TaskOrigin::Link if !task.is_free_play() => {
            Some(Checksum::default().extended(&task.fragment).to_hex())
        }
        TaskOrigin::Link | TaskOrigin::Practice(_) => None,
    }
}

/// The tries and the Shows of earlier visits to this position.
pub fn help_so_far(task: &Task, context: &Context) -> Help {
    let progress = Progress::of(&context.profile().records);
    let has_full_marks = matches!(task.origin, TaskOrigin::Exercise(it) if progress.stars.of(it) == 3);
    let name = name_of(task).filter(|_| !has_full_marks);
    name.map(|name| progress.attempts.help(&name, context.host.today())).unwrap_or_default()
}

impl Attempt {
    /// After every request. A try counts from its first piece, since a reload gives no warning.
    pub(super) fn note_help(&mut self, context: &mut Context) {
        let was_tried = self.was_retried || self.game().tally().pieces > 0 && !self.was_shown;
        let help = Help { was_tried, was_shown: self.was_shown };
        if !self.is_success()
            && std::mem::replace(&mut self.help_noted, help) != help
            && let Some(name) = name_of(&self.task)
        {
            let today = context.host.today();
            Progress::change(&mut context.store, |progress| progress.attempts.note(&name, help, today));
        }
    }

    pub(super) fn note_solved(&self, context: &mut Context) {
        if let (Some(name), today) = (name_of(&self.task), context.host.today()) {
            Progress::change(&mut context.store, |progress| progress.attempts.note_solved(&name, today));
        }
    }

    pub(super) fn save_practice(&self, context: &mut Context) {
        let Some(deck) = self.practice_of_review() else { return };
        let card = |DeckCard { card, answer, .. }: &DeckCard| {
            (
                pack_puzzle(&Puzzle { position: card.position.clone(), goal: PuzzleGoal::Free }),
                card.techniques,
                *answer,
            )
        };
        let stored: StoredPractice =
            (deck.cards.iter().map(card).collect(), deck.index, deck.passed, deck.is_own, self.first_try);
        let text = envelope::pack(&stored);
        context.store.set_bookmark(
            Bookmark::Practice,
            Some([Checksum::default().extended(&text).to_hex(), text].concat()),
        );
    }

    /// The player has finished it, or chosen to leave it.
    pub(super) fn forget_practice(&self, context: &mut Context) {
        if self.practice_of_review().is_some() {
            context.store.set_bookmark(Bookmark::Practice, None);
        }
    }

    /// It is in no list until it has been missed.
    fn practice_of_review(&self) -> Option<&PracticeDeck> {
        self.task.deck().filter(|deck| deck.current().is_of_review)
    }
}

/// The practice of a review, where it stood.
pub fn load_practice(context: &mut Context) -> Option<Attempt> {
    let stored = context.store.bookmark(Bookmark::Practice)?;
    let (checksum, text) = stored.split_at_checked(Checksum::DIGITS)?;
    let text = Some(text).filter(|text| Checksum::default().extended(text).to_hex() == checksum)?;
    let (cards, index, passed, is_own, first_try): StoredPractice = envelope::unpack(text)?;
    let card = |(packed, techniques, answer): (String, _, _)| {
        let card = PracticeCard { position: unpack_puzzle(&packed).ok()?.position, techniques };
        Some(DeckCard { card, answer, is_of_review: true })
    };
    let cards = cards.into_iter().map(card).collect::<Option<_>>()?;
    let mut attempt = Attempt::new(Task::of_deck(PracticeDeck { cards, index, passed, is_own })?, context);
    attempt.first_try = first_try;
    Some(attempt)
}
