//! Links and files, in and out.

use super::opening::Source;
use super::{AppState, Dialog, Effect, Request, hall, import, opened, venue};
use crate::text::{self};
use encoding::envelope::{Fault, MAX_BYTES};
use encoding::typed::{is_invisible, plain};
use profile::Named;
use profile::store::{Export, Selection};
use replay::{Linked, linked_in_file};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TransferCommand {
    /// A file that was picked or dropped, or pasted text: a link or an export, whichever way it came in.
    Open(Result<String, FileError>),
    /// These two are for the export that is on the screen.
    Choose(Selection),
    Import,
    Export,
    /// The run that is being shared.
    SaveRun,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    Unreadable,
    TooLarge,
}

impl Request for TransferCommand {
    fn route(self, state: &mut AppState) {
        match self {
            TransferCommand::Open(file) => open_file(state, file),
            TransferCommand::Choose(selection) => drop(import::choose(state, selection)),
            TransferCommand::Import => import::carry_out(state),
            TransferCommand::Export => export(state),
            TransferCommand::SaveRun => {
                if let Some(run) = state.activity.round().map(|round| round.run()) {
                    let subject = [run.setup.rule_set().name(), run.setup.mode().name()].join("-");
                    download(state, &subject, run.encode() + "\n");
                }
            }
        }
    }
}

fn export(state: &mut AppState) {
    state.save();
    let (text, left_out) = state.store.export();
    if let Some(Dialog::Menu(menu)) = &mut state.dialog {
        menu.exported = Some(text.as_str().into());
    }
    state.notices.withdraw(text::MAY_BE_CLEARED);
    if left_out > 0 {
        state.notices.quote(text::EXPORT_IS_SHORT, left_out.to_string());
    }
    download(state, "export", text);
}

fn download(state: &mut AppState, subject: &str, text: String) {
    let name = ["brickfall-", subject, "-", &text::date(state.host.today()), ".txt"].concat();
    state.effects.push(Effect::Download { name, text });
}

fn open_file(state: &mut AppState, file: Result<String, FileError>) {
    [text::BAD_FILE, text::IMPORTED, text::PART_FAILED].into_iter().for_each(|it| state.notices.withdraw(it));
    let refused = match file {
        Err(FileError::Unreadable) => return state.notices.tell(text::UNREADABLE_FILE),
        Ok(text) if text.chars().all(is_invisible) => Fault::Empty,
        Ok(text) if text.chars().count() <= MAX_BYTES => return open_text(state, &text),
        _ => Fault::TooLarge,
    };
    state.notices.explain(text::BAD_FILE, refused);
}

fn open_text(state: &mut AppState, text: &str) {
    // Making a long run plain takes a while, so a file as it was saved is spared that.
    let as_saved = text.trim();
    let linked = Linked::decode(as_saved.split_once('#').map_or(as_saved, |(_, fragment)| fragment));
    if matches!(linked, Ok(_) | Err(Fault::TooLong)) {
        return opened::open_linked(state, linked, Source::File);
    }
    let linked = match Export::find(&plain(text), state.host.unix_ms()) {
        Ok(export) => return import::open(state, export),
        Err(_) if hall::door_for(text).is_some() => return venue::arrive(state, text),
        Err(Fault::Foreign) => linked_in_file(text),
        // A whole link beside a broken export is still worth opening.
        Err(fault) if text.contains("#bf") => linked_in_file(text).or(Err(fault)),
        Err(fault) => Err(fault),
    };
    opened::open_linked(state, linked, Source::File);
}
