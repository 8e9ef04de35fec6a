//! The side-by-side view: one flame as two devices render it.

mod figures;

use std::sync::Arc;

use eframe::egui::{
    Align2, Color32, CursorIcon, FontId, Frame, Panel, Rect, RichText, Role, Sense, StrokeKind,
    TextureHandle, Ui, WidgetInfo, vec2,
};
use flamewright_auto::DeviceId;
use flamewright_editor::side_by_side::{
    Agreement, QualityStep, Results, SideBySide, SideBySideRequest,
};
use flamewright_editor::task::Wake;
use flamewright_editor::thumbnails::fitted;
use flamewright_engine::{DeviceInfo, reframed};
use flamewright_flame::Flame;
use flamewright_output::devices::SharedMachine;

use self::figures::{COLORS, SIDES};
use crate::textures::{WHOLE, upload, upload_image};
use crate::theme;
use crate::widgets::{centered_message, device_list, fit_rect};

/// The pictures fit within this many pixels. Each side keeps two for every quality, so they must not be large.
const BOUNDS: [u32; 2] = [960, 720];
/// The difference picture is brightened by this factor.
const DIFFERENCE_GAIN: u8 = 8;

/// A texture, and the result that it shows.
struct Shown<T> {
    result: Option<Arc<T>>,
    texture: Option<TextureHandle>,
}

impl<T> Shown<T> {
    const NOTHING: Self = Self {
        result: None,
        texture: None,
    };

    /// Calls `upload` if `newest` is not the result that the texture already shows.
    fn update(
        &mut self,
        newest: Option<&Arc<T>>,
        upload: impl FnOnce(&T, &mut Option<TextureHandle>),
    ) {
        let old = std::mem::replace(&mut self.result, newest.cloned());
        if let Some(new) = newest.filter(|new| old.is_none_or(|old| !Arc::ptr_eq(&old, new))) {
            upload(new, &mut self.texture);
        }
    }

    fn get(&self) -> Option<(&T, &TextureHandle)> {
        self.result.as_deref().zip(self.texture.as_ref())
    }
}

pub struct SideBySideView {
    renders: SideBySide,
    /// The devices that the user has chosen for the left and the right side.
    chosen_devices: [Option<DeviceId>; 2],
    /// The divider's place, from 0 at the picture's left edge to 1 at its right.
    divider: f32,
    shows_difference: bool,
    pictures: [Shown<QualityStep>; 2],
    difference: Shown<Agreement>,
}

impl SideBySideView {
    pub fn new(machine: &SharedMachine, wake: &Wake) -> Self {
        Self {
            renders: SideBySide::new(machine, wake),
            chosen_devices: [None; 2],
            divider: 0.5,
            shows_difference: false,
            pictures: [Shown::NOTHING, Shown::NOTHING],
            difference: Shown::NOTHING,
        }
    }

    pub fn stop(&mut self) {
        self.renders.request(None);
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        flame: Option<&Arc<Flame>>,
        devices: &[(DeviceId, DeviceInfo)],
    ) {
        let frame = Frame::NONE.fill(theme::PANEL).inner_margin(6);
        Panel::top("sides")
            .frame(frame)
            .show(ui, |ui| ui.horizontal(|ui| self.toolbar(ui, devices)));
        let request = flame.zip(self.devices(devices)).map(|(original, devices)| {
            let mut flame = reframed(original, fitted(original.size, BOUNDS));
            flame.quality = original.samples_per_pixel().clamp(64.0, 4096.0);
            SideBySideRequest { flame, devices }
        });
        self.renders.request(request);
        let results = self.renders.results();
        let below = Panel::bottom("noise").resizable(false).exact_size(176.0);
        below.frame(frame).show(ui, |ui| {
            ui.columns(2, |columns| {
                figures::summary(&mut columns[0], &results);
                figures::noise_plot(&mut columns[1], &results);
            });
        });
        let area = ui.available_rect_before_wrap().shrink(10.0);
        let Some(flame) = flame else {
            return centered_message(ui, area, "This flame cannot be read.");
        };
        let picture = fit_rect(area, flame.size);
        self.update_textures(ui, &results);
        ui.painter().rect_filled(picture, 0.0, Color32::BLACK);
        if self.shows_difference {
            self.paint_difference(ui, picture);
        } else {
            self.show_split(ui, picture);
        }
        let sides = SIDES.iter().zip(&results.sides);
        let starting = sides.filter(|(_, side)| side.steps.is_empty() && side.error.is_none());
        let text = match starting
            .map(|(name, _)| name.to_lowercase())
            .collect::<Vec<_>>()[..]
        {
            [] => return,
            [ref side] => format!("The {side} device is starting…"),
            _ => "The devices are starting…".into(),
        };
        centered_message(ui, picture, &text);
    }

