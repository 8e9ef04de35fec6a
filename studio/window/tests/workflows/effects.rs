//! The pages for colour rules, weighting fields, backgrounds and solids. Each change must show in the picture.

use eframe::egui::Key;
use flamewright_auto::BackendKind;
use flamewright_engine::picture;
use tempfile::{TempDir, tempdir};

use crate::test_window::{GASKET, TestWindow, flame_in};

/// A window, with the pixels that its flame had at the last look.
struct Watched {
    window: TestWindow,
    home: TempDir,
    pixels: Vec<u8>,
}

impl Watched {
    fn new(flame: &str) -> Self {
        let home = tempdir().unwrap();
        let window = TestWindow::with(home.path(), flame);
        let mut watched = Self {
            window,
            home,
            pixels: Vec::new(),
        };
        watched.changes(|_| ());
        watched
    }

    /// Asserts that the user's actions change the picture, and that saving keeps what they did.
    #[track_caller]
    fn changes(&mut self, actions: impl FnOnce(&mut TestWindow)) {
        actions(&mut self.window);
        self.window.control(Key::S);
        let saved = flame_in(&self.home.path().join("in.flame"));
        assert_eq!(saved, self.window.flame());
        let image = picture(BackendKind::Cpu.open(0).unwrap().as_mut(), &saved, 0).unwrap();
        assert!(image.bytes() != self.pixels, "the picture is as before");
        self.pixels = image.bytes().into();
    }
}

#[test]
fn an_xform_gets_a_colour_rule_and_a_field_that_varies_one_parameter() {
    let mut watched = Watched::new(&GASKET.replacen("linear", r#"curl_c1="0.5" curl"#, 1));
    watched.changes(|window| {
        window.click_all(&["Xforms", "Colour rule page", "Colour rule", "Target"])
    });
    watched.changes(|window| window.enter("Gamma modulation", "0.8"));
    watched.changes(|window| window.click_all(&["Field page", "Field", "Perlin noise"]));
    assert!(watched.window.shows("Noise frequency") && !watched.window.shows("Octaves"));
    watched.changes(|window| {
        window.click_all(&["Parameter 1", "curl c1"]);
        window.enter("Parameter 1 intensity", "0.9");
    });
}

#[test]
fn the_background_becomes_a_gradient_and_an_image_and_a_bad_image_is_named() {
    let mut watched = Watched::new(&GASKET.replace("mood", r#"background="0 0 0.5" mood"#));
    watched.changes(|window| {
        window.click_all(&["Background page", "Background kind", "Four corners"])
    });
    assert!(watched.window.shows("Upper left"));
    let [image, text] = ["sky.png", "text.png"].map(|name| watched.home.path().join(name));
    image::RgbImage::from_pixel(4, 4, image::Rgb([0, 90, 0]))
        .save(&image)
        .unwrap();
    std::fs::write(&text, "Dear all").unwrap();
    watched.window.enter("Image", &text.display().to_string());
    assert!(watched.window.shows("text.png: this is not an image"));
    watched.changes(|window| window.enter("Image", &image.display().to_string()));
    watched.changes(|window| window.click("Remove Image"));
    assert!(!watched.window.shows("Background xforms"));
}

#[test]
fn a_flame_of_jwildfire_gets_a_background_xform() {
    let mut watched = Watched::new(&GASKET.replace("mood", r#"dialect="jwildfire" mood"#));
    watched.changes(|window| {
        window.click_all(&["Background page", "Add background xform"]);
        window.enter("Search variations", "dc_hexagons");
    });
}

#[test]
fn a_solid_is_lit_by_lights_that_are_added_and_turned_and_has_a_material() {
    let mut watched = Watched::new(
        &GASKET
            .replace("linear", "bubble")
            .replace(r#"quality="2""#, r#"quality="20""#),
    );
    watched.changes(|window| window.click_all(&["Solid page", "Solid"]));
    watched.changes(|window| window.click("Add light"));
    watched.changes(|window| window.enter("Azimuth", "70"));
    assert_eq!(watched.window.flame().solid.lights[2].azimuth, 70.0);
    watched.changes(|window| {
        window.click("Materials");
        window.enter("Ambient", "0.1");
    });
    watched.changes(|window| window.click_all(&["Light 1", "Delete light"]));
}
