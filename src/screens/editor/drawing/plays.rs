//! Drawings of what was played, or could be.

use std::ops::Range;

use coach::protocol::MadeMove;
use engine::{Bag, Game, Position};
use fumen::{MOST_PAGES, Unwritable};
use replay::Timeline;

use super::{Drawing, Page};

impl Drawing {
    /// What the player sees at this moment. The falling piece leads the queue.
    pub fn of_game(game: &Game) -> Self {
        Self::of_pages([seen(game)])
    }

    /// A page for each step, and one for what they leave.
    pub fn of_steps(position: &Position, bag: Option<Bag>, steps: &[MadeMove]) -> Self {
        let mut next = Page { bag, ..Page::of(position.clone()) };
        next.position.remove_full_rows();
        let mut pages = Vec::new();
        for step in steps {
            let page = Page { piece: Some(step.piece), ..next };
            next = page.following();
            pages.push(page);
        }
        Self::of_pages(pages.into_iter().chain([next]))
    }

    /// A page for each of a replay's `pieces`, counted from 0, that is indexed: what the player saw when it
    /// spawned, and where it locked.
    pub fn of_stretch(timeline: &Timeline, pieces: Range<usize>) -> Result<Self, Unwritable> {
        let spawns = timeline.spawns().get(pieces.start..pieces.end.min(timeline.spawns().len()));
        let spawns = spawns.filter(|it| !it.is_empty()).ok_or(Unwritable::Empty)?;
        if spawns.len() > MOST_PAGES {
            return Err(Unwritable::TooManyPages);
        }
        let (run, mut head) = (timeline.run(), timeline.seek(spawns[0].moment));
        let pages = spawns.iter().map(|spawn| {
            head.play_to(&run.log, spawn.moment);
            let (page, before) = (seen(&head.game), head.game.tally().pieces);
            while head.game.tally().pieces == before && head.step(&run.log, run.end()) {}
            let lock = head.game.last_lock().filter(|_| head.game.tally().pieces > before);
            Page { piece: lock.map(|lock| lock.piece), ..page }
        });
        Ok(Self::of_pages(pages))
    }
}

/// Handheld shows full rows for a while after they have counted.
fn seen(game: &Game) -> Page {
    let mut position = Position::of(game);
    position.remove_full_rows();
    Page { bag: game.bag(), ..Page::of(position) }
}
