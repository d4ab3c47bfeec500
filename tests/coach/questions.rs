//! Questions that are out of turn, mixed together or damaged.

use brickfall::coach::Coach;
use brickfall::coach::protocol::{Answer, Position, Question, Speed};
use brickfall::engine::{Game, Random, RuleSet, Setup, Spin};
use brickfall::envelope::{from_bytes, to_bytes};
use brickfall::replay::Run;

use crate::support::{careless_play, marathon, pick, ragged_board};

#[test]
fn what_cannot_be_read_or_follows_nothing_is_refused() {
    let run = careless_play(marathon(RuleSet::Modern, 1), 3, |_| false).recording().run().clone();
    let mismatched = Run { digest: !run.digest, ..run.clone() };
    let setup = Setup { revision: 0, ..run.setup };
    let mut coach = Coach::default();
    for question in [
        Question::ReviewMore,
        Question::PlayMore,
        Question::Review("bf1.nonsense".into()),
        Question::Review(mismatched.encode()),
        Question::Finesse(String::new()),
        Question::Play { setup, speed: Speed::Gentle },
        Question::Hint(Position { level: 0, ..Position::of(&Game::new(run.setup)).unwrap() }),
    ] {
        assert_eq!(coach.answer(question.clone()), Answer::Refused, "{question:?}");
    }
    assert_eq!(from_bytes(&coach.answer_bytes(&[])), Some(Answer::Refused));
}

#[test]
fn a_hint_a_review_and_a_game_do_not_disturb_each_other() {
    let setup = marathon(RuleSet::Modern, 1);
    let run = careless_play(setup, 15, |index| index % 3 == 0).recording().run().encode();
    let hint = Question::Hint(Position::of(&Game::new(setup)).unwrap());
    let threads = [
        [Question::Review(run), Question::ReviewMore, Question::ReviewMore],
        [Question::Play { setup, speed: Speed::Steady }, Question::PlayMore, Question::PlayMore],
        [hint.clone(), hint.clone(), hint],
    ];
    let (mut shared, mut separate) = (Coach::default(), <[Coach; 3]>::default());
    for turn in 0..3 {
        for (questions, alone) in threads.iter().zip(&mut separate) {
            let answer = shared.answer(questions[turn].clone());
            assert_ne!(answer, Answer::Refused);
            assert_eq!(answer, alone.answer(questions[turn].clone()));
        }
    }
}

#[test]
fn damaged_questions_are_answered_or_refused() {
    let (mut coach, mut refused) = (Coach::default(), 0);
    for seed in 0..3000 {
        let random = &mut Random::new(seed, 0);
        let setup = marathon(pick(random, &RuleSet::ALL), seed);
        let (rules, board) = (setup.rules(), ragged_board(setup.rules(), 20, random));
        let Some(position) = Position::of(&Game::staged(setup, board, &[])) else { continue };
        let piece = rules.landing(&board, position.piece);
        let fewest = Question::FewestKeys { setup, board, piece, spin: Spin::None };
        let mut bytes = to_bytes(&if seed % 2 == 0 { Question::Hint(position) } else { fewest });
        for _ in 0..=random.below(3) {
            let at = random.below(bytes.len() as u8) as usize;
            bytes[at] = pick(random, &[0, 1, 2, 5, 40, 127, 128, 255]);
        }
        refused += u32::from(from_bytes::<Answer>(&coach.answer_bytes(&bytes)).unwrap() == Answer::Refused);
    }
    assert!((500..2500).contains(&refused), "{refused} were refused");
}
