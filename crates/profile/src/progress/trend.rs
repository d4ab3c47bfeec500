//! The accuracy of the games that were reviewed lately.

const MOST_GAMES: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReviewedGame {
    /// The run's.
    pub id: u32,
    /// Of its first review, in milliseconds since 1970.
    pub when: u64,
    pub pieces: u32,
    /// In percent.
    pub accuracy: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct AccuracyTrend(Vec<ReviewedGame>);

impl AccuracyTrend {
    /// Oldest first.
    pub fn games(&self) -> &[ReviewedGame] {
        &self.0
    }

    /// A game counts once: in the place of its first review, with the figure of its longest.
    pub fn add(&mut self, game: ReviewedGame) {
        self.join(ReviewedGame { accuracy: game.accuracy.min(100), ..game });
        self.trim();
    }

    pub(super) fn take_in(&mut self, value: &str) -> Option<()> {
        let [id, when, pieces, accuracy] = value.splitn(5, ',').collect::<Vec<_>>().try_into().ok()?;
        let (id, when, pieces) = (id.parse().ok()?, when.parse().ok()?, pieces.parse().ok()?);
        self.join(ReviewedGame {
            id,
            when,
            pieces,
            accuracy: accuracy.parse().ok().filter(|&it| it <= 100)?,
        });
        Some(())
    }

    pub(super) fn trim(&mut self) {
        self.0.drain(..self.0.len().saturating_sub(MOST_GAMES));
    }

    pub(super) fn values(&self) -> Vec<String> {
        self.0.iter().map(|it| format!("{},{},{},{}", it.id, it.when, it.pieces, it.accuracy)).collect()
    }

    fn join(&mut self, mut game: ReviewedGame) {
        if let Some(place) = self.0.iter().position(|known| known.id == game.id) {
            let known = self.0.remove(place);
            game.when = game.when.min(known.when);
            (game.pieces, game.accuracy) = (game.pieces, game.accuracy).max((known.pieces, known.accuracy));
        }
        self.0.insert(self.0.partition_point(|other| (other.when, other.id) < (game.when, game.id)), game);
    }
}
