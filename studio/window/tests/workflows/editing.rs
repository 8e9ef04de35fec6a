use eframe::egui::PointerButton::{Primary, Secondary};
use eframe::egui::{
    Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, Role, TouchPhase, vec2,
};
use egui_kittest::kittest::Queryable;
use flamewright_editor::{camera, gradient};
use tempfile::tempdir;

use crate::desk::{Desk, GASKET};

#[track_caller]
fn assert_near(found: [f64; 2], expected: [f64; 2]) {
    assert!(
        (found[0] - expected[0]).hypot(found[1] - expected[1]) < 0.01,
        "{found:?} against {expected:?}"
    );
}

/// Points of the screen for each unit of the gasket's plane, while its picture fills the canvas's width.
fn unit(desk: &Desk) -> f32 {
    (desk
        .0
        .get_by_role_and_label(Role::Canvas, "Flame")
        .rect()
        .width()
        - 20.0)
        / 120.0
        * 25.0
}

#[test]
fn looking_at_everything_changes_nothing_and_then_the_window_rests() {
    let home = tempdir().unwrap();
    let mut desk = Desk::with(
        home.path(),
        &GASKET.replace(
            "mood",
            r#"gamma="9.87654321" vibrancy="-3" rotate="725" cam_pitch="0.7654321" mood"#,
        ),
    );
    desk.click("Brightness");
    desk.keys(Modifiers::NONE, Key::Enter);
    for label in [
        "Xforms",
        "Xform 2",
        "Post affine",
        "Xaos",
        "Palette",
        "Camera",
        "Look",
        "Red",
    ] {
        desk.click(label);
    }
    assert!(!desk.0.state().album().can_undo());
    desk.0.remove_cursor();
    desk.until_rendered();
    desk.until(|desk| !desk.0.ctx.has_requested_repaint());
}

#[test]
fn each_camera_gesture_follows_the_pointer_and_is_one_step() {
    let home = tempdir().unwrap();
    let mut desk = Desk::with(home.path(), GASKET);
    let (start, middle, unit) = (
        desk.flame(),
        desk.middle_of(Role::Canvas, "Flame"),
        unit(&desk),
    );
    desk.drag(Primary, middle, middle + vec2(unit, -0.5 * unit));
    assert_near(desk.flame().center, [-1.0, 0.5]);

    desk.event(Event::PointerMoved(middle + vec2(unit, 0.0)));
    for _ in 0..3 {
        let (unit, delta) = (MouseWheelUnit::Line, vec2(0.0, 1.0));
        desk.0.event(Event::MouseWheel {
            unit,
            delta,
            phase: TouchPhase::Move,
            source: MouseWheelSource::Wheel,
            modifiers: Modifiers::NONE,
        });
        desk.0.step();
    }
    desk.0.run_steps(20);
    assert!(desk.flame().scale > 1.2 * start.scale);
    assert_near(camera::to_plane(&desk.flame(), [25.0, 0.0]), [0.0, 0.5]);

    desk.drag(
        Secondary,
        middle + vec2(100.0, 0.0),
        middle + vec2(0.0, 100.0),
    );
    assert!((desk.flame().rotate - 90.0).abs() < 0.1);
    desk.keys(Modifiers::NONE, Key::F);
    assert!(desk.flame().center[0].abs() < 0.5);
    (0..4).for_each(|_| desk.control(Key::Z));
    assert!(desk.flame() == start && !desk.0.state().album().can_undo());
    desk.control(Key::Y);
    assert_near(desk.flame().center, [-1.0, 0.5]);
}

#[test]
fn toning_keeps_the_samples() {
    let home = tempdir().unwrap();
    let mut desk = Desk::with(home.path(), GASKET);
    desk.until_rendered();
    let before = desk.0.state().status();
    let gamma = desk.middle_of(Role::Slider, "Gamma");
    desk.drag(Primary, gamma, gamma - vec2(30.0, 0.0));
    desk.enter("Brightness", "12,5");
    desk.enter("Estimator radius", "3");
    desk.enter("Vibrancy", "nan");
    desk.until_rendered();
    let (flame, after) = (desk.flame(), desk.0.state().status());
    assert!(
        flame.tone.gamma < 3.0
            && [
                flame.tone.brightness,
                flame.estimator.radius,
                flame.tone.vibrancy
            ] == [12.5, 3.0, 1.0]
    );
    assert_eq!((after.starts, after.counts), (before.starts, before.counts));
    (0..3).for_each(|_| desk.control(Key::Z));
    assert!(!desk.0.state().album().is_modified());
}

