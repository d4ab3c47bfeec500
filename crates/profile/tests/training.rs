//! What format 3 stored of presets and drills.

use profile::store::{Export, Selection, Store};
use profile::{DrillScores, Preset, PresetList};
use testing::storage::Disk;

#[test]
fn the_presets_and_drills_of_version_3_open_whole() {
    let file = Export::read(include_str!("../../../tests/formats/3/training.txt"), 0).unwrap();
    let mut store = Store::open(Box::new(Disk::default()), 2, 0);
    let plan = store.plan_import(&file, Selection::ALL, 0);
    assert!(store.import(&plan));
    let kept = [PresetList::CustomGames, PresetList::Openers].map(|list| list.of(&store.profile().records));
    assert_eq!(kept, [vec![], vec![Preset { name: "Wall".into(), content: "v115@vhAVPJ".into() }]]);
    let (scores, drill) = (DrillScores::of(&store), "finesse");
    let score = scores.score(drill);
    assert_eq!(
        (score.tries, score.successes, score.best_streak, scores.troubles(drill)),
        (3, 2, 2, vec![0, 3])
    );
}
