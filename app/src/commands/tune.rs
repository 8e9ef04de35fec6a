//! `flamewright tune`

use std::time::Duration;

use anyhow::{Context, Result};
use flamewright_lab::tune::{self, Candidate, DeviceJudge, Verdict};
use flamewright_output::tuned::Store;
use serde_json::json;

use crate::device;
use crate::input::{parse_seconds, parse_size};
use crate::report::{self, amount, note};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  flamewright tune
  flamewright tune --backend wgpu --size 3840x2160")]
pub struct Arguments {
    #[command(flatten)]
    device: device::Options,
    /// The size in histogram cells to tune for
    #[arg(long, value_name = "WxH", value_parser = parse_size, default_value = "1920x1080")]
    size: [u32; 2],
    /// How long to time each candidate on each of the five built-in flames
    #[arg(long, value_parser = parse_seconds, default_value = "0.15")]
    seconds: Duration,
    /// Print the candidates and the winner as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let store = Store::of_user().context("there is no home folder to keep the result in")?;
    let kind = arguments.device.kind();
    let mut backend = device::open_untuned(kind, arguments.device.device)?;
    let defaults = backend.tuning().copied().unwrap_or_default();
    let device = backend.device().clone();
    store
        .get(kind, &device)
        .context("mend or delete the file of tunings first")?;
    let mut judge = DeviceJudge::new(backend.as_mut(), arguments.size, arguments.seconds)?;
    note(format_args!(
        "Tuning {kind}: {} ({})",
        device.name, device.driver
    ));
    let search = tune::search(&mut judge, defaults, &mut |candidate| {
        note(describe(candidate))
    })?;
    store.put(kind, &device, search.winner.tuning)?;

    let (path, default_share) = (
        store.path.display().to_string(),
        search.candidates[0].rate() / search.winner.rate(),
    );
    if arguments.json {
        return report::json(&json!({
            "backend": kind, "device": device, "candidates": search.candidates, "winner": search.winner,
            "default_share": default_share, "file": path,
        }));
    }
    report::line(format_args!("The winner: {}", describe(&search.winner)))?;
    report::line(format_args!(
        "The defaults reach {:.0}% of its rate. The winner is kept in {path}.",
        100.0 * default_share
    ))
}

fn describe(candidate: &Candidate) -> String {
    let verdict = match &candidate.verdict {
        Verdict::Timed {
            iterations_per_second,
        } => format!("{} iterations/s", amount(*iterations_per_second)),
        Verdict::Skipped { occupancy } => format!("skipped at {:.0}% occupancy", 100.0 * occupancy),
        Verdict::Wrong => "rejected: its histogram is wrong".into(),
        Verdict::Failed { error } => format!("rejected: {error}"),
    };
    format!("{:<46} {verdict}", candidate.tuning)
}
