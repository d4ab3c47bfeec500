//! Text as people type, paste and save it.

use encoding::typed::{folded, percent_decoded, without_spaces};

#[test]
fn percent_codes_are_resolved_and_a_stray_sign_stays() {
    for (text, plain) in
        [("a%20b%2e%2E", "a b.."), ("%E4%B8%AD", "中"), ("5%%2%zz%", "5%%2%zz%"), ("%ff", "\u{fffd}")]
    {
        assert_eq!(percent_decoded(text), plain);
    }
}

#[test]
fn spaces_of_every_kind_are_dropped() {
    assert_eq!(without_spaces("\u{feff}a b\r\n\tc\u{a0}d\u{3000}e\u{200b}f\u{ad}"), "abcdef");
}

#[test]
fn folding_removes_case_quotes_and_full_width() {
    for text in [" Level=12 ", "\"LEVEL\"='12'", "Ｌｅｖｅｌ＝１２"] {
        assert_eq!(folded(text), "level=12");
    }
}
