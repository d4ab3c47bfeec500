//! The ten bot levels, through real inputs. The ladder example measures each against the next.

use coach::Coach;
use coach::protocol::{Answer, Question};
use coach::versus::{BotSeat, Network, Skill};
use engine::{Button, Input, Mode, Ms, RuleSet, Setup};
use replay::{BotLevel, Marks, Recording};
use round::{Decision, Round, versus};
use testing::games::{feed, inputs_of};
use testing::script::{Scripted, rows, stage};

use crate::ladder::round_of_bot_levels;

fn played(rule_set: RuleSet, seed: u32, bot_levels: [u16; 2], limit: Ms) -> Round {
    round_of_bot_levels(
        Setup::new(rule_set, Mode::Versus, seed),
        &Network::trained(rule_set),
        bot_levels,
        limit,
    )
}

#[test]
fn each_bot_level_keeps_its_pace() {
    for bot_level in BotLevel::RANGE {
        let period = Skill::of(BotLevel::nearest(bot_level.into())).period;
        let round = played(RuleSet::Modern, 1, [bot_level, 1], 16 * period);
        let (pieces, time) = (round.game().tally().pieces, round.game().elapsed());
        assert!(pieces.abs_diff(time / period) <= 1, "level {bot_level}: {pieces} pieces in {time} ms");
    }
}

#[test]
fn the_seventh_beats_the_first_who_never_holds_under_every_rule_set() {
    for (&rule_set, seed) in
        testing::games::WITH_HARD_DROP.iter().flat_map(|rule_set| [(rule_set, 1), (rule_set, 2)])
    {
        let round = played(rule_set, seed, [1, 7], 600_000);
        assert!(matches!(versus::decision(round.seats()), Some(Decision::Lost(_))), "{rule_set:?}");
        assert!(inputs_of(&round.run().log).iter().all(|&(_, input)| input != Input::Press(Button::Hold)));
    }
}

#[test]
fn a_bot_level_sees_its_meter() {
    let bot =
        BotSeat { skill: Skill::of(BotLevel::nearest(10)), network: &Network::trained(RuleSet::Modern) };
    // Two rows are a poor use of an I, unless anything else is the end.
    let stack = rows(2, "#########.") + &rows(11, ".#########");
    let mut game = stage(Setup::new(RuleSet::Modern, Mode::Versus, 1), "OISZJ", &stack);
    for (time, input) in bot.inputs(game.play("1000 ^8 1500")).unwrap() {
        game.apply(time, input);
    }
    assert_eq!((game.end(), game.meter().traffic().cancelled), (None, 1));
}

#[test]
fn the_answer_for_a_piece_depends_only_on_the_run_and_the_bot_level() {
    let mut coach = Coach::default();
    for &rule_set in testing::games::WITH_HARD_DROP {
        let mut recording = Recording::new(1, Setup::new(rule_set, Mode::Versus, 5), Marks::COACH);
        for bot_level in BotLevel::RANGE {
            let question = Question::Spar(recording.run().encode(), BotLevel::nearest(bot_level.into()));
            let answer = coach.answer(question.clone());
            assert_eq!(answer, Coach::default().answer(question));
            let Answer::Played { inputs, stop, digest } = answer else { panic!("{answer:?}") };
            feed(&mut recording, &inputs, stop);
            assert_eq!(recording.run().digest, digest);
            while recording.game().tally().pieces < bot_level.into() {
                recording.advance_to(recording.game().next_deadline().unwrap());
            }
            assert!(recording.game().last_lock().unwrap().dropped);
        }
    }
    assert_eq!(coach.answer(Question::Spar("bf2".into(), BotLevel::nearest(1))), Answer::Refused);
}
