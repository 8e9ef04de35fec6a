//! `flamewright bench NAME` and `bench all`, whose options follow from the experiments' descriptions.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches, Subcommand};
use flamewright_auto::BackendKind;
use flamewright_engine::Error;
use flamewright_lab::experiments::{COMMANDS, measurements};
use flamewright_lab::harness::{self, Experiment, Run};
use flamewright_output::{AtomicFile, streams};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::device;
use crate::report::{self, note};
use crate::status::Misuse;

#[derive(Args)]
struct Common {
    #[command(flatten)]
    device: device::Options,
    /// Take the small defaults on a GPU too
    #[arg(long)]
    quick: bool,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
    /// Write the results to a .json or a .csv file, or to standard output with - or csv:-; may be given twice
    #[arg(long, value_name = "FILE")]
    save: Vec<PathBuf>,
    /// Draw the results; - is standard output
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
    /// Draw saved results into the plot as well
    #[arg(long, value_name = "FILE.json", requires = "plot")]
    overlay: Vec<PathBuf>,
}

pub struct Arguments {
    /// None for all.
    experiment: Option<&'static Experiment>,
    settings: Vec<(String, String)>,
    common: Common,
}

fn find(name: &str) -> Option<&'static Experiment> {
    COMMANDS
        .into_iter()
        .find(|experiment| experiment.name == name)
}

impl FromArgMatches for Arguments {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let (name, matches) = matches
            .subcommand()
            .ok_or_else(|| clap::Error::new(clap::error::ErrorKind::MissingSubcommand))?;
        let experiment = find(name);
        let names = experiment
            .iter()
            .flat_map(|experiment| experiment.parameters)
            .map(|parameter| parameter.name);
        let settings = names
            .filter_map(|name| Some((name.into(), matches.get_one::<String>(name)?.clone())))
            .collect();
        Ok(Self {
            experiment,
            settings,
            common: Common::from_arg_matches(matches)?,
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|new| *self = new)
    }
}

impl Subcommand for Arguments {
    fn augment_subcommands(command: Command) -> Command {
        let common = |name, about: &'static str| {
            let backend = "One backend alone; auto runs on each that is there. One that is named and absent is an error";
            Common::augment_args(Command::new(name))
                .about(about)
                .after_help(format!(
                    "Examples:
  flamewright bench {name} --quick
  flamewright bench {name} --save {name}.json --plot {name}.svg"
                ))
                .mut_arg("backend", |arg| {
                    arg.help(backend).hide_possible_values(true)
                })
        };
        let subcommand = |experiment: &Experiment| {
            common(experiment.name, experiment.about).args(experiment.parameters.iter().map(
                |parameter| {
                    let [large, small] = parameter
                        .defaults
                        .map(|text| if text.is_empty() { "none" } else { text });
                    let defaults = if large == small {
                        large.into()
                    } else {
                        format!("{large}; {small} if quick or without a GPU")
                    };
                    let (brief, syntax) = (
                        format!("{} [default: {defaults}]", parameter.about),
                        parameter.syntax(),
                    );
                    Arg::new(parameter.name)
                        .long(parameter.name)
                        .value_name("VALUE")
                        .allow_hyphen_values(true)
                        .long_help(format!("{brief}\nIt is {syntax}"))
                        .help(brief)
                },
            ))
        };
        command
            .subcommands(COMMANDS.map(subcommand))
            .subcommand(common(
                "all",
                "Run every experiment on every backend that is there",
            ))
    }

    fn augment_subcommands_for_update(command: Command) -> Command {
        Self::augment_subcommands(command)
    }

    fn has_subcommand(name: &str) -> bool {
        name == "all" || find(name).is_some()
    }
}

