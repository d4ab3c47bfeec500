//! Real protocol clients for `./x bench online rooms`. Each takes the relays' addresses in turn.

mod bots;
#[path = "../../tests/netplay/chaos.rs"]
mod chaos;
#[path = "../../tests/netplay/players.rs"]
mod players;
mod rooms;
mod socket;
#[allow(dead_code)]
#[path = "../../tests/netplay/world.rs"]
mod world;

use clap::Parser;
use netplay::RoomCode;

#[derive(Parser)]
enum Task {
    /// Fill a room with bots that are always ready, and play until they are stopped
    Bots {
        #[arg(value_parser = |text: &str| RoomCode::read(text).map_err(|error| format!("{error:?}")))]
        code: RoomCode,
        count: usize,
        #[arg(required = true)]
        relays: Vec<String>,
    },
    /// Play so many seeded rooms over bad lines, and print what happened as JSON
    Rooms {
        count: u32,
        #[arg(required = true)]
        relays: Vec<String>,
    },
}

fn main() -> socket::Outcome<()> {
    match Task::parse() {
        Task::Bots { code, count, relays } => bots::play(code, count, &relays),
        Task::Rooms { count, relays } => rooms::play(count, &relays),
    }
}
