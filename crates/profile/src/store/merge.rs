//! Works out the [`ImportPlan`] that merges an [`Export`] into the profile.

use replay::Run;

use super::area::Change;
use super::current::Current;
use super::game::{self, SavedGame};
use super::names::{self, numbered};
use super::{
    Export, ImportPlan, ImportedFile, Obstacle, Selection, Store, drawings, games, history, imported,
    records, replays, settings, totals,
};
use crate::progress::Progress;
use crate::{
    DeviceTotals, Entry, ExtraFields, History, Item, ItemKind, Records, SavedDrawing, SavedGames, Summary,
    Totals,
};

/// The profile as it is becoming.
struct Merge<'a> {
    store: &'a mut Store,
    file: &'a Export,
    selection: Selection,
    records: Records,
    games: SavedGames,
    drawings: Vec<SavedDrawing>,
    imported: Vec<ImportedFile>,
    /// The id that each of the file's games and results has here.
    ids: Vec<(u32, u32)>,
    plan: ImportPlan,
}

impl Store {
    pub fn plan_import(&mut self, file: &Export, selection: Selection, when: u64) -> ImportPlan {
        // Its result so far may be about to be replaced.
        self.enter_game_in_progress();
        self.change_records(&mut |_| {});
        let (records, games, drawings) =
            (self.profile.records.clone(), self.profile.games.clone(), self.drawings());
        let (imported, (ids, plan)) = (self.imported_files(), Default::default());
        let mut merge = Merge { store: self, file, selection, records, games, drawings, imported, ids, plan };
        merge.merge_removals(when);
        merge.drop_removed();
        merge.choose_ids();
        merge.add_games();
        merge.add_drawings();
        merge.exchange_imported();
        merge.add_records();
        merge.finish()
    }
}

