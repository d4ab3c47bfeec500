//! What is drawn around a game: its effects and the legend.

use engine::{Game, RuleSet};
use testing::script::{Scripted, marathon, rows, stage};

use crate::app::tests::tab::Tab;
use crate::app::{Command, Legend};
use crate::input::Action;
use crate::text::Lang;
use crate::text::advice::clear_words;
use crate::widgets::effects::{Celebration, Effects};

fn effects_of(game: &Game) -> Effects {
    let mut effects = Effects::default();
    effects.follow(game, game.now().into());
    effects
}

#[test]
fn a_perfect_quad_bursts_its_rows_and_names_its_points() {
    let mut game = stage(marathon(RuleSet::Modern), "I", &rows(4, "#########."));
    let shown = effects_of(game.play("turn right*4 drop"));
    let celebration = shown.celebration.unwrap();
    assert_eq!((celebration.burst, celebration.points, shown.glint), (0b1111, 2800, None));
    assert_eq!(Vec::from_iter(celebration.bursts()), [(0, 4)]);
    assert_eq!(Vec::from_iter(Celebration { burst: 0b11_0100, ..celebration }.bursts()), [(2, 1), (4, 2)]);
    assert_eq!(
        clear_words(celebration.clear, Lang::ENGLISH),
        [("quad", "Quad".into()), ("perfect", "Perfect clear".into())]
    );
    assert_eq!(shown.trail.map(|trail| (trail.corner, trail.columns)), Some(((9, 4), 1)));
}

#[test]
fn words_keep_off_a_high_stack() {
    for (height, has_room) in [(10, true), (11, false)] {
        let stack = rows(height, "#.........") + "###....###";
        let mut game = stage(marathon(RuleSet::Modern), "I", &stack);
        assert_eq!(effects_of(game.play("drop")).celebration.unwrap().has_room, has_room);
    }
}

#[test]
fn nothing_flashes_more_than_three_times_a_second() {
    let (mut game, mut shown) = (Game::new(marathon(RuleSet::Modern)), Effects::default());
    let mut flashes = Vec::new();
    for piece in 1..=10 {
        shown.follow(game.play(&format!("{} drop", piece * 100)), piece * 100);
        flashes.extend([shown.trail.unwrap().at, shown.glint.unwrap().at]);
    }
    flashes.dedup();
    assert_eq!(flashes, [100, 500, 900]);
}

#[test]
fn a_lock_that_was_jumped_to_is_not_played() {
    let mut game = Game::new(marathon(RuleSet::Modern));
    let shown = effects_of(game.play("drop 250"));
    assert_eq!((shown.trail, shown.glint), (None, None));
}

/// Whatever the legend gives a meaning at home changes something there.
#[test]
fn the_legend_names_only_keys_that_work() {
    for (address, named) in [("?rules=modern", 8), ("?mode=sprint", 4)] {
        let legend = Legend::of(&Tab::new(address).state);
        let actions =
            <Action as strum::VariantArray>::VARIANTS.iter().filter(|&&it| legend.meaning(it).is_some());
        assert_eq!(actions.clone().count(), named);
        for &action in actions {
            let mut tab = Tab::new(&format!("{address}&level=5&lines=5"));
            let look =
                |tab: &Tab| (tab.status(), tab.context().settings().clone(), tab.state.dialog().is_some());
            let before = look(&tab);
            tab.send(Command::Tap(action));
            assert_ne!(look(&tab), before, "{action:?}");
        }
    }
}
