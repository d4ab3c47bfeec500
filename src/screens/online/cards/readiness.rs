//! Where the next round stands, on a result or in the room.

use netplay::{Attendance, Score};

use crate::app::Context;
use crate::screens::online::{Online, words};
use crate::text::{self, Text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Readiness {
    pub words: String,
    /// `None` without a seat, and while a round is under way.
    pub is_ready: Option<bool>,
    /// All the others are ready, and wait for this player.
    pub is_awaited: bool,
    /// For the host: how many would play if it started the round now, where that does not happen by itself.
    pub may_start: Option<u64>,
    pub may_sit: bool,
    pub may_watch_round: bool,
    pub key: String,
}

impl Readiness {
    /// `awaited` is for the one other player, who is ready first.
    pub(super) fn of(online: &Online, context: &Context, awaited: Text) -> Option<Self> {
        let (room, state, lang) = (&online.room, online.room.state()?, context.lang());
        let others: Vec<_> =
            room.scoreboard().into_iter().filter(|it| it.member.holds_seat() && !it.name.is_own).collect();
        let is_ready = |score: &Score| score.attendance == Attendance::Ready;
        let (others_ready, is_seated) = (others.iter().filter(|it| is_ready(it)).count(), room.is_seated());
        let is_awaited = online.may_be_ready()
            && !online.wants_to_play
            && others_ready > 0
            && others_ready == others.len();
        let (ready, seated) =
            (others_ready + usize::from(online.wants_to_play), others.len() + usize::from(is_seated));
        let is_started_by_host = !room.is_host()
            && state.members[0].role != netplay::Role::Seated
            && room.host_stamp() == Some(state.members[0].stamp);
        let say = |words| String::from(lang.say(words));
        let words = match &others[..] {
            _ if let Some(trouble) = words::of_connection(online) => say(trouble),
            _ if room.is_under_way() => {
                say(if is_seated { text::YOU_PLAY_NEXT } else { text::ROUND_UNDER_WAY })
            }
            _ if seated < 2 && room.is_host() => say(text::SEND_THE_LINK),
            _ if !is_seated && !room.is_host() => {
                say(if state.has_free_seat() { text::WATCHING } else { text::SEATS_ARE_TAKEN })
            }
            _ if seated < 2 => say(text::WAITING_FOR_PLAYERS),
            _ if online.wants_to_play && is_started_by_host => say(text::HOST_STARTS),
            [other] if is_seated && !is_started_by_host && (is_awaited || online.wants_to_play) => lang.fill(
                if is_ready(other) { awaited } else { text::WAITING_FOR },
                &[&words::name(&other.name, lang)],
            ),
            _ if seated > state.settings.seats() => {
                lang.count(text::ONLY_SO_MANY_PLAY, state.settings.seats() as u64)
            }
            _ if ready == 0 && is_seated && !is_started_by_host => say(text::ALL_MUST_BE_READY),
            _ => lang.fill(text::SO_MANY_READY, &[&ready.to_string(), &seated.to_string()]),
        };
        let starters = (others_ready + usize::from(is_seated)).min(state.settings.seats());
        Some(Self {
            words,
            is_ready: online.may_be_ready().then_some(online.wants_to_play),
            is_awaited,
            may_start: (room.may_start() && !is_awaited).then_some(starters as u64),
            may_sit: !is_seated && state.has_free_seat(),
            may_watch_round: room.is_under_way(),
            key: context.start_key(),
        })
    }
}
