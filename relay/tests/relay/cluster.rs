//! Relays on real NATS servers.

use std::io::{BufRead, BufReader};
use std::net::{TcpListener, TcpStream};
use std::process::{Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Duration;

use tokio::time::timeout;

use crate::client::{Client, OTHER_ROOM, ROOM};
use crate::http::ask;
use crate::process::{Process, Relay, run};
use crate::waiting::{pause, soon};

const ANY_PORT: &str = "nats://127.0.0.1:-1";

struct Node {
    process: Process,
    address: String,
    routes: Option<String>,
    log: Receiver<String>,
}

impl Node {
    fn start(args: &[&str]) -> Self {
        let mut command = Command::new("nats-server");
        command.args(["--addr", "127.0.0.1", "--port", "-1"]).args(args).stderr(Stdio::piped());
        let mut process = Process(command.spawn().expect("nats-server should be on PATH, as under ./x test"));
        let (sender, log) = channel();
        let lines = BufReader::new(process.0.stderr.take().unwrap()).lines();
        thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));
        let (mut address, mut routes) = (None, None);
        while address.is_none() || (routes.is_none() && args.contains(&"--cluster")) {
            let line: String = log.recv_timeout(Duration::from_secs(30)).expect("nats-server should start");
            let after = |words| line.split_once(words).map(|(_, rest)| rest.to_owned());
            address = address.or(after("client connections on "));
            routes = routes.or(after("route connections on "));
        }
        Self { process, address: address.unwrap(), routes, log }
    }

    /// What it sends to a new client, if it is running. That names the nodes that it knows.
    fn greeting(&self) -> Option<String> {
        let stream = TcpStream::connect(&self.address).ok()?;
        stream.set_read_timeout(Some(Duration::from_secs(1))).unwrap();
        BufReader::new(stream).lines().next()?.ok()
    }
}

async fn until(mut is_so: impl AsyncFnMut() -> bool) {
    soon(async {
        while !is_so().await {
            pause(20).await;
        }
    })
    .await;
}

async fn three_nodes() -> [Node; 3] {
    let clustered = ["--cluster_name", "test", "--cluster", ANY_PORT];
    let first = Node::start(&clustered);
    let seed = format!("nats://{}", first.routes.as_ref().unwrap());
    let follow = || Node::start(&[&clustered[..], &["--routes", &seed]].concat());
    let nodes = [first, follow(), follow()];
    let knows_all = |node: &Node| {
        node.greeting().is_some_and(|text| nodes.iter().all(|other| text.contains(&other.address)))
    };
    until(async || nodes.iter().all(knows_all)).await;
    nodes
}

/// Sends again until a frame gets through, as a page does. Then none is lost, repeated or out of order.
async fn check_line(from: &mut Client, to: &mut Client) {
    soon(async {
        from.say(vec![255]).await;
        while timeout(Duration::from_millis(100), to.frame()).await.is_err() {
            from.say(vec![255]).await;
        }
    })
    .await;
    for n in 0..50 {
        from.say(vec![n]).await;
    }
    while to.frame().await != [0] {}
    for n in 1..50 {
        assert_eq!(to.frame().await, [n]);
    }
}

async fn check_both_ways(one: &mut Client, other: &mut Client) {
    check_line(one, other).await;
    check_line(other, one).await;
}

async fn play_on_after(signal: &str) {
    let nodes = three_nodes().await;
    // Each is told of one node, so it is certain that the first must find another.
    let relays = [0, 1].map(|n| Relay::start(&["--nats", &nodes[n].address]));
    let (mut one, mut other) = (Client::join(&relays[0], ROOM).await, Client::join(&relays[1], ROOM).await);
    let mut stranger = Client::join(&relays[1], OTHER_ROOM).await;
    check_both_ways(&mut one, &mut other).await;
    nodes[0].process.signal(signal);
    until(async || nodes[0].greeting().is_none()).await;
    check_both_ways(&mut one, &mut other).await;
    check_both_ways(&mut stranger, &mut Client::join(&relays[0], OTHER_ROOM).await).await;
    for client in [&mut one, &mut other, &mut stranger] {
        client.catch_up().await;
    }
    assert_eq!(ask(&relays[0], "GET /health", &[]).await.status, 200);
}

#[tokio::test]
async fn two_relays_carry_a_room_while_one_of_three_nodes_stops() {
    play_on_after("KILL").await;
}

