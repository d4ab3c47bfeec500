//! A run's header and log, sealed as each version so that they reach the decoder and the engine.

#![no_main]

use testing::forge;

use encoding::envelope::from_base64;
use replay::{Marks, Playhead, Run, Timeline};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some((header, log)) = forge::header_and_log(text) else { return };
    for version in forge::VERSIONS {
        for text in resized(version, header, log).into_iter().chain([forge::seal(version, header, log)]) {
            if let Ok(run) = Run::decode(&text) {
                // Whatever follows the checksum is ignored.
                assert!(text.starts_with(&run.encode()));
                let changed = run.clone().with_id(!run.id);
                assert_eq!(Run::decode(&changed.encode()), Ok(changed));
                play(&run);
            }
        }
    }
});

/// The header holds the log's length, which most mutations of the log would make wrong.
fn resized(version: u32, header: &str, log: &str) -> Option<String> {
    let bytes = from_base64(header)?;
    let ((start, [_, _, stop, _, _]), fields): ((_, [u32; 5]), _) = postcard::take_from_bytes(&bytes).ok()?;
    Some(forge::forge_numbers(version, start, stop, fields, log))
}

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
