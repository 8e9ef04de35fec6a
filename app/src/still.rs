//! What `render` and `develop` share: the picture's options, and the messages before and during a still.

use std::time::Duration;

use anyhow::{Result, anyhow};
use clap::{Args, ValueEnum};
use flamewright_flame::Flame;
use flamewright_output::Destination;
use flamewright_output::encode::{Embed, Encoding};
use flamewright_output::picture::PictureFile;
use flamewright_output::still::{Cost, Outcome, Sink, Still};

use crate::report::{amount, bytes, note, time};
use crate::{interrupt, progress};

#[derive(Args)]
pub struct PictureOptions {
    /// Leave the background out, and write an alpha channel
    #[arg(long)]
    pub transparent: bool,
    /// Bits per channel of a PNG
    #[arg(long, value_enum, default_value = "8")]
    depth: Bits,
    /// Leave the flame out of a PNG, as for a picture that you sell. A JPEG or an EXR never carries it
    #[arg(long)]
    no_embed: bool,
    /// The memory to take of each device, as in 2G or 500M. A picture that needs more is made in strips [default: all]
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
    pub fn sixteen_bits(&self) -> bool {
        matches!(self.depth, Bits::Sixteen)
    }

    pub fn set_sixteen_bits(&mut self, sixteen: bool) {
        self.depth = if sixteen { Bits::Sixteen } else { Bits::Eight };
    }

    pub fn embed(&self) -> Embed {
        if self.no_embed {
            Embed::Nothing
        } else {
            Embed::Flame
        }
    }

    pub fn encoding(&self, destination: &Destination) -> Result<Encoding> {
        Encoding::of(destination, self.sixteen_bits())
            .map_err(|reason| anyhow!("{destination}: {reason}"))
    }

    pub fn file(&self, destination: &Destination, flame: &Flame) -> Result<PictureFile> {
        let file = PictureFile::new(
            destination,
            self.encoding(destination)?,
            flame.size,
            self.transparent,
        )?;
        Ok(file.with_embed(self.embed()))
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

/// Runs a still under a progress bar. For a print, it first tells the cost.
pub fn finish(still: Still, mut picture: Option<PictureFile>) -> Result<Outcome> {
    let cost = still.cost();
    if cost.streamed {
        print_cost(&cost, picture.as_ref().and_then(PictureFile::host_bytes));
        // A print's draft is large, and must not be left behind.
        interrupt::catch()?;
    }
    let bar = progress::IterationBar::new();
    let mut on_progress = |share, iterations| {
        bar.show(share, iterations);
        !interrupt::asked()
    };
    let sink = picture.as_mut().map(|picture| picture as &mut dyn Sink);
    Ok(still.run(sink, &mut on_progress)?)
}

fn print_cost(cost: &Cost, host_bytes: Option<u64>) {
    let strips = match cost.strips {
        1 => "one strip".into(),
        count => format!("{count} strips"),
    };
    let mut parts = vec![format!(
        "{strips} in {} of a device's memory",
        bytes(cost.bytes_per_device)
    )];
    if let Some(host_bytes) = host_bytes {
        parts.push(format!(
            "{} of the host's to put the picture together",
            bytes(host_bytes)
        ));
    }
    if let Some(iterations @ 1..) = cost.iterations {
        parts.push(format!("{} iterations in all", amount(iterations as f64)));
    }
    if let Some(seconds @ 1.0..) = cost.iteration_seconds {
        parts.push(format!("about {} of iterating", time(seconds)));
    }
    note(format_args!("Cost: {}", parts.join(", ")));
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
