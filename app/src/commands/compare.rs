//! `flamewright compare`

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use flamewright_auto::BackendKind;
use flamewright_engine::{Comparison, DeviceInfo, Error};
use flamewright_flame::Flame;
use flamewright_lab::compare::{RATE_SIZE, Trial};
use flamewright_lab::measure::Rate;
use serde::Serialize;
use serde_json::json;

use crate::device;
use crate::input::{Changes, Source};
use crate::report::{self, amount, note};

/// Unless the options say otherwise, the pictures are small enough for the slowest backend.
const LONGEST_SIDE: u32 = 400;
const SAMPLES_A_PIXEL: f64 = 400.0;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  flamewright compare sheep.flame
  flamewright compare pack.flame --flame 3 --json

The pictures are at most 400 pixels wide and high, with 400 samples a pixel, unless --size and \
    --quality say otherwise.\nSpeed is measured apart, at 1920x1080.")]
pub struct Arguments {
    /// A file of flames, or - for standard input
    file: PathBuf,
    /// Which flame of the file, by its index from 0 or its name [default: 0]
    #[arg(long, value_name = "INDEX|NAME")]
    flame: Option<String>,
    #[command(flatten)]
    changes: Changes,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Row {
    backend: BackendKind,
    device: Option<DeviceInfo>,
    /// Why the backend is absent, or how it failed.
    error: Option<String>,
    #[serde(flatten)]
    rate: Option<Rate>,
    /// With the CPU's picture, so none for the CPU.
    comparison: Option<Comparison>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let source = Source::open(Some(&arguments.file))?;
    let index = source.find(arguments.flame.as_deref())?;
    let entry = source.read(index, &arguments.changes)?;
    let label = source.label(index);
    entry
        .warnings
        .iter()
        .for_each(|warning| note(format_args!("warning: {label}: {warning}")));
    let flame = shrunk(entry.flame, &arguments.changes);

    let mut reference = None;
    let mut rows = Vec::new();
    for kind in BackendKind::ALL.into_iter().rev() {
        let mut row = Row {
            backend: kind,
            device: None,
            error: None,
            rate: None,
            comparison: None,
        };
        let trial = device::open(kind, 0).and_then(|mut backend| {
            note(format_args!(
                "Rendering on {kind}: {}",
                row.device.insert(backend.device().clone()).name
            ));
            Ok(Trial::run(kind, backend.as_mut(), &flame)?)
        });
        match (trial, &reference) {
            (trial, None) => {
                row.rate = Some(reference.insert(trial.with_context(|| label.clone())?).rate)
            }
            (Ok(trial), Some(reference)) => {
                (row.rate, row.comparison) = (Some(trial.rate), Some(trial.against(reference)))
            }
            (Err(error), Some(_)) => row.error = Some(format!("{error:#}")),
        }
        rows.push(row);
    }

    let failed = |row: &&Row| {
        row.device.is_some() && (row.error.is_some() || row.comparison.iter().any(|c| !c.agrees))
    };
    let failure = rows.iter().find(failed).map(|row| row.backend);
    if arguments.json {
        let agree = failure.is_none();
        report::json(
            &json!({ "size": flame.size, "rate_size": RATE_SIZE, "agree": agree, "backends": rows }),
        )?;
    } else {
        print(&rows)?;
    }
    failure.map_or(Ok(()), |kind| {
        Err(anyhow!(Error::Device(format!(
            "{kind} does not draw the CPU's picture"
        ))))
    })
}

fn shrunk(mut flame: Flame, changes: &Changes) -> Flame {
    let longest = flame.size[0].max(flame.size[1]);
    if changes.size.is_none() && longest > LONGEST_SIDE {
        flame.resize(
            flame
                .size
                .map(|side| (side * LONGEST_SIDE).div_ceil(longest)),
        );
    }
    if changes.quality.is_none() {
        flame.quality = SAMPLES_A_PIXEL / 4f64.powf(flame.zoom);
    }
    flame
}

fn print(rows: &[Row]) -> Result<()> {
    report::line("backend  iterations/s  pixels: difference / noise  8×8 blocks   verdict")?;
    for row in rows {
        let (kind, rate) = (
            row.backend,
            row.rate
                .map_or(String::new(), |rate| amount(rate.iterations_per_second)),
        );
        let (scales, verdict) = match (&row.error, &row.comparison) {
            (Some(error), _) => {
                report::line(format_args!("{kind:<8} {error}"))?;
                continue;
            }
            (
                _,
                Some(Comparison {
                    agrees: true,
                    scales,
                }),
            ) => (&scales[..], "agrees within sampling noise"),
            (
                _,
                Some(Comparison {
                    agrees: false,
                    scales,
                }),
            ) => (&scales[..], "DIFFERS"),
            (None, None) => (&[][..], "the reference"),
        };
        let [pixels, blocks] = [0, 1].map(|at| {
            scales.get(at).map_or(String::new(), |scale| {
                format!("{:.2} / {:.2}", scale.difference, scale.noise)
            })
        });
        report::line(format_args!(
            "{kind:<8} {rate:>12}  {pixels:>26}  {blocks:<11}  {verdict}"
        ))?;
    }
    report::line(
        "Differences are mean absolute ones, in levels of 255. Noise is the difference between two seeds.",
    )
}
