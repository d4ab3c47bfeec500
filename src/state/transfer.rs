//! Links and files, in and out.

use super::opening::Source;
use super::{AppState, Dialog, Effect, Request, hall, opened, venue};
use crate::envelope::{Fault, MAX_BYTES};
use crate::learn::Learnt;
use crate::replay::{Linked, linked_in_file};
use crate::round::Pause;
use crate::store::Export;
use crate::text::{self, Labelled};
use crate::typed::file_text;

/// How much of a file is read if it is past the limit or is not text, to tell whether it is ours.
const START_BYTES: usize = 1 << 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TransferCommand {
    /// A file that was picked or dropped, or pasted text: a link or an export, whichever way it came in.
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
    let Ok(bytes) = file else { return state.notices.tell(text::UNREADABLE_FILE) };
    let is_too_large = bytes.len() > MAX_BYTES;
    let start = file_text(&bytes[..bytes.len().min(START_BYTES)]);
    let is_binary = start.bytes().filter(|&byte| byte < b'\t').count() > START_BYTES / 100;
    let text = if is_too_large || is_binary { start } else { file_text(&bytes) };
    // Undoing what mail does takes a second for a long run, so a file as it was saved is spared that.
    let as_saved = text.trim();
    let linked = Linked::decode(as_saved.split_once('#').map_or(as_saved, |(_, fragment)| fragment));
    if matches!(linked, Ok(_) | Err(Fault::TooLong)) && !is_too_large {
        return opened::open_linked(state, linked, Source::File);
    }
    let linked = match Export::find(&text, state.host.unix_ms()) {
        Err(_) if !is_too_large && hall::door_for(&text).is_some() => return venue::arrive(state, &text),
        Ok(export) if !is_too_large => return state.open_dialog(Dialog::Import(Box::new(export))),
        Ok(_) => Err(Fault::TooLarge),
        Err(Fault::Foreign) => linked_in_file(&text),
        // A whole link beside a broken export is still worth opening.
        Err(fault) if text.contains("#bf") => linked_in_file(&text).or(Err(fault)),
        Err(fault) => Err(fault),
    };
    match linked {
        _ if !is_too_large => opened::open_linked(state, linked, Source::File),
        Err(Fault::Foreign) => state.notices.explain(text::BAD_FILE, Fault::Foreign),
        _ => state.notices.explain(text::BAD_FILE, Fault::TooLarge),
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
    if selection.records {
        // The import keeps both versions of each fact, and this leaves one.
        Learnt::change(&mut state.store, |_| {});
    }
    // A player with no game, or with an earlier moment of this one, goes on from it.
    if let Some(id) = newest.filter(|&id| state.activity.playing().is_none_or(|round| round.run().id == id)) {
        state.continue_game(id, Pause::ByPlayer);
    }
    state.notices.tell(text::IMPORTED);
}
