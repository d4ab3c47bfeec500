//! What the pages of the menu share: the tabs, and the rows that lead to a page under a tab.

use leptos::prelude::*;
use strum::VariantArray;

use super::SendButton;
use crate::app::signals::{APP, send};
use crate::app::{AppState, Page, Route};
use crate::text::{self, Text};

pub fn menu_tabs() -> AnyView {
    let current = |state: &AppState| {
        let title = state.dialog()?.dialog_title()?;
        Page::VARIANTS.iter().copied().find(|page| page.title() == title)
    };
    APP.show(current, |lang, current| {
        let tab = |page: Page| {
            let aria_current = (current.map(Page::tab) == Some(page)).then_some("page");
            let open = move |_| send(Route::Menu(page));
            view! {
                <button class="tab" aria-current=aria_current on:click=open>
                    {lang.say(page.title())}
                </button>
            }
        };
        let back = current.filter(|&page| page != page.tab()).map(Page::tab).map(|tab| {
            view! {
                <SendButton
                    class="back"
                    label=lang.fill(text::BACK_TO, &[lang.say(tab.title())])
                    sends=Route::Menu(tab)
                />
            }
        });
        view! {
            <nav class="tabs">{Page::TABS.map(tab)}</nav>
            {back}
        }
    })
}

#[component]
pub fn PageLink(page: Page, about: Text) -> impl IntoView {
    APP.show(
        |_| (),
        move |lang, ()| {
            let (label, note) = (lang.say(page.title()), lang.say(about).into());
            view! { <SendButton class="page-link" label note sends=Route::Menu(page) /> }
        },
    )
}
