//! What goes with zooming: the views to go back to, the box to zoom into, and the brightness that is held steady.

use std::sync::Arc;

use eframe::egui::{CursorIcon, Key, Pos2, Rect, Response, StrokeKind, Ui};
use flamewright_editor::camera::{self, Framing};
use flamewright_editor::preview::PreviewStatus;
use flamewright_flame::Flame;

use super::screen::ScreenMap;
use crate::theme;

/// Up to this magnification, zooming only frames the flame, and leaves its brightness alone.
const FRAMING_MAGNIFICATION: f64 = 4.0;
/// A smaller box, in points, is taken for a slip of the hand.
const LEAST_BOX: f32 = 4.0;

#[derive(Default)]
pub struct Zooming {
    /// The id of the entry, and the framing and brightness that it had before each zoom.
    entry: u64,
    earlier: Vec<(Framing, f64)>,
    held: Option<HeldBrightness>,
    /// The next drag draws a box to zoom into.
    pub wants_box: bool,
    box_corners: Option<[Pos2; 2]>,
}

/// A zoom whose brightness the render thread has yet to find, or whose gesture goes on.
struct HeldBrightness {
    before: Arc<Flame>,
    framing: Framing,
    is_found: bool,
}

impl Zooming {
    pub fn can_go_back(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn go_back(&mut self, flame: &mut Flame) {
        if let Some((framing, brightness)) = self.earlier.pop() {
            framing.apply_to(flame);
            (flame.tone.brightness, self.held) = (brightness, None);
        }
    }

    /// Notes one step of a zoom. `before` is the flame before that step.
    pub fn note(&mut self, before: &Arc<Flame>, after: &Flame) {
        if self.held.is_none() {
            self.earlier
                .push((Framing::of(before), before.tone.brightness));
        }
        let before = self
            .held
            .take()
            .map_or_else(|| before.clone(), |held| held.before);
        self.held = Some(HeldBrightness {
            before,
            framing: Framing::of(after),
            is_found: false,
        });
    }

    /// Whether the brightness of the last zoom is still to come, and so belongs to that zoom's undo step.
    pub fn is_waiting(&self) -> bool {
        self.held.as_ref().is_some_and(|held| !held.is_found)
    }

    /// The flame whose light the picture is to keep.
    pub fn flame_to_match(&self) -> Option<Arc<Flame>> {
        self.held
            .as_ref()
            .filter(|held| !held.is_found)
            .map(|held| held.before.clone())
    }

    /// Gives the flame the brightness that has been found for it, and ends a zoom that is over.
    pub fn update(
        &mut self,
        flame: &mut Flame,
        entry: u64,
        status: &PreviewStatus,
        is_wheel_turning: bool,
    ) {
        if std::mem::replace(&mut self.entry, entry) != entry {
            *self = Self {
                entry,
                ..Self::default()
            };
        }
        let Some(held) = &mut self.held else { return };
        let is_framing = |flame| {
            status
                .magnification(flame)
                .is_none_or(|times| times < FRAMING_MAGNIFICATION)
        };
        held.is_found |= is_framing(&held.before) && is_framing(flame) || status.error.is_some();
        let found = status
            .held_brightness
            .filter(|&(framing, _)| framing == held.framing);
        if let Some((_, brightness)) =
            found.filter(|_| !held.is_found && Framing::of(flame) == held.framing)
        {
            (flame.tone.brightness, held.is_found) = (brightness, true);
        }
        if Framing::of(flame) != held.framing || held.is_found && !is_wheel_turning {
            self.held = None;
        }
    }

    /// Follows the drag of a box, and zooms into it at its end. Returns whether the pointer is taken up with that.
    pub fn drag_box(&mut self, response: &Response, screen: ScreenMap, flame: &mut Flame) -> bool {
        self.wants_box &= !response.ctx.input(|input| input.key_pressed(Key::Escape));
        if !self.wants_box {
            self.box_corners = None;
            return false;
        }
        if response.contains_pointer() {
            response.ctx.set_cursor_icon(CursorIcon::ZoomIn);
        }
        if let Some((pointer, moved)) = response
            .interact_pointer_pos()
            .zip(response.total_drag_delta())
        {
            self.box_corners = Some([pointer - moved, pointer]);
        }
        if let Some([from, to]) = self.box_corners.take_if(|_| !response.dragged()) {
            self.wants_box = false;
            if (to - from).abs().max_elem() >= LEAST_BOX {
                camera::zoom_to_box(flame, [from, to].map(|corner| screen.place(corner)));
            }
        }
        true
    }

    pub fn paint_box(&self, ui: &Ui) {
        if let Some([from, to]) = self.box_corners {
            ui.painter().rect_stroke(
                Rect::from_two_pos(from, to),
                0.0,
                (1.0, theme::ACCENT),
                StrokeKind::Middle,
            );
        }
    }
}
