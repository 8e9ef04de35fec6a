//! What the commands that make a still share: the options of its picture, and what is told before and during it.

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use clap::{Args, ValueEnum};
use flamewright_flame::Flame;
use flamewright_output::encode::Encoding;
use flamewright_output::picture::PictureFile;
use flamewright_output::still::{Outcome, Sink, Still};
use flamewright_output::streams::is_standard;

use crate::report::{amount, bytes, note, time};
use crate::{interrupt, progress};

#[derive(Args)]
pub struct PictureOptions {
    /// Leave the background out, and write an alpha channel
    #[arg(long)]
    pub transparent: bool,
    /// Bits a channel of a PNG
    #[arg(long, value_enum, default_value = "8")]
    depth: Bits,
    /// The memory to take of each device, as in 2G or 500M. What needs more is made in strips [default: what it has]
    #[arg(long, value_name = "SIZE", value_parser = parse_memory)]
    pub memory: Option<u64>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Bits {
    #[value(name = "8")]
    Eight,
    #[value(name = "16")]
    Sixteen,
}

impl PictureOptions {
    pub fn is_deep(&self) -> bool {
        matches!(self.depth, Bits::Sixteen)
    }

    pub fn set_deep(&mut self, deep: bool) {
        self.depth = if deep { Bits::Sixteen } else { Bits::Eight };
    }

    pub fn encoding(&self, path: &Path) -> Result<Encoding> {
        Encoding::of(path, self.is_deep()).map_err(|reason| anyhow!("{}: {reason}", path.display()))
    }

    pub fn file(&self, path: &Path, flame: &Flame) -> Result<PictureFile> {
        Ok(PictureFile::new(
            path,
            self.encoding(path)?,
            flame.size,
            self.transparent,
        )?)
    }
}

fn parse_memory(text: &str) -> Result<u64, &'static str> {
    let size = parse_size::Config::new()
        .with_binary()
        .parse_size(text.trim());
    size.ok()
        .filter(|&size| size >= 1 << 16)
        .ok_or("it must be a size with its unit, as in 2G or 500M")
}

/// A bare number means seconds.
pub fn parse_time(text: &str) -> Result<Duration, &'static str> {
    let text = text.trim().to_lowercase();
    let seconds = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let time = seconds.or_else(|| humantime::parse_duration(&text).ok());
    time.filter(|time| !time.is_zero())
        .ok_or("it must be a time above 0, as in 45s, 10m or 1h30m")
}

/// Fails if writing `output` would replace `input`, which need not exist yet.
pub fn ensure_apart(output: &Path, input: Option<&Path>, what: &str) -> Result<()> {
    let place = |path: &Path| {
        path.canonicalize()
            .or_else(|_| std::path::absolute(path))
            .ok()
    };
    let apart = is_standard(output) || input.and_then(place) != place(output);
    ensure!(
        apart,
        "{}: the picture would replace its own {what}",
        output.display()
    );
    Ok(())
}

/// Tells the cost of a print, and runs any still under a progress bar.
pub fn finish(still: Still, mut picture: Option<PictureFile>) -> Result<Outcome> {
    let cost = still.cost();
    if cost.streamed {
        let strips = if cost.strips == 1 {
            "one strip".into()
        } else {
            format!("{} strips", cost.strips)
        };
        let mut parts = vec![format!(
            "{strips} in {} of a device's memory",
            bytes(cost.bytes)
        )];
        let host = picture.as_ref().and_then(PictureFile::host_bytes);
        parts.extend(
            host.map(|host| format!("{} of the host's to put the picture together", bytes(host))),
        );
        let iterations = cost.iterations.filter(|&iterations| iterations > 0);
        parts.extend(
            iterations.map(|iterations| format!("{} iterations in all", amount(iterations as f64))),
        );
        parts.extend(
            cost.seconds
                .filter(|&seconds| seconds >= 1.0)
                .map(|seconds| format!("about {} of iterating", time(seconds))),
        );
        note(format_args!("Cost: {}", parts.join(", ")));
        interrupt::catch()?;
    }
    let bar = progress::Bar::new();
    let mut watcher = |share, iterations| {
        bar.show(share, iterations);
        !interrupt::asked()
    };
    Ok(still.run(
        picture.as_mut().map(|picture| picture as &mut dyn Sink),
        &mut watcher,
    )?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_and_times_are_read_as_people_type_them() {
        for text in ["2G", "2g", "2 GB", "2GiB", "2048M", " 2.0G "] {
            assert_eq!(parse_memory(text), Ok(2 << 30), "{text}");
        }
        for text in ["90", "90s", "1m30s", "1.5m", "1M 30S", "1 min 30 sec"] {
            assert_eq!(parse_time(text), Ok(Duration::from_secs(90)), "{text}");
        }
        assert!(
            ["2", "-1G", "lots"]
                .iter()
                .all(|text| parse_memory(text).is_err())
        );
        assert!(
            ["0", "-5", "nan", "inf", "soon"]
                .iter()
                .all(|text| parse_time(text).is_err())
        );
    }
}
