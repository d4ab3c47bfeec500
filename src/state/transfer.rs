//! Links and files, in and out.

use super::{AppState, Dialog, Effect, FileError, Pause, Phase, Reel, Setting};
use crate::envelope::Fault;
use crate::replay::{Marks, Recording, Run, fragment_of, run_in_file};
use crate::store::Document;
use crate::text;
use crate::typed::file_text;

impl AppState {
    pub(super) fn share(&mut self) {
        // Pausing first puts the release of the held keys into the link.
        self.pause(Pause::ByPlayer);
        self.with_shown_run(|state, run| {
            state.open(Dialog::Share { link: [state.visit.page_url.as_str(), &fragment_of(&run)].concat() });
        });
    }

    pub(super) fn save_run(&mut self, run: Run) {
        let (rules, mode) =
            (Setting::Rules.write(run.setup.rule_set() as u16), Setting::Mode.write(run.setup.mode() as u16));
        self.download(&[&rules, "-", &mode].concat(), run.encode() + "\n");
    }

    pub(super) fn export(&mut self) {
        self.store.merge_records(&mut self.records);
        let game = self.unfinished_game();
        let text = self.store.export(&self.settings, &self.records, game.as_ref().map(Recording::run));
        self.download("export", text);
    }

    /// The game of the first slot: this tab's, or a stored one that the address has displaced.
    fn unfinished_game(&mut self) -> Option<Recording> {
        self.reread_game();
        self.game_in_progress().cloned().or_else(|| Some(self.store.load_game()??.recording))
    }

    fn download(&mut self, subject: &str, text: String) {
        let name = ["brickfall-", subject, "-", &text::date(self.today()), ".txt"].concat();
        self.effects.push(Effect::Download { name, text });
    }

    /// A file is a run or an export, whichever way it came in.
    pub(super) fn open_file(&mut self, file: Result<Vec<u8>, FileError>) {
        self.notices.withdraw(text::BAD_FILE);
        self.notices.withdraw(text::IMPORTED);
        let opened = match file.map(|bytes| file_text(&bytes)) {
            Err(FileError::Unreadable) => return self.notices.tell(text::UNREADABLE_FILE),
            Err(FileError::TooLarge) => Err(Fault::TooLarge),
            Ok(text) if text.contains(';') && !text.contains('#') => self.import(&text),
            Ok(text) => {
                run_in_file(&text).map(|run| self.watch(Reel::new(run), Marks::RECEIVED, text::BAD_FILE))
            }
        };
        if let Err(fault) = opened {
            self.notices.blame(text::BAD_FILE, fault);
        }
    }

    /// Reads the whole file before it changes anything.
    fn import(&mut self, text: &str) -> Result<(), Fault> {
        let document = Document::parse(text);
        document.fault.map_or(Ok(()), Err)?;
        let (mut games, mut replays) = (Vec::new(), Vec::new());
        for text in &document.games {
            games.push(Recording::resume(Run::decode(text)?)?);
        }
        for text in &document.replays {
            replays.push(Run::decode(text)?);
        }

        self.pause(Pause::ByPlayer);
        let old = std::mem::replace(&mut self.settings, document.settings);
        self.settings.bindings.learn_from(&old.bindings);
        self.store.save_settings(&self.settings);
        self.records.merge(&document.records);
        self.store.merge_records(&mut self.records);
        for run in replays {
            // Of a run that was continued, keep the replay that the merged records describe.
            let time = run.stop.saturating_sub(run.setup.mode().lead_in());
            if self.records.entries().iter().any(|entry| entry.id == run.id && entry.time == time) {
                self.store.save_replay(&run);
            }
        }
        for game in games {
            self.take_in_game(game);
        }
        if !document.corrected.is_empty() {
            self.notices.quote(text::CORRECTED, document.corrected.join(", "));
        }
        self.notices.tell(text::IMPORTED);
        Ok(())
    }

    /// An imported game takes a free slot, or else joins the replays, where it can be taken over.
    fn take_in_game(&mut self, mut game: Recording) {
        game.release_all();
        let slots = [self.unfinished_game(), self.store.load_displaced()];
        let (id, stop) = (game.run().id, game.run().stop);
        let is_known = slots.iter().flatten().any(|known| known.run().id == id && known.run().stop >= stop)
            || self
                .records
                .entries()
                .iter()
                .any(|entry| entry.id == id && entry.time > game.game().elapsed());
        let is_free = |slot: &Option<Recording>| slot.as_ref().is_none_or(|known| known.run().id == id);
        if is_known {
            return;
        }
        if is_free(&slots[0]) {
            let dialog = self.dialog.take();
            self.rival = None;
            self.begin(game, Phase::Paused(Pause::ByPlayer));
            self.dialog = dialog;
        } else if is_free(&slots[1]) {
            self.store.save_displaced(Some(game.run()));
            self.can_continue = true;
        } else {
            self.enter_in_records(&game);
        }
    }
}
