//! The export file: the stored documents one after another, each after a `section=KIND,VERSION` field.

use encoding::envelope::{Checksum, MAX_BYTES, ReadError, find_tag, read_tag, tag};
use encoding::typed::plain;
use replay::Run;

use super::document::{Document, MOST_FIELDS, Writer, number};
use super::game::{self, Rival, SavedGame};
use super::{
    ImportedFile, Store, drawings, games, history, imported, names, records, replays, settings, totals,
};
use crate::{DeviceTotals, ExtraFields, History, Records, SavedDrawing, Settings, Totals};

const VERSION: u32 = 3;
const REPLAYS_VERSION: u32 = 2;
const SECTION: &str = ExtraFields::SECTION;
/// Of all that comes before it. It ends the daily sums, the one section in which no stored field could have its name.
const CHECKSUM: &str = "checksum";
const END: &str = ";end;";
/// More than the list of unfinished games holds.
const MOST_GAMES: usize = 100;
/// For one more drawing, and the start of the replays.
const FIELDS_TO_SPARE: usize = 10;
const MOST_GAMES_OF_VERSION_1: usize = 2;
const ABOUT_ASIDE: &str =
    "\nThe values below could not be read. They are as they were found, and an import ignores them.\n";

/// A file that has been read whole and found sound.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Export {
    pub settings: Settings,
    /// The names of the settings that were out of range.
    pub corrected: Vec<&'static str>,
    pub records: Records,
    pub totals: DeviceTotals,
    pub history: History,
    pub replays: Vec<Run>,
    pub drawings: Vec<SavedDrawing>,
    pub imported: Vec<ImportedFile>,
    /// Oldest first.
    pub(super) games: Vec<(SavedGame, ExtraFields)>,
}

impl Store {
    /// The file's text, and how many runs and drawings it leaves out so as to stay within what an import reads.
    pub fn export(&mut self) -> (String, usize) {
        self.enter_game_in_progress();
        let (drawings, imported, history) = (self.drawings(), self.imported_files(), self.history());
        let games = self.profile.games.all().iter().map(|game| game.item());
        let mut items: Vec<_> = games.chain(drawings.iter().map(SavedDrawing::item)).collect();
        items.sort_unstable();
        self.change_records(&mut |records| records.in_files.clone_from(&items));

        let (area, profile, mut writer, mut left_out) =
            (&mut self.area, &self.profile, Writer::new(VERSION), 0);
        let section =
            |writer: &mut Writer, kind: &str, version| writer.field(SECTION, &format!("{kind},{version}"));
        let mut has_room = |written: usize, bytes: usize| {
            // The margin is for the fields around a run, and line ends that become CRLF.
            let fits = written + bytes + 2 * MOST_FIELDS < MAX_BYTES;
            left_out += usize::from(!fits);
            fits
        };
        section(&mut writer, "settings", settings::VERSION);
        settings::write(&profile.settings, &mut writer);
        section(&mut writer, "records", records::VERSION);
        let mut records = profile.records.clone();
        records.in_files.clear();
        records.summed_games.clear();
        records::write(&records, &mut writer);
        section(&mut writer, "totals", totals::VERSION);
        totals::write(&profile.totals, &mut writer);
        section(&mut writer, "history", history::VERSION);
        history::write(&history, &mut writer);
        // Of the text as an import sees it, however the file is wrapped or saved.
        writer.field(CHECKSUM, &Checksum::default().extended(&plain(writer.written())).to_hex());
        // An import refuses a file with any damage, so none is passed on.
        for id in profile.games.all().iter().rev().map(|game| game.entry.id) {
            let Some(mut game) = games::load(area, id) else { continue };
            game.summary.is_imported = false;
            let rival =
                game.rival.as_ref().filter(|rival| rival.coach.is_none()).map(|rival| rival.run.encode());
            if has_room(writer.bytes_written(), game.run.log.text().len()) {
                section(&mut writer, "game", game::VERSION);
                game::write(game.to_save(), &games::extra_fields(area, id), &mut writer);
                if let Some(rival) = rival.filter(|rival| has_room(writer.bytes_written(), rival.len())) {
                    writer.field("rival", &rival);
                }
            }
        }
        for drawing in &drawings {
            let is_full = writer.fields_written() + area.replays.len() + FIELDS_TO_SPARE > MOST_FIELDS;
            if has_room(if is_full { MAX_BYTES } else { writer.bytes_written() }, drawing.text.len()) {
                section(&mut writer, "drawing", drawings::VERSION);
                drawings::write(drawing, &mut writer);
            }
        }
        for file in &imported {
            let is_full = writer.fields_written() + area.replays.len() + FIELDS_TO_SPARE > MOST_FIELDS;
            if has_room(if is_full { MAX_BYTES } else { writer.bytes_written() }, file.text.len()) {
                section(&mut writer, "imported", imported::VERSION);
                imported::write(file, &mut writer);
            }
        }
        section(&mut writer, "replays", REPLAYS_VERSION);
        for id in area.replays.clone().into_iter().rev().map(|(id, _)| id) {
            match replays::load(area, id).map(|run| run.map(|run| run.encode())) {
                Some(Ok(text)) if has_room(writer.bytes_written(), text.len()) => {
                    writer.field("replay", &text)
                }
                Some(Err(error)) if error != ReadError::Newer => {
                    area.move_aside(&names::numbered(names::REPLAY, id))
                }
                _ => {}
            }
        }

        let (mut text, mut heading) = (writer.finish(), Some(ABOUT_ASIDE));
        for name in area.endings(names::ASIDE).into_iter().map(|ending| [names::ASIDE, &ending].concat()) {
            if let Some(value) = area.get(&name).filter(|value| has_room(text.len(), value.len())) {
                text.extend([heading.take().unwrap_or(""), "\n", names::PREFIX, &name, "\n", &value, "\n"]);
            }
        }
        (text, left_out)
    }
}

