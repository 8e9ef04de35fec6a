//! The colour curves: one for all channels, and one each for red, green and blue.

use eframe::egui::{
    Button, Color32, Pos2, Rect, RichText, Role, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo, vec2,
};
use flamewright_flame::Curve;

use crate::theme;
use crate::widgets::{number, row};

const CHANNELS: [(&str, Color32); 4] = [
    ("All", Color32::from_gray(225)),
    ("Red", theme::BAD),
    ("Green", theme::GOOD),
    ("Blue", theme::COOL),
];
const HEIGHT: f32 = 170.0;
/// A point's input stays at least this far from its neighbours', so that the points keep their order.
const GAP: f64 = 0.01;

#[derive(Default)]
pub struct CurveEditor {
    channel: usize,
    /// The index of the selected point.
    selected: usize,
}

/// The rectangle on screen that shows a curve's unit square.
#[derive(Clone, Copy)]
struct CurveArea(Rect);

impl CurveArea {
    fn position(self, [x, y]: [f64; 2]) -> Pos2 {
        self.0.lerp_inside(vec2(x as f32, 1.0 - y as f32))
    }

    fn point(self, position: Pos2) -> [f64; 2] {
        let share = (position - self.0.min) / self.0.size();
        [share.x, 1.0 - share.y].map(|part| (f64::from(part.clamp(0.0, 1.0)) * 1e3).round() / 1e3)
    }
}

/// Moves a point as near to `to` as its neighbours allow.
fn move_point(points: &mut [[f64; 2]], index: usize, to: [f64; 2]) {
    let least = points[..index].last().map_or(0.0, |left| left[0] + GAP);
    let most = points.get(index + 1).map_or(1.0, |right| right[0] - GAP);
    let x = points[index][0];
    points[index] = [to[0].clamp(least.min(x), most.max(x)), to[1]];
}

impl CurveEditor {
    pub fn show(&mut self, ui: &mut Ui, curves: &mut [Curve; 4]) {
        ui.add_space(8.0);
        ui.horizontal(|ui| {
            ui.strong("Curves");
            for (channel, (name, color)) in CHANNELS.into_iter().enumerate() {
                let text = if curves[channel].changes_nothing() {
                    name.into()
                } else {
                    format!("{name} •")
                };
                ui.selectable_value(&mut self.channel, channel, RichText::new(text).color(color))
                    .accessible_name(name)
                    .on_hover_text(format!(
                        "Edit the curve of {}",
                        if channel == 0 {
                            "all channels".into()
                        } else {
                            name.to_lowercase()
                        }
                    ));
            }
        });
        let area = CurveArea(
            ui.allocate_space(vec2(ui.available_width(), HEIGHT))
                .1
                .shrink(6.0),
        );
        let mut points = curves[self.channel].points().to_vec();
        self.selected = self.selected.min(points.len() - 1);
        self.interact(ui, area, &mut points);
        row(ui, "Selected point", |ui| {
            let mut point = points[self.selected];
            number(ui, "Point input", &mut point[0], 0.0..=1.0, 0.003)
                .on_hover_text("The level before the curve");
            number(ui, "Point output", &mut point[1], 0.0..=1.0, 0.003)
                .on_hover_text("The level after the curve");
            move_point(&mut points, self.selected, point);
            let reset = ui.add_enabled(
                curves[self.channel] != Curve::default(),
                Button::new("Reset"),
            );
            if reset
                .accessible_name("Reset curve")
                .on_hover_text("Make this curve straight")
                .clicked()
            {
                points = Curve::default().points().into();
            }
        });
        if points != curves[self.channel].points() {
            curves[self.channel] = Curve::new(points);
        }
        self.paint(ui, area, curves);
    }

    fn interact(&mut self, ui: &Ui, area: CurveArea, points: &mut Vec<[f64; 2]>) {
        let field = ui.interact(area.0, ui.scope_id().with("curve"), Sense::click());
        field.widget_info(|| WidgetInfo::labeled(Role::Button, true, "Add point"));
        let field = field.on_hover_text("Click to add a point. Right-click a point to remove it");
        let mut removed = None;
        for index in 0..points.len() {
            let rect = Rect::from_center_size(area.position(points[index]), Vec2::splat(14.0));
            let handle = ui.interact(
                rect,
                ui.scope_id().with(("point", index)),
                Sense::click_and_drag(),
            );
            handle.widget_info(|| {
                WidgetInfo::labeled(Role::Button, true, format!("Point {}", index + 1))
            });
            let handle =
                handle.on_hover_text("Drag to bend the curve. Right-click to remove the point");
            if handle.is_pointer_button_down_on() || handle.clicked() {
                self.selected = index;
            }
            if let Some(position) = handle.interact_pointer_pos().filter(|_| handle.dragged()) {
                move_point(points, index, area.point(position));
            }
            removed = removed.or(handle.secondary_clicked().then_some(index));
        }
        if let Some(index) = removed.filter(|_| points.len() > 2) {
            points.remove(index);
            self.selected = index.saturating_sub(1);
        }
        if let Some(new) = field
            .interact_pointer_pos()
            .filter(|_| field.clicked())
            .map(|position| area.point(position))
            && points.len() < Curve::MAX_POINTS
            && points.iter().all(|point| (point[0] - new[0]).abs() >= GAP)
        {
            self.selected = points.partition_point(|point| point[0] < new[0]);
            points.insert(self.selected, new);
        }
    }

    fn paint(&self, ui: &Ui, area: CurveArea, curves: &[Curve; 4]) {
        let painter = ui.painter();
        painter.rect_filled(area.0, 2.0, theme::BACKDROP);
        for share in [0.25, 0.5, 0.75] {
            let (at, faint) = (
                area.position([share; 2]),
                Stroke::new(1.0, Color32::from_gray(36)),
            );
            painter.hline(area.0.x_range(), at.y, faint);
            painter.vline(at.x, area.0.y_range(), faint);
        }
        let others =
            (0..4).filter(|&channel| channel != self.channel && !curves[channel].changes_nothing());
        for (channel, strength) in others
            .map(|channel| (channel, 0.4))
            .chain([(self.channel, 1.0)])
        {
            let line = (0..=96)
                .map(|step| f64::from(step) / 96.0)
                .map(|x| area.position([x, curves[channel].at(x)]));
            painter.add(Shape::line(
                line.collect(),
                Stroke::new(1.5, CHANNELS[channel].1.gamma_multiply(strength)),
            ));
        }
        let color = CHANNELS[self.channel].1;
        for (index, &point) in curves[self.channel].points().iter().enumerate() {
            let fill = if index == self.selected {
                color
            } else {
                theme::BACKDROP
            };
            painter.circle(area.position(point), 4.0, fill, (1.5, color));
        }
    }
}
