//! What lies over the field while a round stands still.

use netplay::RoomStatus;

use crate::app::Context;
use crate::screens::online::{Online, RoomStage, words};
use crate::text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Interruption {
    Countdown(u64),
    Stopped {
        words: String,
        /// What will come of it.
        outlook: String,
        /// By this player, who may go on or give up.
        is_paused: bool,
        may_claim: bool,
    },
}

impl Interruption {
    pub fn of(online: &Online, context: &Context) -> Option<Self> {
        let (room, lang) = (&online.at(RoomStage::OnField)?.room, context.lang());
        let words = match online.seen.status {
            RoomStatus::Playing => return None,
            RoomStatus::Countdown { seconds } => return Some(Self::Countdown(seconds)),
            _ if let Some(stop) = room.stop() => words::of_stop(online, stop, lang),
            RoomStatus::Watching if room.is_catching_up() => lang.say(text::CATCHING_UP).into(),
            RoomStatus::Deciding if room.is_host_silent() => lang.say(text::WAITING_FOR_HOST).into(),
            _ => return None,
        };
        let outlook = match (room.claim_in(), room.out_in()) {
            (Some(ms @ 1..), _) => lang.count(text::CLAIM_IN, ms.div_ceil(1000)),
            (_, Some(ms)) => lang.count(text::OUT_IN, ms / 1000),
            _ => String::new(),
        };
        Some(Self::Stopped {
            words,
            outlook,
            is_paused: room.is_paused(),
            may_claim: room.claim_in() == Some(0),
        })
    }
}
