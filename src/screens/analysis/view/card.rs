//! One mistake: what the player saw and did, and the coach's moves to step through.

use coach::protocol::Mistake;
use engine::QueuedPiece;
use leptos::prelude::*;

use crate::app::signals::redrawn;
use crate::screens::analysis::MoveDrawing;
use crate::text::{self, Lang, review as words};

#[component]
pub fn MistakeCard(lang: Lang, mistake: Mistake) -> impl IntoView {
    let (position, height) = (&mistake.position, MoveDrawing::height_for(&mistake));
    let row = |label, pieces: &[QueuedPiece]| {
        (!pieces.is_empty())
            .then(|| figure("", lang.say(label).into(), MoveDrawing::of_pieces(position.rules(), pieces)))
    };
    let (piece, queue) = position.queue.split_at(position.queue.len().min(1));
    let seen =
        [row(text::THE_PIECE, piece), row(text::NEXT, queue), row(text::HOLD, position.held.as_slice())];
    let played = MoveDrawing::of_move(position, mistake.played, &mistake.objection.cells, height);
    let (heading, why) = (words::heading(&mistake, lang), words::case_for_better(&mistake, lang));

    let (step, last) = (RwSignal::new(0_usize), mistake.next_moves.len());
    let better = redrawn(move || match step.get().checked_sub(1).and_then(|it| mistake.next_moves.get(it)) {
        None => {
            let drawing = MoveDrawing::of_move(&mistake.position, mistake.better, &[], height);
            figure("better", lang.say(words::better_caption(&mistake)).into(), drawing)
        }
        Some(next) => {
            let caption = if next.made.hold { text::THEN_WITH_HOLD } else { text::THEN };
            let caption = lang.fill(caption, &[&step.get().to_string(), &last.to_string()]);
            figure("better", caption, MoveDrawing::of_move(&next.position, next.made, &[], height))
        }
    });
    // They go round, so that neither is ever disabled under the focus.
    let go = move |by: usize| step.update(|step| *step = (*step + by) % (last + 1));
    let steppers = (last > 0).then(|| {
        view! {
            <div class="steppers">
                <button class="button" aria-label=lang.say(text::MOVE_BEFORE) on:click=move |_| go(last)>
                    "‹"
                </button>
                <button class="button" on:click=move |_| go(1)>
                    {lang.say(text::MOVE_AFTER)}
                </button>
            </div>
        }
    });
    view! {
        <section class="mistake">
            <h4>{heading}</h4>
            <div class="seen">{seen}</div>
            <div class="boards" aria-live="polite">
                {figure("played", lang.say(text::PLAYED).into(), played)}
                {better}
            </div>
            {steppers}
            <p>{why}</p>
        </section>
    }
    .into_any()
}

/// Paths, because ten boards of cell elements would hold up the page as the review appears.
fn figure(class: &'static str, caption: String, drawing: MoveDrawing) -> AnyView {
    let paths: Vec<_> =
        drawing.paths.into_iter().map(|(class, d)| view! { <path class=class d=d></path> }).collect();
    let view_box = format!("0 0 {} {}", drawing.size.0, drawing.size.1);
    view! {
        <figure class=class>
            <figcaption>{caption}</figcaption>
            <svg role="none" viewBox=view_box>
                {paths}
            </svg>
        </figure>
    }
    .into_any()
}
