//! The coach's review of a run.

use leptos::prelude::*;

use super::state::State;
use super::widgets::{AreaPlot, SendButton};
use crate::coach::protocol::{Mistake, Review};
use crate::display::{Plot, bounds, review as words};
use crate::engine::{Board, Cell, Rules};
use crate::state::{AppState, Command, Dialog, ViewerCommand};
use crate::text::{self, Lang};

#[component]
pub fn ReviewScreen(state: State) -> impl IntoView {
    let reviewing = |state: &AppState| match state.dialog() {
        Some(Dialog::Review(it)) => Some((it.run.setup.rules(), it.percent, it.review.clone())),
        _ => None,
    };
    state.show(reviewing, |lang, reviewing| match reviewing {
        None => ().into_any(),
        Some((_, percent, None)) => view! { <UnderWay lang percent /> }.into_any(),
        Some((_, _, Some(Review { pieces: 0, .. }))) => {
            view! { <p class="aside">{lang.say(text::NOTHING_TO_REVIEW)}</p> }.into_any()
        }
        Some((rules, _, Some(review))) => view! { <Findings lang rules review /> }.into_any(),
    })
}

#[component]
fn UnderWay(lang: Lang, percent: u32) -> impl IntoView {
    view! {
        <div class="heading-row">
            <label for="review-progress">{lang.count(text::REVIEWING, percent)}</label>
            <SendButton label=lang.say(text::CANCEL) sends=Command::CloseDialog />
        </div>
        <progress id="review-progress" max="100" value=percent.to_string()></progress>
    }
}

#[component]
fn Findings(lang: Lang, rules: &'static Rules, review: Review) -> impl IntoView {
    let points = Plot::spread(review.worth.iter().map(|&worth| worth.into()));
    let point_of = |mistake: &Mistake| {
        let x = u64::from(mistake.index) * u64::from(Plot::WIDTH) / u64::from(review.pieces.max(2) - 1);
        points.iter().copied().find(|point| u64::from(point.0) >= x)
    };
    let plot = Plot::new(&points, &review.mistakes.iter().filter_map(point_of).collect::<Vec<_>>());
    view! {
        <p class="accuracy">{words::accuracy(review.accuracy, lang)}</p>
        <AreaPlot plot label=lang.say(text::WORTH_PLOT) />
        <p class="aside" aria-hidden="true">{lang.say(text::WORTH_PLOT)}</p>
        {words::without_mistakes(&review).map(|text| view! { <p>{lang.say(text)}</p> })}
        {review.mistakes.into_iter().map(|mistake| view! { <MistakeCard lang rules mistake /> }).collect::<Vec<_>>()}
    }
}

#[component]
fn MistakeCard(lang: Lang, rules: &'static Rules, mistake: Mistake) -> impl IntoView {
    let (index, board) = (mistake.index, mistake.sketch.board);
    let (played, better) = (mistake.played.piece, mistake.better.piece);
    let top = |piece| bounds(rules.cells(piece)).1.1 as u8 + 1;
    let height = (board.stack_height().max(top(played)).max(top(better)) + 1).clamp(6, board.height);
    let better_caption = words::better_caption(&mistake);
    view! {
        <section class="mistake">
            <div class="heading-row">
                <h3>{words::heading(&mistake, lang)}</h3>
                <SendButton label=lang.say(text::TRY_AGAIN) sends=ViewerCommand::TryAgain(index) />
            </div>
            <MoveFigure class="played" caption=lang.say(text::PLAYED) board piece=rules.cells(played) height />
            <MoveFigure class="better" caption=lang.say(better_caption) board piece=rules.cells(better) height />
        </section>
    }
}

/// Two paths, because ten boards of cell elements would hold up the page as the review appears.
#[component]
fn MoveFigure(
    class: &'static str,
    caption: &'static str,
    board: Board,
    piece: [Cell; 4],
    height: u8,
) -> impl IntoView {
    let (mut stack_path, mut piece_path) = (String::new(), String::new());
    for y in 0..height as i8 {
        for x in 0..board.width as i8 {
            let corner = format!("M{} {}", 8 * i32::from(x), 8 * i32::from(height as i8 - 1 - y));
            if piece.contains(&(x, y)) {
                piece_path += &(corner + "m.5.5h7v7h-7zm1 1v5h5v-5zm1 1h3v3h-3z");
            } else if board.is_filled((x, y)) {
                stack_path += &(corner + "m.5.5h7v7h-7z");
            }
        }
    }
    let view_box = format!("0 0 {} {}", 8 * u32::from(board.width), 8 * u32::from(height));
    view! {
        <figure class=class>
            <figcaption>{caption}</figcaption>
            <svg class="mini" role="none" viewBox=view_box>
                <path d=stack_path></path>
                <path class="piece" d=piece_path></path>
            </svg>
        </figure>
    }
}
