//! The curve of one track below the ruler, with keys that can be dragged.

use eframe::egui::{
    Align2, Color32, FontId, Rect, Role, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, vec2,
};
use flamewright_editor::timeline::Timeline;
use flamewright_flame::track::{Number, Track, TrackKey};

use super::ruler::{TimeScale, diamond};
use super::tracks::shown_per_unit;
use crate::theme;
use crate::widgets::abbreviated;

const HEIGHT: f32 = 76.0;
/// Half the width of a key, and the room above and below the curve, in points.
const KEY: f32 = 5.0;
const MARGIN: f32 = 12.0;

#[derive(Default)]
pub struct CurvePlot {
    /// The values at the bottom and the top during a drag. They stay fixed, so that the key stays under the pointer.
    bounds_during_drag: Option<[f64; 2]>,
}

/// The values at the bottom and the top of the plot. A level track lies in the middle.
fn plotted_bounds(track: &Track) -> [f64; 2] {
    let [least, most] = track.bounds();
    let room = if most > least {
        0.0
    } else {
        (least.abs() / 2.0).max(0.5)
    };
    [least - room, most + room]
}

impl CurvePlot {
    /// `selected` is the index of the selected key. Returns whether the pointer is on a key with its button down.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        track: &mut Track,
        selected: &mut usize,
        limits: &Number,
        scale: TimeScale,
        timeline: &Timeline,
    ) -> bool {
        let clock = timeline.clock().unwrap_or_default();
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Curve"));
        let [least, most] = self
            .bounds_during_drag
            .take()
            .unwrap_or(plotted_bounds(track));
        let (bottom, height) = (rect.bottom() - MARGIN, HEIGHT - 2.0 * MARGIN);
        let y_of = |value: f64| bottom - height * ((value - least) / (most - least)) as f32;
        let value_at =
            |y: f32| limits.nearest(least + (most - least) * f64::from((bottom - y) / height));

        let painter = ui.painter_at(rect);
        painter.rect_filled(rect, 3.0, theme::BACKDROP);
        for (value, align) in [(most, Align2::LEFT_BOTTOM), (least, Align2::LEFT_TOP)] {
            painter.hline(rect.x_range(), y_of(value), (1.0, Color32::from_gray(40)));
            let (text, color) = (
                abbreviated(value * shown_per_unit(limits)),
                ui.visuals().weak_text_color(),
            );
            painter.text(
                pos2(rect.left() + 20.0, y_of(value)),
                align,
                text,
                FontId::proportional(10.0),
                color,
            );
        }
        let curve = (0..=rect.width() as u32).map(|step| {
            let x = rect.left() + step as f32;
            pos2(
                x,
                y_of(limits.nearest(track.at(clock.track_time(scale.time_at(x))))),
            )
        });
        painter.add(Shape::line(curve.collect(), Stroke::new(1.5, theme::COOL)));
        painter.vline(
            scale.x(timeline.frame()),
            rect.y_range(),
            (1.0, theme::ACCENT),
        );

        // Where keys would cover each other, only the first and the selected one are shown.
        let (mut covered_until, mut is_held) = (f32::MIN, false);
        for (index, key) in track.keys().to_vec().into_iter().enumerate() {
            let center = pos2(scale.x(clock.film_frame(key.frame)), y_of(key.value));
            if index != *selected
                && (center.x < covered_until || !rect.x_range().contains(center.x))
            {
                continue;
            }
            covered_until = center.x + 2.0 * KEY;
            let area = Rect::from_center_size(center, vec2(3.0, 3.0) * KEY).intersect(rect);
            let handle = ui.interact(area, response.id.with(index), Sense::click_and_drag());
            handle.widget_info(|| {
                WidgetInfo::labeled(Role::Button, true, format!("Key at {}", key.frame))
            });
            if let Some(pointer) = handle.interact_pointer_pos() {
                (*selected, is_held) = (index, true);
                self.bounds_during_drag = Some([least, most]);
                if handle.dragged() {
                    let frame = clock.track_time(scale.frame_at(rect.clamp(pointer))).frame;
                    track.replace(
                        index,
                        TrackKey {
                            frame,
                            value: value_at(pointer.y),
                            ..key
                        },
                    );
                }
            }
            let gray = Color32::from_gray(if handle.hovered() { 235 } else { 170 });
            let fill = if index == *selected {
                theme::ACCENT
            } else {
                gray
            };
            painter.add(diamond(
                center,
                KEY,
                fill,
                Stroke::new(1.0, theme::BACKDROP),
            ));
        }
        if let Some(pointer) = response
            .interact_pointer_pos()
            .filter(|_| response.double_clicked())
        {
            let time = clock.track_time(scale.frame_at(pointer));
            track.set(time, value_at(pointer.y));
            *selected = track.key_at(time.frame).unwrap_or(*selected);
        }
        response.on_hover_text("Drag a key, or double-click to add one");
        is_held
    }
}
