//! `flamewright script`

use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use flamewright_editor::document::OpenEntry;
use flamewright_flame::Envelope;
use flamewright_output::overwrite::{Kind, is_same_file};
use flamewright_output::{AtomicFile, words};
use flamewright_script::{BUNDLED, Run, Script};

use crate::input::FlameFile;
use crate::overwrite::ForceOption;
use crate::report::{line, note, warn};
use crate::status::UsageError;
use crate::stdio::{Input, Output};
use crate::variations::VariationsOption;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  flamewright script --list
  flamewright script grand-julians --set count=20 -o julians.flame
  flamewright script brighten.rhai pack.flame -o brighter.flame")]
pub struct Arguments {
    /// A file in the language Rhai, the name of a script that comes with flamewright, or - for standard input
    #[arg(required_unless_present = "list")]
    script: Option<Input>,
    /// The file of flames that the script works on, or - for standard input
    flames: Option<Input>,
    /// The file to write all flames to afterwards, or - for standard output
    #[arg(short, long, value_name = "OUT.flame")]
    output: Option<Output>,
    /// The flame that the script knows as `flame`, given by its index from 0 or its name [default: the first]
    #[arg(long, value_name = "INDEX|NAME", requires = "flames")]
    flame: Option<String>,
    /// Give one of the numbers that the script asks for
    #[arg(long, value_name = "NAME=NUMBER", value_parser = parse_setting)]
    set: Vec<(String, f64)>,
    /// The same seed gives the same random numbers [default: a new one each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// End the script with an error after this long, as in 45s or 10m [default: 60s]
    #[arg(long, value_name = "TIME", value_parser = humantime::parse_duration)]
    time_limit: Option<Duration>,
    /// List the scripts that come with flamewright, and what they ask for
    #[arg(long, conflicts_with = "script")]
    list: bool,
    #[command(flatten)]
    variations: VariationsOption,
    #[command(flatten)]
    force: ForceOption,
}

fn parse_setting(text: &str) -> Result<(String, f64), &'static str> {
    let setting = text
        .split_once('=')
        .and_then(|(name, value)| Some((name.trim().into(), value.trim().parse().ok()?)));
    setting
        .filter(|(_, value): &(_, f64)| value.is_finite())
        .ok_or("it must be a name and a number, as in count=5")
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let Some(script_file) = &arguments.script else {
        return list();
    };
    let Arguments { flames, output, .. } = arguments;
    ensure!(
        *script_file != Input::Standard || *flames != Some(Input::Standard),
        UsageError("only one of the script and the flames can come from standard input")
    );
    let script = read_script(script_file, &arguments.set)?;
    let source = flames
        .as_ref()
        .map(|input| FlameFile::open(Some(input)))
        .transpose()?;
    let target = output
        .as_ref()
        .map(|output| prepare_output(arguments, output, source.as_ref()))
        .transpose()?;

    let catalog = arguments.variations.catalog()?;
    let (given, current) = match &source {
        Some(source) => (
            OpenEntry::all_of(source.document(), catalog),
            source.find(arguments.flame.as_deref())?,
        ),
        None => (Vec::new(), 0),
    };
    for (index, entry) in given.iter().enumerate() {
        if let (Err(unreadable), Some(source)) = (&entry.content, &source) {
            warn(format_args!(
                "{}: {}; the flame is kept as it is",
                source.label(index),
                unreadable.error
            ));
        }
    }
    let seed = arguments.seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
    let outcome = Run {
        script,
        entries: given.clone(),
        current,
        catalog: catalog.clone(),
        seed,
        time_limit: arguments.time_limit.unwrap_or(Run::USUAL_TIME_LIMIT),
        stop: Default::default(),
    }
    .finish();
    match outcome.printed.strip_suffix('\n') {
        Some(printed)
            if output
                .as_ref()
                .is_some_and(|output| output.is_standard_output()) =>
        {
            note(printed)
        }
        Some(printed) => line(printed)?,
        None => (),
    }
    let entries = outcome.entries.map_err(|error| anyhow!(error))?;

    let Some((output, file)) = output.as_ref().zip(target) else {
        if !OpenEntry::are_same(&entries, &given) {
            warn("the script has changed the flames, but they are only saved with -o");
        }
        return Ok(());
    };
    ensure!(!entries.is_empty(), "the script leaves no flame to write");
    let envelope = source.map_or_else(Envelope::default, |source| source.document().envelope());
    let text = envelope.wrap(entries.iter().map(OpenEntry::to_xml));
    file.write(|out| out.write_all(text.as_bytes()))
        .with_context(|| format!("cannot write {output}"))?;
    let written = words::count(entries.len(), "flame");
    note(format_args!("{output}: {written} from seed {seed}"));
    Ok(())
}

fn list() -> Result<()> {
    for script in BUNDLED.iter().filter_map(|(name, _)| Script::bundled(name)) {
        line(format_args!("{}\n  {}", script.label, script.description))?;
        for input in script.inputs {
            line(format_args!(
                "  --set {}={}: {}",
                input.name, input.value, input.help
            ))?;
        }
    }
    Ok(())
}

/// Reads a file or, if there is none of that name, a bundled script. Its inputs then take the values of `--set`.
fn read_script(input: &Input, settings: &[(String, f64)]) -> Result<Script> {
    let bundled = input
        .path()
        .to_str()
        .filter(|_| !input.path().is_file())
        .and_then(Script::bundled);
    let read = || Script::read(&input.to_string(), input.open()).map_err(|error| anyhow!(error));
    let mut script = bundled.map_or_else(read, Ok)?;
    for (name, value) in settings {
        let Some(asked) = script
            .inputs
            .iter_mut()
            .find(|asked| asked.name.eq_ignore_ascii_case(name))
        else {
            let names: Vec<_> = script.inputs.iter().map(|asked| &*asked.name).collect();
            let asked = if names.is_empty() {
                "nothing".into()
            } else {
                names.join(", ")
            };
            bail!("--set {name}: {} asks for {asked}", script.label);
        };
        ensure!(
            !asked.is_whole || value.fract() == 0.0,
            "--set {name}: {value} is not a whole number"
        );
        asked.value = *value;
    }
    Ok(script)
}

/// Applies the overwrite rule, and checks that the file can be written, before the script runs.
fn prepare_output(
    arguments: &Arguments,
    output: &Output,
    source: Option<&FlameFile>,
) -> Result<AtomicFile> {
    let paths = arguments.flames.as_ref().zip(output.path());
    let in_place = paths.is_some_and(|(input, output)| is_same_file(input.path(), output));
    if let Some(reason) = source
        .and_then(|source| source.document().reason_to_keep())
        .filter(|_| in_place)
    {
        bail!("{output} is not written over, because {reason}; choose another name");
    }
    arguments.force.check(
        output,
        Kind::Flames,
        arguments.script.iter().chain(&arguments.flames),
    )?;
    AtomicFile::at(output).with_context(|| format!("cannot write {output}"))
}
