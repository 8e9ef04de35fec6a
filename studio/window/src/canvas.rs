//! The picture, and the gestures that move its camera.

use std::sync::Arc;
use std::time::Duration;

use eframe::egui::emath::GuiRounding;
use eframe::egui::{
    self, Color32, Context, CursorIcon, Mesh, PointerButton, Pos2, Rect, Response, RichText, Role,
    Sense, TextureHandle, Ui, WidgetInfo, epaint, pos2, vec2,
};
use flamewright_auto::DeviceId;
use flamewright_editor::album::Page;
use flamewright_editor::camera::{self, Point};
use flamewright_editor::preview::{Frame, Preview, Request};
use flamewright_editor::task::Wake;
use flamewright_flame::Flame;
use flamewright_output::devices::SharedMachine;

use crate::textures::upload_image;
use crate::theme;
use crate::triangles::{Selection, Triangles};
use crate::widgets::fit_rect;

/// Turns of the wheel that are closer together are one gesture.
const WHEEL_PAUSE: f64 = 0.3;
/// Points of scrolling that double the picture.
const DOUBLING: f64 = 240.0;
/// Points of dragging that turn the flame in space by a radian.
const RADIAN: f64 = 200.0;

/// From the flame's plane to the screen.
#[derive(Clone, Copy)]
pub struct Screen {
    /// Where the flame's frame is.
    pub picture: Rect,
    points_a_pixel: f64,
}

impl Screen {
    pub fn new(picture: Rect, flame: &Flame) -> Self {
        Self {
            picture,
            points_a_pixel: f64::from(picture.width().max(1.0)) / f64::from(flame.size[0].max(1)),
        }
    }

    fn in_frame(self, position: Pos2) -> Point {
        let from_middle = position - self.picture.center();
        [from_middle.x, from_middle.y].map(|part| f64::from(part) / self.points_a_pixel)
    }

    pub fn position(self, flame: &Flame, point: Point) -> Pos2 {
        let [x, y] = camera::to_frame(flame, point)
            .map(|part| (part * self.points_a_pixel).clamp(-1e6, 1e6) as f32);
        self.picture.center() + vec2(x, y)
    }

    pub fn point(self, flame: &Flame, position: Pos2) -> Point {
        camera::to_plane(flame, self.in_frame(position))
    }
}

pub struct Canvas {
    pub preview: Preview,
    frame: Option<Frame>,
    texture: Option<TextureHandle>,
    /// Of the picture on screen, in pixels.
    size: [u32; 2],
    triangles: Triangles,
    wheeled_at: f64,
    /// The flame's rotation when a turn began, and how far the pointer has gone round since.
    turning: Option<(f64, f64)>,
}

impl Canvas {
    pub fn new(machine: SharedMachine, wake: &Wake) -> Self {
        let preview = Preview::new(machine, wake);
        Self {
            preview,
            frame: None,
            texture: None,
            size: [1, 1],
            triangles: Triangles::default(),
            wheeled_at: f64::MIN,
            turning: None,
        }
    }

    pub fn frame(&self) -> Option<&Frame> {
        self.frame.as_ref()
    }

    pub fn request(&mut self, flame: Option<&Arc<Flame>>, device: Option<DeviceId>, moving: bool) {
        self.preview.request(flame.map(|flame| Request {
            flame: flame.clone(),
            size: self.size,
            device,
            moving,
        }));
    }

    pub fn is_wheeling(&self, context: &Context) -> bool {
        let left = self.wheeled_at + WHEEL_PAUSE - context.input(|input| input.time);
        if left > 0.0 {
            context.request_repaint_after(Duration::from_secs_f64(left));
        }
        left > 0.0
    }

