//! A plot that stretches to its box.

use leptos::prelude::*;

use crate::widgets::Plot;

#[component]
pub fn AreaPlot(plot: Plot, #[prop(into)] label: String) -> impl IntoView {
    let view_box = format!("0 0 {} {}", Plot::WIDTH, Plot::HEIGHT);
    view! {
        <svg class="plot" role="img" aria-label=label viewBox=view_box preserveAspectRatio="none">
            <path class="area" d=plot.area></path>
            <path class="dots" d=plot.dots></path>
        </svg>
    }
}
