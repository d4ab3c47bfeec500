//! Situations that break other games, under every rule set.

use engine::{Cell, End, Game, MAX_GAME_MS, Mode, RuleSet, Setup};
use strum::VariantArray;
use testing::picture::assert_floor;
use testing::script::{Scripted, cells, column, locks, marathon, rows, stage};

use crate::setups::modern;

fn are_joined(cells: [Cell; 4]) -> bool {
    let neighbours = |a: &Cell| cells.iter().filter(|b| (a.0 - b.0).abs() + (a.1 - b.1).abs() == 1).count();
    cells.iter().map(neighbours).sum::<usize>() >= 6
}

#[test]
fn every_piece_turns_safely_at_the_walls_on_the_floor_and_in_its_first_instant() {
    for &rule_set in testing::games::WITH_HARD_DROP {
        for letter in ["I", "J", "L", "O", "S", "T", "Z"] {
            for place in ["", "left*9", "right*9", "down*25", "left*9 down*25", "right*9 down*25"] {
                for (facing, turn) in (0..4).flat_map(|facing| [(facing, "turn"), (facing, "back")]) {
                    // Zen, because there soft drop reaches the floor without locking.
                    let mut game = stage(Setup::new(rule_set, Mode::Zen, 1), letter, "");
                    let turned = cells(game.play(&format!("turn*{facing} {place} {turn}")));
                    assert!(are_joined(turned) && game.board().fits(turned), "{rule_set:?} {turned:?}");
                    assert_eq!(game.play("drop 100").end(), None);
                }
            }
        }
    }
}

/// Drops an upright I down the left wall, past four rows of which some are full but for that column.
#[test]
fn any_choice_of_four_rows_clears_low_or_high_in_the_field() {
    for (rule_set, points) in [
        (RuleSet::Handheld, [1, 21, 41, 81, 161]),
        (RuleSet::Colour, [0, 1, 2, 3, 4]),
        (RuleSet::Modern, [0, 100, 300, 500, 800]),
    ] {
        let width = usize::from(rule_set.latest().width);
        for depth in [1, 13] {
            for full in 0..16_usize {
                let base = rows(depth, &format!("{:.<width$}", "#"));
                let (mut before, mut after) = (String::new(), String::new());
                for row in 0..4 {
                    if full >> row & 1 == 1 {
                        before += &format!("{:#<width$} ", ".");
                    } else {
                        // Each row that stays has its own length, so that a wrong order shows.
                        let rest = format!("{:.<1$} ", "#".repeat(row + 1), width - 1);
                        before += &format!(".{rest}");
                        after += &format!("#{rest}");
                    }
                }
                let mut game = stage(Setup::new(rule_set, Mode::Zen, 1), "IO", &(before + &base));
                assert_eq!(column(game.play("turn left*9 down*25")), 0);
                let (soft_drop, cleared) = (game.tally().score, full.count_ones());
                assert_floor(game.play("drop 710"), &(after + &base));
                let tally = game.tally();
                assert_eq!((tally.lines, tally.score - soft_drop), (cleared, points[cleared as usize]));
            }
        }
    }
}

#[test]
fn the_topmost_visible_row_clears() {
    let below = rows(19, "....#.....");
    let mut game = modern("IT", &format!("###....### {below}"));
    assert_floor(game.play("drop"), &format!("...@@@.... {below}"));
    assert_eq!(game.tally().lines, 1);
}

#[test]
fn with_no_key_pressed_pieces_keep_coming_until_the_game_ends_and_then_nothing_changes() {
    for &rule_set in RuleSet::VARIANTS {
        let mut game = Game::new(marathon(rule_set));
        game.advance_to(MAX_GAME_MS);
        assert_eq!((game.end(), game.next_deadline()), (Some(End::TopOut), None));
        assert!(locks(&game) >= 7);
        let ended = game.clone();
        assert_eq!(*game.play("drop +left turn hold 99999999"), ended);
    }
}
