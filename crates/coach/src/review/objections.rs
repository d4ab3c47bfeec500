//! What is said against a move, and for the better one. A match has reasons of its own.

use engine::{QueuedPiece, Tetromino};

use super::Move;
use super::weighing::{BestMove, NEAR_BEST, Weigher};
use crate::protocol::{Line, Merit, Objection, Reason};
use crate::versus::Situation;
use crate::{Choice, classic, merit, objection};

/// With the stack and the waiting rows above this share of the field, it is time to dig. In fifths.
const DANGER: u32 = 3;
/// A smaller difference is not worth a player's attention.
const LEAST_ATTACK: u32 = 2;

impl Weigher {
    pub fn objection(
        &self,
        situation: &Situation,
        later: &[QueuedPiece],
        played: Choice,
        better: Choice,
    ) -> Objection {
        let plain = objection(&situation.position, self.techniques, played, better);
        if !self.is_match() || matches!(plain.reason, Reason::TopsOut) {
            return plain;
        }
        let is_weak = matches!(
            plain.reason,
            Reason::NoPlaceFor(_)
                | Reason::StacksHigher(_)
                | Reason::Rougher(_)
                | Reason::LandsHigher(_)
                | Reason::SuitsQueue
        );
        let over_time = || in_lines([played, better].map(|first| self.line(situation, later, first)));
        let reason = at_once(situation, played, better).or_else(|| is_weak.then(over_time).flatten());
        reason.map_or(plain, |reason| Objection { reason, cells: Vec::new() })
    }

    /// The good move that `played` only just missed, if there is one.
    pub fn misdrop(&self, played: &Move, choices: &[Choice], best: BestMove) -> Option<(Choice, Objection)> {
        let (situation, position) = (played.situation(), &played.position);
        let aims = classic::aims(position, played.choice, played.pushing(), choices);
        let weighed = aims.into_iter().map(|(aim, slip)| (self.cost(&situation, aim, best), aim, slip));
        let (_, aim, slip) = weighed.filter(|it| it.0 < NEAR_BEST).min_by(|a, b| a.0.total_cmp(&b.0))?;
        let plain = objection(position, self.techniques, played.choice, aim);
        Some((aim, Objection { reason: Reason::Misdrop(slip), ..plain }))
    }

    /// `None` where it is as true of the played move, or only turns the objection round.
    pub fn merit(
        &self,
        Situation { position, .. }: &Situation,
        [played, better]: [Choice; 2],
        choices: &[Choice],
        objection: Reason,
    ) -> Option<Merit> {
        let [own, other] = [better, played].map(|it| merit(position, self.techniques, it, choices));
        let adds_nothing = matches!(
            (own, objection),
            (Merit::CoversNothing | Merit::SuitsQueue | Merit::LeastHarm, _)
                | (Merit::SpinClear, Reason::MissesSpin)
                | (Merit::Clears(_), Reason::MissesClear(_))
                | (Merit::FillsHole, Reason::MissesTuck)
                | (Merit::KeepsWell, Reason::BlocksWell)
                | (Merit::Flattens, Reason::Rougher(_))
        );
        let has_used_well = own == Merit::KeepsWell && position.outcome(played).cleared > 0;
        (own != other && !adds_nothing && !has_used_well).then_some(own)
    }
}

/// What the two locks themselves do to the meter and the chain.
fn at_once(situation: &Situation, played: Choice, better: Choice) -> Option<Reason> {
    let (position, (kept, best)) = (&situation.position, situation.after(better)?);
    let Some((left, own)) = situation.after(played) else { return Some(Reason::TopsOut) };
    let [cleared, could_clear] = [played, better].map(|it| position.outcome(it).cleared);
    let height = u32::from(position.board.stack_height()) + situation.waiting;
    let more_attack = (best.sent + best.cancelled).saturating_sub(own.sent + own.cancelled);
    Some(if best.cancelled > own.cancelled && cleared == 0 {
        Reason::MissesCancel(best.cancelled as u8)
    } else if position.back_to_back && !left.back_to_back && kept.back_to_back {
        Reason::BreaksBackToBack
    } else if more_attack >= LEAST_ATTACK && !position.outcome(better).is_spin_clear() {
        Reason::MissesAttack(more_attack as u8)
    } else if cleared == 0
        && could_clear > 0
        && 5 * height > DANGER * u32::from(position.setup.rules().visible_rows)
    {
        Reason::BuildsInDanger(height as u8)
    } else {
        return None;
    })
}

fn in_lines([played, better]: [Line; 2]) -> Option<Reason> {
    let spins = |line: &Line| line.steps.iter().any(|step| step.is_spin_clear());
    let is_t = |line: &Line| line.steps[0].made.piece.kind == Tetromino::T;
    if is_t(&played) && !is_t(&better) && spins(&better) && !spins(&played) {
        return Some(Reason::WastesT);
    }
    let more = better.attack().saturating_sub(played.attack());
    (more >= LEAST_ATTACK && played.steps.len() == better.steps.len())
        .then_some(Reason::LessAttack { rows: more as u8, pieces: better.steps.len() as u8 })
}
