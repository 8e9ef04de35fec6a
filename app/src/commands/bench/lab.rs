//! `flamewright bench NAME` and `bench all`, whose options follow from the experiments' descriptions.

use anyhow::{Context, Result, anyhow, ensure};
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches, Subcommand};
use flamewright_auto::{BackendKind, DeviceId};
use flamewright_engine::Error;
use flamewright_lab::experiments::{COMMANDS, measurements};
use flamewright_lab::harness::{self, Experiment, Parameter, Run};
use indicatif::{ProgressBar, ProgressStyle};

use super::results;
use crate::report::{self, note};
use crate::{device, progress};

#[derive(Args)]
struct Common {
    #[command(flatten)]
    device: device::Options,
    /// Use the small default settings even on a GPU
    #[arg(long)]
    quick: bool,
    #[command(flatten)]
    results: results::Options,
}

pub struct Arguments {
    /// `None` stands for `bench all`.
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

/// A subcommand with the options that all experiments have.
fn subcommand(name: &'static str, about: &'static str) -> Command {
    let backend = "The backend to run on; auto runs on every backend that has a device. Naming an absent backend is an error";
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
}

/// The option that sets one of an experiment's parameters.
fn option(parameter: &Parameter) -> Arg {
    let [large, small] = parameter
        .defaults
        .map(|text| if text.is_empty() { "none" } else { text });
    let defaults = if large == small {
        large.into()
    } else {
        format!("{large}; {small} with --quick or without a GPU")
    };
    let help = format!("{} [default: {defaults}]", parameter.about);
    Arg::new(parameter.name)
        .long(parameter.name)
        .value_name("VALUE")
        .allow_hyphen_values(true)
        .long_help(format!("{help}\nThe value is {}", parameter.syntax()))
        .help(help)
}

impl Subcommand for Arguments {
    fn augment_subcommands(command: Command) -> Command {
        let experiments = COMMANDS.map(|experiment| {
            subcommand(experiment.name, experiment.about)
                .args(experiment.parameters.iter().map(option))
        });
        let all = subcommand(
            "all",
            "Run every experiment on every backend that has a device",
        );
        command.subcommands(experiments).subcommand(all)
    }

    fn augment_subcommands_for_update(command: Command) -> Command {
        Self::augment_subcommands(command)
    }

    fn has_subcommand(name: &str) -> bool {
        name == "all" || find(name).is_some()
    }
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let common = &arguments.common;
    let destinations = common.results.open()?;
    let (mut runs, mut last_error) = (Vec::new(), None);
    for (experiment, backend) in plan(arguments.experiment, &common.device)? {
        match run_with_progress(experiment, backend, arguments) {
            Ok(run) => destinations.show(runs.push_mut(run))?,
            // The other backends' results are still worth having.
            Err(error) => {
                if let Some(earlier) = last_error.replace(error) {
                    note(format_args!("error: {earlier:#}"));
                }
            }
        }
    }
    if common.results.json {
        report::line(harness::to_json(&runs))?;
    }
    destinations.save(&runs)?;
    let wrong: usize = runs.iter().map(Run::wrong_rows).sum();
    last_error
        .or((wrong > 0).then(|| Error::Device(format!("{wrong} results are wrong")).into()))
        .map_or(Ok(()), Err)
}

fn run_with_progress(
    experiment: &Experiment,
    backend: BackendKind,
    Arguments {
        settings, common, ..
    }: &Arguments,
) -> Result<Run> {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}%")
        .expect("the template is well-formed");
    let title = format!("{} on {backend}", experiment.name);
    let bar = ProgressBar::new(1000)
        .with_style(style)
        .with_message(title.clone());
    let bar = progress::shown(bar);
    let mut show_progress = |_: &Run, share: f64| {
        bar.set_position((1000.0 * share) as u64);
        true
    };
    let index = common.device.device;
    experiment
        .run(
            DeviceId { backend, index },
            settings,
            common.quick,
            &mut show_progress,
        )
        .map_err(|error| match error {
            // The exit status follows from the engine's error, so it must not stay wrapped.
            harness::Error::Engine(error) => anyhow!(error),
            other => anyhow!(other),
        })
        .context(title)
}

/// Pairs each experiment with each backend that it is to run on.
fn plan(
    experiment: Option<&'static Experiment>,
    options: &device::Options,
) -> Result<Vec<(&'static Experiment, BackendKind)>> {
    let has_device = |kind: &BackendKind| match kind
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
        || BackendKind::ALL.into_iter().filter(has_device).collect(),
        |kind| vec![kind],
    );
    // If the user named both the experiment and the backend, the experiment says why it cannot run.
    let both_named = experiment.is_some() && options.named().is_some();
    let experiments =
        experiment.map_or_else(|| measurements().collect(), |experiment| vec![experiment]);
    let pairs = experiments
        .into_iter()
        .flat_map(|experiment: &'static Experiment| {
            kinds.iter().map(move |&kind| (experiment, kind))
        });
    let plan: Vec<_> = pairs
        .filter(|(experiment, kind)| both_named || experiment.backends.contains(kind))
        .collect();
    ensure!(
        !plan.is_empty(),
        Error::Unavailable("no backend on this machine can run that experiment".into())
    );
    Ok(plan)
}
