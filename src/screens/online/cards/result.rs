//! How a round came out.

use netplay::Standing;
use replay::Scorecard;

use super::{Readiness, Row, score};
use crate::app::Context;
use crate::screens::online::stage::EndedRound;
use crate::screens::online::{Online, RoomStage, words};
use crate::text::matches::figures;
use crate::text::{self, Lang, Text};

/// The names of the two players of a battle of two, and the figures that compare them.
pub type Comparison = ([String; 2], Vec<(&'static str, [String; 2])>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomResult {
    /// The page contract's name for it.
    pub result: &'static str,
    pub game: String,
    pub verdict: String,
    /// The player's own place among many, or that the round counts for nobody.
    pub remark: String,
    /// These two are for a battle of two.
    pub standing: Option<Scorecard>,
    pub comparison: Option<Comparison>,
    pub rows: Vec<Row>,
    pub readiness: Readiness,
    /// The label of the button that says ready.
    pub again: Text,
    pub boards: usize,
    pub has_replay: bool,
    pub is_watching: bool,
    pub is_celebrated: bool,
    pub is_guarded: bool,
}

impl RoomResult {
    pub(super) fn of(online: &Online, context: &Context) -> Option<Self> {
        let (ended, lang) = (online.at(RoomStage::Result)?.ended.as_ref()?, context.lang());
        let (state, own, next) = (&ended.state, ended.own(), online.room.state()?.settings);
        let is_final = state.decides_match() || !state.settings.is_battle();
        let (again, awaited) = match () {
            () if next.kind != state.settings.kind => (text::I_AM_READY, text::FRIEND_IS_READY),
            () if state.decides_match() => (text::REMATCH, text::WANTS_REMATCH),
            () if is_final || state.is_void => (text::PLAY_AGAIN, text::FRIEND_IS_READY),
            () => (text::NEXT_ROUND, text::FRIEND_IS_READY),
        };
        let mut readiness = Readiness::of(online, context, awaited)?;
        // The host may have changed them since, and nobody should agree to that unawares.
        if next != state.settings {
            let next = lang.fill(text::NEXT_MATCH_SETTINGS, &[&words::settings_name(next, lang)]);
            readiness.words = [next, readiness.words].join(" ");
        }
        let row = |standing: &Standing| Row {
            score: score(&standing.member, state.settings.is_battle(), lang),
            ..Row::of(state, standing, lang)
        };
        let (result, verdict) = verdict(ended, is_final, lang);
        let pair = ended.round.as_ref().filter(|_| state.is_duel() && !state.is_void);
        let first = own.map_or(0, |own| own.player);
        let name = |player| {
            Some(words::name_or_you(&ended.standings.iter().find(|it| it.player == player)?.name, lang))
        };
        Some(Self {
            result,
            game: words::settings_name(state.settings, lang),
            verdict,
            remark: match own {
                _ if state.is_void => lang.say(text::COUNTS_FOR_NOBODY).into(),
                Some(own) if !state.is_duel() => words::own_result(state, own, lang),
                _ => String::new(),
            },
            standing: pair
                .and_then(|round| Some(round.run().scorecard()?.after(state.winner().map(|it| it ^ first)))),
            comparison: pair.and_then(|round| {
                Some(([name(first)?, name(1 - first)?], figures([round.game(), round.rival()?.game()], lang)))
            }),
            rows: ended.standings.iter().filter(|_| !state.is_void).map(row).collect(),
            readiness,
            again,
            boards: ended.round.as_ref().map_or(0, |round| round.seats().len()),
            has_replay: ended.has_replay,
            is_watching: own.is_none(),
            is_celebrated: ended.is_news && is_final && ended.is_happy(),
            is_guarded: online.ignores_presses(online.seen.now),
        })
    }
}

/// The page contract's name for it, and its words. `is_final` unless a match goes on.
fn verdict(ended: &EndedRound, is_final: bool, lang: Lang) -> (&'static str, String) {
    let (state, own) = (&ended.state, ended.own());
    let winner = ended.standings.iter().find(|it| Some(it.player) == state.winner());
    let result = match (own, winner) {
        _ if state.is_void => "unfinished",
        (None, _) => "finished",
        (Some(own), None) if own.place == 1 => "drawn",
        (Some(own), _) => {
            if own.place == 1 {
                "won"
            } else {
                "lost"
            }
        }
    };
    let [in_match, at_end] = match result {
        "unfinished" => [text::NO_RESULT; 2],
        _ if winner.is_none() => {
            [if state.players.len() > 2 { text::FIRST_IS_SHARED } else { text::DRAWN }; 2]
        }
        "won" => [text::ROUND_WON, text::WON],
        "lost" if state.is_duel() => [text::ROUND_LOST, text::LOST],
        _ => [text::WINS_ROUND, text::WINS_MATCH],
    };
    let name = winner.map(|it| words::name(&it.name, lang)).unwrap_or_default();
    (result, lang.fill(if is_final { at_end } else { in_match }, &[&name]))
}
