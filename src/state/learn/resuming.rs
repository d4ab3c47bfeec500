//! What Learn remembers of the position on the field, for a player who leaves it and comes back.

use super::school::{sitting, sitting_mut};
use super::sitting::Sitting;
use super::task::{Assignment, Drill, DrillCard, TaskOrigin};
use crate::learn::CourseStars;
use crate::learn::{Help, Learnt, PracticeCard};
use crate::state::AppState;
use coach::protocol::{MadeMove, Merit};
use coach::puzzle::{Aim, Puzzle, pack_puzzle, unpack_puzzle};
use encoding::envelope::{self, Checksum};
use profile::store::Bookmark;

/// Each position's packed sketch, its means and its answer; then the index of the one on the field, how
/// many were passed, whether they are the player's own, and how the first try at this one went.
type StoredPractice = (Vec<(String, u8, Option<(MadeMove, Merit)>)>, usize, u32, bool, Option<bool>);

/// `None` where nothing is earned.
fn name_of(task: &Assignment) -> Option<String> {
    match task.origin {
        TaskOrigin::Exercise(_) => Some(task.fragment[1..].into()),
        TaskOrigin::Daily(day) => Some(format!("daily-{day}")),
        TaskOrigin::Link if !task.is_free_play() => {
            Some(Checksum::default().extended(&task.fragment).to_hex())
        }
        TaskOrigin::Link | TaskOrigin::Practice(_) => None,
    }
}

/// Gives a sitting that has just been made the tries and the Shows of earlier ones.
pub fn recall_help(state: &AppState, sitting: &mut Sitting) {
    let Some(name) = name_of(&sitting.task) else { return };
    let learnt = Learnt::of(&state.profile().records);
    let has_full_marks = matches!(sitting.task.origin, TaskOrigin::Exercise(it) if learnt.stars.of(it) == 3);
    if !has_full_marks {
        let help = learnt.attempts.help(&name, state.host.today());
        (sitting.was_retried, sitting.was_shown) = (help.was_tried, help.was_shown);
    }
}

/// After every request. A try counts from its first piece, since a reload gives no warning.
pub fn note_help(state: &mut AppState) {
    let Some(sitting) = sitting_mut(state).filter(|it| !it.is_success()) else { return };
    let help = Help {
        was_tried: sitting.was_retried || sitting.game().tally().pieces > 0 && !sitting.was_shown,
        was_shown: sitting.was_shown,
    };
    if std::mem::replace(&mut sitting.help_noted, help) != help
        && let Some(name) = name_of(&sitting.task)
    {
        let today = state.host.today();
        Learnt::change(&mut state.store, |learnt| learnt.attempts.note(&name, help, today));
    }
}

pub fn note_solved(state: &mut AppState) {
    if let Some((name, today)) =
        sitting(state).and_then(|it| name_of(&it.task)).map(|it| (it, state.host.today()))
    {
        Learnt::change(&mut state.store, |learnt| learnt.attempts.note_solved(&name, today));
    }
}

/// The practice of a review, which is in no list until it has been missed.
fn practice_of_review(state: &AppState) -> Option<(&Drill, Option<bool>)> {
    let sitting = sitting(state)?;
    Some((sitting.task.drill().filter(|drill| drill.current().is_of_review)?, sitting.first_try))
}

pub fn save_practice(state: &mut AppState) {
    let Some((drill, first_try)) = practice_of_review(state) else { return };
    let card = |DrillCard { card, answer, .. }: &DrillCard| {
        (pack_puzzle(&Puzzle { sketch: card.sketch.clone(), aim: Aim::Free }), card.means, *answer)
    };
    let stored: StoredPractice =
        (drill.cards.iter().map(card).collect(), drill.index, drill.passed, drill.is_own, first_try);
    let text = envelope::pack(&stored);
    state.store.set_bookmark(
        Bookmark::Practice,
        Some([Checksum::default().extended(&text).to_hex(), text].concat()),
    );
}

/// The player has finished it, or chosen to leave it.
pub fn forget_practice(state: &mut AppState) {
    if practice_of_review(state).is_some() {
        state.store.set_bookmark(Bookmark::Practice, None);
    }
}

/// With how the first try at its position went, if there has been one.
pub fn load_practice(state: &AppState) -> Option<(Assignment, Option<bool>)> {
    let stored = state.store.bookmark(Bookmark::Practice)?;
    let (checksum, text) = stored.split_at_checked(Checksum::DIGITS)?;
    let text = Some(text).filter(|text| Checksum::default().extended(text).to_hex() == checksum)?;
    let (cards, index, passed, is_own, first_try): StoredPractice = envelope::unpack(text)?;
    let card = |(packed, means, answer): (String, _, _)| {
        let card = PracticeCard { sketch: unpack_puzzle(&packed).ok()?.sketch, means };
        Some(DrillCard { card, answer, is_of_review: true })
    };
    let cards = cards.into_iter().map(card).collect::<Option<_>>()?;
    Some((Assignment::of_drill(Drill { cards, index, passed, is_own })?, first_try))
}
