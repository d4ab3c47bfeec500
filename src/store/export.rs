//! The export file: the stored documents one after another, each after a `section=KIND,VERSION` field.

use super::area::StorageArea;
use super::document::{Document, MOST_FIELDS, Writer, number};
use super::game::{self, Rival, SavedGame};
use super::{games, names, records, replays, settings};
use crate::envelope::{Fault, MAX_BYTES, find_tag, read_tag};
use crate::mailed::{plain, unquoted_printable};
use crate::profile::{ExtraFields, Profile, Records, Settings};
use crate::replay::Run;

const VERSION: u32 = 2;
const REPLAYS_VERSION: u32 = 2;
const DRAWING_VERSION: u32 = 2;
const SECTION: &str = ExtraFields::SECTION;
const END: &str = ";end;";
/// Twice what a list holds, and one for each slot of version 1.
const MOST_GAMES: usize = 22;
const MOST_GAMES_OF_VERSION_1: usize = 2;

/// A file that has been read whole and found sound.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Export {
    pub settings: Settings,
    /// The names of the settings that were out of range.
    pub corrected: Vec<&'static str>,
    pub records: Records,
    pub replays: Vec<Run>,
    /// As the editor stores it.
    pub drawing: Option<String>,
    /// Oldest first.
    games: Vec<(SavedGame, ExtraFields)>,
}

pub fn write(area: &mut StorageArea, profile: &Profile) -> String {
    let mut writer = Writer::new(VERSION);
    let section =
        |writer: &mut Writer, kind: &str, version| writer.field(SECTION, &format!("{kind},{version}"));
    // The margin is for the fields around a run, and line ends that become CRLF.
    let has_room =
        |writer: &Writer, bytes: usize| writer.bytes_written() + bytes + 2 * MOST_FIELDS < MAX_BYTES;

    section(&mut writer, "settings", settings::VERSION);
    settings::write(&profile.settings, &mut writer);
    section(&mut writer, "records", records::VERSION);
    records::write(&profile.records, &mut writer);
    // An import refuses a file with any damage, so none is passed on.
    for id in profile.games.all().iter().rev().map(|game| game.entry.id) {
        let Some(game) = games::load(area, id) else { continue };
        let rival = game.rival.as_ref().filter(|rival| rival.coach.is_none()).map(|rival| rival.run.encode());
        if has_room(&writer, game.run.log.text().len()) {
            section(&mut writer, "game", game::VERSION);
            game::write(game.to_save(), &games::extra_fields(area, id), &mut writer);
            if let Some(rival) = rival.filter(|rival| has_room(&writer, rival.len())) {
                writer.field("rival", &rival);
            }
        }
    }
    if let Some(text) =
        area.get(names::DRAWING).filter(|text| is_one_field(text) && has_room(&writer, text.len()))
    {
        section(&mut writer, "drawing", DRAWING_VERSION);
        writer.field("drawing", &text);
    }
    section(&mut writer, "replays", REPLAYS_VERSION);
    for run in area.replays.iter().rev().filter_map(|&(id, _)| replays::load(area, id)?.ok()) {
        let text = run.encode();
        if has_room(&writer, text.len()) {
            writer.field("replay", &text);
        }
    }
    writer.finish()
}

/// A damaged value could spoil the fields after it.
fn is_one_field(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"._-".contains(&byte))
}

impl Export {
    /// The first sound export in a file or in pasted text, whatever is around it.
    pub fn find(text: &str, when: u64) -> Result<Self, Fault> {
        let as_it_is = || Self::find_in_plain(&plain(text), when);
        // `seed=41` is a field as well as a code of quoted-printable, so that needs a sign of its own.
        if !["=3D", "=\r\n", "=\n"].iter().any(|sign| text.contains(sign)) {
            return as_it_is();
        }
        Self::find_in_plain(&plain(&unquoted_printable(text)), when).or_else(|fault| {
            let is_sure = fault != Fault::Foreign && text.contains("=3D");
            as_it_is().map_err(|other| if is_sure { fault } else { other })
        })
    }

    fn find_in_plain(text: &str, when: u64) -> Result<Self, Fault> {
        let (mut next, mut fault) = (next_start(text, 0), None);
        while let Some(start) = next {
            next = next_start(text, start + 1);
            let own = &text[start..next.unwrap_or(text.len())];
            let own = own.find(END).map_or(own, |end| &own[..end + END.len()]);
            match Self::read(own, when) {
                Ok(export) => return Ok(export),
                // A text may start with "bf1;" by chance, so the last one names the cause.
                Err(cause) => fault = Some(cause),
            }
        }
        // A later release's export may start with any field.
        let is_newer = |(start, _): (usize, _)| {
            read_tag(&text[start..], ';', VERSION) == Err(Fault::Newer) && text[start..].contains(END)
        };
        let otherwise =
            || if find_tag(text, 0, b';').is_some_and(is_newer) { Fault::Newer } else { Fault::Foreign };
        Err(fault.unwrap_or_else(otherwise))
    }

