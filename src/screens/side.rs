//! The right-hand side of the LCD.

use super::block::Screen;
use super::{Block, Picture};
use crate::engine::{Deal, Goal, Tally};
use crate::input::Action;
use crate::state::{AppState, Request, Setting, Status};
use crate::text::{self, Text};

pub fn readouts(state: &AppState) -> Vec<Block> {
    let mut screen = Screen::of(state);
    let mut readout = |class, stat, label: Text, digits: String, slots| {
        screen.blocks.push(Block::Readout { class, stat, label: screen.lang.say(label), digits, slots });
    };
    let (status, category) = (state.status(), state.category());
    let mut tally = state.game().map_or(Tally::default(), |game| *game.tally());
    if status == Status::Ready {
        tally.level = if category.1.is_timed() { 1 } else { state.settings().get(Setting::Level).into() };
    }
    readout("readout", Some("score"), text::SCORE, tally.score.to_string(), 6);
    readout("readout best", Some("best"), text::BEST, state.records().best(category).to_string(), 6);
    readout("readout short", Some("lines"), text::LINES, tally.lines.to_string(), 3);
    readout("readout short", Some("level"), text::LEVEL, tally.level.to_string(), 2);

    if let Some(game) = super::shown_game(state).filter(|_| category.1.is_timed()) {
        let decimals = if status == Status::Fall { 1 } else { 3 };
        let (label, time) = match category.1.rules().goal {
            Goal::Time(limit) => (text::TIME_LEFT, limit - game.elapsed()),
            _ => (text::TIME, game.elapsed()),
        };
        readout("readout clock", None, label, text::clock(time, decimals), 0);
        if let Some(lines) = game.lines_left() {
            readout("readout inline", None, text::LINES_LEFT, lines.to_string(), 2);
        }
    }
    screen.blocks
}

/// The hold, the previews and a rival; after a game, what can be done with it.
pub fn pieces(state: &AppState) -> Vec<Block> {
    let mut screen = Screen::of(state);
    if state.status() == Status::Ready && state.play.is_some() {
        let offers = [
            (text::WATCH, Request::Watch),
            (text::REVIEW, Request::Review),
            (text::SHARE, Request::Tap(Action::Share)),
        ];
        screen.offers("tray", &offers);
        return screen.blocks;
    }
    let (game, rules) = (super::shown_game(state), super::rules(state));
    let height = if rules.deal == Deal::Scattered { 4 } else { 2 };
    if rules.hold {
        let is_spent = game.is_some_and(|game| game.piece().is_some() && !game.may_hold());
        let picture = Picture::of_dealt(rules, game.and_then(|game| game.held_piece()), height);
        screen.board(if is_spent { "hold spent" } else { "hold" }, screen.say(text::HOLD), picture);
    }
    let mut queue = Picture::default();
    for index in (0..rules.previews).rev() {
        let next = Picture::of_dealt(rules, game.map(|game| game.previews()[index]), height);
        queue.width = next.width;
        queue.rows.extend(next.rows);
    }
    screen.board("next", screen.say(text::NEXT), queue);

    if let (Some(rival), Some(game), None) = (&state.rival, game, &state.viewer) {
        let lead = rival.lead_of(game);
        let label = screen.lang.count(if lead < 0 { text::BEHIND } else { text::LEAD }, lead.unsigned_abs());
        screen.board("rival", label, Picture::of_game(rival.game(), rules.visible_rows));
    }
    screen.blocks
}
