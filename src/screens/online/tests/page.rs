//! A room as the player meets it: keys, screens, sounds and records.

use engine::{Button, Input, RuleSet};
use netplay::MatchSettings;
use replay::{FirstTo, Log};
use testing::bot::Bot;
use testing::storage::Disk;

use super::site::{GUEST, HOST, Site, window};
use crate::app::tests::tab::{Tab, assert_says};
use crate::app::{Command, Legend, Page, Route, Screen as _, SocketEvent, Status};
use crate::input::Action;
use crate::screens::home::Home;
use crate::screens::online::{Interruption, Online, OnlineMessage, RoomResult, WaitingRoom, is_loopback};
use crate::screens::replay::ReplayMessage;
use crate::screens::share::Share;
use crate::screens::versus::Lobby;
use crate::sound::Sound;

fn result(tab: &Tab) -> RoomResult {
    tab.read(RoomResult::of).unwrap()
}

fn room(tab: &Tab) -> WaitingRoom {
    tab.read(WaitingRoom::of).unwrap()
}

pub fn stall(tab: &Tab) -> (String, bool) {
    let Some(Interruption::Stalled { words, may_give_up, .. }) = tab.read(Interruption::of) else {
        panic!("no stall")
    };
    (words, may_give_up)
}

#[test]
fn a_round_is_won_and_lost_and_recorded_once_under_each_rule_set() {
    for rules in ["handheld", "colour", "modern"] {
        let mut site = Site::playing(&format!("rules={rules}"));
        assert_eq!(site.tab(GUEST).run().setup, site.tab(HOST).run().setup);
        site.lose(GUEST);
        for (index, name, sound) in [(HOST, "won", Sound::Won), (GUEST, "lost", Sound::Over)] {
            let report = result(site.tab(index));
            assert_eq!((report.result, report.is_celebrated), (name, index == HOST));
            assert_eq!(site.windows[index].sounds.last(), Some(&sound));
        }
        site.reload(GUEST);
        site.wait(1000);
        assert_eq!(result(site.tab(GUEST)).result, "lost");
        assert_eq!(site.windows[GUEST].sounds, []);
        assert_eq!((site.tab(GUEST).records().entries().len(), site.tab(GUEST).saved_games()), (1, vec![]));
    }
}

#[test]
fn keys_send_garbage_to_the_other_page() {
    let mut site = Site::playing("rules=modern");
    while site.tab(HOST).game().meter().traffic().sent == 0 {
        let mut trial = site.tab(HOST).round().seat().recording().unwrap().clone();
        let known = trial.run().log.text().len();
        Bot::INSTANT.play_piece(&mut trial);
        for (_, input) in Log::inputs_in(&trial.run().log.text()[known..], 0) {
            let Input::Press(button) = input else { continue };
            let key = crate::input::KEYS.iter().find(|key| key.action.button() == Some(button)).unwrap();
            site.tab(HOST).send(Command::Tap(key.action));
            site.wait(20);
        }
        site.wait_for_play();
    }
    site.wait(400);
    let sent = site.tab(HOST).game().meter().traffic().sent;
    assert_eq!(site.tab(GUEST).game().meter().traffic().waiting(), sent);
    assert!(site.windows[GUEST].sounds.contains(&Sound::Garbage));
}

#[test]
fn a_drop_while_the_part_loads_counts_and_a_held_side_key_acts_when_play_begins() {
    let mut site = Site::new();
    site.open("#online");
    let mut guest = window(&Disk::default(), &site.windows[HOST].fragment, None);
    guest.tab.keys("Space");
    site.windows.push(guest);
    site.wait(1000);
    assert!(room(site.tab(HOST)).readiness.is_awaited);
    site.tab(HOST).keys("Space");
    site.tab(HOST).hold("ArrowLeft");
    site.wait_for_play();
    assert!(site.tab(HOST).game().is_held(Button::Left));
    site.tab(HOST).send(Command::Away);
    assert!(!site.tab(HOST).game().is_held(Button::Left));
    assert_eq!(site.tab(HOST).status(), Status::Fall);
}

#[test]
fn the_keys_of_two_players_on_one_keyboard_mean_nothing_here() {
    let mut site = Site::playing("rules=modern");
    site.tab(HOST).keys("KeyW");
    site.tab(GUEST).keys("ArrowUp Space");
    assert_eq!([HOST, GUEST].map(|index| site.tab(index).pieces()), [0, 1]);
}

