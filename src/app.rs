//! Wires the state, the browser and the views together.
//!
//! Every event ends in [`send`], which hands it to the one [`AppState`], carries out the effects,
//! and sets the one timer for the state's next deadline.

use std::cell::{Cell, RefCell};

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use crate::platform::storage::LocalStorage;
use crate::platform::{self, Browser, audio, files, gamepad, keyboard, page, worker};
use crate::state::{AppState, Command, Effect, Wall};
use crate::ui::{Console, State};

/// Smaller and quicker than the default.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

thread_local! {
    /// Emptied by a crash, so that a broken game can never reach the save.
    static STATE: Cell<Option<State>> = const { Cell::new(None) };
    static CLOCK: RefCell<Option<(Wall, Timeout)>> = const { RefCell::new(None) };
    static CHORES: RefCell<(Vec<Effect>, Option<Timeout>)> = const { RefCell::new((Vec::new(), None)) };
}

pub fn run() {
    // The release build drops panic messages to save their weight.
    #[cfg(debug_assertions)]
    std::panic::set_hook(Box::new(|panic| leptos::logging::error!("{panic}")));
    page::on_crash(|| STATE.set(None));
    let state = AppState::new(platform::now(), page::visit(), Box::new(Browser), Box::new(LocalStorage));
    let bound = state.settings().bindings.0.iter().map(|binding| binding.control.clone()).collect();
    let state = State::new(state);
    STATE.set(Some(state));
    page::remove_skeleton();
    mount_to_body(move || view! { <Console state /> });

    page::follow(send);
    keyboard::follow(send, |code, typed| STATE.get().is_some_and(|state| state.takes_key(code, typed)));
    keyboard::learn_layout(bound, send);
    gamepad::follow(send);
    files::accept_drops(send);
    audio::wake_on_gestures();
    send(Command::Tick);
}

pub fn send(command: Command) {
    let Some(state) = STATE.get() else { return };
    let now = platform::now();
    let (effects, deadline) = state.handle(now, command);
    set_clock(now, deadline);
    for effect in effects {
        match effect {
            Effect::Play(_) | Effect::Vibrate(_) | Effect::SaveSoon => put_off(effect),
            _ => carry_out(effect),
        }
    }
}

fn set_clock(now: Wall, deadline: Option<Wall>) {
    if CLOCK.with_borrow(|clock| clock.as_ref().map(|(due, _)| *due)) != deadline {
        let tick = || {
            CLOCK.take();
            send(Command::Tick);
        };
        CLOCK.set(deadline.map(|due| (due, after(due.saturating_sub(now) as u32, tick))));
    }
}

/// Sound and saving wait for a task of their own, so that the key reaches the screen first.
fn put_off(effect: Effect) {
    CHORES.with_borrow_mut(|(chores, timer)| {
        chores.push(effect);
        timer.get_or_insert_with(|| after(0, || CHORES.take().0.into_iter().for_each(carry_out)));
    });
}

/// Takes a function pointer, so that the page carries one copy of the timer's code.
fn after(ms: u32, callback: fn()) -> Timeout {
    Timeout::new(ms, callback)
}

fn carry_out(effect: Effect) {
    match effect {
        Effect::Play(tone) => audio::play(tone),
        Effect::Vibrate(ms) => page::vibrate(ms),
        Effect::SaveSoon => send(Command::Save),
        Effect::SetQuery(query) => page::set_query(&query),
        Effect::ClearFragment => page::clear_fragment(),
        Effect::Ask(question) => worker::ask(&question, send),
        Effect::StopCoach => worker::stop(),
        Effect::Download { name, text } => drop(files::download(&name, &text)),
        Effect::Copy(link) => page::copy(&link, send),
        Effect::Send(link) => page::open_share_sheet(&link),
    }
}