    /// With a `selection`, the xforms' triangles lie over the picture.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        flame: Option<&mut Flame>,
        page: &Page,
        selection: Option<&mut Selection>,
        bare: bool,
    ) {
        if let Some(frame) = self.preview.take_frame() {
            upload_image(ui.ctx(), &mut self.texture, &self.frame.insert(frame).image);
        }
        let (stage, response) = ui.allocate_exact_size(ui.available_size(), Sense::drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Flame"));
        let Some(flame) = flame else {
            self.frame = None;
            let error = page
                .content
                .as_ref()
                .err()
                .map(|unreadable| unreadable.error.to_string())
                .unwrap_or_default();
            return say(ui, stage, &format!("This flame cannot be read: {error}"));
        };

        let room = stage.shrink(if bare { 0.0 } else { 10.0 });
        let mut picture = fit_rect(room, flame.size);
        match &selection {
            Some(selection) => {
                picture = picture.scale_from_center(
                    self.triangles
                        .overview(flame, page.id, selection, room, picture),
                )
            }
            None => self.triangles = Triangles::default(),
        }
        let picture = picture.round_to_pixels(ui.pixels_per_point());
        let most = ui.input(|input| input.max_texture_side) as f32;
        let pixels = picture.size() * ui.pixels_per_point();
        let pixels = pixels * (most / pixels.max_elem()).min(1.0);
        self.size = [pixels.x, pixels.y].map(|side| (side.round() as u32).max(1));

        let screen = Screen::new(picture, flame);
        let mut selection = selection;
        // With a scale of 0, no place on screen is a point of the plane.
        if flame.pixels_per_unit().is_normal() {
            let held = selection.as_mut().is_some_and(|selection| {
                self.triangles
                    .interact(ui, &response, screen, flame, selection)
            });
            self.steer(ui, &response, screen, flame, held, selection.is_none());
        }
        let status = self.preview.status();
        self.paint(ui, screen, flame, status.error.is_some());
        if let Some(selection) = selection {
            self.triangles.paint(ui, screen, flame, selection);
        }
        if let Some(error) = status.error {
            say(
                ui,
                stage,
                &format!("This flame cannot be rendered: {error}"),
            );
        } else if status.settled && status.target > 0 && status.counts.plotted == 0 {
            say(
                ui,
                stage,
                "Nothing lands in the picture. F fits it to the flame.",
            );
        }
    }

    /// `may_orbit` is false among the triangles, where Ctrl is for snapping.
    fn steer(
        &mut self,
        ui: &Ui,
        response: &Response,
        screen: Screen,
        flame: &mut Flame,
        triangle_held: bool,
        may_orbit: bool,
    ) {
        let (modifiers, scrolled, pinched, now) = ui.input(|input| {
            (
                input.modifiers,
                input.smooth_scroll_delta.y,
                input.zoom_delta(),
                input.time,
            )
        });
        if let Some(position) = response
            .hover_pos()
            .filter(|_| (scrolled != 0.0 || pinched != 1.0) && !triangle_held)
        {
            camera::zoom_at(
                flame,
                screen.in_frame(position),
                (f64::from(scrolled) / DOUBLING).exp2() * f64::from(pinched),
            );
            self.wheeled_at = now;
        }
        let turning = self.turning.take();
        let Some(to) = response
            .interact_pointer_pos()
            .filter(|_| response.dragged() && !triangle_held)
        else {
            return;
        };
        // The way that the pointer came before it was pressed is not part of the drag.
        let moved = if response.drag_started() {
            response.total_drag_delta().unwrap_or_default()
        } else {
            response.drag_delta()
        };
        let [from, to] = [to - moved, to].map(|position| screen.in_frame(position));
        if modifiers.alt || modifiers.shift || response.dragged_by(PointerButton::Secondary) {
            let (start, so_far) = turning.unwrap_or((flame.rotate, 0.0));
            let round = so_far + (to[1].atan2(to[0]) - from[1].atan2(from[0])).to_degrees();
            self.turning = Some((start, round));
            if round != 0.0 {
                flame.rotate = 0.0;
                camera::turn(
                    flame,
                    if modifiers.command {
                        ((start + round) / 15.0).round() * 15.0
                    } else {
                        start + round
                    },
                );
            }
        } else if from != to && modifiers.command && may_orbit {
            camera::orbit(
                flame,
                [moved.x, moved.y].map(|part| f64::from(part) / RADIAN),
            );
        } else if from != to {
            camera::pan(flame, [to[0] - from[0], to[1] - from[1]]);
        }
        ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
    }

    /// A frame from before the camera moved is drawn where it now belongs, so that it follows the hand on any device.
    fn paint(&self, ui: &Ui, screen: Screen, flame: &Flame, stale: bool) {
        let painter = ui.painter_at(screen.picture);
        let [r, g, b] = flame.tone.background.map(|channel| (256.0 * channel) as u8);
        painter.rect_filled(screen.picture, 0.0, Color32::from_rgb(r, g, b));
        let Some((frame, texture)) = self
            .frame
            .as_ref()
            .zip(self.texture.as_ref())
            .filter(|_| !stale)
        else {
            return;
        };
        let old = &frame.flame;
        let moved = old.layers[0].xforms == flame.layers[0].xforms
            && (old.center, old.scale, old.zoom, old.rotate)
                != (flame.center, flame.scale, flame.zoom, flame.rotate);
        let mut mesh = Mesh::with_texture(texture.id());
        for uv in [
            pos2(0.0, 0.0),
            pos2(1.0, 0.0),
            pos2(0.0, 1.0),
            pos2(1.0, 1.0),
        ] {
            let corner = camera::to_plane(
                old,
                [0, 1].map(|axis| f64::from(uv[axis] - 0.5) * f64::from(old.size[axis])),
            );
            let fitted = if old.size == flame.size {
                screen.picture
            } else {
                fit_rect(screen.picture, old.size)
            };
            let pos = if moved {
                screen.position(flame, corner)
            } else {
                fitted.lerp_inside(uv.to_vec2())
            };
            mesh.vertices.push(epaint::Vertex {
                pos,
                uv,
                color: Color32::WHITE,
            });
        }
        mesh.indices = vec![0, 1, 2, 1, 2, 3];
        painter.add(mesh);
    }
}

/// A message in the middle of the stage.
pub fn say(ui: &mut Ui, stage: Rect, text: &str) {
    let room = Rect::from_center_size(stage.center(), vec2(stage.width().min(460.0), 120.0));
    ui.place(
        room,
        egui::Label::new(
            RichText::new(text)
                .size(14.0)
                .color(theme::ACCENT)
                .background_color(theme::STAGE),
        )
        .wrap(),
    );
}
