//! Counts connections, for each address and in all.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex};

use crate::refusal::Refusal;

pub struct Gate {
    most_per_address: u32,
    most: u32,
    counts: Arc<Mutex<Counts>>,
}

#[derive(Default)]
struct Counts {
    by_address: HashMap<IpAddr, u32>,
    all: u32,
}

/// Holds a connection's place until it is dropped.
pub struct Pass {
    address: IpAddr,
    counts: Arc<Mutex<Counts>>,
}

impl Gate {
    pub fn new(most_per_address: u32, most: u32) -> Self {
        Self { most_per_address, most, counts: Arc::default() }
    }

    pub fn admit(&self, address: IpAddr) -> Result<Pass, Refusal> {
        let address = household(address);
        let mut counts = self.counts.lock().unwrap();
        if counts.by_address.get(&address).is_some_and(|count| *count >= self.most_per_address) {
            return Err(Refusal::AddressFull);
        }
        if counts.all >= self.most {
            return Err(Refusal::RelayFull);
        }
        counts.all += 1;
        *counts.by_address.entry(address).or_default() += 1;
        Ok(Pass { address, counts: self.counts.clone() })
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut counts = self.counts.lock().unwrap();
        counts.all -= 1;
        if let Entry::Occupied(mut count) = counts.by_address.entry(self.address) {
            *count.get_mut() -= 1;
            if *count.get() == 0 {
                count.remove();
            }
        }
    }
}

/// An IPv6 customer has a whole /64 to choose from.
pub fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        v4 => v4,
    }
}
