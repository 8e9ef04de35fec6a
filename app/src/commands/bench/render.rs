//! `flamewright bench render`

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use flamewright_auto::BackendKind;
use flamewright_flame::Flame;
use flamewright_lab::render::{self, EQUAL_NOISE_QUALITY, Report};
use serde::Serialize;
use serde_json::json;

use crate::input::{Changes, Source, parse_seconds, parse_size};
use crate::report::{self, amount, note, time};
use crate::{device, status};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  flamewright bench render
  flamewright bench render sheep.flame --backend cuda --size 3840x2160 --json")]
pub struct Arguments {
    /// Files whose first flames to time, in place of the built-in suite
    files: Vec<PathBuf>,
    /// Time only one backend; `auto` times all that are there
    #[command(flatten)]
    device: device::Options,
    /// Size in pixels
    #[arg(long, value_name = "WxH", value_parser = parse_size, default_value = "1920x1080")]
    size: [u32; 2],
    /// Cells along the side of a pixel for the stages. Rates are measured with 1
    #[arg(long, value_name = "S", value_parser = clap::value_parser!(u32).range(1..=16), default_value_t = 1)]
    supersample: u32,
    /// How long to time each rate
    #[arg(long, value_parser = parse_seconds, default_value = "0.4")]
    seconds: Duration,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Row<'a> {
    flame: &'a str,
    #[serde(flatten)]
    report: Option<Report>,
    error: Option<String>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let flames = flames(arguments)?;
    let mut cpu = device::open(BackendKind::Cpu, 0)?;
    let variance =
        |flame: &Flame| render::variance(cpu.as_mut(), flame).with_context(|| flame.name.clone());
    let variances = flames.iter().map(variance).collect::<Result<Vec<_>>>()?;

    let (mut backends, mut failures) = (Vec::new(), Vec::new());
    for kind in arguments
        .device
        .named()
        .map_or(BackendKind::ALL.into(), |kind| vec![kind])
    {
        let mut backend = match device::open(kind, arguments.device.device) {
            Err(error) if arguments.device.named().is_none() => {
                note(format_args!("{error:#}"));
                backends.push(
                    json!({ "backend": kind, "unavailable": error.root_cause().to_string() }),
                );
                continue;
            }
            opened => opened?,
        };
        let (device, tuning) = (backend.device().clone(), backend.tuning().copied());
        note(format_args!(
            "Timing {kind}: {} ({})",
            device.name, device.driver
        ));
        let mut rows = Vec::new();
        for (flame, &variance) in flames.iter().zip(&variances) {
            let measured = render::run(backend.as_mut(), flame, variance, arguments.seconds);
            failures.extend(measured.as_ref().err().cloned().map(anyhow::Error::from));
            rows.push(Row {
                flame: &flame.name,
                error: measured.as_ref().err().map(ToString::to_string),
                report: measured.ok(),
            });
        }
        if !arguments.json {
            print(kind, &rows)?;
        }
        backends
            .push(json!({ "backend": kind, "device": device, "tuning": tuning, "flames": rows }));
    }
    if arguments.json {
        let Arguments {
            size, supersample, ..
        } = arguments;
        let quality = EQUAL_NOISE_QUALITY;
        report::json(
            &json!({ "size": size, "supersample": supersample, "equal_noise_quality": quality, "backends": backends }),
        )?;
    } else {
        report::line(format_args!(
            "Equal noise is that of {EQUAL_NOISE_QUALITY} independent samples a pixel."
        ))?;
    }
    let (count, worst) = (
        failures.len(),
        failures.into_iter().max_by_key(status::is_device_error),
    );
    worst.map_or(Ok(()), |error| {
        Err(error.context(format!("{count} measurements failed")))
    })
}

fn flames(arguments: &Arguments) -> Result<Vec<Flame>> {
    let read = |path: &PathBuf| {
        let mut flame = Source::open(Some(path))?
            .read(0, &Changes::default())?
            .flame;
        flame.name = path
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into();
        Ok(flame)
    };
    let mut flames = arguments
        .files
        .iter()
        .map(read)
        .collect::<Result<Vec<_>>>()?;
    if flames.is_empty() {
        flames = flamewright_lab::suite();
    }
    for flame in &mut flames {
        flame.resize(arguments.size);
        flame.supersample = arguments.supersample;
    }
    Ok(flames)
}

fn print(kind: BackendKind, rows: &[Row]) -> Result<()> {
    let width = rows
        .iter()
        .map(|row| row.flame.chars().count())
        .fold(5, usize::max);
    let line = |first: &str, cells: &[String]| {
        report::line(cells.iter().fold(format!("{first:<width$}"), |line, cell| {
            format!("{line} {cell:>13}")
        }))
    };
    let heading = |names: &[&str]| {
        line(
            &kind.to_string(),
            &names.iter().map(ToString::to_string).collect::<Vec<_>>(),
        )
    };
    heading(&[
        "method",
        "iterations/s",
        "plotted/s",
        "deferred",
        "equal noise",
    ])?;
    for row in rows {
        for by in row.report.iter().flat_map(|report| &report.methods) {
            let method = by
                .method
                .map_or("threads".into(), |method| method.to_string());
            let [iterations, plotted] =
                [by.rate.iterations_per_second, by.rate.plotted_per_second].map(amount);
            let deferred = format!("{:.0}%", 100.0 * by.deferred_share);
            line(
                row.flame,
                &[
                    method,
                    iterations,
                    plotted,
                    deferred,
                    time(by.seconds_to_equal_noise),
                ],
            )?;
        }
        row.error
            .iter()
            .try_for_each(|error| line(row.flame, &[format!("failed: {error}")]))?;
    }
    report::line("")?;
    heading(&[
        "arithmetic/s",
        "noise ratio",
        "new structure",
        "new number",
        "expose",
        "tone",
        "encode",
    ])?;
    for (row, report) in rows
        .iter()
        .filter_map(|row| Some((row, row.report.as_ref()?)))
    {
        let stages = report.stages;
        let times = [
            stages.new_structure,
            stages.new_number,
            stages.expose,
            stages.tone,
            stages.encode,
        ]
        .map(time);
        let first = [
            amount(report.arithmetic_iterations_per_second),
            format!("{:.2}", report.noise_ratio),
        ];
        line(row.flame, &[&first[..], &times].concat())?;
    }
    report::line("")
}
