//! Which sound goes with which event, and when the music plays.

use profile::Setting;
use replay::fragment_of;

use crate::app::tests::tab::Tab;
use crate::app::{Command, Effect, Page, Route, StartSound, Status};
use crate::sound::{AudioOrder, Music, Sound, Tune};
use crate::widgets::is_in_danger;

fn listening(address: &str) -> Tab {
    let mut tab = Tab::new(address);
    tab.send(StartSound);
    tab
}

/// With the sounds of its start left behind.
fn playing(address: &str) -> Tab {
    let mut tab = listening(address);
    tab.keys("Space");
    tab.effects.clear();
    tab
}

/// Since the last call.
fn orders(tab: &mut Tab) -> Vec<AudioOrder> {
    tab.effects
        .drain(..)
        .filter_map(|it| if let Effect::Audio(order) = it { Some(order) } else { None })
        .collect()
}

fn sounds(tab: &mut Tab) -> Vec<Sound> {
    let sound = |order| if let AudioOrder::Play(tone) = order { Some(tone.sound) } else { None };
    orders(tab).into_iter().filter_map(sound).collect()
}

fn music(tab: &mut Tab) -> Vec<Music> {
    let music = |order| if let AudioOrder::Music(music) = order { Some(music) } else { None };
    orders(tab).into_iter().filter_map(music).collect()
}

#[test]
fn each_key_has_its_sound_and_a_turn_after_a_hold_is_a_turn() {
    let mut tab = playing("?rules=modern&seed=1");
    tab.keys("ArrowLeft ArrowUp KeyC KeyC ArrowUp Space");
    assert_eq!(sounds(&mut tab), [Sound::Move, Sound::Turn, Sound::Hold, Sound::Turn, Sound::Drop]);
    tab.wait(25_000);
    assert_eq!(sounds(&mut tab), [Sound::Lock]);
}

#[test]
fn a_level_is_heard_once_and_quickens_the_music() {
    let mut tab = playing("?rules=modern&seed=1");
    tab.play_well(150, |game| game.tally().lines >= 10);
    let effects = tab.effects.clone();
    assert_eq!(sounds(&mut tab).iter().filter(|&&sound| sound == Sound::LevelUp).count(), 1);
    tab.effects = effects;
    assert_eq!(music(&mut tab).last().map(|music| music.speed), Some(102));
}

#[test]
fn danger_is_heard_as_it_begins_and_quickens_the_music() {
    let mut tab = playing("?rules=modern&seed=1");
    tab.set(Setting::DropGuard, 0);
    while !is_in_danger(tab.game()) {
        assert!(!sounds(&mut tab).contains(&Sound::Danger));
        tab.keys("Space");
    }
    assert!((16..=17).contains(&tab.game().board().stack_height()));
    let effects = tab.effects.clone();
    assert_eq!(sounds(&mut tab), [Sound::Drop, Sound::Danger]);
    tab.effects = effects;
    assert_eq!(music(&mut tab)[0].speed, 116);
    tab.keys("Space");
    assert_eq!(sounds(&mut tab), [Sound::Drop]);
}

#[test]
fn a_timed_mode_says_ready_and_go_and_then_has_music() {
    let mut tab = listening("?mode=sprint");
    tab.keys("Space");
    tab.wait(600);
    assert!(matches!(orders(&mut tab)[..], [AudioOrder::Play(tone)] if tone.sound == Sound::Count));
    tab.wait(1000);
    assert!(
        matches!(orders(&mut tab)[..], [AudioOrder::Play(tone), AudioOrder::Music(_)] if tone.sound == Sound::Go)
    );
}

#[test]
fn coming_back_is_counted_down() {
    let mut tab = playing("");
    tab.send(Command::Away);
    tab.send(Command::Shown { focused: true });
    tab.wait(2000);
    assert_eq!(sounds(&mut tab), [Sound::Count, Sound::Count, Sound::Go]);
}

