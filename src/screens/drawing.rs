//! Digits and plots, as SVG paths.

use std::fmt::Write;

/// Two paths, which the style sheet paints by `class`. The drawing stretches to its box.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drawing {
    pub class: &'static str,
    /// What it shows, for a screen reader; empty for decoration.
    pub label: String,
    pub size: (u32, u32),
    pub back: String,
    pub front: String,
}

pub(super) fn append(path: &mut String, command: char, x: u32, y: u32, rest: &str) {
    // Writing to a string cannot fail.
    let _ = write!(path, "{command}{x} {y}{rest}");
}

/// Clockwise from the top, then the middle. Each path goes back to the digit's corner, so a number is
/// only these texts joined.
const SEGMENTS: [&str; 7] = [
    "m3 2l2-2h10l2 2-2 2h-10zm-3-2",
    "m18 3l2 2v10l-2 2-2-2v-10zm-18-3",
    "m18 19l2 2v10l-2 2-2-2v-10zm-18-19",
    "m3 34l2-2h10l2 2-2 2h-10zm-3-34",
    "m2 19l2 2v10l-2 2-2-2v-10zm-2-19",
    "m2 3l2 2v10l-2 2-2-2v-10zm-2-3",
    "m3 18l2-2h10l2 2-2 2h-10zm-3-18",
];
/// One bit for each segment.
const DIGITS: [u8; 10] = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];
const COLON: &str = "m0 9h4v4h-4zm0 14h4v4h-4zm0-23";
const POINT: &str = "m0 32h4v4h-4zm0-32";

/// Digits, `:` and `.`, set to the right in at least `slots` places. Unlit segments are at the back.
pub fn seven_segments(digits: &str, slots: usize) -> Drawing {
    let (mut back, mut front, mut width) = (String::from("M0 0"), String::from("M0 0"), 0);
    for c in std::iter::repeat_n(b' ', slots.saturating_sub(digits.len())).chain(digits.bytes()) {
        let (advance, step) = if matches!(c, b':' | b'.') {
            front += if c == b':' { COLON } else { POINT };
            (8, "m8 0")
        } else {
            let lit = DIGITS.get(c.wrapping_sub(b'0') as usize).unwrap_or(&0);
            for (bit, segment) in SEGMENTS.iter().enumerate() {
                if lit >> bit & 1 == 1 { &mut front } else { &mut back }.push_str(segment);
            }
            (24, "m24 0")
        };
        back += step;
        front += step;
        width += advance;
    }
    Drawing { class: "digits", label: String::new(), size: (width.max(4) - 4, 36), back, front }
}

pub(super) const PLOT_WIDTH: u32 = 1000;
pub(super) const PLOT_HEIGHT: u32 = 100;

impl Drawing {
    /// The area under `points`, each an x up to [`PLOT_WIDTH`] and a height up to [`PLOT_HEIGHT`].
    pub(super) fn plot(class: &'static str, label: String, points: &[(u32, u32)]) -> Self {
        let mut plot = Self { class, label, size: (PLOT_WIDTH, PLOT_HEIGHT), ..Self::default() };
        append(&mut plot.back, 'M', 0, PLOT_HEIGHT, "");
        for &(x, height) in points {
            append(&mut plot.back, 'L', x, PLOT_HEIGHT.saturating_sub(height), "");
        }
        let last_height = points.last().map_or(0, |point| point.1);
        for y in [PLOT_HEIGHT.saturating_sub(last_height), PLOT_HEIGHT] {
            append(&mut plot.back, 'L', PLOT_WIDTH, y, "");
        }
        plot
    }

    /// A dot on a plot.
    pub(super) fn mark(&mut self, (x, height): (u32, u32)) {
        append(&mut self.front, 'M', x, PLOT_HEIGHT.saturating_sub(height), "h0");
    }
}

/// The x of item `index` when `count` are spread across a plot.
pub(super) fn spread(index: usize, count: usize) -> u32 {
    (index as u32 * PLOT_WIDTH).checked_div(count as u32 - 1).unwrap_or(0)
}
