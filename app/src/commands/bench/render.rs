//! `flamewright bench render`

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use flamewright_auto::BackendKind;
use flamewright_engine::gpu::Method;
use flamewright_engine::{Backend, Error};
use flamewright_flame::Flame;
use flamewright_lab::render::{
    self, DeviceResults, EQUAL_NOISE_QUALITY, FlameResults, Plan, Table,
};
use serde_json::json;

use super::restrictions;
use super::results::{self, Destinations};
use crate::input::{Changes, FlameFile, parse_seconds, parse_size};
use crate::report::{self, note};
use crate::status::UsageError;
use crate::stdio::Input;
use crate::{device, status};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  flamewright bench render --plot render.svg
  flamewright bench render sheep.flame --backend cuda --size 3840x2160 --json
  flamewright bench render art/*.flame --quick --size 3840x2160 --supersample 2
  flamewright bench render art/*.flame --quick --backend wgpu --small-gpu")]
#[command(mut_arg("backend", |arg| arg.help("The backend to time; auto times every backend that has a device")))]
pub struct Arguments {
    /// Time the first flame of each of these files, in place of the built-in suite
    files: Vec<PathBuf>,
    #[command(flatten)]
    device: device::Options,
    /// Size in pixels
    #[arg(long, value_name = "WxH", value_parser = parse_size, default_value = "1920x1080")]
    size: [u32; 2],
    /// Histogram cells along the side of a pixel
    #[arg(long, value_name = "S", value_parser = clap::value_parser!(u32).range(1..=16), default_value_t = 1)]
    supersample: u32,
    /// Leave out the variations and features that flamewright lacks, rather than skip the flame
    #[arg(long)]
    allow_missing: bool,
    /// The accumulation methods to time on a GPU
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = method_parser(), default_value = "direct,deferred,race")]
    method: Vec<Method>,
    /// Measure only the rates, and neither the noise nor the stages
    #[arg(long)]
    quick: bool,
    /// How long to time each rate, after a warm-up of half as long [default: 0.4; 0.2 with --quick]
    #[arg(long, value_parser = parse_seconds)]
    seconds: Option<Duration>,
    #[command(flatten)]
    results: results::Options,
    #[command(flatten)]
    restrictions: restrictions::Options,
}

fn method_parser() -> impl TypedValueParser<Value = Method> {
    PossibleValuesParser::new(["direct", "deferred", "race"])
        .try_map(|name| serde_json::from_value(name.into()))
}

/// One run of the command.
struct Benchmark<'a> {
    arguments: &'a Arguments,
    plan: Plan,
    destinations: Destinations,
    /// Each flame with its variance on the CPU, which a quick run does not measure.
    flames: Vec<(Flame, Option<f64>)>,
    /// What went wrong with single flames. The others are measured all the same.
    failures: Vec<anyhow::Error>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let kinds = arguments.backends()?;
    let mut benchmark = Benchmark::new(arguments)?;
    let (mut backends, mut runs) = (Vec::new(), Vec::new());
    for kind in kinds {
        match arguments.restrictions.open(kind, arguments.device.device) {
            Ok(mut backend) => {
                let results = benchmark.measure(kind, backend.as_mut())?;
                runs.push(results.to_run(benchmark.settings()));
                backends.push(json!(results));
            }
            Err(error) if arguments.device.named().is_none() => {
                note(format_args!("{error:#}"));
                backends.push(
                    json!({ "backend": kind, "unavailable": error.root_cause().to_string() }),
                );
            }
            Err(error) => return Err(error),
        }
    }
    ensure!(
        !runs.is_empty(),
        Error::Unavailable("no backend has such a device".into())
    );
    if arguments.results.json {
        report::json(&json!({
            "size": arguments.size, "supersample": arguments.supersample,
            "restrictions": arguments.restrictions.to_json(),
            "equal_noise_quality": EQUAL_NOISE_QUALITY, "backends": backends,
        }))?;
    } else if !arguments.quick {
        benchmark.destinations.show(format_args!(
            "Equal noise is the noise of {EQUAL_NOISE_QUALITY} independent samples per pixel."
        ))?;
    }
    benchmark.destinations.save(&runs)?;
    let count = benchmark.failures.len();
    let worst = benchmark
        .failures
        .into_iter()
        .max_by_key(status::is_device_error);
    worst.map_or(Ok(()), |error| {
        Err(error.context(format!("{count} measurements failed")))
    })
}

impl Arguments {
    fn backends(&self) -> Result<Vec<BackendKind>> {
        let mut kinds = self
            .device
            .named()
            .map_or(BackendKind::ALL.into(), |kind| vec![kind]);
        kinds.retain(|&kind| kind != BackendKind::Cpu || !self.restrictions.any());
        ensure!(
            !kinds.is_empty(),
            UsageError("the options that lower a GPU's limits do not apply to the cpu backend")
        );
        Ok(kinds)
    }

    /// A file's flame is named after the file, and also after its folder if another file has the same name.
    fn read(&self, path: &Path) -> Result<Flame> {
        let changes = Changes {
            allow_missing: self.allow_missing,
            ..Changes::default()
        };
        let mut flame = FlameFile::open(Some(&Input::parse(path.into())))?
            .read(0, &changes)?
            .flame;
        let stem = path.file_stem().unwrap_or_default();
        let namesakes = self
            .files
            .iter()
            .filter(|other| other.file_stem() == Some(stem));
        let folder = path
            .parent()
            .and_then(Path::file_name)
            .filter(|_| namesakes.count() > 1);
        flame.name = Path::new(folder.unwrap_or_default())
            .join(stem)
            .display()
            .to_string();
        Ok(flame)
    }
}

impl<'a> Benchmark<'a> {
    fn new(arguments: &'a Arguments) -> Result<Self> {
        let default_span = Duration::from_millis(if arguments.quick { 200 } else { 400 });
        let mut benchmark = Self {
            arguments,
            plan: Plan {
                methods: arguments.method.clone(),
                span: arguments.seconds.unwrap_or(default_span),
            },
            destinations: arguments.results.open()?,
            flames: Vec::new(),
            failures: Vec::new(),
        };
        let flames = benchmark.read_flames()?;
        let mut cpu = (!arguments.quick)
            .then(|| device::open(BackendKind::Cpu, 0))
            .transpose()?;
        for mut flame in flames {
            flame.resize(arguments.size);
            flame.supersample = arguments.supersample;
            let variance = cpu
                .as_mut()
                .map(|cpu| render::variance(cpu.as_mut(), &flame));
            let variance = variance.transpose().with_context(|| flame.name.clone())?;
            benchmark.flames.push((flame, variance));
        }
        Ok(benchmark)
    }

    /// Leaves out a file that cannot be rendered, unless that leaves none.
    fn read_flames(&mut self) -> Result<Vec<Flame>> {
        if self.arguments.files.is_empty() {
            return Ok(flamewright_lab::suite());
        }
        let mut flames = Vec::new();
        for path in &self.arguments.files {
            match self.arguments.read(path) {
                Ok(flame) => flames.push(flame),
                Err(error) => self.failures.push(error),
            }
        }
        if flames.is_empty() {
            return Err(self.failures.remove(0));
        }
        for error in &self.failures {
            note(format_args!("warning: not timing {error:#}"));
        }
        Ok(flames)
    }

    /// The options that a saved result depends on.
    fn settings(&self) -> BTreeMap<String, String> {
        let [width, height] = self.arguments.size;
        let own = [
            ("size", format!("{width}x{height}")),
            ("supersample", self.arguments.supersample.to_string()),
            ("seconds", self.plan.span.as_secs_f64().to_string()),
        ];
        let restrictions = self.arguments.restrictions.to_json().into_iter();
        let restrictions = restrictions.map(|(name, value)| (name, value.to_string()));
        own.map(|(name, value)| (name.into(), value))
            .into_iter()
            .chain(restrictions)
            .collect()
    }

    fn measure(&mut self, kind: BackendKind, backend: &mut dyn Backend) -> Result<DeviceResults> {
        let (device, tuning) = (backend.device().clone(), backend.tuning().copied());
        note(format_args!(
            "Timing {kind}: {} ({})",
            device.name, device.driver
        ));
        let names = self.flames.iter().map(|(flame, _)| flame.name.as_str());
        let table = Table::new(kind, names, !self.arguments.quick);
        self.destinations.show(table.heading())?;
        let mut flames = Vec::new();
        for (flame, cpu_variance) in &self.flames {
            let measured = match *cpu_variance {
                Some(variance) => (self.plan.rates_and_details(backend, flame, variance))
                    .map(|(rates, details)| (rates, Some(details))),
                None => self.plan.rates(backend, flame).map(|rates| (rates, None)),
            };
            let mut results = FlameResults {
                flame: flame.name.clone(),
                ..FlameResults::default()
            };
            match measured {
                Ok(found) => (results.methods, results.details) = found,
                Err(error) => {
                    results.error = Some(error.to_string());
                    self.failures.push(error.into());
                }
            }
            self.destinations.show(table.rates(&results))?;
            flames.push(results);
        }
        let results = DeviceResults::new(kind, device, tuning, flames);
        self.destinations.show(table.ending(&results))?;
        Ok(results)
    }
}
