//! The coach's seats in a round: what it must be asked, and where its answers go.

use coach::protocol::Question;
use encoding::envelope::ReadError;
use engine::{Input, Ms};

use super::{Referee, Round};

impl Round {
    /// What to ask the coach for this seat of the round, if anything.
    pub fn question_for_coach(&self, seat: usize) -> Option<Question> {
        match self.the_match() {
            Some(the_match) if seat > 0 => the_match.question(&self.seats),
            _ => self.seats[seat].question_for_coach(),
        }
    }

    /// What to ask so as to learn the result of a coach that was raced, now that the player has stopped.
    pub fn question_for_result(&self) -> Option<Question> {
        self.rival().and_then(|rival| rival.question_up_to(rival.race_end()))
    }

    /// Adds to the coach's game, if the run `id` has a seat here.
    pub fn extend_coach_seat(
        &mut self,
        id: u32,
        inputs: &[(Ms, Input)],
        stop: Ms,
        digest: u32,
    ) -> Result<(), ReadError> {
        if let Referee::Versus(the_match) = &mut self.referee
            && self.seats[1].run().id == id
        {
            the_match.take_plan(&self.seats, inputs);
        }
        for seat in self.seats.iter_mut().filter(|seat| seat.run().id == id) {
            seat.extend(inputs, stop, digest)?;
        }
        self.keep_level();
        Ok(())
    }
}
