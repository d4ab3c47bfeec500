//! The result of a round, and of its match.

use crate::text::Described;
use leptos::prelude::*;

use crate::display::outcome::ending;
use crate::display::versus::{figures, seat_names, verdict, wins};
use crate::input::Action;
use crate::state::{AppState, Command, Legend, Status, VersusCommand, ViewerCommand};
use crate::text::{self, Lang};
use crate::ui::state::State;
use crate::ui::widgets::{Confetti, SendButton};
use replay::{Rung, Scorecard};
use round::versus;

#[derive(Clone, PartialEq)]
struct MatchReport {
    /// The page contract's name for it.
    result: &'static str,
    game: String,
    verdict: String,
    standing: Scorecard,
    names: [String; 2],
    figures: Vec<(&'static str, [String; 2])>,
    key: String,
    is_news: bool,
}

impl MatchReport {
    fn of(state: &AppState) -> Option<Self> {
        let finished = state.activity().finished().filter(|_| state.status() == Status::Ready)?;
        let (round, lang) = (&finished.round, state.lang());
        Some(Self {
            result: ending(&round.outcome()).0,
            game: [state.category().name(lang), text::clock(round.game().elapsed(), 0)].join(" · "),
            verdict: verdict(round, lang).unwrap_or(lang.say(text::NOT_FINISHED).into()),
            standing: versus::standing(round.seats())?,
            names: seat_names(round, lang)?,
            figures: figures([round.game(), round.rival()?.game()], lang),
            key: Legend::of(state).start_key(lang),
            is_news: !finished.was_left,
        })
    }
}

#[component]
pub fn MatchResult(state: State) -> impl IntoView {
    state.show(MatchReport::of, |lang, report| report.map(|report| view! { <MatchCard lang report /> }))
}

#[component]
fn MatchCard(lang: Lang, report: MatchReport) -> impl IntoView {
    let MatchReport { result, game, verdict, standing, names, figures, key, is_news } = report;
    let beaten = standing.rung.filter(|_| standing.winner() == Some(0));
    let next_rung = beaten.and_then(|rung| Rung::new(i64::from(rung.get()) + 1));
    let is_celebrated =
        is_news && (beaten.is_some() || standing.rung.is_none() && standing.winner().is_some());
    let again = lang.say(if standing.winner().is_some() { text::REMATCH } else { text::NEXT_ROUND });
    view! {
        <section class=if standing.rung.is_some() { "outcome" } else { "outcome of-two" } data-result=result>
            <div class="scrolls" tabindex="0" role="group" aria-label=lang.say(text::FIGURES)>
                <p class="game-name">{game}</p>
                <h2>{verdict}</h2>
                <MatchScore lang standing />
                {(beaten.is_some() && next_rung.is_none()).then(|| view! { <p class="record">{lang.say(text::LADDER_CLIMBED)}</p> })}
                <SidesTable lang names figures />
            </div>
            <div class="tray">
                <SendButton class="button main" action="again" label=again name=again key sends=Command::Tap(Action::Drop) />
                {next_rung.map(|rung| view! { <SendButton label=lang.count(text::ON_TO_RUNG, rung.get()) sends=VersusCommand::PlayNextRung /> })}
                <SendButton class="button leaves" label=lang.say(text::VERSUS) sends=Command::OpenLobby />
            </div>
            <div class="tray">
                <Reviews lang has_two_players=standing.rung.is_none() />
                <SendButton label=lang.say(text::WATCH) sends=ViewerCommand::Watch />
                <SendButton action="share" label=lang.say(text::SHARE) sends=Command::Tap(Action::Share) />
                <SendButton class="button leaves" label=lang.say(text::HOME) sends=Command::Back />
            </div>
            {is_celebrated.then(|| view! { <Confetti /> })}
        </section>
    }
}

/// A match of one round has none.
#[component]
pub fn MatchScore(lang: Lang, standing: Scorecard) -> impl IntoView {
    (standing.first_to.get() > 1).then(|| {
        view! {
            <p class="figure">{wins(standing.wins, lang)}</p>
            <p class="gap">{lang.count(text::FIRST_TO_NUMBER, standing.first_to.get())}</p>
        }
    })
}

#[component]
pub fn SidesTable(
    lang: Lang,
    names: [String; 2],
    figures: Vec<(&'static str, [String; 2])>,
) -> impl IntoView {
    let row = |(name, values): (&'static str, [String; 2])| {
        view! { <tr><th scope="row">{name}</th>{values.map(|value| view! { <td>{value}</td> })}</tr> }
    };
    view! {
        <table class="sides">
            <thead><tr><td></td>{names.map(|name| view! { <th scope="col">{name}</th> })}</tr></thead>
            <tbody>{figures.into_iter().map(row).collect::<Vec<_>>()}</tbody>
        </table>
        <p class="note">{lang.say(text::ATTACK_MEANS)}</p>
    }
}

#[component]
pub fn Reviews(lang: Lang, has_two_players: bool) -> impl IntoView {
    let label = |number: u8| {
        if has_two_players { lang.count(text::REVIEW_OF, number) } else { lang.say(text::REVIEW).into() }
    };
    view! {
        <SendButton label=label(1) sends=ViewerCommand::Review(0) />
        {has_two_players.then(|| view! { <SendButton label=label(2) sends=ViewerCommand::Review(1) /> })}
    }
}
