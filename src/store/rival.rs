//! The text of the other side of a race: `bf1;WHO;RUN`.

use strum::VariantArray;

use crate::coach::protocol::Speed;
use crate::envelope::{self, Fault};
use crate::replay::Run;

const WHO: [(&str, Option<Speed>); 4] = [
    ("gentle", Some(Speed::Gentle)),
    ("steady", Some(Speed::Steady)),
    ("swift", Some(Speed::Swift)),
    ("replay", None),
];

/// With the coach's speed, `run` is only the start of its game, which it will play again.
pub fn encode(run: &Run, coach: Option<Speed>) -> String {
    ["bf1", WHO[coach.map_or(Speed::VARIANTS.len(), |speed| speed as usize)].0, &run.encode()].join(";")
}

pub fn decode(text: &str) -> Result<(Run, Option<Speed>), Fault> {
    let (who, run) = envelope::read_tag(text, ';', 1)?.1.split_once(';').ok_or(Fault::Cut)?;
    let (_, coach) = WHO.iter().find(|(name, _)| *name == who).ok_or(Fault::Damaged)?;
    Ok((Run::decode(run)?, *coach))
}
