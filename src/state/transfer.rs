//! Links and files, in and out.

use super::opening::Source;
use super::{AppState, Dialog, Effect, Request};
use crate::envelope::Fault;
use crate::replay::run_in_file;
use crate::round::Pause;
use crate::store::Export;
use crate::text::{self, Labelled};
use crate::typed::file_text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TransferCommand {
    /// The bytes of a file that was picked or dropped: a run or an export, whichever way it came in.
    Open(Result<Vec<u8>, FileError>),
    Export,
    /// These three act on the run that is being shared.
    SaveRun,
    CopyLink,
    SendLink,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    TooLarge,
    Unreadable,
}

impl Request for TransferCommand {
    fn route(self, state: &mut AppState) {
        match (self, &state.dialog) {
            (TransferCommand::Open(file), _) => open_file(state, file),
            (TransferCommand::Export, _) => {
                state.save();
                let text = state.store.export();
                download(state, "export", text);
            }
            (TransferCommand::SaveRun, _) => {
                if let Some(run) = state.activity.round().map(|round| round.run()) {
                    let subject = [run.setup.rule_set().name(), run.setup.mode().name()].join("-");
                    download(state, &subject, run.encode() + "\n");
                }
            }
            (TransferCommand::CopyLink, Some(Dialog::Share { link })) => {
                state.effects.push(Effect::Copy(link.clone()))
            }
            (TransferCommand::SendLink, Some(Dialog::Share { link })) => {
                state.effects.push(Effect::Share(link.clone()))
            }
            (TransferCommand::CopyLink | TransferCommand::SendLink, _) => {}
        }
    }
}

fn download(state: &mut AppState, subject: &str, text: String) {
    let name = ["brickfall-", subject, "-", &text::date(state.host.today()), ".txt"].concat();
    state.effects.push(Effect::Download { name, text });
}

fn open_file(state: &mut AppState, file: Result<Vec<u8>, FileError>) {
    [text::BAD_FILE, text::IMPORTED, text::PART_FAILED]
        .into_iter()
        .for_each(|text| state.notices.withdraw(text));
    match file.map(|bytes| file_text(&bytes)) {
        Err(FileError::Unreadable) => state.notices.tell(text::UNREADABLE_FILE),
        Err(FileError::TooLarge) => state.notices.explain(text::BAD_FILE, Fault::TooLarge),
        Ok(text) if text.contains(';') && !text.contains('#') => {
            match Export::read(&text, state.host.unix_ms()) {
                Ok(export) => import(state, export),
                Err(fault) => state.notices.explain(text::BAD_FILE, fault),
            }
        }
        Ok(text) => state.watch_run(run_in_file(&text), Source::File),
    }
}

fn import(state: &mut AppState, mut export: Export) {
    state.pause(Pause::ByPlayer);
    state.store.settings_mut().replace(std::mem::take(&mut export.settings));
    state.store.save_settings();
    if !export.corrected.is_empty() {
        state.notices.quote(text::CORRECTED, export.corrected.join(", "));
    }
    let newest = state.store.import(export);
    // A player with no game, or with an earlier moment of this one, goes on from it.
    if let Some(id) = newest.filter(|&id| state.activity.playing().is_none_or(|round| round.run().id == id)) {
        let dialog = state.dialog.take();
        state.continue_game(id, Pause::ByPlayer);
        state.dialog = dialog;
    }
    state.notices.tell(text::IMPORTED);
}
