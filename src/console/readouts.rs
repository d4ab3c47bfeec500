//! The figures beside the field, in seven-segment digits.

use engine::{Game, Goal, Mode, Tally};
use leptos::prelude::*;
use profile::Entry;
use round::Round;

use super::digits::{Segments, seven_segments};
use crate::app::signals::APP;
use crate::app::{AppState, Status};
use crate::text::{self, Text};

#[derive(Clone, Copy, PartialEq)]
enum Figure {
    Score,
    BestScore,
    BestTime,
    Lines,
    Level,
    Time,
    TimeLeft,
    LinesLeft,
    Pieces,
}

#[derive(Clone, Copy, PartialEq)]
struct Readout {
    figure: Figure,
    class: &'static str,
    /// Its name in the page contract.
    stat: Option<&'static str>,
    /// Those that its number does not need are drawn unlit.
    places: usize,
}

/// Each is drawn again only when its own figure changes.
pub fn readouts() -> AnyView {
    APP.show(readouts_of_mode, |_, readouts| readouts.into_iter().map(readout).collect::<Vec<_>>())
}

fn readout(Readout { figure, class, stat, places }: Readout) -> AnyView {
    APP.show(
        move |state| figure.digits(state),
        move |lang, digits| {
            let Segments { width, unlit, lit } = seven_segments(&digits, places);
            let view_box = format!("0 0 {width} {}", Segments::HEIGHT);
            view! {
                <div class=class>
                    <dt>{lang.say(figure.label())}</dt>
                    <dd data-stat=stat translate="no">
                        <span class="spoken">{digits}</span>
                        <svg class="digits" role="none" viewBox=view_box preserveAspectRatio="xMaxYMid">
                            <path class="unlit" d=unlit></path>
                            <path d=lit></path>
                        </svg>
                    </dd>
                </div>
            }
        },
    )
}

fn readouts_of_mode(state: &AppState) -> Vec<Readout> {
    let category = state.category();
    let (is_by_time, is_timed) = (category.is_ranked_by_time(), category.mode.is_timed());
    // What the mode is not about is kept for the page contract, but is out of sight.
    let of_contract = |figure, stat, is_hidden, class, places| Readout {
        figure,
        class: if is_hidden { "out-of-sight" } else { class },
        stat: Some(stat),
        places,
    };
    let extra = |figure, class, places| Readout { figure, class, stat: None, places };
    let mut readouts = vec![
        of_contract(Figure::Score, "score", is_by_time, "readout", 6),
        of_contract(
            Figure::BestScore,
            "best",
            is_by_time || category.mode == Mode::Custom,
            "readout best",
            6,
        ),
        of_contract(Figure::Lines, "lines", is_timed, "readout short", 3),
        of_contract(Figure::Level, "level", is_timed, "readout short", 2),
    ];
    if is_by_time && best(state).and_then(Entry::figure).is_some() {
        readouts.insert(1, extra(Figure::BestTime, "readout best", 0));
    }
    if let Some(game) = state.round().map(Round::game).filter(|_| is_timed) {
        let goal = game.setup().mode_rules().goal;
        let clock = if matches!(goal, Goal::Time(_)) { Figure::TimeLeft } else { Figure::Time };
        readouts.push(extra(clock, "readout clock", 0));
        if game.lines_left().is_some() {
            readouts.push(extra(Figure::LinesLeft, "readout short", 2));
        }
        match goal {
            // Diggers compare their pieces too.
            Goal::Dig(_) => readouts.push(extra(Figure::Pieces, "readout short", 2)),
            Goal::Endless | Goal::Survive => readouts.push(extra(Figure::Lines, "readout short", 2)),
            _ => {}
        }
    }
    readouts
}

impl Figure {
    fn label(self) -> Text {
        match self {
            Self::Score => text::SCORE,
            Self::BestScore => text::BEST,
            Self::BestTime => text::BEST_TIME,
            Self::Lines => text::LINES,
            Self::Level => text::LEVEL,
            Self::Time => text::TIME,
            Self::TimeLeft => text::TIME_LEFT,
            Self::LinesLeft => text::LINES_LEFT,
            Self::Pieces => text::PIECES,
        }
    }

    fn digits(self, state: &AppState) -> String {
        let game = state.round().map(Round::game);
        let tally = || game.map_or(Tally::default(), |game| *game.tally());
        let number = match self {
            Self::Score => tally().score,
            Self::BestScore => best(state).map_or(0, |best| best.tally.score),
            Self::Lines => tally().lines.into(),
            Self::Level if game.is_none() => {
                state.context().settings().setup(state.category().mode, 0).level().get().into()
            }
            Self::Level => tally().level.into(),
            Self::LinesLeft => game.and_then(Game::lines_left).unwrap_or(0).into(),
            Self::Pieces => tally().pieces.into(),
            Self::BestTime => {
                let time = best(state).and_then(Entry::figure).unwrap_or(0);
                return text::figure(state.category(), time, state.lang());
            }
            Self::Time | Self::TimeLeft => {
                let time = game.map_or(0, |game| match game.setup().mode_rules().goal {
                    Goal::Time(limit) => limit - game.elapsed(),
                    _ => game.elapsed(),
                });
                let is_running = state.status() == Status::Fall;
                let written = if is_running { text::stopwatch_in_tenths } else { text::stopwatch };
                return written(time, state.lang());
            }
        };
        number.to_string()
    }
}

fn best(state: &AppState) -> Option<&Entry> {
    state.context().profile().records.best(state.category(), state.table())
}