#[test]
fn presses_that_run_on_from_a_round_ask_for_no_rematch() {
    let mut site = Site::playing("rules=modern");
    for _ in 0..80 {
        site.tab(GUEST).keys("Space");
        site.wait(100);
    }
    assert_eq!(result(site.tab(GUEST)).readiness.is_ready, Some(false));
    site.wait(500);
    site.tab(GUEST).keys("Space");
    site.wait(500);
    assert_says(&result(site.tab(HOST)).readiness.words, "Your friend wants a rematch");
    site.start_round();
    assert_eq!(site.tab(GUEST).pieces(), 0);
}

#[test]
fn no_round_begins_behind_the_viewer_and_the_room_lives_on() {
    let mut site = Site::playing("rules=modern&first-to=2");
    site.lose(GUEST);
    site.tab(GUEST).keys("Space");
    site.tab(GUEST).send(Route::Replay);
    site.wait(500);
    site.tab(HOST).keys("Space");
    site.wait(20_000);
    assert_eq!([HOST, GUEST].map(|index| site.tab(index).status()), [Status::Ready, Status::Watch]);
    assert_says(&result(site.tab(HOST)).readiness.words, "not ready yet");
    assert_eq!(site.windows[GUEST].fragment, site.windows[HOST].fragment);
    site.tab(GUEST).keys("Escape");
    site.wait_for_play();
    assert_eq!(site.tab(GUEST).run().scorecard().unwrap().wins, [0, 1]);
}

#[test]
fn a_shared_round_holds_both_boards() {
    let mut site = Site::playing("rules=modern");
    site.lose(GUEST);
    site.tab(HOST).send(Command::Tap(Action::Share));
    let link = &site.tab(HOST).screen::<Share>().link;
    let viewer = Tab::new(link);
    assert!(viewer.round().rival().unwrap().last_game().end().is_some());
}

#[test]
fn a_dialog_pauses_and_only_its_player_goes_on() {
    let mut site = Site::playing("");
    site.tab(GUEST).send(Route::Menu(Page::Help));
    site.wait(300);
    assert_eq!(stall(site.tab(HOST)), ("Your friend has paused.".into(), false));
    site.tab(GUEST).send(Command::CloseDialog);
    site.tab(HOST).keys("Space");
    site.wait(3000);
    assert_eq!(stall(site.tab(HOST)), ("Your friend has paused.".into(), true));
    site.tab(GUEST).keys("KeyP");
    site.wait_for_play();
    site.tab(GUEST).send(Command::Socket(SocketEvent::Hidden(true)));
    site.wait(300);
    assert_says(&stall(site.tab(HOST)).0, "away");
    site.tab(HOST).send(Command::Tap(Action::Quit));
    site.wait(500);
    assert_eq!([HOST, GUEST].map(|index| result(site.tab(index)).result), ["unfinished"; 2]);
    assert_eq!(site.tab(HOST).records().entries().len(), 0);
}

#[test]
fn back_asks_in_mid_round_and_leaving_returns_to_the_lobby() {
    let mut site = Site::playing("");
    site.tab(HOST).send(Command::Back);
    assert!(site.tab(HOST).state.dialog().is_some() && site.tab(HOST).status() == Status::Paused);
    site.tab(HOST).send(OnlineMessage::Stay);
    site.wait_for_play();
    site.tab(HOST).send(Command::Back);
    site.tab(HOST).send(OnlineMessage::Leave);
    site.wait(500);
    let host = &site.windows[HOST];
    assert!(host.tab.is_at::<Lobby>());
    assert_eq!((&host.socket, host.fragment.as_str(), host.tab.is_at_rest()), (&None, "", true));
    let report = result(site.tab(GUEST));
    assert_eq!((report.readiness.words.as_str(), report.readiness.is_ready), ("Your friend has left.", None));
    assert_eq!(Legend::of(&site.tab(GUEST).state).meaning(Action::HardDrop), None);
}

