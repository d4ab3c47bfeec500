//! A filled line with dots on it, as SVG paths.

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plot {
    pub area: String,
    pub dots: String,
}

impl Plot {
    pub const WIDTH: u32 = 1000;
    pub const HEIGHT: u32 = 100;

    /// Each point is an x up to [`Plot::WIDTH`] and a height up to [`Plot::HEIGHT`].
    pub fn new(points: &[(u32, u32)], dots: &[(u32, u32)]) -> Self {
        let step = |command: char, (x, height): (u32, u32)| {
            format!("{command}{x} {}", Self::HEIGHT.saturating_sub(height))
        };
        let last_height = points.last().map_or(0, |point| point.1);
        let mut area = step('M', (0, 0));
        area.extend(
            points.iter().chain(&[(Self::WIDTH, last_height), (Self::WIDTH, 0)]).map(|&it| step('L', it)),
        );
        Self { area, dots: dots.iter().map(|&dot| step('M', dot) + "h0").collect() }
    }

    /// The heights as points, evenly spread across a plot.
    pub fn spread(heights: impl ExactSizeIterator<Item = u32>) -> Vec<(u32, u32)> {
        let gaps = (heights.len() as u32).saturating_sub(1).max(1);
        (0..).zip(heights).map(|(index, height)| (index * Self::WIDTH / gaps, height)).collect()
    }
}
