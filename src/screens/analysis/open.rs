//! The ways into an analysis.

use encoding::envelope;
use imports::Import;
use profile::store::ImportedFile;
use replay::{Marks, Run};
use round::{Against, Round, Seat};
use serde::{Deserialize, Serialize};

use super::imported::ImportedViewer;
use super::watched::Watched;
use super::{Analysis, stored};
use crate::app::checking::{self, Purpose};
use crate::app::game::viewer::Viewer;
use crate::app::{Context, Screen, Target};
use crate::text;

/// The id of a stored review follows, or that of an imported file, a round and a side, with full stops between.
pub const LINK: &str = "#analysis=";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Subject {
    /// The first seat's run, which holds the other's in a match.
    Run {
        text: String,
        seat: usize,
        is_received: bool,
    },
    Imported {
        file: u32,
        round: usize,
        side: usize,
    },
}

pub fn has_link(text: &str) -> bool {
    text.contains(LINK)
}

pub fn link_to_import(file: u32, round: usize, side: usize) -> String {
    format!("{LINK}{file}.{round}.{side}")
}

/// For this seat of the round on the field.
pub fn open(seat: usize, from: &dyn Screen, context: &mut Context) -> Target {
    let Some(round) = from.round() else { return Target::Nowhere };
    let copy = |seat: &Seat| Some(Seat::of_replay(seat.playback()?.timeline.clone(), seat.origin()));
    let Some(first) = copy(round.seat()) else {
        return check(round.run().clone(), seat, round.seat().origin(), context);
    };
    // A replay goes on from the piece that it had reached, and keeps a link that other people can open.
    let rival = round.rival().and_then(copy).map_or(Against::Nobody, |it| Against::Rival(Box::new(it)));
    let mut analysis = of_round(Round::new(first, rival), seat, context);
    if !round.is_over() {
        analysis.watched.seek(round.game().tally().pieces as usize);
    }
    analysis.link = from.link().map(String::from);
    analysis.into()
}

pub fn open_link(link: &str, context: &mut Context) -> Target {
    let numbers = link.rsplit(LINK).next().unwrap_or_default().trim().split('.');
    let found = match numbers.map(|it| it.parse().ok()).collect::<Option<Vec<u32>>>().as_deref() {
        Some(&[file, round, side]) => {
            of_import(file, round as usize, side as usize, context).map(Target::from)
        }
        Some(&[id]) => match stored::subject(id, context) {
            Some(Subject::Run { text, seat, is_received }) => {
                let origin = if is_received { Marks::RECEIVED } else { Marks::empty() };
                Run::decode(&text).ok().map(|run| check(run, seat, origin, context))
            }
            _ => None,
        },
        _ => None,
    };
    found.unwrap_or_else(|| {
        context.notices.tell(text::ANALYSIS_GONE);
        Target::Nowhere
    })
}

fn check(run: Run, seat: usize, origin: Marks, context: &mut Context) -> Target {
    let show: fn(Round, &mut Context) -> Target = match seat {
        0 => |round, context| of_round(round, 0, context).into(),
        _ => |round, context| of_round(round, 1, context).into(),
    };
    checking::open(run, Purpose::Show(origin, show), context)
}

fn of_round(round: Round, seat: usize, context: &Context) -> Analysis {
    let is_received = round.seat().marks().contains(Marks::RECEIVED);
    let subject = Subject::Run { text: round.run().encode(), seat, is_received };
    let is_own = seat == 0 && !round.seat().marks().intersects(Marks::RECEIVED | Marks::COACH);
    let (id, mut names) = (round.run().id, text::matches::seat_names(&round, context.lang()));
    let round = match round.into_sides() {
        (first, Against::Rival(second)) if seat == 1 => {
            names.iter_mut().for_each(|names| names.reverse());
            Round::new(*second, Against::Rival(Box::new(first)))
        }
        (first, against) => Round::new(first, against),
    };
    let watched = Watched::Run(Box::new(Viewer::new(round)));
    let names = names.filter(|_| seat == 1);
    Analysis { names, ..stored::restore(watched, subject, id.wrapping_add(seat as u32), is_own, context) }
}

fn of_import(file: u32, round: usize, side: usize, context: &mut Context) -> Option<Analysis> {
    let import: Import = envelope::unpack(&context.store.imported_file(file)?.text)?;
    let viewer = ImportedViewer::new(&import, round, side)?;
    let is_own = context.settings().is_own_side(&viewer.own.name, import.rounds[round].len() == 1);
    let names = viewer.other.as_ref().map(|other| [viewer.own.name.clone(), other.name.clone()]);
    let id = ImportedFile::id_of_side(file, round, side);
    let subject = Subject::Imported { file, round, side };
    let analysis = stored::restore(Watched::Imported(Box::new(viewer)), subject, id, is_own, context);
    Some(Analysis { names, link: Some(link_to_import(file, round, side)), ..analysis })
}
