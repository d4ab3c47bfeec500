//! A page's side of the WebSocket.

use brickfall_relay::Refusal;
use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::{WebSocketStream, client_async};

use crate::process::Relay;
use crate::waiting::soon;

pub const ROOM: &str = "00112233445566778899aabbccddeeff";
pub const OTHER_ROOM: &str = "5f1d0c9be2a74486b3c07d21e98a6f54";

pub const SECRET: &str = "000102030405060708090a0b0c0d0e0f";
/// The start of that secret's SHA-256. The tests of `netplay` hold the page to the same one.
pub const STAMP: [u8; 8] = 0xbe45_cb26_05bf_36be_u64.to_be_bytes();

pub struct Client(pub WebSocketStream<TcpStream>);

impl Client {
    /// Sends these headers, and no Origin of its own.
    pub async fn open_bare(relay: &Relay, path: &str, headers: &[(&'static str, &str)]) -> Self {
        let mut request = format!("ws://{}{path}", relay.address).into_client_request().unwrap();
        for (name, value) in headers {
            match *name {
                "x-forwarded-for" => _ = request.headers_mut().append(*name, value.parse().unwrap()),
                _ => _ = request.headers_mut().insert(*name, value.parse().unwrap()),
            }
        }
        let stream = TcpStream::connect(&relay.address).await.unwrap();
        stream.set_nodelay(true).unwrap();
        let (socket, response) = soon(client_async(request, stream)).await.unwrap();
        assert_eq!(response.headers()["brickfall-relay"], "1");
        Self(socket)
    }

    pub async fn open(relay: &Relay) -> Self {
        Self::open_bare(relay, "/relay", &[("origin", &format!("http://{}", relay.address))]).await
    }

    pub async fn join(relay: &Relay, room: &str) -> Self {
        Self::open(relay).await.enter(room).await
    }

    pub async fn enter(mut self, room: &str) -> Self {
        self.greet(room).await;
        self.catch_up().await;
        self
    }

    pub async fn greet(&mut self, room: &str) {
        self.say(format!("{room} {SECRET}")).await;
    }

    /// Waits until the relay has dealt with all that was sent, and checks that no frame came meanwhile.
    pub async fn catch_up(&mut self) {
        self.say(Message::Ping("mark".into())).await;
        assert_eq!(self.next().await, Message::Pong("mark".into()));
    }

    pub async fn say(&mut self, message: impl Into<Message>) {
        soon(self.0.send(message.into())).await.unwrap();
    }

    async fn next(&mut self) -> Message {
        loop {
            let message = self.0.next();
            match soon(message).await.expect("the line is open").unwrap() {
                Message::Ping(_) => {}
                message => return message,
            }
        }
    }

    /// One from a member that was given [`SECRET`], without its stamp.
    pub async fn frame(&mut self) -> Vec<u8> {
        self.whole_frame().await.strip_prefix(&STAMP).expect("the sender's stamp").into()
    }

    pub async fn whole_frame(&mut self) -> Vec<u8> {
        match self.next().await {
            Message::Binary(frame) => frame.into(),
            other => panic!("expected a frame, and got {other:?}"),
        }
    }

    /// Checks how the line ends, and gives the number of frames that came first.
    pub async fn expect_refusal(mut self, refusal: Refusal) -> usize {
        let mut frames = 0;
        loop {
            match self.next().await {
                Message::Binary(_) => frames += 1,
                Message::Close(Some(close)) => {
                    assert_eq!(
                        (close.code.into(), close.reason.as_str()),
                        (refusal.code(), refusal.reason())
                    );
                    return frames;
                }
                other => panic!("expected {refusal:?}, and got {other:?}"),
            }
        }
    }

    /// Returns once the relay has given up the place.
    pub async fn leave(mut self) {
        self.0.close(None).await.unwrap();
        assert!(self.next().await.is_close());
    }
}
