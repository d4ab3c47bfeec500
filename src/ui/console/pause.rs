//! The pause card and the countdown.

use leptos::prelude::*;

use crate::display::bounds;
use crate::input::Action;
use crate::round::{PageTime, Round};
use crate::state::Command;
use crate::text::{self, Lang};
use crate::ui::widgets::SendButton;

#[derive(Clone, Copy, PartialEq)]
pub struct Paused {
    seconds_left: Option<u64>,
    /// The card keeps to the half of the field that the falling piece is not in.
    is_piece_high: bool,
}

impl Paused {
    pub fn of(round: &Round, now: PageTime) -> Self {
        let rules = round.game().rules();
        let is_high =
            |((_, bottom), (_, top)): ((i8, i8), (i8, i8))| bottom + top >= rules.visible_rows as i8;
        let is_piece_high = round.game().piece().is_none_or(|piece| is_high(bounds(rules.cells(piece))));
        Self { seconds_left: round.phase().seconds_left(now), is_piece_high }
    }
}

#[component]
pub fn PauseCard(lang: Lang, paused: Paused) -> impl IntoView {
    let button = |class, label, action, sends| {
        view! { <SendButton class label=lang.say(label) action sends=Command::Tap(sends) /> }.into_any()
    };
    let mut buttons = vec![
        button("button leaves", text::QUIT, "quit", Action::Quit),
        button("button", text::SHARE, "share", Action::Share),
    ];
    if paused.seconds_left.is_none() {
        // The console has the page contract's own Pause and Restart.
        let first = [
            button("button main", text::RESUME, "resume", Action::Pause),
            button("button", text::RESTART, "restart-game", Action::Restart),
        ];
        buttons.splice(..0, first);
    }
    let words = if paused.seconds_left.is_some() { text::COUNTDOWN_CANCEL } else { text::PAUSED };
    view! {
        <div class=if paused.is_piece_high { "pause low" } else { "pause" }>
            <p><strong>{paused.seconds_left.map(|it| it.to_string()).unwrap_or_default()}</strong>{lang.say(words)}</p>
            <div class="tray">{buttons}</div>
        </div>
    }
}
