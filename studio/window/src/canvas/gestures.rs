//! The gestures that move the camera: pan, zoom, rotate and orbit.

use std::time::Duration;

use eframe::egui::{Context, CursorIcon, PointerButton, Response};
use flamewright_editor::camera::{self, Point};
use flamewright_flame::Flame;

use super::screen::ScreenMap;

/// Turns of the wheel that are less than this many seconds apart are one gesture.
const WHEEL_PAUSE: f64 = 0.3;
/// Scrolling by this many points doubles the scale. With Shift it takes so many times as far.
const POINTS_PER_DOUBLING: f64 = 400.0;
const FINE_STEPS: f32 = 10.0;
/// Dragging by this many points turns the 3D camera by one radian.
const POINTS_PER_RADIAN: f64 = 200.0;
const SNAP_DEGREES: f64 = 15.0;

#[derive(Default)]
pub struct CameraGestures {
    /// egui's time at the last turn of the wheel.
    last_zoomed: Option<f64>,
    /// During a rotating drag: the flame's rotation at its start, and the degrees that the pointer has gone round.
    rotation: Option<(f64, f64)>,
}

impl CameraGestures {
    /// Whether the wheel has turned so recently that its gesture goes on.
    pub fn is_zooming(&self, context: &Context) -> bool {
        let now = context.input(|input| input.time);
        let left = self
            .last_zoomed
            .map_or(0.0, |time| time + WHEEL_PAUSE - now);
        if left > 0.0 {
            context.request_repaint_after(Duration::from_secs_f64(left));
        }
        left > 0.0
    }

    /// Zooms at the pointer by the wheel or a pinch.
    pub fn zoom(&mut self, response: &Response, screen: ScreenMap, flame: &mut Flame) {
        let (scrolled, pinched, now) = response.ctx.input(|input| {
            // With Shift, egui reports the wheel as scrolling sideways.
            let delta = input.smooth_scroll_delta;
            let scrolled = if input.modifiers.shift {
                (delta.x + delta.y) / FINE_STEPS
            } else {
                delta.y
            };
            (scrolled, input.zoom_delta(), input.time)
        });
        if let Some(position) = response
            .hover_pos()
            .filter(|_| scrolled != 0.0 || pinched != 1.0)
        {
            let factor = (f64::from(scrolled) / POINTS_PER_DOUBLING).exp2() * f64::from(pinched);
            camera::zoom_at(flame, screen.place(position), factor);
            self.last_zoomed = Some(now);
        }
    }

    /// Pans, rotates or orbits by a drag. `may_orbit` is false while triangles are shown, which need Ctrl for snapping.
    pub fn drag(
        &mut self,
        response: &Response,
        screen: ScreenMap,
        flame: &mut Flame,
        may_orbit: bool,
    ) {
        let Some(pointer) = response
            .interact_pointer_pos()
            .filter(|_| response.dragged())
        else {
            self.rotation = None;
            return;
        };
        // The pointer's movement before the button was pressed is not part of the drag.
        let moved = if response.drag_started() {
            self.rotation = None;
            response.total_drag_delta().unwrap_or_default()
        } else {
            response.drag_delta()
        };
        let [from, to] = [pointer - moved, pointer].map(|position| screen.place(position));
        let modifiers = response.ctx.input(|input| input.modifiers);
        let rotation = self.rotation.take();
        if modifiers.alt || modifiers.shift || response.dragged_by(PointerButton::Secondary) {
            self.rotation = Some(rotate(flame, rotation, [from, to], modifiers.command));
        } else if from != to && modifiers.command && may_orbit {
            camera::orbit(
                flame,
                [moved.x, moved.y].map(|part| f64::from(part) / POINTS_PER_RADIAN),
            );
        } else if from != to {
            camera::pan(flame, [to[0] - from[0], to[1] - from[1]]);
        }
        response.ctx.set_cursor_icon(CursorIcon::Grabbing);
    }
}

/// Continues a rotating drag by the pointer's step between two places, and returns its new state.
fn rotate(
    flame: &mut Flame,
    so_far: Option<(f64, f64)>,
    [from, to]: [Point; 2],
    snap: bool,
) -> (f64, f64) {
    let (start, mut degrees) = so_far.unwrap_or((flame.rotate, 0.0));
    degrees += (to[1].atan2(to[0]) - from[1].atan2(from[0])).to_degrees();
    if degrees != 0.0 {
        let snapped = ((start + degrees) / SNAP_DEGREES).round() * SNAP_DEGREES;
        camera::set_rotation(flame, if snap { snapped } else { start + degrees });
    }
    (start, degrees)
}
