//! What the coach says in the editor, and its hints towards a perfect clear.

use coach::perfect::ClearPlan;
use coach::protocol::{Answer, DeviceKeys, LivePosition, Merit, Question};
use coach::puzzle::{Puzzle, PuzzleAnswer, PuzzleGoal, PuzzleStep, SHOW_BUDGET};
use coach::{Coach, Placement};
use engine::{Button, Game, Handling, Input, Mode, RuleSet, Setup, Spin};
use replay::{Marks, fragment_of};

use super::support::{editor, modern};
use crate::app::Command;
use crate::app::tests::tab::{Tab, assert_says};
use crate::input::Action;
use crate::screens::editor::EditorMessage::*;
use crate::screens::editor::drawing::Drawing;
use crate::screens::editor::{EditorMessage, EditorPanel, MOMENT_LINK, Solvable};
use crate::text::Lang;
use crate::text::advice::coach_says;

const OPENER: &str = "#####...../######..../#######.../######....";

fn editing(rows: &str, queue: &str, held: &str) -> Tab {
    Tab::new(&format!("#{}", Drawing::of_position(modern(rows, queue, held)).fumen().unwrap()))
}

fn remark(tab: &Tab) -> String {
    editor(tab).remark(tab.context()).1.join(" ")
}

fn answered(mut tab: Tab, question: EditorMessage) -> Tab {
    tab.send(question);
    tab.answer_all();
    tab
}

#[test]
fn a_search_gives_the_steps_or_else_the_chance_or_else_the_reason() {
    assert_says(&remark(&answered(editing(OPENER, "", "I"), FindClear)), "711 of the 840");
    assert_says(&remark(&answered(editing("#.........", "IT", ""), FindClear)), "no perfect clear");
    assert_says(&remark(&answered(editing("", "", ""), FindClear)), "Add 4 more");

    let mut tab = answered(editing(OPENER, "TIOLJ", "I"), FindClear);
    assert_says(&remark(&tab), "in 4 pieces");
    assert_eq!(tab.cells("live"), 4);
    tab.send(Turn(4));
    assert_eq!((tab.cells("c"), editor(&tab).drawing().page_count()), (0, 1));
    tab.send(KeepSteps);
    assert_eq!(editor(&tab).drawing().page_count(), 5);
}

#[test]
fn an_edit_cancel_or_a_lost_worker_ends_a_search() {
    let ends: [fn(&mut Tab); 4] = [
        |tab| tab.send(Touch((0, 0), false)),
        |tab| tab.send(CloseStudy),
        |tab| tab.send(Command::Back),
        |tab| tab.send(Command::CoachFailed),
    ];
    for end in ends {
        let mut tab = editing("", "TIJL", "");
        tab.send(FindClear);
        assert!(tab.answer() && tab.answer() && editor(&tab).is_waiting());
        end(&mut tab);
        tab.answer();
        assert!(editor(&tab).stage().is_none() && tab.questions.is_empty());
    }
}

#[test]
fn the_coach_shows_its_move_and_plays_for_the_goal() {
    let mut tab = answered(editing("#########./#########./#########./#########.", "OI", ""), AskCoach);
    assert_eq!(tab.cells("hint"), 4);
    tab.send(Goal(PuzzleGoal::Quad));
    assert_eq!(tab.cells("hint"), 0);
    let mut tab = answered(tab, AskCoach);
    assert_says(&remark(&tab), "Hold");
    assert_says(&remark(&tab), "reaches the goal");
    tab.send(Goal(PuzzleGoal::Rows(9)));
    assert_says(&remark(&answered(tab, AskCoach)), "cannot reach");
    assert_says(&answered(editing("", "", ""), AskCoach).notices(), "needs a piece");
}

#[test]
fn a_hint_uses_only_what_is_seen_and_a_hold_that_is_free() {
    let game = |rows, queue| {
        Puzzle { position: modern(rows, queue, ""), goal: PuzzleGoal::PerfectClear }
            .game(Handling::DEFAULT, 1)
    };
    let next = |game: &Game| {
        let position = LivePosition::of(game).unwrap();
        ClearPlan::in_reach(&position)?.next_move(&position).map(|(choice, pieces)| (choice.hold, pieces))
    };
    assert_eq!(next(&game("######....", "SI")), Some((true, 1)));
    let mut spent = game("######....", "IS");
    assert_eq!(next(&spent), Some((false, 1)));
    spent.apply(spent.now(), Input::Press(Button::Hold));
    assert_eq!(next(&spent), None);
    assert_eq!(next(&game("", "OOSOOO")).map(|it| it.1), Some(5));
    assert_eq!(next(&game("", "IIIIIIIIII")), None);
    let marathon = Setup::new(RuleSet::Modern, Mode::Marathon, 1);
    assert_eq!(next(&Game::of_position(marathon, &modern("######....", "I", ""), true, None)), None);
}

/// The hint is asked for again after every key, as the page does.
#[test]
fn following_the_hints_gets_the_perfect_clear_that_they_promise() {
    let mut kept = 0;
    for seed in 0..40 {
        let puzzle = Puzzle { position: modern(OPENER, "", ""), goal: PuzzleGoal::Free };
        let (mut game, mut coach, mut due) = (puzzle.game(Handling::DEFAULT, seed), Coach::default(), None);
        while due.is_none_or(|due| game.tally().pieces < due) {
            let question = Question::Hint(LivePosition::of(&game).unwrap(), DeviceKeys::ALL);
            let Answer::Hint(Some(advice)) = coach.answer(question) else { panic!("no hint") };
            let Merit::PerfectClear(pieces) = advice.why else { break };
            let promised = game.tally().pieces + u32::from(pieces);
            assert_eq!(*due.get_or_insert(promised), promised, "seed {seed}");
            let words = coach_says(Some(Some(&advice)), None, Lang::ENGLISH).unwrap();
            assert_says(&words, &format!("Perfect clear in {pieces}"));
            let placement = Placement { piece: advice.piece, spin: Spin::None };
            for (time, input) in (PuzzleStep { placement, keys: advice.keys[..1].into() }).inputs(&game, 30) {
                game.apply(time, input);
            }
            game.advance_to(game.now() + 1000);
        }
        assert_eq!(game.board().stack_height() == 0, due.is_some(), "seed {seed}");
        kept += u32::from(due.is_some());
    }
    assert!(kept >= 20, "{kept}");
}

