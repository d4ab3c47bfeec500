//! Frames, rooms, and who may enter.

use brickfall_relay::Refusal;
use futures_util::SinkExt;
use tokio::io::AsyncWriteExt;

use crate::client::{Client, OTHER_ROOM, ROOM, SECRET, STAMP};
use crate::process::Relay;

#[tokio::test]
async fn frames_go_unchanged_and_in_order_to_the_rest_of_the_room_alone() {
    let relay = Relay::start(&[]);
    let mut sender = Client::join(&relay, ROOM).await;
    let mut others = [Client::join(&relay, ROOM).await, Client::join(&relay, &ROOM.to_uppercase()).await];
    let mut stranger = Client::join(&relay, OTHER_ROOM).await;
    let frames = [vec![0], (0..=255).collect(), vec![7; 4096]];
    for frame in &frames {
        sender.say(frame.clone()).await;
    }
    for other in &mut others {
        for frame in &frames {
            assert_eq!(other.frame().await, *frame);
        }
    }
    sender.catch_up().await;
    stranger.catch_up().await;
}

#[tokio::test]
async fn nobody_can_send_under_another_members_stamp() {
    let relay = Relay::start(&[]);
    let (mut listener, mut forger) = (Client::join(&relay, ROOM).await, Client::open(&relay).await);
    let stamp_as_secret: String = STAMP.repeat(2).iter().map(|byte| format!("{byte:02x}")).collect();
    forger.say(format!("{ROOM} {stamp_as_secret}")).await;
    forger.say(STAMP.to_vec()).await;
    let frame = listener.whole_frame().await;
    assert!(frame[..8] != STAMP && frame[8..] == STAMP);
}

#[tokio::test]
async fn an_empty_frame_comes_back_to_its_sender_alone() {
    let relay = Relay::start(&[]);
    let (mut sender, mut other) = (Client::join(&relay, ROOM).await, Client::join(&relay, ROOM).await);
    sender.say(vec![]).await;
    assert!(sender.whole_frame().await.is_empty());
    other.catch_up().await;
}

#[tokio::test]
async fn a_room_keeps_nothing_for_later_and_can_be_used_again() {
    let relay = Relay::start(&[]);
    let mut first = Client::join(&relay, ROOM).await;
    first.say(vec![1]).await;
    first.leave().await;
    let (mut second, mut third) = (Client::join(&relay, ROOM).await, Client::join(&relay, ROOM).await);
    second.say(vec![2]).await;
    assert_eq!(third.frame().await, [2]);
}

#[tokio::test]
async fn the_usual_limits_take_a_class_from_one_address_and_fifty_seconds_of_frames_at_once() {
    let relay = Relay::start(&[]);
    let mut player = Client::join(&relay, ROOM).await;
    let mut others = Vec::new();
    for _ in 1..48 {
        others.push(Client::join(&relay, ROOM).await);
    }
    let frames: Vec<_> = (0..500).map(|n| vec![n as u8; if n < 20 { 4096 } else { 100 }]).collect();
    for frame in &frames {
        player.0.feed(frame.clone().into()).await.unwrap();
    }
    player.catch_up().await;
    for other in &mut others {
        for frame in &frames {
            assert_eq!(other.frame().await, *frame);
        }
    }
}

#[tokio::test]
async fn the_socket_is_beside_a_page_in_any_folder() {
    let relay = Relay::start(&[]);
    let origin = format!("http://{}", relay.address);
    Client::open_bare(&relay, "/games/brickfall/relay", &[("origin", &origin)]).await.enter(ROOM).await;
}

#[tokio::test]
async fn the_first_frame_must_be_a_room_and_a_secret_as_text() {
    let relay = Relay::start(&[]);
    let short = &ROOM[1..];
    let bad = [
        "".into(),
        short.into(),
        format!("0{ROOM}"),
        format!("+{short}"),
        format!("{short}*"),
        "é".repeat(16),
    ];
    let texts = bad.iter().flat_map(|bad| [format!("{bad} {SECRET}"), format!("{ROOM} {bad}")]);
    // The page of the second release sends a room alone, and stops only on the codes from 4000 to 4004.
    assert_eq!(Refusal::BadGreeting.code(), 4001);
    for first in texts.map(Into::into).chain([ROOM.into(), format!("{ROOM} {SECRET}").into_bytes().into()]) {
        let mut client = Client::open(&relay).await;
        client.0.send(first).await.unwrap();
        client.expect_refusal(Refusal::BadGreeting).await;
    }
}

#[tokio::test]
async fn later_frames_must_be_binary() {
    let relay = Relay::start(&[]);
    let mut listener = Client::join(&relay, ROOM).await;
    let mut texter = Client::join(&relay, ROOM).await;
    texter.say(OTHER_ROOM).await;
    texter.expect_refusal(Refusal::BadFrame).await;
    let mut babbler = Client::join(&relay, ROOM).await;
    babbler.0.get_mut().write_all(&[0xff, 0x80, 0, 0, 0, 0]).await.unwrap();
    babbler.expect_refusal(Refusal::BadFrame).await;
    listener.catch_up().await;
}

#[tokio::test]
async fn a_page_must_be_on_the_same_host_or_an_allowed_origin() {
    let relay = Relay::start(&["--allow-origin", " HTTPS://Name.Example/brickfall/ "]);
    let open =
        async |host, origin| Client::open_bare(&relay, "/relay", &[("host", host), ("origin", origin)]).await;
    for (host, origin) in [
        ("relay.example", "https://relay.example"),
        ("relay.example:443", "https://relay.example"),
        ("[::1]:8420", "http://[::1]:8420"),
        ("relay.example", "https://name.example"),
    ] {
        open(host, origin).await.enter(ROOM).await;
    }
    for origin in [
        "null",
        "https://other.example",
        "https://relay.example:8443",
        "https://relay.example.other.example",
        "http://name.example",
    ] {
        open("relay.example", origin).await.expect_refusal(Refusal::ForeignOrigin).await;
    }
    Client::open_bare(&relay, "/relay", &[]).await.expect_refusal(Refusal::ForeignOrigin).await;
}
