//! Puzzle links, whole, mangled and damaged.

use coach::puzzle::{GoalTracker, Puzzle, PuzzleGoal, unpack_puzzle};
use encoding::envelope::{self, Checksum, MAX_BYTES, ReadError};
use engine::{Handling, Position, QueuedPiece, Random, RuleSet, Tetromino};

use super::support::puzzle;
use crate::screens::learn::content::Course;

const LINK: &str = include_str!("../../../../tests/formats/2/puzzle.txt");

fn linked() -> Puzzle {
    puzzle("modern,.......b../L..ZZ.S.../L...ZZSSOO/XX.XXXX###,JT1,I,spin-2")
}

#[test]
fn the_link_of_version_2_opens_and_is_still_what_is_written() {
    assert_eq!((Puzzle::find(LINK), linked().fragment().as_str()), (Ok(linked()), LINK.trim()));
}

#[test]
fn every_puzzle_comes_back_from_a_short_link() {
    for puzzle in Course::all().flat_map(Course::exercises).map(|it| it.puzzle().unwrap()) {
        assert!(puzzle.fragment().len() < 120);
        assert_eq!(Puzzle::find(&puzzle.fragment()), Ok(puzzle));
    }
}

#[test]
fn the_largest_puzzle_comes_back() {
    let mut position = Position::empty(RuleSet::Modern);
    (0..400_u16).for_each(|it| position.paint(((it % 10) as i8, (it / 10) as i8), Some((it % 15) as u8)));
    position.queue = vec![QueuedPiece { kind: Tetromino::Z, facing: 3, paint: 12 }; Position::MOST_PIECES];
    let puzzle = Puzzle { position, goal: PuzzleGoal::Cancel(20) };
    assert_eq!(Puzzle::find(&puzzle.fragment()), Ok(puzzle));
}

#[test]
fn a_link_is_found_in_whatever_was_pasted() {
    let link = LINK.trim();
    let (start, end) = link.split_at(30);
    for text in [
        format!("\u{feff}试试这个：https://example.org/{link}。很难！"),
        format!("> {start}\r\n> {end} and bf2.p. is how they start"),
        format!("{start} was cut, so here it is again: [puzzle]({link})"),
        link.replace('#', "%23").replace('.', "．"),
    ] {
        assert_eq!(Puzzle::find(&text), Ok(linked()), "{text}");
    }
}

#[test]
fn a_bad_link_is_named() {
    let link = LINK.trim();
    for end in "#bf2.p".len()..link.len() {
        assert_eq!(Puzzle::find(&link[..end]), Err(ReadError::Cut), "{end}");
    }
    assert_eq!(Puzzle::find(&format!("{} Try this one. It is good.", &link[..30])), Err(ReadError::Cut));
    for at in "#bf2.p.".len()..link.len() {
        let other = if &link[at..=at] == "0" { "1" } else { "0" };
        assert_eq!(
            Puzzle::find(&[&link[..at], other, &link[at + 1..]].concat()),
            Err(ReadError::Damaged),
            "{at}"
        );
    }
    assert_eq!(Puzzle::find(&link.replace("bf2", "bf3")), Err(ReadError::Newer));
    assert_eq!(
        Puzzle::find(include_str!("../../../../tests/formats/2/challenge.txt")),
        Err(ReadError::Foreign)
    );
    assert_eq!(Puzzle::find(&"x".repeat(MAX_BYTES + 1)), Err(ReadError::TooLarge));
}

#[test]
fn under_a_correct_checksum_an_unknown_goal_is_newer_and_no_bytes_cause_a_panic() {
    let bytes = envelope::from_base64(LINK.split('.').nth(2).unwrap()).unwrap();
    let mut later = bytes.clone();
    later[2] = b'z';
    let text = ["bf2.p.", &envelope::to_base64(&later)].concat();
    assert_eq!(
        Puzzle::find(&format!("{text}.{}", Checksum::default().extended(&text).to_hex())),
        Err(ReadError::Newer)
    );

    let (mut random, mut opened) = (Random::new(2, 0), 0);
    for _ in 0..2000 {
        let mut bytes = bytes.clone();
        for _ in 0..2 {
            let at = usize::from(random.below(bytes.len() as u8));
            bytes[at] = random.below(255);
        }
        if let Ok(puzzle) = unpack_puzzle(&envelope::to_base64(&bytes)) {
            GoalTracker::new(&puzzle).follow(&puzzle.game(Handling::DEFAULT, 0));
            puzzle.solve(200);
            assert!(Puzzle::parse(&puzzle.text()).is_some());
            opened += 1;
        }
    }
    assert!((100..1900).contains(&opened));
}
