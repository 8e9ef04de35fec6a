//! Playing, scrubbing, keyframes and exporting a film.

use eframe::egui::{Key, Modifiers, PointerButton, Role, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use flamewright_flame::Document;
use tempfile::tempdir;

use crate::test_window::{GASKET, TestWindow};

fn frame(window: &TestWindow) -> f64 {
    window
        .0
        .get_by_label("Frame")
        .accesskit_node()
        .numeric_value()
        .unwrap()
}

fn times(window: &TestWindow) -> Vec<f64> {
    let entries = &window.document().snapshot().entries;
    entries
        .iter()
        .map(|entry| entry.content.as_ref().unwrap().animation.time)
        .collect()
}

/// Drags the playhead to a share of the ruler.
fn scrub(window: &mut TestWindow, share: f32) {
    let ruler = window
        .0
        .get_by_role_and_label(Role::Canvas, "Frames")
        .rect()
        .shrink(10.0);
    window.drag(
        PointerButton::Primary,
        ruler.lerp_inside(vec2(0.9, 0.0)),
        ruler.lerp_inside(vec2(share, 0.0)),
    );
}

#[test]
fn a_loop_plays_round_and_changes_nothing_in_the_file() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::with(home.path(), GASKET);
    window.until_rendered();
    let starts = window.status().starts;
    window.control(Key::T);
    scrub(&mut window, 100.0 / 119.0);
    assert_eq!(frame(&window), 100.0);
    window.keys(Modifiers::NONE, Key::Space);
    window.until(|window| frame(window) < 50.0 && window.status().starts > starts + 3);
    window.click("Repeat");
    window.until(|window| !window.shows("Pause"));
    assert_eq!(frame(&window), 119.0);
    assert!(!window.document().is_modified());
}

#[test]
fn keyframes_are_added_edited_moved_and_exported() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::with(home.path(), GASKET);
    window.click("Timeline");
    window.click("Keyframes");
    window.click("Add keyframe");
    window.enter("Keyframe time", "8");
    window.enter("Brightness", "12.123456");
    scrub(&mut window, 0.25);
    window.click("Add keyframe");
    assert_eq!(times(&window), [0.0, 2.0, 8.0]);
    assert!((window.flame().tone.brightness - 6.123456).abs() < 1e-9);

    let [first, middle] =
        ["Keyframe at 0", "Keyframe at 2"].map(|label| window.middle_of(Role::Button, label));
    window.drag(PointerButton::Primary, middle, first.lerp(middle, 2.5));
    assert_eq!((times(&window), frame(&window)), (vec![0.0, 5.0, 8.0], 5.0));
    window.control(Key::Z);
    assert_eq!(times(&window), [0.0, 2.0, 8.0]);
    window.click("Keyframe at 8");
    assert_eq!(window.flame().animation.time, 8.0);

    window.click("Export film…");
    window.enter("Export width", "60");
    window.click("PNG frames");
    window.click("Export");
    window.until(|window| window.shows("Exported"));
    assert_eq!(home.path().join("in").read_dir().unwrap().count(), 8);
    let fourth = Document::open(&home.path().join("in/00004.png"))
        .unwrap()
        .entry(0)
        .unwrap()
        .flame;
    assert!(fourth.size == [60, 40] && (fourth.tone.brightness - 8.123456).abs() < 1e-9);
}

#[test]
fn flames_without_times_make_transitions_or_are_spaced_out() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::with(home.path(), &GASKET.repeat(3));
    window.control(Key::T);
    window.click("Transitions");
    window.enter("Frames per transition", "30");
    assert!(window.shows("Keyframe at 300"));
    window.click("Keyframes");
    assert!(window.shows("two flames have the time 0"));
    window.click("Space evenly");
    assert_eq!(times(&window), [0.0, 60.0, 120.0]);
    window.keys(Modifiers::NONE, Key::PageDown);
    assert_eq!(frame(&window), 60.0);
    scrub(&mut window, 100.0 / 120.0);
    assert_eq!(
        (frame(&window), window.flame().animation.time),
        (100.0, 120.0)
    );
}

#[test]
fn the_motion_menu_sets_the_blur_of_every_flame() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::with(home.path(), &GASKET.repeat(2));
    window.click_all(&["Timeline", "Motion…", "exp"]);
    window.enter("Temporal exponent", "2");
    window.enter("Shutter", "0.5");
    let flames = window.document().snapshot().flames();
    let blurs: Vec<_> = flames
        .map(|flame| {
            (
                flame.animation.temporal_filter_exp,
                flame.animation.temporal_filter_width,
            )
        })
        .collect();
    assert_eq!(blurs, [(2.0, 0.5); 2]);
}
