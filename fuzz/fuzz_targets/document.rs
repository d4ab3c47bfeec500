//! Any bytes as the text of settings, records or an export.

#![no_main]

use brickfall::state::SETTINGS;
use brickfall::store::Document;
use brickfall::typed::file_text;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let settings = Document::parse(&file_text(bytes)).settings;
    assert!(SETTINGS.iter().all(|spec| spec.setting.range().contains(&settings.get(spec.setting))));
});
