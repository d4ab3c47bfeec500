//! From the lobby to a match, and from one round to the next.

use super::{Lobby, Matchmaker, players};
use crate::input::{Action, Control, Holder, KeyPress};
use crate::state::{Activity, AppState, Dialog, Request, guest, online, opened};
use crate::text;
use coach::protocol::Question;
use engine::{Mode, RuleSet, Setup};
use profile::{OpponentChoice, Setting};
use replay::{Marks, Recording, Rung, Scorecard};
use round::{Against, Pause, Round, Seat, versus};

/// The code of versus has come.
pub struct StartVersus;

impl Request for StartVersus {
    fn route(self, state: &mut AppState) {
        state.versus.matchmaker = Some(&Matches);
        opened::go_on_opening(state);
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum VersusCommand {
    /// From the result of a match that was won.
    PlayNextRung,
    OpenSeats,
    /// Wait for a key or a pad's button for this seat's action. A second time gives up.
    Bind(usize, Action),
    SetHandling(usize, Setting, String),
    GiveUpPad(usize),
    ResetSeats,
    /// What a key types on this keyboard.
    Learn(Control, char),
    /// Whether the site has a relay.
    HearOfRelay(bool),
}

impl Request for VersusCommand {
    fn route(self, state: &mut AppState) {
        match self {
            VersusCommand::PlayNextRung => play_next_rung(state),
            VersusCommand::OpenSeats => state.open_dialog(Dialog::Seats(None)),
            VersusCommand::Bind(seat, action) => {
                if let Some(Dialog::Seats(awaited)) = &mut state.dialog {
                    *awaited = Some((seat, action)).filter(|&wanted| *awaited != Some(wanted));
                }
            }
            VersusCommand::SetHandling(seat, setting, typed) => {
                state.store.settings_mut().set_seat_handling(seat, setting, &typed);
                state.store.save_settings();
            }
            VersusCommand::GiveUpPad(seat) => state.versus.pads[seat] = None,
            VersusCommand::ResetSeats => {
                state.store.settings_mut().reset_seats();
                state.store.save_settings();
            }
            VersusCommand::Learn(control, legend) => players::learn(state, control, legend),
            VersusCommand::HearOfRelay(is_there) => state.versus.has_relay = Some(is_there),
        }
    }
}

/// Who the next match is against, and whether Online is on offer. An Online that was stored where there is
/// now no relay stands for the coach.
pub fn opponent_of(state: &AppState) -> (OpponentChoice, bool) {
    match (state.settings().opponent, state.versus.has_relay) {
        (OpponentChoice::Online, Some(false)) => (OpponentChoice::Coach, false),
        (OpponentChoice::Online, _) => (OpponentChoice::Online, true),
        (other, has_relay) => (other, has_relay == Some(true)),
    }
}

struct Matches;

impl Matchmaker for Matches {
    fn follow(&self, state: &mut AppState) {
        players::follow(state);
        match &state.activity {
            &Activity::Lobby(lobby) => follow_lobby(state, lobby),
            Activity::Playing(round) if round.is_match() => follow_round(state),
            Activity::Result(finished) if finished.round.is_match() => follow_result(state),
            _ => {}
        }
        if !matches!(state.activity, Activity::Lobby(_)) || opponent_of(state).0 != OpponentChoice::Local {
            state.notices.withdraw(text::TWO_NEED_KEYS);
        }
    }

    fn resume(&self, state: &mut AppState, own: Recording, other: Seat) -> Round {
        let Some(scorecard) = own.run().scorecard() else {
            return Round::new(Seat::of_player(own), Against::Nobody);
        };
        let round = versus::round(own, other.into_recording(), scorecard);
        if round.is_over() { round_after(state, &round) } else { round }
    }

    fn play_again(&self, state: &mut AppState, last: Round) {
        let round = round_after(state, &last);
        state.start_round(round);
    }

    fn takes_key(&self, state: &AppState, press: &KeyPress) -> bool {
        players::takes_key(state, press)
    }

    fn tools_taken(&self, state: &AppState) -> Vec<Action> {
        players::tools_taken(state)
    }

    fn press(
        &self,
        state: &mut AppState,
        holder: &Holder,
        control: &Control,
        key: Option<&KeyPress>,
    ) -> bool {
        players::press(state, holder, control, key)
    }
}

fn follow_lobby(state: &mut AppState, lobby: Lobby) {
    let (settings, (opponent, _)) = (state.settings(), opponent_of(state));
    let (rule_set, rung) = (settings.rule_set, (opponent == OpponentChoice::Coach).then_some(settings.rung));
    let scorecard = Scorecard::new(rung, settings.first_to);
    match (lobby, rung) {
        _ if state.address.is_for_online() => open_room(state, lobby == Lobby::Starting),
        (Lobby::Choosing, _) => {}
        // A game must not start behind a dialog, or for a player who has gone.
        _ if state.dialog.is_some() || !state.visit.focused => {
            state.activity = Activity::Lobby(Lobby::Choosing)
        }
        _ if opponent == OpponentChoice::Local && !state.controls.has_keys() => {
            state.notices.tell(text::TWO_NEED_KEYS);
            state.activity = Activity::Lobby(Lobby::Choosing);
        }
        _ if opponent == OpponentChoice::Online && state.versus.has_relay.is_none() => {}
        _ if opponent == OpponentChoice::Online => open_room(state, false),
        (Lobby::Starting, Some(rung)) => {
            let trial = Recording::new(0, Setup::new(rule_set, Mode::Versus, 0), Marks::COACH);
            state.coaching.call(Question::Spar(trial.run().encode(), rung));
            state.activity = Activity::Lobby(Lobby::CallingCoach);
        }
        (Lobby::CallingCoach, _) if state.coaching.is_lost() => {
            state.activity = Activity::Lobby(Lobby::Choosing)
        }
        (Lobby::CallingCoach, _) if state.coaching.is_calling() => {}
        (Lobby::Starting | Lobby::CallingCoach, _) => {
            let round = new_round(state, rule_set, scorecard);
            state.start_round(round);
            state.store.save_settings();
        }
    }
}

/// The lobby waits behind it.
fn open_room(state: &mut AppState, is_eager: bool) {
    state.activity = Activity::Lobby(Lobby::Choosing);
    state.address.forget_opponent();
    guest::visit(state, online::NEW_ROOM, is_eager);
}

fn follow_round(state: &mut AppState) {
    let Some(round) = state.activity.playing() else { return };
    let earlier =
        round.run().scorecard().and_then(|it| it.earlier).filter(|_| round.game().tally().pieces > 0);
    if state.coaching.is_lost() && round.is_running() && !round.has_second_player() {
        state.pause(Pause::ByPlayer);
    }
    if let Some(id) = earlier.filter(|&id| state.profile().games.get(id).is_some()) {
        state.store.remove_game(id);
    }
}

fn follow_result(state: &mut AppState) {
    let Some(round) = state.activity.round() else { return };
    let won = versus::standing(round.seats()).filter(|it| it.winner() == Some(0));
    let rule_set = round.run().setup.rule_set();
    let is_own = round.run().marks.is_unaided();
    if let Some(rung) =
        won.and_then(|it| it.rung).filter(|&it| is_own && !state.profile().records.has_beaten(rule_set, it))
    {
        state.store.change_records(&mut |records| records.add_beaten(rule_set, rung));
        let next = state.profile().records.next_rung(rule_set);
        state.store.settings_mut().rung = next.unwrap_or(rung);
        state.store.save_settings();
    }
}

fn play_next_rung(state: &mut AppState) {
    let Some(run) = state.activity.finished().map(|finished| finished.round.run()) else { return };
    let (rule_set, Some(Scorecard { rung: Some(rung), first_to, .. })) =
        (run.setup.rule_set(), run.scorecard())
    else {
        return;
    };
    let next = Rung::nearest(i64::from(rung.get()) + 1);
    let round = new_round(state, rule_set, Scorecard::new(Some(next), first_to));
    state.start_round(round);
}

fn round_after(state: &mut AppState, last: &Round) -> Round {
    let standing = versus::standing(last.seats()).unwrap_or(Scorecard::new(None, state.settings().first_to));
    let scorecard = match last.has_next_round() {
        true => Scorecard { earlier: Some(last.run().id), ..standing },
        false => Scorecard::new(standing.rung, standing.first_to),
    };
    new_round(state, last.run().setup.rule_set(), scorecard)
}

fn new_round(state: &mut AppState, rule_set: RuleSet, scorecard: Scorecard) -> Round {
    let seed = state.address.unused_seed().unwrap_or_else(|| state.host.random());
    let (setup, [own, second]) =
        (Setup::new(rule_set, Mode::Versus, seed), [0, 1].map(|it| state.settings().seat_handling(it)));
    let own = Recording::new(state.host.random(), setup.with_handling(own), Marks::empty());
    let other = match scorecard.rung {
        Some(_) => Recording::new(state.host.random(), setup, Marks::COACH),
        None => Recording::new(state.host.random(), setup.with_handling(second), Marks::empty()),
    };
    versus::round(own, other, scorecard)
}
