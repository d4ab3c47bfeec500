//! Which queues can have played which pieces.
//!
//! With Hold, an order can be played exactly if, for each n, its first n pieces are among the queue's first
//! n + 1. That depends only on how many of each kind have been played, so one table answers for all orders.

use engine::Tetromino;

/// How many of each kind have been played, as the digits of one number.
pub type Played = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holding {
    Never,
    Always,
    /// Hold has been spent on the first piece.
    AfterFirst,
}

pub struct Stock {
    pieces: usize,
    holding: Holding,
    /// The worth of each kind's digit in a [`Played`], and last their limit.
    strides: [usize; 8],
    queues: Vec<Vec<Tetromino>>,
    /// A bit for each of `queues`, as all the sets here have.
    pub unsolved: Vec<u64>,
    /// For each [`Played`], where its set starts in `sets`. The first set is empty.
    starts: Vec<u32>,
    sets: Vec<u64>,
    /// For each [`Played`], a bit for each kind that some queue has another of.
    spare: Vec<u8>,
}

impl Stock {
    /// Each queue has at least `pieces`.
    pub fn new(queues: Vec<Vec<Tetromino>>, pieces: usize, holding: Holding) -> Self {
        let mut strides = [1; 8];
        for kind in Tetromino::ALL {
            let count =
                |queue: &Vec<Tetromino>| queue.iter().take(pieces + 1).filter(|&&it| it == kind).count();
            let most = queues.iter().map(count).max().unwrap_or(0);
            strides[kind as usize + 1] = strides[kind as usize] * (most + 1);
        }
        let (unsolved, starts, sets, spare) = Default::default();
        let mut stock = Self { pieces, holding, strides, queues, unsolved, starts, sets, spare };
        stock.tabulate();
        stock
    }

    #[inline]
    pub fn with(&self, played: Played, kind: Tetromino) -> Played {
        played + self.strides[kind as usize]
    }

    #[inline]
    pub fn spare_kinds(&self, played: Played) -> u8 {
        self.spare[played]
    }

    /// The queues that can have played just these, or `None` for none.
    #[inline]
    pub fn able(&self, played: Played) -> Option<&[u64]> {
        let start = self.starts[played] as usize;
        (start > 0).then(|| &self.sets[start..start + self.unsolved.len()])
    }

    pub fn count_unsolved(&self) -> usize {
        self.unsolved.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn strike(&mut self, solved: &[u64]) {
        self.unsolved.iter_mut().zip(solved).for_each(|(word, solved)| *word &= !solved);
        // Shorter sets are quicker, and fewer queues rule more covers out.
        if 2 * self.count_unsolved() <= self.queues.len() {
            self.queues = self.take_unsolved();
            self.tabulate();
        }
    }

    pub fn take_unsolved(&mut self) -> Vec<Vec<Tetromino>> {
        let queues = std::mem::take(&mut self.queues).into_iter().enumerate();
        queues
            .filter(|(index, _)| self.unsolved[index / 64] >> (index % 64) & 1 == 1)
            .map(|it| it.1)
            .collect()
    }

    fn tabulate(&mut self) {
        let (words, queues) = (self.queues.len().div_ceil(64), std::mem::take(&mut self.queues));
        (self.unsolved, self.sets) = (vec![0; words], vec![0; words]);
        (self.starts, self.spare) = (vec![0; self.strides[7]], vec![0; self.strides[7]]);
        for (index, queue) in queues.iter().enumerate() {
            self.unsolved[index / 64] |= 1 << (index % 64);
            self.note(0, index);
            let mut in_order = 0;
            for count in 1..=self.pieces {
                in_order = self.with(in_order, queue[count - 1]);
                self.note(in_order, index);
                let holds =
                    self.holding == Holding::Always || self.holding == Holding::AfterFirst && count > 1;
                if let Some(&next) = queue.get(count).filter(|_| holds) {
                    for &held in &queue[..count] {
                        self.note(self.with(in_order, next) - self.strides[held as usize], index);
                    }
                }
            }
        }
        self.queues = queues;
        // From the most pieces down: whatever is part of a playable set may grow towards it.
        for played in (0..self.strides[7]).rev() {
            if self.starts[played] > 0 || self.spare[played] != 0 {
                for (kind, stride) in self.strides.windows(2).enumerate() {
                    if played % stride[1] >= stride[0] {
                        self.spare[played - stride[0]] |= 1 << kind;
                    }
                }
            }
        }
    }

    fn note(&mut self, played: Played, queue: usize) {
        if self.starts[played] == 0 {
            self.starts[played] = self.sets.len() as u32;
            self.sets.resize(self.sets.len() + self.unsolved.len(), 0);
        }
        self.sets[self.starts[played] as usize + queue / 64] |= 1 << (queue % 64);
    }
}
