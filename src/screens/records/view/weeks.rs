//! Progress by week.

use engine::Ms;
use leptos::prelude::*;
use profile::{Category, Sums};

use crate::text::{self, Lang};

/// `weeks` is each week's Monday and sums, oldest first.
#[component]
pub fn Weeks(lang: Lang, category: Category, weeks: Vec<(u32, Sums)>) -> impl IntoView {
    let figure = |it: u64| {
        if category.is_ranked_by_time() { text::stopwatch_in_tenths(it as Ms, lang) } else { it.to_string() }
    };
    let percent = |it: u64| format!("{it}%");
    let row = |(monday, sums): (u32, Sums)| {
        let faultless = sums.checked_pieces.saturating_sub(sums.faults).saturating_mul(100);
        let cells = [
            sums.figures.checked_div(sums.games).map(figure),
            (sums.games > 0).then(|| figure(sums.best)),
            (sums.ms > 0).then(|| text::ratio(sums.pieces.min(u32::MAX.into()) * 1000, sums.ms, lang)),
            faultless.checked_div(sums.checked_pieces).map(percent),
            sums.accuracy.checked_div(sums.reviews).map(percent),
        ];
        view! {
            <tr>
                <th scope="row" title=text::date(monday, lang)>
                    {text::day_and_month(monday, lang)}
                    <small>{lang.count(text::GAME_COUNT, sums.games)}</small>
                </th>
                {cells.map(|cell| view! { <td>{cell.unwrap_or("–".into())}</td> })}
            </tr>
        }
    };
    let names =
        [text::WEEK_OF, text::MEAN, text::BEST, text::PIECES_A_SECOND, text::FINESSE, text::MEAN_ACCURACY];
    view! {
        <h3>{lang.say(text::BY_WEEK)}</h3>
        <table class="weeks">
            <thead>
                <tr>{names.map(|name| view! { <th scope="col">{lang.say(name)}</th> })}</tr>
            </thead>
            <tbody>{weeks.into_iter().rev().map(row).collect::<Vec<_>>()}</tbody>
        </table>
        <p class="aside">{lang.say(text::WEEKS_ABOUT)} " " {lang.say(text::PPS_MEANS)}</p>
    }
}
