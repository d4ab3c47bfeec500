//! The page for Prometheus.

use brickfall_relay::Refusal;

use crate::client::{Client, OTHER_ROOM, ROOM};
use crate::http::ask;
use crate::process::Relay;

/// Every line that is not a comment, but for the refusals that have not happened.
async fn samples(relay: &Relay) -> Vec<String> {
    let answer = ask(relay, "GET /metrics", &[]).await;
    assert_eq!(answer.header("content-type"), Some("text/plain; version=0.0.4"));
    let page = String::from_utf8(answer.body).unwrap();
    page.lines().filter(|line| !line.starts_with('#') && !line.ends_with("} 0")).map(Into::into).collect()
}

#[tokio::test]
async fn there_are_none_unless_they_are_asked_for() {
    assert_eq!(ask(&Relay::start(&[]), "GET /metrics", &[]).await.status, 404);
}

#[tokio::test]
async fn they_are_totals_and_nothing_else() {
    let relay = Relay::start(&["--metrics", "--max-members", "3"]);
    let mut members = Vec::new();
    for room in [ROOM, ROOM, ROOM, OTHER_ROOM] {
        members.push(Client::join(&relay, room).await);
    }
    let mut fourth = Client::open(&relay).await;
    fourth.greet(ROOM).await;
    fourth.expect_refusal(Refusal::RoomFull).await;
    members[0].say(vec![7; 5]).await;
    members[0].catch_up().await;
    let expected = |connections, rooms| {
        [
            format!("connections {connections}"),
            "frames_forwarded_total 2".into(),
            "frames_received_total 1".into(),
            "nats_unreachable 0".into(),
            "received_bytes_total 5".into(),
            "refusals_total{code=\"4005\"} 1".into(),
            format!("rooms {rooms}"),
        ]
        .map(|sample| format!("brickfall_{sample}"))
    };
    assert_eq!(samples(&relay).await, expected(4, 2));
    members.pop().unwrap().leave().await;
    assert_eq!(samples(&relay).await, expected(3, 1));
}
