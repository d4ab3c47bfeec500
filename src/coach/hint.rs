//! Advice for the falling piece, which stays put while the player steers towards it.

use super::protocol::{Advice, Position};
use super::{Choice, Keystroke, Route, Search};
use crate::engine::{Button, Locking, Setup};

#[derive(Default)]
pub struct Hinter {
    /// The last advice, and the position that it was given for.
    last: Option<(Position, Choice)>,
}

impl Hinter {
    /// `None` if every move tops out.
    pub fn advise(&mut self, position: Position) -> Option<Advice> {
        let standing = self.standing_advice(&position).and_then(|it| Some((it, position.plain_route(it)?)));
        let (choice, route) = standing.or_else(|| best_route(&position))?;
        let advice = Advice { piece: route.end.piece, keys: keys_to_show(&position.setup, choice, &route) };
        self.last = Some((position, choice));
        Some(advice)
    }

    /// The last advice, if nothing has happened since but steering, or the Hold that it asked for.
    fn standing_advice(&self, now: &Position) -> Option<Choice> {
        let (then, choice) = self.last.as_ref()?;
        if (then.setup, then.board) != (now.setup, now.board) {
            return None;
        }
        let steered = (then.piece.kind, &then.previews, then.held, then.may_hold)
            == (now.piece.kind, &now.previews, now.held, now.may_hold);
        let swapped = choice.hold
            && !now.may_hold
            && now.piece.kind == choice.placement.piece.kind
            && now.held.is_some_and(|held| held.kind == then.piece.kind);
        let choice = Choice { hold: choice.hold && !swapped, ..*choice };
        ((steered || swapped) && !now.tops_out(choice)).then_some(choice)
    }
}

/// The best move that plain keys make; only if none of those is safe, the best of any.
fn best_route(position: &Position) -> Option<(Choice, Route)> {
    let (search, mut choices) = (Search::for_game(&position.setup), position.sound_choices());
    let best = search.best(position, &choices)?.choice;
    if let Some(route) = position.plain_route(best) {
        return Some((best, route));
    }
    choices.retain(|&choice| position.plain_route(choice).is_some());
    match search.best(position, &choices) {
        Some(plain) => Some((plain.choice, position.plain_route(plain.choice)?)),
        None => Some((best, position.route(best)?)),
    }
}

/// Where Drop lands a piece without locking it, that is the quick way down to a tuck.
pub fn drop_only_lands(setup: &Setup) -> bool {
    setup.mode().rules().gravity && setup.rules().locking == Locking::OnBeat
}

fn keys_to_show(setup: &Setup, choice: Choice, route: &Route) -> Vec<Keystroke> {
    let mut keys = if choice.hold { vec![(Button::Hold, 1)] } else { Vec::new() };
    for &(button, steps) in &route.keys {
        match keys.last_mut() {
            Some((last, count)) if *last == button => *count += steps,
            _ if button == Button::Down && drop_only_lands(setup) => keys.push((Button::Drop, 1)),
            _ => keys.push((button, steps)),
        }
    }
    keys.push((Button::Drop, 1));
    keys
}
