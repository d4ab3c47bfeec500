use coach::perfect::{ClearReport, ClearSearch};
use coach::protocol::LivePosition;
use coach::{Choice, Placement};
use drills::{Solver, WellKnown};
use engine::{Button, Position, Tetromino};
use profile::{DrillScore, DrillScores, PresetList};

use super::opener::Side;
use super::{DrillMessage, Drills, words};
use crate::app::tests::tab::{Tab, assert_says, key_of};
use crate::app::{Command, Route, Status};
use crate::screens::editor::{Editor, EditorMessage, Training, TypedField};
use crate::text::Lang;

/// Four rows that lack four columns.
const WALL: &str = "v115@9gF8DeF8DeF8DeF8NeAgH";
/// For an O, an L and an I. If the O drops straight down, the L goes in only by Rotate 180.
const LEDGE: &str = "v115@HhB8EeG8CeG8DeB8JeAgH";

impl Tab {
    fn make(&mut self, choice: Choice) {
        let route = LivePosition::of(self.game()).unwrap().route(choice).unwrap();
        let presses = route.keys.into_iter().chain([(Button::HardDrop, 1)]);
        for (button, times) in choice.hold.then_some((Button::Hold, 1)).into_iter().chain(presses) {
            (0..times).for_each(|_| self.keys(key_of(button)));
        }
    }

    fn queue(&self, pieces: usize) -> Position {
        let queue =
            self.game().falling_dealt().into_iter().chain(self.game().coming()).take(pieces).collect();
        Position { queue, ..Position::of(self.game()) }
    }

    fn moves_for(&self, opener: drills::Opener) -> Vec<Choice> {
        let queue: Vec<_> = self.queue(22).queue.iter().map(|it| it.kind).collect();
        Solver::new(opener).solve(&queue).expect("a bag that builds it")
    }

    fn build(&mut self, opener: drills::Opener) {
        self.moves_for(opener).into_iter().for_each(|choice| self.make(choice));
    }

    fn clear(&mut self) {
        self.answer_all();
        let position = self.queue(11 - usize::from(self.game().held_piece().is_some()));
        let ClearReport::Steps(steps) = ClearSearch::for_steps(&position).unwrap().finish() else {
            panic!("no clear")
        };
        for step in steps {
            self.make(step.into());
            self.answer_all();
        }
    }

    /// Tries, successes, the streak and the best.
    fn score(&self) -> [u32; 4] {
        let DrillScore { tries, successes, streak, best_streak } = self.screen::<Drills>().score;
        [tries, successes, streak, best_streak]
    }

    fn remark(&self) -> String {
        self.screen::<Drills>().remark.as_ref().map(|it| it.words(Lang::ENGLISH)).unwrap_or_default()
    }

    fn marked(&self) -> (usize, usize) {
        let (target, wrong) = self.screen::<Drills>().marks(self.context());
        (target.len(), wrong.len())
    }
}

#[test]
fn each_opener_is_built_five_times_in_a_row_either_way_round_with_no_wait() {
    for known in WellKnown::ALL {
        let mut tab = Tab::new(&format!("#drill={}", known.name()));
        (0..3).for_each(|_| tab.build(known.opener()));
        tab.send(DrillMessage::Side(Side::Mirrored));
        (0..2).for_each(|_| tab.build(known.opener().mirrored()));
        assert_eq!((tab.score(), tab.pieces(), tab.now), ([5; 4], 0, 0), "{known:?}");
        assert!(tab.game().piece().is_some() && tab.questions.is_empty());
        let again = Tab::open(&tab.disk, "#drill=openers");
        assert_eq!(
            words::score(again.screen::<Drills>().score, Lang::ENGLISH),
            "5 in a row · best 5 · 100% of 5"
        );
    }
}

#[test]
fn a_miss_names_and_marks_its_piece_and_the_next_try_follows_by_itself() {
    let mut tab = Tab::new("#drill=tki");
    tab.build(WellKnown::Tki.opener());
    tab.keys("KeyH");
    assert_eq!(tab.marked(), (0, 0));
    let letter = tab.game().piece().unwrap().kind.letter();
    tab.keys("ArrowLeft ArrowLeft Space Space Space");
    assert_eq!(tab.remark(), format!("The {letter} went in the wrong place."));
    assert_eq!((tab.score(), tab.pieces(), tab.marked()), ([2, 1, 0, 1], 1, (28, 4)));
    tab.wait(super::MISS_SHOWN_MS);
    assert_eq!((tab.pieces(), tab.marked()), (0, (0, 0)));
    assert_says(&tab.remark(), "wrong place");
}

