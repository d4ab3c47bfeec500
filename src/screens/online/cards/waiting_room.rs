//! The room between rounds: who is in it, its scoreboard and its settings.

use std::sync::Arc;

use netplay::{Attendance, Role, RoomSettings, Score, Stamp};
use replay::FirstTo;

use super::{Readiness, Row, score};
use crate::app::Context;
use crate::screens::online::{Online, RoomStage, words};
use crate::text::{self, Text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WaitingRoom {
    pub title: String,
    pub about: Text,
    pub readiness: Readiness,
    /// For the host, between rounds: the settings, and the shortest match that they may name.
    pub settings: Option<(RoomSettings, FirstTo)>,
    /// For the host.
    pub is_locked: Option<bool>,
    pub is_seated: bool,
    /// Nobody else has come yet.
    pub is_inviting: bool,
    pub rows: Arc<Vec<Row>>,
    pub tips: Vec<Text>,
}

impl WaitingRoom {
    pub(super) fn of(online: &Online, context: &Context) -> Option<Self> {
        let (room, lang) = (&online.at(RoomStage::WaitingRoom)?.room, context.lang());
        let (state, scores, host) = (room.state()?, room.scoreboard(), room.host_stamp());
        let has_points = scores.iter().any(|it| it.member.points > 0);
        let row = |Score { name, member, attendance }: &Score| {
            let attendance =
                if name.is_own && online.wants_to_play { Attendance::Ready } else { *attendance };
            let doing = match attendance {
                Attendance::Ready => text::IS_READY,
                Attendance::NotReady => text::NOT_READY,
                Attendance::Playing => text::IS_PLAYING,
                Attendance::Watching => text::IS_WATCHING,
                Attendance::Away => text::AWAY,
                Attendance::Left => text::GONE,
            };
            let detail = (host == Some(member.stamp)).then_some(text::HOST).into_iter().chain([doing]);
            let place = 1 + scores.iter().filter(|other| other.member.points > member.points).count();
            Row {
                place: if has_points { place.to_string() } else { String::new() },
                name: words::marked_name(name, lang),
                detail: detail.map(|it| lang.say(it)).collect::<Vec<_>>().join(" · "),
                score: if has_points {
                    score(member, state.settings.is_battle(), lang)
                } else {
                    String::new()
                },
                is_own: name.is_own,
                is_ready: attendance == Attendance::Ready,
                is_out: matches!(attendance, Attendance::Away | Attendance::Left),
                share: 0,
                member: (room.is_host() && !name.is_own).then_some(member.stamp),
            }
        };
        let tips = [
            (has_points, text::POINTS_MEAN),
            (state.is_locked, text::IS_LOCKED),
            (online.storage.has_failed, text::SEAT_NOT_SAVED),
            (state.members.len() == 1 && is_loopback(&context.visit.page_url), text::LOOPBACK),
        ];
        Some(Self {
            title: words::settings_name(state.settings, lang),
            about: words::aim_of_game(state.settings),
            readiness: Readiness::of(online, context, text::FRIEND_IS_READY)?,
            settings: (room.is_host() && !room.is_under_way())
                .then(|| (state.settings, state.shortest_match())),
            is_locked: room.is_host().then_some(state.is_locked),
            is_seated: room.is_seated(),
            is_inviting: state.members.len() == 1,
            rows: Arc::new(scores.iter().map(row).collect()),
            tips: tips.into_iter().filter_map(|(applies, tip)| applies.then_some(tip)).collect(),
        })
    }
}

impl Online {
    /// For the host's dialog: a member's name, whether it has a seat, and whether it can be removed.
    pub fn member(&self, stamp: Stamp, context: &Context) -> Option<(String, bool, bool)> {
        let (name, member) = (self.room.name_of_member(stamp)?, self.room.state()?.member(stamp)?);
        Some((
            words::name(&name, context.lang()),
            member.role == Role::Seated,
            !self.code().is_founder(stamp),
        ))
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
