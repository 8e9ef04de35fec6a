//! `flamewright info`

use anyhow::{Result, ensure};
use flamewright_engine::work::Work;
use flamewright_flame::{Catalog, Entry, MissingKind};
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
    /// A file of flames, a picture that carries one, or - for standard input
    file: Input,
    #[command(flatten)]
    variations: VariationsOption,
    /// Print the list as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Default, Serialize)]
struct Summary {
    flame: usize,
    name: String,
    /// The program that saved it, in its own words.
    writer: Option<String>,
    dialect: Option<&'static str>,
    size: Option<[u32; 2]>,
    xforms: usize,
    final_xforms: usize,
    variations: Vec<&'static str>,
    missing: Vec<String>,
    warnings: Vec<String>,
    /// Why not even `--allow-missing` renders it.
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
            mut warnings,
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
        let error = Work::of_any_size(&flame)
            .err()
            .map(|error| error.to_string());
        warnings.extend(flame.depth_warning());
        let terms = flame.layers[0]
            .xforms
            .iter()
            .chain(flame.layers[0].active_finals())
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
            dialect: Some(flame.dialect.label()),
            size: Some(flame.size),
            xforms: flame.layers[0].xforms.len(),
            final_xforms: flame.layers[0].active_finals().len(),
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
            let plural = if self.xforms == 1 { "" } else { "s" };
            facts.extend([
                format!("{width}×{height}"),
                format!("{} xform{plural}{finals}", self.xforms),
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
