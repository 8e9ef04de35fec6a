//! The renderer itself, by accumulation method: on the built-in flames, and on flames that only scatter.

use std::time::Duration;

use flamewright_auto::BackendKind;
use flamewright_engine::gpu::Method;
use flamewright_engine::work::Work;
use flamewright_engine::{Backend, Render, reframed};
use flamewright_flame::Flame;

use crate::harness::{Chart, Error, Experiment, Parameter, Row, Session, Statistics, Values};
use crate::measure::{endless, run_for};

const SPAN: Parameter = Parameter::new(
    "milliseconds",
    "That each repeat iterates for",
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
            "Of 8 bytes each",
            Values::Numbers(256, 1 << 28),
            ["2^14,2^17,2^20..2^24", "2^12,2^18"],
        ),
        Parameter::new(
            "skew",
            "Samples in a thousand that go to one cell",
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
            "Which of the suite",
            Values::Words(&FLAMES),
            ["all", "light,xaos"],
        ),
        Parameter::new(
            "width",
            "In cells; the height is 9/16 of it",
            Values::Number(16, 16_384),
            ["1920", "480"],
        ),
        SPAN,
        Parameter::REPEATS,
    ],
    backends: &BackendKind::ALL,
    run: render,
};

/// A whole job and a part of the next, on a GPU.
const CHECKED_ITERATIONS: f64 = 3e6;

/// The CPU has one method, which has no name.
type Methods = Vec<Option<Method>>;

fn open(session: &mut Session) -> Result<(Box<dyn Backend>, Methods), Error> {
    session.note("A render is many launches, so the host takes its time.");
    let mut backend = session.target.0.open(session.target.1)?;
    let methods = if backend.tuning().is_some() {
        vec![Some(Method::Direct), Some(Method::Deferred)]
    } else {
        vec![None]
    };
    Ok((backend, methods))
}

fn scatter(session: &mut Session) -> Result<(), Error> {
    let (sizes, skews) = (
        session.settings.list("cells"),
        session.settings.list("skew"),
    );
    let (mut backend, methods) = open(session)?;
    session.plan(sizes.len() * skews.len() * methods.len());
    session.chart(Chart::lines(
        "rate against size",
        "cells",
        true,
        "iterations/s",
    ));
    for skew in skews {
        for &cells in &sizes {
            let (width, height) = (cells.isqrt(), cells / cells.isqrt());
            let (rest, stretch) = (1000 - skew, f64::from(height) / f64::from(width));
            let flame = format!(
                r#"<flame size="{width} {height}" scale="{width}" filter="0" estimator_radius="0">
                <xform weight="{rest}" square="1" post="1 0 0 {stretch} 0 0"/><xform weight="{skew}" post="1 0 0 1 0.1 0.1"/>
                <color index="0" rgb="255 128 64"/></flame>"#
            );
            let flame = flame.parse().map_err(flamewright_engine::Error::Flame)?;
            for row in by_method(
                session,
                backend.as_mut(),
                &methods,
                &flame,
                "rate against size",
                &format!("{}% in one cell", f64::from(skew) / 10.0),
            )? {
                session.add(
                    row.at(width * height)
                        .with("MiB", f64::from(width * height) / 131_072.0),
                )?;
            }
        }
    }
    Ok(())
}

fn render(session: &mut Session) -> Result<(), Error> {
    let (flames, width, suite) = (
        session.settings.list("flame"),
        session.settings.number("width") as u32,
        crate::suite(),
    );
    let (mut backend, methods) = open(session)?;
    session.plan(flames.len() * methods.len());
    session.chart(Chart::bars("rates", "iterations/s"));
    for flame in flames
        .into_iter()
        .map(|index| reframed(&suite[index as usize], [width, width * 9 / 16]))
    {
        for row in by_method(
            session,
            backend.as_mut(),
            &methods,
            &flame,
            "rates",
            &flame.name,
        )? {
            session.add(row)?;
        }
    }
    Ok(())
}

/// A short render with each method must hold exactly the samples that it counted, and the same cells as the first.
fn by_method(
    session: &mut Session,
    backend: &mut dyn Backend,
    methods: &[Option<Method>],
    flame: &Flame,
    chart: &str,
    name: &str,
) -> Result<Vec<Row>, Error> {
    let span = Duration::from_millis(session.settings.number("milliseconds"));
    let mut short = flame.clone();
    let iterations = if session.device().gpu {
        CHECKED_ITERATIONS
    } else {
        CHECKED_ITERATIONS / 10.0
    };
    short.quality = iterations / f64::from(flame.size[0]) / f64::from(flame.size[1]);
    let unit = u64::from(Work::new(&[(flame, 1.0)])?.quantization.unit());
    let (mut rows, mut first) = (Vec::new(), None);
    for &method in methods {
        backend
            .tuning()
            .zip(method)
            .into_iter()
            .for_each(|(tuning, method)| tuning.method = method);
        let series = format!(
            "{name}, {}",
            method.map_or("threads".into(), |method| method.to_string())
        );
        let mut render = Render::start(backend, &short, 0)?;
        render.finish()?;
        let plotted = render.counts().plotted;
        if method == Some(Method::Deferred)
            && backend.launch().is_some_and(|launch| launch.deferred == 0)
        {
            rows.push(Row::unavailable(
                chart,
                series,
                "this device cannot defer a histogram of so many tiles",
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

        let mut render = Render::start(backend, &endless(flame), 0)?;
        // The first batch may compile.
        render.advance(span)?;
        let mut rates = Vec::new();
        let mut timing = session.time(0.0, || {
            let before = render.counts().iterations;
            let (counts, seconds) = run_for(&mut render, span)?;
            rates.push((counts.iterations - before) as f64 / seconds);
            Ok(seconds)
        })?;
        // Here the time is set and the work varies. The first was to warm up.
        timing.rate = Statistics::new(rates.drain(1..));
        rows.push(Row::checked(chart, series, check, Some(timing)));
    }
    Ok(rows)
}
