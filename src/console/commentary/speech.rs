//! What the live region says.

use crate::app::shown;
use crate::app::signals::APP;
use leptos::prelude::*;

#[component]
pub fn Speech() -> impl IntoView {
    APP.memo(shown::speech)
}
