//! Writes the manual's screenshots to docs/pictures: `cargo test --test manual_pictures`.
//!
//! It needs a graphics driver, but no display. With `-- FOLDER SCALE`, it writes the whole window to that folder
//! instead, zoomed by SCALE, for looking at the layout.

#[allow(dead_code, reason = "the workflow tests use the rest")]
#[path = "workflows/test_window.rs"]
mod test_window;
#[path = "workflows/tutorial_steps.rs"]
mod tutorial_steps;

use std::path::{Path, PathBuf};
use std::time::Duration;

use eframe::egui::{Key, Modifiers, PointerButton, Role};
use image::DynamicImage;
use image::codecs::jpeg::JpegEncoder;
use test_window::TestWindow;

/// The flame is photographed once it has this many samples for each pixel.
const QUALITY: f64 = 100.0;
const JPEG_QUALITY: u8 = 80;

/// A part of the window, as its left, top, width and height.
type Part = [u32; 4];
const WHOLE: Part = [0, 0, 1280, 720];
const INSPECTOR: Part = [950, 24, 330, 670];
const BESIDE_THE_LIST: Part = [156, 24, 1124, 670];
const DIALOG: Part = [385, 214, 510, 292];

/// Each picture of the inspector, with the clicks that lead to it from the one before.
const PANELS: [(&str, &[&str]); 11] = [
    ("look", &["Look"]),
    ("grade", &["Grade page"]),
    (
        "background",
        &["Background page", "Background kind", "Four corners"],
    ),
    ("camera", &["Camera"]),
    ("palette", &["Palette"]),
    ("variations", &["Xforms"]),
    ("triangle", &["Triangle page"]),
    (
        "colour-rule",
        &["Colour rule page", "Colour rule", "Target"],
    ),
    ("field", &["Field page", "Field", "Perlin fractal noise"]),
    ("xaos", &["More", "Add linked xform after", "Xaos"]),
    ("layers", &["Layers", "Add layer"]),
];

struct Photographer {
    folder: PathBuf,
    /// The zoom, if whole windows are wanted.
    scale: Option<f32>,
}

impl Photographer {
    fn take(&self, window: &mut TestWindow, name: &str, [x, y, width, height]: Part) {
        window.0.remove_cursor();
        window.0.set_pixels_per_point(self.scale.unwrap_or(1.0));
        // Thumbnails and the other views tell nobody when they are done, so they are given some seconds. Notices
        // go away meanwhile.
        for _ in 0..30 {
            std::thread::sleep(Duration::from_millis(100));
            window.0.run_steps(4);
        }
        if width > INSPECTOR[2] && window.shows("Layers") {
            window.until(|window| window.status().settled || window.status().quality >= QUALITY);
        }
        let mut image = DynamicImage::from(window.0.render().expect("a graphics driver"));
        window.0.set_pixels_per_point(1.0);
        window.pause();
        if self.scale.is_none() {
            image = image.crop_imm(x, y, width, height);
        }
        let mut jpeg = Vec::new();
        let encoder = JpegEncoder::new_with_quality(&mut jpeg, JPEG_QUALITY);
        image.into_rgb8().write_with_encoder(encoder).unwrap();
        let path = self.folder.join(name).with_extension("jpg");
        std::fs::write(&path, jpeg).unwrap();
        println!("{}", path.display());
    }
}

fn main() {
    let mut arguments = std::env::args().skip(1);
    let manual = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/pictures");
    let photographer = Photographer {
        folder: arguments.next().map_or_else(manual, PathBuf::from),
        scale: arguments
            .next()
            .map(|scale| scale.parse().expect("SCALE is a number")),
    };
    std::fs::create_dir_all(&photographer.folder).unwrap();
    let home = tempfile::tempdir().unwrap();
    let window = &mut TestWindow::start(home.path(), None);

    window.click("Xforms");
    photographer.take(window, "window", WHOLE);
    for (name, clicks) in PANELS {
        window.click_all(clicks);
        photographer.take(window, name, INSPECTOR);
    }
    window.click_all(&["Look", "Solid page", "Solid"]);
    photographer.take(window, "solid", INSPECTOR);
    window.click("Tone page");
    while window.document().can_undo() {
        window.control(Key::Z);
    }
    window.control(Key::E);
    window.enter("Path", "first-light.png");
    photographer.take(window, "export", DIALOG);
    window.keys(Modifiers::NONE, Key::Escape);
    window.click_all(&["Scripts", "Grand julians"]);
    photographer.take(window, "script", DIALOG);
    window.keys(Modifiers::NONE, Key::Escape);
    window.click("Library");
    window.enter("Library folder", "../editor/flames");
    photographer.take(window, "library", BESIDE_THE_LIST);
    window.click("Side by side");
    window.until(|window| window.shows("sampling noise"));
    photographer.take(window, "side-by-side", BESIDE_THE_LIST);
    window.click("Explore");
    window.until(|window| window.shows("Add flame 12"));
    photographer.take(window, "explore", BESIDE_THE_LIST);
    window.click_all(&["Lab", "Occupancy", "Run"]);
    window.enter("Results file", "lab.json");
    photographer.take(window, "lab", WHOLE);

    tutorial_steps::build_julian(window, |window, name| {
        photographer.take(window, name, BESIDE_THE_LIST)
    });

    window.click_all(&["Look", "Tone page"]);
    let place = window.middle_of(Role::Slider, "Gamma");
    window.drag(PointerButton::Secondary, place, place);
    window.click("Set key");
    for (frame, gamma) in [("60", "2.5"), ("120", "3.5")] {
        window.enter("Frame", frame);
        window.enter("Gamma", gamma);
    }
    photographer.take(window, "tracks", BESIDE_THE_LIST);
}