    /// `when` is the date that games without one are given.
    pub fn read(text: &str, when: u64) -> Result<Self, Fault> {
        let document = Document::parse(text, VERSION);
        document.fault.map_or(Ok(()), Err)?;
        let mut export = Self::default();
        let sections =
            if document.version == 1 { sections_of_version_1(document) } else { sections(document)? };
        for (kind, section) in sections {
            export.read_section(&kind, section, when)?;
        }
        Ok(export)
    }

    pub fn leave_out_records(&mut self) {
        (self.records, self.replays) = Default::default();
    }

    pub fn leave_out_games(&mut self) {
        (self.games, self.drawing) = Default::default();
    }

    pub fn games(&self) -> impl Iterator<Item = &SavedGame> {
        self.games.iter().map(|(game, _)| game)
    }

    /// Stores the games, and the replays of results that are in `profile`. Returns the newest game's id.
    pub(super) fn add_runs(self, area: &mut StorageArea, profile: &mut Profile) -> Option<u32> {
        for run in self.replays {
            // Of a run that was continued, keep the replay that the merged records describe.
            let time = run.stop.saturating_sub(run.setup.mode().lead_in());
            if profile.records.entry(run.id).is_some_and(|entry| entry.time == time) {
                replays::save(area, run.id, run.encode());
            }
        }
        let mut newest = None;
        for (game, extra) in self.games {
            newest = games::take_in(area, &mut profile.games, game, &extra);
        }
        newest
    }

    fn read_section(&mut self, kind: &str, mut section: Document, when: u64) -> Result<(), Fault> {
        let version = section.version;
        let fault = match kind {
            "settings" if version <= settings::VERSION => {
                let loaded = settings::read(&section);
                (self.settings, self.corrected) = (loaded.value, loaded.corrected);
                loaded.fault
            }
            "records" if version <= records::VERSION => {
                let loaded = records::read(&section);
                self.records = loaded.value;
                loaded.fault
            }
            "replays" if version <= REPLAYS_VERSION => {
                for (_, text) in section.iter().filter(|(name, _)| *name == "replay") {
                    self.replays.push(Run::decode(text)?);
                }
                None
            }
            "drawing" if version <= DRAWING_VERSION => {
                self.drawing = section.get("drawing").map(String::from);
                None
            }
            "games" if version == 1 => {
                if section.fields.len() > MOST_GAMES_OF_VERSION_1 {
                    return Err(Fault::Damaged);
                }
                for (_, text) in section.fields.iter().rev() {
                    self.games
                        .push((SavedGame::of_run(Run::decode(text)?, None, when), ExtraFields::default()));
                }
                None
            }
            "game" if version <= game::VERSION => {
                let mut game = game::read(&section)?;
                if let Some(text) = section.get("rival") {
                    game.rival = Some(Rival { run: Run::decode(text)?, coach: None });
                }
                section.fields.retain(|(name, _)| name != "rival");
                self.games.push((game, game::extra_fields(&section)));
                (self.games.len() > MOST_GAMES).then_some(Fault::Damaged)
            }
            _ => Some(Fault::Newer),
        };
        fault.map_or(Ok(()), Err)
    }
}

/// A checksum may end in "bf1" too, so a tag further in counts only before an export's first field.
fn next_start(text: &str, mut from: usize) -> Option<usize> {
    loop {
        let (start, rest) = find_tag(text, from, b';')?;
        if start == 0 || rest.starts_with(b"section=settings,") || rest.starts_with(b"rules=") {
            return Some(start);
        }
        from = start + 1;
    }
}

fn sections(document: Document) -> Result<Vec<(String, Document)>, Fault> {
    let mut sections: Vec<(String, Document)> = Vec::new();
    for (name, value) in document.fields {
        if name == SECTION {
            let (kind, version) = value.split_once(',').ok_or(Fault::Damaged)?;
            let version = number(version).ok_or(Fault::Damaged)?;
            sections.push((kind.into(), Document { version, ..Document::default() }));
        } else {
            sections.last_mut().ok_or(Fault::Damaged)?.1.fields.push((name, value));
        }
    }
    Ok(sections)
}

/// Version 1 has no sections: its fields are told apart by their names.
fn sections_of_version_1(document: Document) -> Vec<(String, Document)> {
    let kind_of = |name: &str| match name {
        "best" | "daily" | "result" => "records",
        "game" => "games",
        "replay" => "replays",
        _ => "settings",
    };
    let section = |kind: &str| {
        let fields = document.fields.iter().filter(|(name, _)| kind_of(name) == kind).cloned().collect();
        (kind.into(), Document { version: 1, fields, fault: None })
    };
    ["settings", "records", "games", "replays"].map(section).into()
}
