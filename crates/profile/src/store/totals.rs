//! The lifetime totals as fields of a [document](super::document). They change with every piece, so they
//! are stored apart from the records.

use encoding::envelope::ReadError;

use super::document::{Document, Loaded, SkippedField, Writer, narrow, numbers};
use crate::{DeviceTotals, Totals};

pub const VERSION: u32 = 3;
/// The id of this device's own row. It is never exported, so no two devices add to one row.
pub const DEVICE: &str = "device";

pub fn write(totals: &DeviceTotals, writer: &mut Writer) {
    for &(device, row) in totals.rows() {
        let [games, lines, pieces, quads, seconds] = row.counts();
        writer.numbers("row", &[device, games, lines, pieces, quads, seconds].map(u64::from));
    }
}

pub fn text(totals: &DeviceTotals, device: u32) -> String {
    let mut writer = Writer::new(VERSION);
    writer.number(DEVICE, device);
    write(totals, &mut writer);
    writer.finish()
}

pub fn read(document: &Document) -> Loaded<DeviceTotals> {
    let mut loaded = Loaded::<DeviceTotals> { error: document.error, ..Loaded::default() };
    for (_, value) in document.iter().filter(|(name, _)| *name == "row") {
        match numbers::<6>(value).and_then(|[device, counts @ ..]| Ok((narrow(device)?, of_numbers(counts)?)))
        {
            Ok((device, row)) => loaded.value.raise(device, row),
            Err(_) => loaded.error = loaded.error.or(Some(ReadError::Damaged)),
        }
    }
    loaded
}

pub fn of_numbers([games, lines, pieces, quads, seconds]: [u64; 5]) -> Result<Totals, SkippedField> {
    Ok(Totals::from_counts([
        narrow(games)?,
        narrow(lines)?,
        narrow(pieces)?,
        narrow(quads)?,
        narrow(seconds)?,
    ]))
}
