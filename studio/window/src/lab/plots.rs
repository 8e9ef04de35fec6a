//! Shows the results of runs: their notes, their figures laid over each other, and their rows.

use eframe::egui::{
    Align2, CollapsingHeader, Color32, FontId, Grid, Rect, RichText, Sense, Ui, vec2,
};
use egui_plot::{GridMark, Line, Plot, Points};
use flamewright_lab::harness::{Figure, Outcome, Run};

use crate::theme;
use crate::widgets::heading;

fn color(number: usize) -> Color32 {
    let [r, g, b] = Figure::color(number);
    Color32::from_rgb(r, g, b)
}

pub fn show(ui: &mut Ui, runs: &[&Run]) {
    if runs.is_empty() {
        ui.weak("Nothing has been run yet.");
    }
    for (number, run) in runs.iter().enumerate() {
        ui.horizontal(|ui| {
            ui.label(RichText::new(run.label()).color(color(number)));
            let verified = run
                .rows
                .iter()
                .filter(|row| matches!(row.outcome, Outcome::Verified { .. }))
                .count();
            match run.wrong_rows() {
                0 if verified == 0 => (),
                0 => drop(ui.colored_label(theme::GOOD, format!("{verified} results verified"))),
                wrong => drop(ui.colored_label(
                    theme::BAD,
                    format!("{wrong} results are WRONG, and are not drawn"),
                )),
            }
        });
        run.notes.iter().for_each(|note| drop(ui.label(note)));
    }
    for figure in Figure::all(runs) {
        heading(ui, &figure.title);
        if figure.series.is_empty() {
            bars(ui, &figure)
        } else {
            lines(ui, &figure)
        }
    }
    ui.add_space(8.0);
    for (number, run) in runs.iter().enumerate() {
        let header = CollapsingHeader::new(format!("All rows of {}", run.label())).id_salt(number);
        header
            .default_open(run.wrong_rows() > 0)
            .show(ui, |ui| rows(ui, run));
    }
}

fn bars(ui: &mut Ui, figure: &Figure) {
    let longest = figure.bars.iter().map(|bar| bar.2).fold(1e-18, f64::max);
    for (name, run, length) in &figure.bars {
        let (line, _) = ui.allocate_exact_size(vec2(ui.available_width(), 14.0), Sense::hover());
        let (start, font, text_color) = (
            line.lerp_inside(vec2(0.45, 0.5)),
            FontId::proportional(12.0),
            ui.visuals().text_color(),
        );
        let width = (0.55 * line.width() - 160.0) * (length / longest).max(0.0) as f32;
        ui.painter().text(
            start - vec2(8.0, 0.0),
            Align2::RIGHT_CENTER,
            name,
            font.clone(),
            text_color,
        );
        ui.painter().rect_filled(
            Rect::from_min_size(start - vec2(0.0, 6.0), vec2(width, 12.0)),
            1.0,
            color(*run),
        );
        let text = format!("{} {}", figure.y_tick(*length), figure.y);
        ui.painter().text(
            start + vec2(width + 8.0, 0.0),
            Align2::LEFT_CENTER,
            text,
            font,
            text_color,
        );
    }
}

/// Grid lines at up to eight round values. A logarithmic axis needs `whole` ones.
fn grid_marks((low, high): (f64, f64), whole: bool) -> Vec<GridMark> {
    let decade = 10f64.powf(((high - low) / 8.0).log10().floor());
    let step = [1.0, 2.0, 5.0]
        .map(|digit| digit * decade)
        .into_iter()
        .find(|step| 8.0 * step >= high - low)
        .unwrap_or(10.0 * decade);
    let step = if whole { step.max(1.0) } else { step };
    let values = (0..9).map(|index| ((low / step).ceil() + f64::from(index)) * step);
    values
        .filter(|&value| value <= high)
        .map(|value| GridMark {
            value,
            step_size: high - low,
        })
        .collect()
}

fn lines(ui: &mut Ui, figure: &Figure) {
    let plot = Plot::new(&figure.title)
        .height(if figure.is_timeline() { 520.0 } else { 240.0 })
        .x_grid_spacer(|input| grid_marks(input.bounds, figure.logarithmic))
        .y_grid_spacer(|input| grid_marks(input.bounds, false))
        .allow_scroll(false)
        .include_y(0.0)
        .show_x(false)
        .show_y(false)
        .grid_color(Color32::from_gray(70))
        .y_axis_min_width(48.0)
        .x_axis_label(&figure.x)
        .y_axis_label(&figure.y)
        .x_axis_formatter(|mark, _| figure.x_tick(mark.value))
        .y_axis_formatter(|mark, _| figure.y_tick(mark.value));
    plot.show(ui, |plot| {
        for (number, (name, strokes)) in figure.series.iter().enumerate() {
            strokes
                .iter()
                .for_each(|stroke| plot.line(Line::new(name, stroke.clone()).color(color(number))));
            if let [stroke] = &strokes[..] {
                plot.points(
                    Points::new(name, stroke.clone())
                        .color(color(number))
                        .radius(2.0_f32),
                );
            }
        }
    });
    ui.horizontal_wrapped(|ui| {
        for (number, (name, _)) in figure.series.iter().enumerate() {
            ui.add(
                eframe::egui::Label::new(
                    RichText::new(format!("— {name}"))
                        .color(color(number))
                        .size(12.0),
                )
                .extend(),
            );
        }
    });
}

fn rows(ui: &mut Ui, run: &Run) {
    run.abilities
        .iter()
        .for_each(|abilities| drop(ui.weak(abilities.to_string())));
    for chart in &run.charts {
        ui.strong(&chart.name);
        Grid::new(&chart.name)
            .striped(true)
            .num_columns(3)
            .show(ui, |ui| {
                for row in run.rows.iter().filter(|row| row.chart == chart.name) {
                    ui.label(&row.series);
                    ui.label(row.x.map_or(String::new(), |x| x.to_string()));
                    let text = RichText::new(row.describe(&chart.y));
                    ui.add(
                        eframe::egui::Label::new(if let Outcome::Wrong { .. } = row.outcome {
                            text.color(theme::BAD)
                        } else {
                            text
                        })
                        .wrap(),
                    );
                    ui.end_row();
                }
            });
    }
}
