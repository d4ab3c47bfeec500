//! The page's side of the talk with the coach, which runs in a worker. It comes with [`StartConsulting`].

use coach::protocol::{Answer, DeviceKeys, LivePosition, Question};
use engine::{Game, Kicks, Mode, RuleSet, Setup};
use round::Round;

use super::questions::{CoachLost, Topic};
use super::{Coaching, finesse};
use crate::app::{AppState, Context, Event, Request, ScreenKind, Status, shown};
use crate::input::{Action, Device};
use crate::text::{self, advice};

/// This code has come.
pub struct StartConsulting;

/// Has the coach think once while no piece is falling, so that the first hint does not wait for it to load.
pub struct WarmUpCoach;

/// The bytes that the coach's worker has posted.
pub struct CoachAnswer(pub Vec<u8>);

impl Request for StartConsulting {
    fn carry_out(self, state: &mut AppState) {
        state.context.coach.consult = Some(consult);
        state.context.coach.put_back = Some(finesse::put_back);
    }
}

impl Request for WarmUpCoach {
    fn carry_out(self, state: &mut AppState) {
        state.context.coach.is_to_warm_up = true;
    }
}

impl Request for CoachAnswer {
    fn carry_out(self, state: &mut AppState) {
        let heard = state.context.coach.questions.receive(&self.0);
        if heard.and_then(|heard| heard.map_or(Ok(()), |heard| apply(state, heard))).is_err() {
            state.lose_coach();
        }
    }
}

fn consult(state: &mut AppState) {
    let (lang, is_idle) = (state.lang(), state.status() != Status::Fall);
    let keys = state.context.coach.is_hinting().then(|| device_keys(state));
    let (settings, is_live) = (state.context.settings(), state.live_round().is_some());
    let (shows_last, counts, style) = (settings.live_finesse, settings.shows_finesse, settings.play_style());
    let (shown, Context { coach, effects, .. }) = (state.stack.shown(), &mut state.context);
    let game = shown.round().filter(|_| is_live).map(Round::game);
    follow_position(coach, keys.and_then(|keys| Some((LivePosition::of(game?)?.with_style(style), keys))));
    let own_game = shown.round().filter(|_| shown.kind() == ScreenKind::Game);
    coach.of_game.finesse.follow(own_game, shows_last, counts && !coach.is_lost, &mut coach.questions);
    if let Some(round) = shown.round().filter(|_| shown.kind() == ScreenKind::Result) {
        ask_for_result(coach, round);
        ask_for_rest_of_race(coach, round);
    }
    for entry in state.stack.entries_mut() {
        entry.screen.round_mut().into_iter().for_each(|round| ask_for_moves(coach, round));
    }
    if is_idle && std::mem::take(&mut coach.is_to_warm_up) {
        let position = LivePosition::of(&Game::new(Setup::new(RuleSet::Modern, Mode::Zen, 0)));
        position
            .into_iter()
            .for_each(|it| coach.questions.ask(Topic::WarmUp, Question::Hint(it, DeviceKeys::ALL)));
    }
    coach.questions.send(effects);
    // Only the first hint can take long, since the worker may still be on its way.
    let is_thinking = coach.is_hinting() && !coach.of_game.has_advised;
    let put_back = coach.of_game.finesse.put_back.as_ref().filter(|_| coach.advice().is_none());
    let put_back = put_back
        .map(|(_, used, keys)| (advice::finesse_keys(keys, lang), lang.count(text::PUT_BACK_AFTER, *used)));
    let (keys, why) = put_back.unzip();
    let words = keys.or_else(|| advice::coach_says(coach.advice(), coach.piece_finesse(), lang));
    coach.of_game.words =
        is_thinking.then(|| lang.say(text::COACH_THINKS).into()).or(words).filter(|_| is_live);
    coach.of_game.remark =
        why.unwrap_or_else(|| advice::coach_remark(coach.advice(), coach.piece_finesse(), lang));
}

/// For each seat of the coach's that is about to run out of them.
fn ask_for_moves(coach: &mut Coaching, round: &Round) {
    for (index, seat) in round.seats().iter().enumerate() {
        let topic = Topic::Play(seat.run().id);
        if !coach.is_lost
            && !coach.questions.is_open(topic)
            && let Some(question) = round.question_for_coach(index)
        {
            coach.questions.ask(topic, question);
        }
    }
}

/// On a touch screen they are the console's buttons, which depend on the rules.
fn device_keys(state: &AppState) -> DeviceKeys {
    let (device, settings) = (state.context.controls.device(), state.context.settings());
    let has_more_buttons = shown::turns_both_ways(shown::rules(state));
    let has = |action, has_button| match device {
        Device::Touch => has_more_buttons && has_button,
        _ => settings.bindings.on(device, action).next().is_some(),
    };
    DeviceKeys {
        rotate_ccw: has(Action::RotateCcw, true),
        half_turn: has(Action::Rotate180, settings.rotate_180_button),
        hold: has(Action::Hold, true),
    }
}

/// Advice holds while its piece moves, and is asked for again so that its keys stay right.
fn follow_position(
    Coaching { of_game: hint, questions, .. }: &mut Coaching,
    to_hint: Option<(LivePosition, DeviceKeys)>,
) {
    let (position, keys) = to_hint.unzip();
    let is_same_turn = |(old, new): (&LivePosition, &LivePosition)| {
        old.board == new.board && old.may_hold == new.may_hold && old.piece.kind == new.piece.kind
    };
    if !hint.position.as_ref().zip(position.as_ref()).is_some_and(is_same_turn) {
        (hint.position, hint.advice) = (None, None);
        questions.drop_topic(Topic::Hint);
    }
    // Classic's state changes with every frame, which is no reason to ask again.
    let place = |it: &Option<LivePosition>| it.clone().map(|it| LivePosition { classic: None, ..it });
    if place(&position) != place(&hint.position) && !questions.is_open(Topic::Hint) {
        hint.position.clone_from(&position);
        if let Some((position, keys)) = position.zip(keys) {
            questions.ask(Topic::Hint, Question::Hint(position, keys));
        }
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
    state.context.notices.withdraw(text::COACH_FAILED);
    let of_game = &mut state.context.coach.of_game;
    match heard {
        (Topic::WarmUp, _) => {}
        (Topic::Screen(id), answer) => state.tell(id, Event::Answer(&answer)),
        (_, Answer::Hint(advice)) => (of_game.advice, of_game.has_advised) = (Some(advice), true),
        (_, Answer::Finesse(finesse)) if of_game.has_asked_for_result => of_game.run_finesse = Some(finesse),
        (_, Answer::Finesse(finesse)) => of_game.finesse.hear(finesse),
        (Topic::Play(id), Answer::Played { inputs, stop, digest }) => {
            for round in state.stack.entries_mut().iter_mut().filter_map(|entry| entry.screen.round_mut()) {
                round.extend_coach_seat(id, &inputs, stop, digest).map_err(|_| CoachLost)?;
            }
        }
        _ => {}
    }
    Ok(())
}
