//! A result, and a challenge, in words.

use coach::protocol::Speed;
use engine::{Game, Goal, Mode, Ms, Ranking, Setup, Splits};
use profile::{Category, Standing, Table};
use replay::{Challenge, Figures, Marks};
use round::{Contest, Decision, Margin, Opponent, Outcome, Round};

use super::matches::{self, bot_level_name};
use crate::text::{self, Lang, Text};

/// The page contract's `data-result`, and the word for it.
pub fn ending(outcome: &Outcome) -> (&'static str, Text) {
    let Figures { has_finished, has_topped_out, .. } = outcome.figures;
    match (outcome.decision(), outcome.setup.mode_rules().goal) {
        (Some(Decision::Won(_)), _) => ("won", text::WON),
        (Some(Decision::Lost(_)), _) => ("lost", text::LOST),
        (Some(Decision::Drawn), _) => ("drawn", text::DRAWN),
        (None, Goal::Time(_)) if has_finished => ("finished", text::TIME_UP),
        (None, _) if has_finished => ("finished", text::FINISHED),
        (None, _) if has_topped_out => ("topped-out", text::TOPPED_OUT),
        (None, _) => ("unfinished", text::NOT_FINISHED),
    }
}

/// "Decided by 1.204 s".
pub fn margin(decision: Decision, lang: Lang) -> String {
    let (Decision::Won(margin) | Decision::Lost(margin)) = decision else { return String::new() };
    match margin {
        Margin::Time(ms) => lang.fill(text::BY_SECONDS, &[&text::seconds(ms, lang)]),
        Margin::Lines(lines) => lang.count(text::BY_LINES, lines),
        Margin::Points(points) => lang.count(text::BY_POINTS, points),
        Margin::TopOut => lang.say(text::BY_TOP_OUT).into(),
    }
}

pub fn opponent_name(opponent: Opponent, lang: Lang) -> String {
    match opponent {
        Opponent::Coach(Speed::Level(bot_level)) => lang.count(text::COACH_AT, bot_level.get()),
        Opponent::Coach(_) => lang.say(text::COACH).into(),
        Opponent::Replay => lang.say(text::REPLAY).into(),
        Opponent::BotLevel(bot_level) => bot_level_name(bot_level, lang),
        Opponent::Friend => lang.count(text::PLAYER_NUMBER, 2_u8),
        Opponent::Challenger => lang.say(text::CHALLENGER).into(),
    }
}

/// What the mode is ranked by: a score or a time, or else how far the game got.
pub fn main_figure(setup: &Setup, figures: &Figures, lang: Lang) -> String {
    match setup.mode_rules().goal.lines().zip(figures.lines_left) {
        Some((_, 0)) => text::stopwatch(figures.time, lang),
        Some((goal, left)) => lang.fill(text::LINES_OF, &[&(goal - left).to_string(), &goal.to_string()]),
        None if setup.mode() == Mode::Survival => text::stopwatch(figures.time, lang),
        None => figures.score.to_string(),
    }
}

/// "40 lines in 1:10.415".
pub fn achievement(setup: &Setup, figures: &Figures, lang: Lang) -> String {
    match setup.mode_rules().goal.lines().zip(figures.lines_left) {
        Some((goal, 0)) => {
            lang.fill(text::LINES_IN, &[&goal.to_string(), &text::stopwatch(figures.time, lang)])
        }
        Some(_) => main_figure(setup, figures, lang),
        None if setup.mode() == Mode::Survival => {
            lang.fill(text::LASTED, &[&text::stopwatch(figures.time, lang)])
        }
        None => points(figures.score, lang),
    }
}

