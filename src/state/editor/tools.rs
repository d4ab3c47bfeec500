//! The tools, as they work on the drawing.

use super::command::{EditorCommand, TypedField};
use super::{Editor, Typing};
use crate::editor::{Drawing, brushes};
use crate::text::EditFault;
use engine::Cell;

impl Editor {
    /// The commands that need nothing outside the editor.
    pub(super) fn edit(&mut self, command: EditorCommand) -> Result<(), EditFault> {
        let (typing, is_stepping) = (self.typing.take(), self.steps().is_some());
        let cursor = self.drawing.cursor();
        match command {
            EditorCommand::Move(dx, dy) if is_stepping => self.turn((dx - dy).into()),
            EditorCommand::Press if is_stepping => self.turn(1),
            EditorCommand::EraseCell | EditorCommand::FillRow if is_stepping => {}
            // A later step shows another field than the one that would be painted.
            EditorCommand::Touch(..) if self.steps().is_some_and(|it| it.page_index() > 0) => {}
            EditorCommand::Touch(cell, erases) => self.touch(cell, erases, false),
            EditorCommand::Press => self.touch(cursor, false, true),
            EditorCommand::EraseCell => {
                self.touch(cursor, true, true);
                self.drawing.end_stroke();
            }
            EditorCommand::DragTo(cell) => self.drawing.stroke_to(cell),
            EditorCommand::Lift => self.drawing.end_stroke(),
            EditorCommand::Move(dx, dy) => {
                self.drawing.move_cursor(dx, dy);
                self.shows_cursor = true;
            }
            EditorCommand::FillRow => {
                self.drawing.fill_row(cursor);
                self.shows_cursor = true;
            }
            EditorCommand::Brush(brush) => self.take_brush(brush),
            EditorCommand::NextBrush(places) => {
                let drawing = &self.drawing;
                let all: Vec<_> = brushes(drawing.rule_set()).into_iter().map(Some).chain([None]).collect();
                let index = all.iter().position(|&it| it == drawing.brush()).unwrap_or(0) as i8;
                self.take_brush(all[(index + places).rem_euclid(all.len() as i8) as usize]);
            }
            EditorCommand::SwitchEraser => self.take_brush(self.drawing.brush().xor(Some(self.paint()))),
            EditorCommand::SwitchRowFilling => self.fills_rows ^= true,
            EditorCommand::Undo => self.drawing.undo(),
            EditorCommand::Redo => self.drawing.redo(),
            EditorCommand::Clear => self.drawing.clear(),
            EditorCommand::Mirror => self.drawing.mirror(),
            EditorCommand::Rules(rule_set) => self.drawing.set_rule_set(rule_set)?,
            EditorCommand::Type(field, typed) => self.retype(field, &typed, typing),
            EditorCommand::AddPiece(kind) => {
                let [_, mut queue, _] = self.drawing.sketch().texts();
                queue.push(kind.letter());
                self.drawing.set_queue(&queue)?;
            }
            EditorCommand::RemovePiece => {
                let [_, queue, _] = self.drawing.sketch().texts();
                self.drawing.set_queue(&queue[..queue.rfind(char::is_alphabetic).unwrap_or(0)])?;
            }
            EditorCommand::Hold(letter) => self.drawing.set_hold(&letter)?,
            EditorCommand::Goal(aim) => self.drawing.set_aim(aim),
            EditorCommand::Turn(pages) => self.turn(pages),
            EditorCommand::TurnTo(index) => self.shown_mut().turn_to(index),
            EditorCommand::AddPage => self.drawing.add_page()?,
            EditorCommand::RemovePage => self.drawing.remove_page(),
            // What was refused stays in its field, with the reason.
            EditorCommand::EndTyping => self.typing = typing.filter(|it| it.fault.is_some()),
            _ => {}
        }
        Ok(())
    }

    fn touch(&mut self, cell: Cell, erases: bool, shows_cursor: bool) {
        let brush = self.drawing.brush();
        self.drawing.set_brush(brush.filter(|_| !erases));
        if self.fills_rows {
            self.drawing.fill_row(cell)
        } else {
            self.drawing.start_stroke(cell)
        }
        self.drawing.set_brush(brush);
        self.shows_cursor = shows_cursor;
    }

    fn take_brush(&mut self, brush: Option<u8>) {
        self.drawing.set_brush(brush);
        self.paint = brush.unwrap_or(self.paint);
    }

    fn turn(&mut self, pages: isize) {
        let shown = self.shown_mut();
        shown.turn_to(shown.page_index().saturating_add_signed(pages));
    }

    fn retype(&mut self, field: TypedField, typed: &str, before: Option<Typing>) {
        let set = match field {
            TypedField::Queue => Drawing::set_queue,
            TypedField::Comment => Drawing::set_comment,
        };
        let (had_step, old) =
            (before.is_some_and(|it| it.field == field && it.has_step), self.drawing.revision());
        let fault = set(&mut self.drawing, typed).err();
        let has_changed = self.drawing.revision() != old;
        if had_step && has_changed {
            self.drawing.join_last_steps();
        }
        self.typing = Some(Typing { field, has_step: had_step || has_changed, fault });
    }
}
