//! `flamewright info`: lists the flames of a file, and says which of them can be rendered.

use anyhow::{Result, ensure};
use flamewright_engine::work::Work;
use flamewright_flame::{Catalog, Entry, Layer, MissingKind};
use flamewright_output::words;
use serde::Serialize;
use serde_json::json;

use crate::input::FlameFile;
use crate::report;
use crate::stdio::Input;
use crate::variations::VariationsOption;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  flamewright info pack.flame
  flamewright info sheep.png --json")]
pub struct Arguments {
    /// A file or a zip of flames, a picture that carries one, or - for standard input
    file: Input,
    #[command(flatten)]
    variations: VariationsOption,
    /// Print the list as JSON
    #[arg(long)]
    json: bool,
}

/// What is said about one flame. The field names are the keys of the JSON.
#[derive(Default, Serialize)]
struct Summary {
    flame: usize,
    name: String,
    /// The program that saved the flame, as its `version` attribute names it.
    writer: Option<String>,
    dialect: Option<&'static str>,
    size: Option<[u32; 2]>,
    xforms: usize,
    final_xforms: usize,
    variations: Vec<&'static str>,
    missing: Vec<String>,
    warnings: Vec<String>,
    /// Why the flame cannot be rendered even with `--allow-missing`.
    error: Option<String>,
    renders: bool,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let source = FlameFile::open(Some(&arguments.file))?;
    let catalog = arguments.variations.catalog()?;
    let summaries: Vec<_> = (0..source.count())
        .map(|index| Summary::new(&source, index, catalog))
        .collect();
    let file = &arguments.file;
    if arguments.json {
        report::json(&json!({ "file": file.to_string(), "flames": summaries }))?;
    } else {
        summaries.iter().try_for_each(Summary::print)?;
        let whole = summaries.iter().filter(|summary| summary.renders).count();
        report::line(format_args!(
            "{file}: {whole} of {} can be rendered in full",
            summaries.len()
        ))?;
    }
    ensure!(
        summaries.iter().any(|summary| summary.error.is_none()),
        "{file}: none of its flames can be used"
    );
    Ok(())
}

impl Summary {
    fn new(source: &FlameFile, index: usize, catalog: &Catalog) -> Self {
        let name = source.document().name(index).unwrap_or_default();
        let Entry {
            mut flame,
            warnings,
            ..
        } = match source.document().entry_with(index, catalog) {
            Ok(entry) => entry,
            Err(error) => {
                return Self {
                    flame: index,
                    name,
                    error: Some(error.to_string()),
                    ..Self::default()
                };
            }
        };
        flame.allow_missing = true;
        let error = Work::surveyed(&flame).err().map(|error| error.to_string());
        let layers = flame.drawn_layers();
        let terms = layers
            .clone()
            .flat_map(Layer::active_xforms)
            .flat_map(|xform| &xform.terms);
        let mut variations: Vec<_> = terms
            .filter(|term| term.weight != 0.0)
            .map(|term| term.name())
            .collect();
        variations.sort_unstable();
        variations.dedup();
        let named = |missing: flamewright_flame::Missing| match missing.kind {
            MissingKind::Parameter => format!("{} (a parameter)", missing.name),
            _ => missing.name,
        };
        let missing: Vec<_> = flame.missing().into_iter().map(named).collect();
        Self {
            flame: index,
            name,
            writer: flame.writer().map(str::to_owned),
            dialect: Some(flame.dialect.into()),
            size: Some(flame.size),
            xforms: layers.clone().map(|layer| layer.xforms.len()).sum(),
            final_xforms: layers
                .clone()
                .map(|layer| layer.active_finals().len())
                .sum(),
            variations,
            renders: error.is_none() && missing.is_empty(),
            missing,
            warnings,
            error,
        }
    }

    fn print(&self) -> Result<()> {
        let mut facts = vec![format!("{:?}", self.name)];
        if let Some([width, height]) = self.size {
            let finals = if self.final_xforms > 0 {
                format!(" and {} final", self.final_xforms)
            } else {
                String::new()
            };
            facts.extend([
                format!("{width}×{height}"),
                format!("{}{finals}", words::count(self.xforms, "xform")),
            ]);
        }
        facts.extend(
            self.writer
                .iter()
                .map(|writer| format!("saved by {}", writer.escape_debug())),
        );
        report::line(format_args!("{}  {}", self.flame, facts.join(", ")))?;
        let lists = [
            ("variations", self.variations.join(", ")),
            ("lacks", self.missing.join(", ")),
        ];
        let notes = self
            .warnings
            .iter()
            .map(|warning| ("warning", warning.clone()));
        let mut lines = lists
            .into_iter()
            .chain(notes)
            .chain(self.error.clone().map(|error| ("error", error)));
        lines.try_for_each(|(title, text)| {
            if text.is_empty() {
                Ok(())
            } else {
                report::line(format_args!("   {title}: {text}"))
            }
        })
    }
}
