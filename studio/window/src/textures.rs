//! Pictures as textures, and the thumbnails of the flames that are in view.

use std::collections::HashMap;
use std::sync::Arc;

use eframe::egui::{
    self, Align2, Color32, ColorImage, Context, FontId, Rect, TextureHandle, TextureOptions, Ui,
    pos2,
};
use flamewright_editor::task::Wake;
use flamewright_editor::thumbnails::{Order, Thumbnails};
use flamewright_engine::Image;
use flamewright_flame::Flame;

use crate::theme;
use crate::widgets::fit_rect;

pub const WHOLE: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
/// Thumbnails that are kept once they are out of view.
const KEPT: usize = 600;

pub fn upload(context: &Context, slot: &mut Option<TextureHandle>, size: [u32; 2], opaque: &[u8]) {
    let image = ColorImage::from_rgba_premultiplied(size.map(|side| side as usize), opaque);
    match slot {
        Some(texture) => texture.set(image, TextureOptions::LINEAR),
        None => *slot = Some(context.load_texture("picture", image, TextureOptions::LINEAR)),
    }
}

pub fn upload_image(context: &Context, slot: &mut Option<TextureHandle>, image: &Image) {
    upload(context, slot, image.size(), image.bytes());
}

struct Thumbnail {
    order: Order,
    /// None if the flame cannot be rendered.
    texture: Option<TextureHandle>,
    last_seen: u64,
}

pub struct Miniatures {
    thumbnails: Thumbnails,
    ready: HashMap<u64, Thumbnail>,
    wanted: Vec<Order>,
    frame: u64,
}

impl Miniatures {
    pub fn new(wake: &Wake) -> Self {
        Self {
            thumbnails: Thumbnails::new(wake),
            ready: HashMap::new(),
            wanted: Vec::new(),
            frame: 0,
        }
    }

    /// Paints the picture that `key` has, and orders a new one if that is not of this flame at about this size.
    pub fn paint(&mut self, ui: &Ui, room: Rect, key: u64, flame: &Arc<Flame>) {
        let pixels = [room.width(), room.height()].map(|side| {
            ((side * ui.pixels_per_point()) as u32)
                .clamp(1, 640)
                .next_multiple_of(16)
        });
        let order = Order {
            key,
            flame: flame.clone(),
            room: pixels,
        };
        ui.painter().rect_filled(room, 2.0, theme::STAGE);
        let ready = self.ready.get_mut(&key);
        if ready
            .as_ref()
            .is_none_or(|ready| !ready.order.is_same(&order))
        {
            self.wanted.push(order);
        }
        if let Some(ready) = ready {
            ready.last_seen = self.frame;
            match &ready.texture {
                Some(texture) => drop(ui.painter().image(
                    texture.id(),
                    fit_rect(room, ready.order.flame.size),
                    WHOLE,
                    Color32::WHITE,
                )),
                None => paint_blank(ui, room, "cannot render"),
            }
        }
    }

    /// Ends a frame. During a gesture the orders are `held` back, which leaves the cores to the picture.
    pub fn exchange(&mut self, context: &Context, held: bool) {
        let mut wanted = std::mem::take(&mut self.wanted);
        for (order, image) in self.thumbnails.take() {
            wanted.retain(|other| !other.is_same(&order));
            let mut texture = None;
            image
                .iter()
                .for_each(|image| upload_image(context, &mut texture, image));
            self.ready.insert(
                order.key,
                Thumbnail {
                    order,
                    texture,
                    last_seen: self.frame,
                },
            );
            context.request_repaint();
        }
        self.thumbnails.want(if held { Vec::new() } else { wanted });
        while self.ready.len() > KEPT {
            let oldest = self
                .ready
                .iter()
                .min_by_key(|(_, ready)| ready.last_seen)
                .map(|(&key, _)| key);
            oldest.and_then(|key| self.ready.remove(&key));
        }
        self.frame += 1;
    }
}

pub fn paint_blank(ui: &Ui, room: Rect, reason: &str) {
    ui.painter().rect_filled(room, 2.0, theme::STAGE);
    ui.painter().text(
        room.center(),
        Align2::CENTER_CENTER,
        reason,
        FontId::proportional(11.0),
        ui.visuals().weak_text_color(),
    );
}

/// A frame that shows which picture is chosen, or would be.
pub fn outline(ui: &Ui, rect: Rect, chosen: bool, hovered: bool) {
    let color = if chosen {
        theme::ACCENT
    } else {
        Color32::from_gray(if hovered { 130 } else { 40 })
    };
    ui.painter().rect_stroke(
        rect,
        2.0,
        (if chosen { 1.5 } else { 1.0 }, color),
        egui::StrokeKind::Outside,
    );
}
