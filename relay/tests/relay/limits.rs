//! Each limit, just inside and just past it.

use brickfall_relay::Refusal;
use futures_util::{SinkExt, StreamExt};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};

use crate::client::{Client, OTHER_ROOM, ROOM};
use crate::http::Answer;
use crate::process::Relay;
use crate::waiting::{pause, soon};

#[tokio::test]
async fn frame_size() {
    let relay = Relay::start(&[]);
    let (mut sender, mut listener) = (Client::join(&relay, ROOM).await, Client::join(&relay, ROOM).await);
    sender.say(vec![1; 16384]).await;
    assert_eq!(listener.frame().await.len(), 16384);
    sender.say(vec![1; 16385]).await;
    sender.expect_refusal(Refusal::FrameTooLarge).await;

    let mut sender = Client::join(&relay, ROOM).await;
    for (kind, is_last) in [(Data::Binary, false), (Data::Continue, true)] {
        sender.say(Message::Frame(Frame::message(vec![1; 9000], OpCode::Data(kind), is_last))).await;
    }
    sender.expect_refusal(Refusal::FrameTooLarge).await;
    listener.catch_up().await;
}

#[tokio::test]
async fn rate() {
    let relay = Relay::start(&["--max-rate", "1", "--max-burst", "20"]);
    let (mut sender, mut listener) = (Client::join(&relay, ROOM).await, Client::join(&relay, ROOM).await);
    for n in 0..100 {
        sender.0.feed(vec![n].into()).await.unwrap();
    }
    sender.0.flush().await.unwrap();
    sender.expect_refusal(Refusal::TooFast).await;
    // Joining took two.
    for n in 0..18 {
        assert_eq!(listener.frame().await, [n]);
    }
}

#[tokio::test]
async fn members_of_a_room() {
    let relay = Relay::start(&["--max-members", "2"]);
    let (first, _second) = (Client::join(&relay, ROOM).await, Client::join(&relay, ROOM).await);
    let mut third = Client::open(&relay).await;
    third.greet(ROOM).await;
    third.expect_refusal(Refusal::RoomFull).await;
    Client::join(&relay, OTHER_ROOM).await;
    first.leave().await;
    Client::join(&relay, ROOM).await;
}

#[tokio::test]
async fn different_rooms_in_a_minute() {
    for flag in ["--max-rooms-per-minute", "--max-per-address"] {
        let relay = Relay::start(&[flag, "1"]);
        Client::join(&relay, ROOM).await.leave().await;
        Client::join(&relay, ROOM).await.leave().await;
        let mut searcher = Client::open(&relay).await;
        searcher.greet(OTHER_ROOM).await;
        searcher.expect_refusal(Refusal::TooManyRooms).await;
    }
}

async fn open_from(relay: &Relay, forwarded_for: &str) -> Client {
    let origin = format!("http://{}", relay.address);
    Client::open_bare(relay, "/relay", &[("origin", &origin), ("x-forwarded-for", forwarded_for)]).await
}

#[tokio::test]
async fn connections_from_an_address_whatever_it_claims() {
    let relay = Relay::start(&["--max-per-address", "2"]);
    let (first, _second) = (Client::join(&relay, ROOM).await, Client::join(&relay, OTHER_ROOM).await);
    open_from(&relay, "192.0.2.1").await.expect_refusal(Refusal::AddressFull).await;
    first.leave().await;
    Client::join(&relay, ROOM).await;
}

#[tokio::test]
async fn connections_from_an_address_behind_a_proxy() {
    let relay = Relay::start(&["--max-per-address", "1", "--trust-forwarded-for"]);
    let mut members = Vec::new();
    for address in
        (1..=10).map(|n| format!("192.0.2.{n}")).chain(["2001:db8::1".into(), "2001:db8:0:1::1".into()])
    {
        members.push(open_from(&relay, &address).await.enter(ROOM).await);
    }
    for again in ["192.0.2.1", "192.0.2.99, 192.0.2.1", "192.0.2.1:5000", "::ffff:192.0.2.1", "2001:db8::2"] {
        open_from(&relay, again).await.expect_refusal(Refusal::AddressFull).await;
    }
}

#[tokio::test]
async fn connections_from_an_address_behind_two_proxies() {
    let relay = Relay::start(&["--max-per-address", "1", "--proxy-hops", "2"]);
    let mut members = Vec::new();
    for list in ["192.0.2.1, 198.51.100.7", "192.0.2.2,198.51.100.7", "192.0.2.3"] {
        members.push(open_from(&relay, list).await.enter(ROOM).await);
    }
    for again in ["192.0.2.1, 198.51.100.8", "192.0.2.99, 192.0.2.2, 198.51.100.7", "192.0.2.3, 198.51.100.7"]
    {
        open_from(&relay, again).await.expect_refusal(Refusal::AddressFull).await;
    }
    // Some proxies add a line of their own.
    let origin = format!("http://{}", relay.address);
    let lines =
        [("origin", origin.as_str()), ("x-forwarded-for", "192.0.2.1"), ("x-forwarded-for", "198.51.100.9")];
    Client::open_bare(&relay, "/relay", &lines).await.expect_refusal(Refusal::AddressFull).await;
}

