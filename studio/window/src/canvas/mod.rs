//! The canvas: the flame's picture in the middle of the window, with the xforms' triangles over it.

mod gestures;
mod screen;
mod triangles;
mod zoom;

use std::sync::Arc;

use eframe::egui::emath::GuiRounding;
use eframe::egui::{
    Color32, Context, Mesh, Rect, Response, Role, Sense, TextureHandle, Ui, WidgetInfo, epaint,
    pos2,
};
use flamewright_auto::DeviceId;
use flamewright_editor::camera::{self, Framing};
use flamewright_editor::document::OpenEntry;
use flamewright_editor::preview::{Preview, PreviewImage, PreviewRequest};
use flamewright_editor::settings::Guide;
use flamewright_editor::task::Wake;
use flamewright_flame::Flame;
use flamewright_output::devices::SharedMachine;

use self::gestures::CameraGestures;
use self::screen::ScreenMap;
use self::triangles::Triangles;
use self::zoom::Zooming;
use crate::guides;
use crate::selection::XformSelection;
use crate::textures::upload_image;
use crate::widgets::{centered_message, fit_rect};

/// The height in points of the strip that has room for a message.
const MESSAGE_HEIGHT: f32 = 72.0;

pub struct Canvas {
    pub preview: Preview,
    pub guide: Guide,
    image: Option<PreviewImage>,
    texture: Option<TextureHandle>,
    /// The picture's size on screen, in pixels.
    size: [u32; 2],
    triangles: Triangles,
    gestures: CameraGestures,
    pub zooming: Zooming,
}

impl Canvas {
    pub fn new(machine: SharedMachine, wake: &Wake) -> Self {
        Self {
            preview: Preview::new(machine, wake),
            guide: Guide::None,
            image: None,
            texture: None,
            size: [1, 1],
            triangles: Triangles::default(),
            gestures: CameraGestures::default(),
            zooming: Zooming::default(),
        }
    }

    /// The image that is on screen.
    pub fn image(&self) -> Option<&PreviewImage> {
        self.image.as_ref()
    }

    /// Has the flame rendered at the size that the picture has on screen. `None` stops rendering.
    pub fn request(&mut self, flame: Option<&Arc<Flame>>, device: Option<DeviceId>, moving: bool) {
        self.preview.request(flame.map(|flame| PreviewRequest {
            flame: flame.clone(),
            size: self.size,
            device,
            moving,
            brightness_of: self.zooming.flame_to_match(),
        }));
    }

    pub fn is_zooming(&self, context: &Context) -> bool {
        self.gestures.is_zooming(context) || self.zooming.is_waiting()
    }

