//! Any bytes as an export, which holds every kind of document.

#![no_main]

use profile::store::Export;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(export) = Export::read(&String::from_utf8_lossy(bytes), 0) {
        assert!(export.games().all(|game| game.summary.entry.id == game.run.id));
    }
});
