//! Wires the state, the browser and the views together.

use leptos::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::input::Control;
use crate::platform::storage::LocalStorage;
use crate::platform::{self, Browser, audio, files, gamepad, history, keyboard, page};
use crate::state::{AppState, Command, StartHearing, Status, awaits_consulting};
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

    page::follow(send);
    history::follow(send);
    state.watch(AppState::layers, history::keep_entries);
    keyboard::follow(send, State::takes_key);
    keyboard::learn_layout(bound_keys, send);
    state.watch(
        |state| state.status() == Status::Fall,
        |is_falling| _ = is_falling.then(keyboard::leave_focus_over),
    );
    gamepad::follow(send);
    files::accept_drops_and_pastes(ui::open_file);
    state.watch(awaits_consulting, ui::fetch_consulting);
    state.watch(|state| state.settings().sound, fetch_sound);
    send(Command::Tick);
}

/// Without its part the game is silent. Switching sound on again is another try.
fn fetch_sound(is_on: bool) {
    if is_on {
        wasm_bindgen_futures::spawn_local(async { drop(start_sound().await) });
    }
}

#[wasm_split(sound, fallible)]
fn start_sound() -> Result<(), SplitLoaderError> {
    if audio::switch_on() {
        send(StartHearing);
    }
    Ok(())
}
