//! The pause card and the countdown.

use engine::Game;
use leptos::prelude::*;
use round::{PageTime, Round};

use crate::app::signals::APP;
use crate::app::{AppState, Command};
use crate::input::Action;
use crate::platform::keyboard;
use crate::text::{self, Lang};
use crate::widgets::{SendButton, bounds};

#[derive(Clone, Copy, PartialEq)]
struct Paused {
    seconds_left: Option<u64>,
    class: &'static str,
}

impl Paused {
    fn of(round: &Round, now: PageTime) -> Self {
        let seconds_left = round.phase().seconds_left(now);
        // A countdown stands beside the field, which the player is about to need.
        Self {
            seconds_left,
            class: if seconds_left.is_some() { "countdown" } else { placed_class(round.game()) },
        }
    }
}

/// The card is up to half as tall as the field. It never covers the falling piece, and spares a low stack
/// where it can.
fn placed_class(game: &Game) -> &'static str {
    let rows = game.rules().visible_rows as i8;
    let ((_, bottom), (_, top)) =
        game.piece().map_or(((0, rows), (0, rows)), |it| bounds(game.rules().cells(it)));
    if bottom + top < rows {
        "pause"
    } else if bottom >= rows - rows / 4 && game.board().stack_height() as i8 <= rows / 3 {
        "pause middle"
    } else {
        "pause low"
    }
}

/// For the game on the console, while it does not run.
pub fn pause_card() -> AnyView {
    // So that Enter resumes, and Quit is two Tabs away.
    APP.watch(
        |state| state.round().is_some_and(Round::is_paused_by_player),
        |is_paused| {
            if is_paused && APP.read(|state| state.dialog().is_none()) {
                keyboard::offer_focus(".pause .main");
            }
        },
    );
    let paused = |state: &AppState| {
        state.round().filter(|it| !it.is_running()).map(|it| Paused::of(it, state.context().now))
    };
    APP.show(paused, |lang, paused| paused.map(|paused| view! { <PauseCard lang paused /> }))
}

#[component]
fn PauseCard(lang: Lang, paused: Paused) -> impl IntoView {
    let button = |class, label, action, sends| {
        view! { <SendButton class label=lang.say(label) action sends=Command::Tap(sends) /> }.into_any()
    };
    let mut buttons = vec![
        button("button leaves", text::QUIT, "quit", Action::Quit),
        button("button", text::SHARE, "share", Action::Share),
    ];
    if paused.seconds_left.is_none() {
        // The console has the page contract's own Pause.
        buttons.insert(0, button("button main", text::RESUME, "resume", Action::Pause));
    }
    let words = if paused.seconds_left.is_some() { text::COUNTDOWN_CANCEL } else { text::PAUSED };
    view! {
        <div class=paused.class>
            <p>
                <strong>{paused.seconds_left.map(|it| it.to_string()).unwrap_or_default()}</strong>
                {lang.say(words)}
            </p>
            <div class="tray">{buttons}</div>
        </div>
    }
}
