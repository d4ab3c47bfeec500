//! What an action does now, whichever device it came from.

use super::venue::{self, Happening};
use super::{Activity, AppState, Dialog, Lobby, Page, Status, aids, controls, shown, watching};
use crate::input::{Action, is_leading_in};
use crate::sound::Sound;
use engine::{Button, Input, StartLevel, StartLines};
use profile::{Entry, Setting};
use replay::fragment_of;
use round::Pause;

pub fn act(state: &mut AppState, action: Action) {
    // Whatever else the page has heard, the player is here.
    state.visit.focused = true;
    state.controls.note(action);
    match (action, state.status()) {
        (Action::Sound, _) => _ = state.set(Setting::Sound, if state.settings().sound { "0" } else { "1" }),
        _ if state.is_opening() => {}
        _ if state.activity.venue().is_some()
            && !matches!(action, Action::Help | Action::Menu | Action::ReadHeights) =>
        {
            venue::tell(state, Happening::Act(action))
        }
        _ if action.button().is_some() && state.activity.swallows_press(state.now) => {}
        (Action::Rewind | Action::Hint, status)
            if status != Status::Watch && state.category().is_versus() => {}
        // After Restart, what there is to take back is the Restart.
        (Action::Rewind, _) if let Some(id) = shown::game_just_left(state) => {
            state.continue_game(id, Pause::Interrupted)
        }
        (Action::Rewind, status) if status != Status::Watch => aids::rewind(state),
        (Action::Restart, Status::Over) if state.category().mode.is_timed() => state.play_again(),
        (_, Status::Over) | (Action::ReadHeights, _) => {}
        (Action::Help, _) => state.open_menu(Page::Help),
        (Action::Menu, _) => state.open_menu(Page::Settings),
        (Action::Share, _) => share(state),
        (_, Status::Ready) => act_when_ready(state, action),
        (Action::Continue, Status::Watch) => watching::take_over(state),
        (_, Status::Watch) => {
            state.activity.viewer_mut().into_iter().for_each(|it| it.act(action, state.now))
        }
        (_, Status::Fall | Status::Paused | Status::Edit) => act_in_game(state, action),
    }
}

/// Closes whatever is on top.
pub fn go_back(state: &mut AppState) {
    state.controls.backed_at = Some(state.now);
    match &state.activity {
        _ if state.dialog.is_some() => state.close_dialog(),
        _ if state.is_opening() => state.close_viewer(),
        Activity::Watching(..) | Activity::Challenged(_) => state.close_link(),
        Activity::Visiting(_) => venue::tell(state, Happening::Back),
        Activity::Playing(_) => state.pause(Pause::ByPlayer),
        Activity::Result(_) | Activity::Lobby(_) | Activity::Home => state.activity = Activity::Home,
    }
}

fn act_when_ready(state: &mut AppState, action: Action) {
    let offered = shown::game_to_continue(state).map(|game| game.entry.id);
    let starts = matches!(action, Action::Drop | Action::Pause | Action::Restart | Action::Continue);
    match (action, &state.activity) {
        (_, &Activity::Challenged(challenge)) if starts => state.accept(challenge),
        (Action::Continue, _) if let Some(id) = offered => state.continue_game(id, Pause::Interrupted),
        (_, Activity::Home) if starts => state.start_chosen_game(state.settings().mode),
        (_, Activity::Lobby(_)) if starts => state.activity = Activity::Lobby(Lobby::Starting),
        _ if starts => state.play_again(),
        (Action::Left, Activity::Home) => change_start(state, -1, 0),
        (Action::Right, Activity::Home) => change_start(state, 1, 0),
        (Action::Rotate, Activity::Home) => change_start(state, 0, 1),
        (Action::Down, Activity::Home) => change_start(state, 0, -1),
        _ => {}
    }
}

fn change_start(state: &mut AppState, levels: i64, lines: i64) {
    let settings = state.store.settings_mut();
    if !settings.mode.is_timed() {
        settings.level = StartLevel::nearest(i64::from(settings.level.get()) + levels);
        settings.lines = StartLines::nearest(i64::from(settings.lines.get()) + lines);
        state.store.save_settings();
        state.sound(Sound::Move);
    }
}

fn act_in_game(state: &mut AppState, action: Action) {
    let guard = state.settings().drop_guard;
    let Some(round) = state.activity.playing_mut() else { return };
    let is_counting_down = round.phase().seconds_left(state.now).is_some();
    let is_under_way = round.is_running() || is_counting_down;
    match (action, action.button()) {
        (Action::Restart, _) => state.restart(),
        (Action::Quit, _) => state.quit(),
        (Action::Hint, _) => aids::toggle_hint(state),
        (Action::Pause, _) if is_under_way => state.pause(Pause::ByPlayer),
        (Action::Pause | Action::Continue, _) | (_, Some(_)) if !round.is_running() => {
            state.resume();
            action.button().filter(|_| is_counting_down).map(|button| state.controls.early[0].keep(button));
        }
        (_, Some(button)) if is_leading_in(round.game()) && state.controls.early[0].keep(button) => {}
        (_, Some(Button::Drop)) if controls::is_drop_too_soon(round.game(), guard) => {}
        (_, Some(button)) => round.apply(Input::Press(button)),
        (_, None) => {}
    }
}

fn share(state: &mut AppState) {
    // Pausing first puts the release of the held keys into the link.
    state.pause(Pause::ByPlayer);
    if let Some(round) = state.activity.round() {
        let link = state.visit.link_to(&fragment_of(round.run()));
        if round.seat().origin().is_empty() && round.seat().coach_speed().is_none() {
            state.store.note_sent(&Entry::of(round.run(), round.seat().last_game(), state.host.unix_ms()));
        }
        state.open_dialog(Dialog::Share { link });
    }
}
