//! What a screen reader is given to say.

use crate::app::tests::tab::{Tab, assert_says};

#[test]
fn zen_says_each_move_the_heights_and_the_end() {
    let mut tab = Tab::playing("?rules=modern&mode=zen", 0);
    assert_says(&tab.speech(), "lands row 1.");
    (0..5).for_each(|_| tab.keys("ArrowLeft"));
    assert_says(&tab.speech(), "columns 1 to");
    tab.keys("Period");
    let first = tab.speech();
    assert_says(&first, "Heights 0, 0, 0, 0, 0, 0, 0, 0, 0, 0.");
    tab.keys("Period");
    assert_ne!(tab.speech(), first, "an unchanged live region is silent");
    tab.play(1000);
    assert_says(&tab.speech(), "Game over");
}

#[test]
fn other_modes_are_silent() {
    assert_eq!(Tab::playing("", 1).speech(), "");
}
