//! Two devices side by side: their pictures, their rates, and their noise against time.

use std::sync::Arc;

use eframe::egui::{
    self, Align2, Color32, CursorIcon, FontId, Frame, Panel, Rect, RichText, Role, Sense,
    TextureHandle, Ui, WidgetInfo, vec2,
};
use egui_plot::{GridMark, Line, Plot, Points};
use flamewright_auto::DeviceId;
use flamewright_editor::duel::{Duel, Match, Round, Standing, Verdict};
use flamewright_editor::task::Wake;
use flamewright_editor::thumbnails::fitted;
use flamewright_engine::{DeviceInfo, reframed};
use flamewright_flame::Flame;
use flamewright_output::devices::SharedMachine;
use flamewright_output::words::{amount, time};

use crate::canvas::say;
use crate::textures::{WHOLE, upload, upload_image};
use crate::theme;
use crate::widgets::{device_list, fit_rect};

/// Each side keeps two pictures a round, so they are of a fixed, modest size.
const ROOM: [u32; 2] = [960, 720];
const DIFFERENCE_GAIN: u8 = 8;
const COLORS: [Color32; 2] = [theme::ACCENT, theme::COOL];
const SIDES: [&str; 2] = ["Left", "Right"];

pub struct Compare {
    duel: Duel,
    devices: [Option<DeviceId>; 2],
    /// From 0 at the left edge to 1.
    divider: f32,
    difference: bool,
    /// Each texture with what it shows.
    pictures: [(Option<Arc<Round>>, Option<TextureHandle>); 2],
    judged: (Option<Arc<Verdict>>, Option<TextureHandle>),
}

/// Notes what a texture is to show, and gives that if it is new.
fn renewed<'a, T>(shown: &mut Option<Arc<T>>, now: Option<&'a Arc<T>>) -> Option<&'a Arc<T>> {
    let old = std::mem::replace(shown, now.cloned());
    now.filter(|now| old.is_none_or(|old| !Arc::ptr_eq(&old, now)))
}

impl Compare {
    pub fn new(machine: &SharedMachine, wake: &Wake) -> Self {
        let duel = Duel::new(machine, wake);
        Self {
            duel,
            devices: [None; 2],
            divider: 0.5,
            difference: false,
            pictures: Default::default(),
            judged: (None, None),
        }
    }

    pub fn stop(&mut self) {
        self.duel.request(None);
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        flame: Option<&Arc<Flame>>,
        known: &[(DeviceId, DeviceInfo)],
    ) {
        // By default the best device meets the best of another backend.
        let mut all = known.iter().map(|entry| entry.0);
        let best = all.next();
        let mut devices = [
            self.devices[0].or(best),
            self.devices[1]
                .or(all.find(|other| Some(other.backend) != best.map(|best| best.backend)))
                .or(best),
        ];
        let panel = Frame::NONE.fill(theme::PANEL).inner_margin(6);
        Panel::top("sides").frame(panel).show(ui, |ui| {
            ui.horizontal(|ui| {
                for side in 0..2 {
                    ui.label(RichText::new(SIDES[side]).color(COLORS[side]));
                    self.devices[side] =
                        device_list(ui, &format!("{} device", SIDES[side]), known, devices[side])
                            .or(self.devices[side]);
                    devices[side] = self.devices[side].or(devices[side]);
                }
                ui.separator();
                ui.selectable_value(&mut self.difference, false, "Split");
                ui.selectable_value(&mut self.difference, true, "Difference");
            });
        });
        let asked = flame
            .zip(devices[0].zip(devices[1]))
            .map(|(flame, (left, right))| {
                let mut small = reframed(flame, fitted(flame.size, ROOM));
                small.quality = flame.samples_per_pixel().clamp(64.0, 4096.0);
                Match {
                    flame: small,
                    devices: [left, right],
                }
            });
        self.duel.request(asked);
        let standing = self.duel.standing();
        Panel::bottom("noise")
            .resizable(false)
            .exact_size(176.0)
            .frame(panel)
            .show(ui, |ui| {
                ui.columns(2, |columns| {
                    summary(&mut columns[0], &standing);
                    plot(&mut columns[1], &standing);
                });
            });
        let stage = ui.available_rect_before_wrap().shrink(10.0);
        match flame {
            Some(flame) => self.paint(ui, fit_rect(stage, flame.size), &standing),
            None => say(ui, stage, "This flame cannot be read."),
        }
    }

