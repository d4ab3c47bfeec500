//! Puzzles: their goals, how far an attempt has come, and why it failed.

use super::{Lang, Text};
use coach::puzzle::{Aim, PuzzleAttempt, PuzzleMiss};

super::texts! {
    AIM_FREE "Play on as you like." "随意玩下去。"
    AIM_ROW "Clear a row." "消除 1 行。"
    AIM_ROWS "Clear {} rows." "消除 {} 行。"
    AIM_FOUR "Clear four rows at once." "一次消除 4 行。"
    AIM_DIG "Clear the bottom row." "消除最底下的一行。"
    AIM_SPIN_ROW "Turn a T into place to clear a row." "把 T 转进空位，消除 1 行。"
    AIM_SPIN "Turn a T into place to clear {} rows at once." "把 T 转进空位，一次消除 {} 行。"
    AIM_COMBO "Clear rows with {} pieces, one straight after another." "连续 {} 块都要消行。"
    AIM_PERFECT "Clear everything, and leave the field empty." "全部消除，一格不留。"
    AIM_FLAT_ROW "Place every piece. Cover no gap, and stay within one row." "放下所有方块，不盖住空格，高度不超过 1 行。"
    AIM_FLAT "Place every piece. Cover no gap, and stay within {} rows." "放下所有方块，不盖住空格，高度不超过 {} 行。"
    AIM_NO_KEY "Clear a row without moving sideways or turning." "不左右移动，也不旋转，消除 1 行。"
    AIM_KEY "Clear a row with just one press to move or turn." "消除 1 行，移动和旋转总共只按 1 次。"
    AIM_KEYS "Clear a row with at most {} presses to move or turn." "消除 1 行，移动和旋转总共最多按 {} 次。"
    AIM_CANCEL_ROW "Cancel the waiting row before it rises." "在等待中的 1 行升起之前抵消它。"
    AIM_CANCEL "Cancel the {} waiting rows before they rise." "在等待中的 {} 行升起之前抵消它们。"

    COUNT_ROWS "Rows: {} of {}" "已消 {}/{} 行"
    COUNT_COMBO "In a row: {} of {}" "已连续 {}/{} 块"
    COUNT_PLACED "Placed: {} of {}" "已放 {}/{} 块"
    COUNT_KEYS "Presses: {} of {}" "已按 {}/{} 次"
    COUNT_CANCELLED "Cancelled: {} of {}" "已抵消 {}/{} 行"
    PIECES_LEFT "Pieces left: {}" "还剩 {} 块"

    OUT_OF_PIECES "The pieces ran out." "方块用完了。"
    TOPPED_OUT "The stack reached the top." "堆到顶了。"
    NO_SPIN "The T’s last move must be a turn, into a tight spot." "T 的最后一步必须是旋转，而且要转进卡紧的空位。"
    COMBO_BROKEN "That piece cleared nothing, so the combo ended." "这一块没有消行，连击断了。"
    COVERED_CELL "That piece covered a gap." "这一块盖住了空格。"
    TOO_HIGH "That made the stack too high." "这样堆得太高了。"
    TOO_MANY_KEYS "That was one press too many." "多按了一次。"
    ROWS_ROSE "That piece cleared nothing, so the waiting rows rose." "这一块没有消行，等待中的行升上来了。"

    PACK_FIRST "First steps" "入门"
    PACK_ROWS "Clear the rows" "消行"
    PACK_DIG "Dig out" "挖到底"
    PACK_SPIN "T-spins" "T 旋"
    PACK_COMBO "Combos" "连击"
    PACK_PERFECT "Perfect clears" "全消"
}

pub fn goal(aim: Aim, lang: Lang) -> String {
    let (text, number) = match aim {
        Aim::Free => (AIM_FREE, 0),
        Aim::Rows(1) | Aim::Combo(1) => (AIM_ROW, 1),
        Aim::Rows(rows) => (AIM_ROWS, rows),
        Aim::FourRows => (AIM_FOUR, 4),
        Aim::Dig => (AIM_DIG, 0),
        Aim::Spin(1) => (AIM_SPIN_ROW, 1),
        Aim::Spin(rows) => (AIM_SPIN, rows),
        Aim::Combo(length) => (AIM_COMBO, length),
        Aim::PerfectClear => (AIM_PERFECT, 0),
        Aim::Flat(1) => (AIM_FLAT_ROW, 1),
        Aim::Flat(rows) => (AIM_FLAT, rows),
        Aim::Keys(0) => (AIM_NO_KEY, 0),
        Aim::Keys(1) => (AIM_KEY, 1),
        Aim::Keys(most) => (AIM_KEYS, most),
        Aim::Cancel(1) => (AIM_CANCEL_ROW, 1),
        Aim::Cancel(rows) => (AIM_CANCEL, rows),
    };
    lang.count(text, number)
}

/// "Rows: 1 of 2", or the pieces left where the aim counts nothing. Empty where there is no goal.
pub fn headway(attempt: &PuzzleAttempt, lang: Lang) -> String {
    let text = match attempt.aim() {
        Aim::Free => return String::new(),
        Aim::Rows(_) => COUNT_ROWS,
        Aim::Combo(_) => COUNT_COMBO,
        Aim::Flat(_) => COUNT_PLACED,
        Aim::Keys(_) => COUNT_KEYS,
        Aim::Cancel(_) => COUNT_CANCELLED,
        Aim::FourRows | Aim::Dig | Aim::Spin(_) | Aim::PerfectClear => PIECES_LEFT,
    };
    let (done, wanted) = attempt.count().unwrap_or((attempt.pieces_left(), 0));
    lang.fill(text, &[&done.to_string(), &wanted.to_string()])
}

pub fn why_failed(miss: PuzzleMiss) -> Text {
    match miss {
        PuzzleMiss::OutOfPieces => OUT_OF_PIECES,
        PuzzleMiss::ToppedOut => TOPPED_OUT,
        PuzzleMiss::NoSpin => NO_SPIN,
        PuzzleMiss::ComboBroken => COMBO_BROKEN,
        PuzzleMiss::CoveredCell => COVERED_CELL,
        PuzzleMiss::TooHigh => TOO_HIGH,
        PuzzleMiss::TooManyKeys => TOO_MANY_KEYS,
        PuzzleMiss::RowsRose => ROWS_ROSE,
    }
}
