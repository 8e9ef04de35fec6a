//! The charts of some runs laid over each other, as points for the window or an SVG to draw.

use flamewright_output::words::amount;

use super::results::{Chart, Run};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Figure {
    pub title: String,
    pub x: String,
    pub y: String,
    /// The x of each point is the base-2 logarithm of what it stands for.
    pub logarithmic: bool,
    /// Each series with its strokes, which are lines through points.
    pub series: Vec<(String, Vec<Vec<[f64; 2]>>)>,
    /// Each bar's name, the number of the run that it is from, and its length.
    pub bars: Vec<(String, usize, f64)>,
}

impl Figure {
    /// Charts of the same experiment and name share a figure.
    pub fn all(runs: &[&Run]) -> Vec<Self> {
        let mut figures: Vec<Self> = Vec::new();
        for (number, run) in runs.iter().enumerate() {
            // With several runs, each name also says which device it is from.
            let suffix = if runs.len() > 1 {
                format!(" · {}", run.label())
            } else {
                String::new()
            };
            for chart in &run.charts {
                figure_for(&mut figures, run, chart).add_rows(run, number, chart, &suffix);
            }
            if !run.spans.is_empty() {
                let timeline = Chart::lines("timeline", "microseconds", false, "multiprocessor");
                figure_for(&mut figures, run, &timeline).add_spans(run, &suffix);
            }
        }
        figures.retain(|figure| !figure.series.is_empty() || !figure.bars.is_empty());
        figures
    }

    fn add_rows(&mut self, run: &Run, run_number: usize, chart: &Chart, suffix: &str) {
        let first = self.series.len();
        for row in run.rows.iter().filter(|row| row.chart == chart.name) {
            let rate = row.timing().map(|timing| timing.rate.mean);
            let Some(y) = row.value(&chart.y).or(rate) else {
                continue;
            };
            let name = format!("{}{suffix}", row.series);
            let Some(x) = row.x else {
                self.bars.push((name, run_number, y));
                continue;
            };
            let x = if self.logarithmic {
                x.max(1.0).log2()
            } else {
                x
            };
            let strokes = self.strokes(first, name);
            strokes.resize(1, Vec::new());
            strokes[0].push([x, y]);
        }
        for stroke in self.series[first..]
            .iter_mut()
            .flat_map(|series| &mut series.1)
        {
            stroke.sort_by(|a, b| a[0].total_cmp(&b[0]));
        }
    }

    fn add_spans(&mut self, run: &Run, suffix: &str) {
        let first = self.series.len();
        for span in &run.spans {
            // The second series runs half a lane above the first.
            let lift = if span.series == run.spans[0].series {
                0.0
            } else {
                0.5
            };
            let y = f64::from(span.multiprocessor) + lift;
            self.strokes(first, format!("{}{suffix}", span.series))
                .push(span.microseconds.map(|x| [x, y]).into());
        }
    }

    /// The strokes of the named series, which is looked for from index `first` on and added if it is not there.
    fn strokes(&mut self, first: usize, name: String) -> &mut Vec<Vec<[f64; 2]>> {
        let place = (first..self.series.len())
            .find(|&place| self.series[place].0 == name)
            .unwrap_or(self.series.len());
        if place == self.series.len() {
            self.series.push((name, Vec::new()));
        }
        &mut self.series[place].1
    }

    /// Whether a series has several strokes. Such a figure needs more height.
    pub fn is_timeline(&self) -> bool {
        self.series.iter().any(|series| series.1.len() > 1)
    }

    pub fn x_tick(&self, x: f64) -> String {
        tick(if self.logarithmic { x.exp2() } else { x })
    }

    pub fn y_tick(&self, y: f64) -> String {
        tick(y)
    }

    /// The colour of a series or a run, as red, green and blue. All of them show on both white and black.
    pub fn color(number: usize) -> [u8; 3] {
        const COLORS: [u32; 10] = [
            0xe8923a, 0x4a9be8, 0x4db870, 0xe0566a, 0xa678e0, 0x35b8b8, 0xc2b033, 0xe070c0,
            0x8c8c8c, 0xa8703c,
        ];
        [16, 8, 0].map(|shift| (COLORS[number % COLORS.len()] >> shift) as u8)
    }
}

fn tick(value: f64) -> String {
    match value.abs() {
        1e4.. => amount(value),
        100.0.. => value.round().to_string(),
        _ => ((value * 1e3).round() / 1e3 + 0.0).to_string(),
    }
}

/// The figure that a run's chart belongs in, which is added if there is none yet.
fn figure_for<'a>(figures: &'a mut Vec<Figure>, run: &Run, chart: &Chart) -> &'a mut Figure {
    let title = format!("{}: {}", run.experiment, chart.name);
    match figures.iter().position(|figure| figure.title == title) {
        Some(index) => &mut figures[index],
        None => figures.push_mut(Figure {
            title,
            x: chart.x.clone().unwrap_or_default(),
            y: chart.y.clone(),
            logarithmic: chart.logarithmic,
            ..Figure::default()
        }),
    }
}
