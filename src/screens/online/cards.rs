//! What each card of a room shows. They are apart from the components so that the native tests can read them.

use netplay::{MatchSettings, RoomStatus, Stall};
use profile::Category;
use replay::Scorecard;

use super::connection::ConnectionError;
use super::{Online, RoomStage, words};
use crate::app::Context;
use crate::text::matches::figures;
use crate::text::outcome::ending;
use crate::text::{self, Described, Text};

impl Online {
    fn at(&self, stage: RoomStage) -> Option<&Self> {
        (self.seen.stage == stage).then_some(self)
    }

    /// By board, for a watcher of a round that is under way.
    pub fn watched_names(&self, context: &Context) -> Option<[String; 2]> {
        self.at(RoomStage::UnderWay).filter(|it| it.is_watching()).map(|it| words::names(it, context.lang()))
    }
}

/// Whether an address leads every device to itself.
pub fn is_loopback(url: &str) -> bool {
    let authority = url.split('/').nth(2).unwrap_or_default();
    let host = authority.split(':').next().unwrap_or_default();
    let is_numeric = host.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit());
    authority.starts_with("[::1]")
        || host.rsplit('.').next() == Some("localhost")
        || is_numeric && (host.starts_with("127.") || host == "0.0.0.0")
}

/// Why there is no room to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unavailable {
    pub words: Text,
    /// The label of a button that tries again, where that does not happen by itself.
    pub retry: Option<Text>,
}

impl Unavailable {
    pub fn of(online: &Online, _: &Context) -> Option<Self> {
        let online = online.at(RoomStage::Unavailable)?;
        let may_retry =
            online.connection.has_given_up() && online.connection.trouble != Some(ConnectionError::NoRelay);
        let words = match (online.seen.status, words::of_connection(online)) {
            (RoomStatus::Replaced, _) => {
                return Some(Self { words: text::IN_OTHER_TAB, retry: Some(text::PLAY_HERE) });
            }
            (_, Some(words)) => words,
            (RoomStatus::OtherVersion, _) => text::OTHER_VERSION,
            _ if online.connection.is_admitted(online.seen.now) => text::HOST_IS_ABSENT,
            _ => text::CONNECTING,
        };
        Some(Self { words, retry: may_retry.then_some(text::CONNECT_AGAIN) })
    }
}

/// Where the next round stands, on a result or in the room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Readiness {
    pub words: String,
    /// `None` for a watcher, and for a player with nobody to play.
    pub is_ready: Option<bool>,
    /// The other player is ready, and waits for this one.
    pub is_awaited: bool,
    pub key: String,
}

impl Readiness {
    fn of(online: &Online, context: &Context, [idle, awaited]: [Option<Text>; 2]) -> Self {
        let (room, lang) = (&online.room, context.lang());
        let is_ready = (online.has_company() && !online.is_watching()).then_some(online.wants_to_play);
        let is_awaited = is_ready == Some(false) && room.ready()[1];
        let words = words::of_stall(online, lang).unwrap_or_else(|| {
            let words = match is_ready {
                _ if online.seen.status == RoomStatus::OtherVersion => Some(text::OTHER_VERSION),
                None if online.is_watching() => Some(text::SEATS_ARE_TAKEN),
                None => Some(text::SEND_THE_LINK),
                Some(true) => Some(text::WAITING_FOR),
                Some(false) if is_awaited => awaited,
                Some(false) => idle,
            };
            words.map(|words| lang.fill(words, &[&words::names(online, lang)[1]])).unwrap_or_default()
        });
        Self { words, is_ready, is_awaited, key: context.start_key() }
    }
}

/// The room, before a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WaitingRoom {
    pub readiness: Readiness,
    pub match_settings: MatchSettings,
    pub is_host: bool,
    pub is_watching: bool,
    /// The second seat is free, and this is the host.
    pub is_inviting: bool,
    /// By board: a name, and how that player stands.
    pub seats: [(String, Text); 2],
}

impl WaitingRoom {
    pub fn of(online: &Online, context: &Context) -> Option<Self> {
        let online = online.at(RoomStage::WaitingRoom)?;
        let (room, is_host) = (&online.room, online.room.seat() == Some(0));
        let readiness =
            Readiness::of(online, context, [Some(text::BOTH_MUST_BE_READY), Some(text::FRIEND_IS_READY)]);
        let stands = |board| match room.stall() {
            _ if board == 0 && !online.is_watching() => match readiness.is_ready {
                _ if online.wants_to_play => text::IS_READY,
                Some(_) => text::NOT_READY,
                None => text::IS_HERE,
            },
            _ if !room.has_guest() => text::NOT_HERE_YET,
            Some(Stall::Left(who)) if who == board => text::GONE,
            Some(Stall::Hidden(who) | Stall::Silent(who)) if who == board => text::AWAY,
            _ if room.ready()[board] => text::IS_READY,
            _ => text::NOT_READY,
        };
        let [first, second] = words::names(online, context.lang());
        Some(Self {
            match_settings: room.match_settings()?,
            is_host,
            is_watching: online.is_watching(),
            is_inviting: is_host && !online.has_company(),
            seats: [(first, stands(0)), (second, stands(1))],
            readiness,
        })
    }
}

