//! One figure for each of the games that were reviewed lately.

/// What a review gives a [`Trend`]. It is stored as a list of numbers.
pub trait Figure: Ord + Sized {
    const MOST_GAMES: usize;

    fn of_numbers(numbers: Vec<u16>) -> Option<Self>;

    fn numbers(&self) -> Vec<u16>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReviewedGame<F> {
    pub id: u32,
    /// Of its first review, in milliseconds since 1970.
    pub when: u64,
    pub pieces: u32,
    pub figure: F,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trend<F>(Vec<ReviewedGame<F>>);

/// In percent.
pub type AccuracyTrend = Trend<u8>;

impl Figure for u8 {
    const MOST_GAMES: usize = 30;

    fn of_numbers(numbers: Vec<u16>) -> Option<Self> {
        if let [percent @ ..=100] = numbers[..] { Some(percent as u8) } else { None }
    }

    fn numbers(&self) -> Vec<u16> {
        vec![u16::from(*self).min(100)]
    }
}

impl<F: Figure> Trend<F> {
    /// Oldest first.
    pub fn games(&self) -> &[ReviewedGame<F>] {
        &self.0
    }

    /// A game counts once: in the place of its first review, with the figure of its longest.
    pub fn add(&mut self, game: ReviewedGame<F>) {
        self.join(game);
        self.trim();
    }

    pub fn remove(&mut self, id: u32) {
        self.0.retain(|game| game.id != id);
    }

    pub(super) fn take_in(&mut self, value: &str) -> Option<()> {
        let mut numbers = value.split(',');
        let (id, when, pieces) =
            (numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?);
        let figure = F::of_numbers(numbers.map(|it| it.parse().ok()).collect::<Option<_>>()?)?;
        self.join(ReviewedGame { id, when, pieces, figure });
        Some(())
    }

    pub(super) fn trim(&mut self) {
        self.0.drain(..self.0.len().saturating_sub(F::MOST_GAMES));
    }

    pub(super) fn values(&self) -> Vec<String> {
        let value = |ReviewedGame { id, when, pieces, figure }: &ReviewedGame<F>| {
            figure.numbers().iter().fold(format!("{id},{when},{pieces}"), |text, it| format!("{text},{it}"))
        };
        self.0.iter().map(value).collect()
    }

    fn join(&mut self, mut game: ReviewedGame<F>) {
        if let Some(place) = self.0.iter().position(|known| known.id == game.id) {
            let known = self.0.remove(place);
            game.when = game.when.min(known.when);
            (game.pieces, game.figure) = (game.pieces, game.figure).max((known.pieces, known.figure));
        }
        self.0.insert(self.0.partition_point(|other| (other.when, other.id) < (game.when, game.id)), game);
    }
}
