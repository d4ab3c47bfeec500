//! The positions that a player missed in practice, and when each comes back.

use std::cmp::Reverse;

use coach::protocol::{Carried, Techniques};
use coach::puzzle::{Puzzle, PuzzleGoal, pack_puzzle, unpack_puzzle};
use encoding::envelope::Checksum;
use engine::{Mode, Position};

/// The days until it is due, after a miss and after each pass. One more pass retires it.
const WAITS: [u32; 3] = [1, 3, 7];
/// And as many retired ones, so that an old export does not bring them back.
const MOST_CARDS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PracticeCard {
    pub position: Position,
    /// From the lowest bit: whether the player used Hold, a spin and the 180 rotation, and the mode's number in
    /// five bits. Then a byte each for the rows waiting and the combo, and a bit each for back to back and for a Sprint of
    /// quads. Practice has no gravity, so the play style does not matter.
    pub techniques: u32,
}

impl PracticeCard {
    pub fn new(position: Position, used: Techniques, mode: Mode, carried: Carried) -> Self {
        let Techniques { hold, spin, half_turn, quads, .. } = used;
        let first = u8::from(hold) | u8::from(spin) << 1 | u8::from(half_turn) << 2 | (mode as u8) << 3;
        let bytes =
            [first, carried.waiting, carried.combo, u8::from(carried.back_to_back) | u8::from(quads) << 1];
        Self { position, techniques: u32::from_le_bytes(bytes) }
    }

    pub fn played_with(&self) -> (Techniques, Mode, Carried) {
        let [first, waiting, combo, chain] = self.techniques.to_le_bytes();
        let [hold, spin, half_turn] = [0, 1, 2].map(|bit| first >> bit & 1 == 1);
        (
            Techniques { hold, spin, half_turn, quads: chain >> 1 & 1 == 1, ..Techniques::default() },
            Mode::from_repr(usize::from(first >> 3)).unwrap_or_default(),
            Carried { waiting, combo, back_to_back: chain & 1 == 1 },
        )
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct ScheduledCard {
    /// The checksum of `packed`.
    id: String,
    /// Each miss and pass that counted. Of two copies, the one with more is the later.
    tries: u32,
    /// Of the last of them.
    day: u32,
    passes: usize,
    techniques: u32,
    /// Empty once it is retired.
    packed: String,
}

/// The longest untouched first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PracticeList(Vec<ScheduledCard>);

impl PracticeList {
    /// It is due tomorrow. In a full list it takes the place of the longest untouched.
    pub fn miss(&mut self, card: &PracticeCard, today: u32) {
        let (id, packed) = id_and_text(&card.position);
        let tries = self.take_out(&id).map_or(0, |known| known.tries.saturating_add(1));
        self.keep_latest(MOST_CARDS - 1, false);
        self.join(ScheduledCard { id, tries, day: today, passes: 0, techniques: card.techniques, packed });
    }

    /// Counts only if the position is due, so a retry straight after a miss does not.
    pub fn pass(&mut self, position: &Position, today: u32) {
        let (id, _) = id_and_text(position);
        let Some(mut card) = self.take_out(&id) else { return };
        if card.is_due(today) {
            (card.tries, card.day, card.passes) = (card.tries.saturating_add(1), today, card.passes + 1);
        }
        if card.is_retired() {
            card.packed.clear();
        }
        self.join(card);
        self.trim();
    }

    /// The longest untouched first.
    pub fn due(&self, today: u32) -> Vec<PracticeCard> {
        let unpacked = |card: &ScheduledCard| {
            Some(PracticeCard {
                position: unpack_puzzle(&card.packed).ok()?.position,
                techniques: card.techniques,
            })
        };
        self.0.iter().filter(|card| card.is_due(today)).filter_map(unpacked).collect()
    }

    /// Due or not.
    pub fn count(&self) -> usize {
        self.0.iter().filter(|card| !card.is_retired()).count()
    }

    pub(super) fn take_in(&mut self, value: &str) -> Option<()> {
        let [id, tries, day, passes, techniques, packed] =
            value.splitn(7, ',').collect::<Vec<_>>().try_into().ok()?;
        let (tries, day, passes) = (tries.parse().ok()?, day.parse().ok()?, passes.parse().ok()?);
        let card = ScheduledCard {
            id: id.into(),
            tries,
            day,
            passes,
            techniques: techniques.parse().ok()?,
            packed: packed.into(),
        };
        let is_sound = if card.is_retired() {
            packed.is_empty()
        } else {
            unpack_puzzle(packed).is_ok_and(|puzzle| id_and_text(&puzzle.position).0 == id)
        };
        is_sound.then(|| self.join(card))
    }

    pub(super) fn trim(&mut self) {
        self.keep_latest(MOST_CARDS, false);
        self.keep_latest(MOST_CARDS, true);
    }

    pub(super) fn values(&self) -> Vec<String> {
        let value = |ScheduledCard { id, tries, day, passes, techniques, packed }: &ScheduledCard| {
            format!("{id},{tries},{day},{passes},{techniques},{packed}")
        };
        self.0.iter().map(value).collect()
    }

    fn keep_latest(&mut self, most: usize, retired: bool) {
        let mut remaining = self.0.iter().filter(|card| card.is_retired() == retired).count();
        self.0.retain(|card| {
            let is_surplus = card.is_retired() == retired && remaining > most;
            remaining -= usize::from(is_surplus);
            !is_surplus
        });
    }

    fn take_out(&mut self, id: &str) -> Option<ScheduledCard> {
        Some(self.0.remove(self.0.iter().position(|card| card.id == id)?))
    }

    fn join(&mut self, card: ScheduledCard) {
        let lateness = |it: &ScheduledCard| (it.tries, it.day, Reverse(it.passes), it.techniques);
        let card = self.take_out(&card.id).filter(|known| lateness(known) > lateness(&card)).unwrap_or(card);
        self.0.insert(self.0.partition_point(|other| (other.day, &other.id) < (card.day, &card.id)), card);
    }
}

impl ScheduledCard {
    fn is_retired(&self) -> bool {
        self.passes >= WAITS.len()
    }

    fn is_due(&self, today: u32) -> bool {
        is_due(self.day, self.passes, today)
    }
}

/// Also as long before its day, since a wrong clock may have put that years ahead.
fn is_due(day: u32, passes: usize, today: u32) -> bool {
    WAITS.get(passes).is_some_and(|&wait| today.abs_diff(day) >= wait)
}

/// Of a card as it is stored.
pub(super) fn is_value_due(value: &str, today: u32) -> bool {
    let number = |place| value.split(',').nth(place)?.parse::<u32>().ok();
    number(2).zip(number(3)).is_some_and(|(day, passes)| is_due(day, passes as usize, today))
}

fn id_and_text(position: &Position) -> (String, String) {
    let packed = pack_puzzle(&Puzzle { position: position.clone(), goal: PuzzleGoal::Free });
    (Checksum::default().extended(&packed).to_hex(), packed)
}
