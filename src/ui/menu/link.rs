//! A row that leads to a page under a tab.

use leptos::prelude::*;

use crate::state::{Command, Page};
use crate::text::Text;
use crate::ui::state::State;
use crate::ui::widgets::SendButton;

#[component]
pub fn PageLink(state: State, page: Page, about: Text) -> impl IntoView {
    state.show(
        |_| (),
        move |lang, ()| {
            let (label, note) = (lang.say(page.title()), lang.say(about).into());
            view! { <SendButton class="page-link" label name=label note sends=Command::Open(page) /> }
        },
    )
}
