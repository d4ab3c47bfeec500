//! What is written over the field: the pause card, the callouts and the notices.

use super::block::Screen;
use super::drawing::append;
use super::ready::{self, CLEARS};
use super::{Block, Button, Drawing};
use crate::engine::{self, Game, Scoring, Spin};
use crate::input::Action;
use crate::state::{AppState, Pause, Phase, Request, Status};
use crate::text::{self, Lang};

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
    if let Some(left) = game.setup().mode().lead_in().checked_sub(game.now() + 1) {
        screen.text("card", if left < GO_MS { text::GO } else { text::READY });
    }
    let Some(lock) = game.last_lock().filter(|_| is_calling_out(game)) else { return screen.blocks };
    let (rules, turn) = (game.rules(), game.tally().pieces as usize % 2);
    if lock.rows != 0 && rules.entry != engine::NextEntry::AfterFlash {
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

pub fn notices(state: &AppState) -> Vec<Block> {
    let mut screen = Screen::of(state);
    for (index, notice) in state.notices.shown.iter().enumerate() {
        let dismiss =
            Button::new("", Request::Dismiss(index)).styled("icon close").named(screen.say(text::DISMISS));
        screen.line("notice", notice.words(screen.lang), String::new(), vec![dismiss]);
    }
    screen.blocks
}