#[test]
fn a_player_who_goes_on_to_another_game_says_farewell() {
    let take_over: fn(&mut Tab) = |tab| {
        tab.send(Route::Replay);
        tab.send(ReplayMessage::TakeOver);
    };
    let open_challenge = |tab: &mut Tab| {
        let sent = Tab::playing("?mode=sprint", 3).round().outcome().challenge();
        tab.open_file(sent.encode());
    };
    let clear_address = |tab: &mut Tab| tab.send(Command::Fragment(String::new()));
    for leave in [take_over, open_challenge, clear_address] {
        let mut site = Site::playing("rules=modern");
        site.lose(GUEST);
        leave(site.tab(GUEST));
        site.wait(100);
        assert!(site.tab(GUEST).state.screen::<Online>().is_none() && site.windows[GUEST].socket.is_none());
        assert_eq!(result(site.tab(HOST)).readiness.words, "Your friend has left.");
    }
}

#[test]
fn new_match_settings_are_shown_and_ask_both_again() {
    let mut site = Site::playing("rules=modern");
    site.lose(GUEST);
    site.tab(GUEST).keys("Space");
    site.tab(HOST).send(OnlineMessage::ShowRoom);
    let match_settings = MatchSettings { rule_set: RuleSet::Colour, first_to: FirstTo::nearest(3) };
    site.tab(HOST).send(OnlineMessage::SetMatchSettings(match_settings));
    site.wait(500);
    let readiness = result(site.tab(GUEST)).readiness;
    assert_eq!((readiness.words.trim(), readiness.is_ready), ("Next: Colour · First to 3.", Some(false)));
    site.start_round();
    assert_eq!(site.tab(HOST).run().setup.rule_set(), RuleSet::Colour);
}

#[test]
fn a_nickname_is_remembered_and_a_watcher_is_told_whose_board_is_whose() {
    let mut site = Site::of_two("rules=modern");
    site.tab(GUEST).send(OnlineMessage::Nickname(" 小明;a=<b>\u{202e} ".into()));
    site.start_round();
    let watcher = site.invite();
    assert_eq!(site.tab(HOST).read(Online::board_names).unwrap(), ["You", "小明;a=<b>"]);
    assert_eq!(site.tab(watcher).read(Online::watched_names).unwrap(), ["Player 1", "小明;a=<b>"]);
    site.tab(watcher).keys("Space KeyP");
    assert_eq!(site.tab(watcher).status(), Status::Watch);
    site.lose(HOST);
    assert_eq!(result(site.tab(watcher)).verdict, "小明;a=<b> wins");
    assert_eq!(site.tab(watcher).records().entries().len(), 0);

    site.windows[GUEST] = window(&site.tab(GUEST).disk.clone(), "#online", None);
    site.wait(100);
    assert_eq!(
        (site.tab(GUEST).screen::<Online>().own_nickname().to_string(), site.tab(GUEST).notices()),
        ("小明;a=<b>".into(), "".into())
    );
}

#[test]
fn an_invitation_leaves_the_game_in_progress_as_it_was() {
    let mut site = Site::new();
    site.open("#online");
    site.open("?seed=1");
    site.tab(GUEST).play(3);
    let (id, link) = (site.tab(GUEST).run().id, site.windows[HOST].fragment.clone());
    site.tab(GUEST).open_file(format!("Play with me: https://example.org/{link}."));
    site.wait(1000);
    site.start_round();
    site.lose(GUEST);
    site.tab(GUEST).send(Command::Back);
    assert_eq!((site.tab(GUEST).run().id, site.tab(GUEST).pieces()), (id, 3));
    assert_eq!(site.tab(GUEST).saved_games(), [id]);
}

#[test]
fn a_cut_invitation_is_named_as_such() {
    let mut site = Site::new();
    site.open("#bf2.i.0123456789abcdef");
    assert_says(&site.tab(HOST).notices(), "cut short");
    assert!(site.tab(HOST).is_at::<Home>());
}

#[test]
fn only_an_address_of_this_device_is_loopback() {
    for url in ["http://localhost:8420/", "http://127.0.0.1/a/", "http://[::1]:1/", "http://a.localhost/"] {
        assert!(is_loopback(url), "{url}");
    }
    for url in ["http://192.168.1.20:8420/", "https://127.example.org/", "https://example.org/localhost", ""]
    {
        assert!(!is_loopback(url), "{url}");
    }
}
