//! Playing, scrubbing, keyframes and exporting a film.

use eframe::egui::{Key, Modifiers, PointerButton, Role, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use flamewright_flame::Document;
use tempfile::tempdir;

use crate::desk::{Desk, GASKET};

fn frame(desk: &Desk) -> f64 {
    desk.0
        .get_by_label("Frame")
        .accesskit_node()
        .numeric_value()
        .unwrap()
}

fn times(desk: &Desk) -> Vec<f64> {
    let pages = &desk.0.state().album().now().pages;
    pages
        .iter()
        .map(|page| page.content.as_ref().unwrap().animation.time)
        .collect()
}

/// Drags the playhead to a share of the ruler.
fn scrub(desk: &mut Desk, share: f32) {
    let ruler = desk
        .0
        .get_by_role_and_label(Role::Canvas, "Frames")
        .rect()
        .shrink(10.0);
    desk.drag(
        PointerButton::Primary,
        ruler.lerp_inside(vec2(0.9, 0.0)),
        ruler.lerp_inside(vec2(share, 0.0)),
    );
}

#[test]
fn a_loop_plays_round_and_changes_nothing_in_the_file() {
    let home = tempdir().unwrap();
    let mut desk = Desk::with(home.path(), GASKET);
    desk.until_rendered();
    let starts = desk.0.state().status().starts;
    desk.control(Key::T);
    scrub(&mut desk, 100.0 / 119.0);
    assert_eq!(frame(&desk), 100.0);
    desk.keys(Modifiers::NONE, Key::Space);
    desk.until(|desk| frame(desk) < 50.0 && desk.0.state().status().starts > starts + 3);
    desk.click("Repeat");
    desk.until(|desk| !desk.shows("Pause"));
    assert_eq!(frame(&desk), 119.0);
    assert!(!desk.0.state().album().is_modified());
}

#[test]
fn keyframes_are_added_edited_moved_and_exported() {
    let home = tempdir().unwrap();
    let mut desk = Desk::with(home.path(), GASKET);
    desk.click("Timeline");
    desk.click("Keyframes");
    desk.click("Add keyframe");
    desk.enter("Keyframe time", "8");
    desk.enter("Brightness", "12.123456");
    scrub(&mut desk, 0.25);
    desk.click("Add keyframe");
    assert_eq!(times(&desk), [0.0, 2.0, 8.0]);
    assert!((desk.flame().tone.brightness - 6.123456).abs() < 1e-9);

    let [first, middle] =
        ["Keyframe at 0", "Keyframe at 2"].map(|label| desk.middle_of(Role::Button, label));
    desk.drag(PointerButton::Primary, middle, first.lerp(middle, 2.5));
    assert_eq!((times(&desk), frame(&desk)), (vec![0.0, 5.0, 8.0], 5.0));
    desk.control(Key::Z);
    assert_eq!(times(&desk), [0.0, 2.0, 8.0]);
    desk.click("Keyframe at 8");
    assert_eq!(desk.flame().animation.time, 8.0);

    desk.click("Export film…");
    desk.enter("Export width", "60");
    desk.click("PNG frames");
    desk.click("Export");
    desk.until(|desk| desk.shows("Exported"));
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
    let mut desk = Desk::with(home.path(), &GASKET.repeat(3));
    desk.control(Key::T);
    desk.click("Transitions");
    desk.enter("Frames a transition", "30");
    assert!(desk.shows("Keyframe at 300"));
    desk.click("Keyframes");
    assert!(desk.shows("two flames have the time 0"));
    desk.click("Space evenly");
    assert_eq!(times(&desk), [0.0, 60.0, 120.0]);
    desk.keys(Modifiers::NONE, Key::PageDown);
    assert_eq!(frame(&desk), 60.0);
    scrub(&mut desk, 100.0 / 120.0);
    assert_eq!((frame(&desk), desk.flame().animation.time), (100.0, 120.0));
}
