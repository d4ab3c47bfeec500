//! How a round came out, with the room still there behind it.

use leptos::prelude::*;

use super::ready_button;
use crate::app::{Command, Route};
use crate::input::Action;
use crate::screens::online::{OnlineMessage, RoomResult};
use crate::text::{self, Lang};
use crate::widgets::{Confetti, FinalBoards, MatchScore, Reviews, SendButton, SidesTable};

#[component]
pub fn RoomResultCard(lang: Lang, report: RoomResult) -> impl IntoView {
    let RoomResult { result, game, verdict, void, standing, names, figures, readiness, is_watching, .. } =
        report;
    let has_room_to_spare = void.is_some() || readiness.is_ready.is_none();
    let leave = move || view! { <SendButton class="button leaves" label=lang.say(text::LEAVE) sends=OnlineMessage::Leave /> };
    view! {
            <section
                class=if report.is_guarded { "outcome of-room guarded" } else { "outcome of-room" }
                data-result=result
            >
                <div class="scrolls" tabindex="0" role="group" aria-label=lang.say(text::FIGURES)>
                    <FinalBoards />
    <header>
    <p class="game-name">{game}</p>
                    <div role="status">
                        <h2>{verdict}</h2>
                    </div>
                    {void
                        .map(|cause| {
                            view! {
                                <p>{lang.say(cause)}</p>
                                <p>{lang.say(text::COUNTS_FOR_NOBODY)}</p>
                            }
                        })}
                    <MatchScore lang standing />
    </header>
                    {void.is_none().then(|| view! { <SidesTable lang names figures /> })}
                </div>
                <p role="status" class=if readiness.is_awaited { "next-up awaited" } else { "next-up" }>
                    {readiness.words.clone()}
                </p>
                <div class="tray">
                    {ready_button(lang, report.again, "again", &readiness)}
                    <SendButton class="button leaves" label=lang.say(text::ROOM) sends=OnlineMessage::ShowRoom />
                    {has_room_to_spare.then(leave)}
                </div>
                {void
                    .is_none()
                    .then(|| {
                        view! {
                            <div class="tray">
                                <Reviews lang has_two_players=is_watching />
                                <SendButton label=lang.say(text::WATCH) sends=Route::Replay />
                                <SendButton
                                    action="share"
                                    label=lang.say(text::SHARE)
                                    sends=Command::Tap(Action::Share)
                                />
                                {(!has_room_to_spare).then(leave)}
                            </div>
                        }
                    })}
                {report.is_celebrated.then(|| view! { <Confetti /> })}
            </section>
        }
}
