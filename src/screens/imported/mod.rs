//! The games that were brought from TETR.IO and Jstris: reading one, the list, and the choice of a round and a side.

#[cfg(test)]
mod tests;
#[cfg(target_arch = "wasm32")]
mod view;

use encoding::envelope;
use encoding::typed::ends_with_fragment;
use imports::{Import, ImportError};
use profile::progress::Progress;
use profile::store::ImportedFile;

use crate::app::{Context, Effect, Event, Message, Route, Screen, ScreenKind};
use crate::text::{self, Text, imports as words};

const LINK: &str = "#imports";

pub struct ImportedGames {
    /// The newest first.
    pub listed: Vec<Listed>,
    /// The id of the one whose rounds are shown.
    pub chosen: Option<u32>,
    pub is_reading: bool,
}

pub struct Listed {
    pub id: u32,
    pub when: u64,
    pub import: Import,
}

#[derive(Clone, Debug)]
pub enum ImportedMessage {
    Choose(u32),
    Delete(u32),
    SetOwnName(String),
}

pub fn has_link(text: &str) -> bool {
    ends_with_fragment(text, LINK)
}

impl Message for ImportedMessage {
    type Screen = ImportedGames;

    fn apply(self, games: &mut ImportedGames, context: &mut Context) {
        match self {
            Self::Choose(id) => games.choose(id, context),
            Self::Delete(id) => {
                context.store.delete_imported_file(id, context.host.unix_ms());
                games.listed.retain(|it| it.id != id);
            }
            Self::SetOwnName(name) => games.set_own_name(&name, context),
        }
    }
}

impl ImportedGames {
    pub fn new(text: Option<String>, context: &mut Context) -> Self {
        let is_reading = text.map(|text| context.effect(Effect::ReadReplay(text))).is_some();
        Self { listed: list(context), chosen: None, is_reading }
    }

    pub fn chosen(&self) -> Option<&Listed> {
        self.listed.iter().find(|it| Some(it.id) == self.chosen)
    }

    /// The games of any other name stop counting towards the player's habits.
    fn set_own_name(&self, name: &str, context: &mut Context) {
        context.change_settings(|settings| settings.set_own_name(name));
        let mut others = Vec::new();
        for Listed { id, import, .. } in &self.listed {
            for (round, sides) in import.rounds.iter().enumerate() {
                let is_own =
                    |side: usize| context.settings().is_own_side(&sides[side].name, sides.len() == 1);
                let sides = (0..sides.len()).filter(|&side| !is_own(side));
                others.extend(sides.map(|side| ImportedFile::id_of_side(*id, round, side)));
            }
        }
        Progress::change(&mut context.store, |progress| {
            others.iter().for_each(|&id| progress.habits.remove(id))
        });
    }

    /// A solo game needs no choice.
    fn choose(&mut self, id: u32, context: &mut Context) {
        self.chosen = Some(id);
        if self.chosen().is_some_and(|it| it.import.rounds.iter().flatten().count() == 1) {
            self.chosen = None;
            context.open(Route::imported_round(id, 0, 0));
        }
    }

    /// A file with no game that can be shown is not kept.
    fn take_in(&mut self, answer: &[u8], context: &mut Context) -> Result<(), String> {
        let lang = context.lang();
        let read: Result<Import, ImportError> =
            envelope::from_bytes(answer).ok_or(lang.say(text::IMPORTER_FAILED))?;
        let import = read.map_err(|error| words::why_unread(error, lang))?;
        let games = || import.rounds.iter().flatten().map(|side| &side.game);
        if let Some(&Err(refusal)) = games().next().filter(|_| games().all(Result::is_err)) {
            return Err(words::why_refused(refusal, lang));
        }
        let file = ImportedFile::new(envelope::pack(&import), context.host.unix_ms());
        context.store.add_imported_file(&file);
        self.listed.retain(|it| it.id != file.id);
        self.listed.insert(0, Listed { id: file.id, when: file.when, import });
        self.choose(file.id, context);
        Ok(())
    }
}

fn list(context: &mut Context) -> Vec<Listed> {
    let read = |ImportedFile { id, when, text }| Some(Listed { id, when, import: envelope::unpack(&text)? });
    context.store.imported_files().into_iter().filter_map(read).collect()
}

impl Screen for ImportedGames {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Dialog
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::ReplayRead(answer) if std::mem::take(&mut self.is_reading) => {
                if let Err(why) = self.take_in(answer, context) {
                    context.notices.quote(text::NOT_IMPORTED, why);
                }
            }
            Event::Stored | Event::Uncovered if context.cover.is_none() => self.listed = list(context),
            _ => {}
        }
    }

    fn back(&mut self, context: &mut Context) {
        if self.chosen.take().is_none() {
            context.close();
        }
    }

    fn back_steps(&self) -> u32 {
        1 + u32::from(self.chosen.is_some())
    }

    /// Back from an analysis returns to the rounds.
    fn waits_behind(&self) -> bool {
        true
    }

    fn dialog_title(&self) -> Option<Text> {
        Some(text::IMPORTED_GAMES)
    }
}
