//! Versus in one game: what its clears send, and what becomes of the rows that it receives.

use engine::{End, GARBAGE_PAINT, Game, Mode, RuleSet, Setup, Traffic};
use testing::picture::{assert_floor, row};
use testing::script::{Scripted, rows, stage};

/// At its first spawn, which is at 1000 ms.
fn versus(rule_set: RuleSet, pieces: &str, stack: &str) -> Game {
    let mut game = stage(Setup::new(rule_set, Mode::Versus, 1), pieces, stack);
    game.play("1000");
    game
}

fn modern_versus(pieces: &str, stack: &str) -> Game {
    versus(RuleSet::Modern, pieces, stack)
}

fn traffic(game: &Game) -> Traffic {
    game.meter().traffic()
}

const WELL: &str = "#########.";
const INTO_THE_WELL: &str = "turn right*4 drop";

#[test]
fn plain_clears_send_0_1_2_and_4() {
    for (cleared, sent) in [(1, 0), (2, 1), (3, 2), (4, 4)] {
        let mut game = modern_versus("I", &["#.........", &rows(cleared, WELL)].concat());
        game.play(INTO_THE_WELL);
        assert_eq!((game.tally().lines, traffic(&game).sent), (cleared as u32, sent));
    }
}

#[test]
fn every_rule_set_attacks() {
    for (rule_set, well, script) in [
        (RuleSet::Handheld, WELL, "down*3 turn right*9 drop"),
        (RuleSet::Colour, "##############.", "down*3 turn right*9 drop 3000"),
    ] {
        let mut game = versus(rule_set, "I", &rows(4, well));
        game.play(script);
        assert_eq!((game.tally().lines, traffic(&game).sent), (4, 4), "{rule_set:?}");
    }
}

#[test]
fn t_spins_send_2_4_and_6_and_minis_0_and_1() {
    let spins = [
        ("####...### ###...#### ####.####.", "turn down*30 turn drop", (1, 2)),
        ("####...### ###...#### ####.#####", "turn down*30 turn drop", (2, 4)),
        ("##........ #......... #.######## #..####### #.########", "down*20 left*3 turn drop", (3, 6)),
        ("......#... .#########", "left*3 down*30 turn drop", (1, 0)),
        ("##........ .......... #......... #..####### #.########", "turn*2 down*20 left*3 back drop", (2, 1)),
    ];
    for (stack, script, expected) in spins {
        let mut game = modern_versus("T", stack);
        game.play(script);
        assert_eq!((game.tally().lines, traffic(&game).sent), expected, "{stack}");
    }
}

#[test]
fn back_to_back_adds_one_and_a_perfect_clear_sends_ten_in_place_of_all() {
    let mut game = modern_versus("IOII", &rows(12, WELL));
    game.play(INTO_THE_WELL).play("drop").play(INTO_THE_WELL);
    assert_eq!(traffic(&game).sent, 4 + 5);

    let mut game = modern_versus("II", &rows(8, WELL));
    game.play(INTO_THE_WELL).play(INTO_THE_WELL);
    assert_eq!(traffic(&game).sent, 4 + 10);
}

#[test]
fn a_combo_adds_to_each_clear() {
    let mut game = modern_versus("OOOOO", &rows(11, "####..####"));
    let sent: Vec<_> = (0..5).map(|_| traffic(game.play("drop")).sent).collect();
    // Doubles of 1, with 0, 0, 1, 1 and 2 more.
    assert_eq!(sent, [1, 2, 4, 6, 9]);
}

#[test]
fn an_attack_first_cancels_the_oldest_waiting_rows() {
    let mut game = modern_versus("II", &rows(9, WELL));
    game.play("^3 1200 ^2").play(INTO_THE_WELL);
    assert_eq!(game.meter().attacks().collect::<Vec<_>>(), [(1, 1700)]);
    game.play(INTO_THE_WELL);
    assert_eq!(traffic(&game), Traffic { sent: 4, received: 5, cancelled: 5, risen: 0 });
}

#[test]
fn rows_wait_500_ms_and_then_rise_at_a_lock_that_clears_nothing() {
    let mut game = modern_versus("OIO", "###....###");
    game.play("^2 1499 left*4 drop");
    assert_floor(&game, "##........ ##........ ###....###");
    game.play("1500 drop");
    assert_floor(&game, "##........ ##........");
    game.play("right*4 drop");
    let garbage = row(&game, 0);
    assert_floor(&game, &["##......## ##......##", &rows(2, &garbage)].concat());
    assert_eq!((garbage.matches('.').count(), traffic(&game).waiting()), (1, 0));
    let filled = garbage.find('#').unwrap() as i8;
    assert_eq!([(filled, 1), (0, 2)].map(|cell| game.paints().get(cell)), [GARBAGE_PAINT, 1]);
}

#[test]
fn at_most_eight_rise_at_once_and_each_attack_has_one_hole() {
    let mut game = modern_versus("OO", "");
    game.play("^5 ^6 1500 drop");
    assert_eq!((traffic(&game).risen, traffic(&game).waiting()), (8, 3));
    game.play("drop");
    let mut holes: Vec<_> = (0..11).map(|y| row(&game, y)).collect();
    assert_ne!(holes[5], holes[6]);
    holes.dedup();
    assert_eq!(holes.len(), 2);
}

#[test]
fn garbage_does_not_disturb_the_pieces() {
    for &rule_set in testing::games::WITH_HARD_DROP {
        let [mut left_alone, mut attacked] = [(); 2].map(|()| versus(rule_set, "", ""));
        attacked.play("^1 ^2");
        for game in [&mut left_alone, &mut attacked] {
            game.play("1500 drop 3500 drop 5500");
        }
        assert_eq!((attacked.previews(), traffic(&attacked).risen), (left_alone.previews(), 3));
    }
}

#[test]
fn a_cell_pushed_out_of_the_top_loses() {
    // Colour has no hidden rows, Handheld two and Modern twenty. The tower keeps clear of the spawn.
    for (rule_set, tower, height) in [
        (RuleSet::Colour, "#..............", 25),
        (RuleSet::Handheld, "#.........", 22),
        (RuleSet::Modern, "#.........", 40),
    ] {
        for (received, end) in [(4, None), (5, Some(End::TopOut))] {
            let mut game = versus(rule_set, "O", &rows(height - 4, tower));
            game.play(&format!("^{received} 1500 drop 2100"));
            assert_eq!(game.end(), end, "{rule_set:?}");
        }
    }
}

#[test]
fn the_level_rises_every_30_seconds_and_not_with_lines() {
    let mut game = versus(RuleSet::Handheld, "", "");
    assert_eq!(game.changes(62_000, |game| game.tally().level), [31_000, 61_000]);
    let mut game = modern_versus("III", &rows(13, WELL));
    assert_eq!(game.play(&[INTO_THE_WELL; 3].join(" ")).tally().level, 1);
}

#[test]
fn no_other_mode_receives_anything() {
    let mut game = stage(Setup::new(RuleSet::Modern, Mode::Marathon, 1), "O", "");
    assert_floor(game.play("^4 600 drop"), "....##.... ....##....");
}