impl Export {
    /// The first export in `text`, whatever is around it. `text` has been made [plain](encoding::typed::plain).
    pub fn find(text: &str, when: u64) -> Result<Self, ReadError> {
        let (mut next, mut error) = (next_start(text, 0), None);
        while let Some(start) = next {
            next = next_start(text, start + 1);
            let own = &text[start..next.unwrap_or(text.len())];
            let own = own.find(END).map_or(own, |end| &own[..end + END.len()]);
            match Self::read(own, when) {
                Ok(export) => return Ok(export),
                // What follows a whole export may be its values that were kept aside.
                Err(cause)
                    if own.ends_with(END)
                        && is_first_field(&own.as_bytes()[own.find(';').unwrap_or(0) + 1..]) =>
                {
                    return Err(cause);
                }
                // A text may start with "bf1;" by chance, so the last one names the cause.
                Err(cause) => error = Some(cause),
            }
        }
        // A later release's export may start with any field.
        let is_newer = |(start, _): (usize, _)| {
            read_tag(&text[start..], ';', VERSION) == Err(ReadError::Newer) && text[start..].contains(END)
        };
        let otherwise = || {
            if find_tag(text, 0, b';').is_some_and(is_newer) { ReadError::Newer } else { ReadError::Foreign }
        };
        Err(error.unwrap_or_else(otherwise))
    }

    /// `when` is the date that games without one are given.
    pub fn read(text: &str, when: u64) -> Result<Self, ReadError> {
        let document = Document::parse(text, VERSION);
        document.error.map_or(Ok(()), Err)?;
        let mut export = Self::default();
        let is_old = document.version < VERSION;
        let sections =
            if document.version == 1 { sections_of_version_1(document) } else { sections(document)? };
        for (kind, section) in sections {
            export.read_section(&kind, section, when)?;
        }
        if is_old {
            export.count_game_in_progress();
            export.history = History::of_old_results(export.records.entries());
        }
        Ok(export)
    }

