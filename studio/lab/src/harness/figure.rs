//! The charts of some runs laid over each other, as points for the window to draw or as an SVG.

use flamewright_output::words::amount;
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::Run;

const WIDTH: u32 = 1100;
const LEGEND_WIDTH: u32 = 400;
const LINE_HEIGHT: u32 = 18;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Figure {
    pub title: String,
    pub x: String,
    pub y: String,
    /// The x of each point is the base-2 logarithm of what it stands for.
    pub logarithmic: bool,
    /// Each series with its strokes, which are lines through points.
    pub series: Vec<(String, Vec<Vec<[f64; 2]>>)>,
    /// Each with its name, the run that it is from, and its length.
    pub bars: Vec<(String, usize, f64)>,
}

impl Figure {
    /// Charts of the same experiment and name share a figure.
    pub fn all(runs: &[&Run]) -> Vec<Self> {
        let mut figures: Vec<Self> = Vec::new();
        for (number, run) in runs.iter().enumerate() {
            let named = |series: &str| {
                if runs.len() > 1 {
                    format!("{series} · {}", run.label())
                } else {
                    series.into()
                }
            };
            for chart in &run.charts {
                let (title, x, y) = (
                    format!("{}: {}", run.experiment, chart.name),
                    chart.x.clone().unwrap_or_default(),
                    chart.y.clone(),
                );
                let figure = find(
                    &mut figures,
                    Self {
                        title,
                        x,
                        y,
                        logarithmic: chart.logarithmic,
                        ..Self::default()
                    },
                );
                let first = figure.series.len();
                for row in run.rows.iter().filter(|row| row.chart == chart.name) {
                    let Some(y) = row
                        .value(&chart.y)
                        .or(row.timing().map(|timing| timing.rate.mean))
                    else {
                        continue;
                    };
                    match row.x.map(|x| {
                        if figure.logarithmic {
                            x.max(1.0).log2()
                        } else {
                            x
                        }
                    }) {
                        Some(x) => {
                            let strokes = figure.strokes(first, named(&row.series));
                            strokes.resize(1, Vec::new());
                            strokes[0].push([x, y]);
                        }
                        None => figure.bars.push((named(&row.series), number, y)),
                    }
                }
                figure
                    .series
                    .iter_mut()
                    .flat_map(|series| &mut series.1)
                    .for_each(|stroke| stroke.sort_by(|a, b| a[0].total_cmp(&b[0])));
            }
            if !run.spans.is_empty() {
                let (title, x, y) = (
                    format!("{}: timeline", run.experiment),
                    "microseconds".into(),
                    "multiprocessor".into(),
                );
                let figure = find(
                    &mut figures,
                    Self {
                        title,
                        x,
                        y,
                        ..Self::default()
                    },
                );
                let first = figure.series.len();
                for span in &run.spans {
                    // The second series runs half a lane above the first.
                    let y = f64::from(span.multiprocessor)
                        + if span.series == run.spans[0].series {
                            0.0
                        } else {
                            0.5
                        };
                    figure
                        .strokes(first, named(&span.series))
                        .push(span.microseconds.map(|x| [x, y]).into());
                }
            }
        }
        figures.retain(|figure| !figure.series.is_empty() || !figure.bars.is_empty());
        figures
    }

    /// Those of the series of this name that is at `first` or later.
    fn strokes(&mut self, first: usize, name: String) -> &mut Vec<Vec<[f64; 2]>> {
        let place = (first..self.series.len())
            .find(|&place| self.series[place].0 == name)
            .unwrap_or(self.series.len());
        if place == self.series.len() {
            self.series.push((name, Vec::new()));
        }
        &mut self.series[place].1
    }

    /// Whether it has many strokes a series, which need height.
    pub fn is_timeline(&self) -> bool {
        self.series.iter().any(|series| series.1.len() > 1)
    }

    pub fn x_tick(&self, x: f64) -> String {
        tick(if self.logarithmic { x.exp2() } else { x })
    }

    pub fn y_tick(&self, y: f64) -> String {
        tick(y)
    }

    /// Red, green and blue for a series or a run, which show on white and on black.
    pub fn color(number: usize) -> [u8; 3] {
        const COLORS: [u32; 10] = [
            0xe8923a, 0x4a9be8, 0x4db870, 0xe0566a, 0xa678e0, 0x35b8b8, 0xc2b033, 0xe070c0,
            0x8c8c8c, 0xa8703c,
        ];
        [16, 8, 0].map(|shift| (COLORS[number % COLORS.len()] >> shift) as u8)
    }

    fn height(&self) -> u32 {
        let lines = LINE_HEIGHT * (self.bars.len() + self.series.len()) as u32;
        if self.series.is_empty() {
            90 + lines
        } else {
            (60 + lines).max(if self.is_timeline() { 900 } else { 400 })
        }
    }
}

