//! How a round came out, with the room still there behind it.

use leptos::prelude::*;

use super::list::list;
use super::{button, leave_button, next_round_buttons};
use crate::app::{Command, Route};
use crate::input::Action;
use crate::screens::online::{OnlineMessage, RoomResult};
use crate::text::{self, Lang};
use crate::widgets::{Confetti, FinalBoards, MatchScore, Reviews, SendButton, SidesTable};

pub fn result(lang: Lang, report: RoomResult) -> AnyView {
    let RoomResult { result, game, verdict, remark, standing, comparison, rows, readiness, .. } = report;
    let next = next_round_buttons(lang, report.again, "again", &readiness);
    let sit = readiness.may_sit.then(|| button(lang, "button", text::TAKE_A_SEAT, OnlineMessage::Sit(true)));
    let room = button(lang, "button leaves", text::ROOM, OnlineMessage::ShowRoom);
    let replay = report.has_replay.then(|| {
        view! {
            <div class="tray">
                <Reviews lang has_two_players=report.is_watching />
                <SendButton label=lang.say(text::WATCH) sends=Route::Replay />
                <SendButton action="share" label=lang.say(text::SHARE) sends=Command::Tap(Action::Share) />
                {leave_button(lang)}
            </div>
        }
    });
    view! {
        <section
            class="outcome of-room"
            class:guarded=report.is_guarded
            class:no-boards=report.boards == 0
            class:one-board=report.boards == 1
            data-result=result
        >
            <div class="scrolls" tabindex="0" role="group" aria-label=lang.say(text::STANDINGS)>
                {(report.boards > 0).then(|| view! { <FinalBoards /> })}
                <header>
                    <p class="game-name">{game}</p>
                    <div role="status">
                        <h2>{verdict}</h2>
                    </div>
                    <p>{remark}</p>
                    {standing.map(|standing| view! { <MatchScore lang standing /> })}
                </header>
                {list(&rows)}
                <p class="note">{(!rows.is_empty()).then(|| lang.say(text::POINTS_MEAN))}</p>
                {comparison.map(|(names, figures)| view! { <SidesTable lang names figures /> })}
            </div>
            <p role="status" class="next-up" class:awaited=readiness.is_awaited>
                {readiness.words}
            </p>
            <div class="tray">{next} {sit} {room} {(!report.has_replay).then(|| leave_button(lang))}</div>
            {replay}
            {report.is_celebrated.then(|| view! { <Confetti /> })}
        </section>
    }
    .into_any()
}
