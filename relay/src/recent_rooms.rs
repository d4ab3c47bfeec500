//! Limits how many different rooms an address enters in a minute, so that nobody can search for codes.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Mutex;
use std::time::Duration;

use tokio::time::Instant;

use crate::gate::household;
use crate::greeting::RoomId;
use crate::refusal::Refusal;

const MINUTE: Duration = Duration::from_secs(60);

pub struct RecentRooms {
    most: usize,
    visits: Mutex<Visits>,
}

struct Visits {
    by_address: HashMap<IpAddr, HashMap<RoomId, Instant>>,
    swept_at: Instant,
}

impl RecentRooms {
    pub fn new(most: u32) -> Self {
        let visits = Visits { by_address: HashMap::new(), swept_at: Instant::now() };
        Self { most: most as usize, visits: Mutex::new(visits) }
    }

    /// Coming back to a room that is still counted is always allowed.
    pub fn enter(&self, address: IpAddr, room: RoomId, now: Instant) -> Result<(), Refusal> {
        let mut visits = self.visits.lock().unwrap();
        let is_recent = |at: &Instant| now - *at < MINUTE;
        if !is_recent(&visits.swept_at) {
            visits.by_address.retain(|_, rooms| rooms.values().any(is_recent));
            visits.swept_at = now;
        }
        let rooms = visits.by_address.entry(household(address)).or_default();
        rooms.retain(|_, at| is_recent(at));
        if rooms.len() >= self.most && !rooms.contains_key(&room) {
            return Err(Refusal::TooManyRooms);
        }
        rooms.insert(room, now);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_room_counts_for_a_minute_and_only_against_its_own_address() {
        let (recent, start) = (RecentRooms::new(2), Instant::now());
        let enter = |host, room, seconds| {
            recent.enter([192, 0, 2, host].into(), RoomId(room), start + Duration::from_secs(seconds)).is_ok()
        };
        assert_eq!(
            [enter(1, 1, 0), enter(1, 2, 30), enter(1, 3, 31), enter(1, 2, 32)],
            [true, true, false, true]
        );
        assert_eq!(
            [enter(2, 3, 33), enter(1, 3, 59), enter(1, 3, 60), enter(1, 4, 61)],
            [true, false, true, false]
        );
        assert!(enter(1, 5, 200));
        assert_eq!(recent.visits.lock().unwrap().by_address.len(), 1);
    }
}
