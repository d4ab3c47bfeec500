//! The page's side of the talk with the coach, which runs in a worker. It comes with [`StartConsulting`].

use super::coaching::{self, Coaching};
use super::questions::{CoachLost, Topic};
use super::venue::{self, Happening};
use super::{Activity, AppState, Dialog, Request, Status, aids};
use crate::display;
use crate::input::{Action, Device};
use coach::protocol::{Answer, DeviceKeys, Position, Question};
use engine::{Game, Kicks, Mode, RuleSet, Setup};
use round::Round;

/// This code has come.
pub struct StartConsulting;

/// Has the coach think once while no piece is falling, so that the first hint does not wait for it to load.
pub struct WarmUpCoach;

/// The bytes that the coach's worker has posted.
pub struct CoachAnswer(pub Vec<u8>);

impl Request for StartConsulting {
    fn route(self, state: &mut AppState) {
        state.coaching.consult = Some(consult);
    }
}

impl Request for WarmUpCoach {
    fn route(self, state: &mut AppState) {
        state.coaching.is_to_warm_up = true;
    }
}

impl Request for CoachAnswer {
    fn route(self, state: &mut AppState) {
        let heard = state.coaching.questions.receive(&self.0);
        if heard.and_then(|heard| heard.map_or(Ok(()), |heard| apply(state, heard))).is_err() {
            coaching::lose(state);
        }
    }
}

fn consult(state: &mut AppState) {
    aids::mark_if_hinted(state);
    let has_answered = !state.coaching.is_calling();
    // A game must not start for a player who has gone.
    if let Some(coach) =
        state.coaching.awaited_rival.take_if(|_| has_answered).filter(|_| state.visit.focused)
    {
        state.race(coach);
    }
    let (lang, is_idle, wants_finesse) =
        (state.lang(), state.status() != Status::Fall, state.settings().live_finesse);
    let keys = state.coaching.is_hinting().then(|| device_keys(state));
    let AppState { coaching, activity, effects, .. } = state;
    let game = activity.live_round().map(Round::game);
    follow_position(coaching, keys.and_then(|keys| Some((Position::of(game?)?, keys))));
    follow_finesse(coaching, activity.playing().map(Round::game).filter(|_| wants_finesse));
    if let Some(finished) = activity.finished() {
        ask_for_result(coaching, &finished.round);
        ask_for_rest_of_race(coaching, &finished.round);
    }
    for round in activity.rounds_mut().into_iter().filter(|_| !coaching.is_lost) {
        for (index, seat) in round.seats().iter().enumerate() {
            let topic = Topic::Play(seat.run().id);
            if !coaching.questions.is_open(topic)
                && let Some(question) = round.question_for_coach(index)
            {
                coaching.questions.ask(topic, question);
            }
        }
    }
    if is_idle && std::mem::take(&mut coaching.is_to_warm_up) {
        let position = Position::of(&Game::new(Setup::new(RuleSet::Modern, Mode::Zen, 0)));
        position
            .into_iter()
            .for_each(|it| coaching.questions.ask(Topic::WarmUp, Question::Hint(it, DeviceKeys::ALL)));
    }
    coaching.questions.send(effects);
    let words = display::coach_says(coaching.advice(), coaching.piece_finesse(), lang);
    coaching.of_game.words = words.filter(|_| activity.live_round().is_some());
    coaching.of_game.remark = display::coach_remark(coaching.advice(), coaching.piece_finesse(), lang);
}

/// On a touch screen they are the console's buttons, of which only Modern has more than one for turning.
fn device_keys(state: &AppState) -> DeviceKeys {
    let (device, settings) = (state.controls.device(), state.settings());
    let is_modern = state.category().rule_set == RuleSet::Modern;
    let has = |action, has_button| match device {
        Device::Touch => is_modern && has_button,
        _ => settings.bindings.on(device, action).next().is_some(),
    };
    DeviceKeys {
        turn_back: has(Action::RotateCcw, true),
        half_turn: has(Action::Rotate180, settings.half_turn_button),
        hold: has(Action::Hold, true),
    }
}

