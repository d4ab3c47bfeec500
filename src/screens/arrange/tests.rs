use engine::Random;
use profile::{Orientation, Setting, Settings, Spot, TOUCH_BUTTONS};
use strum::VariantArray;

use super::{Arrange, ArrangeMessage, Preset, have_overlap};
use crate::app::tests::tab::Tab;
use crate::app::{Command, Status};
use crate::input::Action;

const ORIENTATIONS: [Orientation; 2] = [Orientation::Portrait, Orientation::Landscape];

fn spot(tab: &Tab, action: Action, orientation: Orientation) -> Spot {
    tab.context().settings().spots(orientation)[TOUCH_BUTTONS.iter().position(|&it| it == action).unwrap()]
}

fn with_left_moved() -> Tab {
    let mut tab = Tab::new("#arrange");
    tab.send(Command::ButtonDown { pointer: 1, action: Action::Left });
    tab.send(ArrangeMessage::Place(Orientation::Portrait, 60, 200));
    tab.send(ArrangeMessage::Nudge(Orientation::Portrait, [1, -1, 2]));
    tab
}

#[test]
fn a_button_keeps_its_place_and_size_for_that_orientation_until_a_reset() {
    let mut tab = Tab::open(&with_left_moved().disk, "#Arrange.");
    assert_eq!(spot(&tab, Action::Left, Orientation::Portrait), Spot::new(65, 195, 72));
    assert_eq!(
        tab.context().settings().spots(Orientation::Landscape),
        Settings::default().spots(Orientation::Landscape)
    );
    tab.send(ArrangeMessage::Use(Orientation::Portrait, Preset::TwoThumbs));
    assert!(tab.reopened().context().settings().is_like(&Settings::default()));
}

#[test]
fn an_export_carries_it_and_a_laptops_settings_do_not_undo_it() {
    let (mut phone, mut laptop, mut new_phone) = (with_left_moved(), Tab::new(""), Tab::new(""));
    laptop.set(Setting::Volume, 5);
    phone.import(laptop.export());
    new_phone.import(phone.export());
    assert_eq!(spot(&new_phone, Action::Left, Orientation::Portrait), Spot::new(65, 195, 72));
    assert_eq!(new_phone.setting(Setting::Volume), 5);
}

#[test]
fn a_left_handed_player_finds_a_button_where_they_put_it() {
    let mut tab = Tab::new("#arrange");
    tab.set(Setting::LeftHanded, 1);
    tab.send(ArrangeMessage::Choose(Action::Left));
    tab.send(ArrangeMessage::Place(Orientation::Landscape, -90, 200));
    assert_eq!(spot(&tab, Action::Left, Orientation::Landscape), Spot::new(-90, 200, 68));
}

#[test]
fn no_preset_has_buttons_that_overlap_and_the_screen_knows_when_two_do() {
    for (orientation, &preset) in
        ORIENTATIONS.into_iter().flat_map(|it| Preset::VARIANTS.iter().map(move |preset| (it, preset)))
    {
        for has_180 in [0, 1] {
            let mut tab = Tab::new("#arrange");
            tab.set(Setting::Rotate180Button, has_180);
            tab.send(ArrangeMessage::Use(orientation, preset));
            assert!(!have_overlap(tab.context().settings(), orientation), "{preset:?} in {orientation:?}");
            let left = spot(&tab, Action::Left, orientation);
            tab.send(ArrangeMessage::Place(orientation, left.x + 10, left.y));
            assert!(have_overlap(tab.context().settings(), orientation));
        }
    }
}

#[test]
fn however_a_button_is_pushed_it_stays_on_the_screen_and_can_be_stored() {
    let (mut tab, mut random) = (Tab::new("#arrange"), Random::new(1, 0));
    for turn in 0..400 {
        let (orientation, mut number) = (ORIENTATIONS[turn % 2], || i16::from(random.below(201)) - 100);
        tab.send(match turn % 3 {
            0 => ArrangeMessage::Place(orientation, number() * 300, number() * 300),
            _ => ArrangeMessage::Nudge(orientation, [number() / 9, number() / 9, number() / 9]),
        });
        let it = spot(&tab, Action::HardDrop, orientation);
        assert!(it.size >= 55 && it.x.abs() >= it.half_width() && it.y >= it.size / 2, "{it:?}");
        assert!(it.reach() <= 310 && it.top() <= 300, "{it:?}");
    }
    assert_eq!(tab.reopened().context().settings(), tab.context().settings());
}

#[test]
fn trying_them_plays_a_game_that_is_never_kept_and_leaves_the_players_own_alone() {
    let mut tab = Tab::playing("", 2);
    let own = tab.run();
    tab.visit("#arrange");
    tab.keys("Space");
    assert_eq!(tab.pieces(), 0);
    tab.send(ArrangeMessage::Try(true));
    tab.keys("Space Space");
    assert_eq!(tab.pieces(), 2);
    (0..40).for_each(|_| tab.keys("Space"));
    assert!(tab.status() == Status::Fall && tab.game().piece().is_some());
    tab.keys("Escape");
    assert!(tab.is_at::<Arrange>());
    tab.keys("Escape");
    assert_eq!((tab.run().id, tab.pieces(), tab.records().entries().len()), (own.id, 2, 0));
}
