//! A run's header and log, sealed with a correct checksum so that they reach the decoder and the engine.

#![no_main]

#[path = "../../tests/common/forge.rs"]
mod forge;

use brickfall::engine::{Ms, Setup};
use brickfall::envelope::unpack;
use brickfall::replay::{Marks, Playhead, Run, Timeline};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut parts = text.split('.').skip(1);
    let (Some(header), Some(log)) = (parts.next(), parts.next()) else { return };
    // The header holds the log's length, which most mutations of the log would make wrong.
    let resized =
        unpack(header).map(|(setup, _, _, stop): (Setup, u32, u8, Ms)| forge::forge(setup, stop, log));
    for text in resized.into_iter().chain([forge::seal(header, log)]) {
        if let Ok(run) = Run::decode(&text) {
            assert_eq!(Run::decode(&run.encode()).as_ref(), Ok(&run));
            play(&run);
        }
    }
});

fn play(run: &Run) {
    let mut head = Playhead::new(run.setup);
    head.play_to(&run.log, run.end());
    // A branch has a true digest, so it gets past the last check too.
    let branch = Timeline::new(run.clone()).branch(head, 0, Marks::TAKEN_OVER);
    let timeline = Timeline::open(Run::decode(&branch.run().encode()).unwrap()).unwrap();
    assert_eq!(&timeline.seek(branch.run().end()).game, branch.game());
    if let Some(rewound) = branch.rewound(0) {
        let spawn = timeline.spawns()[rewound.game().tally().pieces as usize];
        assert_eq!(timeline.seek(spawn.moment).game.digest(), rewound.game().digest());
        assert!(rewound.run().play().is_ok());
    }
}
