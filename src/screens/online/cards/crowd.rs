//! The other players of a race, or of a battle of three or more, while it goes on.

use std::sync::Arc;

use netplay::{Ending, RaceMode, RoundState, Standing};

use super::Row;
use crate::screens::online::{Online, words};
use crate::text::{self, Lang};
use crate::widgets::Picture;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Crowd {
    pub title: String,
    /// How things stand for this member.
    pub caption: String,
    pub rows: Arc<Vec<Row>>,
    /// In a battle: those of the other players, each of which keeps its place.
    pub boards: Vec<Arc<Board>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Board {
    pub name: String,
    /// Whom it attacks next, or that it is out.
    pub aim: String,
    pub is_out: bool,
    /// It gets this player's next attack.
    pub is_target: bool,
    /// Its next attack comes to this player.
    pub is_attacker: bool,
    pub picture: Arc<Picture>,
}

impl Crowd {
    pub(super) fn of(online: &Online, lang: Lang) -> Self {
        let (room, standings) = (&online.room, online.room.standings());
        let Some(round) = room.round_state() else { return Self::default() };
        let own = standings.iter().find(|it| it.name.is_own);
        let of_player = |player| standings.iter().find(|it| it.player == player);
        let most =
            round.settings.goal().map(u64::from).or(standings.iter().map(|it| it.progress.figure).max());
        let row = |standing: &Standing| Row {
            is_out: !matches!(standing.ending, None | Some(Ending::Finished | Ending::TimeUp)),
            share: if round.settings.is_battle() {
                0
            } else {
                standing.progress.figure.saturating_mul(100) / most.unwrap_or(1).max(1)
            },
            ..Row::of(round, standing, lang)
        };
        let board = |player| {
            let (standing, game) = (
                of_player(player).filter(|it| !it.name.is_own && round.settings.is_battle())?,
                room.game(player)?,
            );
            let target = standing.aim.and_then(of_player);
            Some(Arc::new(Board {
                name: words::name(&standing.name, lang),
                aim: target.map_or(lang.say(text::IS_OUT).into(), |it| {
                    format!("→ {}", words::name_or_you(&it.name, lang))
                }),
                is_out: standing.ending.is_some(),
                is_target: own.and_then(|own| own.aim) == Some(player),
                is_attacker: target.is_some_and(|target| target.name.is_own),
                picture: Arc::new(Picture::of_game(game, game.rules().visible_rows)),
            }))
        };
        Self {
            title: words::game_name(round.settings, lang),
            caption: caption(online, round, &standings, lang),
            rows: Arc::new(standings.iter().map(row).collect()),
            boards: (0..round.players.len()).filter_map(board).collect(),
        }
    }
}

fn caption(online: &Online, round: &RoundState, standings: &[Standing], lang: Lang) -> String {
    let (room, own) = (&online.room, standings.iter().find(|it| it.name.is_own));
    let is_playing = own.is_some_and(|own| own.ending.is_none());
    if let Some(trouble) = words::of_connection(online) {
        return lang.say(if is_playing { text::PLAY_ON_OFFLINE } else { trouble }).into();
    }
    let target = own.and_then(|own| room.name_of_player(own.aim?));
    let first = match (own, target) {
        (_, Some(target)) => lang.fill(text::AIMING_AT, &[&words::name(&target, lang)]),
        (Some(own), _) => words::own_result(round, own, lang),
        _ if room.is_catching_up() => lang.say(text::CATCHING_UP).into(),
        _ => lang.say(if room.is_seated() { text::YOU_PLAY_NEXT_SHORT } else { text::WATCHING }).into(),
    };
    let going = || standings.iter().filter(|it| it.ending.is_none());
    let second = match own.filter(|_| is_playing).or(going().max_by_key(|it| it.progress.time)) {
        _ if round.settings.is_battle() => Some(lang.count(text::SO_MANY_IN, going().count() as u64)),
        // Its own clock counts down already.
        _ if is_playing && round.settings.race_mode == RaceMode::Ultra => None,
        clock => clock.map(|it| {
            let played = it.progress.time.max(round.settings.mode().lead_in());
            lang.fill(text::TIME_TO_GO, &[&text::clock(round.settings.end_time().saturating_sub(played))])
        }),
    };
    [first].into_iter().chain(second).collect::<Vec<_>>().join(" · ")
}
