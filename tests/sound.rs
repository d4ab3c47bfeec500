//! The notes of the sounds and the tunes, and the sequencer's place in them.

use brickfall::sound::{Music, Note, Sequencer, Sound, Tone, Tune, Voice};

const TUNES: [Tune; 2] = [Tune::KilnLane, Tune::PaperLanterns];
/// D major, in semitones above A.
const KEY: [i32; 7] = [0, 2, 4, 5, 7, 9, 10];

fn music(tune: Option<Tune>) -> Music {
    Music { tune, volume: 30, speed: 100, game: 1 }
}

fn steps(sequencer: &mut Sequencer, count: usize) -> Vec<(f64, Vec<Note>)> {
    (0..count).map_while(|_| sequencer.step(0.0)).collect()
}

fn notes(sequencer: &mut Sequencer, count: usize) -> Vec<Vec<Note>> {
    steps(sequencer, count).into_iter().map(|(_, notes)| notes).collect()
}

fn whole(tune: Tune) -> Vec<Vec<Note>> {
    notes(&mut Sequencer::new(music(Some(tune)), None, 0.0), tune.steps())
}

fn notes_of(sound: Sound, is_beeped: bool) -> Vec<Note> {
    Tone { sound, volume: 100, pan: 0, semitones_up: 0, is_beeped }.notes()
}

fn every_sound() -> Vec<Sound> {
    use Sound::*;
    let plain = [
        Start, Move, Turn, Hold, Lock, Drop, Spin, Perfect, LevelUp, Danger, Attack, Garbage, Count, Go,
        Over, Won,
    ];
    plain.into_iter().chain((1..=4).map(Clear)).chain((1..=10).map(Combo)).collect()
}

#[test]
fn every_note_is_in_key_and_in_tune() {
    let effects = every_sound().into_iter().map(|sound| notes_of(sound, false));
    for note in TUNES.into_iter().flat_map(whole).chain(effects).flatten() {
        let semitones = 12.0 * (note.hertz / 440.0).log2();
        assert!((semitones - semitones.round()).abs() < 0.11, "{note:?}");
        assert!(KEY.contains(&(semitones.round() as i32).rem_euclid(12)), "{note:?}");
    }
}

#[test]
fn every_bar_has_melody_bass_and_beat() {
    for bar in TUNES.map(whole).concat().chunks(8) {
        for voices in [&[Voice::Reed, Voice::Pluck][..], &[Voice::Bass], &[Voice::Thud]] {
            assert!(bar.iter().flatten().any(|note| voices.contains(&note.voice)), "{voices:?} in {bar:?}");
        }
    }
}

#[test]
fn at_its_quickest_a_tune_takes_over_thirty_seconds_to_repeat() {
    for tune in TUNES {
        let quickest = Music { speed: Music::speed_at(u32::MAX, true), ..music(Some(tune)) };
        let played = steps(&mut Sequencer::new(quickest, None, 0.0), 2 * tune.steps());
        let repeats_after = |period: &usize| played.iter().zip(&played[*period..]).all(|(a, b)| a.1 == b.1);
        let period = (1..).find(repeats_after).unwrap();
        assert_eq!(period, tune.steps());
        assert!(played[period].0 - played[0].0 > 30.0);
    }
}

#[test]
fn the_tunes_take_turns_within_a_game_and_between_games() {
    let [first, second] = TUNES.map(whole);
    let mut sequencer = Sequencer::new(music(None), None, 0.0);
    assert_eq!(notes(&mut sequencer, 8), first[..8]);
    let mut next_game = Sequencer::new(Music { game: 2, ..music(None) }, sequencer.bookmark(99.0), 0.0);
    assert_eq!(notes(&mut next_game, 8), second[..8]);
    assert_eq!(notes(&mut sequencer, first.len()), [&first[8..], &second[..8]].concat());
}

#[test]
fn it_goes_on_from_the_first_step_that_was_not_heard() {
    let mut sequencer = Sequencer::new(music(None), None, 0.0);
    let played = steps(&mut sequencer, 12);
    let bookmark = sequencer.bookmark(played[9].0 + 0.01);
    assert_eq!(notes(&mut Sequencer::new(music(None), bookmark, 0.0), 8), whole(Tune::KilnLane)[10..18]);
    let other = music(Some(Tune::PaperLanterns));
    assert_eq!(notes(&mut Sequencer::new(other, bookmark, 0.0), 8), whole(Tune::PaperLanterns)[..8]);
}

#[test]
fn after_a_stall_no_steps_fall_together() {
    let mut sequencer = Sequencer::new(music(None), None, 0.0);
    let [first, second] = [(); 2].map(|()| sequencer.step(60.0).unwrap().0);
    assert!(first > 60.0 && (second - first - 0.25).abs() < 1e-9);
}

#[test]
fn a_sample_is_two_bars_and_keeps_no_place() {
    let mut sample = Sequencer::sample(music(None), 0.0);
    assert!(sample.adjust(Music { volume: 80, ..music(None) }, true));
    assert_eq!((steps(&mut sample, 99).len(), sample.bookmark(0.0)), (16, None));
    assert!(!sample.adjust(music(None), true));
}

#[test]
fn no_two_sounds_have_the_same_pitches() {
    let pitches = |sound| notes_of(sound, true).iter().map(|note| note.hertz as u32).collect::<Vec<_>>();
    let mut all: Vec<_> = every_sound().into_iter().map(pitches).collect();
    all.sort();
    assert_eq!(all.windows(2).find(|pair| pair[0] == pair[1]), None);
}

#[test]
fn a_combo_climbs_and_then_stays_at_the_top() {
    let pitch = |count| notes_of(Sound::Combo(count), false)[0].hertz;
    assert!((1..10).all(|count| pitch(count) < pitch(count + 1)));
    assert_eq!(pitch(u8::MAX), pitch(10));
}

#[test]
fn the_beeps_of_play_by_ear_keep_their_pitch() {
    let beeps = |sound| notes_of(sound, true).iter().map(|note| (note.voice, note.hertz)).collect::<Vec<_>>();
    assert_eq!(beeps(Sound::Move), [(Voice::Beep, 330.0)]);
    assert_eq!(beeps(Sound::Turn), [(Voice::Beep, 494.0), (Voice::Beep, 659.0)]);
}

/// The game cannot ask for it yet, so no browser test hears it.
#[test]
fn garbage_is_a_short_low_rumble_that_rises() {
    let notes = notes_of(Sound::Garbage, false);
    let bass: Vec<_> = notes.iter().filter(|note| note.voice == Voice::Bass).map(|note| note.hertz).collect();
    assert!(bass.len() > 1 && bass.is_sorted() && bass.iter().all(|&hertz| hertz < 130.0));
    assert!(notes.iter().all(|note| note.at + note.length < 0.3));
}
