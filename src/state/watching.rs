//! What can be done with the run on the screen: watch it, review it, race it or take it over.

use super::opening::{Opening, Purpose, Source};
use super::{AppState, Dialog, ReplaySpeed, Request, Reviewing, opened};
use engine::Ms;
use round::{Against, Round, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewerCommand {
    /// These two act on the round that is on the screen; a review, on one of its seats.
    Watch,
    Review(usize),
    Seek(Ms),
    SetSpeed(ReplaySpeed),
    TakeOver,
    Race,
}

impl Request for ViewerCommand {
    fn route(self, state: &mut AppState) {
        match (self, state.activity.viewer_mut()) {
            (ViewerCommand::Seek(time), Some(viewer)) => viewer.seek_time(time),
            (ViewerCommand::SetSpeed(speed), Some(viewer)) => viewer.speed = speed,
            (ViewerCommand::Watch, _) => watch_shown_run(state),
            (ViewerCommand::Review(seat), _) => review_seat(state, seat),
            (ViewerCommand::TakeOver, _) => take_over(state),
            (ViewerCommand::Race, _) => race_watched_run(state),
            (_, None) => {}
        }
    }
}

pub fn take_over(state: &mut AppState) {
    let id = state.host.random();
    if let Some(branch) = state.activity.viewer_mut().and_then(|viewer| viewer.branch(id)) {
        state.begin(Round::new(Seat::of_player(branch), Against::Nobody));
    }
}

fn watch_shown_run(state: &mut AppState) {
    if let Some(round) = state.activity.round() {
        opened::open(state, Opening::new(round.run().clone(), Purpose::Watch(Source::Own)));
    }
}

fn race_watched_run(state: &mut AppState) {
    if let Some(viewer) = state.activity.take_viewer() {
        state.race(viewer.into_seat());
    }
}

fn review_seat(state: &mut AppState, index: usize) {
    let Some(seat) = state.activity.round().and_then(|round| round.seats().get(index)) else { return };
    let reviewing = Reviewing::of(seat, index == 0);
    let run_text = reviewing.run.encode();
    state.open_dialog(Dialog::Review(Box::new(reviewing)));
    state.coaching.ask_for_review(run_text);
}
