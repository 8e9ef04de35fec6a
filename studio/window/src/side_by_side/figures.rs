//! The figures below the two pictures: each device's speed, how well they agree, and their noise against time.

use eframe::egui::{Color32, RichText, Ui};
use egui_plot::{GridMark, Line, Plot, Points};
use flamewright_editor::side_by_side::Results;
use flamewright_output::words::{amount, time};

use crate::theme;

pub const SIDES: [&str; 2] = ["Left", "Right"];
pub const COLORS: [Color32; 2] = [theme::ACCENT, theme::COOL];

pub fn summary(ui: &mut Ui, results: &Results) {
    for (index, side) in results.sides.iter().enumerate() {
        let text = match (&side.error, side.steps.last()) {
            (Some(error), _) => error.clone(),
            (None, Some(step)) => {
                format!(
                    "{} iterations/s; quality {:.0} in {}",
                    amount(step.iterations_per_second),
                    step.quality,
                    time(step.seconds)
                )
            }
            (None, None) => "starting…".into(),
        };
        ui.label(RichText::new(format!("{}: {text}", SIDES[index])).color(COLORS[index]));
    }
    let Some(agreement) = &results.agreement else {
        return;
    };
    ui.add_space(8.0);
    let (text, color) = if agreement.comparison.agrees {
        ("The pictures agree within sampling noise", theme::GOOD)
    } else {
        (
            "The pictures differ by more than sampling noise",
            theme::BAD,
        )
    };
    ui.label(RichText::new(text).size(16.0).color(color));
    for scale in &agreement.comparison.scales {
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
        "Differences are in levels of 255, at quality {:.0}. Noise is the difference between two seeds.",
        agreement.quality
    ));
}

/// Grid lines for a logarithmic axis: at 1, 2 and 5 in each decade, or only at 1 if there are many decades.
fn grid_marks((low, high): (f64, f64)) -> Vec<GridMark> {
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

fn tick_label(logarithm: f64) -> String {
    format!(
        "{:.*}",
        (-logarithm - 1e-6).ceil().max(0.0) as usize,
        10f64.powf(logarithm)
    )
}

/// Plots noise against time. Both axes are logarithmic, so noise falls in a line, and a faster device lies further left.
pub fn noise_plot(ui: &mut Ui, results: &Results) {
    let points = results.sides.each_ref().map(|side| {
        let steps = side.steps.iter().filter(|step| step.noise > 0.0);
        Vec::from_iter(steps.map(|step| [step.seconds.log10(), step.noise.log10()]))
    });
    // Each axis spans whole decades, so that it has numbers however close together the points are.
    let [across, up] = [0, 1].map(|axis| {
        let values = points.iter().flatten().map(|point| point[axis]);
        let low = values.clone().reduce(f64::min).unwrap_or(0.0).floor();
        [low, values.fold(low + 1.0, f64::max).ceil()]
    });
    let plot = Plot::new("noise")
        .include_x(across[0])
        .include_x(across[1])
        .include_y(up[0])
        .include_y(up[1])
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
        .x_grid_spacer(|input| grid_marks(input.bounds))
        .y_grid_spacer(|input| grid_marks(input.bounds))
        .x_axis_formatter(|mark, _| tick_label(mark.value) + " s")
        .y_axis_formatter(|mark, _| tick_label(mark.value));
    plot.show(ui, |plot| {
        for (index, points) in points.into_iter().enumerate() {
            plot.line(Line::new(SIDES[index], points.clone()).color(COLORS[index]));
            plot.points(
                Points::new(SIDES[index], points)
                    .color(COLORS[index])
                    .radius(2.5_f32),
            );
        }
    });
}