    pub fn games(&self) -> impl Iterator<Item = &SavedGame> {
        self.games.iter().map(|(game, _)| game)
    }

    /// Earlier releases counted a game only when it was left, so the one in progress has more than its result.
    fn count_game_in_progress(&mut self) {
        let Some(entry) = self.games().last().map(|game| game.summary.entry) else { return };
        // Or it was left, and counted, before those were played.
        if self.records.entries().iter().all(|result| result.when <= entry.when) {
            let counted = self.records.entry(entry.id).map(Totals::of).unwrap_or_default();
            self.totals.add(DeviceTotals::SHARED, Totals::of(&entry).since(counted));
        }
    }

    fn read_section(&mut self, kind: &str, mut section: Document, when: u64) -> Result<(), ReadError> {
        let version = section.version;
        let error = match kind {
            "settings" if version <= settings::VERSION => {
                let loaded = settings::read(&section);
                (self.settings, self.corrected) = (loaded.value, loaded.corrected);
                loaded.error
            }
            "records" if version <= records::VERSION => {
                let (loaded, old_totals) = records::read(&section);
                self.records = loaded.value;
                self.totals.raise(DeviceTotals::SHARED, old_totals);
                loaded.error
            }
            "totals" if version <= totals::VERSION => {
                let loaded = totals::read(&section);
                self.totals.merge(&loaded.value);
                loaded.error
            }
            "history" if version <= history::VERSION => {
                let loaded = history::read(&section);
                self.history = loaded.value;
                loaded.error
            }
            "replays" if version <= REPLAYS_VERSION => {
                for (_, text) in section.iter().filter(|(name, _)| *name == "replay") {
                    self.replays.push(Run::decode(text)?);
                }
                None
            }
            "drawing" if version <= drawings::VERSION => {
                self.drawings.push(drawings::read(&section)?);
                None
            }
            "imported" if version <= imported::VERSION => {
                self.imported.push(imported::read(&section)?);
                None
            }
            "games" if version == 1 => {
                if section.fields.len() > MOST_GAMES_OF_VERSION_1 {
                    return Err(ReadError::TooMany);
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
                (self.games.len() > MOST_GAMES).then_some(ReadError::TooMany)
            }
            _ => Some(ReadError::Newer),
        };
        error.map_or(Ok(()), Err)
    }
}

/// A checksum may end in "bf1" too, so a tag further in counts only before an export's first field.
fn next_start(text: &str, mut from: usize) -> Option<usize> {
    loop {
        let (start, rest) = find_tag(text, from, b';')?;
        if start == 0 || is_first_field(rest) {
            return Some(start);
        }
        from = start + 1;
    }
}

fn is_first_field(text: &[u8]) -> bool {
    text.starts_with(b"section=settings,") || text.starts_with(b"rules=")
}

fn sections(document: Document) -> Result<Vec<(String, Document)>, ReadError> {
    let mut sections: Vec<(String, Document)> = Vec::new();
    let mut checksum = Checksum::default().extended(&tag(document.version)).extended(";");
    for (name, value) in document.fields {
        if name == CHECKSUM
            && sections.last().is_some_and(|it| it.0 == "history")
            && value != checksum.to_hex()
        {
            return Err(ReadError::Damaged);
        }
        checksum = [&name, "=", &value, ";"].into_iter().fold(checksum, Checksum::extended);
        if name == SECTION {
            let (kind, version) = value.split_once(',').ok_or(ReadError::Damaged)?;
            let version = number(version).ok_or(ReadError::Damaged)?;
            sections.push((kind.into(), Document { version, ..Document::default() }));
        } else {
            sections.last_mut().ok_or(ReadError::Damaged)?.1.fields.push((name, value));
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
        (kind.into(), Document { version: 1, fields, error: None })
    };
    ["settings", "records", "games", "replays"].map(section).into()
}
