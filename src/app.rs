//! Wires the state, the browser and the views together.

use leptos::prelude::*;

use crate::input::Control;
use crate::platform::storage::LocalStorage;
use crate::platform::{self, Browser, audio, files, gamepad, history, keyboard, page, wake_lock, worker};
use crate::state::{AppState, Command};
use crate::ui::{self, Console, State, send};

/// Quicker than the default.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

pub fn run() {
    // The release build drops panic messages to save their weight.
    #[cfg(debug_assertions)]
    std::panic::set_hook(Box::new(|panic| leptos::logging::error!("{panic}")));
    page::on_crash(State::stop);
    let state = AppState::new(platform::now(), page::visit(), Box::new(Browser), Box::new(LocalStorage));
    let bound_keys = state.settings().bindings.all().iter().map(|it| Control::name(&it.control)).collect();
    let state = State::start(state);
    page::remove_skeleton();
    mount_to_body(move || view! { <Console state /> });

    state.update_views();
    page::follow(send);
    history::follow(send);
    state.watch(AppState::layers, history::keep_entries);
    keyboard::follow(send, State::takes_key);
    keyboard::learn_layout(bound_keys, send);
    gamepad::follow(send);
    files::accept_drops_and_pastes(ui::open_file);
    worker::deliver_answers_to(ui::hear_coach);
    state.watch(AppState::needs_screen_on, wake_lock::keep_awake);
    audio::wake_on_gestures();
    send(Command::Tick);
}
