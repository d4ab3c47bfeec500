//! Runs as they arrive from other people: in a link that a chat app has handled, or in a file.

use super::Run;
use crate::envelope::{Fault, MAX_BYTES};
use crate::typed::{percent_decoded, without_spaces};

pub fn fragment_of(run: &Run) -> String {
    ["#", &run.encode()].concat()
}

/// `fragment` may start with its `#`.
pub fn run_in_fragment(fragment: &str) -> Result<Run, Fault> {
    if fragment.len() > MAX_BYTES {
        return Err(Fault::TooLarge);
    }
    // Some apps encode a link that another has encoded already.
    let text = without_spaces(&percent_decoded(&percent_decoded(fragment)));
    Run::decode(text.trim_start_matches('#'))
}

/// A file holds a run's text, or its whole link.
pub fn run_in_file(text: &str) -> Result<Run, Fault> {
    if text.len() > MAX_BYTES {
        return Err(Fault::TooLarge);
    }
    let text = percent_decoded(text);
    run_in_fragment(text.split_once('#').map_or(&*text, |(_, fragment)| fragment))
}
