//! Bringing a replay in, keeping it, and taking it to another device.

use coach::protocol::Grade;
use encoding::envelope;
use profile::progress::Progress;
use serde_json::{Value, json};

use super::{ImportedGames, ImportedMessage};
use crate::app::tests::tab::{Tab, assert_says};
use crate::app::{Command, Effect, Route, Status};
use crate::input::Action;
use crate::screens::analysis::{Analysis, AnalysisMessage};
use crate::screens::editor::Editor;

const SOLO: &str = include_str!("../../../tests/data/solo.ttr");
const CHEESE: &str = include_str!("../../../fuzz/seeds/jstris/cheese.txt");
const FIXTURE: &str = include_str!("../../../tests/formats/3/imported.txt");

/// Two rounds in which both sides play the solo game.
fn match_of(names: [&str; 2]) -> Value {
    let solo: Value = serde_json::from_str(SOLO).unwrap();
    let round = names.map(|name| json!({ "username": name, "replay": solo["replay"] }));
    json!({ "version": 1, "gamemode": "league", "replay": { "rounds": [round, round] } })
}

/// As the page and its worker do it.
fn bring(tab: &mut Tab, text: impl ToString) {
    tab.open_file(text.to_string());
    let asked = tab.effects.extract_if(.., |it| matches!(it, Effect::ReadReplay(_))).last();
    let Some(Effect::ReadReplay(text)) = asked else { panic!("it was not taken for a replay") };
    tab.send(Command::ReplayRead(envelope::to_bytes(&imports::read(text.as_bytes()))));
}

fn listed(tab: &mut Tab) -> Vec<u32> {
    tab.send(Route::Imported(None));
    tab.screen::<ImportedGames>().listed.iter().map(|it| it.id).collect()
}

fn games_with_habits(tab: &Tab) -> usize {
    Progress::of(tab.records()).habits.costliest().map_or(0, |it| it.costs.len())
}

#[test]
fn a_solo_game_opens_at_once_is_kept_and_enters_no_record() {
    for text in [SOLO, CHEESE] {
        let mut tab = Tab::new("");
        tab.send_in(Route::Imported(None), ImportedMessage::SetOwnName("ada".into()));
        bring(&mut tab, text);
        tab.answer_all();
        let played = imports::read(text.as_bytes()).unwrap().rounds.remove(0).remove(0).game.unwrap().moves;
        let review = tab.screen::<Analysis>().review().unwrap();
        assert!(review.moves.iter().map(|it| it.kind).eq(played.iter().map(|it| it.piece.kind)));
        assert!(review.finesse_faults.is_empty() && review.moves.iter().any(|it| it.grade >= Grade::Best));
        assert_says(&tab.state.shown().caption(tab.context()).unwrap(), "From ");
        assert!(
            tab.records().entries().is_empty() && Progress::of(tab.records()).accuracy.games().is_empty()
        );
        assert_eq!((games_with_habits(&tab), tab.totals().games), (usize::from(played.len() >= 10), 0));

        bring(&mut tab, format!("\u{feff}{text}\r\n"));
        assert_eq!(listed(&mut tab.reopened()).len(), 1);
    }
}

#[test]
fn each_position_is_the_one_that_its_move_was_played_on() {
    let mut tab = Tab::new("");
    bring(&mut tab, CHEESE);
    let game = imports::read(CHEESE.as_bytes()).unwrap().rounds.remove(0).remove(0).game.unwrap();
    for (index, made) in game.moves.iter().enumerate() {
        tab.send(AnalysisMessage::Seek(index));
        let (rules, mut board) = (tab.game().rules(), *tab.game().board());
        assert!(rules.fits(&board, made.piece) && rules.landing(&board, made.piece) == made.piece);
        let other = tab.game().held_piece().unwrap_or(tab.game().previews()[0]).kind;
        assert_eq!(made.piece.kind, if made.is_held { other } else { tab.game().piece().unwrap().kind });
        assert_eq!(board.place(made.cells()).count_ones(), u32::from(made.lines));
    }
}

#[test]
fn it_can_be_played_edited_and_taken_over_from_any_move() {
    let mut tab = Tab::new("");
    bring(&mut tab, SOLO);
    tab.answer_all();
    tab.keys("Space");
    tab.wait(60_000);
    assert!(tab.is_at_rest() && tab.screen::<Analysis>().judged().is_none(), "it has played to its end");

    tab.send(AnalysisMessage::Seek(3));
    let seen = |tab: &Tab| (*tab.game().board(), tab.game().previews().to_vec(), tab.game().held_piece());
    let before = seen(&tab);
    tab.send(Command::Tap(Action::Continue));
    assert!(!tab.is_at::<Analysis>() && seen(&tab) == before);
    tab.play(3);
    while !tab.is_at::<Analysis>() {
        tab.send(Command::Back);
    }
    tab.visit("#editor=moment");
    assert_eq!(tab.status(), Status::Edit);
    assert_eq!(tab.screen::<Editor>().drawing().page().bag, None, "no seed of ours dealt these pieces");
    assert_eq!(tab.cells("c"), before.0.rows.iter().map(|row| row.count_ones() as usize).sum::<usize>());
    assert!(tab.records().entries().is_empty());
}