#[test]
fn a_goal_or_a_beaten_record_is_a_win_and_any_other_end_a_loss() {
    let mut tab = playing("?rules=modern&mode=sprint&seed=1");
    tab.finish_well(150);
    assert_eq!(sounds(&mut tab).last(), Some(&Sound::Won));

    let mut tab = listening("");
    for pieces in [2, 3] {
        tab.play(pieces);
        tab.restart_to_ready();
        assert_eq!(sounds(&mut tab).last(), Some(&Sound::Over), "a game that was left is no record yet");
    }
    tab.play_to_ready();
    assert_eq!(sounds(&mut tab).last(), Some(&Sound::Won));
}

#[test]
fn the_music_stops_whenever_play_does() {
    let stops: [fn(&mut Tab); 4] = [
        |tab| tab.keys("KeyP"),
        |tab| tab.send(Route::Menu(Page::Settings)),
        |tab| tab.send(Command::Away),
        |tab| tab.keys("KeyR"),
    ];
    for stop in stops {
        let mut tab = playing("");
        stop(&mut tab);
        assert_eq!(orders(&mut tab).last(), Some(&AudioOrder::StopMusic));
    }
}

#[test]
fn a_move_asks_nothing_of_the_music_and_a_pause_keeps_its_game() {
    let mut tab = listening("");
    tab.keys("Space ArrowLeft ArrowUp KeyP KeyP");
    tab.restart_to_ready();
    tab.keys("Space");
    assert_eq!(music(&mut tab).iter().map(|music| music.game).collect::<Vec<_>>(), [1, 1, 2]);
}

#[test]
fn there_is_no_music_by_ear_in_a_replay_or_at_no_volume() {
    let mut by_ear = listening("?mode=zen");
    by_ear.play(2);
    let mut watching = listening(&fragment_of(&by_ear.run()));
    watching.set(Setting::ByEar, "never");
    watching.wait(100);
    assert_eq!(watching.status(), Status::Watch);
    let mut turned_down = listening("");
    turned_down.set(Setting::Music, 0);
    turned_down.play(2);
    assert_eq!([by_ear, watching, turned_down].map(|mut tab| music(&mut tab).len()), [0; 3]);
}

#[test]
fn the_switch_hushes_everything_and_brings_it_back() {
    let mut tab = playing("");
    tab.keys("KeyS ArrowLeft Space");
    assert_eq!(orders(&mut tab), [AudioOrder::Hush]);
    tab.keys("KeyS");
    assert!(matches!(orders(&mut tab)[..], [AudioOrder::Play(_), AudioOrder::Music(_)]));
}

#[test]
fn a_setting_of_the_music_is_sampled_until_the_menu_closes() {
    let mut tab = listening("");
    tab.send(Route::Menu(Page::Settings));
    tab.set(Setting::Tune, "paper-lanterns");
    tab.set(Setting::Music, 70);
    tab.send(Command::CloseDialog);
    let sample =
        |volume| AudioOrder::Sample(Music { tune: Some(Tune::PaperLanterns), volume, speed: 100, game: 0 });
    assert_eq!(orders(&mut tab), [sample(30), sample(70), AudioOrder::StopMusic]);
}

#[test]
fn of_what_was_missed_only_a_fresh_start_is_made_up() {
    for (late_ms, made_up) in [(200, &[Sound::Start][..]), (300, &[])] {
        let mut tab = Tab::new("");
        tab.keys("ArrowRight Space ArrowLeft ArrowUp Space");
        tab.wait(late_ms);
        tab.send(StartSound);
        assert_eq!(sounds(&mut tab), made_up);
    }
}

#[test]
fn volume_0_stops_the_music() {
    let mut tab = Tab::new("");
    tab.send(StartSound);
    tab.play(1);
    tab.set(Setting::Volume, 0);
    assert_eq!(tab.effects.last(), Some(&Effect::Audio(AudioOrder::StopMusic)));
}
