//! Runs and challenges as they arrive from other people: in a link that a chat app has handled, or in a file.

use super::{Challenge, Run};
use crate::envelope::{Fault, MAX_BYTES};
use crate::typed::{percent_decoded, without_spaces};

pub fn fragment_of(run: &Run) -> String {
    ["#", &run.encode()].concat()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Linked {
    Run(Run),
    Challenge(Challenge),
}

/// `fragment` may start with its `#`.
pub fn linked_in_fragment(fragment: &str) -> Result<Linked, Fault> {
    if fragment.len() > MAX_BYTES {
        return Err(Fault::TooLarge);
    }
    // Some apps encode a link that another has encoded already.
    let text = without_spaces(&percent_decoded(&percent_decoded(fragment)));
    let text = text.trim_start_matches('#');
    Challenge::decode(text).map_or_else(|| Run::decode(text).map(Linked::Run), |it| it.map(Linked::Challenge))
}

/// A file holds the text of a link's fragment, or the whole link.
pub fn linked_in_file(text: &str) -> Result<Linked, Fault> {
    if text.len() > MAX_BYTES {
        return Err(Fault::TooLarge);
    }
    let text = percent_decoded(text);
    linked_in_fragment(text.split_once('#').map_or(&*text, |(_, fragment)| fragment))
}

pub fn run_in_fragment(fragment: &str) -> Result<Run, Fault> {
    linked_in_fragment(fragment)?.into_run()
}

pub fn run_in_file(text: &str) -> Result<Run, Fault> {
    linked_in_file(text)?.into_run()
}

impl Linked {
    fn into_run(self) -> Result<Run, Fault> {
        if let Linked::Run(run) = self { Ok(run) } else { Err(Fault::Foreign) }
    }
}
