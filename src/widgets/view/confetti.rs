//! A shower of bricks.

use leptos::prelude::*;

const BRICKS: u32 = 24;

#[component]
pub fn Confetti() -> impl IntoView {
    // Multiples of numbers that share no factor with the count scatter them with no generator.
    let brick = |index: u32| {
        let (across, later) = (index * 7 % BRICKS, index * 11 % BRICKS);
        let class = format!("p{}", index % 7 + 1);
        view! { <b class=class style=("--across", across.to_string()) style=("--later", later.to_string())></b> }
    };
    view! { <div class="confetti">{(0..BRICKS).map(brick).collect::<Vec<_>>()}</div> }
}
