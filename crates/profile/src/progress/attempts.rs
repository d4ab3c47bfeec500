//! Which positions have been tried or shown, so that leaving one and coming back does not wipe the slate.

const MOST_POSITIONS: usize = 400;

/// What still counts against a position's stars.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Help {
    pub was_tried: bool,
    pub was_shown: bool,
}

/// The last day on which a position was tried, shown and solved. 0 is never.
type Days = [u32; 3];

/// By the position's name. Help counts until the position is solved, and for the rest of that day.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attempts(Vec<(String, Days)>);

impl Attempts {
    pub fn help(&self, name: &str, today: u32) -> Help {
        let [tried, shown, solved] = self.days(name);
        let counts = |day: u32| day > 0 && (solved < day || solved == today);
        Help { was_tried: counts(tried), was_shown: counts(shown) }
    }

    pub fn note(&mut self, name: &str, help: Help, today: u32) {
        let day = |happened: bool| if happened { today } else { 0 };
        let [tried, shown, solved] = self.days(name);
        // A solution of an earlier day has settled all that came before it.
        let settled = |before: u32| if before <= solved && solved != today { 0 } else { before };
        if settled(tried) == 0 && help.was_tried || settled(shown) == 0 && help.was_shown {
            self.join(name, [day(help.was_tried), day(help.was_shown), 0]);
        }
    }

    pub fn note_solved(&mut self, name: &str, today: u32) {
        let [tried, shown, solved] = self.days(name);
        if solved < tried.max(shown) {
            self.join(name, [0, 0, today.max(tried).max(shown)]);
        }
    }

    pub(super) fn take_in(&mut self, value: &str) -> Option<()> {
        let [name, tried, shown, solved] = value.splitn(4, ',').collect::<Vec<_>>().try_into().ok()?;
        self.join(name, [tried.parse().ok()?, shown.parse().ok()?, solved.parse().ok()?]);
        Some(())
    }

    pub(super) fn values(&self) -> Vec<String> {
        let mut latest: Vec<_> = self.0.iter().map(|(name, days)| (days.iter().max(), name, days)).collect();
        latest.sort_unstable();
        latest.drain(..latest.len().saturating_sub(MOST_POSITIONS));
        latest
            .into_iter()
            .map(|(_, name, [tried, shown, solved])| format!("{name},{tried},{shown},{solved}"))
            .collect()
    }

    fn days(&self, name: &str) -> Days {
        self.0.iter().find(|(other, _)| other == name).map(|it| it.1).unwrap_or_default()
    }

    fn join(&mut self, name: &str, days: Days) {
        match self.0.binary_search_by(|(other, _)| other.as_str().cmp(name)) {
            Ok(place) => self.0[place].1 = [0, 1, 2].map(|it| self.0[place].1[it].max(days[it])),
            Err(place) => self.0.insert(place, (name.into(), days)),
        }
    }
}