/// How the result compares with the player's best before it. An aided game has none: its own unaided
/// start may be that best.
pub fn gap_to_best(outcome: &Outcome, standing: Standing, lang: Lang) -> String {
    let (category, figures) = (Category::of(&outcome.setup), outcome.figures);
    let Some(best) = standing.best_before.filter(|_| outcome.marks.is_unaided()) else {
        return if standing.is_record { lang.say(text::FIRST_RECORD).into() } else { String::new() };
    };
    let own = match figures.lines_left {
        Some(0) => figures.time.into(),
        None if category.mode == Mode::Survival && figures.has_topped_out => figures.time.into(),
        None if figures.has_finished || figures.has_topped_out || !outcome.setup.mode().is_timed() => {
            figures.score
        }
        _ => return lang.fill(text::YOUR_BEST, &[&text::figure(category, best, lang)]),
    };
    if own == best {
        return lang.say(text::EQUALS_BEST).into();
    }
    let words = if category.prefers(own, best) { text::BETTER_THAN_BEST } else { text::SHORT_OF_BEST };
    lang.fill(words, &[&difference(category, own, best, lang), &text::figure(category, best, lang)])
}

/// Empty for a result that counts.
pub fn why_unranked(outcome: &Outcome, lang: Lang) -> String {
    let (marks, ranking) = (outcome.marks, outcome.setup.mode_rules().ranking);
    let has_ended = outcome.figures.has_finished || outcome.figures.has_topped_out;
    if !marks.is_unaided() {
        return lang.fill(text::NOT_RANKED_AIDED, &[&text::mark_names(marks, lang)]);
    }
    let words = match ranking {
        Ranking::Unranked if outcome.setup.mode() == Mode::Custom => text::NOT_RANKED_CUSTOM,
        Ranking::Unranked => return String::new(),
        Ranking::LongestTime if !has_ended => text::NOT_RANKED_STOPPED,
        Ranking::ShortestTime if outcome.figures.lines_left != Some(0) => text::NOT_RANKED_GOAL,
        Ranking::Score if outcome.setup.mode().is_timed() && !has_ended => text::NOT_RANKED_LEFT,
        _ if Table::of(marks) == Table::KnownPieces => text::IN_SECOND_TABLE,
        Ranking::ShortestTime | Ranking::LongestTime | Ranking::Score => return String::new(),
    };
    lang.say(words).into()
}

/// The name of each split that the mode has, and how a value of it is written.
pub fn split_rows(setup: &Setup, sides: &[Figures], lang: Lang) -> Vec<(String, Vec<String>)> {
    let goal = setup.mode_rules().goal;
    let written =
        |split: u32| if goal.lines().is_some() { text::stopwatch(split, lang) } else { split.to_string() };
    let mut rows = Vec::new();
    for (index, point) in goal.split_points().into_iter().flatten().enumerate() {
        let value = |side: &Figures| side.splits[index].map_or("–".into(), written);
        if sides.iter().any(|side| side.splits[index].is_some()) {
            rows.push((split_name(goal, point, lang), sides.iter().map(value).collect()));
        }
    }
    rows
}

/// "Beat 1:10.415".
pub fn target(challenge: &Challenge, lang: Lang) -> String {
    lang.fill(text::BEAT, &[&main_figure(&challenge.setup, &challenge.figures, lang)])
}

/// How the player stood at the last split that both sides passed.
pub fn gap_at_split(challenge: &Challenge, game: &Game, lang: Lang) -> Option<String> {
    let splits = game.splits().into_iter().zip(challenge.figures.splits);
    let (own, other) = splits.filter_map(|(own, other)| own.zip(other)).next_back()?;
    let (category, own, other) = (Category::of(&challenge.setup), u64::from(own), u64::from(other));
    let words = if category.prefers(other, own) { text::BEHIND_BY } else { text::AHEAD_BY };
    Some(lang.fill(words, &[&difference(category, own, other, lang)]))
}