    fn paint(&mut self, ui: &mut Ui, picture: Rect, standing: &Standing) {
        for ((shown, texture), side) in self.pictures.iter_mut().zip(&standing.sides) {
            renewed(shown, side.rounds.last())
                .into_iter()
                .for_each(|round| upload_image(ui.ctx(), texture, &round.pictures[0]));
        }
        if let Some((verdict, round)) = renewed(&mut self.judged.0, standing.verdict.as_ref())
            .zip(standing.sides[0].rounds.first())
        {
            let brightened = |&[r, g, b, _]: &[u8; 4]| {
                [r, g, b, 255].map(|level| level.saturating_mul(DIFFERENCE_GAIN))
            };
            let pixels: Vec<_> = verdict
                .difference
                .as_chunks()
                .0
                .iter()
                .flat_map(brightened)
                .collect();
            upload(
                ui.ctx(),
                &mut self.judged.1,
                round.pictures[0].size(),
                &pixels,
            );
        }
        let caption = |ui: &Ui, corner: Align2, text: String, color| {
            let place = corner.pos_in_rect(&picture.shrink(8.0));
            let galley = ui
                .painter()
                .layout_no_wrap(text, FontId::proportional(13.0), color);
            let rect = corner.anchor_size(place, galley.size());
            ui.painter()
                .rect_filled(rect.expand(4.0), 3.0, Color32::from_black_alpha(190));
            ui.painter().galley(rect.min, galley, color);
        };
        ui.painter().rect_filled(picture, 0.0, Color32::BLACK);
        if self.difference {
            if let (Some(verdict), Some(texture)) = &self.judged {
                ui.painter()
                    .image(texture.id(), picture, WHOLE, Color32::WHITE);
                caption(
                    ui,
                    Align2::LEFT_TOP,
                    format!(
                        "{DIFFERENCE_GAIN} × the difference at quality {:.0}",
                        verdict.quality
                    ),
                    Color32::WHITE,
                );
            }
            return;
        }

        let response = ui
            .interact(picture, ui.scope_id().with("divider"), Sense::drag())
            .on_hover_cursor(CursorIcon::ResizeHorizontal);
        response.widget_info(|| WidgetInfo::labeled(Role::Splitter, true, "Divider"));
        if let Some(position) = response.interact_pointer_pos() {
            self.divider = ((position.x - picture.min.x) / picture.width()).clamp(0.0, 1.0);
        }
        let (left, right) = picture.split_left_right_at_fraction(self.divider);
        for (side, (half, corner)) in [(left, Align2::LEFT_TOP), (right, Align2::RIGHT_TOP)]
            .into_iter()
            .enumerate()
        {
            if let (Some(round), Some(texture)) = &self.pictures[side] {
                ui.painter_at(half)
                    .image(texture.id(), picture, WHOLE, Color32::WHITE);
                caption(
                    ui,
                    corner,
                    format!("quality {:.0}", round.quality),
                    COLORS[side],
                );
            }
        }
        ui.painter()
            .vline(left.max.x, picture.y_range(), (1.0, Color32::WHITE));
        ui.painter().rect(
            Rect::from_center_size(left.right_center(), vec2(9.0, 36.0)),
            4.0,
            theme::PANEL,
            (1.0, Color32::WHITE),
            egui::StrokeKind::Middle,
        );
    }
}

fn summary(ui: &mut Ui, standing: &Standing) {
    for (index, side) in standing.sides.iter().enumerate() {
        let text = match (&side.error, side.rounds.last()) {
            (Some(error), _) => error.clone(),
            (None, Some(round)) => {
                format!(
                    "{} iterations/s; quality {:.0} in {}",
                    amount(round.iterations_per_second),
                    round.quality,
                    time(round.seconds)
                )
            }
            (None, None) => "starting…".into(),
        };
        ui.label(RichText::new(format!("{}: {text}", SIDES[index])).color(COLORS[index]));
    }
    let Some(verdict) = &standing.verdict else {
        return;
    };
    ui.add_space(8.0);
    let (text, color) = if verdict.comparison.agrees {
        ("They agree within sampling noise", theme::GOOD)
    } else {
        ("They differ by more than sampling noise", theme::BAD)
    };
    ui.label(RichText::new(text).size(16.0).color(color));
    for scale in &verdict.comparison.scales {
        let part = if scale.block == 1 {
            "Pixels".into()
        } else {
            format!("Blocks of {0}×{0}", scale.block)
        };
        ui.label(format!(
            "{part} differ by {:.2}, where noise gives {:.2}.",
            scale.difference, scale.noise
        ));
    }
    ui.weak(format!(
        "In levels of 255, at quality {:.0}. Noise is the difference between two seeds.",
        verdict.quality
    ));
}

/// The logarithms of 1, 2 and 5 in each decade, or of 1 alone where there are many decades.
fn marks((low, high): (f64, f64)) -> Vec<GridMark> {
    let digits = if high - low > 2.5 {
        &[1.0_f64][..]
    } else {
        &[1.0, 2.0, 5.0]
    };
    let decades = low.floor().max(-9.0) as i32..=high.min(9.0) as i32;
    let values = decades.flat_map(|decade| {
        digits
            .iter()
            .map(move |digit| f64::from(decade) + digit.log10())
    });
    values
        .filter(|value| (low..=high).contains(value))
        .map(|value| GridMark {
            value,
            step_size: high - low,
        })
        .collect()
}

fn plain(logarithm: f64) -> String {
    format!(
        "{:.*}",
        (-logarithm - 1e-6).ceil().max(0.0) as usize,
        10f64.powf(logarithm)
    )
}

/// Both axes are logarithmic, where noise falls in a line and a faster device lies further left.
fn plot(ui: &mut Ui, standing: &Standing) {
    let plot = Plot::new("noise")
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .show_x(false)
        .show_y(false)
        .y_axis_label("noise")
        .y_axis_min_width(36.0)
        .grid_color(Color32::from_gray(70))
        .x_grid_spacer(|input| marks(input.bounds))
        .y_grid_spacer(|input| marks(input.bounds))
        .x_axis_formatter(|mark, _| plain(mark.value) + " s")
        .y_axis_formatter(|mark, _| plain(mark.value));
    plot.show(ui, |plot| {
        for (index, side) in standing.sides.iter().enumerate() {
            let rounds = side.rounds.iter().filter(|round| round.noise > 0.0);
            let points: Vec<_> = rounds
                .map(|round| [round.seconds.log10(), round.noise.log10()])
                .collect();
            plot.line(Line::new(SIDES[index], points.clone()).color(COLORS[index]));
            plot.points(
                Points::new(SIDES[index], points)
                    .color(COLORS[index])
                    .radius(2.5_f32),
            );
        }
    });
}
