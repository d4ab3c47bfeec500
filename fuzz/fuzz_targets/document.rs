//! Any bytes as an export, which holds every kind of document.

#![no_main]

use brickfall::store::Export;
use brickfall::typed::file_text;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(export) = Export::read(&file_text(bytes), 0) {
        assert!(export.games().all(|game| game.summary.entry.id == game.run.id));
    }
});
