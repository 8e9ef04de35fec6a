//! The tutorial, from an empty flame to a print and a loop. Only the exports are smaller than the page says.

use eframe::egui::Key;
use tempfile::tempdir;

use crate::test_window::{TestWindow, flame_in};
use crate::tutorial_steps::build_julian;

const PAGE: &str = include_str!("../../../../docs/tutorial.md");

#[test]
fn the_tutorial_leads_to_a_colourful_print_and_a_loop_that_moves() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::start(home.path(), None);
    build_julian(&mut window, |_, name| {
        assert!(PAGE.contains(&format!("{name}.jpg")))
    });
    assert_eq!(window.names(), ["julian"]);
    assert_eq!(flame_in(&home.path().join("julian.flame")), window.flame());
    let [a, b, _, _, e, f] = window.layer().xforms[1].coefs;
    assert!((b.atan2(a).to_degrees() - 45.0).abs() < 1e-9 && [e, f] == [0.3, 0.0]);

    window.control(Key::E);
    window.enter("Export width", "150");
    window.enter("Quality", "50");
    window.click("Export");
    window.until(|window| window.shows("Exported"));
    let print = image::open(home.path().join("julian.png"))
        .unwrap()
        .into_rgb8();
    let leaning = |more: usize, less: usize| {
        let pixels = print.pixels();
        pixels
            .filter(|pixel| pixel[more].saturating_sub(pixel[less]) > 40)
            .count()
    };
    assert!(
        leaning(0, 2) > 500 && leaning(2, 0) > 500,
        "the print lacks its orange or its blue"
    );

    window.enter("Frames per loop", "4");
    window.click_all(&["Export film…", "PNG frames"]);
    window.enter("Export width", "60");
    window.enter("Quality", "50");
    window.click("Export");
    window.until(|window| window.shows("Exported") && !window.shows("julian.png"));
    let frame = |number| {
        image::open(home.path().join(format!("julian/0000{number}.png")))
            .unwrap()
            .into_rgb8()
    };
    let (first, second) = (frame(0), frame(1));
    let moved = first
        .iter()
        .zip(&*second)
        .filter(|(one, other)| one.abs_diff(**other) > 60);
    assert!(moved.count() > 100);
}
