//! The numbered axes behind the triangles. As in other flame editors, y is counted upwards.

use eframe::egui::{Align2, Color32, FontId, Painter, vec2};
use flamewright_flame::Flame;

use crate::canvas::screen::ScreenMap;

/// The least distance between two numbers, in points.
const SPACING: f32 = 64.0;
/// No screen has room for more numbers along one axis.
const MOST_NUMBERS: i32 = 200;

pub fn paint(painter: &Painter, screen: ScreenMap, flame: &Flame) {
    let area = painter.clip_rect();
    let corners = [
        area.left_top(),
        area.right_top(),
        area.left_bottom(),
        area.right_bottom(),
    ];
    let corners = corners.map(|corner| screen.point(flame, corner));
    let width = (corners[1][0] - corners[0][0]).hypot(corners[1][1] - corners[0][1]);
    let least_step = width * f64::from(SPACING / area.width());
    let decade = 10f64.powf(least_step.log10().floor());
    let mut steps = [1.0, 2.0, 5.0, 10.0]
        .into_iter()
        .map(|digit| digit * decade);
    let Some(step) = steps.find(|&step| step.is_normal() && step >= least_step) else {
        return;
    };
    let decimals = (-step.log10() - 1e-6).ceil().max(0.0) as usize;
    let line = Color32::from_white_alpha(60);
    // Each axis with the sign of its numbers, and the corner by which a number hangs on its mark.
    for (axis, sign, anchor) in [(0, 1.0, Align2::LEFT_TOP), (1, -1.0, Align2::LEFT_CENTER)] {
        let on_axis = |value: f64| screen.position(flame, [[value, 0.0], [0.0, value]][axis]);
        let [low, high] = [f64::min, f64::max].map(|pick| {
            corners
                .iter()
                .fold(corners[0][axis], |found, corner| pick(found, corner[axis]))
        });
        painter.line_segment([on_axis(low), on_axis(high)], (1.0, line));
        let values = (0..MOST_NUMBERS).map(|index| ((low / step).ceil() + f64::from(index)) * step);
        for value in values
            .take_while(|&value| value <= high)
            .filter(|&value| value != 0.0)
        {
            let (mark, text) = (on_axis(value), format!("{:.decimals$}", sign * value));
            painter.circle_filled(mark, 1.5, Color32::from_white_alpha(160));
            for (offset, color) in [(5.0, Color32::BLACK), (4.0, Color32::from_gray(190))] {
                let place = mark + vec2(offset, offset - 3.0);
                painter.text(place, anchor, &text, FontId::proportional(11.0), color);
            }
        }
    }
}
