//! What was deleted or replaced stays gone, however old the file that still holds it.

use encoding::envelope::ReadError;
use profile::store::{Export, Owner, Selection, Store};
use profile::{ItemKind, Preset, PresetList, SavedDrawing};
use testing::storage::Disk;

fn new_store() -> Store {
    Store::open(Box::new(Disk::default()), 1, 0)
}

fn import(store: &mut Store, file: &str) {
    let plan = store.plan_import(&Export::read(file, 0).unwrap(), Selection::ALL, 0);
    assert!(store.import(&plan));
}

fn store_with_a_drawing() -> (Store, SavedDrawing) {
    let mut store = new_store();
    let mut drawing = SavedDrawing { id: 1, text: "bf2.AA".into(), ..SavedDrawing::default() };
    store.save_drawing(&mut drawing, Owner::Player, 0, 1);
    (store, drawing)
}

/// As many deletions of other results, all later than whatever the test has done.
fn delete_results(store: &mut Store, count: u64) {
    store.change_records(&mut |records| {
        (0..count).for_each(|number| records.removals.delete(ItemKind::Result.item(number), 100 + number));
    });
}

#[test]
fn a_deletion_outlasts_more_later_ones_than_a_document_has_fields() {
    let (mut store, drawing) = store_with_a_drawing();
    let old_file = store.export().0;
    store.delete_drawing(drawing.id, 2);
    delete_results(&mut store, 15_000);

    let mut other_device = new_store();
    import(&mut other_device, &store.export().0);
    for mut store in [store, other_device] {
        import(&mut store, &old_file);
        assert_eq!(store.drawings(), []);
    }
}

#[test]
fn an_old_file_does_not_put_an_earlier_version_beside_the_one_that_replaced_it() {
    let (mut store, mut drawing) = store_with_a_drawing();
    let old_file = store.export().0;
    drawing.text = "bf2.BB".into();
    store.save_drawing(&mut drawing, Owner::Player, 0, 2);
    delete_results(&mut store, 15_000);
    import(&mut store, &old_file);
    assert_eq!(store.drawings(), [drawing]);
}

#[test]
fn a_deleted_preset_stays_so_until_it_is_added_again() {
    let preset = |number: u32| Preset { name: number.to_string(), content: "v115@vhAVPJ".into() };
    let (mut store, list) = (new_store(), PresetList::Openers);
    list.add(&preset(0), &mut store, 1);
    let old_file = store.export().0;
    (0..250).for_each(|number| list.delete(&preset(number), &mut store, 2));
    import(&mut store, &old_file);
    assert_eq!(list.of(&store.profile().records), []);

    let file_without_it = store.export().0;
    list.add(&preset(0), &mut store, 1);
    import(&mut store, &file_without_it);
    assert_eq!(list.of(&store.profile().records), [preset(0)]);
}

#[test]
fn past_the_limit_what_was_replaced_is_forgotten_first_and_the_rest_can_be_read_again() {
    let (mut store, [deleted, replaced]) = (new_store(), [1, 2].map(|number| ItemKind::Game.item(number)));
    store.change_records(&mut |records| {
        records.removals.delete(deleted, 1);
        records.removals.replace(replaced, 2);
    });
    delete_results(&mut store, 19_999);
    let removals = Export::read(&store.export().0, 0).unwrap().records.removals;
    assert_eq!(
        (removals.all().len(), removals.is_gone(deleted), removals.is_gone(replaced)),
        (20_000, true, false)
    );
}

#[test]
fn a_file_with_more_removals_than_any_release_writes_is_refused() {
    let removals: Vec<_> = (0..20_001).map(|number| format!("{number},1,0")).collect();
    let file = format!("bf3;section=records,3;removals-result={};end;", removals.join("/"));
    assert_eq!(Export::read(&file, 0).err(), Some(ReadError::Damaged));
}
