//! Games from a given position.

use engine::{End, Game, Mode, Position, QueuedPiece, RuleSet, Setup, Tetromino};

use crate::support::{Play, puzzle};

fn letters(pieces: impl IntoIterator<Item = QueuedPiece>) -> String {
    pieces.into_iter().map(|it| it.kind.letter()).collect()
}

#[test]
fn a_queue_runs_out_with_the_held_piece_last() {
    let mut play = Play::of(&puzzle("modern,,IJLOSTZ,,rows-9"));
    assert_eq!(
        (letters(play.game.previews().to_vec()), letters(play.game.coming())),
        ("JLOST".into(), "JLOSTZ".into())
    );
    play.keys("h![!]!![!");
    assert_eq!((play.game.previews().len(), play.game.may_hold()), (0, true));
    play.keys("]!");
    assert_eq!(
        (play.game.piece().unwrap().kind, play.game.held_piece(), play.game.may_hold()),
        (Tetromino::I, None, false)
    );
    play.keys("h!");
    assert_eq!((play.game.end(), play.game.tally().pieces), (Some(End::Goal), 7));
}

#[test]
fn the_only_piece_cannot_be_held_and_no_piece_is_no_game() {
    let mut play = Play::of(&puzzle("modern,,T,,dig"));
    play.keys("h");
    assert_eq!((play.game.piece().unwrap().kind, play.game.held_piece()), (Tetromino::T, None));
    assert_eq!(Play::of(&puzzle("modern,,,S,dig")).game.piece().unwrap().kind, Tetromino::S);
    assert_eq!(Play::of(&puzzle("handheld,,,,dig")).game.end(), Some(End::Goal));
}

#[test]
fn without_a_goal_the_seeds_pieces_follow_the_given_ones() {
    for (rules, rule_set) in
        [("handheld", RuleSet::Handheld), ("colour", RuleSet::Colour), ("modern", RuleSet::Modern)]
    {
        let plain = Game::new(Setup::new(rule_set, Mode::Zen, 7));
        let own = letters(plain.falling_dealt().into_iter().chain(plain.coming().take(19)));
        for given in ["", "T", "SSSSSSSZ"] {
            let game = Play::of(&puzzle(&format!("{rules},,{given},,free"))).game;
            let dealt = letters(game.falling_dealt().into_iter().chain(game.coming().take(19 + given.len())));
            assert_eq!(dealt, [given, &own].concat());
        }
    }
}

#[test]
fn floating_cells_stay_up_and_keep_their_paint() {
    let mut play = Play::of(&puzzle("modern,Z........./........../##########/XXX....XXX,IO,,rows-9"));
    assert_eq!(Position::of(&play.game).texts()[0], "Z........./........../XXX....XXX");
    play.keys("!");
    assert!(!play.locks[0].clear.perfect);
    play.keys("[!");
    assert_eq!(Position::of(&play.game).texts()[0], "OO......../OO......../Z........./..........");
}

#[test]
fn nothing_falls_or_locks_by_itself() {
    for rules in ["handheld", "colour", "modern"] {
        let mut play = Play::of(&puzzle(&format!("{rules},,T,,dig")));
        let start = play.game.piece();
        play.game.advance_to(3_600_000);
        assert_eq!(play.game.piece(), start);
        play.keys("_");
        play.game.advance_to(7_200_000);
        assert!(play.game.piece() != start && play.locks.is_empty() && play.game.end().is_none());
    }
}

#[test]
fn a_field_that_is_full_to_the_top_ends_the_game_at_once() {
    let rows = ["#########."; 40].join("/");
    assert_eq!(Play::of(&puzzle(&format!("modern,{rows},I,,dig"))).game.end(), Some(End::TopOut));
}

#[test]
fn a_text_that_does_not_fit_the_rules_is_refused() {
    let (tall, long) = ([".........#"; 23].join("/"), "I".repeat(Position::MOST_PIECES + 1));
    let cases = [
        ("#########", "", ""),
        ("?.........", "", ""),
        ("方.......", "", ""),
        (&tall, "", ""),
        ("", &long, ""),
        ("", "1I", ""),
        ("", "I4", ""),
        ("", "I", "O"),
    ];
    for (rows, queue, held) in cases {
        assert_eq!(Position::parse(RuleSet::Handheld, rows, queue, held), None, "{rows} {queue} {held}");
    }
    let text = "colour,abcde#X.......I/.............../I..............,J3OS1,,combo-2";
    assert_eq!(puzzle(text).text(), text);
}
