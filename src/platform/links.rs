//! Looks for a link in an address that mail or chat has altered. Most links come whole, so the code for
//! this is fetched only when one does not.

use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::Dispatch;
use crate::envelope::Fault;
use crate::replay::{Linked, linked_in_fragment};
use crate::state::Command;
use crate::text;

pub fn search(fragment: String, send: Dispatch) {
    wasm_bindgen_futures::spawn_local(async move {
        send(
            find(fragment)
                .await
                .map_or(Command::Tell(text::PART_FAILED), |it| Command::LinkFound(Box::new(it))),
        );
    });
}

#[wasm_split(transfer, fallible)]
fn find(fragment: String) -> Result<Result<Linked, Fault>, SplitLoaderError> {
    Ok(linked_in_fragment(&fragment))
}
