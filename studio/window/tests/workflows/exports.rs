//! Exporting pictures and frames, and what they may replace and embed.

use std::fs;

use eframe::egui::{Key, Modifiers};
use flamewright_auto::BackendKind;
use flamewright_engine::picture;
use flamewright_flame::Document;
use tempfile::tempdir;

use crate::test_window::{GASKET, TestWindow, flame_in};

/// Waits for the export under way to succeed, and takes its card away.
fn finish_export(window: &mut TestWindow) {
    window.until(|window| window.shows("Exported") || window.shows("failed"));
    assert!(window.shows("Exported"));
    window.click("Dismiss");
}

#[test]
fn an_export_is_the_picture_that_a_render_gives_and_a_screenshot_opens_as_a_flame() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::with(home.path(), GASKET);
    window.until_rendered();
    window.control(Key::E);
    window.enter("Export width", "60");
    window.enter("Quality", "50");
    window.enter("Supersample", "2");
    assert!(window.shows("of memory and about"));
    window.click("Export");
    finish_export(&mut window);

    let mut flame = window.flame();
    flame.resize([60, 40]);
    (flame.quality, flame.supersample) = (50.0, 2);
    let rendered = picture(BackendKind::Cpu.open(0).unwrap().as_mut(), &flame, 0).unwrap();
    let mut expected = Vec::new();
    rendered.write_png(&mut expected, &flame).unwrap();
    assert!(fs::read(home.path().join("gasket.png")).unwrap() == expected);

    window.keys(Modifiers::NONE, Key::F12);
    window.until(|window| window.shows("gasket-2.png"));
    assert_eq!(
        flame_in(&home.path().join("gasket-2.png")).layers,
        flame.layers
    );
}

#[test]
fn a_picture_replaces_the_last_one_at_once_but_an_input_only_after_a_question() {
    let home = tempdir().unwrap();
    let path = home.path().join("gasket.png");
    let export_over_it = |window: &mut TestWindow| {
        window.control(Key::E);
        window.enter("Export width", "30");
        window.enter("Path", &path.display().to_string());
        window.click("Replace");
    };
    let mut window = TestWindow::with(home.path(), GASKET);
    for width in ["60", "90"] {
        window.control(Key::E);
        window.enter("Export width", width);
        window.enter("Path", &path.display().to_string());
        window.click(if path.exists() { "Replace" } else { "Export" });
        finish_export(&mut window);
    }
    assert_eq!(flame_in(&path).size, [90, 60]);

    window.drop_file(&path);
    window.until(|window| window.document().file() == Some(&path));
    export_over_it(&mut window);
    assert!(window.shows("gasket.png is an input"));
    window.click_all(&["Don't replace", "Cancel"]);
    assert!(flame_in(&path).size == [90, 60] && !window.shows("gasket.png"));
    export_over_it(&mut window);
    window.click("Replace anyway");
    finish_export(&mut window);
    assert_eq!(flame_in(&path).size, [30, 20]);
}

#[test]
fn another_films_frames_are_replaced_only_after_a_question() {
    let home = tempdir().unwrap();
    let first_frame = home.path().join("gasket/00000.png");
    let mut window = TestWindow::with(home.path(), GASKET);
    window.control(Key::T);
    window.enter("Frames per loop", "2");
    let export = |window: &mut TestWindow, width| {
        window.click_all(&["Export film…", "PNG frames"]);
        window.enter("Export width", width);
        window.click("Export");
    };
    // Exporting the same film again keeps its frames, and asks nothing.
    for _ in 0..2 {
        export(&mut window, "60");
        finish_export(&mut window);
    }
    export(&mut window, "30");
    window.click("Don't replace");
    assert_eq!(flame_in(&first_frame).size, [60, 40]);
    window.click_all(&["Export", "Replace anyway"]);
    finish_export(&mut window);
    assert_eq!(flame_in(&first_frame).size, [30, 20]);
}

#[test]
fn the_choice_to_embed_nothing_is_remembered_and_holds_for_pictures_frames_and_screenshots() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::with(home.path(), GASKET);
    window.control(Key::E);
    window.click_all(&["Embed the flame", "Export"]);
    finish_export(&mut window);
    drop(window);

    let mut window = TestWindow::with(home.path(), GASKET);
    window.until_rendered();
    window.control(Key::T);
    window.enter("Frames per loop", "1");
    window.click_all(&["Export film…", "PNG frames", "Export"]);
    finish_export(&mut window);
    window.keys(Modifiers::NONE, Key::F12);
    window.until(|window| window.shows("gasket-2.png"));
    for name in ["gasket.png", "gasket/00000.png", "gasket-2.png"] {
        let path = home.path().join(name);
        assert!(fs::read(&path).unwrap().starts_with(b"\x89PNG"), "{name}");
        assert!(Document::open(&path).is_err(), "{name}");
    }
}

#[test]
fn an_export_starts_with_the_size_of_the_last_and_its_notice_goes_away() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::with(home.path(), GASKET);
    window.control(Key::E);
    window.enter("Export width", "60");
    window.click("Export");
    window.until(|window| window.shows("Exported"));
    window.until(|window| !window.shows("Exported"));
    drop(window);

    let square = GASKET.replace("120 80", "100 100");
    let mut window = TestWindow::with(home.path(), &square);
    for (clicks, file, size) in [
        (&["Export"][..], "gasket-2.png", [60; 2]),
        (&["Flame's own", "Export"], "gasket-3.png", [100; 2]),
    ] {
        window.control(Key::E);
        window.click_all(clicks);
        finish_export(&mut window);
        assert_eq!(flame_in(&home.path().join(file)).size, size);
    }
}
