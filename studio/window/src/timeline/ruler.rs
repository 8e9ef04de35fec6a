//! The ruler of frames, with the playhead and a diamond for each flame.

use eframe::egui::{
    Align2, Color32, FontId, Painter, Pos2, Rect, Response, Role, Sense, Shape, Stroke, Ui,
    WidgetInfo, pos2, vec2,
};
use flamewright_editor::document::OpenDocument;
use flamewright_editor::timeline::{Marker, Timeline};
use flamewright_flame::FilmKind;

use crate::theme;

const HEIGHT: f32 = 40.0;
/// Half the width of a diamond, in points.
const DIAMOND: f32 = 7.0;
/// The least distance between two numbered ticks, in points.
const TICK_SPACING: f64 = 56.0;
const FAINT: Color32 = Color32::from_gray(70);

/// Converts between the film's time and x on the screen.
#[derive(Clone, Copy)]
pub struct TimeScale {
    rect: Rect,
    /// The times at the left and the right end.
    ends: [f64; 2],
}

impl TimeScale {
    /// The line that the diamonds sit on. It leaves room for half a diamond at each end.
    fn track(self) -> Rect {
        let y = self.rect.bottom() - 12.0;
        self.rect
            .shrink2(vec2(DIAMOND + 3.0, 0.0))
            .with_min_y(y)
            .with_max_y(y)
    }

    fn points_per_frame(self) -> f64 {
        f64::from(self.track().width().max(1.0)) / (self.ends[1] - self.ends[0]).max(1.0)
    }

    pub fn x(self, time: f64) -> f32 {
        self.track().left() + ((time - self.ends[0]) * self.points_per_frame()) as f32
    }

    pub fn time_at(self, x: f32) -> f64 {
        self.ends[0] + f64::from(x - self.track().left()) / self.points_per_frame()
    }

    pub fn frame_at(self, position: Pos2) -> f64 {
        self.time_at(position.x).round() + 0.0
    }
}

#[derive(Default)]
pub struct Ruler {
    /// The ends of the scale during a drag. They stay fixed even if dragging a keyframe changes the film's length.
    ends_during_drag: Option<[f64; 2]>,
}

impl Ruler {
    pub fn is_dragged(&self) -> bool {
        self.ends_during_drag.is_some()
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        timeline: &mut Timeline,
        document: &mut OpenDocument,
    ) -> TimeScale {
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Frames"));
        let ends = self.ends_during_drag.take().unwrap_or(timeline.ends());
        let scale = TimeScale { rect, ends };
        if let Some(pointer) = response.interact_pointer_pos() {
            timeline.playing = false;
            timeline.seek(scale.frame_at(pointer));
            self.ends_during_drag = Some(ends);
        }
        let painter = ui.painter_at(rect);
        paint_track(&painter, scale, timeline);
        paint_ticks(&painter, scale, ui.visuals().weak_text_color());
        painter.vline(
            scale.x(timeline.frame()),
            rect.y_range(),
            (2.0, theme::ACCENT),
        );

        // Where diamonds would cover each other, only the first and the current flame's are shown.
        let (mut covered_until, current) = (f32::MIN, document.snapshot().current);
        for marker in timeline.markers().to_vec() {
            let center = pos2(scale.x(marker.time), scale.track().top());
            if center.x < covered_until && marker.entry != current {
                continue;
            }
            covered_until = center.x + DIAMOND;
            let diamond = show_diamond(ui, &painter, center, marker, document);
            if diamond.clicked() || diamond.drag_started() {
                document.select(marker.entry);
                timeline.playing = false;
                timeline.seek(marker.time);
            } else if let Some(pointer) =
                diamond.interact_pointer_pos().filter(|_| diamond.dragged())
            {
                self.ends_during_drag = Some(ends);
                match timeline.settings().kind {
                    FilmKind::Keyframes => {
                        timeline.move_keyframe(document, scale.frame_at(pointer))
                    }
                    _ => timeline.seek(scale.frame_at(pointer)),
                }
            }
        }
        scale
    }
}

/// Paints the background and the track, on which transitions are coloured.
fn paint_track(painter: &Painter, scale: TimeScale, timeline: &Timeline) {
    let track = scale.track();
    painter.rect_filled(scale.rect, 3.0, theme::BACKDROP);
    painter.hline(track.x_range(), track.top(), (2.0, FAINT));
    if timeline.settings().kind == FilmKind::Transitions {
        for pair in timeline.markers().windows(2) {
            let start = pair[0].time + f64::from(timeline.settings().frames);
            painter.hline(
                scale.x(start)..=scale.x(pair[1].time),
                track.top(),
                (2.0, theme::COOL),
            );
        }
    }
}

/// Paints numbered ticks at multiples of 1, 2 or 5 times a power of ten.
fn paint_ticks(painter: &Painter, scale: TimeScale, text_color: Color32) {
    let step = (0..8)
        .flat_map(|power| [1, 2, 5].map(|digit| f64::from(digit * 10_u32.pow(power))))
        .find(|step| step * scale.points_per_frame() >= TICK_SPACING)
        .unwrap_or(f64::MAX);
    let ([first, last], top) = (scale.ends, scale.rect.top());
    for tick in (first / step).ceil() as i64..=(last / step).floor() as i64 {
        let time = tick as f64 * step;
        painter.vline(scale.x(time), top + 3.0..=top + 16.0, (1.0, FAINT));
        let label = pos2(scale.x(time) + 4.0, top + 2.0);
        if scale.rect.right() - label.x > 30.0 {
            painter.text(
                label,
                Align2::LEFT_TOP,
                time,
                FontId::proportional(11.0),
                text_color,
            );
        }
    }
}

fn show_diamond(
    ui: &Ui,
    painter: &Painter,
    center: Pos2,
    marker: Marker,
    document: &OpenDocument,
) -> Response {
    let entry = &document.snapshot().entries[marker.entry];
    let rect = Rect::from_center_size(center, vec2(2.5, 2.5) * DIAMOND);
    let id = ui.scope_id().with(("keyframe", entry.id));
    let response = ui.interact(rect, id, Sense::click_and_drag());
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Button, true, format!("Keyframe at {}", marker.time))
    });
    let color = if marker.entry == document.snapshot().current {
        theme::ACCENT
    } else {
        Color32::from_gray(if response.hovered() { 235 } else { 170 })
    };
    painter.add(diamond(
        center,
        DIAMOND,
        color,
        Stroke::new(1.0, theme::BACKDROP),
    ));
    response.on_hover_text(entry.name())
}

/// The shape of a keyframe or a key. `radius` is half its width.
pub fn diamond(center: Pos2, radius: f32, fill: Color32, stroke: Stroke) -> Shape {
    let corners = [(-1.0, 0.0), (0.0, -1.0), (1.0, 0.0), (0.0, 1.0)];
    let corners = corners.map(|(x, y)| center + vec2(x, y) * radius);
    Shape::convex_polygon(corners.into(), fill, stroke)
}