#[tokio::test]
async fn two_relays_carry_a_room_while_one_of_three_nodes_hangs() {
    play_on_after("STOP").await;
}

#[tokio::test]
async fn with_no_node_left_a_relay_says_so_and_serves_its_own_members() {
    let node = Node::start(&[]);
    let relay = Relay::start(&["--nats", &node.address]);
    let (mut one, mut other) = (Client::join(&relay, ROOM).await, Client::join(&relay, ROOM).await);
    check_both_ways(&mut one, &mut other).await;
    drop(node);
    until(async || ask(&relay, "GET /health", &[]).await.status == 503).await;
    check_both_ways(&mut one, &mut other).await;
}

#[tokio::test]
async fn nats_never_learns_a_room_id_and_hears_when_a_room_ends() {
    let node = Node::start(&["--trace"]);
    let relay = Relay::start(&["--nats", &node.address]);
    let logged = |word: &str| loop {
        let line = node.log.recv_timeout(Duration::from_secs(30)).expect(word);
        assert!(!line.contains(ROOM), "{line}");
        if line.contains(word) {
            break;
        }
    };
    let mut member = Client::join(&relay, ROOM).await;
    logged("[SUB brickfall.room.");
    member.say(vec![1]).await;
    logged("[PUB brickfall.room.");
    member.leave().await;
    logged("[UNSUB ");
}

#[tokio::test]
async fn a_password_in_the_url_is_used_and_never_shown() {
    let node = Node::start(&["--user", "relay", "--pass", "right@pass"]);
    let url = |password| format!("nats://relay:{password}@{}", node.address);
    let log = Relay::start(&["--nats", &url("right%40pass"), "--log", "trace"]).stop("TERM").await;
    assert!(!log.contains("right"), "{log}");
    let complaint = String::from_utf8(run(&["--nats", &url("wrong")]).stderr).unwrap();
    assert!(complaint.contains("authorization") && !complaint.contains("wrong"), "{complaint}");
}

/// The words of the manual's command that starts so, for a cluster whose nodes are all on this machine.
fn documented(start: &str, hosts: &[(&str, String)]) -> Vec<String> {
    let manual = include_str!("../../../docs/hosting.md").replace("\\\n", "");
    let line = manual.lines().find(|line| line.starts_with(start) && line.contains("nats://")).unwrap();
    let line = hosts.iter().fold(line.to_owned(), |line, (name, address)| line.replace(name, address));
    line.split_whitespace().skip(1).map(Into::into).collect()
}

#[tokio::test]
async fn the_documented_cluster_carries_a_room_and_refuses_a_strangers_node() {
    let routes =
        [(); 3].map(|()| TcpListener::bind("127.0.0.1:0").unwrap()).map(|it| it.local_addr().unwrap());
    let [n1, n2, n3] = routes.map(|address| address.to_string());
    let nodes = routes.map(|own| {
        let hosts = [
            ("0.0.0.0:6222", own.to_string()),
            ("n1:6222", n1.clone()),
            ("n2:6222", n2.clone()),
            ("n3:6222", n3.clone()),
        ];
        Node::start(&documented("nats-server", &hosts).iter().map(String::as_str).collect::<Vec<_>>())
    });
    let relays = [0, 1].map(|n| {
        let own = || nodes[n].address.clone();
        let hosts = [("0.0.0.0:8420", "127.0.0.1:0".into()), ("n1", own()), ("n2", own()), ("n3", own())];
        Relay::start(&documented("brickfall ", &hosts).iter().map(String::as_str).collect::<Vec<_>>())
    });
    check_both_ways(&mut Client::join(&relays[0], ROOM).await, &mut Client::join(&relays[1], ROOM).await)
        .await;

    // Not even a relay's password opens the port for routes.
    for credentials in ["", "route:guess@", "relay:RELAY_SECRET@"] {
        let route = format!("nats://{credentials}{n1}");
        let stranger =
            Node::start(&["--cluster_name", "brickfall", "--cluster", ANY_PORT, "--routes", &route]);
        let next_line = || stranger.log.recv_timeout(Duration::from_secs(30)).expect("a refusal");
        while !next_line().contains("Authorization Violation") {}
        assert!(!nodes[0].greeting().unwrap().contains(&stranger.address));
    }
    let complaint = String::from_utf8(run(&["--nats", &nodes[0].address]).stderr).unwrap();
    assert!(complaint.contains("authorization"), "{complaint}");
}
