//! The record of a run, and its text: `bf1.HEADER.LOG.CHECKSUM`.

use serde::{Deserialize, Serialize};

use super::{Log, Marks, Moment, Playhead};
use crate::engine::{Game, MAX_GAME_MS, Ms, Setup};
use crate::envelope::{self, Checksum, Fault, MAX_BYTES, TAG};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    /// Random. It lets a run enter the records once, whichever tab or device brings it.
    pub id: u32,
    pub setup: Setup,
    pub marks: Marks,
    pub log: Log,
    pub stop: Ms,
    /// [`Game::digest`] at `stop`.
    pub digest: u32,
}

#[derive(Serialize, Deserialize)]
struct Header {
    setup: Setup,
    id: u32,
    marks: Marks,
    stop: Ms,
    digest: u32,
    log_length: u32,
}

impl Run {
    pub fn end(&self) -> Moment {
        Moment { cursor: self.log.end(), time: self.stop }
    }

    pub fn encode(&self) -> String {
        let Self { id, setup, marks, stop, digest, ref log } = *self;
        let header =
            envelope::pack(&Header { setup, id, marks, stop, digest, log_length: log.text().len() as u32 });
        let checksum = log.checksum().extended(&header).to_hex();
        [TAG, &header, log.text(), &checksum].join(".")
    }

    /// Checks the text, but does not play it: [`Run::play`] does. Whatever follows the checksum is
    /// ignored, since chat apps add things to links.
    pub fn decode(text: &str) -> Result<Self, Fault> {
        if text.len() > MAX_BYTES {
            return Err(Fault::TooLarge);
        }
        let (header_text, rest) = envelope::after_tag(text, '.')?.split_once('.').ok_or(Fault::Cut)?;
        let Header { setup, id, marks, stop, digest, log_length } =
            envelope::unpack(header_text).ok_or(Fault::Damaged)?;
        if rest.len() < (log_length as usize).saturating_add(1 + Checksum::DIGITS) {
            return Err(Fault::Cut);
        }
        let (log_text, tail) = rest.split_at_checked(log_length as usize).ok_or(Fault::Damaged)?;
        let checksum = Checksum::default().extended(log_text);
        if !tail
            .strip_prefix('.')
            .is_some_and(|tail| tail.starts_with(&checksum.extended(header_text).to_hex()))
        {
            return Err(Fault::Damaged);
        }
        if setup.is_newer() {
            return Err(Fault::Newer);
        }
        if stop > MAX_GAME_MS {
            return Err(Fault::TooLong);
        }
        let log = Log::parse(log_text, checksum)?;
        if !setup.is_valid() || log.end().time > stop {
            return Err(Fault::Damaged);
        }
        Ok(Self { id, setup, marks, log, stop, digest })
    }

    /// The game at the end of the run.
    pub fn play(&self) -> Result<Game, Fault> {
        let mut head = Playhead::new(self.setup);
        head.play_to(&self.log, self.end());
        self.check_end(&head)?;
        Ok(head.game)
    }

    pub(super) fn check_end(&self, head: &Playhead) -> Result<(), Fault> {
        if head.moment() == self.end() && head.game.digest() == self.digest {
            Ok(())
        } else {
            Err(Fault::Mismatch)
        }
    }
}
