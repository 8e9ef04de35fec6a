//! Zooming deep: the box, the way back, the steady brightness, and the film of a dive.

use eframe::egui::PointerButton::Primary;
use eframe::egui::{Key, Modifiers, Role, vec2};
use flamewright_flame::Precision;
use tempfile::tempdir;

use crate::test_window::{TestWindow, flame_in};

/// An even square from −1 to 1.
const SQUARE: &str = r#"<flame name="square" size="48 32" center="0.123456789012345 0.7" scale="12" quality="0.1" temporal_samples="1" estimator_radius="0">
<xform weight="1" color="0" linear="1" coefs="0.5 0 0 0.5 -0.5 -0.5"/>
<xform weight="1" color="0" linear="1" coefs="0.5 0 0 0.5 0.5 -0.5"/>
<xform weight="1" color="1" linear="1" coefs="0.5 0 0 0.5 -0.5 0.5"/>
<xform weight="1" color="1" linear="1" coefs="0.5 0 0 0.5 0.5 0.5"/>
<color index="0" rgb="255 128 0"/><color index="255" rgb="0 128 255"/>
</flame>"#;

/// Zooms into a small box near the middle, and waits for the picture.
fn zoom_in(window: &mut TestWindow) {
    let (middle, scale) = (
        window.middle_of(Role::Canvas, "Flame"),
        window.flame().scale,
    );
    window.keys(Modifiers::NONE, Key::Z);
    window.drag(Primary, middle - vec2(4.0, 3.0), middle + vec2(8.0, 5.0));
    assert!(window.flame().scale > 30.0 * scale);
    window.until_rendered();
    window.until_rendered();
}

#[test]
fn boxes_zoom_deep_and_every_view_comes_back_whole() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::with(home.path(), SQUARE);
    window.until_rendered();
    let mut views = vec![window.flame()];
    for _ in 0..2 {
        zoom_in(&mut window);
        views.push(window.flame());
    }
    let status = window.status();
    assert_eq!(
        (status.precision, status.halves_agree),
        (Precision::F64, Some(true))
    );
    assert!(window.shows("f64") && window.shows("steered") && status.counts.plotted > 1000);

    window.control(Key::S);
    window.until(|window| !window.document().is_modified());
    let saved = flame_in(&home.path().join("in.flame"));
    assert_eq!(
        (saved.center, saved.scale),
        (views[2].center, views[2].scale)
    );

    window.keys(Modifiers::NONE, Key::B);
    assert!(window.flame() == views[1]);
    // The way back is one step to undo, and so is each zoom with its brightness.
    for view in views.iter().rev() {
        window.control(Key::Z);
        assert!(window.flame() == *view);
    }
}

#[test]
fn the_status_bar_and_an_export_tell_of_too_few_samples() {
    let home = tempdir().unwrap();
    // A final xform that remembers earlier steps cannot be steered.
    let last = r#"<finalxform linear="1" macmillan="1e-9" coefs="1 0 0 1 0 0"/></flame>"#;
    let mut window = TestWindow::with(home.path(), &SQUARE.replace("</flame>", last));
    window.until_rendered();
    assert!(window.shows("Done"));
    zoom_in(&mut window);
    assert!(window.shows("Too few samples"));

    window.control(Key::E);
    window.enter("Export width", "48");
    window.enter("Quality", "200");
    window.click("Export");
    window.until(|window| window.shows("is exported, but too few samples"));
}

#[test]
fn the_brightness_follows_the_density_and_a_dive_ends_in_the_view() {
    let home = tempdir().unwrap();
    // The first quarter is now a tenth as dense as the others.
    let uneven = SQUARE.replacen("weight=\"1\"", "weight=\"0.1\"", 1);
    let mut window = TestWindow::with(
        home.path(),
        &uneven.replace("0.123456789012345 0.7", "-0.8 -0.8"),
    );
    window.until_rendered();
    let start = window.flame();
    zoom_in(&mut window);
    let deep = window.flame();
    assert!(
        deep.tone.brightness > 3.0 * start.tone.brightness,
        "{}",
        deep.tone.brightness
    );

    window.click_all(&["File", "Export a dive into this view… ", "PNG frames"]);
    window.enter("Length", "3");
    window.click("Export");
    window.until(|window| window.shows("xported"));
    let [first, middle, last] =
        [0, 1, 2].map(|frame| flame_in(&home.path().join(format!("square/0000{frame}.png"))));
    assert!((middle.scale.powi(2) / (first.scale * last.scale) - 1.0).abs() < 1e-9);
    assert!((last.scale / deep.scale - 1.0).abs() < 1e-9 && last.center == deep.center);
    assert_eq!(last.tone.brightness, deep.tone.brightness);
}