/// What lies over the field while a round stands still.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Interruption {
    Countdown(u64),
    Stalled { words: String, may_resume: bool, may_give_up: bool },
}

impl Interruption {
    pub fn of(online: &Online, context: &Context) -> Option<Self> {
        let (online, lang) = (online.at(RoomStage::UnderWay)?, context.lang());
        let words = match online.seen.status {
            RoomStatus::Countdown { seconds } => return Some(Self::Countdown(seconds)),
            RoomStatus::Stalled(_) => words::of_stall(online, lang)?,
            RoomStatus::CatchingUp => lang.say(text::CATCHING_UP).into(),
            _ => return None,
        };
        Some(Self::Stalled {
            words,
            may_resume: online.room.is_paused(),
            may_give_up: !online.is_watching() && !online.ignores_presses(online.seen.now),
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomResult {
    /// The page contract's name for it.
    pub result: &'static str,
    pub game: String,
    pub verdict: String,
    /// Why the round counts for nobody.
    pub void: Option<Text>,
    pub standing: Scorecard,
    pub names: [String; 2],
    pub figures: Vec<(&'static str, [String; 2])>,
    pub readiness: Readiness,
    /// The label of the button that says ready.
    pub again: Text,
    pub is_watching: bool,
    pub is_celebrated: bool,
    pub is_guarded: bool,
}

impl RoomResult {
    pub fn of(online: &Online, context: &Context) -> Option<Self> {
        let (online, lang) = (online.at(RoomStage::Result)?, context.lang());
        let (round, status, is_watching) = (online.room.round()?, online.seen.status, online.is_watching());
        let (verdict, winner) = match status {
            RoomStatus::MatchOver { winner } if is_watching => (text::WINS_MATCH, winner),
            RoomStatus::RoundOver { winner: Some(winner) } if is_watching => (text::WINS_ROUND, winner),
            RoomStatus::MatchOver { winner } => ([text::WON, text::LOST][winner], winner),
            RoomStatus::RoundOver { winner: Some(winner) } => {
                ([text::ROUND_WON, text::ROUND_LOST][winner], winner)
            }
            RoomStatus::RoundOver { winner: None } => (text::DRAWN, 0),
            _ => (text::NO_RESULT, 0),
        };
        let void = if let RoomStatus::Void(cause) = status { Some(words::of_void(cause)) } else { None };
        let (again, awaited) = match status {
            RoomStatus::MatchOver { .. } => (text::REMATCH, text::WANTS_REMATCH),
            RoomStatus::RoundOver { .. } => (text::NEXT_ROUND, text::FRIEND_IS_READY),
            _ => (text::PLAY_AGAIN, text::FRIEND_IS_READY),
        };
        let mut readiness = Readiness::of(online, context, [None, Some(awaited)]);
        // The host may have changed them since, and nobody should agree to that unawares.
        let match_settings = online.room.match_settings()?;
        let standing = online.room.standing()?;
        if match_settings
            != (MatchSettings { rule_set: round.run().setup.rule_set(), first_to: standing.first_to })
        {
            readiness.words = [
                lang.fill(text::NEXT_MATCH_SETTINGS, &[&match_settings_name(match_settings, lang)]),
                readiness.words,
            ]
            .join(" ");
        }
        let names = words::names(online, lang);
        Some(Self {
            result: match void {
                Some(_) => "unfinished",
                None if is_watching => "finished",
                None => ending(&round.outcome()).0,
            },
            game: [Category::of(&round.run().setup).name(lang), text::clock(round.game().elapsed(), 0)]
                .join(" · "),
            verdict: lang.fill(verdict, &[&names[winner]]),
            void,
            standing,
            names,
            figures: figures([round.game(), round.rival()?.game()], lang),
            readiness,
            again,
            is_watching,
            is_celebrated: !online.was_result_left
                && matches!(status, RoomStatus::MatchOver { winner } if is_watching || winner == 0),
            is_guarded: online.ignores_presses(online.seen.now),
        })
    }
}

/// "Modern · First to 2".
pub fn match_settings_name(match_settings: MatchSettings, lang: text::Lang) -> String {
    let rules = lang.say(text::Labelled::label(match_settings.rule_set));
    [rules, &lang.count(text::FIRST_TO_NUMBER, match_settings.first_to.get())].join(" · ")
}
