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

const ACROSS: &str = "l2-2h10l2 2-2 2h-10z";
const DOWN: &str = "l2 2v10l-2 2-2-2v-10z";
/// Clockwise from the top, then the middle.
const SEGMENTS: [(u32, u32, &str); 7] = [
    (3, 2, ACROSS),
    (18, 3, DOWN),
    (18, 19, DOWN),
    (3, 34, ACROSS),
    (2, 19, DOWN),
    (2, 3, DOWN),
    (3, 18, ACROSS),
];
/// One bit for each segment.
const DIGITS: [u8; 10] = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];
const DOT: &str = "h4v4h-4z";

/// Digits, `:` and `.`, set to the right in at least `slots` places. Unlit segments are at the back.
pub fn seven_segments(digits: &str, slots: usize) -> Drawing {
    let mut drawing = Drawing { class: "digits", ..Drawing::default() };
    let mut x = 0;
    for c in std::iter::repeat_n(b' ', slots.saturating_sub(digits.len())).chain(digits.bytes()) {
        if let Some(dots) = [(b':', &[9, 23][..]), (b'.', &[32])].iter().find(|(mark, _)| *mark == c) {
            for &y in dots.1 {
                append(&mut drawing.front, 'M', x, y, DOT);
            }
            x += 8;
            continue;
        }
        let lit = DIGITS.get(c.wrapping_sub(b'0') as usize).unwrap_or(&0);
        for (bit, (dx, y, shape)) in SEGMENTS.into_iter().enumerate() {
            append(
                if lit >> bit & 1 == 1 { &mut drawing.front } else { &mut drawing.back },
                'M',
                x + dx,
                y,
                shape,
            );
        }
        x += 24;
    }
    drawing.size = (x.saturating_sub(4), 36);
    drawing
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
