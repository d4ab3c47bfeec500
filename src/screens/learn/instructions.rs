//! What stands beside the field, and what is drawn over it.

use coach::Keystroke;
use coach::puzzle::{PuzzleGoal, PuzzleMiss};
use engine::Cell;

use super::attempt::{Attempt, AttemptStage, Reward};
use super::task::TaskOrigin;
use super::{Learn, LearnDialog, LearnMessage};
use crate::app::Context;
use crate::input::Action;
use crate::text::review::{better_why, reason};
use crate::text::{self, Labelled, Lang, Text, goals};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Instructions {
    pub title: String,
    /// Whether it was solved, and the word for that.
    pub verdict: Option<(bool, Text)>,
    pub stars: u8,
    /// A lesson's words, or what there is to say of the verdict.
    pub words: String,
    pub goal: String,
    pub progress: String,
    /// Of Show, each with whether it has been pressed.
    pub keys: Vec<(String, bool)>,
    /// With the key that does the same.
    pub main: Option<(Text, LearnMessage, String)>,
    pub others: Vec<(Text, LearnMessage)>,
}

/// Over the field.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FieldMarks {
    /// The shape still to be built, with its paints.
    pub plan: Vec<(Cell, u8)>,
    /// The rows that the stack must stay within.
    pub ceiling: Option<u8>,
    /// What a verdict speaks of.
    pub marked: Vec<Cell>,
    pub celebrates: bool,
}

impl Instructions {
    pub fn of(learn: &Learn, context: &Context) -> Option<Self> {
        let (attempt, lang) = (learn.attempt.as_ref()?, context.lang());
        let (main, others) = buttons(attempt, context);
        let main = main.map(|(label, command)| (label, command, context.start_key()));
        Some(Self { title: title(attempt, lang), main, others, ..Self::in_words(attempt, lang) })
    }

    fn in_words(attempt: &Attempt, lang: Lang) -> Self {
        let (task, say) = (&attempt.task, |text| String::from(lang.say(text)));
        let goal = match task.deck() {
            Some(deck) if deck.is_own && deck.current().is_of_review => say(text::FIND_BETTER),
            Some(_) => say(text::FIND_GOOD),
            None => goals::goal(task.puzzle.goal, lang),
        };
        let with = |verdict, words| Self { verdict, words, ..Self::default() };
        match &attempt.stage {
            AttemptStage::Offered | AttemptStage::Playing | AttemptStage::Paused => {
                let progress = goals::progress(&attempt.tracker, lang);
                let warning = matches!(task.origin, TaskOrigin::Daily(_)).then_some(text::SHOWN_IS_NO_STREAK);
                Self { goal, progress, ..with(None, task.words.or(warning).map(say).unwrap_or_default()) }
            }
            AttemptStage::Judging(_) | AttemptStage::Solving => with(None, say(text::COACH_THINKS)),
            AttemptStage::Stumped(why) => Self { goal, ..with(None, say(*why)) },
            AttemptStage::Showing(demonstration) => {
                let words = match task.deck().and_then(|deck| deck.current().answer) {
                    Some((_, merit)) => better_why(merit, lang),
                    None => say(if demonstration.is_over() { text::ONE_WAY } else { text::WATCH_THIS }),
                };
                let (keys, pressed) = demonstration.keys();
                Self { keys: key_names(keys, pressed, lang), ..with(None, words) }
            }
            AttemptStage::Solved(reward) => Self {
                stars: reward.stars,
                ..with(Some((true, text::SOLVED)), praise(attempt, *reward, lang))
            },
            AttemptStage::Failed(miss) => {
                Self { goal, ..with(Some((false, text::NOT_YET)), say(goals::why_failed(*miss))) }
            }
            AttemptStage::Judged(_, None) => {
                let last = task.deck().filter(|_| !task.has_next());
                let counts = last.map(|it| [it.passed.to_string(), it.count().to_string()]);
                let sum = counts.map(|[passed, all]| lang.fill(text::PRACTICE_DONE, &[&passed, &all]));
                with(Some((true, text::GOOD)), sum.unwrap_or_default())
            }
            AttemptStage::Judged(_, Some(objection)) => {
                let why = reason(objection.reason, lang);
                let is_kept = task.deck().is_some_and(|it| it.is_own) && attempt.first_try == Some(false);
                let progress = if is_kept { say(text::COMES_BACK) } else { String::new() };
                Self { progress, ..with(Some((false, text::NOT_YET)), why) }
            }
        }
    }
}

