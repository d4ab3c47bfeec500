//! The line under the LCD: what the run is, and what the coach says.

use super::Block;
use super::block::Screen;
use super::ready;
use crate::coach::protocol::Advice;
use crate::engine;
use crate::input::Action;
use crate::replay::Marks;
use crate::state::{AppState, Status};
use crate::text::{self, Lang, Text};

pub fn ticker(state: &AppState) -> Vec<Block> {
    let mut screen = Screen::of(state);
    let (lang, (rule_set, mode)) = (screen.lang, state.category());
    let marks =
        state.run().filter(|_| state.status() != Status::Ready).map_or(Marks::default(), |run| run.marks);
    let marks = state.viewer.as_ref().map_or(marks, |viewer| marks | viewer.origin);
    let coaching = Some(&state.coaching).filter(|_| state.is_in_game() && state.viewer.is_none());
    let advice = coaching.and_then(|coaching| match (&coaching.advice, coaching.piece_finesse) {
        (Some(Some(advice)), _) => Some(advice_keys(advice, lang)),
        (Some(None), _) => Some(lang.say(text::NO_SAFE_MOVE).into()),
        (None, Some((used, fewest))) => {
            Some(lang.fill(text::FINESSE_KEYS, &[&used.to_string(), &fewest.to_string()]))
        }
        (None, None) => None,
    });
    let is_advice = advice.is_some();
    let label = advice.unwrap_or_else(|| ready::category_name((rule_set, mode), lang));
    screen.line(if is_advice { "advice" } else { "title" }, label, mark_names(marks, lang), Vec::new());
    screen.blocks
}

pub(super) fn advice_keys(advice: &Advice, lang: Lang) -> String {
    let step = |&(button, times): &(engine::Button, u8)| {
        let name = lang.say(Action::of_button(button).key().label);
        if times > 1 { format!("{name}×{times}") } else { name.into() }
    };
    advice.keys.iter().map(step).collect::<Vec<_>>().join(" · ")
}

pub(super) fn mark_names(marks: Marks, lang: Lang) -> String {
    const NAMES: [(Marks, Text); 6] = [
        (Marks::RECEIVED, text::RECEIVED),
        (Marks::COACH, text::COACH),
        (Marks::TAKEN_OVER, text::TAKEN_OVER),
        (Marks::REWOUND, text::REWOUND),
        (Marks::HINTED, text::HINTED),
        (Marks::CHOSEN_SEED, text::CHOSEN_SEED),
    ];
    let names =
        NAMES.iter().filter(|(mark, _)| marks.contains(*mark)).map(|(_, name)| lang.say(*name).into());
    names.collect::<Vec<String>>().join(" · ")
}
