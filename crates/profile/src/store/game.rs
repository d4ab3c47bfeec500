//! An unfinished game as fields of a [document](super::document). Its summary comes first and its run
//! last, so that the list of games is made from the start of each.

use coach::protocol::Speed;
use encoding::envelope::ReadError;
use engine::Mode;
use replay::{Challenge, Playhead, Recording, Run};
use round::Round;

use super::document::{Document, SkippedField, Writer};
use super::entry;
use crate::{Entry, ExtraFields, Summary};

pub const VERSION: u32 = 2;
/// Every field that [`read_summary`] and [`rival_key`] need lies within this many characters.
pub const SUMMARY_LENGTH: u32 = 512;
/// A run from elsewhere is played this far for its summary, and no further until it is opened.
const STEPS_FOR_A_SUMMARY: u32 = 60_000;
const DAY_MS: u64 = 86_400_000;
const KNOWN: [&str; 11] = [
    "referee",
    "figures",
    "seed",
    "dealt",
    "challenge",
    "partial",
    "imported",
    "replay",
    "coach",
    "coach-run",
    "run",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub summary: Summary,
    pub run: Run,
    pub rival: Option<Rival>,
    pub challenge: Option<Challenge>,
}

/// The other side of a race.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rival {
    /// Of the coach's only the start is kept: it plays the same game again.
    pub run: Run,
    pub coach: Option<Speed>,
}

/// A game as [`write()`] needs it, without a copy of any run.
#[derive(Clone, Copy)]
pub struct GameToSave<'a> {
    pub summary: Summary,
    pub run: &'a Run,
    pub rival: Option<(&'a Run, Option<Speed>)>,
    pub challenge: Option<Challenge>,
}

impl SavedGame {
    /// For a run that comes with no summary.
    pub fn of_run(run: Run, rival: Option<Rival>, when: u64) -> Self {
        let mut head = Playhead::new(run.setup);
        let is_partial = (0..STEPS_FOR_A_SUMMARY).all(|_| head.step(&run.log, run.end()));
        // Nothing says when it was played, but a Daily's seed is its date.
        let noon = u64::from(run.setup.seed()) * DAY_MS + DAY_MS / 2;
        let when = if run.setup.mode() == Mode::Daily { when.min(noon) } else { when };
        Self {
            summary: Summary { is_partial, ..Summary::of(&run, &head.game, when) },
            run,
            rival,
            challenge: None,
        }
    }

    #[must_use]
    pub(super) fn with_id(mut self, id: u32) -> Self {
        self.summary.entry.id = id;
        Self { run: self.run.with_id(id), ..self }
    }

    pub fn to_save(&self) -> GameToSave<'_> {
        let rival = self.rival.as_ref().map(|rival| (&rival.run, rival.coach));
        GameToSave { summary: self.summary, run: &self.run, rival, challenge: self.challenge }
    }
}

/// A replay that is raced is stored once, under this number, and not with each save.
pub fn key_of_rival(run: &Run) -> u32 {
    run.id ^ run.digest
}

pub fn write(game: GameToSave, extra: &ExtraFields, writer: &mut Writer) {
    let referee = game.challenge.map_or(if game.rival.is_some() { "race" } else { "solo" }, |_| "challenge");
    writer.field("referee", referee);
    writer.field("figures", &entry::write(&game.summary.entry));
    writer.number("seed", game.summary.seed);
    writer.number("dealt", game.summary.dealt);
    writer.number("partial", game.summary.is_partial.into());
    if game.summary.is_imported {
        writer.number("imported", 1);
    }
    match game.rival {
        Some((run, None)) => writer.number("replay", key_of_rival(run)),
        Some((run, Some(speed))) => {
            writer.field("coach", &speed.text());
            writer.field("coach-run", &Recording::new(run.id, run.setup, run.marks).run().encode());
        }
        None => {}
    }
    if let Some(challenge) = game.challenge {
        writer.field("challenge", &challenge.encode());
    }
    for (name, value) in extra.iter() {
        writer.field(name, value);
    }
    writer.field("run", &game.run.encode());
}

pub fn text(game: GameToSave, extra: &ExtraFields) -> String {
    let mut writer = Writer::new(VERSION);
    write(game, extra, &mut writer);
    writer.finish()
}

pub fn rival_key(document: &Document) -> Option<u32> {
    document.number("replay")
}

/// `document` may be only the start of the value.
pub fn read_summary(document: &Document) -> Result<Summary, ReadError> {
    let missing = document.error.unwrap_or(ReadError::Damaged);
    if !matches!(document.get("referee").ok_or(missing)?, "solo" | "race" | "challenge") {
        return Err(ReadError::Newer);
    }
    let entry = entry::read(document.get("figures").ok_or(missing)?).map_err(|unread| {
        if unread == SkippedField::Unknown { ReadError::Newer } else { ReadError::Damaged }
    })?;
    let number = |name| document.number(name).ok_or(missing);
    Ok(Summary {
        entry: Entry { was_left: !entry.cleared_goal, ..entry },
        seed: number("seed")?,
        dealt: number("dealt")?,
        is_partial: number("partial")? > 0,
        is_imported: document.number("imported") > Some(0),
    })
}

/// The game, less a rival that is stored apart.
pub fn read(document: &Document) -> Result<SavedGame, ReadError> {
    let summary = read_summary(document)?;
    document.error.map_or(Ok(()), Err)?;
    let run = |name| Run::decode(document.get(name).ok_or(ReadError::Damaged)?);
    let rival = match document.get("coach") {
        Some(speed) => {
            Some(Rival { coach: Some(Speed::parse(speed).ok_or(ReadError::Newer)?), run: run("coach-run")? })
        }
        None => None,
    };
    let challenge =
        document.get("challenge").map(|text| Challenge::decode(text).unwrap_or(Err(ReadError::Damaged)));
    let game = SavedGame { summary, run: run("run")?, rival, challenge: challenge.transpose()? };
    if game.run.id == summary.entry.id { Ok(game) } else { Err(ReadError::Damaged) }
}

pub fn extra_fields(document: &Document) -> ExtraFields {
    let mut extra = ExtraFields::default();
    for (name, value) in document.iter().filter(|(name, _)| !KNOWN.contains(name)) {
        extra.keep(name, value);
    }
    extra
}

impl<'a> GameToSave<'a> {
    /// `when` is the date of the save, in milliseconds since 1970.
    pub fn of(round: &'a Round, when: u64) -> Self {
        let (run, game) = (round.run(), round.game());
        Self {
            summary: Summary::of(run, game, when),
            run,
            // The run of a match holds its other seat.
            rival: round
                .rival()
                .filter(|_| !round.is_match())
                .map(|rival| (rival.run(), rival.coach_speed())),
            challenge: round.challenge(),
        }
    }
}