#[test]
fn starting_again_is_a_miss_only_once_a_piece_is_down() {
    let mut tab = Tab::new("#drill=mko");
    tab.keys("KeyR ArrowLeft KeyR");
    assert_eq!(tab.score(), [0; 4]);
    tab.make(tab.moves_for(WellKnown::Mko.opener())[0]);
    tab.keys("KeyR");
    assert_eq!(tab.score(), [1, 0, 0, 0]);
}

#[test]
fn scores_add_up_over_tabs_and_devices_and_are_never_counted_twice() {
    let (mut one, elsewhere) = (Tab::new("#drill=tki"), testing::storage::Disk::default());
    elsewhere.contents().tabs_opened = 50;
    let [mut beside, mut other] = [&one.disk, &elsewhere].map(|disk| Tab::open(disk, "#drill=tki"));
    [&mut one, &mut beside, &mut other].into_iter().for_each(|tab| tab.build(WellKnown::Tki.opener()));
    one.hear_storage();
    assert_eq!(one.score(), [2; 4]);
    let file = one.export();
    (0..2).for_each(|_| other.import(&file));
    let score = DrillScores::of(&other.reopened().context().store).score("tki");
    assert_eq!(score, DrillScore { tries: 3, successes: 3, streak: 1, best_streak: 2 });
}

#[test]
fn a_fumen_becomes_a_drill_on_the_list_and_a_bad_one_changes_nothing() {
    let fumen = "v115@9gBtDewhilwwBtCewhglRpxwR4Bewhg0RpwwR4Cewh?i0JeAgH";
    let mut tab = Tab::new("#drill=tki");
    for (text, cause) in [(&fumen[..20], "cut short"), (WALL, "no coloured cells"), ("tkj", "neither")] {
        tab.send(Route::Drill(format!("#drill={text}")));
        assert_says(&tab.notices(), cause);
        assert_eq!(tab.screen::<Drills>().link, "#drill=tki");
    }
    tab.send(Route::Drill(format!("#drill=Try https://fumen.zui.jp/?{fumen}")));
    tab.build(drills::Opener::of_pages(&fumen::read(fumen).unwrap()).unwrap().0);
    let again = Tab::open(&tab.disk, &tab.screen::<Drills>().link);
    assert_eq!((again.score(), again.notices().as_str()), ([1; 4], ""));
    let in_classic_colours = Tab::open(&tab.disk, &format!("#drill={}", fumen.replace("AgH", "AAA")));
    assert_eq!(in_classic_colours.screen::<Drills>().link, again.screen::<Drills>().link);
    let names: Vec<_> = PresetList::Openers.of(again.records()).into_iter().map(|it| it.name).collect();
    assert_eq!(names, ["My opener 1"]);
}

#[test]
fn perfect_clears_follow_one_another_on_the_same_bags() {
    let mut tab = Tab::new("#drill=clears");
    (0..2).for_each(|_| tab.clear());
    assert_eq!(tab.score(), [2; 4]);
    assert!(tab.pieces() >= 10, "{}", tab.remark());
}

#[test]
fn the_move_that_spoils_a_clear_is_found_even_if_the_coach_is_behind() {
    let mut tab = Tab::new("#drill=clears");
    (0..4).for_each(|_| tab.keys("Space"));
    tab.answer_all();
    assert_says(&tab.remark(), "This would have worked");
    assert_eq!((tab.score(), tab.status()), ([1, 0, 0, 0], Status::Ready));
    let placed = tab.pieces() as usize;
    assert!(placed < 4);
    assert_eq!(tab.marked().0 % 20, (40 - 4 * placed) % 20);

    // What is shown does work, but no longer counts.
    tab.keys("Backspace");
    let position = tab.queue(11 - placed);
    let ClearReport::Steps(steps) = ClearSearch::for_steps(&position).unwrap().finish() else {
        panic!("no clear")
    };
    steps.into_iter().for_each(|step| tab.make(step.into()));
    assert_eq!((tab.remark().as_str(), tab.score()), ("Perfect clear!", [1, 0, 0, 0]));
}

