//! A page's side of HTTP.

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::process::Relay;
use crate::waiting::soon;

pub struct Answer {
    pub status: u16,
    head: String,
    pub body: Vec<u8>,
}

impl Answer {
    pub async fn read(stream: &mut TcpStream) -> Self {
        let mut bytes = Vec::new();
        // A reset may follow a whole answer.
        let _ = soon(stream.read_to_end(&mut bytes)).await;
        let end = bytes.windows(4).position(|four| four == b"\r\n\r\n").expect("an answer");
        let head = String::from_utf8(bytes[..end].into()).unwrap();
        Self { status: head[9..12].parse().unwrap(), head, body: bytes[end + 4..].into() }
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }
}

/// Sends `request`, as in `GET /`, exactly as it is written.
pub async fn ask(relay: &Relay, request: &str, headers: &[&str]) -> Answer {
    let mut stream = TcpStream::connect(&relay.address).await.unwrap();
    let headers: String = headers.iter().map(|header| format!("{header}\r\n")).collect();
    let text = format!("{request} HTTP/1.1\r\nhost: {}\r\nconnection: close\r\n{headers}\r\n", relay.address);
    stream.write_all(text.as_bytes()).await.unwrap();
    let answer = Answer::read(&mut stream).await;
    assert_eq!(answer.header("brickfall-relay"), Some("1"), "{request}");
    answer
}
