//! Times the window's render thread from an edit to its frame, on every device, for a picture of 1920 × 1080.

use std::sync::Arc;
use std::time::Duration;

use flamewright_editor::album::Album;
use flamewright_editor::preview::{Preview, Request};
use flamewright_editor::task::Wake;
use flamewright_flame::Flame;
use flamewright_output::devices::{Machine, ThisMachine};
use flamewright_output::words::time;

const EDITS: usize = 4;
/// From a frame to the next edit, in which the render goes on.
const PAUSE: Duration = Duration::from_millis(7);

type Edit = (&'static str, fn(&mut Flame, usize));

const KINDS: [Edit; 4] = [
    ("brightness", |flame, _| flame.tone.brightness *= 1.01),
    ("estimator", |flame, _| flame.estimator.radius += 0.5),
    ("triangle", |flame, _| {
        flame.layers[0].xforms[0].coefs[4] += 0.001
    }),
    ("new variation", |flame, step| {
        let name = ["swirl", "polar", "heart", "diamond"][step];
        flame.layers[0].xforms[0]
            .variation(name)
            .into_iter()
            .for_each(|term| term.weight = 0.001);
    }),
];

fn main() {
    for (device, info) in ThisMachine.list() {
        let mut preview = Preview::new(Arc::new(ThisMachine), &(Arc::new(|| ()) as Wake));
        let mut latency = |flame: &Flame| {
            let flame = Arc::new(flame.clone());
            preview.request(Some(Request {
                flame: flame.clone(),
                size: [1920, 1080],
                device: Some(device),
                moving: true,
            }));
            loop {
                assert_eq!(preview.status().error, None);
                std::thread::sleep(Duration::from_micros(200));
                if let Some(latency) = preview
                    .take_frame()
                    .filter(|frame| Arc::ptr_eq(&frame.flame, &flame))
                    .and_then(|frame| frame.latency)
                {
                    std::thread::sleep(PAUSE);
                    return latency.as_secs_f64();
                }
            }
        };
        println!("{}: {}", device.backend, info.name);
        for (name, edit) in KINDS {
            let mut times = Vec::new();
            for flame in Album::built_in()
                .now()
                .pages
                .iter()
                .filter_map(|page| page.content.as_deref().ok())
            {
                let mut flame = flame.clone();
                // A render that is still under way is the slower to answer.
                flame.quality = 20_000.0;
                latency(&flame);
                times.extend((0..EDITS).map(|step| {
                    edit(&mut flame, step);
                    latency(&flame)
                }));
            }
            times.sort_by(f64::total_cmp);
            println!(
                "  {name:<14} median {:>8}, slowest {:>8}",
                time(times[times.len() / 2]),
                time(times[times.len() - 1])
            );
        }
    }
}
