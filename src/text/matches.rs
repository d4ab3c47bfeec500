//! A match, in words.

use coach::versus::Skill;
use engine::Game;
use replay::{BotLevel, Marks, Run, Scorecard};
use round::{Decision, Round, versus};

use crate::text::{self, Lang};

const BOT_LEVEL_NAMES: [text::Text; 10] = [
    text::BOT_LEVEL_1,
    text::BOT_LEVEL_2,
    text::BOT_LEVEL_3,
    text::BOT_LEVEL_4,
    text::BOT_LEVEL_5,
    text::BOT_LEVEL_6,
    text::BOT_LEVEL_7,
    text::BOT_LEVEL_8,
    text::BOT_LEVEL_9,
    text::BOT_LEVEL_10,
];

/// "Bot level 3: Dabbler".
pub fn bot_level_name(bot_level: BotLevel, lang: Lang) -> String {
    let name = lang.say(BOT_LEVEL_NAMES[usize::from(bot_level.get()) - 1]);
    lang.fill(text::BOT_LEVEL_NAMED, &[&bot_level.get().to_string(), name])
}

/// "0.56 PPS · 3 APM", as measured in versus.
pub fn bot_level_pace(bot_level: BotLevel, lang: Lang) -> String {
    let pps = text::ratio(Skill::pieces_in_100_seconds(bot_level).into(), 100, lang);
    with_attack(&pps, bot_level, lang)
}

/// The same for a race, in which the coach keeps to the pace that it aims at.
pub fn bot_level_race_pace(bot_level: BotLevel, lang: Lang) -> String {
    with_attack(&text::ratio(1000, Skill::of(bot_level).period.into(), lang), bot_level, lang)
}

fn with_attack(pps: &str, bot_level: BotLevel, lang: Lang) -> String {
    lang.fill(text::PPS_AND_APM, &[pps, &Skill::attack_a_minute(bot_level).to_string()])
}

pub fn bot_levels() -> impl Iterator<Item = BotLevel> {
    BotLevel::RANGE.map(|number| BotLevel::nearest(number.into()))
}

pub fn seat_names(round: &Round, lang: Lang) -> Option<[String; 2]> {
    let own = if round.seat().marks().contains(Marks::RECEIVED) { text::SENDER } else { text::YOU };
    Some(match round.run().scorecard()?.bot_level {
        Some(bot_level) => [lang.say(own).into(), bot_level_name(bot_level, lang)],
        None => player_names(round.run(), lang),
    })
}

/// "Ada vs Bo", or the one name of a racer. `None` for a run that has no nicknames.
pub fn who_played(run: &Run, lang: Lang) -> Option<String> {
    let [own, _] = Some(run.names()).filter(|names| names.iter().any(|name| !name.is_empty()))?;
    if run.scorecard().is_none() {
        return Some(own);
    }
    let [own, other] = player_names(run, lang);
    Some(lang.fill(text::NAME_VS_NAME, &[&own, &other]))
}

fn player_names(run: &Run, lang: Lang) -> [String; 2] {
    let [own, other] = run.names();
    [(own, 1_u8), (other, 2)]
        .map(|(name, number)| if name.is_empty() { lang.count(text::PLAYER_NUMBER, number) } else { name })
}

/// Tells one match from another in a list.
pub fn match_name(Scorecard { bot_level, first_to, .. }: Scorecard, lang: Lang) -> String {
    let opponent =
        bot_level.map_or(lang.say(text::TWO_PLAYERS).into(), |bot_level| bot_level_name(bot_level, lang));
    [opponent, lang.count(text::FIRST_TO_NUMBER, first_to.get())].join(" · ")
}

/// Who won the round, or the match if that has decided it.
pub fn verdict(round: &Round, lang: Lang) -> Option<String> {
    let (decision, standing) = (versus::decision(round.seats())?, versus::standing(round.seats())?);
    let is_addressed = standing.bot_level.is_some() && !round.seat().marks().contains(Marks::RECEIVED);
    let words = match (decision, standing.winner().is_some()) {
        (Decision::Drawn, _) => text::DRAWN,
        (Decision::Won(_), true) if is_addressed => text::WON,
        (Decision::Lost(_), true) if is_addressed => text::LOST,
        (Decision::Won(_), false) if is_addressed => text::ROUND_WON,
        (Decision::Lost(_), false) if is_addressed => text::ROUND_LOST,
        (_, true) => text::WINS_MATCH,
        (_, false) => text::WINS_ROUND,
    };
    Some(lang.fill(words, &[&seat_names(round, lang)?[decision.winner().unwrap_or(0)]]))
}

/// How a replay of a round ends. `None` for any other replay.
pub(super) fn about_round(round: &Round, lang: Lang) -> Option<String> {
    round.run().scorecard()?;
    Some(verdict(round, lang).unwrap_or(lang.say(text::NOT_FINISHED).into()))
}

pub fn wins([own, other]: [u8; 2], lang: Lang) -> String {
    lang.fill(text::WINS, &[&own.to_string(), &other.to_string()])
}

/// The name of each figure that a result compares, with its value for each game.
pub fn figures(games: [&Game; 2], lang: Lang) -> Vec<(&'static str, [String; 2])> {
    let attack = |game: &Game| u64::from(game.meter().traffic().attack());
    let (pieces, time) = (|game: &Game| u64::from(game.tally().pieces), |game: &Game| game.elapsed().into());
    vec![
        (
            lang.say(text::ATTACK_A_MINUTE),
            games.map(|game| text::ratio(attack(game) * 60_000, time(game), lang)),
        ),
        (lang.say(text::ATTACK_A_PIECE), games.map(|game| text::ratio(attack(game), pieces(game), lang))),
        (
            lang.say(text::PIECES_A_SECOND),
            games.map(|game| text::ratio(pieces(game) * 1000, time(game), lang)),
        ),
        (lang.say(text::SENT), games.map(|game| game.meter().traffic().sent.to_string())),
        (lang.say(text::LINES), games.map(|game| game.tally().lines.to_string())),
    ]
}
