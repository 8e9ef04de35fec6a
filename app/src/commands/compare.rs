//! `flamewright compare`

use anyhow::{Context, Result, anyhow};
use flamewright_auto::BackendKind;
use flamewright_engine::{Comparison, DeviceInfo, Error};
use flamewright_flame::Flame;
use flamewright_lab::compare::{RATE_SIZE, Rendering};
use flamewright_lab::rate::Rate;
use serde::Serialize;
use serde_json::json;

use crate::device;
use crate::input::{Changes, FlameFile};
use crate::report::{self, amount, note};
use crate::stdio::Input;

/// Unless the options say otherwise, the pictures are small enough for the slowest backend.
const LONGEST_SIDE: u32 = 400;
const SAMPLES_PER_PIXEL: f64 = 400.0;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  flamewright compare sheep.flame
  flamewright compare pack.flame --flame 3 --json

The pictures are at most 400 pixels wide and high, with 400 samples per pixel, unless --size and \
    --quality say otherwise.\nSpeed is measured separately, at 1920x1080.")]
pub struct Arguments {
    /// A file of flames, or - for standard input
    file: Input,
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
    /// How the picture compares with the CPU's. The CPU's own row has none.
    comparison: Option<Comparison>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let source = FlameFile::open(Some(&arguments.file))?;
    let index = source.find(arguments.flame.as_deref())?;
    let entry = source.read(index, &arguments.changes)?;
    let label = source.label(index);
    entry
        .warnings
        .iter()
        .for_each(|warning| note(format_args!("warning: {label}: {warning}")));
    let flame = shrunk(entry.flame, &arguments.changes);

    let rows = render_everywhere(&flame).context(label)?;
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

/// A row for each backend. The CPU comes first, because its picture is the reference, and only its failure is an error.
fn render_everywhere(flame: &Flame) -> Result<Vec<Row>> {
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
        let rendering = device::open(kind, 0).and_then(|mut backend| {
            note(format_args!(
                "Rendering on {kind}: {}",
                row.device.insert(backend.device().clone()).name
            ));
            Ok(Rendering::run(kind, backend.as_mut(), flame)?)
        });
        match (rendering, &reference) {
            (rendering, None) => row.rate = Some(reference.insert(rendering?).rate),
            (Ok(rendering), Some(reference)) => {
                (row.rate, row.comparison) =
                    (Some(rendering.rate), Some(rendering.against(reference)))
            }
            (Err(error), Some(_)) => row.error = Some(format!("{error:#}")),
        }
        rows.push(row);
    }

    Ok(rows)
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
        flame.quality = SAMPLES_PER_PIXEL / 4f64.powf(flame.zoom);
    }
    flame
}

fn print(rows: &[Row]) -> Result<()> {
    report::line("backend  iterations/s  pixels: difference / noise  8×8 blocks   verdict")?;
    for row in rows {
        report::line(row.line())?;
    }
    report::line(
        "Differences are mean absolute ones, in levels of 255. Noise is the difference between two seeds.",
    )
}

impl Row {
    fn line(&self) -> String {
        let kind = self.backend;
        if let Some(error) = &self.error {
            return format!("{kind:<8} {error}");
        }
        let rate = self
            .rate
            .map_or(String::new(), |rate| amount(rate.iterations_per_second));
        let (scales, verdict) = match &self.comparison {
            Some(found) if found.agrees => (&found.scales[..], "agrees within sampling noise"),
            Some(found) => (&found.scales[..], "DIFFERS"),
            None => (&[][..], "the reference"),
        };
        let [pixels, blocks] = [0, 1].map(|at| {
            scales.get(at).map_or(String::new(), |scale| {
                format!("{:.2} / {:.2}", scale.difference, scale.noise)
            })
        });
        format!("{kind:<8} {rate:>12}  {pixels:>26}  {blocks:<11}  {verdict}")
    }
}
