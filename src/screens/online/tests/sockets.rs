//! The page and its socket: no relay, refusals, dead sockets and reloads.

use profile::{OpponentChoice, Setting};

use super::site::{GUEST, HOST, Site, stop, unavailable};
use crate::app::tests::tab::{Tab, assert_says};
use crate::app::{Command, RelayReach, SocketEvent, Status};
use crate::screens::online::{Online, OnlineMessage};
use crate::screens::versus::{Lobby, LobbyMessage, opponent_of};

#[test]
fn with_no_relay_it_says_so_and_opens_no_socket() {
    for address in ["?mode=versus&opponent=online", "#bf3.i.00000-00000"] {
        let mut site = Site { reach: RelayReach::Absent, ..Site::new() };
        site.open(address);
        assert_says(unavailable(site.tab(HOST)).0, "no relay");
        assert_eq!((site.windows[HOST].connected_at.len(), site.tab(HOST).is_at_rest()), (0, true));
        site.tab(HOST).keys("Escape");
        assert!(site.tab(HOST).state.screen::<Online>().is_none());
    }
}

#[test]
fn online_stays_on_offer_unless_the_site_has_no_relay() {
    let mut first = Tab::new("");
    first.set(Setting::Opponent, "online");
    for reach in [RelayReach::Absent, RelayReach::Unreachable, RelayReach::Found] {
        let has_relay = reach != RelayReach::Absent;
        let mut tab = Tab::open(&first.disk, "?mode=versus");
        tab.keys("Space");
        assert!(*tab.screen::<Lobby>() == Lobby::Starting);
        tab.send(LobbyMessage::Probed(reach));
        tab.answer();
        let expected = if has_relay {
            (OpponentChoice::Online, Status::Ready)
        } else {
            (OpponentChoice::Coach, Status::Fall)
        };
        assert_eq!((opponent_of(tab.context()), tab.status()), ((expected.0, has_relay), expected.1));
        assert_eq!(tab.state.screen::<Online>().is_some(), has_relay);
    }
}

#[test]
fn a_site_that_does_not_answer_is_asked_again() {
    let mut site = Site { reach: RelayReach::Unreachable, ..Site::new() };
    site.open("#online");
    assert_eq!(
        unavailable(site.tab(HOST)),
        ("This device has no connection to the room. Trying again…", vec![])
    );
    site.reach = RelayReach::Found;
    site.wait_until(|site| site.windows[HOST].tab.screen::<Online>().waiting_room().is_some());
}

#[test]
fn each_refusal_is_named_and_only_one_that_may_pass_is_tried_again() {
    let refusals = [
        (4000, "does not accept players from this site"),
        (4001, "relay is too old"),
        (4003, "could not take"),
        (4004, "too much at once"),
        (4005, "room is full"),
        (4006, "your network"),
        (4007, "relay is full"),
        (4012, "no connection"),
        (4013, "Too many different rooms"),
    ];
    for (code, words) in refusals {
        let mut site = Site::new();
        site.open("#online");
        site.refusal = Some(code);
        site.invite();
        site.wait(30_000);
        let ((said, buttons), connected_at) =
            (unavailable(site.tab(GUEST)), site.windows[GUEST].connected_at.clone());
        let has_button = buttons == ["Try again"];
        assert_says(said, words);
        assert_eq!(has_button, code < 4005);
        assert!(
            if has_button { connected_at.len() == 1 } else { (8..24).contains(&connected_at.len()) },
            "{connected_at:?}"
        );
        site.refusal = None;
        site.tab(GUEST).send(OnlineMessage::ConnectAgain);
        site.wait_until(|site| site.windows[GUEST].tab.screen::<Online>().waiting_room().is_some());
    }
}

#[test]
fn a_socket_that_dies_without_a_word_is_replaced() {
    let mut site = Site::playing("");
    site.windows[GUEST].is_dead = true;
    site.wait(4000);
    assert_says(&stop(site.tab(HOST)), "Player 2 is out of reach");
    assert_says(&stop(site.tab(GUEST)), "This device has no connection");
    site.wait_for_play();
    assert_eq!(site.windows[GUEST].connected_at.len(), 2);
}

#[test]
fn no_socket_is_tried_while_the_relay_is_away_and_a_slow_one_is_then_given_its_time() {
    let mut site = Site::playing("");
    site.reach = RelayReach::Unreachable;
    site.windows[GUEST].socket = None;
    site.tab(GUEST).send(Command::Socket(SocketEvent::Closed(1006)));
    site.wait(30_000);
    assert_eq!(site.windows[GUEST].connected_at.len(), 1);
    (site.reach, site.is_slow) = (RelayReach::Found, true);
    site.wait_until(|site| site.windows[GUEST].connected_at.len() == 2);
    site.tab(GUEST).send(Command::Socket(SocketEvent::Closed(1006)));
    site.wait(65_000);
    assert_eq!(site.windows[GUEST].connected_at.len(), 3);
}

#[test]
fn a_host_who_waits_alone_keeps_its_socket() {
    let mut site = Site::new();
    site.open("#online");
    site.wait(60_000);
    assert_eq!(site.windows[HOST].connected_at.len(), 1);
}

#[test]
fn both_pages_reload_at_once_and_play_on() {
    let mut site = Site::playing("rules=modern");
    site.tab(HOST).keys("Space");
    [HOST, GUEST]
        .into_iter()
        .for_each(|index| site.tab(index).send(Command::Socket(SocketEvent::Hidden(true))));
    site.wait(20);
    [HOST, GUEST].into_iter().for_each(|index| site.reload(index));
    site.wait_for_play();
    assert_eq!(site.tab(GUEST).round().rival().unwrap().game().tally().pieces, 1);
}

#[test]
fn a_rooms_own_link_changes_nothing_in_it() {
    let mut site = Site::of_two("");
    let (link, layers) = (site.windows[HOST].fragment.clone(), site.tab(HOST).state.back_steps());
    site.tab(HOST).open_file(link);
    site.wait(1000);
    assert_eq!((site.tab(HOST).state.back_steps(), site.windows[HOST].connected_at.len()), (layers, 1));
    site.start_round();
}

#[test]
fn a_game_of_the_players_own_closes_the_socket() {
    let mut site = Site::of_two("");
    site.tab(GUEST).send(crate::app::Route::Today(profile::DailyTask::Daily));
    site.wait(1000);
    assert_eq!((site.tab(GUEST).status(), &site.windows[GUEST].socket), (Status::Fall, &None));
}
