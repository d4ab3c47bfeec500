//! Clears and advice, in words.

use crate::coach::protocol::{Advice, Merit};
use crate::engine::{Button, Clear, Ms, Spin};
use crate::input::Action;
use crate::text::{self, Lang};

/// "Go!" takes this much of the end of a timed mode's lead-in.
pub const GO_MS: Ms = 350;

/// What is called out for a clear, a line at a time, each with a name for its kind.
pub fn clear_words(clear: Clear, lang: Lang) -> Vec<(&'static str, String)> {
    let size = if clear.rows == 4 { "quad" } else { "rows" };
    let called = [
        (clear.back_to_back, "back-to-back", text::BACK_TO_BACK),
        (clear.spin == Spin::Full, "spin", text::T_SPIN),
        (clear.spin == Spin::Mini, "spin", text::MINI_T_SPIN),
        (clear.rows > u8::from(clear.spin == Spin::None), size, text::rows_name(clear.rows)),
        (clear.combo > 0, "combo", text::COMBO),
        (clear.perfect, "perfect", text::PERFECT_CLEAR),
    ];
    let happened = called.into_iter().filter(|(happened, ..)| *happened);
    happened.map(|(_, kind, words)| (kind, lang.count(words, clear.combo))).collect()
}

/// "Turn · Left×3 · Drop".
pub fn advice_keys(advice: &Advice, lang: Lang) -> String {
    let step = |&(button, times): &(Button, u8)| {
        let name = lang.say(Action::of_button(button).key().label);
        if times > 1 { format!("{name}×{times}") } else { name.into() }
    };
    advice.keys.iter().map(step).collect::<Vec<_>>().join(" · ")
}

/// A hint if there is one, or else the keys that the last piece took and the fewest that it could have.
pub fn coach_says(
    advice: Option<Option<&Advice>>,
    finesse: Option<(u32, u32)>,
    lang: Lang,
) -> Option<String> {
    match (advice, finesse) {
        (Some(Some(advice @ &Advice { why: Merit::PerfectClear(pieces), .. })), _) => {
            Some(lang.fill(text::CLEAR_IN, &[&pieces.to_string(), &advice_keys(advice, lang)]))
        }
        (Some(Some(advice)), _) => Some(advice_keys(advice, lang)),
        (Some(None), _) => Some(lang.say(text::NO_SAFE_MOVE).into()),
        (None, Some((used, fewest))) => {
            Some(lang.fill(text::FINESSE_KEYS, &[&used.to_string(), &fewest.to_string()]))
        }
        (None, None) => None,
    }
}
