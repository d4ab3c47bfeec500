//! Starting, stopping, logs, and what the manual says.

use brickfall_relay::Refusal;

use crate::client::{Client, ROOM, SECRET};
use crate::http::ask;
use crate::process::{Relay, run};

fn complaint(args: &[&str]) -> String {
    let output = run(args);
    assert!(!output.status.success());
    String::from_utf8(output.stderr).unwrap()
}

#[tokio::test]
async fn it_is_healthy_and_can_be_probed_without_a_site() {
    let relay = Relay::start(&[]);
    let health = ask(&relay, "GET /health", &[]).await;
    assert_eq!((health.status, health.header("cache-control")), (200, Some("no-store")));
    assert_eq!(ask(&relay, "HEAD /", &[]).await.status, 404);
    assert!(String::from_utf8(ask(&relay, "GET /", &[]).await.body).unwrap().contains("./x install"));
    assert_eq!(ask(&relay, "GET /relay", &["upgrade: something"]).await.status, 400);
}

#[tokio::test]
async fn a_signal_tells_every_member_and_frees_the_port() {
    for signal in ["INT", "TERM"] {
        let relay = Relay::start(&[]);
        let address = relay.address.clone();
        let (member, newcomer) = (Client::join(&relay, ROOM).await, Client::open(&relay).await);
        let (log, ..) = tokio::join!(
            relay.stop(signal),
            member.expect_refusal(Refusal::Stopping),
            newcomer.expect_refusal(Refusal::Stopping)
        );
        assert!(log.ends_with("stopped\n"), "{log}");
        Client::join(&Relay::start(&["--listen", &address]), ROOM).await;
    }
}

#[tokio::test]
async fn the_fullest_log_holds_no_room_id_and_no_secret() {
    let relay = Relay::start(&["--log", "trace", "--max-members", "1"]);
    let mut member = Client::join(&relay, ROOM).await;
    for (id, refusal) in
        [(format!("{ROOM} {SECRET}"), Refusal::RoomFull), (format!("{ROOM} {SECRET} "), Refusal::BadGreeting)]
    {
        let mut other = Client::open(&relay).await;
        other.say(id).await;
        other.expect_refusal(refusal).await;
    }
    member.say(ROOM.as_bytes()).await;
    member.say(ROOM).await;
    member.expect_refusal(Refusal::BadFrame).await;
    let log = relay.stop("TERM").await;
    assert!(log.contains("joined a room") && log.contains("room is full"), "{log}");
    for hex in [ROOM, SECRET] {
        let decimal = u128::from_str_radix(hex, 16).unwrap().to_string();
        assert!(!log.to_lowercase().contains(&hex[8..24]) && !log.contains(&decimal), "{log}");
    }
}

#[test]
fn a_bad_start_names_its_cause() {
    let busy = Relay::start(&[]);
    for (flag, value, cause) in [
        ("--listen", busy.address.as_str(), "in use"),
        ("--listen", "8420", "--listen 127.0.0.1:8421"),
        ("--site", "no-such-folder", "cannot read the folder no-such-folder"),
        ("--site", "Cargo.toml", "cannot read the folder Cargo.toml"),
        ("--allow-origin", "name.example", "give a scheme and a host"),
        ("--allow-origin", "https://*.example", "give a scheme and a host"),
        ("--max-members", "0", "a whole number from 1"),
        ("--proxy-hops", "two", "a whole number from 1"),
        ("--idle-timeout", "NaN", "a number of seconds"),
        (
            "--nats",
            "ftp://127.0.0.1",
            if cfg!(feature = "nats") { "invalid scheme" } else { "--features nats" },
        ),
    ] {
        let complaint = complaint(&[flag, value]);
        assert!(complaint.contains(cause), "{complaint}");
    }
}

#[test]
fn the_manual_has_every_refusal_and_flag_with_its_default() {
    let manual = include_str!("../../../docs/hosting.md");
    for refusal in Refusal::ALL {
        assert!(manual.contains(&format!("| {} | {} |", refusal.code(), refusal.reason())), "{refusal:?}");
    }
    let help = String::from_utf8(run(&["--help"]).stdout).unwrap();
    let entries: Vec<_> = help.split("\n      --").skip(1).collect();
    assert!(entries.len() > 10, "{help}");
    for entry in entries {
        let flag = format!("| `--{}", entry.split(char::is_whitespace).next().unwrap());
        let row = manual.lines().find(|line| line.starts_with(&flag)).expect(&flag);
        if let Some((_, rest)) = entry.split_once("[default: ") {
            assert!(row.contains(&format!("| `{}` |", rest.split(']').next().unwrap())), "{row}");
        }
    }
}
