//! Members that play in real time, at two to three pieces a second.

use std::hash::{BuildHasher, RandomState};
use std::io::ErrorKind;
use std::time::{Duration, Instant, SystemTime};

use netplay::{PageLoad, Room, RoomCode, RoomEvent, Secret};

use crate::players::Hands;
use crate::socket::{self, Outcome};

const NAP: Duration = Duration::from_millis(10);

pub fn play(code: RoomCode, count: usize, relays: &[String]) -> Outcome<()> {
    let (start, unix_ms) = (Instant::now(), SystemTime::UNIX_EPOCH.elapsed()?.as_millis() as u64);
    let mut bots = Vec::new();
    for (index, relay) in (0..count).zip(relays.iter().cycle()) {
        let random = RandomState::new().hash_one(index);
        let mut room =
            Room::join(code, Secret::new(random.into()), PageLoad { now: 0, unix_ms, random: random as u32 });
        let socket = socket::connect(relay, &room)?;
        socket.get_ref().set_nonblocking(true)?;
        room.handle(0, RoomEvent::Connected(true));
        room.handle(0, RoomEvent::Nickname(&format!("Bot {}", index + 1)));
        bots.push((room, socket, Hands::new(70 + index as u64 % 5 * 10, u32::MAX)));
    }
    println!("{count} bots are connected");
    loop {
        std::thread::sleep(NAP);
        for (room, socket, hands) in &mut bots {
            let now = start.elapsed().as_millis() as u64;
            loop {
                match socket::read(socket) {
                    Ok(frame) => room.handle(now, RoomEvent::Frame(&frame)),
                    Err(tungstenite::Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => break,
                    Err(error) => return Err(error.into()),
                }
            }
            room.handle(now, RoomEvent::Ready(true));
            if let Some(key) = hands.next_key(room, now) {
                [RoomEvent::Press(key), RoomEvent::Release(key)]
                    .into_iter()
                    .for_each(|event| room.handle(now, event));
            }
            room.take_frames().into_iter().try_for_each(|frame| socket.send(frame.into()))?;
        }
    }
}
