//! Openers from fumens as players make them.

use drills::{Dealer, Opener, OpenerError};
use engine::{Piece, Random, Tetromino};
use fumen::{FumenCell, FumenPage};

fn page(picture: &str) -> FumenPage {
    let mut page = FumenPage::default();
    for (row, letters) in page.field.rows.iter_mut().zip(picture.split_whitespace().rev()) {
        for (cell, letter) in row.iter_mut().zip(letters.chars()).filter(|it| it.1 != '.') {
            *cell = Tetromino::of_letter(letter).map_or(FumenCell::Grey, FumenCell::Of);
        }
    }
    page
}

/// The pieces, the pages that were read, and whether bags can build it.
fn read(pages: &[FumenPage]) -> Result<(usize, usize, bool), OpenerError> {
    let (opener, used) = Opener::of_pages(pages)?;
    Ok((opener.targets().len(), used, Dealer::new(opener, &mut Random::new(1, 0))?.deals_bags))
}

#[test]
fn a_fumen_may_be_painted_or_played_and_may_go_on_over_pages() {
    let placed =
        |picture, kind, x, y| FumenPage { piece: Some(Piece { kind, facing: 0, x, y }), ..page(picture) };
    let played = [placed("XXXXXX....", Tetromino::I, 7, 0), placed("", Tetromino::O, 0, 0)];
    assert_eq!(read(&played), Ok((2, 2, true)));
    assert_eq!(read(&[page("OO OO"), page("XX.... XXIIII")]), Ok((2, 2, true)));
    // The second page is another solution.
    assert_eq!(read(&[page("OO OO"), page("..OO ..OO")]), Ok((1, 1, true)));
    // The O comes after the I has cleared the row between its halves.
    assert_eq!(read(&[page(".OO....... IIIIXXXXXX XOOXXXXXX.")]), Ok((2, 1, true)));
    assert_eq!(read(&[page("OOOOOOOO OOOOOOOO")]), Ok((4, 1, false)));
}

#[test]
fn a_fumen_that_is_no_opener_is_refused_by_name() {
    for (picture, error) in [
        ("XXX", OpenerError::NoPieces),
        ("TTTT", OpenerError::NotWhole(Tetromino::T)),
        ("OO OO ..", OpenerError::Unbuildable),
        (&"IIIIIIII ".repeat(11), OpenerError::TooManyPieces),
        (&("I ".to_owned() + &"IIIIIIIIII ".repeat(22)), OpenerError::NotWhole(Tetromino::I)),
        (&("OO OO ".to_owned() + &"X ".repeat(19)), OpenerError::NoRoom),
    ] {
        assert_eq!(read(&[page(picture)]), Err(error), "{picture}");
    }
}
