//! The renderer itself, by accumulation method: on the built-in flames, and on flames that only scatter.

use std::time::Duration;

use flamewright_auto::BackendKind;
use flamewright_engine::gpu::Method;
use flamewright_engine::work::Work;
use flamewright_engine::{Backend, Render, reframed};
use flamewright_flame::Flame;

use crate::harness::{
    Chart, Error, Experiment, Parameter, Row, Session, Statistics, Timing, Values,
};
use crate::rate::{endless, method_name, run_for};

const SPAN: Parameter = Parameter::new(
    "milliseconds",
    "How long each repeat iterates",
    Values::Number(1, 10_000),
    ["40", "10"],
);
const FLAMES: [&str; 5] = ["light", "heavy", "many", "xaos", "hot"];

pub const SCATTER: Experiment = Experiment {
    name: "scatter",
    about: "The renderer's accumulation methods against the size and the skew of the histogram",
    parameters: &[
        Parameter::new(
            "cells",
            "The sizes of the histogram, in cells of 8 bytes",
            Values::Numbers(256, 1 << 28),
            ["2^14,2^17,2^20..2^24", "2^12,2^18"],
        ),
        Parameter::new(
            "skew",
            "How many samples in a thousand go to a single cell",
            Values::Numbers(0, 1000),
            ["0,10,200", "0,200"],
        ),
        SPAN,
        Parameter::REPEATS,
    ],
    backends: &BackendKind::ALL,
    run: scatter,
};

pub const RENDER: Experiment = Experiment {
    name: "render",
    about: "The built-in flames by accumulation method",
    parameters: &[
        Parameter::new(
            "flame",
            "The built-in flames to time",
            Values::Words(&FLAMES),
            ["all", "light,xaos"],
        ),
        Parameter::new(
            "width",
            "The width of the histogram in cells. Its height is 9/16 of that",
            Values::Number(16, 16_384),
            ["1920", "480"],
        ),
        SPAN,
        Parameter::REPEATS,
    ],
    backends: &BackendKind::ALL,
    run: render,
};

/// On a GPU this is one whole assignment of a crew, and a part of the next.
const CHECKED_ITERATIONS: f64 = 3e6;

/// Times flames on one device with each of its accumulation methods.
struct MethodTimer {
    backend: Box<dyn Backend>,
    /// The CPU has a single method, which is `None`.
    methods: Vec<Option<Method>>,
}

fn scatter(session: &mut Session) -> Result<(), Error> {
    const CHART: &str = "rate against size";
    let (sizes, skews) = (
        session.settings.list("cells"),
        session.settings.list("skew"),
    );
    let mut timer = MethodTimer::open(session)?;
    session.expect_rows(sizes.len() * skews.len() * timer.methods.len());
    session.chart(Chart::lines(CHART, "cells", true, "iterations/s"));
    for skew in skews {
        for &cells in &sizes {
            let flame = scattering_flame(cells, skew)?;
            let cells = f64::from(flame.size[0] * flame.size[1]);
            for row in timer.rows(session, &flame, CHART)? {
                session.add(row.at(cells).with("MiB", cells / 131_072.0))?;
            }
        }
    }
    Ok(())
}

/// A flame that fills about `cells` cells evenly, and sends `skew` samples in a thousand to one of them.
fn scattering_flame(cells: u32, skew: u32) -> Result<Flame, flamewright_engine::Error> {
    let (width, height) = (cells.isqrt(), cells / cells.isqrt());
    let (rest, stretch) = (1000 - skew, f64::from(height) / f64::from(width));
    let percent = f64::from(skew) / 10.0;
    let xml = format!(
        r#"<flame name="{percent}% in one cell" size="{width} {height}" scale="{width}" filter="0" estimator_radius="0">
        <xform weight="{rest}" square="1" post="1 0 0 {stretch} 0 0"/><xform weight="{skew}" post="1 0 0 1 0.1 0.1"/>
        <color index="0" rgb="255 128 64"/></flame>"#
    );
    Ok(xml.parse()?)
}