    /// Shows the picture, and applies gestures to `flame`. With a `selection`, it also shows the xforms' triangles.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        flame: Option<&mut Flame>,
        entry: &OpenEntry,
        mut selection: Option<&mut XformSelection>,
        full_screen: bool,
    ) {
        if let Some(new) = self.preview.take_image() {
            upload_image(ui.ctx(), &mut self.texture, &self.image.insert(new).image);
        }
        let (area, response) = ui.allocate_exact_size(ui.available_size(), Sense::drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Flame"));
        let Some(flame) = flame else {
            self.image = None;
            if let Err(unreadable) = &entry.content {
                centered_message(
                    ui,
                    area,
                    &format!("This flame cannot be read: {}", unreadable.error),
                );
            }
            return;
        };
        let bounds = area.shrink(if full_screen { 0.0 } else { 10.0 });
        let screen = self.place_picture(ui, bounds, flame, entry.id, selection.as_deref());

        // With a scale of 0, no position on the screen corresponds to a point of the plane.
        if flame.pixels_per_unit().is_normal() {
            // Between keyframes the timeline shows a flame that the document does not have.
            let own = entry.content.as_ref().ok().filter(|own| ***own == *flame);
            self.interact(&response, screen, flame, selection.as_deref_mut());
            if let Some(before) = own.filter(|own| own.scale != flame.scale) {
                self.zooming.note(before, flame);
            }
        }
        let status = self.preview.status();
        self.zooming
            .update(flame, entry.id, &status, self.gestures.is_zooming(ui.ctx()));
        let [r, g, b] = flame.tone.background.map(|channel| (256.0 * channel) as u8);
        ui.painter()
            .rect_filled(screen.picture, 0.0, Color32::from_rgb(r, g, b));
        if status.error.is_none() {
            self.paint_image(ui, screen, flame);
        }
        if !full_screen {
            guides::paint(ui.painter(), screen.picture, self.guide);
        }
        if let Some(selection) = selection {
            self.triangles.paint(ui.painter(), screen, flame, selection);
        }
        self.zooming.paint_box(ui);
        // Messages keep to the bottom edge, where they cover no handle of a triangle in the middle.
        let area = area.with_min_y(area.max.y - MESSAGE_HEIGHT);
        if let Some(error) = status.error {
            centered_message(ui, area, &format!("This flame cannot be rendered: {error}"));
        } else if status.settled && status.target > 0 && status.counts.plotted == 0 {
            centered_message(
                ui,
                area,
                "The flame lies outside the picture. Press F to fit it.",
            );
        }
    }

    fn interact(
        &mut self,
        response: &Response,
        screen: ScreenMap,
        flame: &mut Flame,
        selection: Option<&mut XformSelection>,
    ) {
        let may_orbit = selection.is_none();
        let is_taken = self.zooming.drag_box(response, screen, flame)
            || selection.is_some_and(|selection| {
                self.triangles.interact(response, screen, flame, selection)
            });
        if !is_taken {
            self.gestures.zoom(response, screen, flame);
            self.gestures.drag(response, screen, flame, may_orbit);
        }
    }

    /// Fits the picture into `bounds`, smaller if the triangles need room, and notes its size in pixels.
    fn place_picture(
        &mut self,
        ui: &Ui,
        bounds: Rect,
        flame: &Flame,
        entry_id: u64,
        selection: Option<&XformSelection>,
    ) -> ScreenMap {
        let mut picture = fit_rect(bounds, flame.size);
        match selection {
            Some(selection) => {
                let factor = self
                    .triangles
                    .shrink_factor(flame, entry_id, selection, bounds, picture);
                picture = picture.scale_from_center(factor);
            }
            None => self.triangles = Triangles::default(),
        }
        let picture = picture.round_to_pixels(ui.pixels_per_point());
        let longest_side = ui.input(|input| input.max_texture_side) as f32;
        let pixels = picture.size() * ui.pixels_per_point();
        let pixels = pixels * (longest_side / pixels.max_elem()).min(1.0);
        self.size = [pixels.x, pixels.y].map(|side| (side.round() as u32).max(1));
        ScreenMap::new(picture, flame)
    }

    /// Paints the last image. If only the camera has moved since, the image is drawn where it now belongs, so that it
    /// follows the pointer even on a slow device.
    fn paint_image(&self, ui: &Ui, screen: ScreenMap, flame: &Flame) {
        let (Some(image), Some(texture)) = (&self.image, &self.texture) else {
            return;
        };
        let old = &image.flame;
        let camera_moved = old.layers == flame.layers && Framing::of(old) != Framing::of(flame);
        let unmoved = if old.size == flame.size {
            screen.picture
        } else {
            fit_rect(screen.picture, old.size)
        };
        let mut mesh = Mesh::with_texture(texture.id());
        for uv in [
            pos2(0.0, 0.0),
            pos2(1.0, 0.0),
            pos2(0.0, 1.0),
            pos2(1.0, 1.0),
        ] {
            let pos = if camera_moved {
                let place =
                    [0, 1].map(|axis| f64::from(uv[axis] - 0.5) * f64::from(old.size[axis]));
                screen.position(flame, camera::to_plane(old, place))
            } else {
                unmoved.lerp_inside(uv.to_vec2())
            };
            let color = Color32::WHITE;
            mesh.vertices.push(epaint::Vertex { pos, uv, color });
        }
        mesh.indices = vec![0, 1, 2, 1, 2, 3];
        ui.painter_at(screen.picture).add(mesh);
    }
}
