//! The flames that a command works on, and the options that change them.

use std::io::IsTerminal;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use clap::Args;
use flamewright_flame::{Document, Entry, Precision, Sampling};

use crate::report::note;
use crate::stdio::Input;

pub fn read_document(input: &Input) -> Result<Document> {
    if *input == Input::Standard && std::io::stdin().is_terminal() {
        let key = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
        note(format_args!("Paste the flame, and end it with {key}."));
    }
    let document = match input {
        Input::File(path) => Document::open(path),
        Input::Standard => Document::read(input.open()),
    };
    document.with_context(|| input.to_string())
}

pub struct FlameFile {
    /// What messages call the file.
    label: String,
    document: Document,
}

impl FlameFile {
    /// Opens a file or standard input, or by default the built-in flames.
    pub fn open(input: Option<&Input>) -> Result<Self> {
        let (label, document) = match input {
            Some(input) => (input.to_string(), read_document(input)?),
            None => (
                "the built-in flames".into(),
                flamewright_editor::GALLERY.parse()?,
            ),
        };
        Ok(Self { label, document })
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn count(&self) -> usize {
        self.document.count()
    }

    /// What messages call one of the flames.
    pub fn label(&self, index: usize) -> String {
        let mut label = self.label.clone();
        if self.count() > 1 {
            label += &format!(", flame {index}");
        }
        if let Some(member) = self.document.member(index) {
            label += &format!(" (in {})", member.escape_debug());
        }
        label
    }

    /// Finds the flame with this index or, failing that, with this name. By default it is the first.
    pub fn find(&self, wanted: Option<&str>) -> Result<usize> {
        let Some(wanted) = wanted else { return Ok(0) };
        if let Some(index) = wanted
            .trim()
            .parse()
            .ok()
            .filter(|&index| index < self.count())
        {
            return Ok(index);
        }
        let names: Vec<_> = (0..self.count())
            .map(|index| self.document.name(index).unwrap_or_default())
            .collect();
        let matching = |fold: fn(&str) -> String| -> Vec<usize> {
            (0..names.len())
                .filter(|&index| fold(&names[index]) == fold(wanted))
                .collect()
        };
        let mut found = matching(str::to_owned);
        if found.is_empty() {
            found = matching(|name| name.trim().to_lowercase());
        }
        let label = &self.label;
        match found[..] {
            [index] => Ok(index),
            [] => bail!(
                "{label}: there is no flame {wanted:?}; it has {}",
                listed(&names)
            ),
            [first, second, ..] => {
                bail!(
                    "{label}: flames {first} and {second} are both named {wanted:?}; give an index"
                )
            }
        }
    }

    /// Reads one flame, applies the options, and checks that it can be rendered.
    pub fn read(&self, index: usize, changes: &Changes) -> Result<Entry> {
        let mut entry = self
            .document
            .entry_with(index, changes.variations.catalog()?)
            .with_context(|| self.label(index))?;
        let flame = &mut entry.flame;
        if let Some(size) = changes.size {
            flame.resize(size);
        }
        flame.quality = changes.quality.unwrap_or(flame.quality);
        flame.supersample = changes.supersample.unwrap_or(flame.supersample);
        flame.early_clip |= changes.early_clip;
        (flame.precision, flame.sampling) = (changes.precision, changes.sampling);
        changes.palette.apply(flame)?;
        flame.allow_missing = true;
        flame.check().with_context(|| self.label(index))?;
        flame.allow_missing = changes.allow_missing;
        let refused = |error| {
            anyhow!(
                "{}: {error}; --allow-missing renders the rest",
                self.label(index)
            )
        };
        flame.check().map_err(refused)?;
        entry.warnings.extend(
            flame
                .missing()
                .iter()
                .map(|missing| format!("flamewright lacks {missing}, which is left out")),
        );
        Ok(entry)
    }
}

/// The first few flames, each with its index and its name.
fn listed(names: &[String]) -> String {
    let numbered = names.iter().enumerate().take(8);
    let mut items: Vec<_> = numbered
        .map(|(index, name)| format!("{index} {name:?}"))
        .collect();
    if names.len() > items.len() {
        items.push(format!("and so on up to {}", names.len() - 1));
    }
    items.join(", ")
}

#[derive(Args, Default)]
pub struct Changes {
    /// Size in pixels. The framing is kept: all that was in view stays in view
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    pub size: Option<[u32; 2]>,
    /// Samples per pixel
    #[arg(long, value_name = "Q", value_parser = parse_quality, allow_negative_numbers = true)]
    pub quality: Option<f64>,
    /// Histogram cells along the side of a pixel
    #[arg(long, value_name = "S", value_parser = clap::value_parser!(u32).range(1..=16))]
    pub supersample: Option<u32>,
    /// Apply gamma and clip highlights before the filter, as flam3's earlyclip does. Bright edges become smoother
    #[arg(long)]
    pub early_clip: bool,
    /// The numbers that points are computed in [default: f64 only for a flame that f32 cannot draw]
    #[arg(long, value_name = "f32|f64", value_parser = |text: &str| text.parse::<Precision>().or(Err("it must be f32 or f64")))]
    pub precision: Option<Precision>,
    /// Whether samples are steered into the view [default: in a deep zoom, if a trial shows that it helps]
    #[arg(long, value_name = "plain|steered", value_parser = |text: &str| text.parse::<Sampling>().or(Err("it must be plain or steered")))]
    pub sampling: Option<Sampling>,
    /// Leave out the variations and features that flamewright lacks, rather than refuse the flame
    #[arg(long)]
    pub allow_missing: bool,
    #[command(flatten)]
    pub palette: crate::palette::PaletteOption,
    #[command(flatten)]
    pub variations: crate::variations::VariationsOption,
}

impl Changes {
    /// The files that a command reads with these options, if `flames` is its file of flames.
    pub fn inputs_with(&self, flames: Option<&Input>) -> Vec<Input> {
        flames
            .cloned()
            .into_iter()
            .chain(self.palette.input())
            .collect()
    }
}

pub fn parse_size(text: &str) -> Result<[u32; 2], &'static str> {
    let side = |side: &str| side.trim().parse().ok().filter(|&side| side > 0);
    let size = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some([side(width)?, side(height)?]));
    size.ok_or("a size is a width and a height above 0, as in 1920x1080")
}

fn parse_quality(text: &str) -> Result<f64, &'static str> {
    text.trim()
        .parse()
        .ok()
        .filter(|quality: &f64| quality.is_finite() && *quality > 0.0)
        .ok_or("it must be a number above 0")
}

pub fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text
        .trim()
        .parse()
        .ok()
        .filter(|seconds| (0.01..=60.0).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("it must be a number from 0.01 to 60")
}