fn title(Attempt { task, .. }: &Attempt, lang: Lang) -> String {
    let numbered = |name: Text, index: usize, count: usize| {
        lang.fill(text::NUMBERED, &[lang.say(name), &(index + 1).to_string(), &count.to_string()])
    };
    match &task.origin {
        TaskOrigin::Exercise(it) => numbered(it.course.title(), it.index, it.course.count()),
        TaskOrigin::Practice(deck) => numbered(text::PRACTICE, deck.index, deck.count()),
        TaskOrigin::Daily(day) => [lang.say(text::PUZZLE), &text::day_and_month(*day, lang)].join(" · "),
        TaskOrigin::Link => lang.say(task.name_as_link()).into(),
    }
}

fn praise(attempt: &Attempt, reward: Reward, lang: Lang) -> String {
    match (&attempt.task.origin, reward.course_stars, reward.streak) {
        (TaskOrigin::Exercise(it), Some(stars), _) => {
            let [count, stars, most] =
                [it.course.count(), stars as usize, 3 * it.course.count()].map(|it| it.to_string());
            lang.fill(text::COURSE_DONE, &[&count, &stars, &most])
        }
        (.., Some(days)) => lang.count(text::STREAK_NOW, days),
        (TaskOrigin::Daily(_), ..) => lang.say(text::SHOWN_IS_NO_STREAK).into(),
        _ if reward.stars < 3 => lang.say(text::STARS_ABOUT).into(),
        _ => String::new(),
    }
}

/// Each run of one key, and whether it has begun once `pressed` keys have been.
fn key_names(keys: &[Keystroke], pressed: usize, lang: Lang) -> Vec<(String, bool)> {
    let mut before = 0;
    let name = |run: &[Keystroke]| {
        let label = lang.say(Action::of_button(run[0].0).label());
        let name = if run[0].1 > 1 { lang.fill(text::KEY_HELD_DOWN, &[label]) } else { label.into() };
        let has_begun = before < pressed;
        before += run.len();
        (if run.len() > 1 { format!("{name}×{}", run.len()) } else { name }, has_begun)
    };
    keys.chunk_by(|one, other| one == other).map(name).collect()
}

type Offer = (Text, LearnMessage);

fn buttons(attempt: &Attempt, context: &Context) -> (Option<Offer>, Vec<Offer>) {
    let task = &attempt.task;
    let (retry, back) = ((text::TRY_ANEW, LearnMessage::Retry), (text::GO_BACK, LearnMessage::Back));
    let show = Some((if task.is_free_play() { text::HINT } else { text::SHOW }, LearnMessage::Show));
    let share = task.can_be_shared().then_some((text::SHARE, LearnMessage::OpenDialog(LearnDialog::Share)));
    let next = task.has_next().then_some(text::ONWARD).or(task.next_of_today(context).map(text::on_to));
    let next = next.map(|label| (label, LearnMessage::Next));
    let (main, others) = match attempt.stage {
        AttemptStage::Offered => (Some((text::BEGIN, LearnMessage::Start)), [share, None]),
        AttemptStage::Paused => (Some((text::RESUME, LearnMessage::Start)), [show, None]),
        AttemptStage::Playing => (None, [Some(retry), show]),
        AttemptStage::Judging(_) | AttemptStage::Solving => (None, [Some(retry), None]),
        AttemptStage::Showing(_) => (Some((text::YOUR_TURN, LearnMessage::Retry)), [show, next]),
        AttemptStage::Stumped(_) => (Some(retry), [None, next]),
        _ if attempt.is_success() => (next.or(Some((text::DONE, LearnMessage::Next))), [Some(retry), share]),
        _ => (Some(retry), [show.filter(|_| !task.is_free_play()), next]),
    };
    let is_done = attempt.is_success() && next.is_none();
    (main, others.into_iter().flatten().chain((!is_done).then_some(back)).collect())
}

impl FieldMarks {
    pub fn of(learn: &Learn, _: &Context) -> Option<Self> {
        let attempt = learn.attempt.as_ref()?;
        let (game, puzzle) = (attempt.game(), &attempt.task.puzzle);
        let empty_cells = || game.board().cells().filter(|&cell| !game.board().is_filled(cell));
        // A clear moves the stack from under the plan.
        let plan = attempt.task.plan.as_ref().filter(|_| game.tally().lines == 0);
        let marked = match &attempt.stage {
            AttemptStage::Judged(_, Some(objection)) => objection.cells.clone(),
            AttemptStage::Failed(PuzzleMiss::CoveredCell) => {
                empty_cells().filter(|&(x, y)| y < game.board().column_height(x as u8) as i8).collect()
            }
            _ => Vec::new(),
        };
        Some(Self {
            plan: plan.map_or(Vec::new(), |it| {
                empty_cells().filter_map(|at| Some((at, it.paint_at(at)?))).collect()
            }),
            ceiling: if let PuzzleGoal::Flat(rows) = puzzle.goal { Some(rows) } else { None },
            marked,
            celebrates: attempt.is_success(),
        })
    }
}
