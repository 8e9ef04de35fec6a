//! Draws figures as an SVG.

use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::figure::Figure;
use super::results::Run;

const WIDTH: u32 = 1100;
const LEGEND_WIDTH: u32 = 400;
const LINE_HEIGHT: u32 = 18;
const FONT: (&str, i32) = ("sans-serif", 15);

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Drawn = Result<(), DrawingAreaErrorKind<std::io::Error>>;

/// All the figures of the runs, one below another.
pub fn svg(runs: &[&Run]) -> String {
    let (figures, mut text) = (Figure::all(runs), String::new());
    let size = (WIDTH, figures.iter().map(height).sum::<u32>().max(1));
    let area = SVGBackend::with_string(&mut text, size).into_drawing_area();
    draw_all(&figures, area).expect("drawing into a string cannot fail");
    text
}

fn draw_all(figures: &[Figure], mut rest: Area) -> Drawn {
    rest.fill(&WHITE)?;
    for figure in figures {
        let area;
        (area, rest) = rest.split_vertically(height(figure));
        let area = area.titled(&figure.title, ("sans-serif", 22))?;
        if figure.series.is_empty() {
            draw_bars(figure, &area)?;
        } else {
            let (plot, legend) = area.split_horizontally(WIDTH - LEGEND_WIDTH);
            draw_lines(figure, &plot)?;
            draw_legend(figure, &legend)?;
        }
    }
    Ok(())
}

fn height(figure: &Figure) -> u32 {
    let lines = LINE_HEIGHT * (figure.bars.len() + figure.series.len()) as u32;
    if figure.series.is_empty() {
        90 + lines
    } else {
        (60 + lines).max(if figure.is_timeline() { 900 } else { 400 })
    }
}

fn color(number: usize) -> ShapeStyle {
    let [red, green, blue] = Figure::color(number);
    RGBColor(red, green, blue).filled()
}

/// A saved file can hold any number, but the range of an axis must stay finite.
fn bounded(value: f64) -> f64 {
    value.clamp(-1e18, 1e18)
}

fn draw_label(area: &Area, text: &str, anchor: HPos, at: (i32, i32)) -> Drawn {
    area.draw_text(
        text,
        &TextStyle::from(FONT).pos(Pos::new(anchor, VPos::Center)),
        at,
    )
}

fn draw_bars(figure: &Figure, area: &Area) -> Drawn {
    let longest = figure
        .bars
        .iter()
        .map(|bar| bounded(bar.2))
        .fold(1e-18, f64::max);
    let (left, room) = (
        LEGEND_WIDTH as i32 + 60,
        f64::from(WIDTH - LEGEND_WIDTH) - 260.0,
    );
    for (line, (name, run, length)) in (1..).zip(&figure.bars) {
        let y = line * LINE_HEIGHT as i32;
        let right = left + (room * bounded(*length).max(0.0) / longest) as i32;
        draw_label(area, name, HPos::Right, (left - 8, y))?;
        area.draw(&Rectangle::new(
            [(left, y - 7), (right, y + 7)],
            color(*run),
        ))?;
        let value = format!("{} {}", figure.y_tick(*length), figure.y);
        draw_label(area, &value, HPos::Left, (right + 8, y))?;
    }
    Ok(())
}

fn draw_lines(figure: &Figure, area: &Area) -> Drawn {
    let points = figure.series.iter().flat_map(|series| &series.1).flatten();
    let along = |axis: usize| points.clone().map(move |point| bounded(point[axis]));
    let [left, right] = [f64::min, f64::max].map(|end| along(0).reduce(end).unwrap_or(0.0));
    let top = along(1).fold(1e-9, f64::max);
    let margin = 0.02 * (right - left).max(1.0).max(right.abs() * 1e-6);
    let mut chart = ChartBuilder::on(area)
        .margin(10)
        .x_label_area_size(44)
        .y_label_area_size(80)
        .build_cartesian_2d(left - margin..right + margin, 0.0..1.05 * top)?;
    chart
        .configure_mesh()
        .max_light_lines(0)
        .label_style(FONT)
        .x_desc(&figure.x)
        .y_desc(&figure.y)
        .x_label_formatter(&|&x| figure.x_tick(x))
        .y_label_formatter(&|&y| figure.y_tick(y))
        .draw()?;
    for (number, (_, strokes)) in figure.series.iter().enumerate() {
        for stroke in strokes {
            let points = stroke.iter().map(|point| point.map(bounded).into());
            let marked = strokes.len() == 1 && stroke.len() < 40;
            let line = LineSeries::new(points, color(number).stroke_width(1));
            chart.draw_series(line.point_size(if marked { 2 } else { 0 }))?;
        }
    }
    Ok(())
}

fn draw_legend(figure: &Figure, area: &Area) -> Drawn {
    for (number, (name, _)) in figure.series.iter().enumerate() {
        let y = (number as i32 + 1) * LINE_HEIGHT as i32;
        area.draw(&Rectangle::new([(0, y - 2), (16, y + 2)], color(number)))?;
        draw_label(area, name, HPos::Left, (22, y))?;
    }
    Ok(())
}
