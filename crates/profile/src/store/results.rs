//! Entering games in the records and the totals.

use encoding::envelope::ReadError;
use engine::Mode;
use replay::Run;

use super::{GameToSave, Store, games, replays};
use crate::{DailyTask, Entry, Standing, Summary, Sums, Table, Totals};

impl Store {
    /// Enters a game in the records as it stands, with its replay.
    pub fn enter(&mut self, game: GameToSave) -> Standing {
        let game = self.as_listed(game);
        let entry = game.summary.entry;
        self.count_play(&entry);
        // It has ended here while another tab took it another way, so there are two games.
        if !entry.was_left && self.has_newer_game() && self.has_gone_on_elsewhere(entry.id) {
            let id = entry.identity as u32;
            let summary = Summary { entry: Entry { id, ..entry }, ..game.summary };
            return self.enter_run(summary, game.run.clone().with_id(id).encode());
        }
        self.enter_run(game.summary, game.run.encode())
    }

    /// For a game that was never the one in progress, so that none of it has been counted.
    pub fn enter_whole(&mut self, game: GameToSave) {
        let played = Totals::of(&game.summary.entry);
        self.change_totals(&|totals, device| totals.add(device, played));
        self.enter_run(game.summary, game.run.encode());
    }

    /// With its replay.
    pub fn delete_result(&mut self, id: u32, when: u64) {
        self.change_records(&mut |records| records.delete(id, when));
        // It holds a copy of the run.
        self.area.remove(&super::names::numbered(super::names::REVIEW, id));
    }

    pub fn has_replay(&self, entry: &Entry) -> bool {
        replays::has(&self.area, entry.id)
    }

    pub fn load_replay(&self, id: u32) -> Option<Result<Run, ReadError>> {
        replays::load(&self.area, id)
    }

    /// Whether a run from a link or a file is one that the player made. `entry` is its end.
    pub fn is_own_run(&self, run: &Run, entry: &Entry) -> bool {
        let records = &self.profile.records;
        let kept =
            [games::run_text(&self.area, run.id).map(|text| Run::decode(&text)), self.load_replay(run.id)];
        records.identified_by(entry.identity).is_some()
            || records.sent().iter().any(|&(_, identity)| identity == entry.identity)
            || kept.into_iter().flatten().flatten().any(|own| own.continues(run))
    }

    /// Notes that the player is passing on a run of theirs, which ends at `entry`.
    pub fn note_sent(&mut self, entry: &Entry) {
        self.change_records(&mut |records| records.add_sent(entry.when, entry.identity));
    }

    fn has_gone_on_elsewhere(&mut self, id: u32) -> bool {
        let last_saved = self.profile.games.get(id).map(|game| game.entry.identity);
        self.profile.games = games::list(&mut self.area);
        self.change_records(&mut |_| {});
        let stored = self.profile.games.get(id).map(|game| &game.entry).or(self.profile.records.entry(id));
        stored.is_some_and(|entry| Some(entry.identity) != last_saved)
    }

    /// Adds to the totals what this tab has played of its game since it last did so.
    pub(super) fn count_play(&mut self, entry: &Entry) {
        let Some((_, counted)) = self.counted.as_mut().filter(|(id, _)| *id == entry.id) else { return };
        let played = Totals::of(entry).since(*counted);
        *counted = counted.with(played, u32::saturating_add);
        if played != Totals::default() {
            self.change_totals(&|totals, device| totals.add(device, played));
        }
    }

    pub(super) fn enter_run(&mut self, summary: Summary, run_text: String) -> Standing {
        let (entry, mut standing, mut is_new) = (summary.entry, Standing::default(), false);
        if entry.tally.pieces == 0 || summary.is_partial {
            return standing;
        }
        let is_summed = Sums::of(&entry).is_some();
        if is_summed {
            self.start_history();
        }
        let (mut earlier, games) = (None, self.profile.games.clone());
        self.change_records(&mut |records| {
            let as_summed = records.summed_games.iter().find(|it| it.id == entry.id);
            (standing, earlier) = (records.standing(&entry), records.entry(entry.id).or(as_summed).copied());
            is_new = records.add_latest(entry);
            if is_new {
                records.summed_games.retain(|it| it.id != entry.id && games.get(it.id).is_some());
                records.summed_games.extend((is_summed && entry.was_left).then_some(entry));
            }
            if entry.table() == Some(Table::Ranked) && entry.category.mode == Mode::Daily {
                records.note_done(DailyTask::Daily, (summary.seed, summary.seed));
            }
        });
        if is_new {
            // A result that had aged out may come back just as it was.
            if earlier.is_none_or(|it| it.identity != entry.identity) {
                self.unsummed.push((entry, earlier));
            }
            replays::save(&mut self.area, entry.id, run_text);
        }
        Standing { is_record: is_new && standing.is_record, ..standing }
    }
}
