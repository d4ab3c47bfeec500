//! The ready screen: the mascot, the last run's summary and the setup of the next.

use strum::VariantArray;

use super::block::Screen;
use super::ticker::mark_names;
use crate::engine::Mode;
use crate::input::Action;
use crate::replay::Recording;
use crate::state::{Category, MODES, RULE_SETS, Request, Setting};
use crate::text::{self, Lang, Text};

/// In the order of [`Tally::clears`](crate::engine::Tally::clears).
pub(super) const CLEARS: [Text; 7] = [
    text::SINGLE,
    text::DOUBLE,
    text::TRIPLE,
    text::QUAD,
    text::T_SPIN,
    text::MINI_T_SPIN,
    text::PERFECT_CLEAR,
];
const GOALS: [Text; Mode::VARIANTS.len()] = [
    text::MARATHON_GOAL,
    text::SPRINT_GOAL,
    text::ULTRA_GOAL,
    text::DIG_GOAL,
    text::DAILY_GOAL,
    text::ZEN_GOAL,
];

pub(super) fn category_name((rule_set, mode): Category, lang: Lang) -> String {
    [lang.say(RULE_SETS[rule_set as usize].1), " · ", lang.say(MODES[mode as usize].1)].concat()
}

pub(super) fn show(screen: &mut Screen) {
    let (state, lang) = (screen.state, screen.lang);
    let category @ (_, mode) = state.category();
    let last = state.records().entries().iter().rfind(|entry| entry.category == category);
    let (best, last) = (state.records().best(category), last.map_or(0, |entry| entry.tally.score));
    screen.buttons("start", vec![screen.button(text::PLAY, Request::Tap(Action::Pause)).styled("mascot")]);
    screen.line("scores", lang.count(text::BEST_SCORE, best), lang.count(text::LAST_SCORE, last), Vec::new());

    if let Some(play) = &state.play {
        summary(screen, play);
    }
    if state.can_continue {
        screen.offers("tray", &[(text::CONTINUE, Request::Tap(Action::Continue))]);
    }
    screen.setting(Setting::Rules);
    screen.setting(Setting::Mode);
    if !mode.is_timed() {
        screen.setting(Setting::Level);
        screen.setting(Setting::Lines);
    }
    let streak =
        (mode == Mode::Daily).then(|| lang.count(text::STREAK, state.records().streak(state.today())));
    screen.pair("goal", GOALS[mode as usize], streak.unwrap_or_default());
}

fn summary(screen: &mut Screen, play: &Recording) {
    let (lang, game) = (screen.lang, play.game());
    let tally = game.tally();
    let headline = if screen.state.is_new_record { screen.say(text::NEW_RECORD) } else { String::new() };
    screen.line("summary", headline, mark_names(play.run().marks, lang), Vec::new());
    screen.pair("fact", text::SCORE, tally.score.to_string());
    screen.pair("fact", text::LINES, tally.lines.to_string());
    screen.pair("fact", text::TIME, text::clock(game.elapsed(), 3));
    screen.pair(
        "fact",
        text::PIECES_A_SECOND,
        text::ratio(u64::from(tally.pieces) * 1000, game.elapsed().into()),
    );
    screen.pair("fact", text::KEYS_A_PIECE, text::ratio(tally.keys.into(), tally.pieces.into()));
    if let Some(finesse) = screen.state.coaching.run_finesse {
        screen.pair("fact", text::FINESSE, format!("{}/{}", finesse.keys_used, finesse.fewest_keys));
    }
    let c = tally.clears;
    let counts = [c.singles, c.doubles, c.triples, c.quads, c.t_spins, c.mini_t_spins, c.perfect_clears];
    let kinds = CLEARS.iter().zip(counts).filter(|(_, count)| *count > 0);
    let kinds: Vec<_> = kinds.map(|(name, count)| format!("{}\u{a0}×{count}", lang.say(*name))).collect();
    screen.words("clears", kinds.join(" · "));
}