    /// The left and the right device. By default they are the best device, and the best of another backend.
    fn devices(&self, known: &[(DeviceId, DeviceInfo)]) -> Option<[DeviceId; 2]> {
        let mut ids = known.iter().map(|(id, _)| *id);
        let best = ids.next()?;
        let other = ids.find(|id| id.backend != best.backend).unwrap_or(best);
        let [left, right] = self.chosen_devices;
        Some([left.unwrap_or(best), right.unwrap_or(other)])
    }

    fn toolbar(&mut self, ui: &mut Ui, known: &[(DeviceId, DeviceInfo)]) {
        for (side, name) in SIDES.into_iter().enumerate() {
            ui.label(RichText::new(name).color(COLORS[side]));
            let shown = self.devices(known).map(|devices| devices[side]);
            if let Some(device) = device_list(ui, &format!("{name} device"), known, shown) {
                self.chosen_devices[side] = Some(device);
            }
        }
        ui.separator();
        ui.selectable_value(&mut self.shows_difference, false, "Split")
            .on_hover_text("Show each device's picture on its side of a divider");
        ui.selectable_value(&mut self.shows_difference, true, "Difference")
            .on_hover_text("Show where the two pictures differ");
    }

    fn update_textures(&mut self, ui: &Ui, results: &Results) {
        for (shown, side) in self.pictures.iter_mut().zip(&results.sides) {
            shown.update(side.steps.last(), |step, texture| {
                upload_image(ui.ctx(), texture, &step.pictures[0])
            });
        }
        self.difference
            .update(results.agreement.as_ref(), |agreement, texture| {
                let brightened = |&[r, g, b, _]: &[u8; 4]| {
                    [r, g, b, 255].map(|level| level.saturating_mul(DIFFERENCE_GAIN))
                };
                let pixels: Vec<_> = agreement
                    .difference
                    .as_chunks()
                    .0
                    .iter()
                    .flat_map(brightened)
                    .collect();
                // There is an agreement only once both sides have finished a step.
                upload(
                    ui.ctx(),
                    texture,
                    results.sides[0].steps[0].pictures[0].size(),
                    &pixels,
                );
            });
    }

    fn paint_difference(&self, ui: &Ui, picture: Rect) {
        if let Some((agreement, texture)) = self.difference.get() {
            ui.painter()
                .image(texture.id(), picture, WHOLE, Color32::WHITE);
            let text = format!(
                "{DIFFERENCE_GAIN} × the difference at quality {:.0}",
                agreement.quality
            );
            paint_caption(ui, picture, Align2::LEFT_TOP, text, Color32::WHITE);
        }
    }

    /// Shows each device's picture on its side of a divider that can be dragged.
    fn show_split(&mut self, ui: &Ui, picture: Rect) {
        let response = ui
            .interact(picture, ui.scope_id().with("divider"), Sense::drag())
            .on_hover_cursor(CursorIcon::ResizeHorizontal);
        response.widget_info(|| WidgetInfo::labeled(Role::Splitter, true, "Divider"));
        if let Some(position) = response.interact_pointer_pos() {
            self.divider = ((position.x - picture.min.x) / picture.width()).clamp(0.0, 1.0);
        }
        let (left, right) = picture.split_left_right_at_fraction(self.divider);
        for (side, half, corner) in [(0, left, Align2::LEFT_TOP), (1, right, Align2::RIGHT_TOP)] {
            if let Some((step, texture)) = self.pictures[side].get() {
                ui.painter_at(half)
                    .image(texture.id(), picture, WHOLE, Color32::WHITE);
                paint_caption(
                    ui,
                    picture,
                    corner,
                    format!("quality {:.0}", step.quality),
                    COLORS[side],
                );
            }
        }
        let (line, handle) = ((1.0, Color32::WHITE), vec2(9.0, 36.0));
        ui.painter().vline(left.max.x, picture.y_range(), line);
        let handle = Rect::from_center_size(left.right_center(), handle);
        ui.painter()
            .rect(handle, 4.0, theme::PANEL, line, StrokeKind::Middle);
    }
}

fn paint_caption(ui: &Ui, picture: Rect, corner: Align2, text: String, color: Color32) {
    let painter = ui.painter();
    let galley = painter.layout_no_wrap(text, FontId::proportional(13.0), color);
    let rect = corner.anchor_size(corner.pos_in_rect(&picture.shrink(8.0)), galley.size());
    painter.rect_filled(rect.expand(4.0), 3.0, Color32::from_black_alpha(190));
    painter.galley(rect.min, galley, color);
}