#[test]
fn a_moment_of_a_replay_knows_where_its_bag_stands() {
    let mut tab = Tab::playing("?rules=modern&mode=zen&seed=2", 1);
    tab.send(Command::Fragment(fragment_of(&tab.run())));
    tab.keys("End");
    tab.visit(MOMENT_LINK);
    let mut tab = Tab::open(&tab.disk, "#editor");
    let last = editor(&tab).drawing().position().queue[5].kind;
    for commands in [vec![], vec![Mirror, Mirror], vec![RemovePiece, AddPiece(last)]] {
        commands.into_iter().chain([FindClear]).for_each(|it| tab.send(it));
        tab.answer_all();
        assert_says(&remark(&tab), "of the 840 possible queues");
        assert!(!remark(&tab).contains("assumes"));
    }
}

#[test]
fn during_the_steps_of_a_perfect_clear_the_tools_work_on_the_step_that_is_shown() {
    let at_second_step = || {
        let mut tab = editing("######..../######....", "OO", "");
        tab.send(FindClear);
        tab.answer_all();
        tab.send(Turn(1));
        tab
    };
    let mut tab = at_second_step();
    let shown = editor(&tab).shown().clone();
    assert_ne!(shown.position(), editor(&tab).drawing().position());
    let fragment = shown.puzzle().unwrap().fragment();
    tab.send(Share);
    let Some(EditorPanel::Share(exports)) = editor(&tab).panel() else { panic!("nothing is shared") };
    assert_eq!((&exports.link, &exports.page), (&Ok(fragment), &shown.page_fumen()));

    tab.send(Play);
    assert_eq!(*tab.game().board(), shown.position().board);

    let mut tab = at_second_step();
    tab.send(Mirror);
    let rows =
        |drawing: &Drawing| drawing.pages().map(|page| page.position.board.rows[0]).collect::<Vec<_>>();
    let flipped: Vec<_> = rows(&shown).into_iter().map(|row| row.reverse_bits() >> 6).collect();
    assert_eq!((rows(editor(&tab).shown()), editor(&tab).shown().page_index()), (flipped, 1));
}

#[test]
fn sharing_a_puzzle_says_whether_it_has_a_solution() {
    for (queue, expected) in [("I", Solvable::Yes), ("O", Solvable::No)] {
        let mut tab = editing("######....", queue, "");
        [Goal(PuzzleGoal::Rows(1)), Share].into_iter().for_each(|it| tab.send(it));
        tab.answer_all();
        assert!(matches!(editor(&tab).panel(), Some(EditorPanel::Share(it)) if it.solvable == expected));
    }
}

#[test]
fn advice_on_a_moment_of_an_unfinished_game_marks_that_game() {
    for (is_left, ask) in [(false, true), (true, true), (false, false)] {
        let mut tab = Tab::playing("?rules=modern", 3);
        let link = fragment_of(&tab.run());
        if is_left {
            tab.send(Command::Tap(Action::Quit));
        }
        tab.send(Command::Fragment(link));
        tab.keys("End");
        tab.visit(MOMENT_LINK);
        // The drawing knows its game after a reload too.
        let mut tab = Tab::open(&tab.disk, "#editor");
        if ask {
            tab.send(EditorMessage::AskCoach);
            tab.answer_all();
        }
        let games = tab.reopened().context().profile().games.clone();
        let marks: Vec<_> = games.all().iter().map(|game| game.entry.marks).collect();
        assert_eq!(marks, [if ask { Marks::HINTED } else { Marks::empty() }]);
    }
}

#[test]
fn a_chance_says_what_it_assumes_of_a_bag_that_the_drawing_does_not_know() {
    assert_says(&remark(&answered(editing(OPENER, "TI", "S"), FindClear)), "still holds J L O S Z");
    // This needs a second O. Only an I is left in the assumed bag, but the real one may differ.
    let two_pits = "..#..#..../..#..#..../######..../######....";
    let said = remark(&answered(editing(two_pits, "OLJSZT", ""), FindClear));
    assert!(!said.contains("there is no perfect clear"), "{said}");
}

#[test]
fn a_chance_in_classic_knows_that_a_piece_seldom_comes_twice() {
    let mut tab = editing(&["..########"; 4].join("/"), "O", "");
    tab.send(Rules(RuleSet::Classic));
    let said = remark(&answered(tab, FindClear));
    assert_says(&said, "3.57% chance");
    assert_says(&said, "1 of the 7");
}

#[test]
fn a_board_that_needs_rotate_180_is_not_said_to_have_no_clear_at_all() {
    let (rows, queue) = ("#....#####/###..#####/####..####", "JL");
    let puzzle = Puzzle { position: modern(rows, queue, ""), goal: PuzzleGoal::PerfectClear };
    let PuzzleAnswer::Solution(steps) = puzzle.solve(SHOW_BUDGET) else { panic!("it has no solution") };
    assert!(steps.iter().flat_map(|step| &step.keys).any(|key| key.0 == Button::Rotate180));
    assert_says(&remark(&answered(editing(rows, queue, ""), FindClear)), "Rotate 180 was not tried");
}