#[tokio::test]
async fn connections_in_all() {
    let relay = Relay::start(&["--max-connections", "3"]);
    let first = Client::join(&relay, ROOM).await;
    let _others = (Client::join(&relay, ROOM).await, Client::join(&relay, OTHER_ROOM).await);
    Client::open(&relay).await.expect_refusal(Refusal::RelayFull).await;
    first.leave().await;
    Client::join(&relay, ROOM).await;
}

#[tokio::test]
async fn connections_that_ask_for_nothing() {
    for (flag, allowed, refusal) in
        [("--max-per-address", 8, Refusal::AddressFull), ("--max-connections", 2, Refusal::RelayFull)]
    {
        let relay = Relay::start(&[flag, "1"]);
        let mut held = Vec::new();
        for _ in 0..=allowed {
            held.push(TcpStream::connect(&relay.address).await.unwrap());
        }
        let answer = Answer::read(&mut held[allowed]).await;
        assert_eq!((answer.status, answer.header("brickfall-relay")), (503, Some("1")));
        assert_eq!(answer.body, refusal.reason().as_bytes());
        held[allowed - 1].write_all(b"GET /health HTTP/1.0\r\n\r\n").await.unwrap();
        assert_eq!(Answer::read(&mut held[allowed - 1]).await.status, 200);
    }
}

#[tokio::test]
async fn time_for_the_headers_and_for_the_greeting() {
    let relay = Relay::start(&["--handshake-timeout", "1"]);
    let mut streams = Vec::new();
    for start in ["", "GET / HTTP/1.1\r\nhost: "] {
        let mut stream = TcpStream::connect(&relay.address).await.unwrap();
        stream.write_all(start.as_bytes()).await.unwrap();
        streams.push(stream);
    }
    Client::open(&relay).await.expect_refusal(Refusal::NoGreeting).await;
    for mut stream in streams {
        soon(stream.read_to_end(&mut Vec::new())).await.unwrap();
    }
}

#[tokio::test]
async fn idle_time_starts_again_with_each_frame_sent() {
    let relay = Relay::start(&["--idle-timeout", "2"]);
    let (mut talker, silent) = (Client::join(&relay, ROOM).await, Client::join(&relay, ROOM).await);
    for _ in 0..15 {
        talker.say(vec![1]).await;
        pause(200).await;
    }
    talker.catch_up().await;
    assert!((1..15).contains(&silent.expect_refusal(Refusal::Idle).await));
}

#[tokio::test]
async fn a_line_that_answers_no_ping_is_dropped_and_one_that_does_is_not() {
    let relay = Relay::start(&["--ping-interval", "0.5"]);
    let (mut alive, mut dead) = (Client::join(&relay, ROOM).await, Client::join(&relay, ROOM).await);
    let answer = async {
        for _ in 0..6 {
            assert!(soon(alive.0.next()).await.unwrap().unwrap().is_ping());
        }
    };
    // Read below the WebSocket, which would answer.
    let mut heard = Vec::new();
    tokio::join!(answer, soon(dead.0.get_mut().read_to_end(&mut heard))).1.unwrap();
    let refusal = Refusal::NoAnswer;
    assert!(heard.ends_with(&[&refusal.code().to_be_bytes(), refusal.reason().as_bytes()].concat()));
    alive.catch_up().await;
}

#[tokio::test]
async fn a_slow_reader_is_dropped_and_holds_up_nobody() {
    const FRAMES: usize = 500;
    let relay = Relay::start(&["--max-members", "3"]);
    let (mut sender, mut quick) = (Client::join(&relay, ROOM).await, Client::join(&relay, ROOM).await);
    let slow = Client::join(&relay, ROOM).await;
    for n in 0..FRAMES {
        sender.say(vec![n as u8; 16384]).await;
        assert_eq!(quick.frame().await, [n as u8; 16384]);
    }
    Client::join(&relay, ROOM).await;
    // The reason is behind all that it has not read, so it may never arrive.
    let frames = slow.0.take_while(|message| std::future::ready(matches!(message, Ok(Message::Binary(_)))));
    assert!(soon(frames.count()).await < FRAMES / 2);
    assert!(relay.stop("TERM").await.contains(Refusal::SlowReader.reason()));
}
