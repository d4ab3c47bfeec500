//! Any bytes as a file, a link's fragment or a typed value.

#![no_main]

use brickfall::screens::{editor, learn, online};
use encoding::typed::{folded, plain};
use profile::store::Export;
use replay::{fragment_of, run_in_file, run_in_fragment};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    for run in [run_in_file(&text), run_in_fragment(&text)].into_iter().flatten() {
        assert_eq!(run_in_fragment(&fragment_of(&run)), Ok(run));
    }
    if let Ok(export) = Export::find(&plain(&text), 0) {
        assert!(export.games().all(|game| game.summary.entry.id == game.run.id));
    }
    let _ = (editor::has_link(&text), learn::has_link(&text), online::has_link(&text));
    assert!(!folded(&text).contains(|c: char| c.is_whitespace() || c.is_ascii_uppercase()));
});
