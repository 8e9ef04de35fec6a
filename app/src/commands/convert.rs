//! `flamewright convert`

use anyhow::{Context, Result, bail, ensure};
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
  flamewright convert sheep.png -o -")]
pub struct Arguments {
    /// A file of flames from any program that flamewright reads, a picture that carries one, or - for standard input
    file: Input,
    /// The file of flam3 XML to write, or - for standard output. It appears whole or not at all
    #[arg(short, long, value_name = "OUT.flame")]
    output: Output,
    /// Only this flame of the file, by its index from 0 or its name
    #[arg(long, value_name = "INDEX|NAME")]
    flame: Option<String>,
    #[command(flatten)]
    variations: VariationsOption,
    #[command(flatten)]
    force: ForceOption,
}

pub fn run(
    Arguments {
        file,
        output,
        flame,
        variations,
        force,
    }: &Arguments,
) -> Result<()> {
    force.check(output, Kind::Flames, [file])?;
    let source = FlameFile::open(Some(file))?;
    let (document, catalog) = (source.document(), variations.catalog()?);
    let indices = if flame.is_some() {
        vec![source.find(flame.as_deref())?]
    } else {
        (0..source.count()).collect()
    };
    let mut flames = Vec::new();
    for &index in &indices {
        let label = source.label(index);
        match document.entry_with(index, catalog) {
            Ok(entry) => {
                entry
                    .warnings
                    .iter()
                    .for_each(|warning| note(format_args!("warning: {label}: {warning}")));
                for missing in entry.flame.missing() {
                    note(format_args!(
                        "warning: {label}: flamewright lacks {missing}, which is kept as it is"
                    ));
                }
                flames.push(entry.flame.to_xml());
            }
            Err(error) if indices.len() == 1 => return Err(error).context(label),
            Err(error) => note(format_args!("error: {label}: {error}")),
        }
    }
    ensure!(
        !flames.is_empty(),
        "{}: none of its flames can be read",
        file
    );
    let in_place = output
        .path()
        .is_some_and(|output| is_same_file(file.path(), output));
    let left_out = (flames.len() < source.count()).then_some("some of its flames would be lost");
    if let Some(reason) = document.reason_to_keep().or(left_out).filter(|_| in_place) {
        bail!("{file}: it is not written over, because {reason}; choose another name");
    }

    let text = document.envelope().wrap(&flames);
    let written =
        AtomicFile::at(output).and_then(|file| file.write(|out| out.write_all(text.as_bytes())));
    written.with_context(|| format!("cannot write {}", output))?;
    note(format_args!(
        "{}: {} of {} converted",
        output,
        flames.len(),
        source.count()
    ));
    ensure!(
        flames.len() == indices.len(),
        "{} of {} flames were left out",
        indices.len() - flames.len(),
        indices.len()
    );
    Ok(())
}
