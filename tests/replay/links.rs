//! Links and files, as chat apps and editors leave them.

use brickfall::engine::{Button, Handling, Input, Mode, RuleSet, Setup};
use brickfall::envelope::Fault;
use brickfall::replay::{Marks, Recording, Run, fragment_of, run_in_file, run_in_fragment};
use brickfall::typed::file_text;

use crate::common::bot::Bot;
use crate::common::games::{feed, start};

const ADDRESS: &str = "https://games.example/brickfall/";

fn short_run() -> Run {
    let mut recording = start(Setup::new(RuleSet::Modern, Mode::Sprint, 12_345));
    Bot { key_ms: 90, tricks: true }.play_until(&mut recording, |game| game.tally().pieces == 6);
    recording.set_handling(Handling::new(100, 10, 0).unwrap());
    recording.run().clone()
}

fn percent_encoded(text: &str) -> String {
    text.bytes().map(|byte| format!("%{byte:02X}")).collect()
}

fn wrapped(text: &str, line_break: &str) -> String {
    text.as_bytes().chunks(17).map(|line| String::from_utf8_lossy(line) + line_break).collect()
}

#[test]
fn a_link_plays_whatever_a_chat_app_added() {
    let run = short_run();
    let fragment = fragment_of(&run);
    let endings = ["", ".", "。", ")", ">", "\r\n", "?utm_source=chat", "&from=timeline#top", " see?", "%"];
    let breaks = ["\n", "\r\n", " ", "%0D%0A", "%20", "\u{200b}", "%E2%80%8B", "\u{ad}"];
    let encoded = [
        fragment.replace('.', "%2e"),
        percent_encoded(&fragment),
        percent_encoded(&percent_encoded(&fragment)),
    ];
    let mangled = endings.map(|ending| fragment.clone() + ending).into_iter();
    for text in mangled.chain(breaks.map(|line_break| wrapped(&fragment, line_break))).chain(encoded) {
        assert_eq!(run_in_fragment(&text).as_ref(), Ok(&run), "{text}");
    }
}

#[test]
fn a_file_holds_the_text_or_the_link_in_any_usual_encoding() {
    let run = short_run();
    let (text, link) = (run.encode(), ADDRESS.to_owned() + &fragment_of(&run));
    let with_query = format!("{ADDRESS}?fbclid=1{}", fragment_of(&run));
    let shortcut = format!("[InternetShortcut]\r\nURL={link}\r\n");
    for content in [percent_encoded(&link), wrapped(&text, "\r\n"), text, link, with_query, shortcut] {
        let marked = format!("\u{feff}{content}\r\n");
        let utf_16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
        for bytes in
            [content.as_bytes(), marked.as_bytes(), &utf_16(u16::to_le_bytes), &utf_16(u16::to_be_bytes)]
        {
            assert_eq!(run_in_file(&file_text(bytes)).as_ref(), Ok(&run), "{content}");
        }
    }
}

#[test]
fn a_link_cut_anywhere_is_refused_as_cut() {
    let fragment = fragment_of(&short_run());
    for length in 1..fragment.len() {
        assert_eq!(run_in_fragment(&fragment[..length]), Err(Fault::Cut), "{}", &fragment[..length]);
    }
}

#[test]
fn a_link_with_any_one_character_changed_is_refused() {
    let text = short_run().encode();
    let log_start = text.match_indices('.').nth(1).unwrap().0 + 1;
    for (index, old) in text.char_indices() {
        for new in ('!'..='~').chain(['é', '。']).filter(|&new| new != old) {
            let altered = format!("{}{new}{}", &text[..index], &text[index + 1..]);
            let faults: &[Fault] = match index {
                2 if ('3'..='9').contains(&new) => &[Fault::Newer],
                2 if new == '1' => &[Fault::Damaged],
                0..4 => &[Fault::Foreign],
                // A change to the header can claim a longer log, and `%` swallows two characters.
                _ if index < log_start || new == '%' => &[Fault::Damaged, Fault::Cut],
                _ => &[Fault::Damaged],
            };
            let fault = run_in_fragment(&altered).expect_err(&altered);
            assert!(faults.contains(&fault), "{fault:?} for {altered}");
        }
    }
}

#[test]
fn a_link_with_any_one_character_lost_doubled_or_swapped_is_refused() {
    let text = short_run().encode().into_bytes();
    for index in 0..text.len() - 1 {
        let (mut lost, mut doubled, mut swapped) = (text.clone(), text.clone(), text.clone());
        lost.remove(index);
        doubled.insert(index, text[index]);
        swapped.swap(index, index + 1);
        // Whatever follows an intact run is ignored.
        for altered in [lost, doubled, swapped].iter().filter(|altered| !altered.starts_with(&text)) {
            assert!(run_in_fragment(&file_text(altered)).is_err(), "{}", file_text(altered));
        }
    }
}

#[test]
fn a_sprint_of_100_pieces_at_three_keys_each_fits_well_inside_2000_characters() {
    // The longest header, and the worst keys: slow, and all but Drop with a release to log.
    let setup = Setup::new(RuleSet::Modern, Mode::Sprint, u32::MAX);
    let mut run = Recording::new(u32::MAX, setup, Marks::default()).run().clone();
    let (left, down) = (Button::Left, Button::Down);
    let piece = [
        Input::Press(left),
        Input::Release(left),
        Input::Press(down),
        Input::Release(down),
        Input::Press(Button::Drop),
    ];
    for input in piece.repeat(100) {
        run.stop += 3000;
        run.log.push(run.stop, input);
    }
    assert!(100 + fragment_of(&run).len() < 1700);
}

#[test]
fn a_quick_input_takes_two_characters() {
    let mut recording = start(Setup::new(RuleSet::Modern, Mode::Zen, 1));
    feed(&mut recording, &[100, 200, 300].map(|time| (time, Input::Press(Button::Turn))), 300);
    assert_eq!(recording.run().log.text().len(), 6);
}

#[test]
fn a_link_needs_no_escaping() {
    assert!(short_run().encode().chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c)));
}
