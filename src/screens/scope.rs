//! How much of the page a command can have changed. Most commands in a game only move the piece,
//! and working out every panel again for them would cost more than the move.

use super::overlay::is_calling_out;
use crate::state::{AppState, Command, Setting, Status};

/// Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scope {
    /// The field, the speech and the buttons that are down.
    Field,
    /// The side panel, the callouts, the ticker and the jolt.
    Lcd,
    Page,
}

/// All that a routine command can change outside the field while a game goes on.
#[derive(Clone, Copy, Debug)]
pub struct Glance {
    page: [u32; 4],
    /// `None` while the LCD follows every move.
    lcd: Option<(u64, [u32; 7])>,
}

impl Glance {
    /// `None` unless a game is going on and the command is routine.
    pub fn before(state: &AppState, command: &Command) -> Option<Self> {
        let is_routine = matches!(
            command,
            Command::Tick
                | Command::Save
                | Command::KeyDown { .. }
                | Command::ButtonDown { .. }
                | Command::Release(_)
                | Command::Pad(_)
                | Command::SwipeStart { .. }
                | Command::SwipeMove(_)
                | Command::SwipeEnd(_)
        );
        Self::at(state).filter(|_| is_routine)
    }

    fn at(state: &AppState) -> Option<Self> {
        let (game, run) = state.game().zip(state.run()).filter(|_| state.status() == Status::Fall)?;
        let (mode, tally, hinting) = (run.setup.mode(), game.tally(), state.coaching.hinting);
        let page = [
            run.id,
            state.notices.shown.len() as u32,
            state.settings().get(Setting::Sound).into(),
            hinting.into(),
        ];
        // The stopwatch shows tenths, and Ultra's runs down, so it turns over a millisecond later.
        let [up, down] = [0, 99].map(|late| if mode.is_timed() { (game.now() + late) / 100 } else { 0 });
        let [falling, may_hold, calling_out] =
            [game.piece().is_some(), game.may_hold(), is_calling_out(game)].map(u32::from);
        let follows_moves = hinting || state.rival.is_some() || game.now() < mode.lead_in();
        let lcd = (tally.score, [tally.pieces, state.drops, up, down, falling, may_hold, calling_out]);
        Some(Self { page, lcd: (!follows_moves).then_some(lcd) })
    }
}

impl Scope {
    pub fn since(before: Option<Glance>, state: &AppState) -> Self {
        match before.zip(Glance::at(state)).filter(|(before, after)| before.page == after.page) {
            Some((before, after)) if before.lcd.is_some() && before.lcd == after.lcd => Scope::Field,
            Some(_) => Scope::Lcd,
            None => Scope::Page,
        }
    }
}
