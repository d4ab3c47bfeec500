//! Files and pasted text, in and out. This code loads when it is first needed.

use encoding::envelope::{MAX_BYTES, ReadError, find_tag};
use encoding::typed::{is_invisible, plain};
use profile::store::Export;
use replay::{Linked, linked_in_file};

use super::checking::Source;
use super::{AppState, Context, Effect, Request, Route, Target, router};
use crate::text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileCommand {
    /// A file that was picked or dropped, or pasted text: a link or an export, whichever way it came in.
    Open(Result<String, FileError>),
    Export,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    Unreadable,
    TooLarge,
}

impl Request for FileCommand {
    fn carry_out(self, state: &mut AppState) {
        match self {
            FileCommand::Open(file) => {
                let target = open_file(file, &mut state.context);
                state.open(target);
            }
            FileCommand::Export => drop(state.context.export()),
        }
    }
}

impl Context {
    /// Downloads all that the player keeps, and returns its text.
    pub fn export(&mut self) -> String {
        // The file's daily sums must hold the result that it has for the game in progress.
        self.store.enter_game_in_progress();
        self.sum_up_results();
        let (text, left_out) = self.store.export();
        self.notices.withdraw(text::MAY_BE_CLEARED);
        if left_out > 0 {
            self.notices.quote(text::EXPORT_IS_SHORT, left_out.to_string());
        }
        self.download("export", text.clone());
        text
    }

    pub fn download(&mut self, subject: &str, text: String) {
        let name = ["brickfall-", subject, "-", &text::iso_date(self.host.today()), ".txt"].concat();
        self.effect(Effect::Download { name, text });
    }
}

fn open_file(file: Result<String, FileError>, context: &mut Context) -> Target {
    [text::BAD_FILE, text::NOT_IMPORTED, text::IMPORTED, text::PART_FAILED]
        .into_iter()
        .for_each(|it| context.notices.withdraw(it));
    match file {
        Err(FileError::Unreadable) => {
            context.notices.tell(text::UNREADABLE_FILE);
            Target::Nowhere
        }
        Ok(text) if text.chars().all(is_invisible) => Source::File.refuse(ReadError::Empty, context),
        Ok(text) if imports::may_be_replay(&text) => Route::Imported(Some(text)).into(),
        Ok(text) if text.chars().count() <= MAX_BYTES => open_text(&text, context),
        _ => Source::File.refuse(ReadError::TooLarge, context),
    }
}

fn open_text(text: &str, context: &mut Context) -> Target {
    // Making a long run plain takes a while, so a file as it was saved is spared that.
    let as_saved = text.trim();
    let linked = Linked::decode(as_saved.split_once('#').map_or(as_saved, |(_, fragment)| fragment));
    if matches!(linked, Ok(_) | Err(ReadError::TooLong)) {
        return router::open_linked(linked, Source::File, context);
    }
    let made_plain = plain(text);
    // Words beside a link may begin as an export does, but they will not also end as one.
    let is_export = find_tag(&made_plain, 0, b';').is_some()
        && (made_plain.contains("end;") || !made_plain.contains("#bf"));
    if is_export {
        return match Export::find(&made_plain, context.host.unix_ms()) {
            Ok(export) => router::import(export, context),
            Err(error) => Source::File.refuse(error, context),
        };
    }
    router::route_of_link(text)
        .map_or_else(|| router::open_linked(linked_in_file(text), Source::File, context), Target::Route)
}
