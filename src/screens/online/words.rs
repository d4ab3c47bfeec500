//! Who is who in a room, what it plays, and what holds it up, in words.

use engine::Mode;
use netplay::{Ending, Name, RaceMode, Room, RoomSettings, RoundKind, RoundState, Standing, Stop};

use super::Online;
use super::connection::ConnectionError;
use crate::text::{self, Labelled, Lang, Text};

pub(super) fn name(name: &Name, lang: Lang) -> String {
    match name.nickname.as_str() {
        "" => lang.count(text::PLAYER_NUMBER, name.number),
        nickname if name.is_shared => format!("{nickname} {}", name.number),
        nickname => nickname.into(),
    }
}

/// For a list.
pub(super) fn marked_name(member: &Name, lang: Lang) -> String {
    let name = name(member, lang);
    if member.is_own { lang.fill(text::NAME_AND_YOU, &[&name]) } else { name }
}

pub(super) fn name_or_you(member: &Name, lang: Lang) -> String {
    if member.is_own { lang.say(text::YOU).into() } else { name(member, lang) }
}

/// Those of the console's two boards, in a battle of two.
pub(super) fn pair(room: &Room, lang: Lang) -> Option<[String; 2]> {
    let first = room.own_player().unwrap_or(0).min(1);
    let [first, second] =
        [first, 1 - first].map(|player| Some(name_or_you(&room.name_of_player(player)?, lang)));
    Some([first?, second?])
}

pub(super) fn kind_name(kind: RoundKind) -> Text {
    if kind == RoundKind::Battle { text::BATTLE } else { text::RACE }
}

pub(super) fn race_mode_name(settings: RoomSettings) -> Text {
    if settings.mode() == Mode::Marathon { text::FOR_SCORE } else { settings.mode().label() }
}

/// "Modern · Battle", or "Modern · Race · Sprint".
pub(super) fn game_name(settings: RoomSettings, lang: Lang) -> String {
    let mode = (!settings.is_battle()).then(|| race_mode_name(settings));
    let parts = [settings.rule_set.label(), kind_name(settings.kind)].into_iter().chain(mode);
    parts.map(|part| lang.say(part)).collect::<Vec<_>>().join(" · ")
}

/// The same, and how long it lasts.
pub(super) fn settings_name(settings: RoomSettings, lang: Lang) -> String {
    let length = match settings.is_battle() {
        true => lang.count(text::FIRST_TO_NUMBER, settings.first_to.get()),
        false => lang.count(text::MINUTES, settings.end_time() / 60_000),
    };
    let level = start_level(settings).map(|level| lang.count(text::LEVEL_NUMBER, level));
    [game_name(settings, lang)].into_iter().chain(level).chain([length]).collect::<Vec<_>>().join(" · ")
}

/// `None` unless the host can choose it.
pub(super) fn start_level(settings: RoomSettings) -> Option<u16> {
    let setup = settings.setup(0);
    (setup.rules().counts_frames() && !setup.mode().is_timed()).then(|| setup.level().get())
}

/// What a newcomer must do to win.
pub(super) fn aim_of_game(settings: RoomSettings) -> Text {
    match settings.race_mode {
        _ if settings.is_battle() => text::VERSUS_ABOUT,
        RaceMode::Sprint20 | RaceMode::Sprint | RaceMode::Sprint100 => text::SPRINT_RACE_ABOUT,
        RaceMode::Dig | RaceMode::Dig18 | RaceMode::Dig100 => text::DIG_RACE_ABOUT,
        RaceMode::Survival => text::SURVIVAL_RACE_ABOUT,
        RaceMode::Ultra | RaceMode::Score | RaceMode::ScoreFrom(_) => text::SCORE_RACE_ABOUT,
    }
}

