//! A match, in words.

use crate::text::{self, Lang};
use engine::Game;
use replay::{Marks, Rung, Scorecard};
use round::{Decision, Round, versus};

/// "Rung 3: Dabbler".
pub fn rung_name(rung: Rung, lang: Lang) -> String {
    let name = lang.say(text::RUNG_NAMES[usize::from(rung.get()) - 1]);
    lang.fill(text::RUNG_NAMED, &[&rung.get().to_string(), name])
}

pub fn seat_names(round: &Round, lang: Lang) -> Option<[String; 2]> {
    let own = if round.seat().marks().contains(Marks::RECEIVED) { text::SENDER } else { text::YOU };
    Some(match round.run().scorecard()?.rung {
        Some(rung) => [lang.say(own).into(), rung_name(rung, lang)],
        None => [1_u8, 2].map(|number| lang.count(text::PLAYER_NUMBER, number)),
    })
}

/// Tells one match from another in a list.
pub fn match_name(Scorecard { rung, first_to, .. }: Scorecard, lang: Lang) -> String {
    let opponent = rung.map_or(lang.say(text::TWO_PLAYERS).into(), |rung| rung_name(rung, lang));
    [opponent, lang.count(text::FIRST_TO_NUMBER, first_to.get())].join(" · ")
}

/// Who won the round, or the match if that has decided it.
pub fn verdict(round: &Round, lang: Lang) -> Option<String> {
    let (decision, standing) = (versus::decision(round.seats())?, versus::standing(round.seats())?);
    let is_addressed = standing.rung.is_some() && !round.seat().marks().contains(Marks::RECEIVED);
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
        (lang.say(text::ATTACK_A_MINUTE), games.map(|game| text::ratio(attack(game) * 60_000, time(game)))),
        (lang.say(text::ATTACK_A_PIECE), games.map(|game| text::ratio(attack(game), pieces(game)))),
        (lang.say(text::PIECES_A_SECOND), games.map(|game| text::ratio(pieces(game) * 1000, time(game)))),
        (lang.say(text::SENT), games.map(|game| game.meter().traffic().sent.to_string())),
        (lang.say(text::LINES), games.map(|game| game.tally().lines.to_string())),
    ]
}
