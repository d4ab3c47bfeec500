//! A page's socket to a relay.

use std::net::TcpStream;
use std::time::Duration;

use netplay::Room;
use tungstenite::client::{IntoClientRequest, client_with_config};
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Message, WebSocket};

pub type Socket = WebSocket<TcpStream>;
pub type Outcome<T> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

pub fn connect(address: &str, room: &Room) -> Outcome<Socket> {
    let mut request = format!("ws://{address}/relay").into_client_request()?;
    request.headers_mut().insert("origin", format!("http://{address}").parse()?);
    let stream = TcpStream::connect(address)?;
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(Duration::from_secs(30)))?;
    // Each read clears the whole buffer, and the usual one is 128 KB.
    let (mut socket, _) =
        client_with_config(request, stream, Some(WebSocketConfig::default().read_buffer_size(2048)))?;
    socket.send(Message::text(room.greeting()))?;
    Ok(socket)
}

/// The next binary frame.
pub fn read(socket: &mut Socket) -> tungstenite::Result<Vec<u8>> {
    loop {
        if let Message::Binary(frame) = socket.read()? {
            return Ok(frame.into());
        }
    }
}
