//! Two players on one device: who has which keys or pad, and what their presses do.

use crate::input::{Action, Binding, Control, Device, HALVES, Holder, KEYS, KeyPress, is_leading_in, pad};
use crate::sound::Sound;
use crate::state::{Activity, AppState, Dialog, Effect, Status, controls, shown};
use crate::text;
use encoding::envelope;
use engine::{Button, Input};
use profile::OpponentChoice;
use profile::store::Bookmark;
use round::{Pause, Round};

/// What one seat plays with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hands {
    /// Its slot.
    pub pad: Option<u32>,
    /// The other seat has a pad, so this one has the keys of a game alone.
    pub has_whole_keyboard: bool,
    /// One for each action of the rule set.
    pub bindings: Vec<Binding>,
}

pub fn hands_of(state: &AppState, seat: usize) -> Hands {
    let (settings, pads, rules) = (state.settings(), state.versus.pads, shown::rules(state));
    let has_whole_keyboard = pads[seat].is_none() && pads[1 - seat].is_some();
    let binding = |action| {
        if has_whole_keyboard {
            return settings.bindings.on(Device::Keyboard, action).next().cloned();
        }
        let control = settings.seat_control(seat, device_of(state, seat), action)?;
        let legend = state.versus.legends.iter().find(|(known, _)| *known == control).map(|&(_, it)| it);
        Some(Binding { action, control, legend })
    };
    let is_of_use = |action: &Action| match action {
        Action::Hold => rules.hold,
        Action::Rotate180 => rules.has_half_turn(),
        _ => true,
    };
    let bindings = HALVES.iter().map(|&(action, _)| action).filter(is_of_use).filter_map(binding).collect();
    Hands { pad: pads[seat], has_whole_keyboard, bindings }
}

pub fn learn(state: &mut AppState, control: Control, legend: char) {
    state.versus.legends.retain(|(known, _)| *known != control);
    state.versus.legends.push((control, legend));
}

pub fn takes_key(state: &AppState, press: &KeyPress) -> bool {
    is_for_two(state)
        && state.activity.playing().is_some()
        && !(press.ctrl || press.alt || press.meta)
        && seat_of_key(state, &press.control()).is_some()
}

pub fn tools_taken(state: &AppState) -> Vec<Action> {
    if !is_for_two(state) || state.controls.device() != Device::Keyboard {
        return Vec::new();
    }
    let first_key = |action| state.settings().bindings.on(Device::Keyboard, action).next();
    let is_taken =
        |&action: &Action| first_key(action).is_some_and(|it| seat_of_key(state, &it.control).is_some());
    KEYS.iter().map(|key| key.action).filter(|action| action.button().is_none()).filter(is_taken).collect()
}

pub fn press(state: &mut AppState, holder: &Holder, control: &Control, key: Option<&KeyPress>) -> bool {
    if let Some(Dialog::Seats(Some((seat, action)))) = state.dialog {
        bind(state, seat, action, control, key);
        return true;
    }
    if state.dialog.is_some() || !is_for_two(state) {
        return false;
    }
    key.and_then(KeyPress::legend).into_iter().for_each(|legend| learn(state, control.clone(), legend));
    let is_running = state.status() == Status::Fall;
    let seated = match *holder {
        Holder::Pad { slot, .. } => match state.versus.pads.iter().position(|&pad| pad == Some(slot)) {
            None if !is_running && take_seat(state, slot) => return true,
            // Outside play a pad works the page.
            _ if state.is_steered_by_pad() => return false,
            seat => seat.and_then(|seat| Some((seat, state.settings().seat_action(seat, control)?))),
        },
        _ => seat_of_key(state, control),
    };
    match (seated, &state.activity) {
        (Some(_), _) if key.is_some_and(|key| key.is_repeat) => {}
        (Some((0, action)), Activity::Playing(_)) => state.press(holder.clone(), action),
        (Some((_, action)), Activity::Playing(_)) => press_for_second(state, holder, action),
        // Between rounds a player's key is still theirs, and must not mute the game or open the menu.
        (Some(_), _) => {
            let is_tool =
                state.settings().bindings.action(control, None).is_some_and(|it| it.button().is_none());
            return state.activity.swallows_press(state.now) || is_tool && key.is_some();
        }
        // The play keys of a game alone would move the first player's piece, and a slip onto Restart would
        // end the match for both.
        (None, _) => {
            let action = state.settings().bindings.action(control, key.and_then(|it| it.typed));
            return is_running && action.is_some_and(|it| it.button().is_some() || it == Action::Restart);
        }
    }
    true
}