pub fn run(
    Arguments {
        experiment,
        settings,
        common,
    }: &Arguments,
) -> Result<()> {
    let saves = common.save.iter().map(|path| or_format(path, "json:-"));
    let paths: Vec<_> = saves
        .chain(common.plot.iter().map(|path| or_format(path, "svg:-")))
        .collect();
    let piped = paths
        .iter()
        .filter(|path| streams::is_standard(path))
        .count();
    ensure!(
        piped + usize::from(common.json) <= 1,
        Misuse("only one of --json, --save and --plot can have standard output")
    );
    let mut files = Vec::new();
    for path in paths {
        let unwritable = || format!("cannot write {}", path.display());
        harness::encode(path, &[], &[])
            .map_err(|reason| anyhow!(reason))
            .with_context(unwritable)?;
        files.push((path, AtomicFile::new(path).with_context(unwritable)?));
    }
    let overlays = common
        .overlay
        .iter()
        .map(|path| harness::from_file(path).map_err(|error| anyhow!(error)))
        .collect::<Result<Vec<_>>>()?
        .concat();

    let (mut runs, mut last_error) = (Vec::new(), None);
    for (experiment, kind) in plan(*experiment, &common.device)? {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}%")
            .expect("the template is well-formed");
        let title = format!("{} on {kind}", experiment.name);
        let bar = ProgressBar::new(1000)
            .with_style(style)
            .with_message(title.clone())
            .with_finish(ProgressFinish::AndClear);
        let found = experiment.run(
            (kind, common.device.device),
            settings,
            common.quick,
            &mut |_, share| {
                bar.set_position((1000.0 * share) as u64);
                true
            },
        );
        drop(bar);
        match found {
            Ok(run) if common.json => runs.push(run),
            Ok(run) if piped > 0 => note(runs.push_mut(run)),
            Ok(run) => report::line(runs.push_mut(run))?,
            // What the other backends find is still worth having.
            Err(error) => {
                let error = if let harness::Error::Engine(error) = error {
                    anyhow!(error)
                } else {
                    anyhow!(error)
                }
                .context(title);
                last_error
                    .replace(error)
                    .into_iter()
                    .for_each(|earlier: anyhow::Error| note(format_args!("error: {earlier:#}")));
            }
        }
    }
    if common.json {
        report::line(harness::to_json(&runs))?;
    }
    for (path, file) in files.iter().filter(|_| !runs.is_empty()) {
        let bytes = harness::encode(path, &runs, &overlays).map_err(|reason| anyhow!(reason))?;
        file.write(|out| out.write_all(&bytes))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    let wrong: usize = runs.iter().map(Run::wrong_rows).sum();
    last_error
        .or((wrong > 0).then(|| Error::Device(format!("{wrong} results are wrong")).into()))
        .map_or(Ok(()), Err)
}

/// A bare `-` says no format, and takes that of `usual`.
fn or_format<'a>(path: &'a Path, usual: &'a str) -> &'a Path {
    if path.as_os_str() == "-" {
        Path::new(usual)
    } else {
        path
    }
}

/// Each experiment with each backend to run it on.
fn plan(
    experiment: Option<&'static Experiment>,
    options: &device::Options,
) -> Result<Vec<(&'static Experiment, BackendKind)>> {
    let there = |kind: &BackendKind| match kind
        .devices()
        .and_then(|devices| flamewright_engine::backend::nth_device(devices, options.device))
    {
        Ok(_) => true,
        Err(reason) => {
            note(format_args!("{kind} is unavailable: {reason}"));
            false
        }
    };
    let kinds: Vec<_> = options.named().map_or_else(
        || BackendKind::ALL.into_iter().filter(there).collect(),
        |kind| vec![kind],
    );
    // One that is asked for by name on a backend by name says itself why it cannot run.
    let insisted = experiment.is_some() && options.named().is_some();
    let experiments =
        experiment.map_or_else(|| measurements().collect(), |experiment| vec![experiment]);
    let pairs = experiments
        .into_iter()
        .flat_map(|experiment: &'static Experiment| {
            kinds.iter().map(move |&kind| (experiment, kind))
        });
    let plan: Vec<_> = pairs
        .filter(|(experiment, kind)| insisted || experiment.backends.contains(kind))
        .collect();
    ensure!(
        !plan.is_empty(),
        Error::Unavailable("no backend here can run that".into())
    );
    Ok(plan)
}