fn render(session: &mut Session) -> Result<(), Error> {
    let (flames, [width]) = (
        session.settings.list("flame"),
        session.settings.numbers(["width"]),
    );
    let (suite, mut timer) = (crate::suite(), MethodTimer::open(session)?);
    session.expect_rows(flames.len() * timer.methods.len());
    session.chart(Chart::bars("rates", "iterations/s"));
    for index in flames {
        let flame = reframed(&suite[index as usize], [width, width * 9 / 16]);
        for row in timer.rows(session, &flame, "rates")? {
            session.add(row)?;
        }
    }
    Ok(())
}

impl MethodTimer {
    fn open(session: &mut Session) -> Result<Self, Error> {
        session.note("A render is many launches, so it is timed by the host's clock.");
        let mut backend = session.target.backend.open(session.target.index)?;
        let methods = match backend.tuning() {
            Some(_) => vec![Some(Method::Direct), Some(Method::Deferred)],
            None => vec![None],
        };
        Ok(Self { backend, methods })
    }

    /// A row for each method. It is verified if a short render holds exactly the samples that it counted, in the same
    /// cells as with the first method.
    fn rows(
        &mut self,
        session: &mut Session,
        flame: &Flame,
        chart: &str,
    ) -> Result<Vec<Row>, Error> {
        let backend = self.backend.as_mut();
        let mut short = flame.clone();
        let iterations = CHECKED_ITERATIONS / if session.device().gpu { 1.0 } else { 10.0 };
        short.quality = iterations / f64::from(flame.size[0]) / f64::from(flame.size[1]);
        let unit = u64::from(Work::new(&[(flame, 1.0)])?.quantization.unit());
        let (mut rows, mut first) = (Vec::new(), None);
        for &method in &self.methods {
            if let Some((tuning, method)) = backend.tuning().zip(method) {
                tuning.method = method;
            }
            let series = format!("{}, {}", flame.name, method_name(method));
            let mut render = Render::start(backend, &short, 0)?;
            render.finish()?;
            let plotted = render.counts().plotted;
            if method == Some(Method::Deferred)
                && backend.launch().is_some_and(|launch| launch.deferred == 0)
            {
                rows.push(Row::unavailable(
                    chart,
                    series,
                    "this device cannot defer a histogram of this size",
                ));
                continue;
            }
            let cells = backend.read_histogram()?;
            let held = cells.iter().map(|cell| cell[3]).sum::<u64>();
            let check = match first.get_or_insert_with(|| cells.clone()) {
                _ if held != unit * plotted => Err(format!(
                    "the histogram holds {} samples of {plotted}",
                    held / unit
                )),
                first if *first != cells => Err("the methods' histograms differ".into()),
                _ => Ok(()),
            };
            drop(cells);
            let timing = time_iterations(session, backend, flame)?;
            rows.push(Row::checked(chart, series, check, Some(timing)));
        }
        Ok(rows)
    }
}

/// Each repeat has the same length, so it is the number of iterations that varies.
fn time_iterations(
    session: &mut Session,
    backend: &mut dyn Backend,
    flame: &Flame,
) -> Result<Timing, Error> {
    let span = Duration::from_millis(session.settings.number("milliseconds"));
    let mut render = Render::start(backend, &endless(flame), 0)?;
    // The first batch may compile kernels.
    render.advance(span)?;
    let mut rates = Vec::new();
    let mut timing = session.time(0.0, || {
        let before = render.counts().iterations;
        let (counts, seconds) = run_for(&mut render, span)?;
        rates.push((counts.iterations - before) as f64 / seconds);
        Ok(seconds)
    })?;
    // The first rate is the warm-up's.
    timing.rate = Statistics::new(rates.drain(1..));
    Ok(timing)
}