/// How far a player has got, and how their game ended.
pub(super) fn progress(round: &RoundState, standing: &Standing, lang: Lang) -> String {
    let (settings, figure) = (round.settings, standing.progress.figure);
    let time = standing.progress.time.saturating_sub(settings.mode().lead_in());
    let ending = standing.ending.and_then(|ending| match ending {
        Ending::Finished | Ending::TimeUp => None,
        Ending::Survived => Some(text::LAST_STANDING),
        Ending::ToppedOut => Some(text::OUT_TOPPED),
        Ending::GaveUp => Some(text::OUT_GAVE_UP),
        Ending::Away => Some(text::OUT_AWAY),
        Ending::Disqualified => Some(text::OUT_DISQUALIFIED),
    });
    let reached = match (standing.ending, settings.goal()) {
        (None, _) if settings.is_battle() => Some(lang.say(text::STILL_IN).into()),
        (Some(Ending::Survived | Ending::Disqualified), _) => None,
        _ if settings.is_battle() => Some(text::stopwatch_in_tenths(time, lang)),
        (Some(Ending::Finished), Some(_)) => Some(text::stopwatch(time, lang)),
        (_, Some(goal)) => Some(lang.fill(text::LINES_OF, &[&figure.to_string(), &goal.to_string()])),
        // Those who are still in have all lasted alike.
        (None, None) if settings.race_mode == RaceMode::Survival => Some(lang.say(text::STILL_IN).into()),
        (_, None) if settings.race_mode == RaceMode::Survival => Some(text::stopwatch(time, lang)),
        (_, None) => Some(lang.count(text::SCORE_OF, figure)),
    };
    ending.map(|it| lang.say(it).into()).into_iter().chain(reached).collect::<Vec<String>>().join(" · ")
}

/// "Place 3 of 30", and once the player's race is over, how it went.
pub(super) fn own_result(round: &RoundState, own: &Standing, lang: Lang) -> String {
    let place = lang.fill(text::PLACE_OF, &[&own.place.to_string(), &round.players.len().to_string()]);
    if own.ending.is_none() || round.settings.is_battle() {
        place
    } else {
        [place, progress(round, own, lang)].join(" · ")
    }
}

/// What is wrong with this tab's own connection, if anything.
pub(super) fn of_connection(online: &Online) -> Option<Text> {
    Some(match online.connection.trouble {
        None if !online.connection.is_open() => text::CONNECTING,
        None if !online.room.is_line_down() => return None,
        None | Some(ConnectionError::Unreachable) => text::RECONNECTING,
        Some(ConnectionError::NoRelay) => text::NO_RELAY,
        Some(ConnectionError::ForeignOrigin) => text::FOREIGN_ORIGIN,
        Some(ConnectionError::OldRelay) => text::OLD_RELAY,
        Some(ConnectionError::BadFrames) => text::BAD_FRAMES,
        Some(ConnectionError::TooFast) => text::SENT_TOO_FAST,
        Some(ConnectionError::RoomFull) => text::ROOM_FULL,
        Some(ConnectionError::AddressFull) => text::ADDRESS_FULL,
        Some(ConnectionError::RelayFull) => text::RELAY_FULL,
        Some(ConnectionError::TooManyRooms) => text::TOO_MANY_ROOMS,
    })
}

pub(super) fn of_stop(online: &Online, stop: Stop, lang: Lang) -> String {
    let (words, player) = match stop {
        Stop::OwnLine => return lang.say(of_connection(online).unwrap_or(text::RECONNECTING)).into(),
        Stop::Paused(player) | Stop::Hidden(player) if online.room.own_player() == Some(player) => {
            (text::PAUSED, player)
        }
        Stop::Paused(player) => (text::HAS_PAUSED, player),
        Stop::Hidden(player) => (text::IS_AWAY, player),
        Stop::Silent(player) => (text::IS_SILENT, player),
    };
    lang.fill(words, &[&online.room.name_of_player(player).map(|it| name(&it, lang)).unwrap_or_default()])
}
