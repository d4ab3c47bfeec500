//! The tests' troubled rooms, with every frame sent through a real relay. Time is simulated, and so is what
//! the line then does to the frame.

use std::collections::BTreeMap;
use std::panic::catch_unwind;
use std::time::Duration;

use netplay::{Room, Stamp};

use crate::chaos::{Seen, play_room};
use crate::socket::{self, Outcome, Socket};

/// Most of the time goes in waiting for the relay.
const THREADS: u32 = 8;
const PROBE: &[u8] = b"probe";

pub fn play(count: u32, relays: &[String]) -> Outcome<()> {
    let play_one = |seed| {
        let (mut sockets, mut seen) =
            (Sockets { relays: relays.into(), open: BTreeMap::new() }, Seen::default());
        play_room(
            seed,
            Box::new(move |tab, frame| sockets.carry(&tab.room, frame).expect("the relay")),
            &mut seen,
        );
        seen
    };
    let play_share = |first| {
        (first..count)
            .step_by(THREADS as usize)
            .map(|seed| catch_unwind(|| play_one(seed)).ok())
            .collect::<Vec<_>>()
    };
    let rooms: Vec<_> = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..THREADS).map(|first| scope.spawn(move || play_share(first))).collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap_or_default()).flatten().collect()
    });
    let sum = |part: fn(&Seen) -> u32| rooms.iter().map(part).sum::<u32>();
    let figures = serde_json::json!({
        "rooms that hung or disagreed": count as usize - rooms.len(),
        "rounds": sum(|it| it.rounds),
        "void rounds": sum(|it| it.void_rounds),
        "called-off rounds whose result came later": sum(|it| it.late_results),
        "tabs closed": sum(|it| it.tabs_closed),
        "hosts who left": sum(|it| it.hosts_left),
        "lines cut": sum(|it| it.lines_cut),
        "players declared out": sum(|it| it.declared_out),
        "garbage rows that rose": sum(|it| it.rows_risen),
    });
    println!("{figures}");
    Ok(())
}

struct Sockets {
    relays: Vec<String>,
    open: BTreeMap<Stamp, Socket>,
}

impl Sockets {
    /// The frame as the relay delivers it, after checking that every member got the same.
    fn carry(&mut self, room: &Room, frame: &[u8]) -> Outcome<Vec<u8>> {
        if !self.open.contains_key(&room.stamp()) {
            self.connect(room)?;
        }
        self.open.get_mut(&room.stamp()).ok_or("no socket")?.send(frame.to_vec().into())?;
        let mut copies = Vec::new();
        for (_, socket) in
            self.open.iter_mut().filter(|(stamp, _)| (**stamp == room.stamp()) == frame.is_empty())
        {
            copies.push(
                std::iter::repeat_with(|| socket::read(socket))
                    .find(|it| !it.as_ref().is_ok_and(|it| it.ends_with(PROBE)))
                    .ok_or("no frame")??,
            );
        }
        assert!(copies.iter().all(|copy| *copy == copies[0]));
        // With nobody else connected yet, the frame is lost. A lone byte is too short to be read.
        Ok(copies.pop().unwrap_or(vec![0]))
    }

    /// Returns once frames pass both ways, which through NATS takes a moment.
    fn connect(&mut self, room: &Room) -> Outcome<()> {
        let mut new = socket::connect(&self.relays[self.open.len() % self.relays.len()], room)?;
        new.send(Vec::new().into())?;
        socket::read(&mut new)?;
        for old in self.open.values_mut().take(8) {
            probe(old, &mut new)?;
            probe(&mut new, old)?;
        }
        self.open.insert(room.stamp(), new);
        Ok(())
    }
}

fn probe(from: &mut Socket, to: &mut Socket) -> Outcome<()> {
    let (patience, mark) =
        (to.get_ref().read_timeout()?, [&from.get_ref().local_addr()?.port().to_be_bytes(), PROBE].concat());
    to.get_ref().set_read_timeout(Some(Duration::from_millis(100)))?;
    for _ in 0..300 {
        from.send(mark.clone().into())?;
        if std::iter::from_fn(|| socket::read(to).ok()).any(|frame| frame.ends_with(&mark)) {
            return Ok(to.get_ref().set_read_timeout(patience)?);
        }
    }
    Err("no frame passed between two members".into())
}
