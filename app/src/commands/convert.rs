//! `flamewright convert`: writes the flames of a file as flam3's XML, or in another program's terms.

use anyhow::{Context, Result, bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use flamewright_flame::{Dialect, Entry};
use flamewright_output::AtomicFile;
use flamewright_output::overwrite::{Kind, is_same_file};

use crate::input::FlameFile;
use crate::overwrite::ForceOption;
use crate::report::note;
use crate::stdio::{Input, Output};
use crate::variations::VariationsOption;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  flamewright convert cuburn.json -o plain.flame
  flamewright convert pack.zip --for apophysis -o pack.flame
  flamewright convert sheep.png -o -")]
pub struct Arguments {
    /// A file or a zip of flames from any program that flamewright reads, a picture that carries a flame, or - for
    /// standard input
    file: Input,
    /// The file of flames to write, or - for standard output. It appears whole or not at all
    #[arg(short, long, value_name = "OUT.flame")]
    output: Output,
    /// Convert only this flame of the file, given by its index from 0 or its name
    #[arg(long, value_name = "INDEX|NAME")]
    flame: Option<String>,
    /// Write the flames in this program's terms, and name what it cannot hold. Without this option nothing is left
    /// out, and the file reads back as the same flames
    #[arg(long = "for", value_name = "PROGRAM", ignore_case = true, value_parser = program_parser())]
    program: Option<Dialect>,
    #[command(flatten)]
    variations: VariationsOption,
    #[command(flatten)]
    force: ForceOption,
}

fn program_parser() -> impl TypedValueParser<Value = Dialect> {
    let names = Dialect::ALL.iter().map(<&str>::from);
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Dialect>())
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let Arguments { file, output, .. } = arguments;
    let source = FlameFile::open(Some(file))?;
    let document = source.document();
    let in_place = output
        .path()
        .is_some_and(|output| is_same_file(file.path(), output));
    let keep = |reason| bail!("{file} is not written over, because {reason}; choose another name");
    if let Some(reason) = document.reason_to_keep().filter(|_| in_place) {
        return keep(reason);
    }
    arguments.force.check(output, Kind::Flames, [file])?;

    let indices = match arguments.flame.as_deref() {
        Some(wanted) => vec![source.find(Some(wanted))?],
        None => (0..source.count()).collect(),
    };
    let mut flames = Vec::new();
    for &index in &indices {
        let label = source.label(index);
        match document.entry_with(index, arguments.variations.catalog()?) {
            Ok(entry) => flames.push(convert(entry, arguments.program, &label)),
            Err(error) if indices.len() == 1 => return Err(error).context(label),
            Err(error) => note(format_args!("error: {label}: {error}")),
        }
    }
    ensure!(!flames.is_empty(), "{file}: none of its flames can be read");
    if in_place && flames.len() < source.count() {
        return keep("some of its flames would be lost");
    }
    if in_place && document.has_loose_text() {
        note(format_args!(
            "warning: {file}: the text outside its XML is left out"
        ));
    }

    let text = document.envelope().wrap(&flames);
    AtomicFile::at(output)
        .and_then(|file| file.write(|out| out.write_all(text.as_bytes())))
        .with_context(|| format!("cannot write {output}"))?;
    note(format_args!(
        "{output}: {} of {} converted",
        flames.len(),
        source.count()
    ));
    let left_out = indices.len() - flames.len();
    ensure!(
        left_out == 0,
        "{left_out} of {} flames were left out",
        indices.len()
    );
    Ok(())
}

/// Returns the XML of one flame, and prints its warnings.
fn convert(entry: Entry, program: Option<Dialect>, label: &str) -> String {
    let Entry {
        flame,
        mut warnings,
        ..
    } = entry;
    let xml = if let Some(program) = program {
        let export = flame.to_xml_for(program);
        warnings.extend(export.losses);
        export.xml
    } else {
        let missing = flame.missing().into_iter();
        warnings.extend(
            missing.map(|missing| format!("flamewright lacks {missing}, which is kept as it is")),
        );
        let differences = flame.flam3_differences();
        if !differences.is_empty() {
            warnings.push(format!(
                "flam3 will not draw this flame as flamewright does, and --for flam3 comes as near as it can: {}",
                differences.join("; ")
            ));
        }
        flame.to_xml()
    };
    for warning in warnings {
        note(format_args!("warning: {label}: {warning}"));
    }
    xml
}
