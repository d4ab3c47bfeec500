//! The editor's screen: the console's own field, with tools around it in place of the figures.

mod bench;
mod drawings;
mod easel;
mod legend;
mod more;
mod pieces;
mod sharing;
mod tool;

use leptos::prelude::*;

use super::parts::{Place, Screen};
use super::state::{Shown, State, send};
use crate::state::AppState;
use crate::state::editor::{Editor, EditorPanel, EnterEditor};
use crate::text::Lang;

pub fn screen(place: Place) -> Screen {
    send(EnterEditor);
    match place {
        Place::Field => |state| view! { <easel::Easel state /> }.into_any(),
        Place::Side => |state| view! { <bench::Bench state /> }.into_any(),
        Place::Dialog => dialog,
        Place::Cover | Place::Deck => |_| ().into_any(),
    }
}

fn dialog(state: State) -> AnyView {
    // Only its kind, so that the fields of a panel stay while what is in them changes.
    let kind = |_: &AppState, editor: &Editor| editor.panel().map(std::mem::discriminant);
    let panel = show(state, kind, move |_, _| match state.read(|it| Editor::of(it)?.panel().cloned()) {
        Some(EditorPanel::Brushes) => bench::palette(state),
        Some(EditorPanel::Pieces) => view! { <pieces::PiecesPanel state /> }.into_any(),
        Some(EditorPanel::More) => view! { <more::MorePanel state /> }.into_any(),
        Some(EditorPanel::Drawings(_)) => view! { <drawings::DrawingsPanel state /> }.into_any(),
        Some(EditorPanel::Share(exports)) => view! { <sharing::SharePanel state exports /> }.into_any(),
        Some(EditorPanel::Stretch(_)) => view! { <sharing::StretchPanel state /> }.into_any(),
        None => ().into_any(),
    });
    view! { <div class="editor-panel">{panel}</div> }.into_any()
}

/// [`State::show`], for a part of the editor on the screen.
fn show<T: Shown>(
    state: State,
    part: impl Fn(&AppState, &Editor) -> T + Send + Sync + 'static,
    view: impl Fn(Lang, T) -> AnyView + Send + 'static,
) -> AnyView {
    state.show(
        move |state| Editor::of(state).map(|editor| part(state, editor)),
        move |lang, shown| shown.map_or(().into_any(), |shown| view(lang, shown)),
    )
}
