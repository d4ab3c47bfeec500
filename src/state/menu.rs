//! What the menu's buttons do.

use super::dialog::AwaitedPress;
use super::opening::{Opening, Purpose, Source};
use super::{AppState, Dialog, Request, opened};
use crate::input::{Action, Bindings, Control, KeyPress, pad};
use crate::text::{self, Labelled};
use coach::protocol::Speed;
use engine::Mode;
use profile::{Category, Setting};
use round::{Against, Pause, Seat};

/// The viewer's own speeds do the rest.
const DEMO_SPEED: Speed = Speed::Steady;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MenuCommand {
    /// Wait for a key for this action. A second time gives up.
    Bind(Action),
    /// For Esc and a pad's B, which would otherwise give up the wait.
    BindTo(Action, Control),
    Unbind(Action, Control),
    ResetKeys,
    /// A setting's new value, as it was typed.
    Set(Setting, String),
    ShowRecords(Category),
    ChooseMode(Mode),
    /// These three take the id of a result.
    Watch(u32),
    Race(u32),
    DeleteResult(u32),
    /// These two take the id of an unfinished game.
    Continue(u32),
    DeleteGame(u32),
    WatchCoach,
    RaceCoach(Speed),
}

impl Request for MenuCommand {
    fn route(self, state: &mut AppState) {
        match (self, &mut state.dialog) {
            (MenuCommand::Bind(action), Some(Dialog::Menu(menu))) => {
                let is_new = menu.awaited.is_none_or(|awaited| awaited.action != action);
                menu.given_up_by_pad = None;
                menu.awaited = is_new.then_some(AwaitedPress { action, take: take_press });
            }
            (MenuCommand::ShowRecords(category), Some(Dialog::Menu(menu))) => menu.category = category,
            (MenuCommand::Bind(_) | MenuCommand::ShowRecords(_), _) => {}
            (MenuCommand::ChooseMode(mode), _) => {
                state.store.settings_mut().mode = mode;
                state.store.save_settings();
                state.close_dialog();
            }
            (MenuCommand::Set(setting, typed), _) => match state.set(setting, &typed) {
                true => state.notices.withdraw(text::CORRECTED),
                false => state.notices.quote(text::CORRECTED, state.lang().say(setting.label()).into()),
            },
            (MenuCommand::BindTo(action, control), _) => bind(state, action, control, None),
            (MenuCommand::Unbind(action, control), _) => {
                state.store.settings_mut().bindings.remove(action, &control);
                state.store.save_settings();
            }
            (MenuCommand::ResetKeys, _) => {
                state.store.settings_mut().bindings.replace(Bindings::default());
                state.store.save_settings();
            }
            (MenuCommand::Watch(id), _) => open_replay(state, id, Purpose::Watch(Source::Own)),
            (MenuCommand::Race(id), _) => open_replay(state, id, Purpose::Race),
            (MenuCommand::DeleteResult(id), _) => state.store.delete_result(id, state.host.unix_ms()),
            (MenuCommand::Continue(id), _) => state.continue_game(id, Pause::Interrupted),
            (MenuCommand::DeleteGame(id), _) => state.store.delete_game(id, state.host.unix_ms()),
            (MenuCommand::WatchCoach, _) => {
                let coach = seat_coach(state, DEMO_SPEED);
                state.coaching.awaited_rival = None;
                state.close_viewer();
                state.watch(coach, Against::Nobody);
            }
            (MenuCommand::RaceCoach(speed), _) => {
                let coach = seat_coach(state, speed);
                coach.question_for_coach().into_iter().for_each(|question| state.coaching.call(question));
                state.coaching.awaited_rival = Some(coach);
            }
        }
    }
}

fn take_press(state: &mut AppState, control: Control, key: Option<&KeyPress>) {
    let Some(Dialog::Menu(menu)) = &mut state.dialog else { return };
    let Some(action) = menu.awaited.map(|awaited| awaited.action) else { return };
    if control.is_key("Escape") || control == pad::BACK {
        (menu.awaited, menu.given_up_by_pad) = (None, (control == pad::BACK).then_some(action));
    } else if key.is_some_and(KeyPress::is_meta) {
        state.notices.tell(text::CANNOT_BE_BOUND);
    } else {
        bind(state, action, control, key.and_then(KeyPress::legend));
    }
}

fn bind(state: &mut AppState, action: Action, control: Control, legend: Option<char>) {
    let Some(Dialog::Menu(menu)) = &mut state.dialog else { return };
    if state.store.settings_mut().bindings.add(action, control, legend) {
        (menu.awaited, menu.given_up_by_pad) = (None, None);
        state.notices.withdraw(text::CANNOT_BE_BOUND);
        state.store.save_settings();
    }
}

/// The coach, at the start of the game that the home screen shows.
fn seat_coach(state: &mut AppState, speed: Speed) -> Seat {
    let mode = state.settings().mode;
    let seed = state.fresh_seed(mode);
    state.coaching.try_again();
    Seat::of_coach(state.host.random(), state.settings().setup(mode, seed), speed)
}

fn open_replay(state: &mut AppState, id: u32, purpose: Purpose) {
    match state.store.load_replay(id) {
        Some(Ok(run)) => opened::open(state, Opening::new(run, purpose)),
        Some(Err(fault)) => state.notices.explain(text::BAD_REPLAY, fault),
        None => state.notices.tell(text::REPLAY_GONE),
    }
}
