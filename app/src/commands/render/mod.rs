//! `flamewright render`

mod arguments;
mod picture;

use anyhow::{Result, ensure};
use serde_json::{Value, json};

pub use self::arguments::Arguments;
use self::picture::{PendingPicture, PictureReport};
use crate::device::{self, OpenDevice};
use crate::input::FlameFile;
use crate::report::{self, note};
use crate::{interrupt, status};

pub fn run(arguments: &Arguments) -> Result<()> {
    arguments.check()?;
    let flames = FlameFile::open(arguments.file.as_ref())?;
    let indices = chosen_flames(&flames, arguments)?;

    // Devices are slow to open, so that waits for the first flame that can be rendered.
    let mut devices = Vec::new();
    let (mut images, mut failures) = (Vec::new(), Vec::new());
    for &index in &indices {
        let rendered = match PendingPicture::new(&flames, index, arguments) {
            Ok(picture) => {
                if devices.is_empty() {
                    devices = arguments.device.open()?;
                }
                picture.render(&mut devices, arguments)
            }
            Err(error) => Err(error),
        };
        match rendered {
            Ok(image) => images.push(image),
            // With --all, one bad flame does not stop the others.
            Err(error)
                if arguments.all && !status::is_device_error(&error) && !interrupt::asked() =>
            {
                note(format_args!("error: {error:#}"));
                failures.push(json!({ "flame": index, "error": format!("{error:#}") }));
            }
            Err(error) => return Err(error),
        }
    }
    if arguments.json {
        print_json(&devices, arguments.seed, &images, &failures)?;
    }
    ensure!(
        failures.is_empty(),
        "{} of {} flames were not rendered",
        failures.len(),
        indices.len()
    );
    Ok(())
}

fn chosen_flames(flames: &FlameFile, arguments: &Arguments) -> Result<Vec<usize>> {
    let count = flames.count();
    if arguments.all {
        return Ok((0..count).collect());
    }
    if count > 1 && arguments.file.is_some() && arguments.flame.is_none() {
        note(format_args!(
            "This is the first of {count} flames; --flame or --all draws others."
        ));
    }
    Ok(vec![flames.find(arguments.flame.as_deref())?])
}

fn print_json(
    devices: &[OpenDevice],
    seed: u64,
    images: &[PictureReport],
    failures: &[Value],
) -> Result<()> {
    let devices: Vec<_> = devices
        .iter()
        .map(|(kind, backend)| device::json(*kind, backend.as_ref()))
        .collect();
    let first = devices.first().unwrap_or(&Value::Null);
    report::json(&json!({
        "backend": first["backend"], "device": first["device"], "devices": devices, "seed": seed,
        "images": images, "failures": failures,
    }))
}
