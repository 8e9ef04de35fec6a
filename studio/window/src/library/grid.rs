//! The library's grid of thumbnails. Only the rows in view are laid out, and only their thumbnails are fetched.

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::sync::Arc;

use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{
    Color32, FontId, Rect, Role, ScrollArea, Sense, TextureHandle, Ui, WidgetInfo, vec2,
};
use flamewright_editor::library::{Item, LibraryThumbnails, THUMBNAIL_BOUNDS};
use lru::LruCache;

use super::listing::Listing;
use crate::state::AppState;
use crate::textures::{WHOLE, outline, paint_placeholder, upload};
use crate::widgets::fit_rect;

const MARGIN: f32 = 5.0;
const CAPTION_HEIGHT: f32 = 18.0;
/// A cell is at least as wide as a thumbnail on a screen at 200%, and its margins.
const LEAST_WIDTH: f32 = THUMBNAIL_BOUNDS[0] as f32 / 2.0 + 2.0 * MARGIN;
/// More textures than a 4K screen shows at once. One takes up to 220 kB.
const MOST_TEXTURES: NonZeroUsize = NonZeroUsize::new(600).unwrap();

/// Items go by their indices in the library.
pub struct Grid {
    thumbnails: LibraryThumbnails,
    /// Each thumbnail, or why the flame has none.
    textures: LruCache<usize, Result<Option<TextureHandle>, String>>,
    /// The items that have been added to the open file.
    added: HashSet<usize>,
}

impl Grid {
    pub fn new(state: &AppState) -> Self {
        Self {
            thumbnails: LibraryThumbnails::new(
                &state.folders.thumbnails,
                state.variations.catalog(),
                &state.wake,
            ),
            textures: LruCache::new(MOST_TEXTURES),
            added: HashSet::new(),
        }
    }

    /// Returns the item that was clicked.
    pub fn show(&mut self, ui: &mut Ui, listing: &Listing) -> Option<Arc<Item>> {
        let (mut wanted, mut clicked) = (Vec::new(), None);
        let width = ui.available_width() - 2.0 * MARGIN;
        let columns = ((width / LEAST_WIDTH) as usize).max(1);
        let cell_width = width / columns as f32;
        let cell = vec2(
            cell_width,
            (cell_width * 2.0 / 3.0 + CAPTION_HEIGHT).round(),
        );
        let area = ScrollArea::vertical()
            .id_salt(&listing.filter)
            .auto_shrink(false);
        area.show_viewport(ui, |ui, viewport| {
            let (count, corner) = (
                listing.matches.len(),
                ui.max_rect().min + vec2(MARGIN, MARGIN),
            );
            ui.set_height(cell.y * count.div_ceil(columns) as f32 + 2.0 * MARGIN);
            let [first, last] =
                [viewport.min.y - MARGIN, viewport.max.y].map(|y| (y / cell.y) as usize);
            for place in first * columns..count.min((last + 1) * columns) {
                let (index, offset) = (
                    listing.matches[place],
                    vec2((place % columns) as f32, (place / columns) as f32),
                );
                let item = &listing.index.items()[index];
                if !self.textures.contains(&index) {
                    wanted.push((index, item.clone()));
                }
                if self.show_item(
                    ui,
                    Rect::from_min_size(corner + cell * offset, cell).shrink(MARGIN),
                    index,
                    item,
                ) {
                    self.added.insert(index);
                    clicked = Some(item.clone());
                }
            }
        });
        for (index, outcome) in self.thumbnails.exchange(wanted) {
            let texture = outcome.map(|image| {
                let mut texture = None;
                upload(ui.ctx(), &mut texture, image.dimensions().into(), &image);
                texture
            });
            self.textures.put(index, texture);
            ui.ctx().request_repaint();
        }
        clicked
    }

    /// Returns whether the item was clicked. A double click counts once.
    fn show_item(&mut self, ui: &Ui, rect: Rect, index: usize, item: &Item) -> bool {
        let (title, picture) = (
            item.title(),
            rect.with_max_y(rect.max.y - CAPTION_HEIGHT + 3.0),
        );
        let response = ui.interact(rect, ui.scope_id().with(index), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("Add {title}")));
        let thumbnail = self.textures.get(&index);
        match thumbnail {
            Some(Ok(Some(texture))) => {
                let fitted = fit_rect(picture, texture.resolution().map(|side| side as u32));
                ui.painter()
                    .image(texture.id(), fitted, WHOLE, Color32::WHITE);
            }
            Some(Err(_)) => paint_placeholder(ui, picture, "cannot be rendered"),
            _ => (),
        }
        outline(ui, picture, self.added.contains(&index), response.hovered());
        let color = ui.visuals().text_color();
        let mut caption =
            LayoutJob::simple_singleline(title.clone(), FontId::proportional(12.0), color);
        caption.wrap = TextWrapping::truncate_at_width(rect.width());
        ui.painter().galley(
            picture.left_bottom() + vec2(0.0, 2.0),
            ui.painter().layout_job(caption),
            color,
        );
        let response = response.on_hover_ui(|ui| {
            ui.label(format!(
                "{title}\n{}, flame {}",
                item.file.display(),
                item.index
            ));
            if let Some(Err(reason)) = thumbnail {
                ui.label(reason);
            }
            ui.weak("Click to add this flame to the open file");
        });
        response.clicked() && !response.double_clicked()
    }
}
