//! The editor as a venue: a [`Drawing`], the tools in hand, and what the coach has said of it.

mod command;
mod entering;
mod hands;
mod keeping;
mod list;
mod panel;
mod remark;
mod study;
mod switching;
mod tools;

pub use command::{EditorCommand, TypedField};
pub use entering::{DRAWINGS_LINK, EDITOR_LINK, EnterEditor, MOMENT_LINK, STRETCH_LINK, is_for_editor};
pub use panel::{EditorPanel, Exports, ListedDrawing, Solvable, Stretch};
pub use study::StudyStage;

use hands::PadGrip;
use study::EditorStudy;

use super::venue::Happening;
use super::{AppState, Door, Status, Venue, VenueLook, guest};
use crate::display::Picture;
use crate::editor::Drawing;
use crate::text::{self, EditFault, Labelled};
use engine::{Cell, Mode, Setup};
use profile::SavedDrawing;
use round::PageTime;

pub struct Editor {
    drawing: Drawing,
    /// Its entry in the list, as this tab last read or wrote it.
    saved: SavedDrawing,
    /// The drawings that were open before it, the latest last. Undo goes back to them.
    earlier: Vec<(Drawing, SavedDrawing)>,
    /// What the brush goes back to from the eraser.
    paint: u8,
    /// Whether a touch fills its row, and not its cell.
    fills_rows: bool,
    /// It is for keys and pads.
    shows_cursor: bool,
    study: Option<EditorStudy>,
    /// What the dialog shows, while it is the editor's.
    panel: Option<EditorPanel>,
    typing: Option<Typing>,
    /// Set while the drawing has changes that are not stored.
    saves_at: Option<PageTime>,
    grip: PadGrip,
    /// The address of the replay behind it.
    link_before: Option<String>,
    /// It was opened only for a dialog, and goes with that.
    is_passing: bool,
}

/// All that is typed into one field in one go is one step to undo.
#[derive(Clone, Copy)]
struct Typing {
    field: TypedField,
    has_step: bool,
    fault: Option<EditFault>,
}

impl Editor {
    fn new(drawing: Drawing, saved: SavedDrawing) -> Self {
        Self {
            paint: drawing.brush().unwrap_or_default(),
            drawing,
            saved,
            earlier: Vec::new(),
            fills_rows: false,
            shows_cursor: false,
            study: None,
            panel: None,
            typing: None,
            saves_at: None,
            grip: PadGrip::default(),
            link_before: None,
            is_passing: false,
        }
    }

    /// The one on the screen.
    pub fn of(state: &AppState) -> Option<&Self> {
        state.activity.venue().and(guest::find_venue(state))
    }

    pub fn drawing(&self) -> &Drawing {
        &self.drawing
    }

    /// The drawing, or the steps of its perfect clear.
    pub fn shown(&self) -> &Drawing {
        self.steps().unwrap_or(&self.drawing)
    }

    /// The brush's, also while the eraser is in hand.
    pub fn paint(&self) -> u8 {
        let offered = crate::editor::brushes(self.drawing.rule_set());
        if offered.contains(&self.paint) { self.paint } else { offered[0] }
    }

    pub fn can_undo(&self) -> bool {
        self.drawing.can_undo() || !self.earlier.is_empty() || self.steps().is_some()
    }

    pub fn fills_rows(&self) -> bool {
        self.fills_rows
    }

    pub fn cursor(&self) -> Option<Cell> {
        (self.shows_cursor && self.steps().is_none()).then(|| self.drawing.cursor())
    }

    pub fn panel(&self) -> Option<&EditorPanel> {
        self.panel.as_ref()
    }

    /// What the field should hold. `None` while it is being typed in, when it must be left alone.
    pub fn text_of(&self, field: TypedField) -> Option<String> {
        self.typing.is_none_or(|typing| typing.field != field).then(|| match field {
            TypedField::Queue => self.shown().sketch().texts()[1].clone(),
            TypedField::Comment => self.shown().page().comment().into(),
        })
    }

    /// Why what is typed in the field was not taken.
    pub fn fault_of(&self, field: TypedField) -> Option<EditFault> {
        self.typing.filter(|typing| typing.field == field)?.fault
    }

    fn setup(&self) -> Setup {
        Setup::new(self.drawing.rule_set(), Mode::Zen, 0)
    }
}

impl Venue for Editor {
    fn look(&self) -> VenueLook {
        VenueLook {
            door: Door::Editor,
            status: Status::Edit,
            setup: Some(self.setup()),
            layers: 1 + u32::from(self.study.is_some()),
            deadline: self.saves_at.into_iter().chain(self.grip.repeats_at).min(),
            has_cover: false,
            takes_pad: true,
            survives_reload: !self.can_undo() && self.saves_at.is_none() && self.study.is_none(),
            classes: " editing",
            legend: &[],
            hear,
        }
    }

    fn picture(&self, _: &AppState) -> Option<Picture> {
        let page = self.shown().page();
        Some(match self.advised() {
            // The coach moves once full rows have gone.
            Some(piece) => {
                let mut sketch = page.sketch.clone();
                sketch.remove_full_rows();
                Picture::of_drawn(&sketch, None, Some(piece))
            }
            None => Picture::of_drawn(&page.sketch, page.piece_cells(), None),
        })
    }

    fn caption(&self, state: &AppState) -> Option<String> {
        let (lang, drawing) = (state.lang(), &self.drawing);
        let detail = match drawing.page_count() {
            1 => lang.say(drawing.rule_set().label()).into(),
            count => lang.fill(text::PAGE_OF, &[&(drawing.page_index() + 1).to_string(), &count.to_string()]),
        };
        Some([lang.say(text::BOARD_EDITOR), &detail].join(" · "))
    }
}

/// The game's actions and swipes mean nothing here: `hands.rs` has the editor's own keys.
fn hear(state: &mut AppState, happening: Happening) {
    match happening {
        Happening::Time => hands::note_pad(state),
        Happening::Act(_) => {}
        Happening::Back => entering::step_back(state),
        Happening::Answer(answer) => study::hear(state, answer),
        Happening::Leaving => keeping::save(state),
        Happening::Settled => {
            for command in hands::read_pad(state) {
                command::obey(state, command);
            }
            study::drop_if_stale(state);
            keeping::save_if_due(state);
            entering::follow_dialog(state);
            if let Some(editor) = Editor::of(state).filter(|editor| !editor.is_passing) {
                let is_at_list = matches!(editor.panel, Some(EditorPanel::Drawings(_)));
                guest::keep_fragment(state, if is_at_list { DRAWINGS_LINK } else { EDITOR_LINK });
            }
        }
    }
}

/// Says why something was not done, until the next thing is.
fn refuse(state: &mut AppState, why: String) {
    state.notices.quote(text::EDITOR_REFUSES, why);
}
