//! One player's log as it is sent, and the attacks, made and received, that follow from playing it.
//!
//! The text is that of the run's [`Log`]. In a battle of three or more it also has notes of two characters:
//! `>3` says that the next attack without a target went to player 3, and `<3` that the last one received
//! came from player 3.

use engine::{Game, Garbage, Input, Ms};
use replay::{Log, Recording};

use super::{LEAD_MS, Slice};

/// A log may hold one press for each of these, and [`SPARE_PRESSES`] more.
const MS_A_PRESS: Ms = 20;
const SPARE_PRESSES: u32 = 50;
/// No input's text is longer, so a slice that leaves more unread is not merely cut short.
const LONGEST_INPUT: usize = 24;
/// A target is noted after its attack, but a lock between two inputs is played only with the second.
const MOST_EARLY_TARGETS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Attack {
    pub at: Ms,
    pub rows: Garbage,
    /// The rows that its sender had received by then.
    pub seen: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Note {
    Target,
    Sender,
}

#[derive(Debug, Default)]
pub(super) struct Ledger {
    /// It is all ASCII.
    pub text: String,
    pub made: Vec<Attack>,
    pub targets: Vec<u8>,
    pub received: Vec<Attack>,
    pub senders: Vec<u8>,
    /// No game could have left it, so no more of it is read.
    pub is_impossible: bool,
    /// Its player's browser has lost the end of it, as a crash can do, so it ends with what is held here.
    pub is_broken_off: bool,
    /// Its player has loaded the page again, and has yet to show that they still have all of it.
    pub is_in_doubt: bool,
    rows_made: u32,
    rows_received: u32,
    presses: u32,
    /// So many of those received are known to be the other player's.
    audited: usize,
}

impl Ledger {
    /// From one timer to the next, so that every device dates an attack alike.
    pub fn advance(&mut self, recording: &mut Recording, time: Ms) {
        while recording.game().now() < time && recording.game().end().is_none() {
            let game = recording.game();
            recording.advance_to(game.next_deadline().unwrap_or(time).clamp(game.now() + 1, time));
            self.count_attacks(recording.game());
        }
    }

    /// Returns whether the input entered the log. One past the limits does not.
    pub fn apply(&mut self, recording: &mut Recording, input: Input) -> bool {
        let (at, known) = (recording.game().now(), recording.run().log.text().len());
        let most = SPARE_PRESSES + at / MS_A_PRESS;
        let received = match input {
            Input::ReceiveFromAfar(rows, seen) => Some(Attack { at, rows, seen }),
            Input::Receive(rows) => Some(Attack { at, rows, seen: u32::MAX }),
            _ => None,
        };
        let is_press = matches!(input, Input::Press(_) | Input::PutBack | Input::SetHandling(_));
        if is_press && self.presses >= most || received.is_some() && self.received.len() >= most as usize {
            return false;
        }
        recording.apply(input);
        let added = &recording.run().log.text()[known..];
        if added.is_empty() {
            return false;
        }
        self.text += added;
        self.received.extend(received);
        self.rows_received += received.map_or(0, |attack| attack.rows.get().into());
        self.presses += u32::from(is_press);
        self.count_attacks(recording.game());
        true
    }

    pub fn has_attack_to_aim(&self) -> bool {
        self.targets.len() < self.made.len()
    }

    /// `player` is below 10.
    pub fn note(&mut self, note: Note, player: usize) {
        let (mark, list) =
            if note == Note::Target { ('>', &mut self.targets) } else { ('<', &mut self.senders) };
        list.push(player as u8);
        self.text.extend([mark, char::from(b'0' + player as u8)]);
    }

    /// Plays whatever is new in `slice`, but nothing after the time `horizon`: that will be sent again.
    pub fn extend(&mut self, recording: &mut Recording, slice: &Slice, horizon: Ms) {
        if !(self.is_impossible || self.is_broken_off) && self.read(recording, slice, horizon).is_none() {
            (self.is_broken_off, self.is_impossible) = (self.is_in_doubt, !self.is_in_doubt);
        }
    }

    /// Checks that this player has received just what the other has made, each attack in its turn and in time.
    pub fn audit(&mut self, game: &Game, other: &Ledger, other_game: &Game) {
        while !(self.is_impossible || self.is_broken_off || other.is_impossible || other.is_broken_off) {
            let is_sound = match (self.received.get(self.audited), other.made.get(self.audited)) {
                (Some(received), Some(made)) => {
                    let is_in_time = (made.at..=made.at + LEAD_MS).contains(&received.at);
                    self.is_impossible =
                        !is_in_time || (received.rows, received.seen) != (made.rows, made.seen);
                    self.audited += 1;
                    continue;
                }
                (Some(received), None) => other_game.end().is_none() && other_game.now() <= received.at,
                (None, Some(made)) => game.now() <= made.at + LEAD_MS,
                (None, None) => true,
            };
            self.is_impossible = !is_sound;
            return;
        }
    }

    fn count_attacks(&mut self, game: &Game) {
        while self.rows_made < game.meter().traffic().sent {
            let rows = Garbage::nearest((game.meter().traffic().sent - self.rows_made).into());
            self.made.push(Attack { at: game.now(), rows, seen: self.rows_received });
            self.rows_made += u32::from(rows.get());
        }
    }

    /// `None` if the log is impossible.
    fn read(&mut self, recording: &mut Recording, slice: &Slice, horizon: Ms) -> Option<()> {
        let text = Some(&slice.text).filter(|text| text.is_ascii())?;
        let known = self.text.len().checked_sub(slice.offset as usize);
        let Some(mut new) = known.and_then(|known| text.get(known..)) else { return Some(()) };
        let has_news = !new.is_empty();
        while !new.is_empty() {
            let before = self.text.len();
            match *new.as_bytes() {
                [b'>', digit @ b'0'..=b'9', ..]
                    if self.targets.len() < self.made.len() + MOST_EARLY_TARGETS =>
                {
                    self.note(Note::Target, (digit - b'0').into())
                }
                [b'<', digit @ b'0'..=b'9', ..] if self.senders.len() < self.received.len() => {
                    self.note(Note::Sender, (digit - b'0').into())
                }
                _ => {
                    let start = &new[..new.len().min(LONGEST_INPUT)];
                    let Some((at, input)) = Log::inputs_in(start, recording.run().log.end().time).next()
                    else {
                        return (slice.end.is_none() && new.len() < LONGEST_INPUT).then_some(());
                    };
                    self.advance(recording, at.min(horizon));
                    if at > horizon && recording.game().now() == horizon {
                        return Some(());
                    }
                    (recording.game().now() == at && self.apply(recording, input)).then_some(())?;
                }
            }
            // Offsets count bytes, so each input must be written in the one way that a log writes it.
            new = new.strip_prefix(&self.text[before..])?;
        }
        let Some((time, digest)) = slice.end else { return Some(()) };
        self.advance(recording, time.min(horizon));
        let now = recording.game().now();
        let is_wrong = now == time && recording.run().digest != digest
            || now < time.min(horizon)
            || now > time && has_news;
        self.is_in_doubt &= is_wrong || now != time;
        (!is_wrong).then_some(())
    }
}
