//! `flamewright render`

use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result, anyhow, ensure};
use clap::ValueEnum;
use flamewright_engine::gpu::Tuning;
use flamewright_engine::{AtomicFile, Backend, Counts, Format, Image, Render};
use flamewright_flame::Entry;
use flamewright_studio::encode::Encoding;
use serde::Serialize;
use serde_json::json;

use crate::input::{Changes, Source};
use crate::report::{self, amount, note, time};
use crate::{device, progress};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  flamewright render sheep.flame -o sheep.png --size 3840x2160 --quality 2000")]
pub struct Arguments {
    /// A file of flam3 XML, or a PNG that carries a flame. Without one, a built-in flame is drawn
    file: Option<PathBuf>,
    /// The picture to write: .png, which carries the flame, .jpg or .exr. It appears whole or not at all
    #[arg(short, long, value_name = "OUT.png")]
    output: PathBuf,
    #[command(flatten)]
    device: device::Several,
    #[command(flatten)]
    changes: Changes,
    /// The same seed on the same device gives the same pixels
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Which flame of the file, by its index from 0 or its name [default: 0]
    #[arg(long, value_name = "INDEX|NAME")]
    flame: Option<String>,
    /// Render every flame of the file, to OUT-000.png, OUT-001.png and so on
    #[arg(long, conflicts_with = "flame")]
    all: bool,
    /// Leave the background out, and write an alpha channel
    #[arg(long)]
    transparent: bool,
    /// Bits a channel of a PNG
    #[arg(long, value_enum, default_value = "8")]
    depth: Bits,
    /// Print what was done as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Bits {
    #[value(name = "8")]
    Eight,
    #[value(name = "16")]
    Sixteen,
}

/// A flame that has been read, and a file that can be written.
struct Job {
    index: usize,
    label: String,
    entry: Entry,
    path: PathBuf,
    file: AtomicFile,
    encoding: Encoding,
    format: Format,
}

#[derive(Serialize)]
struct Rendered {
    file: String,
    flame: usize,
    name: String,
    size: [u32; 2],
    #[serde(flatten)]
    counts: Counts,
    iterations_per_second: f64,
    seconds: Seconds,
    /// On a GPU.
    tuning: Option<Tuning>,
    warnings: Vec<String>,
}

#[derive(Serialize)]
struct Seconds {
    start: f64,
    iterate: f64,
    develop: f64,
    write: f64,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let output = &arguments.output;
    let deep = matches!(arguments.depth, Bits::Sixteen);
    let encoding = Encoding::of(output, deep).map_err(|reason| anyhow!("{}: {reason}", output.display()))?;
    let source = Source::open(arguments.file.as_deref())?;
    let indices =
        if arguments.all { (0..source.count()).collect() } else { vec![source.find(arguments.flame.as_deref())?] };
    if source.count() > 1 && arguments.file.is_some() && !arguments.all && arguments.flame.is_none() {
        note(format_args!("This is the first of {} flames; --flame or --all draws others.", source.count()));
    }

    // The device is opened for the first flame that can be read, so that a mistake is told at once.
    let mut opened = None;
    let (mut images, mut failures) = (Vec::new(), Vec::new());
    for &index in &indices {
        let rendered = match Job::new(&source, index, encoding, arguments) {
            Ok(job) => {
                let (_, backend) = match &mut opened {
                    Some(opened) => opened,
                    None => opened.insert(arguments.device.open()?.swap_remove(0)),
                };
                job.render(backend.as_mut(), arguments)
            }
            Err(error) => Err(error),
        };
        match rendered {
            Ok(image) => images.push(image),
            // One bad flame does not cost the others.
            Err(error) if arguments.all && !crate::is_device_error(&error) => {
                note(format_args!("error: {error:#}"));
                failures.push(json!({ "flame": index, "error": format!("{error:#}") }));
            }
            Err(error) => return Err(error),
        }
    }
    if arguments.json {
        let (kind, device) = opened.as_ref().map(|(kind, backend)| (kind, backend.device())).unzip();
        let seed = arguments.seed;
        report::json(
            &json!({ "backend": kind, "device": device, "seed": seed, "images": images, "failures": failures }),
        )?;
    }
    ensure!(failures.is_empty(), "{} of {} flames were not rendered", failures.len(), indices.len());
    Ok(())
}

impl Job {
    fn new(source: &Source, index: usize, encoding: Encoding, arguments: &Arguments) -> Result<Self> {
        let entry = source.read(index, &arguments.changes)?;
        let path =
            if arguments.all { numbered(&arguments.output, index, source.count()) } else { arguments.output.clone() };
        let same =
            |file: &PathBuf| file.canonicalize().is_ok_and(|file| path.canonicalize().is_ok_and(|path| path == file));
        ensure!(
            !arguments.file.as_ref().is_some_and(same),
            "{}: the picture would replace its own flame",
            path.display()
        );
        let format = encoding.format(entry.flame.size, arguments.transparent);
        let format = format.map_err(|reason| anyhow!("{}: {reason}", path.display()))?;
        let file = AtomicFile::new(&path).with_context(|| format!("cannot write {}", path.display()))?;
        Ok(Self { index, label: source.label(index), entry, path, file, encoding, format })
    }

    fn render(self, backend: &mut dyn Backend, arguments: &Arguments) -> Result<Rendered> {
        let Entry { flame, mut warnings, .. } = self.entry;
        let warn = |warning: &String| note(format_args!("warning: {}: {warning}", self.label));
        warnings.iter().for_each(warn);
        let mut image = Image::new(self.format);

        let mut last = Instant::now();
        let mut lap = || std::mem::replace(&mut last, Instant::now()).elapsed().as_secs_f64();
        let mut render = Render::start(backend, &flame, arguments.seed).with_context(|| self.label.clone())?;
        let start = lap();
        progress::finish(&mut render).with_context(|| self.label.clone())?;
        let iterate = lap();
        render.develop(&mut image).with_context(|| self.label.clone())?;
        let develop = lap();
        let file = self.path.display().to_string();
        self.file
            .write(|out| self.encoding.write(&image, &flame, out))
            .with_context(|| format!("cannot write {file}"))?;
        let seconds = Seconds { start, iterate, develop, write: lap() };

        let counts = render.counts();
        if counts.plotted == 0 {
            let empty = "nothing landed on screen; look at its center, scale and zoom, and its xforms' opacity".into();
            warn(&empty);
            warnings.push(empty);
        }
        let iterations_per_second = counts.iterations as f64 / iterate;
        let ([width, height], total) = (flame.size, time(start + iterate + develop + seconds.write));
        let (iterations, rate) = (amount(counts.iterations as f64), amount(iterations_per_second));
        note(format_args!("{file}: {width}×{height} in {total}, {iterations} iterations at {rate} a second"));
        let (name, size, tuning) = (flame.name, flame.size, backend.tuning().copied());
        Ok(Rendered { file, flame: self.index, name, size, counts, iterations_per_second, seconds, tuning, warnings })
    }
}

/// `out.png` as `out-007.png`, with enough digits for the names to sort.
fn numbered(path: &Path, index: usize, count: usize) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{index:0digits$}.", digits = (count - 1).to_string().len().max(3)));
    name.push(path.extension().unwrap_or("png".as_ref()));
    path.with_file_name(name)
}