#[test]
fn a_curve_is_bent_without_new_samples_and_its_points_keep_their_order() {
    let home = tempdir().unwrap();
    let mut desk = Desk::with(home.path(), GASKET);
    desk.until_rendered();
    let before = desk.0.state().status();
    desk.click("Green");
    let [second, last] = ["Point 2", "Point 5"].map(|point| desk.middle_of(Role::Button, point));
    desk.drag(Primary, second, last + vec2(0.0, -40.0));
    desk.0.get_by_label("Point 4").click_secondary();
    desk.pause();
    desk.enter("Point output", "0.25");
    let curves = desk.flame().tone.curves;
    assert_eq!(
        curves[2].points(),
        [[0.0, 0.0], [0.49, 1.0], [0.5, 0.25], [1.0, 1.0]]
    );
    desk.until_rendered();
    assert!(curves[0].changes_nothing() && desk.0.state().status().starts == before.starts);
    desk.click("Reset curve");
    assert!(desk.flame().tone.curves[2].changes_nothing());
}

#[test]
fn the_camera_tips_the_flame_and_fitting_frames_what_it_then_sees() {
    let home = tempdir().unwrap();
    let mut desk = Desk::with(home.path(), GASKET);
    desk.keys(Modifiers::NONE, Key::F);
    let flat = desk.flame();
    desk.click("Camera");
    desk.enter("Pitch", "80");
    desk.keys(Modifiers::NONE, Key::F);
    // The square gasket has become a strip, which the frame's width limits, and no longer its height.
    let tipped = desk.flame();
    assert!(
        tipped.view.pitch == 80f64.to_radians()
            && (1.3..1.7).contains(&(tipped.scale / flat.scale))
    );

    let middle = desk.middle_of(Role::Canvas, "Flame");
    desk.drag_with(
        Modifiers::COMMAND,
        Primary,
        middle,
        middle + vec2(100.0, 50.0),
    );
    let turned = desk.flame();
    assert_near(
        [turned.view.yaw, turned.view.pitch],
        [0.5, tipped.view.pitch - 0.25],
    );
    assert_eq!(turned.center, tipped.center);
    desk.click("From above");
    assert_eq!(desk.flame().view, flat.view);
}

#[test]
fn a_triangle_is_picked_dragged_and_snapped() {
    let home = tempdir().unwrap();
    let mut desk = Desk::with(home.path(), GASKET);
    let (middle, unit) = (desk.middle_of(Role::Canvas, "Flame"), unit(&desk));
    desk.click("Xforms");
    desk.click("Snap");
    let inside = middle + unit * vec2(0.65, 0.65);
    desk.drag(Primary, inside, inside + unit * vec2(0.21, -0.29));
    let corner = middle + unit * vec2(1.2, 0.2);
    desk.drag(Primary, corner, corner + unit * vec2(0.0, -0.1));
    let flame = desk.flame();
    assert_eq!(
        (flame.center, &flame.layers[0].xforms[1].coefs[4..]),
        ([0.0; 2], &[0.7, 0.2][..])
    );
    assert_near(
        [
            flame.layers[0].xforms[1].coefs[0],
            flame.layers[0].xforms[1].coefs[1],
        ],
        [0.5, -0.1],
    );

    desk.click("Post affine");
    desk.enter("O x", "-0.25");
    assert_eq!(desk.flame().layers[0].xforms[1].post[4], -0.25);
}