/// Advice holds while its piece moves, and is asked for again so that its keys stay right.
fn follow_position(
    Coaching { of_game: hint, questions, .. }: &mut Coaching,
    to_hint: Option<(Position, DeviceKeys)>,
) {
    let (position, keys) = to_hint.unzip();
    let is_same_turn = |(old, new): (&Position, &Position)| {
        old.board == new.board && old.may_hold == new.may_hold && old.piece.kind == new.piece.kind
    };
    if !hint.position.as_ref().zip(position.as_ref()).is_some_and(is_same_turn) {
        (hint.position, hint.advice) = (None, None);
        questions.drop_topic(Topic::Hint);
    }
    if position != hint.position && !questions.is_open(Topic::Hint) {
        hint.position.clone_from(&position);
        if let Some((position, keys)) = position.zip(keys) {
            questions.ask(Topic::Hint, Question::Hint(position, keys));
        }
    }
}

fn follow_finesse(Coaching { of_game, questions, .. }: &mut Coaching, game: Option<&Game>) {
    let Some(game) = game.filter(|game| game.rules().kicks == Kicks::Srs) else {
        (of_game.before_lock, of_game.finesse) = (None, None);
        return;
    };
    let before = of_game.before_lock.replace((game.tally().pieces, *game.board()));
    if let Some(((pieces, board), lock)) = before.zip(game.last_lock())
        && pieces + 1 == game.tally().pieces
    {
        of_game.keys_used = lock.steering_keys;
        let question = Question::FewestKeys {
            setup: *game.setup(),
            board,
            piece: lock.piece,
            spin: lock.clear.spin,
            half_turns: game.has_half_turned(),
        };
        questions.ask(Topic::PieceFinesse, question);
    }
}

fn ask_for_result(Coaching { of_game, questions, .. }: &mut Coaching, round: &Round) {
    let has_finesse = round.game().rules().kicks == Kicks::Srs && round.game().tally().pieces > 0;
    if !std::mem::replace(&mut of_game.has_asked_for_result, true) && has_finesse {
        questions.ask(Topic::RunFinesse, Question::Finesse(round.run().encode()));
    }
}

fn ask_for_rest_of_race(coaching: &mut Coaching, round: &Round) {
    if let Some((rival, question)) = round.rival().zip(round.question_for_result())
        && !coaching.is_lost
        && !coaching.questions.is_open(Topic::Play(rival.run().id))
    {
        coaching.questions.ask(Topic::Play(rival.run().id), question);
    }
}

fn apply(state: &mut AppState, heard: (Topic, Answer)) -> Result<(), CoachLost> {
    let of_game = &mut state.coaching.of_game;
    match (heard, &mut state.dialog) {
        ((Topic::WarmUp, _), _) => {}
        ((Topic::Venue, answer), _) => venue::tell(state, Happening::Answer(&answer)),
        ((_, Answer::Hint(advice)), _) => of_game.advice = Some(advice),
        ((_, Answer::FewestKeys(fewest)), _) => {
            of_game.finesse = Some((of_game.keys_used, fewest.min(of_game.keys_used)));
        }
        ((_, Answer::Finesse(finesse)), _) => {
            if let Activity::Result(finished) = state.activity.own_mut() {
                finished.finesse = Some(finesse);
            }
        }
        ((_, Answer::Reviewing { done, total }), Some(Dialog::Review(reviewing))) => {
            reviewing.percent = done * 100 / total.max(1);
            state.coaching.questions.ask(Topic::Review, Question::ReviewMore);
        }
        ((_, Answer::Reviewed(review)), Some(Dialog::Review(reviewing))) => {
            reviewing.review = Some(review.open().ok_or(CoachLost)?)
        }
        ((Topic::Play(id), Answer::Played { inputs, stop, digest }), _) => {
            for round in state.activity.rounds_mut() {
                round.extend_coach_seat(id, &inputs, stop, digest).map_err(|_| CoachLost)?;
            }
        }
        _ => {}
    }
    Ok(())
}
