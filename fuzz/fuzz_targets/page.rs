//! Any bytes as a stored value, as the address and as a file, given to a whole page.

#![no_main]

#[allow(dead_code)]
#[path = "../../tests/state/storage.rs"]
mod storage;
#[allow(dead_code)]
#[path = "../../tests/state/tab.rs"]
mod tab;

use brickfall::input::Action;
use brickfall::state::{Page, Request};
use brickfall::store::Document;
use storage::Disk;
use tab::Tab;

fn use_a_while(mut tab: Tab) {
    let taps = [Action::Continue, Action::Drop, Action::Drop, Action::Rewind].map(Request::Tap);
    for request in taps.into_iter().chain([Page::Records, Page::Replays, Page::Controls].map(Request::Open)) {
        tab.request(request);
        tab.wait(50);
        tab.render();
    }
    assert_eq!(Document::parse(&tab.download(Request::Export)).fault, None);
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (disk, text) = (Disk::default(), String::from_utf8_lossy(bytes));
    for name in ["settings", "records", "game", "displaced"] {
        disk.write(name, &text);
    }
    use_a_while(Tab::open(&disk, ""));

    let mut tab = Tab::new(&text);
    tab.open_file(bytes);
    use_a_while(tab);
});
