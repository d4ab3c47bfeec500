//! Loading and saving the settings and the records.

use super::area::{Owner, StorageArea};
use super::document::{Document, Loaded, Writer};
use super::problem::{Problem, Subject};
use super::{names, records, replays, settings};
use crate::envelope::Fault;
use crate::profile::{Records, Settings};

/// Replaces `own` by what is stored, if anything is.
pub fn load_settings(area: &mut StorageArea, own: &mut Settings) {
    let Some(text) = area.get(names::SETTINGS) else { return };
    let loaded = settings::read(&Document::parse(&text, settings::VERSION));
    let needs_repair = report(area, names::SETTINGS, Subject::Settings, &loaded.corrected, loaded.fault);
    if loaded.fault != Some(Fault::Newer) {
        own.replace(loaded.value);
    }
    if needs_repair {
        save_settings(area, own);
    }
}

pub fn save_settings(area: &mut StorageArea, own: &Settings) {
    let mut writer = Writer::new(settings::VERSION);
    settings::write(own, &mut writer);
    area.set(names::SETTINGS, writer.finish(), Owner::Player);
}

/// Brings `own` up to date with what is stored, changes it, and stores it again if it then differs. So
/// no tab undoes what another has done.
pub fn change_records(area: &mut StorageArea, own: &mut Records, change: &mut dyn FnMut(&mut Records)) {
    let text = area.get(names::RECORDS);
    let read = |text: &str| records::read(&Document::parse(text, records::VERSION));
    let Loaded { value: stored, fault, .. } = text.as_deref().map(read).unwrap_or_default();
    let needs_repair = report(area, names::RECORDS, Subject::Records, &[], fault);
    if text.is_some() && fault.is_none() {
        own.clone_from(&stored);
    } else {
        // What this tab has seen makes up for what was cleared or damaged.
        own.take_in(&stored, &Records::default());
    }
    change(own);
    own.prune();
    replays::follow(area, own);
    if needs_repair || *own != stored {
        let mut writer = Writer::new(records::VERSION);
        records::write(own, &mut writer);
        area.set(names::RECORDS, writer.finish(), Owner::Player);
    }
}

/// Tells of what is wrong with a value and keeps it aside. Returns whether it must be written anew.
fn report(
    area: &mut StorageArea,
    name: &str,
    subject: Subject,
    corrected: &[&'static str],
    fault: Option<Fault>,
) -> bool {
    if !corrected.is_empty() {
        area.tell(Problem::Corrected(corrected.to_vec()));
        area.move_aside(name);
    }
    if let Some(fault) = fault {
        area.set_aside(name, subject, fault);
    }
    fault.map_or(!corrected.is_empty(), |fault| fault != Fault::Newer)
}
