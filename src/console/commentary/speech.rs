//! What the live region says.

use leptos::prelude::*;

use crate::app::shown;
use crate::app::signals::APP;

#[component]
pub fn Speech() -> impl IntoView {
    APP.memo(shown::speech)
}
