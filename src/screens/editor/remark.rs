//! The words beside the board: the coach's answer, or else what the page says, or else what to do.

use coach::perfect::{ClearChance, ClearReport};
use coach::puzzle::PuzzleGoal;

use super::study::StudyStage;
use super::{Editor, words};
use crate::app::Context;
use crate::input::Device;
use crate::text::advice::advice_keys;
use crate::text::{self, Lang, review};

impl Editor {
    /// A name for what the words are, and the words, a paragraph at a time.
    pub fn remark(&self, context: &Context) -> (&'static str, Vec<String>) {
        let (lang, rules) = (context.lang(), self.drawing.position().rules());
        let say = |said| String::from(lang.say(said));
        let Some(stage) = self.stage() else { return self.remark_on_page(lang, context.controls.device()) };
        let (name, said) = match stage {
            StudyStage::Thinking => ("waiting", say(text::COACH_THINKS)),
            StudyStage::Searching { is_for_chance: false, .. } => ("waiting", say(text::CLEAR_SEARCHING)),
            StudyStage::Searching { .. } => ("waiting", say(text::CLEAR_COUNTING)),
            StudyStage::Advised(None) => ("none", say(text::NO_SAFE_MOVE)),
            StudyStage::Advised(Some(advice)) => {
                return ("move", vec![advice_keys(advice, lang), review::hint_why(advice, lang)]);
            }
            StudyStage::Solved(advice, pieces) => {
                let said = if *pieces == 1 { text::REACHES_GOAL } else { text::STARTS_SOLUTION };
                return ("move", vec![advice_keys(advice, lang), lang.count(said, *pieces)]);
            }
            StudyStage::Unsolved { is_sure: true } => ("none", say(text::GOAL_IMPOSSIBLE)),
            StudyStage::Unsolved { .. } => ("none", say(text::GOAL_NOT_FOUND)),
            StudyStage::Steps(steps, pages) => {
                let (index, count) = (pages.page_index(), steps.len());
                let step = steps.get(index).map_or(say(text::CLEAR_DONE), |step| {
                    let said = if step.hold { text::STEP_WITH_HOLD } else { text::STEP_PLAIN };
                    let letter = step.piece.kind.letter().to_string();
                    lang.fill(said, &[&(index + 1).to_string(), &count.to_string(), &letter])
                });
                return (
                    "steps",
                    vec![words::clear_report(lang, &ClearReport::Steps(steps.clone()), rules), step],
                );
            }
            StudyStage::Verdict(Ok(report @ ClearReport::Chance(ClearChance { queues: 2.., .. }))) => {
                ("chance", words::clear_report(lang, report, rules))
            }
            StudyStage::Verdict(Ok(report)) => ("none", words::clear_report(lang, report, rules)),
            StudyStage::Verdict(Err(cause)) => ("none", crate::text::boards::why_unsearchable(lang, *cause)),
        };
        (name, said.lines().map(String::from).collect())
    }

    fn remark_on_page(&self, lang: Lang, device: Device) -> (&'static str, Vec<String>) {
        let (page, goal) = (self.drawing.page(), self.drawing.goal());
        let filling = if self.drawing.brush().is_some() { text::TIP_FILL_ROW } else { text::TIP_ERASE_ROW };
        let hidden = page.cells_out_of_sight();
        let said = [
            self.fills_rows.then(|| lang.say(filling).into()),
            Some(String::from(page.comment())).filter(|it| !it.trim().is_empty()),
            (goal != PuzzleGoal::Free).then(|| lang.fill(text::GOAL_IS, &[&text::goals::goal(goal, lang)])),
            (hidden > 0).then(|| lang.count(text::CELLS_OUT_OF_SIGHT, hidden)),
        ];
        let said: Vec<_> = said.into_iter().flatten().collect();
        let tip = match device {
            Device::Touch => text::TIP_TOUCH,
            Device::Keyboard => text::TIP_KEYS,
            Device::Pad => text::TIP_PAD,
        };
        if said.is_empty() { ("tip", vec![lang.say(tip).into()]) } else { ("page", said) }
    }
}
