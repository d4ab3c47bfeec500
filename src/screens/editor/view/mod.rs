//! The editor's screen: the console's own field, with tools around it in place of the figures.

mod canvas;
mod drawings;
mod legend;
mod more;
mod pieces;
mod sharing;
mod tool;
mod toolbar;

use leptos::prelude::*;

use crate::app::signals::ScreenReader;
use crate::app::{Context, MakeView, Place, View};
use crate::screens::editor::{Editor, EditorPanel, Stretch};

const SCREEN: ScreenReader<Editor> = ScreenReader::NEW;

impl View for Editor {
    fn view(&self, place: Place) -> Option<MakeView> {
        Some(match place {
            Place::Field => || view! { <canvas::Canvas /> }.into_any(),
            Place::Side => || view! { <toolbar::Toolbar /> }.into_any(),
            Place::Dialog => dialog,
            _ => return None,
        })
    }
}

fn dialog() -> AnyView {
    // Only its kind, so that the fields of a panel stay while what is in them changes.
    let kind = |editor: &Editor, _: &Context| editor.panel().map(std::mem::discriminant);
    let panel = SCREEN.show(kind, |_, _| match SCREEN.read(|editor, _| editor.panel().cloned()).flatten() {
        Some(EditorPanel::Brushes) => toolbar::palette(),
        Some(EditorPanel::Pieces) => view! { <pieces::PiecesPanel /> }.into_any(),
        Some(EditorPanel::More) => view! { <more::MorePanel /> }.into_any(),
        Some(EditorPanel::Drawings(_)) => view! { <drawings::DrawingsPanel /> }.into_any(),
        Some(EditorPanel::Share(exports)) => view! { <sharing::SharePanel exports /> }.into_any(),
        None => ().into_any(),
    });
    view! { <div class="editor-panel">{panel}</div> }.into_any()
}

impl View for Stretch {
    fn view(&self, place: Place) -> Option<MakeView> {
        (place == Place::Dialog).then_some(|| {
            view! {
                <div class="editor-panel">
                    <sharing::StretchPanel />
                </div>
            }
            .into_any()
        })
    }
}
