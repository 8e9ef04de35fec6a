//! `flamewright convert`

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use flamewright_output::AtomicFile;
use flamewright_output::streams::is_standard;

use crate::input::Source;
use crate::report::note;
use crate::variations::VariationsOption;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  flamewright convert cuburn.json -o plain.flame
  flamewright convert sheep.png -o -")]
pub struct Arguments {
    /// A file of flames from any program that flamewright reads, a picture that carries one, or - for standard input
    file: PathBuf,
    /// The file of flam3 XML to write, or - for standard output. It appears whole or not at all
    #[arg(short, long, value_name = "OUT.flame")]
    output: PathBuf,
    /// Only this flame of the file, by its index from 0 or its name
    #[arg(long, value_name = "INDEX|NAME")]
    flame: Option<String>,
    #[command(flatten)]
    variations: VariationsOption,
}

pub fn run(
    Arguments {
        file,
        output,
        flame,
        variations,
    }: &Arguments,
) -> Result<()> {
    let source = Source::open(Some(file))?;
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
        file.display()
    );
    let in_place = file
        .canonicalize()
        .is_ok_and(|file| output.canonicalize().is_ok_and(|output| output == file));
    let keeps_all = flames.len() == source.count() && !document.is_imported();
    let loses = in_place && !keeps_all && !is_standard(output);
    ensure!(
        !loses,
        "{}: writing over it would lose some of it; choose another name",
        file.display()
    );

    let text = document.envelope().wrap(&flames);
    let written =
        AtomicFile::new(output).and_then(|file| file.write(|out| out.write_all(text.as_bytes())));
    written.with_context(|| format!("cannot write {}", output.display()))?;
    note(format_args!(
        "{}: {} of {} converted",
        output.display(),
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
