//! The reviews that are stored, so that they need not be worked out again.

use profile::store::Store;
use testing::storage::Disk;

#[test]
fn the_last_twenty_reviews_are_kept() {
    let mut store = Store::open(Box::new(Disk::default()), 1, 0);
    for id in 0..25 {
        assert!(store.keep_review(id, "text", 990 + u64::from(id)));
    }
    assert!((0..25).filter(|&id| store.review(id).is_some()).eq(5..25));
}
