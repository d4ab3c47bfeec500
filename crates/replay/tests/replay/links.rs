//! Links and files, as chat apps and editors leave them.

use encoding::envelope::ReadError;
use engine::{Button, Handling, Input, Mode, RuleSet, Setup};
use proptest::prelude::any;
use proptest::sample::{Index, select};
use replay::{
    Challenge, Figures, Linked, Marks, Recording, Run, fragment_of, linked_in_file, run_in_file,
    run_in_fragment,
};
use testing::bot::Bot;
use testing::games::{feed, for_any, start};
use testing::mangle::{any_mix, mangled, wrapped};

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

/// A run of each format version, and a challenge.
fn samples() -> Vec<(String, Linked)> {
    let run = short_run();
    let old = "bf1.AgEA2dCLvwcBAACnASEUy6zlsgYAlgHTpcqvAQU.D3P3P.84b66d20";
    let figures = Figures::of(&run.play().unwrap());
    let challenge = Challenge { setup: run.setup, marks: run.marks, figures };
    vec![
        (run.encode(), Linked::Run(run)),
        (old.into(), Linked::Run(Run::decode(old).unwrap())),
        (challenge.encode(), Linked::Challenge(challenge)),
    ]
}

#[test]
fn any_mix_of_manglings_opens_the_same_thing_and_none_hides_a_changed_character() {
    let ours = "ABCXYZabcdefxyz0123456789._-".chars().collect::<Vec<_>>();
    let cases = (select(samples()), any::<bool>(), any_mix(), any::<Index>(), select(ours));
    for_any(3000, cases, |((text, linked), as_link, mix, place, new)| {
        let sent =
            |text: &str| mangled(&if as_link { format!("{ADDRESS}#{text}") } else { text.into() }, &mix);
        assert_eq!(linked_in_file(&sent(&text)), Ok(linked), "{}", sent(&text));
        let (mut altered, index) = (text.clone(), place.index(text.len()));
        altered.replace_range(index..=index, &new.to_string());
        assert_eq!(linked_in_file(&sent(&altered)).is_ok(), altered == text, "{}", sent(&altered));
    });
}

#[test]
fn the_first_sound_link_is_taken() {
    let [(first, linked), (second, _), _] = &samples()[..] else { panic!() };
    let text = format!("#bf3.later #{} #{first} #{second}", &second[..50]);
    assert_eq!(linked_in_file(&text).as_ref(), Ok(linked));
}

#[test]
fn a_bad_link_among_words_names_its_cause() {
    let text = short_run().encode();
    for (bad, error) in [
        (text[..text.len() - 12].into(), ReadError::Cut),
        (text.replacen("lO", "Ol", 1), ReadError::Damaged),
        (text.replacen("bf2", "bf3", 1), ReadError::Newer),
        ("nothing".into(), ReadError::Foreign),
    ] {
        for address in ["", "https://games.example/#"] {
            let mail = format!("> I liked bf4. It was good; see {address}{bad}\n\nSent from my iPhone");
            assert_eq!(run_in_file(&mail), Err(error), "{mail}");
        }
    }
}

#[test]
fn a_link_plays_whatever_a_chat_app_added() {
    let run = short_run();
    let fragment = fragment_of(&run);
    let endings = ["", ".", "。", ")", ">", "\r\n", "?utm_source=chat", "&from=timeline#top", " see?", "%"];
    let breaks =
        ["\n", "\r\n", " ", "%0D%0A", "%20", "\u{200b}", "%E2%80%8B", "\u{ad}", "%E2%81%A0", "%20%3E%20"];
    let encoded = [fragment.replace('.', "%2e"), percent_encoded(&fragment)];
    let mangled = endings.map(|ending| fragment.clone() + ending).into_iter();
    for text in mangled.chain(breaks.map(|line_break| wrapped(&fragment, 17, line_break))).chain(encoded) {
        assert_eq!(run_in_fragment(&text).as_ref(), Ok(&run), "{text}");
    }
}

#[test]
fn a_file_holds_the_text_or_the_link_however_it_was_saved() {
    let run = short_run();
    let (text, link) = (run.encode(), ADDRESS.to_owned() + &fragment_of(&run));
    let with_query = format!("{ADDRESS}?fbclid=1{}", fragment_of(&run));
    let shortcut = format!("[InternetShortcut]\r\nURL={link}\r\n");
    for content in [percent_encoded(&link), wrapped(&text, 17, "\r\n"), text, link, with_query, shortcut] {
        let marked = format!("\u{feff}{content}\r\n");
        for content in [content, marked] {
            assert_eq!(run_in_file(&content).as_ref(), Ok(&run), "{content}");
        }
    }
}

#[test]
fn a_link_cut_anywhere_is_refused_as_cut() {
    let fragment = fragment_of(&short_run());
    for length in 2..fragment.len() {
        assert_eq!(run_in_fragment(&fragment[..length]), Err(ReadError::Cut), "{}", &fragment[..length]);
    }
}

#[test]
fn a_link_with_any_one_character_changed_is_refused() {
    let text = short_run().encode();
    let log_start = text.match_indices('.').nth(1).unwrap().0 + 1;
    for (index, old) in text.char_indices() {
        for new in ('!'..='~').chain(['é', '中']).filter(|&new| new != old) {
            let altered = format!("{}{new}{}", &text[..index], &text[index + 1..]);
            let faults: &[ReadError] = match index {
                2 if ('3'..='9').contains(&new) => &[ReadError::Newer],
                2 if new == '1' => &[ReadError::Damaged],
                0..4 => &[ReadError::Foreign],
                // These are dropped as marks, which leaves the text a character short.
                _ if ">|\\*`~\"".contains(new) => &[ReadError::Damaged, ReadError::Cut],
                // A change to the header can claim a longer log, and `%` swallows two characters.
                _ if index < log_start || new == '%' || !new.is_ascii() => {
                    &[ReadError::Damaged, ReadError::Cut]
                }
                _ => &[ReadError::Damaged],
            };
            let error = run_in_fragment(&altered).expect_err(&altered);
            assert!(faults.contains(&error), "{error:?} for {altered}");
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
        // Whatever is around an intact run is ignored.
        for altered in [lost, doubled, swapped]
            .iter()
            .filter(|altered| !altered.starts_with(&text) && !altered.ends_with(&text))
        {
            assert!(
                run_in_fragment(&String::from_utf8_lossy(altered)).is_err(),
                "{}",
                String::from_utf8_lossy(altered)
            );
        }
    }
}

#[test]
fn a_sprint_of_100_pieces_at_three_keys_each_fits_well_inside_2000_characters() {
    // The longest header, and the worst keys: slow, and all but hard drop with a release to log.
    let setup = Setup::new(RuleSet::Modern, Mode::Sprint, u32::MAX);
    let mut run = Recording::new(u32::MAX, setup, Marks::default()).run().clone();
    let (left, down) = (Button::Left, Button::SoftDrop);
    let piece = [
        Input::Press(left),
        Input::Release(left),
        Input::Press(down),
        Input::Release(down),
        Input::Press(Button::HardDrop),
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
    feed(&mut recording, &[100, 200, 300].map(|time| (time, Input::Press(Button::RotateCw))), 300);
    assert_eq!(recording.run().log.text().len(), 6);
}

#[test]
fn a_link_needs_no_escaping() {
    assert!(short_run().encode().chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c)));
}