impl Merge<'_> {
    fn merge_removals(&mut self, when: u64) {
        for &removal in self.file.records.removals.all().iter().filter(|it| self.selection.has(it.item.kind))
        {
            self.records.removals.add(removal);
        }
        self.find_earlier_moments();
        let mut own = items(&self.records, self.games.all().iter(), &self.drawings);
        let mut theirs =
            items(&self.file.records, self.file.games().map(|it| &it.summary), &self.file.drawings);
        own.extend(self.imported.iter().map(ImportedFile::item));
        theirs.extend(self.file.imported.iter().map(ImportedFile::item));
        let report = &mut self.plan.report;
        for (items, count) in [(theirs, &mut report.deleted_here), (own, &mut report.deleted_there)] {
            for item in items.into_iter().filter(|item| self.selection.has(item.kind)) {
                *count += usize::from(self.records.removals.is_deleted(item));
                if self.selection.deleted {
                    self.records.removals.bring_back(item, when);
                }
            }
        }
    }

    /// Versions 1 and 2 kept no removals, but a run shows by itself that it goes on from another.
    fn find_earlier_moments(&mut self) {
        let (file, selection) = (self.file, self.selection);
        let games = file.games().map(|game| (game.summary.entry, ItemKind::Game, &game.run));
        let results =
            file.replays.iter().filter_map(|run| Some((*file.records.entry(run.id)?, ItemKind::Result, run)));
        for theirs in games.chain(results).filter(|it| selection.has(it.1)) {
            let id = theirs.2.id;
            let game =
                games::load(&mut self.store.area, id).map(|it| (it.summary.entry, ItemKind::Game, it.run));
            let replay = self.records.entry(id).zip(self.store.load_replay(id).and_then(Result::ok));
            let result = replay.map(|(entry, run)| (*entry, ItemKind::Result, run));
            for own in game.into_iter().chain(result) {
                let own = (own.0, own.1, &own.2);
                self.replace_if_earlier(own, theirs);
                self.replace_if_earlier(theirs, own);
            }
        }
    }

    fn replace_if_earlier(
        &mut self,
        (entry, kind, run): (Entry, ItemKind, &Run),
        later: (Entry, ItemKind, &Run),
    ) {
        // A result stands until there is a later result: the game that goes on from it may yet take a hint.
        let can_replace = kind == ItemKind::Game || later.1 == ItemKind::Result;
        let has_gone_on = later.0.identity != entry.identity && later.2.end() != run.end();
        if can_replace
            && has_gone_on
            && self.selection.has(kind)
            && later.2.marks == run.marks
            && later.2.continues(run)
        {
            self.records.removals.replace(kind.item(entry.identity), later.0.when);
        }
    }

    fn drop_removed(&mut self) {
        self.records.drop_removed();
        let (removals, plan) = (&self.records.removals, &mut self.plan);
        for game in self.games.all().to_vec().into_iter().filter(|game| removals.is_gone(game.item())) {
            plan.report.games_played_on += usize::from(!removals.is_deleted(game.item()));
            plan.set(numbered(names::GAME, game.entry.id), None);
            self.games.remove(game.entry.id);
        }
        for drawing in self.drawings.extract_if(.., |drawing| removals.is_gone(drawing.item())) {
            plan.set(numbered(names::DRAWING, drawing.id), None);
        }
    }

    /// A game and its result so far share an id, and a game that went two ways needs a second one.
    fn choose_ids(&mut self) {
        let file = self.file;
        for id in file.games().map(|it| it.run.id).chain(file.records.entries().iter().map(|it| it.id)) {
            let is_kept = |kind: ItemKind, it: &Entry| !self.records.removals.is_gone(kind.item(it.identity));
            let result = file.records.entry(id).filter(|it| is_kept(ItemKind::Result, it));
            let game = file
                .games()
                .map(|it| &it.summary.entry)
                .find(|it| it.id == id && is_kept(ItemKind::Game, it));
            if result.or(game).is_none() || self.ids.iter().any(|ids| ids.0 == id) {
                continue;
            }
            let own = || self.records.entries().iter().chain(self.games.all().iter().map(|it| &it.entry));
            let is_twin = |it: &Entry| [result, game].iter().flatten().any(|new| new.identity == it.identity);
            let is_free = |&id: &u32| {
                self.ids.iter().all(|ids| ids.1 != id) && own().filter(|it| it.id == id).all(is_twin)
            };
            let twins = own().filter(|it| is_twin(it)).map(|it| it.id);
            let chosen = twins.chain((0..).map(|step| id.wrapping_add(step))).find(is_free);
            self.ids.extend(chosen.map(|chosen| (id, chosen)));
        }
    }

    fn id_here(&self, id: u32) -> u32 {
        self.ids.iter().find(|ids| ids.0 == id).map_or(id, |ids| ids.1)
    }

    fn add_games(&mut self) {
        let mut added: Vec<(SavedGame, &ExtraFields)> = Vec::new();
        for (game, extra) in self.file.games.iter().filter(|_| self.selection.games) {
            let known = self.games.all().iter().find(|it| it.item() == game.summary.item());
            if known.is_some() || self.records.removals.is_gone(game.summary.item()) {
                self.plan.newest_game = known.map(|it| it.entry.id);
                continue;
            }
            let mut game = game.clone().with_id(self.id_here(game.run.id));
            (game.summary.is_imported, game.summary.entry.order) =
                (true, self.games.newest_order(game.run.id));
            self.games.put(game.summary);
            self.plan.newest_game = Some(game.run.id);
            added.push((game, extra));
        }
        let in_play = Current::load(&self.store.area).and_then(|current| current.game);
        while let Some(&game) = self.games.surplus(in_play).filter(|game| game.is_imported) {
            self.games.remove(game.entry.id);
            self.plan.set(numbered(names::GAME, game.entry.id), None);
            self.plan.report.games_left_out.push(game);
        }
        for (game, extra) in added.iter().filter(|(game, _)| self.games.get(game.run.id).is_some()) {
            self.plan.set(numbered(names::GAME, game.run.id), Some(game::text(game.to_save(), extra)));
            if let Some(rival) = game.rival.as_ref().filter(|rival| rival.coach.is_none()) {
                self.plan
                    .set(numbered(names::RIVAL, game::key_of_rival(&rival.run)), Some(rival.run.encode()));
            }
        }
    }

    fn add_drawings(&mut self) {
        for drawing in self.file.drawings.iter().filter(|_| self.selection.drawings) {
            if self.records.removals.is_gone(drawing.item())
                || self.drawings.iter().any(|it| it.item() == drawing.item())
            {
                continue;
            }
            let mut drawing = drawing.clone();
            while self.drawings.iter().any(|other| other.id == drawing.id) {
                drawing.id = drawing.id.wrapping_add(1);
            }
            self.plan.set(numbered(names::DRAWING, drawing.id), Some(drawings::text(&drawing)));
            self.drawings.push(drawing);
        }
    }

    fn exchange_imported(&mut self) {
        let is_new =
            |file: &&ImportedFile| self.selection.records && self.imported.iter().all(|it| it.id != file.id);
        let is_gone = |file: &&ImportedFile| self.records.removals.is_gone(file.item());
        for file in self.imported.iter().filter(is_gone) {
            self.plan.set(numbered(names::IMPORTED, file.id), None);
        }
        for file in self.file.imported.iter().filter(|it| is_new(it) && !is_gone(it)) {
            self.plan.set(numbered(names::IMPORTED, file.id), Some(imported::text(file)));
        }
    }

    fn add_records(&mut self) {
        if self.selection.records {
            let mut theirs = self.file.records.clone();
            theirs.renumber(|entry| entry.id = self.id_here(entry.id));
            // Those of the kinds that were chosen are in already.
            theirs.removals = Default::default();
            self.records.merge(&theirs);
            self.records.extra.sort();
            // This leaves one version of each fact.
            Progress::of(&self.records).write_to(&mut self.records);
            self.add_totals_and_history();
        }
        let merged = self.records.clone();
        self.records.prune();
        let (own, report) = (&self.store.profile.records, &mut self.plan.report);
        for entry in
            merged.entries().iter().filter(|it| self.records.entry(it.id).is_none() && !it.is_old_best())
        {
            match own.identified_by(entry.identity) {
                Some(_) => report.results_aged_out += 1,
                None => report.results_left_out += 1,
            }
        }
        // Another device's file may hold any of them, also one that this import has left alone.
        self.records.in_files = items(&Records::default(), self.games.all().iter(), &self.drawings);
        self.plan.set(names::RECORDS.into(), Some(records::text(&self.records)));
    }

    fn add_totals_and_history(&mut self) {
        let (mut totals, mut history) = (self.store.profile.totals.clone(), self.store.history());
        totals.merge(&self.file.totals);
        self.file.history.rows().iter().for_each(|&row| history.raise(row));

        // The shared rows do not say which games they hold, but there are at least those that have a result.
        let games = self.records.converted_games();
        totals.raise(DeviceTotals::SHARED, Totals::of_all(&games));
        History::of_old_results(&games).rows().iter().for_each(|&row| history.raise(row));

        self.plan.set(names::TOTALS.into(), Some(totals::text(&totals, self.store.device)));
        self.plan.set(names::HISTORY.into(), Some(history::text(&history)));
    }

    /// Removes the replays that have aged out, and returns the file's, the first to give way first.
    fn exchange_replays(&mut self) -> Vec<Change> {
        let (kept, own) = (self.records.with_replays(), &self.store.profile.records);
        let is_stored = |entry: &Entry| {
            own.entry(entry.id).is_some_and(|it| it.identity == entry.identity)
                && replays::has(&self.store.area, entry.id)
        };
        for entry in own.entries().iter().filter(|it| is_stored(it)) {
            if kept.iter().all(|it| it.identity != entry.identity) {
                self.plan.set(numbered(names::REPLAY, entry.id), None);
                self.plan.report.replays_aged_out +=
                    usize::from(self.records.identified_by(entry.identity).is_some());
            }
        }
        let replay = |entry: &Entry| {
            let id = self.file.records.identified_by(entry.identity).filter(|_| self.selection.records)?.id;
            let run = self.file.replays.iter().find(|run| run.id == id)?.clone().with_id(entry.id);
            Some((numbered(names::REPLAY, entry.id), Some(run.encode())))
        };
        kept.into_iter().filter(|it| !is_stored(it)).filter_map(replay).collect()
    }

    /// The player's own replays never give way to a file's.
    fn finish(mut self) -> ImportPlan {
        if self.selection.settings {
            let own = self.store.profile.settings.after_import(&self.file.settings);
            self.plan.set(names::SETTINGS.into(), Some(settings::text(&own)));
        }
        let (replays, area, mut plan) = (self.exchange_replays(), &mut self.store.area, self.plan);
        let size = |(name, text): &Change| {
            (names::PREFIX.len() + name.len() + text.as_ref().map_or(0, String::len)) as i64
        };
        let needed: i64 = plan.changes.iter().map(|change| area.growth(change)).sum();
        let wanted = needed + replays.iter().map(size).sum::<i64>();
        let mut spare = area.room(wanted.max(0) as usize) as i64 - needed;
        if plan
            .changes
            .iter()
            .any(|(name, text)| text.as_ref().is_some_and(|text| area.is_newer_than(name, text)))
        {
            plan.report.obstacle = Some(Obstacle::NewerData);
        } else if spare < 0 {
            plan.report.obstacle = Some(Obstacle::NoRoom);
        }
        for replay in replays.into_iter().rev() {
            if size(&replay) <= spare {
                spare -= size(&replay);
                plan.set(replay.0, replay.1);
            } else {
                plan.report.replays_left_out += 1;
            }
        }
        plan
    }
}

fn items<'a>(
    records: &Records,
    games: impl Iterator<Item = &'a Summary>,
    drawings: &[SavedDrawing],
) -> Vec<Item> {
    let results = records.entries().iter().map(|entry| ItemKind::Result.item(entry.identity));
    let mut items: Vec<_> =
        results.chain(games.map(Summary::item)).chain(drawings.iter().map(SavedDrawing::item)).collect();
    items.sort_unstable();
    items
}
