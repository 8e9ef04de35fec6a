//! Pictures as textures, and the thumbnails of the flames that are in view.

use std::collections::HashMap;
use std::sync::Arc;

use eframe::egui::{
    self, Align2, Color32, ColorImage, Context, FontId, Rect, TextureHandle, TextureOptions, Ui,
    pos2,
};
use flamewright_editor::task::Wake;
use flamewright_editor::thumbnails::{ThumbnailRequest, Thumbnails};
use flamewright_engine::Image;
use flamewright_flame::Flame;

use crate::theme;
use crate::widgets::fit_rect;

/// The texture coordinates of a whole texture.
pub const WHOLE: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
/// Beyond this many thumbnails, those that were painted longest ago are dropped.
const MOST_CACHED: usize = 600;

pub fn upload(
    context: &Context,
    texture: &mut Option<TextureHandle>,
    size: [u32; 2],
    opaque_rgba: &[u8],
) {
    let image = ColorImage::from_rgba_premultiplied(size.map(|side| side as usize), opaque_rgba);
    match texture {
        Some(texture) => texture.set(image, TextureOptions::LINEAR),
        None => *texture = Some(context.load_texture("picture", image, TextureOptions::LINEAR)),
    }
}

pub fn upload_image(context: &Context, texture: &mut Option<TextureHandle>, image: &Image) {
    upload(context, texture, image.size(), image.bytes());
}

struct Thumbnail {
    request: ThumbnailRequest,
    /// `None` if the flame cannot be rendered.
    texture: Option<TextureHandle>,
    last_painted: u64,
}

pub struct ThumbnailCache {
    thumbnails: Thumbnails,
    ready: HashMap<u64, Thumbnail>,
    wanted: Vec<ThumbnailRequest>,
    redraws: u64,
}

impl ThumbnailCache {
    pub fn new(wake: &Wake) -> Self {
        Self {
            thumbnails: Thumbnails::new(wake),
            ready: HashMap::new(),
            wanted: Vec::new(),
            redraws: 0,
        }
    }

    /// Paints the cached thumbnail for `key`. Requests a new one unless that shows this flame at about this size.
    pub fn paint(&mut self, ui: &Ui, rect: Rect, key: u64, flame: &Arc<Flame>) {
        let pixels = [rect.width(), rect.height()].map(|side| {
            ((side * ui.pixels_per_point()) as u32)
                .clamp(1, 640)
                .next_multiple_of(16)
        });
        let request = ThumbnailRequest {
            key,
            flame: flame.clone(),
            bounds: pixels,
        };
        ui.painter().rect_filled(rect, 2.0, theme::BACKDROP);
        let ready = self.ready.get_mut(&key);
        if ready
            .as_ref()
            .is_none_or(|ready| !ready.request.is_same(&request))
        {
            self.wanted.push(request);
        }
        if let Some(ready) = ready {
            ready.last_painted = self.redraws;
            match &ready.texture {
                Some(texture) => drop(ui.painter().image(
                    texture.id(),
                    fit_rect(rect, ready.request.flame.size),
                    WHOLE,
                    Color32::WHITE,
                )),
                None => paint_placeholder(ui, rect, "cannot be rendered"),
            }
        }
    }

    /// Takes finished thumbnails and passes on this redraw's requests. During a gesture it requests nothing, which
    /// leaves the cores to the preview.
    pub fn update(&mut self, context: &Context, during_gesture: bool) {
        let mut wanted = std::mem::take(&mut self.wanted);
        for (request, image) in self.thumbnails.take() {
            wanted.retain(|other| !other.is_same(&request));
            let mut texture = None;
            image
                .iter()
                .for_each(|image| upload_image(context, &mut texture, image));
            self.ready.insert(
                request.key,
                Thumbnail {
                    request,
                    texture,
                    last_painted: self.redraws,
                },
            );
            context.request_repaint();
        }
        self.thumbnails
            .request_only(if during_gesture { Vec::new() } else { wanted });
        while self.ready.len() > MOST_CACHED {
            let oldest = self
                .ready
                .iter()
                .min_by_key(|(_, ready)| ready.last_painted)
                .map(|(&key, _)| key);
            oldest.and_then(|key| self.ready.remove(&key));
        }
        self.redraws += 1;
    }
}

/// Paints an empty thumbnail that says why it is empty.
pub fn paint_placeholder(ui: &Ui, rect: Rect, reason: &str) {
    ui.painter().rect_filled(rect, 2.0, theme::BACKDROP);
    ui.painter().text(
        rect.center(),
        Align2::CENTER_CENTER,
        reason,
        FontId::proportional(11.0),
        ui.visuals().weak_text_color(),
    );
}

/// Outlines a picture, to show whether it is selected or under the pointer.
pub fn outline(ui: &Ui, rect: Rect, selected: bool, hovered: bool) {
    let color = if selected {
        theme::ACCENT
    } else {
        Color32::from_gray(if hovered { 130 } else { 40 })
    };
    ui.painter().rect_stroke(
        rect,
        2.0,
        (if selected { 1.5 } else { 1.0 }, color),
        egui::StrokeKind::Outside,
    );
}

/// A key for the thumbnail of a control. Its top bit keeps it apart from the ids of the document's entries.
pub fn thumbnail_key(id: egui::Id) -> u64 {
    id.value() | 1 << 63
}
