//! Drawings of what was played, or could be.

use std::ops::Range;

use super::{Drawing, Sheet};
use coach::perfect::ClearStep;
use engine::{Bag, Game, Sketch};
use fumen::{MOST_PAGES, Unwritable};
use replay::Timeline;

impl Drawing {
    /// What the player sees at this moment. The falling piece leads the queue.
    pub fn of_game(game: &Game) -> Self {
        Self::of_sheets([seen(game)])
    }

    /// A page for each step, and one for what they leave.
    pub fn of_steps(sketch: &Sketch, bag: Option<Bag>, steps: &[ClearStep]) -> Self {
        let mut next = Sheet { bag, ..Sheet::of(sketch.clone()) };
        next.sketch.remove_full_rows();
        let mut sheets = Vec::new();
        for step in steps {
            let sheet = Sheet { piece: Some(step.piece), ..next };
            next = sheet.following();
            sheets.push(sheet);
        }
        Self::of_sheets(sheets.into_iter().chain([next]))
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
        let sheets = spawns.iter().map(|spawn| {
            head.play_to(&run.log, spawn.moment);
            let (sheet, before) = (seen(&head.game), head.game.tally().pieces);
            while head.game.tally().pieces == before && head.step(&run.log, run.end()) {}
            let lock = head.game.last_lock().filter(|_| head.game.tally().pieces > before);
            Sheet { piece: lock.map(|lock| lock.piece), ..sheet }
        });
        Ok(Self::of_sheets(sheets))
    }
}

/// Handheld shows full rows for a while after they have counted.
fn seen(game: &Game) -> Sheet {
    let mut sketch = Sketch::of(game);
    sketch.remove_full_rows();
    Sheet { bag: game.bag(), ..Sheet::of(sketch) }
}
