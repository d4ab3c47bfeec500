//! Any bytes as a stored value, as the address and as a file, given to a whole page.

#![no_main]

#[allow(dead_code)]
#[path = "../../src/app/tests/tab.rs"]
mod tab;

use brickfall::app::Command;
use brickfall::input::Action;
use encoding::typed::plain;
use profile::store::Export;
use tab::Tab;
use testing::storage::Disk;

fn use_a_while(mut tab: Tab) {
    for action in [Action::Continue, Action::HardDrop, Action::HardDrop, Action::Rewind] {
        tab.send(Command::Tap(action));
        tab.wait(50);
        let _ = (tab.cells("c"), tab.speech(), tab.notices());
    }
    assert_eq!(Export::find(&plain(&tab.export()), 0).err(), None);
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let version_1 = ["settings", "records", "game", "displaced"];
    for names in [
        version_1,
        ["v2.settings", "v2.records", "v2.game.1", "v2.current"],
        ["v2.totals", "v2.drawing", "v2.drawing.1", "v2.practice"],
    ] {
        let disk = Disk::default();
        names.into_iter().for_each(|name| disk.write(name, &text));
        use_a_while(Tab::open(&disk, ""));
    }

    let mut tab = Tab::new(&text);
    tab.import(&*text);
    use_a_while(tab);
});