/// Frees the seat of a pad that has gone, and follows the second player's game as the state does the first's.
pub fn follow(state: &mut AppState) {
    for seat in 0..2 {
        let pads = &state.controls.pads;
        if state.versus.pads[seat].take_if(|slot| !pads.is_connected(*slot)).is_some() && is_for_two(state) {
            state.pause(Pause::ByPlayer);
        }
    }
    let Some(round) = state.activity.playing_mut().filter(|round| round.has_second_player()) else { return };
    if round.is_running() {
        let early = state.controls.early[1].take_due(round.seats()[1].game());
        early.for_each(|button| round.apply_at(1, Input::Press(button)));
    }
    let (events, lock) = (round.take_events(1), round.seats()[1].game().last_lock().copied());
    let sound = match lock.filter(|_| events.locked) {
        Some(lock) if lock.clear.rows > 0 => Sound::Clear(lock.clear.rows),
        Some(_) => Sound::Drop,
        None if events.turned => Sound::Turn,
        None if events.moved => Sound::Move,
        None => return,
    };
    state.effects.extend(events.locked.then_some(Effect::SaveSoon));
    state.sound(sound);
}

fn is_for_two(state: &AppState) -> bool {
    match &state.activity {
        Activity::Lobby(_) => state.settings().opponent == OpponentChoice::Local,
        Activity::Visiting(_) => false,
        activity => activity.round().is_some_and(Round::has_second_player),
    }
}

fn device_of(state: &AppState, seat: usize) -> Device {
    if state.versus.pads[seat].is_some() { Device::Pad } else { Device::Keyboard }
}

fn seat_of_key(state: &AppState, control: &Control) -> Option<(usize, Action)> {
    let settings = state.settings();
    let action = |seat| match state.versus.pads {
        [None, None] => settings.seat_action(seat, control),
        pads => {
            settings.bindings.action(control, None).filter(|it| pads[seat].is_none() && it.button().is_some())
        }
    };
    (0..2).find_map(|seat| Some((seat, action(seat)?)))
}

/// In a match that has been reloaded a pad takes the seat that it had. Otherwise the second seat goes
/// first, so that the keyboard's owner stays where they were.
fn take_seat(state: &mut AppState, slot: u32) -> bool {
    let bookmark = state.store.bookmark(Bookmark::Pads).filter(|_| state.activity.playing().is_some());
    let mut last: [Option<u32>; 2] = bookmark.and_then(|text| envelope::unpack(&text)).unwrap_or_default();
    let free = || (0..2).rev().filter(|&seat| state.versus.pads[seat].is_none());
    let own = free().find(|&seat| last[seat] == Some(slot));
    let Some(seat) = own.or_else(|| free().find(|&seat| last[seat].is_none())).or_else(|| free().next())
    else {
        return false;
    };
    state.versus.pads[seat] = Some(slot);
    last = [0, 1].map(|seat| state.versus.pads[seat].or(last[seat].filter(|&other| other != slot)));
    state.store.set_bookmark(Bookmark::Pads, Some(envelope::pack(&last)));
    state.release_all();
    state.sound(Sound::Hold);
    true
}

fn press_for_second(state: &mut AppState, holder: &Holder, action: Action) {
    state.release(holder);
    let Some((round, button)) = state.activity.playing().zip(action.button()) else { return };
    let (is_running, is_counting_down) =
        (round.is_running(), round.phase().seconds_left(state.now).is_some());
    let is_early = is_counting_down || is_running && is_leading_in(round.seats()[1].game());
    if !is_running {
        state.resume();
    }
    if is_early && state.controls.early[1].keep(button) || !is_running {
        return;
    }
    let (guard, handling) = (state.settings().drop_guard, state.settings().seat_handling(1));
    let Some(round) = state.activity.playing_mut() else { return };
    if button != Button::Drop || !controls::is_drop_too_soon(round.seats()[1].game(), guard) {
        round.apply_at(1, Input::SetHandling(handling));
        round.apply_at(1, Input::Press(button));
        state.controls.held_by_second.press(holder.clone(), action);
    }
}

fn bind(state: &mut AppState, seat: usize, action: Action, control: &Control, key: Option<&KeyPress>) {
    if key.is_some_and(|key| key.is_meta()) || !control.can_be_bound() {
        return state.notices.tell(text::CANNOT_BE_BOUND);
    }
    // A seat's own pad may well want B, so there only Start gives up.
    let is_back = *control == pad::BACK && device_of(state, seat) != Device::Pad;
    if !(control.is_key("Escape") || *control == pad::START || is_back) {
        // A press on the other kind of device is not for this seat.
        if control.device() != device_of(state, seat) || key.is_some_and(|key| key.is_repeat) {
            return;
        }
        key.and_then(KeyPress::legend).into_iter().for_each(|legend| learn(state, control.clone(), legend));
        state.store.settings_mut().bind_seat(seat, action, control);
        state.store.save_settings();
    }
    state.notices.withdraw(text::CANNOT_BE_BOUND);
    state.dialog = Some(Dialog::Seats(None));
}
