//! Saving, and what happens when the page or another tab moves on.

use super::opening::{Opening, Purpose, Source};
use super::{Activity, AppState, Viewer, opened, venue};
use crate::text;
use engine::Mode;
use profile::Summary;
use profile::store::GameToSave;
use profile::store::PREFIX;
use replay::Linked;
use round::{Pause, Phase};

impl AppState {
    pub(super) fn save(&mut self) {
        match self.activity.playing() {
            Some(_) if self.store.has_newer_game() => self.yield_to_other_tab(),
            Some(round) => {
                self.store.save_game(GameToSave::of(&round, self.host.unix_ms()), round.is_paused_by_player())
            }
            None => {}
        }
    }

    /// Saves at once, as the tab that owns the game.
    pub(super) fn claim(&mut self) {
        if let Some(round) = self.activity.playing() {
            self.store
                .claim_game(Some(GameToSave::of(&round, self.host.unix_ms())), round.is_paused_by_player());
        }
    }

    /// If another tab has saved since this one last looked, its game is the one in progress. This tab's
    /// own is then an earlier moment of it, or has ended, or waits on the list.
    pub(super) fn take_up_newer_game(&mut self, pause: Pause) {
        if !self.store.has_newer_game()
            || matches!(self.activity.under_viewer(), Activity::Challenged(_) | Activity::Visiting(_))
        {
            return;
        }
        self.notices.withdraw(text::OTHER_TAB);
        self.openings.retain(|opening| !matches!(opening.purpose, Purpose::TakeUp(_)));
        if self.activity.playing().is_some() {
            self.activity.take_own_round();
            self.coaching.start_afresh();
        }
        let current = self.store.load_current_game();
        if let Some((game, is_paused)) = current.filter(|(game, _)| self.address.agrees_with(&game.run.setup))
            && !self.offers_new_daily_for(game.summary)
        {
            opened::open(
                self,
                Opening::of_saved(game, Purpose::TakeUp(if is_paused { Pause::ByPlayer } else { pause })),
            );
        }
    }

    pub(super) fn yield_to_other_tab(&mut self) {
        self.controls.release_all();
        self.take_up_newer_game(Pause::Elsewhere);
        self.notices.tell(text::OTHER_TAB);
    }

    pub(super) fn go_away(&mut self) {
        self.visit.focused = false;
        self.controls.release_all();
        self.pause(Pause::Interrupted);
        self.activity.viewer_mut().into_iter().for_each(Viewer::interrupt);
    }

    pub(super) fn come_back(&mut self, focused: bool) {
        self.visit.focused = focused;
        // Storage events do not reach a page that waits in the back/forward cache.
        self.refresh_profile();
        self.take_up_newer_game(Pause::Interrupted);
        let paused = self.activity.playing().filter(|round| !round.is_running());
        if let Some(&game) = paused.and_then(|round| self.profile().games.get(round.run().id))
            && self.offers_new_daily_for(game)
        {
            self.activity.take_own_round();
            self.coaching.start_afresh();
        }
        if self.activity.playing().is_some_and(|round| round.phase() == Phase::Paused(Pause::Elsewhere)) {
            self.pause(Pause::Interrupted);
        }
        if let Some(viewer) = self.activity.viewer_mut() {
            viewer.end_interruption(self.now);
        }
    }

    /// `key` is `None` if storage was cleared.
    pub(super) fn hear_other_tab(&mut self, key: Option<&str>) {
        let Some(name) = key.and_then(|key| key.strip_prefix(PREFIX)) else { return };
        self.store.make_way_for(name);
        self.refresh_profile();
        if self.activity.playing().is_some_and(|round| round.is_running()) && self.store.has_newer_game() {
            self.yield_to_other_tab();
        }
    }

    pub(super) fn open_fragment(&mut self, fragment: &str) {
        self.notices.withdraw(text::BAD_LINK);
        if !fragment.trim_start_matches('#').is_empty() {
            self.address.enter_link(fragment);
            match Linked::decode(fragment.trim_start_matches('#')) {
                Ok(linked) => opened::open_linked(self, Ok(linked), Source::Link),
                Err(_) => venue::arrive(self, fragment),
            }
        } else if self.address.leave_link().is_some() {
            // The Back button leaves a link as Esc does.
            self.close_dialog();
            self.close_link();
        }
    }

    /// A Daily that was left on an earlier day does not come back as if it were today's.
    fn offers_new_daily_for(&mut self, game: Summary) -> bool {
        let (category, today) = (game.entry.category, self.host.today());
        let is_old = category.mode == Mode::Daily
            && game.seed != today
            && self.host.local_day(game.entry.when) != today;
        if is_old {
            self.notices.quote(text::OLD_DAILY, text::day_and_month(game.seed, self.lang()));
            let settings = self.store.settings_mut();
            (settings.rule_set, settings.mode) = (category.rule_set, Mode::Daily);
        }
        is_old
    }

    pub(super) fn refresh_profile(&mut self) {
        let before = self.settings().clone();
        self.store.refresh();
        self.address.carry_over(&before, self.store.settings_mut());
    }
}
