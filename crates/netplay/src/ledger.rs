//! One seat's attacks, made and received, as they follow from playing its log.

use engine::{Game, Garbage, Input, Ms};
use replay::{Log, Recording};

use super::{Extent, LEAD_MS, Slice, VoidCause};

/// A log may hold one press for each of these, and [`SPARE_PRESSES`] more.
const MS_A_PRESS: Ms = 20;
const SPARE_PRESSES: u32 = 50;
/// No input's text is longer, so a slice that leaves more unread is not merely cut short.
const LONGEST_INPUT: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TimedAttack {
    pub at: Ms,
    pub rows: Garbage,
    /// The rows that its sender had received by then.
    pub seen: u32,
}

#[derive(Debug, Default)]
pub(super) struct Ledger {
    pub made: Vec<TimedAttack>,
    pub received: Vec<TimedAttack>,
    rows_made: u32,
    rows_received: u32,
    presses: u32,
    /// So many of those received are known to be the other seat's.
    audited: usize,
}

impl Ledger {
    /// From one timer to the next, so that every device dates an attack alike.
    pub fn advance(&mut self, recording: &mut Recording, time: Ms) {
        while recording.game().now() < time && recording.game().end().is_none() {
            let game = recording.game();
            recording.advance_to(game.next_deadline().unwrap_or(time).clamp(game.now() + 1, time));
            self.note_attack(recording.game());
        }
    }

    /// Returns whether the input entered the log. One that no online log may hold does not.
    pub fn apply(&mut self, recording: &mut Recording, input: Input) -> bool {
        let (at, count) = (recording.game().now(), recording.run().log.end().count);
        let most = SPARE_PRESSES + at / MS_A_PRESS;
        match input {
            Input::Press(_) | Input::SetHandling(_) if self.presses < most => recording.apply(input),
            Input::ReceiveFromAfar(..) if self.received.len() < most as usize => recording.apply(input),
            Input::Release(_) => recording.apply(input),
            _ => {}
        }
        if recording.run().log.end().count == count {
            return false;
        }
        if let Input::ReceiveFromAfar(rows, seen) = input {
            self.received.push(TimedAttack { at, rows, seen });
            self.rows_received += u32::from(rows.get());
        }
        self.presses += u32::from(matches!(input, Input::Press(_) | Input::SetHandling(_)));
        self.note_attack(recording.game());
        true
    }

    fn note_attack(&mut self, game: &Game) {
        while self.rows_made < game.meter().traffic().sent {
            let rows = Garbage::nearest((game.meter().traffic().sent - self.rows_made).into());
            self.made.push(TimedAttack { at: game.now(), rows, seen: self.rows_received });
            self.rows_made += u32::from(rows.get());
        }
    }

    /// Plays whatever is new in `slice`, but nothing after the time `horizon`: that will be sent again.
    pub fn extend(&mut self, recording: &mut Recording, slice: &Slice, horizon: Ms) -> Result<(), VoidCause> {
        let length = |recording: &Recording| recording.run().log.text().len();
        let (before, known) = (length(recording), length(recording).checked_sub(slice.offset as usize));
        let Some(new) = known.and_then(|known| slice.text.get(known..)) else { return Ok(()) };
        for (at, input) in Log::inputs_in(new, recording.run().log.end().time) {
            self.advance(recording, at.min(horizon));
            if at > horizon && recording.game().now() == horizon {
                return Ok(());
            }
            if recording.game().now() != at || !self.apply(recording, input) {
                return Err(VoidCause::ImpossibleLog);
            }
        }
        // Offsets count bytes, so each input must be written in the one way that a log writes it.
        let unread = new.strip_prefix(&recording.run().log.text()[before..]).ok_or(VoidCause::Junk)?.len();
        let Some((time, digest)) = slice.end.filter(|_| unread == 0) else {
            return if slice.end.is_none() && unread < LONGEST_INPUT { Ok(()) } else { Err(VoidCause::Junk) };
        };
        self.advance(recording, time.min(horizon));
        match recording.game().now() {
            now if now == time && recording.run().digest != digest => Err(VoidCause::DigestDiffers),
            now if now < time.min(horizon) || now > time && !new.is_empty() => Err(VoidCause::ImpossibleLog),
            _ => Ok(()),
        }
    }

    /// Whether this seat has received just what the other has made, each attack in its turn and in time.
    pub fn agrees_with(&mut self, game: &Game, other: &Ledger, other_game: &Game) -> bool {
        loop {
            match (self.received.get(self.audited), other.made.get(self.audited)) {
                (Some(received), Some(made)) => {
                    let is_in_time = (made.at..=made.at + LEAD_MS).contains(&received.at);
                    if !is_in_time || (received.rows, received.seen) != (made.rows, made.seen) {
                        return false;
                    }
                    self.audited += 1;
                }
                (Some(received), None) => {
                    return other_game.end().is_none() && other_game.now() <= received.at;
                }
                (None, Some(made)) => return game.now() <= made.at + LEAD_MS,
                (None, None) => return true,
            }
        }
    }
}

pub(super) fn extent_of(recording: &Recording) -> Extent {
    Extent { bytes: recording.run().log.text().len() as u32, time: recording.game().now() }
}
