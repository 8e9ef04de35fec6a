//! Times the window's render thread from an edit to its first image, on every device, for a picture of 1920 × 1080.

use std::sync::Arc;
use std::time::Duration;

use flamewright_auto::DeviceId;
use flamewright_editor::document::OpenDocument;
use flamewright_editor::layer::EditedLayer;
use flamewright_editor::preview::{Preview, PreviewRequest};
use flamewright_editor::task::Wake;
use flamewright_flame::{Flame, Xform};
use flamewright_output::devices::{Machine, ThisMachine};
use flamewright_output::words::time;

/// How often each kind of edit is made to each built-in flame.
const REPEATS: usize = 4;
/// The time from an image to the next edit, during which the render goes on.
const PAUSE: Duration = Duration::from_millis(7);

/// Edits a flame. The number counts the repeats.
type Edit = fn(&mut Flame, usize);

const EDITS: [(&str, Edit); 4] = [
    ("brightness", |flame, _| flame.tone.brightness *= 1.01),
    ("estimator", |flame, _| flame.estimator.radius += 0.5),
    ("triangle", |flame, _| first_xform(flame).coefs[4] += 0.001),
    ("new variation", |flame, repeat| {
        let name = ["swirl", "polar", "heart", "diamond"][repeat];
        if let Some(term) = first_xform(flame).variation(name) {
            term.weight = 0.001;
        }
    }),
];

fn first_xform(flame: &mut Flame) -> &mut Xform {
    &mut EditedLayer::default().of_mut(flame).xforms[0]
}

/// Requests the flame, and returns the seconds until its first image.
fn latency(preview: &mut Preview, device: DeviceId, flame: &Flame) -> f64 {
    let flame = Arc::new(flame.clone());
    preview.request(Some(PreviewRequest {
        flame: flame.clone(),
        size: [1920, 1080],
        device: Some(device),
        moving: true,
        brightness_of: None,
    }));
    loop {
        assert_eq!(preview.status().error, None);
        std::thread::sleep(Duration::from_micros(200));
        let image = preview
            .take_image()
            .filter(|image| Arc::ptr_eq(&image.flame, &flame));
        if let Some(latency) = image.and_then(|image| image.latency) {
            std::thread::sleep(PAUSE);
            return latency.as_secs_f64();
        }
    }
}

fn main() {
    let gallery = OpenDocument::built_in();
    for (device, info) in ThisMachine.list() {
        let mut preview = Preview::new(Arc::new(ThisMachine), &(Arc::new(|| ()) as Wake));
        println!("{}: {}", device.backend, info.name);
        for (name, edit) in EDITS {
            let mut times = Vec::new();
            for flame in gallery.snapshot().flames() {
                let mut flame = flame.clone();
                // A render that is still under way is slower to answer than a finished one.
                flame.quality = 20_000.0;
                latency(&mut preview, device, &flame);
                for repeat in 0..REPEATS {
                    edit(&mut flame, repeat);
                    times.push(latency(&mut preview, device, &flame));
                }
            }
            times.sort_by(f64::total_cmp);
            let (median, slowest) = (time(times[times.len() / 2]), time(times[times.len() - 1]));
            println!("  {name:<14} median {median:>8}, slowest {slowest:>8}");
        }
    }
}
