//! Carries out what the state asks for, and keeps the one timer for its next deadline.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;

use super::{Dispatch, audio, files, focus, history, line, page, worker};
use crate::state::{Command, Effect};
use round::PageTime;

thread_local! {
    static CLOCK: RefCell<Option<(PageTime, Timeout)>> = const { RefCell::new(None) };
    static PUT_OFF: RefCell<(Vec<Effect>, Option<Timeout>)> = const { RefCell::new((Vec::new(), None)) };
}

pub fn set_clock(now: PageTime, deadline: Option<PageTime>, send: Dispatch) {
    if CLOCK.with_borrow(|clock| clock.as_ref().map(|(due, _)| *due)) != deadline {
        let tick = |send: Dispatch| {
            CLOCK.take();
            send(Command::Tick);
        };
        CLOCK.set(deadline.map(|due| (due, after(due.saturating_sub(now) as u32, tick, send))));
    }
}

/// Vibration and saving wait for a task of their own, so that the key reaches the screen first.
pub fn carry_out(effect: Effect, send: Dispatch) {
    if !matches!(effect, Effect::Vibrate(_) | Effect::SaveSoon | Effect::KeepStorage) {
        return carry_out_now(effect, send);
    }
    let catch_up = |send| PUT_OFF.take().0.into_iter().for_each(|effect| carry_out_now(effect, send));
    PUT_OFF.with_borrow_mut(|(effects, timer)| {
        effects.push(effect);
        timer.get_or_insert_with(|| after(0, catch_up, send));
    });
}

fn after(ms: u32, callback: fn(Dispatch), send: Dispatch) -> Timeout {
    Timeout::new(ms, move || callback(send))
}

fn carry_out_now(effect: Effect, send: Dispatch) {
    match effect {
        Effect::Audio(order) => audio::order(order),
        Effect::Line(order) => line::order(order),
        Effect::Vibrate(ms) => page::vibrate(ms),
        Effect::SaveSoon => send(Command::Save),
        Effect::SetQuery(query) => history::set_query(&query),
        Effect::SetFragment(fragment) => history::set_fragment(&fragment),
        Effect::Ask(question) => worker::ask(&question),
        Effect::StopCoach => worker::stop(),
        Effect::Download { name, text } => files::download(&name, &text),
        Effect::KeepStorage => page::keep_storage(send),
        Effect::Navigate(step) => focus::navigate(step, send),
    }
}
