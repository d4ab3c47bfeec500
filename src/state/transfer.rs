//! Links and files, in and out.

use super::opening::Source;
use super::{AppState, Dialog, Effect, Request};
use crate::envelope::Fault;
use crate::replay::linked_in_file;
use crate::round::Pause;
use crate::store::Export;
use crate::text::{self, Labelled};
use crate::typed::file_text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TransferCommand {
    /// The bytes of a file that was picked or dropped: a run or an export, whichever way it came in.
    Open(Result<Vec<u8>, FileError>),
    /// From the export that is on the screen.
    Import(Selection),
    Export,
    /// The run that is being shared.
    SaveRun,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Selection {
    pub records: bool,
    pub games: bool,
    pub settings: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    TooLarge,
    Unreadable,
}

impl Request for TransferCommand {
    fn route(self, state: &mut AppState) {
        match self {
            TransferCommand::Open(file) => open_file(state, file),
            TransferCommand::Import(selection) => {
                if let Some(Dialog::Import(export)) =
                    state.dialog.take_if(|it| matches!(it, Dialog::Import(_)))
                {
                    import(state, *export, selection);
                }
            }
            TransferCommand::Export => {
                state.save();
                let text = state.store.export();
                if let Some(Dialog::Menu(menu)) = &mut state.dialog {
                    menu.exported = Some(text.as_str().into());
                }
                download(state, "export", text);
            }
            TransferCommand::SaveRun => {
                if let Some(run) = state.activity.round().map(|round| round.run()) {
                    let subject = [run.setup.rule_set().name(), run.setup.mode().name()].join("-");
                    download(state, &subject, run.encode() + "\n");
                }
            }
        }
    }
}

fn download(state: &mut AppState, subject: &str, text: String) {
    let name = ["brickfall-", subject, "-", &text::date(state.host.today()), ".txt"].concat();
    state.effects.push(Effect::Download { name, text });
}

fn open_file(state: &mut AppState, file: Result<Vec<u8>, FileError>) {
    [text::BAD_FILE, text::IMPORTED, text::PART_FAILED].into_iter().for_each(|it| state.notices.withdraw(it));
    match file.map(|bytes| file_text(&bytes)) {
        Err(FileError::Unreadable) => state.notices.tell(text::UNREADABLE_FILE),
        Err(FileError::TooLarge) => state.notices.explain(text::BAD_FILE, Fault::TooLarge),
        Ok(text) if text.contains(';') && !text.contains('#') => {
            match Export::read(&text, state.host.unix_ms()) {
                Ok(export) => state.open_dialog(Dialog::Import(Box::new(export))),
                Err(fault) => state.notices.explain(text::BAD_FILE, fault),
            }
        }
        Ok(text) => state.open_linked(linked_in_file(&text), Source::File),
    }
}

fn import(state: &mut AppState, mut export: Export, selection: Selection) {
    if selection.settings {
        state.store.settings_mut().replace(std::mem::take(&mut export.settings));
        state.store.save_settings();
        if !export.corrected.is_empty() {
            state.notices.quote(text::CORRECTED, export.corrected.join(", "));
        }
    }
    if !selection.records {
        export.leave_out_records();
    }
    if !selection.games {
        export.leave_out_games();
    }
    let newest = state.store.import(export);
    // A player with no game, or with an earlier moment of this one, goes on from it.
    if let Some(id) = newest.filter(|&id| state.activity.playing().is_none_or(|round| round.run().id == id)) {
        state.continue_game(id, Pause::ByPlayer);
    }
    state.notices.tell(text::IMPORTED);
}
