//! Runs of format version 1. Links and saves in it exist, so its layout and its codes never change.

use encoding::envelope;
use engine::{Button, Input, Mode, Pace, RuleSet};
use serde::Deserialize;

use super::Marks;
use super::header::RunHeader;

/// Each input of a log by its code. Version 2 has the same ten, so the log needs no conversion.
pub(super) const INPUTS: [Input; 10] = [
    Input::Press(Button::Left),
    Input::Press(Button::Right),
    Input::Press(Button::SoftDrop),
    Input::Press(Button::HardDrop),
    Input::Press(Button::RotateCw),
    Input::Press(Button::RotateCcw),
    Input::Press(Button::Hold),
    Input::Release(Button::Left),
    Input::Release(Button::Right),
    Input::Release(Button::SoftDrop),
];
const RULE_SETS: [RuleSet; 3] = [RuleSet::Handheld, RuleSet::Colour, RuleSet::Modern];
const MODES: [Mode; 6] = [Mode::Marathon, Mode::Sprint, Mode::Ultra, Mode::Dig, Mode::Daily, Mode::Zen];
const PACES: [Pace; 2] = [Pace::Brisk, Pace::Original];

#[derive(Deserialize)]
struct Version1Header {
    rule_set: u32,
    revision: u8,
    mode: u32,
    seed: u32,
    level: u8,
    lines: u8,
    pace: u32,
    delay: u16,
    interval: u16,
    soft_drop: u16,
    id: u32,
    marks: u8,
    stop: u32,
    digest: u32,
    log_length: u32,
}

pub(super) fn read_header(text: &str) -> Option<RunHeader> {
    let old: Version1Header = envelope::unpack(text)?;
    Some(RunHeader {
        // No build adds to these lists, so an unknown number is damage.
        rule_set: Some(*RULE_SETS.get(old.rule_set as usize)?),
        revision: old.revision.into(),
        mode: Some(*MODES.get(old.mode as usize)?),
        seed: old.seed,
        level: old.level.into(),
        lines: old.lines.into(),
        pace: Some(*PACES.get(old.pace as usize)?),
        handling: [old.delay.into(), old.interval.into(), old.soft_drop.into()],
        id: old.id,
        marks: Some(Marks::from_bits_retain(old.marks)),
        stop: old.stop,
        digest: old.digest,
        log_length: old.log_length,
        fields: Vec::new(),
    })
}

/// A full stop starts the codes that came later.
pub(super) fn allows_log(text: &str) -> bool {
    !text.contains('.')
}
