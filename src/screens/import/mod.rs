//! An import: what the player chooses from a file, what that will do, and the doing of it.

#[cfg(target_arch = "wasm32")]
mod view;

use engine::Mode;
use profile::store::{Export, ImportPlan, ImportReport, Selection};
use profile::{Settings, Summary};

use crate::app::{Context, Message, Screen, ScreenKind};
use crate::text::{self, Text};

pub struct Import {
    pub export: Export,
    selection: Selection,
    /// Of that selection.
    pub report: ImportReport,
}

#[derive(Clone, Copy)]
pub enum ImportMessage {
    Choose(Selection),
    Import,
}

impl Message for ImportMessage {
    type Screen = Import;

    fn apply(self, import: &mut Import, context: &mut Context) {
        match self {
            ImportMessage::Choose(selection) => drop(import.choose(selection, context)),
            ImportMessage::Import => import.carry_out(context),
        }
    }
}

impl Import {
    pub fn new(export: Export, context: &mut Context) -> Self {
        // Only the settings replace anything, so they are left out for a player who has made their own.
        let selection =
            Selection { settings: context.settings().is_like(&Settings::default()), ..Selection::ALL };
        let mut import = Self { export, selection, report: ImportReport::default() };
        import.choose(selection, context);
        import
    }

    fn choose(&mut self, selection: Selection, context: &mut Context) -> ImportPlan {
        let plan = context.store.plan_import(&self.export, selection, context.host.unix_ms());
        (self.selection, self.report) = (selection, plan.report.clone());
        plan
    }

    fn carry_out(&mut self, context: &mut Context) {
        let shown = self.report.clone();
        let plan = self.choose(self.selection, context);
        if plan.report == shown && shown.obstacle.is_some() {
            return;
        }
        let settings = context.settings().clone();
        if plan.report != shown || !context.store.import(&plan) {
            return context.notices.tell(text::IMPORT_HAS_CHANGED);
        }
        context.notices.withdraw(text::IMPORT_HAS_CHANGED);
        if !self.selection.settings {
            context.address.carry_over(&settings, context.store.settings_mut());
        } else if !self.export.corrected.is_empty() {
            context.notices.quote(text::CORRECTED, self.export.corrected.join(", "));
        }
        // A player who is at nothing else goes on where the file left off, but never with an earlier day's Daily.
        let is_stale =
            |game: &Summary| game.entry.category.mode == Mode::Daily && game.seed != context.host.today();
        let newest =
            plan.newest_game.filter(|&id| context.profile().games.get(id).is_some_and(|it| !is_stale(it)));
        context.tell_of_import(newest);
        context.close();
        context.notices.tell(text::IMPORTED);
    }
}

impl Screen for Import {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Dialog
    }

    fn dialog_title(&self) -> Option<Text> {
        Some(text::IMPORT_TITLE)
    }
}