#[test]
fn a_try_goes_on_while_rotate_180_could_finish_it() {
    let after_the_o = || {
        let mut tab = Tab::new(&format!("#drill=clears:O,L,I:{LEDGE}"));
        tab.answer_all();
        tab.keys("Space");
        tab.answer_all();
        assert_eq!((tab.remark().as_str(), tab.score(), tab.pieces()), ("", [0; 4], 1));
        tab
    };

    let mut tab = after_the_o();
    tab.keys("KeyZ ArrowRight ArrowRight");
    (0..20).for_each(|_| tab.keys("ArrowDown"));
    tab.keys("KeyA Space");
    tab.answer_all();
    tab.keys("ArrowLeft Space");
    assert_eq!((tab.remark().as_str(), tab.score()), ("Perfect clear!", [1; 4]));

    // A player without Rotate 180 went wrong with the O, and is shown a way that they can play.
    let mut tab = after_the_o();
    tab.keys("Space");
    tab.answer_all();
    assert_says(&tab.remark(), "After that O");
    assert_eq!((tab.score(), tab.pieces()), ([1, 0, 0, 0], 0));
}

#[test]
fn the_editor_takes_a_pattern_and_drills_only_queues_that_clear_its_board() {
    let mut tab = Tab::new(&format!("#{WALL}"));
    tab.send(EditorMessage::Open(crate::screens::editor::EditorPanel::Pieces));
    tab.send(EditorMessage::Type(TypedField::Queue, "[sz]p3".into()));
    assert!(tab.screen::<Editor>().error_of(TypedField::Queue).is_some());
    tab.send(EditorMessage::Type(TypedField::Queue, "t, *P4".into()));
    assert_eq!(tab.screen::<Editor>().drawing().position().queue.len(), 5);
    tab.send(EditorMessage::Train(Training::PerfectClear));
    for _ in 0..5 {
        tab.answer_all();
        assert_eq!(tab.game().piece().unwrap().kind, Tetromino::T);
        tab.clear();
    }
    assert_eq!(Tab::open(&tab.disk, &tab.screen::<Drills>().link).score(), [5; 4]);
    tab.send(Command::Back);
    assert!(tab.is_at::<Editor>());

    for (pattern, cause) in [("S,S,S,S", "None of the queues"), ("*p2", "2 more")] {
        let mut tab = Tab::new(&format!("#drill=clears:{pattern}:{WALL}"));
        tab.answer_all();
        assert_says(&tab.remark(), cause);
        assert_eq!(tab.score(), [0; 4]);
    }
}

#[test]
fn a_finesse_fault_shows_its_keys_and_comes_again_until_it_is_clean() {
    let mut tab = Tab::new("#drill=finesse");
    let target = |tab: &Tab| {
        let marks = tab.screen::<Drills>().drill.marks();
        let is_it =
            |it: &Placement| marks.iter().all(|mark| it.footprint(tab.game().rules()).contains(&mark.0));
        drills::finesse::targets().into_iter().find(is_it).unwrap()
    };
    let play = |tab: &mut Tab, first: &str| {
        let keys = drills::finesse::keys_to(target(tab));
        first.split_terminator(' ').for_each(|code| tab.keys(code));
        for (button, steps) in keys {
            tab.hold(key_of(button));
            tab.wait(if steps > 1 { 500 } else { 0 });
            tab.send(Command::KeyUp(key_of(button).into()));
        }
        tab.keys("Space");
    };
    (0..20).for_each(|_| play(&mut tab, ""));
    assert_eq!(tab.score(), [20; 4]);
    let missed = target(&tab);
    (0..2).for_each(|_| play(&mut tab, "ArrowLeft ArrowRight"));
    assert_says(&tab.remark(), "Hard drop");
    assert_eq!((target(&tab), tab.score()), (missed, [21, 20, 0, 20]));
    play(&mut tab, "");
    assert_eq!(tab.score(), [21, 20, 0, 20]);

    let mut again = Tab::open(&tab.disk, "#drill=finesse");
    let comes_back = (0..10).any(|_| target(&again) == missed || (play(&mut again, ""), false).1);
    assert!(comes_back);
}
