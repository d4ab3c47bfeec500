//! A result to beat, short enough for any chat: `bf2.c.NUMBERS.CHECKSUM`. It holds no moves, so it is
//! only its sender's word.

use encoding::envelope::{self, Checksum, ReadError};
use engine::{MAX_GAME_MS, Setup};
use serde::{Deserialize, Serialize};

use super::{Figures, Marks};

const VERSION: u32 = 2;
/// Stands where a run has its header, which is never so short.
const KIND: &str = "c.";
const MOST_SCORE: u64 = i64::MAX as u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    pub setup: Setup,
    pub marks: Marks,
    pub figures: Figures,
}

impl Challenge {
    pub fn encode(&self) -> String {
        let text = [&envelope::tag(VERSION), ".", KIND, &envelope::pack(self)].concat();
        [&text, ".", &Checksum::default().extended(&text).to_hex()].concat()
    }

    /// `None` if the text is something else. Whatever follows the checksum is ignored.
    pub fn decode(text: &str) -> Option<Result<Self, ReadError>> {
        let rest = envelope::read_tag(text, '.', VERSION).ok()?.1.strip_prefix(KIND)?;
        Some(Self::read(text, rest))
    }

    fn read(text: &str, rest: &str) -> Result<Self, ReadError> {
        let (numbers, tail) =
            rest.split_once('.').filter(|(_, tail)| tail.len() >= Checksum::DIGITS).ok_or(ReadError::Cut)?;
        let checked = &text[..text.len() - tail.len() - 1];
        if !tail.starts_with(&Checksum::default().extended(checked).to_hex()) {
            return Err(ReadError::Damaged);
        }
        // Under a correct checksum, what cannot be read is a later release's rule set, revision or mode.
        let challenge: Self = envelope::unpack(numbers).ok_or(ReadError::Newer)?;
        let (figures, goal) = (challenge.figures, challenge.setup.mode().rules().goal.lines());
        let fits_its_mode = figures.lines_left.is_some() == goal.is_some() && figures.lines_left <= goal;
        (fits_its_mode && figures.time <= MAX_GAME_MS && figures.score <= MOST_SCORE)
            .then_some(challenge)
            .ok_or(ReadError::Damaged)
    }
}
