//! The checksum and the version tag around a stored or shared value.

use encoding::envelope::{Checksum, ReadError, read_tag, tag};

#[test]
fn the_checksum_is_crc_32_however_its_text_is_split() {
    for split in 0..=9 {
        let (first, second) = "123456789".split_at(split);
        assert_eq!(Checksum::default().extended(first).extended(second).to_hex(), "cbf43926");
    }
}

#[test]
fn each_kind_of_value_has_its_own_latest_version() {
    let text = tag(3) + ";rest;more";
    assert_eq!(
        [2, 3, 4].map(|latest| read_tag(&text, ';', latest).map(|read| read.0)),
        [Err(ReadError::Newer), Ok(3), Ok(3)]
    );
    assert_eq!(read_tag(&text, ';', 3), Ok((3, "rest;more")));
    assert_eq!(
        ["b", "bf0;", "bf;"].map(|text| read_tag(text, ';', 3)),
        [ReadError::Cut, ReadError::Foreign, ReadError::Foreign].map(Err)
    );
}
