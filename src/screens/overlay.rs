//! What is written over the field and under it.

use super::block::Screen;
use super::drawing::append;
use super::ready::{self, CLEARS};
use super::{Block, Button, Drawing};
use crate::coach::protocol::Advice;
use crate::engine::{self, Game, Scoring, Spin};
use crate::input::Action;
use crate::replay::Marks;
use crate::state::{AppState, Pause, Phase, Request, Status};
use crate::text::{self, Lang, Text};

const CALLOUT_MS: u32 = 1500;
const GO_MS: u32 = 350;

pub fn overlay(state: &AppState) -> Vec<Block> {
    let mut screen = Screen::of(state);
    match (state.status(), state.phase) {
        (Status::Ready, _) => ready::show(&mut screen),
        (Status::Paused, phase) => {
            if let Phase::Paused(Pause::Countdown { until }) = phase {
                let seconds = (until - state.now).div_ceil(1000).to_string();
                screen.line("card countdown", seconds, screen.say(text::COUNTDOWN_CANCEL), Vec::new());
            } else {
                screen.text("card", text::PAUSED);
            }
            screen.offers("tray", &[(text::SHARE, Request::Tap(Action::Share))]);
        }
        _ => {}
    }
    screen.blocks
}

/// Words and flashes that play over the live game.
pub fn callouts(state: &AppState) -> Vec<Block> {
    let mut screen = Screen::of(state);
    let Some(game) = state.game().filter(|_| matches!(state.status(), Status::Fall | Status::Watch)) else {
        return screen.blocks;
    };
    if let Some(left) = game.setup().mode.lead_in().checked_sub(game.now() + 1) {
        screen.text("card", if left < GO_MS { text::GO } else { text::READY });
    }
    let Some(lock) = game.last_lock().filter(|_| is_calling_out(game)) else { return screen.blocks };
    let (rules, turn) = (game.rules(), game.tally().pieces as usize % 2);
    if lock.rows != 0 && rules.entry != engine::Entry::AfterFlash {
        let height = rules.visible_rows.into();
        let mut sweep =
            Drawing { class: ["sweep a", "sweep b"][turn], size: (1, height), ..Drawing::default() };
        for y in (0..height).filter(|y| lock.rows >> y & 1 == 1) {
            append(&mut sweep.front, 'M', 0, height - y, "h1v-1h-1z");
        }
        screen.blocks.push(Block::Drawing(sweep));
    }
    let words = clear_words(game, screen.lang);
    if !words.is_empty() {
        screen.words(["callout a", "callout b"][turn], words.join("\n"));
    }
    screen.blocks
}

pub(super) fn is_calling_out(game: &Game) -> bool {
    game.last_lock().is_some_and(|lock| game.now() - lock.at < CALLOUT_MS)
}

fn clear_words(game: &Game, lang: Lang) -> Vec<String> {
    let Some(clear) =
        game.last_lock().map(|lock| lock.clear).filter(|_| game.rules().scoring == Scoring::Guideline)
    else {
        return Vec::new();
    };
    let called = [
        (clear.back_to_back, text::BACK_TO_BACK),
        (clear.spin == Spin::Full, text::T_SPIN),
        (clear.spin == Spin::Mini, text::MINI_T_SPIN),
        (clear.rows > u8::from(clear.spin == Spin::None), CLEARS[clear.rows.saturating_sub(1) as usize]),
        (clear.combo > 0, text::COMBO),
        (clear.perfect, text::PERFECT_CLEAR),
    ];
    called.iter().filter(|(happened, _)| *happened).map(|&(_, text)| lang.count(text, clear.combo)).collect()
}

/// The line under the LCD: what the run is, and what the coach says.
pub fn ticker(state: &AppState) -> Vec<Block> {
    let mut screen = Screen::of(state);
    let (lang, (rule_set, mode)) = (screen.lang, state.category());
    let marks =
        state.run().filter(|_| state.status() != Status::Ready).map_or(Marks::default(), |run| run.marks);
    let marks = state.viewer.as_ref().map_or(marks, |viewer| marks.with(viewer.origin));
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
    let names = NAMES.iter().filter(|(mark, _)| marks.has(*mark)).map(|(_, name)| lang.say(*name).into());
    names.collect::<Vec<String>>().join(" · ")
}

pub fn notices(state: &AppState) -> Vec<Block> {
    let mut screen = Screen::of(state);
    for (index, notice) in state.notices.shown.iter().enumerate() {
        let dismiss =
            Button::new("", Request::Dismiss(index)).styled("icon close").named(screen.say(text::DISMISS));
        screen.line("notice", notice.words(screen.lang), String::new(), vec![dismiss]);
    }
    screen.blocks
}
