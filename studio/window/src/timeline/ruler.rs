//! The ruler of frames, with the playhead and a diamond for each flame.

use eframe::egui::{
    Align2, Color32, FontId, Rect, Role, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, vec2,
};
use flamewright_editor::album::Album;
use flamewright_editor::timeline::{Mode, Timeline};

use crate::theme;

const HEIGHT: f32 = 40.0;
/// Half the width of a diamond, and the room at each end.
const DIAMOND: f32 = 7.0;
/// The least room for a frame's number.
const NUMBER_ROOM: f64 = 56.0;

#[derive(Default)]
pub struct Ruler {
    /// The ends of the scale, which stay as they are while something is dragged.
    held: Option<[f64; 2]>,
}

impl Ruler {
    pub fn is_held(&self) -> bool {
        self.held.is_some()
    }

    pub fn show(&mut self, ui: &mut Ui, timeline: &mut Timeline, album: &mut Album) {
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Frames"));
        let [first, last] = self.held.take().unwrap_or(timeline.ends());
        let scale = rect.shrink2(vec2(DIAMOND + 3.0, 0.0));
        let points_a_frame = f64::from(scale.width().max(1.0)) / (last - first).max(1.0);
        let x = |time: f64| scale.left() + ((time - first) * points_a_frame) as f32;
        let frame_at = |x: f32| (first + f64::from(x - scale.left()) / points_a_frame).round();
        if let Some(pointer) = response.interact_pointer_pos() {
            timeline.playing = false;
            timeline.seek(frame_at(pointer.x));
            self.held = Some([first, last]);
        }

        let painter = ui.painter_at(rect);
        painter.rect_filled(rect, 3.0, theme::STAGE);
        let (track, faint) = (rect.bottom() - 12.0, Color32::from_gray(70));
        painter.hline(scale.x_range(), track, (2.0, faint));
        if timeline.mode == Mode::Transitions {
            for pair in timeline.marks().windows(2) {
                painter.hline(
                    x(pair[0].time + f64::from(timeline.turn))..=x(pair[1].time),
                    track,
                    (2.0, theme::COOL),
                );
            }
        }
        let steps =
            (0..8).flat_map(|power| [1, 2, 5].map(|digit| f64::from(digit * 10_u32.pow(power))));
        let step = steps
            .into_iter()
            .find(|step| step * points_a_frame >= NUMBER_ROOM)
            .unwrap_or(f64::MAX);
        for time in ((first / step).ceil() as i64..=(last / step).floor() as i64)
            .map(|tick| tick as f64 * step)
        {
            painter.vline(x(time), rect.top() + 3.0..=rect.top() + 16.0, (1.0, faint));
            let (place, color) = (
                pos2(x(time) + 4.0, rect.top() + 2.0),
                ui.visuals().weak_text_color(),
            );
            if rect.right() - place.x > 30.0 {
                painter.text(
                    place,
                    Align2::LEFT_TOP,
                    time,
                    FontId::proportional(11.0),
                    color,
                );
            }
        }
        painter.vline(x(timeline.frame()), rect.y_range(), (2.0, theme::ACCENT));

        // Of diamonds that would cover each other, only the first is there, and the current flame's.
        let (mut covered, current) = (f32::MIN, album.now().current);
        for mark in timeline.marks().to_vec() {
            let middle = pos2(x(mark.time), track);
            if middle.x < covered && mark.page != current {
                continue;
            }
            covered = middle.x + DIAMOND;
            let page = &album.now().pages[mark.page];
            let room = Rect::from_center_size(middle, vec2(2.5, 2.5) * DIAMOND);
            let response = ui
                .interact(room, response.id.with(page.id), Sense::click_and_drag())
                .on_hover_text(page.name());
            response.widget_info(|| {
                WidgetInfo::labeled(Role::Button, true, format!("Keyframe at {}", mark.time))
            });
            let corners = [
                vec2(-1.0, 0.0),
                vec2(0.0, -1.0),
                vec2(1.0, 0.0),
                vec2(0.0, 1.0),
            ];
            let grey = Color32::from_gray(if response.hovered() { 235 } else { 170 });
            let color = if mark.page == current {
                theme::ACCENT
            } else {
                grey
            };
            let corners = corners.map(|corner| middle + corner * DIAMOND).into();
            painter.add(Shape::convex_polygon(
                corners,
                color,
                Stroke::new(1.0, theme::STAGE),
            ));

            if response.clicked() || response.drag_started() {
                album.select(mark.page);
                timeline.playing = false;
                timeline.seek(mark.time);
            } else if let Some(pointer) = response
                .interact_pointer_pos()
                .filter(|_| response.dragged())
            {
                self.held = Some([first, last]);
                match timeline.mode {
                    Mode::Keyframes => timeline.move_keyframe(album, frame_at(pointer.x)),
                    _ => timeline.seek(frame_at(pointer.x)),
                }
            }
        }
    }
}
