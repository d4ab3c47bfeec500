//! A set of queues of one length.

use engine::{Deal, Tetromino};

use crate::classic::chance_of;

/// ```
/// use coach::perfect::Queues;
/// use engine::Tetromino;
///
/// let queues = Queues::only(&[Tetromino::I]).then_drawn(&Tetromino::ALL, 4).unwrap();
/// assert_eq!(queues.count(), 7 * 6 * 5 * 4);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Queues(pub(super) Vec<Vec<Tetromino>>);

impl Queues {
    /// Every order of a whole bag.
    pub const MOST: usize = 5040;

    pub fn only(queue: &[Tetromino]) -> Self {
        Self(vec![queue.into()])
    }

    /// Each queue, followed by each ordered choice of `count` different kinds of `bag`. `None` past
    /// [`Queues::MOST`], or if the bag has too few.
    pub fn then_drawn(mut self, bag: &[Tetromino], count: usize) -> Option<Self> {
        for drawn in 0..count {
            let mut longer = Vec::new();
            for queue in &self.0 {
                let fresh = bag.iter().filter(|kind| !queue[queue.len() - drawn..].contains(kind));
                longer.extend(fresh.map(|&kind| [queue, &[kind][..]].concat()));
            }
            self.0 = Some(longer).filter(|it| (1..=Self::MOST).contains(&it.len()))?;
        }
        Some(self)
    }

    /// Each queue, followed by each `count` pieces that may be dealt after `dealt`.
    pub(super) fn then_dealt(mut self, deal: Deal, dealt: &[Tetromino], mut count: usize) -> Option<Self> {
        let mut bag = if deal == Deal::Bag { bag_after(dealt) } else { Tetromino::ALL.into() };
        while count > 0 {
            let drawn = if deal == Deal::Bag { count.min(bag.len()) } else { 1 };
            self = self.then_drawn(&bag, drawn)?;
            (bag, count) = (Tetromino::ALL.into(), count - drawn);
        }
        Some(self)
    }

    /// How many of `count` unknown pieces must be named for the rest to make few enough queues.
    pub(super) fn to_give(deal: Deal, dealt: &[Tetromino], count: usize) -> u8 {
        let mut dealt = dealt.to_vec();
        for given in 0..count {
            if Self::only(&[]).then_dealt(deal, &dealt, count - given).is_some() {
                return given as u8;
            }
            dealt.extend(Self::only(&[]).then_dealt(deal, &dealt, 1).map(|next| next.0[0][0]));
        }
        count as u8
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub(super) fn length(&self) -> usize {
        self.0.first().map_or(0, Vec::len)
    }
}

/// The kinds that may come next, if `dealt` starts a bag. A kind that the bag has already given starts another.
pub(super) fn bag_after(dealt: &[Tetromino]) -> Vec<Tetromino> {
    let mut bag = Tetromino::ALL.to_vec();
    for kind in dealt {
        if !bag.contains(kind) {
            bag = Tetromino::ALL.into();
        }
        bag.retain(|other| other != kind);
    }
    if bag.is_empty() { Tetromino::ALL.into() } else { bag }
}

/// How likely these queues are, in a unit that compares only queues of one length with the same known start.
pub(super) fn likelihood(deal: Deal, queues: &[Vec<Tetromino>]) -> f64 {
    if deal != Deal::Redrawn {
        return queues.len() as f64;
    }
    let of_pair = |pair: &[Tetromino]| f64::from(chance_of(pair[1], pair[0]));
    queues.iter().map(|queue| queue.windows(2).map(of_pair).product::<f64>()).sum()
}