#[test]
fn xforms_variations_xaos_and_the_palette_are_edited_and_all_undone() {
    let home = tempdir().unwrap();
    let mut desk = Desk::with(home.path(), GASKET);
    let start = desk.flame();
    for label in ["Xforms", "Xform 2", "Duplicate xform", "Solo"] {
        desk.click(label);
    }
    desk.enter("Search variations", " JULIAN");
    desk.enter("julian_power", "5");
    for label in [
        "Remove linear",
        "Xform 3",
        "Delete xform",
        "Add final xform",
        "Symmetry",
        "Mirror",
        "Xaos",
    ] {
        desk.click(label);
    }
    desk.enter("From 2 to 1", "0.5");
    desk.click("Palette");
    desk.click("ember");
    desk.enter("Rotate", "10");
    desk.until_rendered();

    let flame = desk.flame();
    let terms: Vec<_> = flame.layers[0].xforms[2]
        .terms
        .iter()
        .map(|term| (term.name(), term.parameters().collect::<Vec<_>>()))
        .collect();
    assert!(
        terms.len() == 1 && terms[0].0 == "julian" && terms[0].1.contains(&("julian_power", 5.0))
    );
    assert_eq!(
        (
            &flame.layers[0].xforms[0].chaos[..],
            &flame.layers[0].xforms[1].chaos[..]
        ),
        (&[1.0, 2.0, 2.0][..], &[0.5][..])
    );
    assert_eq!(
        (
            flame.layers[0].xforms.len(),
            flame.layers[0].solo_xform,
            flame.layers[0].active_finals().first().is_some()
        ),
        (4, Some(2), true)
    );
    assert_eq!(
        flame.layers[0].palette,
        gradient::rotated(&gradient::presets()[1].1.palette(), 10)
    );
    assert_eq!(desk.0.state().status().error, None);

    let stop = desk.middle_of(Role::Button, "Stop 1");
    desk.drag(Primary, stop, stop + vec2(60.0, 0.0));
    assert_ne!(desk.flame().layers[0].palette, flame.layers[0].palette);
    (0..12).for_each(|_| desk.control(Key::Z));
    assert!(desk.flame() == start && !desk.0.state().album().can_undo());
}

#[test]
fn a_flame_that_cannot_render_says_why() {
    let home = tempdir().unwrap();
    let mut desk = Desk::with(
        home.path(),
        &[
            &GASKET.replace(r#"weight="1""#, r#"weight="0""#),
            &GASKET.replace("0.5 0.5", "0.5 x"),
            GASKET,
        ]
        .concat(),
    );
    desk.until(|desk| desk.shows("all xform weights are zero"));
    desk.keys(Modifiers::NONE, Key::PageDown);
    assert!(desk.shows("cannot be read: line 7"));
    desk.keys(Modifiers::NONE, Key::PageDown);
    desk.until(|desk| desk.shows("Done") && !desk.shows("cannot"));
}

#[test]
fn a_random_flame_and_its_mutant_are_adopted() {
    let home = tempdir().unwrap();
    let mut desk = Desk::with(home.path(), GASKET);
    desk.click("Explore");
    desk.until(|desk| desk.shows("Adopt 2"));
    desk.click("Adopt 2");
    let random = desk.flame();
    desk.click("Mutate colour");
    desk.until(|desk| desk.shows("Adopt 2"));
    desk.click("Adopt 2");
    let mutant = desk.flame();
    assert!(
        desk.names().len() == 3
            && mutant != random
            && mutant.layers[0].xforms[0].coefs == random.layers[0].xforms[0].coefs
    );
}

#[test]
fn side_by_side_gives_rates_and_a_verdict() {
    let home = tempdir().unwrap();
    let mut desk = Desk::with(home.path(), GASKET);
    desk.click("Side by side");
    desk.until(|desk| desk.shows("They agree within sampling noise"));
    assert_eq!(
        desk.0.query_all_by_label_contains("iterations/s").count(),
        2
    );
}

#[test]
fn flames_with_nothing_to_edit_survive_every_tab_and_gesture() {
    let home = tempdir().unwrap();
    let mut desk = Desk::with(home.path(), r#"<flame size="0 0" scale="0"></flame>"#);
    for tab in ["Xforms", "Xaos", "Palette", "Camera", "Look"] {
        desk.click(tab);
        let middle = desk.middle_of(Role::Canvas, "Flame");
        desk.drag(Primary, middle, middle + vec2(30.0, 20.0));
    }
    for view in [
        "Explore",
        "Mutate shape",
        "Side by side",
        "Picture",
        "Export…",
    ] {
        desk.click(view);
    }
    assert!(desk.shows("It cannot be exported") && !desk.0.state().album().is_modified());
}