#[test]
fn a_match_asks_for_a_round_and_a_side_and_only_the_players_own_count() {
    let mut tab = Tab::new("");
    bring(&mut tab, match_of(["ada", "<b>bo</b>"]));
    let id = tab.screen::<ImportedGames>().chosen.unwrap();
    tab.send(ImportedMessage::SetOwnName("<b>bo</b>".into()));
    for (round, side, counted) in [(0, 1, 1), (0, 0, 1), (1, 1, 2)] {
        tab.send(Route::imported_round(id, round, side));
        tab.answer_all();
        assert_eq!(games_with_habits(&tab), counted);
        assert!(tab.round().rival().is_some() && tab.screen::<Analysis>().is_match());
        tab.send(Command::Back);
        assert!(tab.is_at::<ImportedGames>());
    }
    let reloaded = Tab::open(&tab.disk, &format!("#analysis={id}.1.1"));
    assert!(reloaded.screen::<Analysis>().review().is_some() && reloaded.questions.is_empty());
    assert_eq!(reloaded.state.shown().board_names(reloaded.context()).unwrap(), ["<b>bo</b>", "ada"]);
}

#[test]
fn no_side_counts_by_a_guess_and_the_habits_follow_the_name_that_is_chosen() {
    let mut tab = Tab::new("");
    bring(&mut tab, match_of(["ada", "bo"]));
    let id = tab.screen::<ImportedGames>().chosen.unwrap();
    let review = |tab: &mut Tab, side| {
        tab.send(Route::imported_round(id, 0, side));
        tab.answer_all();
        tab.send(Command::Back);
        games_with_habits(tab)
    };
    assert_eq!((review(&mut tab, 1), tab.context().settings().own_name()), (0, None));
    tab.send(ImportedMessage::SetOwnName("bo".into()));
    assert_eq!(review(&mut tab, 1), 1);
    tab.send(ImportedMessage::SetOwnName("ada".into()));
    assert_eq!((games_with_habits(&tab), review(&mut tab, 1), review(&mut tab, 0)), (0, 0, 1));
}

#[test]
fn what_cannot_be_shown_is_refused_with_its_cause_and_changes_nothing() {
    let changed = |pointer: &str, value: Value| {
        let mut file: Value = serde_json::from_str(SOLO).unwrap();
        *file.pointer_mut(pointer).unwrap() = value;
        file.to_string()
    };
    for (text, cause) in [
        (SOLO[..SOLO.len() / 2].into(), "cut short"),
        (r#"{"name": "a package"}"#.into(), "not a TETR.IO replay"),
        ("https://jstris.jezevec10.com/replay/1".into(), "only a link"),
        (format!("{{\"a\":{}", "[".repeat(100)), "32 levels"),
        (changed("/gamemode", json!("zenith")), "Quick Play"),
        (changed("/replay/results/stats/lines", json!(99)), "does not end as its replay says"),
    ] {
        let mut tab = Tab::new("");
        let stored = tab.disk.values();
        bring(&mut tab, text);
        assert_says(&tab.notices(), cause);
        assert_eq!(tab.disk.values(), stored);
    }
    let mut tab = Tab::new("");
    tab.open_file(SOLO);
    tab.send(Command::ReplayRead(Vec::new()));
    assert_says(&tab.notices(), "could not be loaded");
}

#[test]
fn an_export_takes_them_to_another_device_and_a_deletion_follows() {
    let (mut here, mut there) = (Tab::new(""), Tab::new(""));
    bring(&mut here, SOLO);
    bring(&mut here, CHEESE);
    let (ids, before) = (listed(&mut here), here.export());
    there.import(before.clone());
    assert_eq!((listed(&mut there), ids.len()), (ids.clone(), 2));

    there.send(ImportedMessage::Delete(ids[0]));
    there.import(before);
    here.import(there.export());
    assert_eq!([listed(&mut here), listed(&mut there)], [[ids[1]]; 2]);
}

#[test]
fn what_format_3_stored_still_opens() {
    let mut tab = Tab::new("");
    tab.import(FIXTURE);
    assert!(Progress::of(tab.records()).habits.costliest().is_some());
    let id = listed(&mut tab)[0];
    assert_eq!(tab.screen::<ImportedGames>().listed[0].import, imports::read(SOLO.as_bytes()).unwrap());
    tab.send(Route::imported_round(id, 0, 0));
    assert!(tab.is_at::<Analysis>());
}