fn tick(value: f64) -> String {
    match value.abs() {
        1e4.. => amount(value),
        100.0.. => value.round().to_string(),
        _ => ((value * 1e3).round() / 1e3 + 0.0).to_string(),
    }
}

fn find(figures: &mut Vec<Figure>, blank: Figure) -> &mut Figure {
    let place = figures
        .iter()
        .position(|figure| figure.title == blank.title)
        .unwrap_or(figures.len());
    if place == figures.len() {
        figures.push(blank);
    }
    &mut figures[place]
}

/// All the figures, one below another.
pub fn svg(runs: &[&Run]) -> String {
    let (figures, mut text) = (Figure::all(runs), String::new());
    let mut rest = SVGBackend::with_string(
        &mut text,
        (
            WIDTH,
            figures.iter().map(Figure::height).sum::<u32>().max(1),
        ),
    )
    .into_drawing_area();
    let drawn = rest.fill(&WHITE).and_then(|()| {
        figures.iter().try_for_each(|figure| {
            let (area, below) = rest.split_vertically(figure.height());
            rest = below;
            draw(figure, &area.titled(&figure.title, ("sans-serif", 22))?)
        })
    });
    drawn.expect("drawing into a string cannot fail");
    drop(rest);
    text
}

fn draw(
    figure: &Figure,
    area: &DrawingArea<SVGBackend, Shift>,
) -> Result<(), DrawingAreaErrorKind<std::io::Error>> {
    let color = |number| {
        let [r, g, b] = Figure::color(number);
        RGBColor(r, g, b)
    };
    let font = TextStyle::from(("sans-serif", 15));
    // Figures from a file may be anything, and the axes need a range that is neither empty nor infinite.
    let within = |value: f64| value.clamp(-1e18, 1e18);
    if figure.series.is_empty() {
        let longest = figure
            .bars
            .iter()
            .map(|bar| within(bar.2))
            .fold(1e-18, f64::max);
        let (left, room) = (
            LEGEND_WIDTH as i32 + 60,
            f64::from(WIDTH - LEGEND_WIDTH) - 260.0,
        );
        for (line, (name, run, length)) in (1..).zip(&figure.bars) {
            let (y, right) = (
                line * LINE_HEIGHT as i32,
                left + (room * within(*length).max(0.0) / longest) as i32,
            );
            area.draw_text(
                name,
                &font.pos(Pos::new(HPos::Right, VPos::Center)),
                (left - 8, y),
            )?;
            area.draw(&Rectangle::new(
                [(left, y - 7), (right, y + 7)],
                color(*run).filled(),
            ))?;
            area.draw_text(
                &format!("{} {}", tick(*length), figure.y),
                &font.pos(Pos::new(HPos::Left, VPos::Center)),
                (right + 8, y),
            )?;
        }
        return Ok(());
    }

    let (plot, legend) = area.split_horizontally(WIDTH - LEGEND_WIDTH);
    let points = || {
        figure
            .series
            .iter()
            .flat_map(|series| &series.1)
            .flatten()
            .map(|point| point.map(within))
    };
    let [left, right] =
        [f64::min, f64::max].map(|end| points().map(|point| point[0]).reduce(end).unwrap_or(0.0));
    let (top, margin) = (
        points().map(|point| point[1]).fold(1e-9, f64::max),
        0.02 * (right - left).max(1.0).max(right.abs() * 1e-6),
    );
    let mut chart = ChartBuilder::on(&plot);
    let mut chart = chart
        .margin(10)
        .x_label_area_size(44)
        .y_label_area_size(80)
        .build_cartesian_2d(left - margin..right + margin, 0.0..1.05 * top)?;
    chart
        .configure_mesh()
        .max_light_lines(0)
        .label_style(font.clone())
        .x_desc(&figure.x)
        .y_desc(&figure.y)
        .x_label_formatter(&|&x| figure.x_tick(x))
        .y_label_formatter(&|&y| figure.y_tick(y))
        .draw()?;
    for (number, (name, strokes)) in figure.series.iter().enumerate() {
        for stroke in strokes {
            let line = LineSeries::new(
                stroke.iter().map(|point| point.map(within).into()),
                color(number).filled().stroke_width(1),
            );
            chart.draw_series(line.point_size(if strokes.len() == 1 && stroke.len() < 40 {
                2
            } else {
                0
            }))?;
        }
        let y = (number as u32 + 1) as i32 * LINE_HEIGHT as i32;
        legend.draw(&Rectangle::new(
            [(0, y - 2), (16, y + 2)],
            color(number).filled(),
        ))?;
        legend.draw_text(name, &font.pos(Pos::new(HPos::Left, VPos::Center)), (22, y))?;
    }
    Ok(())
}
