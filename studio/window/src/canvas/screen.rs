//! Converts between a flame's coordinates and positions on the screen.

use eframe::egui::{Pos2, Rect, vec2};
use flamewright_editor::camera::{self, Point};
use flamewright_flame::Flame;

/// Where a flame's picture lies on the screen.
#[derive(Clone, Copy)]
pub struct ScreenMap {
    pub picture: Rect,
    /// egui's points for each pixel of the flame's own size.
    points_per_pixel: f64,
}

impl ScreenMap {
    pub fn new(picture: Rect, flame: &Flame) -> Self {
        Self {
            picture,
            points_per_pixel: f64::from(picture.width().max(1.0)) / f64::from(flame.size[0].max(1)),
        }
    }

    /// The place in the flame's picture that is under a position on the screen.
    pub fn place(self, position: Pos2) -> Point {
        let from_middle = position - self.picture.center();
        [from_middle.x, from_middle.y].map(|part| f64::from(part) / self.points_per_pixel)
    }

    /// The point of the flame's plane that is under a position on the screen.
    pub fn point(self, flame: &Flame, position: Pos2) -> Point {
        camera::to_plane(flame, self.place(position))
    }

    /// The position on the screen of a point of the flame's plane.
    pub fn position(self, flame: &Flame, point: Point) -> Pos2 {
        let [x, y] = camera::to_picture(flame, point)
            .map(|part| (part * self.points_per_pixel).clamp(-1e6, 1e6) as f32);
        self.picture.center() + vec2(x, y)
    }
}