/// Each split's name and, once both sides have passed it, whether the player was ahead and the gap with its sign.
pub fn gaps_at_splits(
    setup: &Setup,
    own: Splits,
    other: Splits,
    lang: Lang,
) -> Vec<(String, Option<(bool, String)>)> {
    let (goal, category) = (setup.mode_rules().goal, Category::of(setup));
    let gap = |(own, other): (u32, u32)| {
        let (sign, size) = (if own < other { "−" } else { "+" }, own.abs_diff(other));
        let size = if category.is_ranked_by_time() { text::seconds(size, lang) } else { size.to_string() };
        (!category.prefers(other.into(), own.into()), [sign, &size].concat())
    };
    let splits = goal.split_points().into_iter().flatten().zip(own.into_iter().zip(other));
    splits.map(|(point, (own, other))| (split_name(goal, point, lang), own.zip(other).map(gap))).collect()
}

/// Whose game a replay is, and how it ends. The coach's is still being played.
pub fn about_replay(round: &Round, lang: Lang) -> (&'static str, String) {
    let (seat, outcome) = (round.seat(), round.outcome());
    let whose = match seat.marks() {
        marks if marks.contains(Marks::COACH) => text::COACH_RUN,
        marks if marks.contains(Marks::RECEIVED) => text::RECEIVED_RUN,
        _ => text::OWN_RUN,
    };
    let figures = Figures::of(seat.last_game());
    let (_, word) = ending(&Outcome { figures, ..outcome });
    let end = lang.fill(text::ENDED_WITH, &[lang.say(word), &achievement(&outcome.setup, &figures, lang)]);
    let end = matches::about_round(round, lang).unwrap_or(end);
    let end = matches::who_played(round.run(), lang).map_or(end.clone(), |names| [names, end].join(" · "));
    (lang.say(whose), if seat.coach_speed().is_some() { String::new() } else { end })
}

/// The line of text that goes with a challenge's link. An answer to one says who won.
pub fn challenge_line(outcome: &Outcome, lang: Lang) -> String {
    let (setup, figures) = (&outcome.setup, &outcome.figures);
    let name = text::game_name(Category::of(&outcome.setup), setup.seed(), lang);
    let mut line = [lang.say(text::TITLE), &name, &achievement(setup, figures, lang)].join(" · ");
    if !outcome.marks.is_unaided() {
        line = [line, help_names(outcome.marks, lang)].join(" · ");
    }
    let (words, theirs) = match outcome.contest.filter(|contest| contest.opponent == Opponent::Challenger) {
        Some(Contest { decision: Some(Decision::Won(_)), figures, .. }) => (text::BEAT_YOURS, figures),
        Some(Contest { decision: Some(Decision::Drawn), figures, .. }) => (text::EQUALLED_YOURS, figures),
        Some(contest) => (text::YOURS_STANDS, contest.figures),
        None => return line,
    };
    [lang.fill(words, &[&main_figure(setup, &theirs, lang)]), line].join(" ")
}

/// The marks that say what help a game had.
pub fn help_names(marks: Marks, lang: Lang) -> String {
    text::mark_names(marks.difference(Marks::RACED | Marks::CHOSEN_SEED), lang)
}

/// How a race or a challenge is decided, in a few words and in full.
pub fn rule_of_race(mode: Mode) -> (Text, Text) {
    match mode.rules().goal.lines() {
        Some(_) => (text::FASTER_WINS, text::RULE_BY_TIME),
        None if mode == Mode::Survival => (text::LONGER_WINS, text::RULE_BY_LASTING),
        None if mode == Mode::Custom => (text::SAME_RULES, text::RULE_BY_SCORE),
        None => (text::HIGHER_WINS, text::RULE_BY_SCORE),
    }
}

fn split_name(goal: Goal, point: u32, lang: Lang) -> String {
    match goal.lines() {
        Some(_) => lang.count(text::AT_LINES, point),
        None => lang.fill(text::AT_TIME, &[&text::clock(point)]),
    }
}

pub fn points(points: u64, lang: Lang) -> String {
    lang.count(text::POINTS, points)
}

fn difference(category: Category, one: u64, other: u64, lang: Lang) -> String {
    match category.is_ranked_by_time() {
        true => lang.fill(text::SECONDS, &[&text::seconds(one.abs_diff(other) as Ms, lang)]),
        false => points(one.abs_diff(other), lang),
    }
}
