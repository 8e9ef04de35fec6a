//! Gestures on the picture, the inspector's tabs, Explore and Side by side.

use eframe::egui::PointerButton::{Primary, Secondary};
use eframe::egui::{
    Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, Role, TouchPhase, vec2,
};
use egui_kittest::kittest::Queryable;
use flamewright_editor::{camera, gradient};
use flamewright_flame::FilterShape;
use tempfile::tempdir;

use crate::test_window::{GASKET, TestWindow};

#[track_caller]
fn assert_near(found: [f64; 2], expected: [f64; 2]) {
    assert!(
        (found[0] - expected[0]).hypot(found[1] - expected[1]) < 0.01,
        "{found:?} against {expected:?}"
    );
}

/// The points of the screen per unit of the gasket's plane, while its picture fills the canvas's width.
fn unit(window: &TestWindow) -> f32 {
    (window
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
    let mut window = TestWindow::with(
        home.path(),
        &GASKET.replace(
            "mood",
            r#"gamma="9.87654321" vibrancy="-3" rotate="725" cam_pitch="0.7654321" mood"#,
        ),
    );
    window.click("Brightness");
    window.keys(Modifiers::NONE, Key::Enter);
    for label in [
        "Xforms",
        "Xform 2",
        "Triangle page",
        "Post affine",
        "Colour rule page",
        "Field page",
        "Layers",
        "Xaos",
        "Palette",
        "Camera",
        "Look",
        "Red",
        "Grade page",
        "Background page",
        "Solid page",
    ] {
        window.click(label);
    }
    assert!(!window.document().can_undo());
    window.0.remove_cursor();
    window.until_rendered();
    window.until(|window| !window.0.ctx.has_requested_repaint());
}

#[test]
fn each_camera_gesture_follows_the_pointer_and_is_one_step() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::with(home.path(), GASKET);
    let (start, middle, unit) = (
        window.flame(),
        window.middle_of(Role::Canvas, "Flame"),
        unit(&window),
    );
    window.drag(Primary, middle, middle + vec2(unit, -0.5 * unit));
    assert_near(window.flame().center, [-1.0, 0.5]);

    window.event(Event::PointerMoved(middle + vec2(unit, 0.0)));
    for _ in 0..3 {
        let (unit, delta) = (MouseWheelUnit::Line, vec2(0.0, 1.0));
        window.0.event(Event::MouseWheel {
            unit,
            delta,
            phase: TouchPhase::Move,
            source: MouseWheelSource::Wheel,
            modifiers: Modifiers::NONE,
        });
        window.0.step();
    }
    window.0.run_steps(20);
    assert!(window.flame().scale > 1.2 * start.scale);
    assert_near(camera::to_plane(&window.flame(), [25.0, 0.0]), [0.0, 0.5]);

    window.drag(
        Secondary,
        middle + vec2(100.0, 0.0),
        middle + vec2(0.0, 100.0),
    );
    assert!((window.flame().rotate - 90.0).abs() < 0.1);
    window.keys(Modifiers::NONE, Key::F);
    assert!(window.flame().center[0].abs() < 0.5);
    (0..4).for_each(|_| window.control(Key::Z));
    assert!(window.flame() == start && !window.document().can_undo());
    window.control(Key::Y);
    assert_near(window.flame().center, [-1.0, 0.5]);
}

#[test]
fn toning_keeps_the_samples() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::with(home.path(), GASKET);
    window.until_rendered();
    let before = window.status();
    let gamma = window.middle_of(Role::Slider, "Gamma");
    window.drag(Primary, gamma, gamma - vec2(30.0, 0.0));
    window.enter("Brightness", "12,5");
    window.enter("Estimator radius", "3");
    window.enter("Vibrancy", "nan");
    window.until_rendered();
    let (flame, after) = (window.flame(), window.status());
    assert!(
        flame.tone.gamma < 3.0
            && [
                flame.tone.brightness,
                flame.estimator.radius,
                flame.tone.vibrancy
            ] == [12.5, 3.0, 1.0]
    );
    assert_eq!((after.starts, after.counts), (before.starts, before.counts));
    (0..3).for_each(|_| window.control(Key::Z));
    assert!(!window.document().is_modified());
}

#[test]
fn a_curve_is_bent_without_new_samples_and_its_points_keep_their_order() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::with(home.path(), GASKET);
    window.until_rendered();
    let before = window.status();
    window.click("Green");
    let [second, last] = ["Point 2", "Point 5"].map(|point| window.middle_of(Role::Button, point));
    window.drag(Primary, second, last + vec2(0.0, -40.0));
    window.0.get_by_label("Point 4").click_secondary();
    window.pause();
    window.enter("Point output", "0.25");
    let curves = window.flame().tone.curves;
    assert_eq!(
        curves[2].points(),
        [[0.0, 0.0], [0.49, 1.0], [0.5, 0.25], [1.0, 1.0]]
    );
    window.until_rendered();
    assert!(curves[0].changes_nothing() && window.status().starts == before.starts);
    window.click("Reset curve");
    assert!(window.flame().tone.curves[2].changes_nothing());
}

#[test]
fn the_camera_tips_the_flame_and_fitting_frames_what_it_then_sees() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::with(home.path(), GASKET);
    window.keys(Modifiers::NONE, Key::F);
    let flat = window.flame();
    window.click("Camera");
    window.enter("Pitch", "80");
    window.keys(Modifiers::NONE, Key::F);
    // The square gasket has become wide and flat, so the picture's width limits the scale, and no longer its height.
    let tipped = window.flame();
    assert!(
        tipped.view.pitch == 80f64.to_radians()
            && (1.3..1.7).contains(&(tipped.scale / flat.scale))
    );

    let middle = window.middle_of(Role::Canvas, "Flame");
    window.drag_with(
        Modifiers::COMMAND,
        Primary,
        middle,
        middle + vec2(100.0, 50.0),
    );
    let turned = window.flame();
    assert_near(
        [turned.view.yaw, turned.view.pitch],
        [0.5, tipped.view.pitch - 0.25],
    );
    assert_eq!(turned.center, tipped.center);
    window.click("From above");
    assert_eq!(window.flame().view, flat.view);
}

#[test]
fn a_triangle_is_picked_dragged_and_snapped() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::with(home.path(), GASKET);
    let (middle, unit) = (window.middle_of(Role::Canvas, "Flame"), unit(&window));
    window.click_all(&["Xforms", "Triangle page", "Snap"]);
    let inside = middle + unit * vec2(0.65, 0.35);
    window.drag(Primary, inside, inside + unit * vec2(0.21, -0.29));
    let corner = middle + unit * vec2(1.2, 0.2);
    window.drag(Primary, corner, corner + unit * vec2(0.0, -0.1));
    let [a, b, _, _, e, f] = window.layer().xforms[1].coefs;
    assert_eq!((window.flame().center, [e, f]), ([0.0; 2], [0.7, 0.2]));
    assert_near([a, b], [0.5, -0.1]);

    window.click("Post affine");
    window.enter("O x", "-0.25");
    assert_eq!(window.layer().xforms[1].post[4], -0.25);
}

#[test]
fn xforms_variations_xaos_and_the_palette_are_edited_and_all_undone() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::with(home.path(), GASKET);
    let start = window.flame();
    window.click_all(&["Xforms", "Xform 2", "Duplicate xform", "Solo"]);
    window.enter("Search variations", " JULIAN");
    window.enter("julian_power", "7");
    window.click_all(&["Xform 3", "Delete xform"]);
    window.click_all(&["Add final xform", "More"]);
    window.open_submenu("Add symmetry");
    window.click_all(&["Mirror", "Xaos"]);
    window.enter("From 2 to 1", "0.5");
    window.click_all(&["Palette", "ember"]);
    window.enter("Rotate", "10");
    window.until_rendered();

    let layer = window.layer();
    let [julian] = &layer.xforms[2].terms[..] else {
        panic!("{:?}", layer.xforms[2].terms);
    };
    assert!(
        julian
            .parameters()
            .any(|pair| pair == ("julian_power", 7.0))
    );
    assert_eq!(layer.xforms[0].chaos, [1.0, 2.0, 2.0]);
    assert_eq!(layer.xforms[1].chaos, [0.5]);
    assert_eq!((layer.xforms.len(), layer.solo_xform), (4, Some(2)));
    assert_eq!(layer.active_finals().len(), 1);
    let ember = gradient::presets()[1].1.palette();
    assert_eq!(layer.palette, gradient::rotated(&ember, 10));
    assert_eq!(window.status().error, None);

    let stop = window.middle_of(Role::Button, "Stop 1");
    window.drag(Primary, stop, stop + vec2(60.0, 0.0));
    assert_ne!(window.layer().palette, layer.palette);
    (0..11).for_each(|_| window.control(Key::Z));
    assert!(window.flame() == start && !window.document().can_undo());
}

#[test]
fn a_flame_that_cannot_render_says_why() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::with(
        home.path(),
        &[
            &GASKET.replace(r#"weight="1""#, r#"weight="0""#),
            &GASKET.replace("0.5 0.5", "0.5 x"),
            GASKET,
        ]
        .concat(),
    );
    window.until(|window| window.shows("all xform weights are zero"));
    window.keys(Modifiers::NONE, Key::PageDown);
    assert!(window.shows("cannot be read: line 7"));
    window.keys(Modifiers::NONE, Key::PageDown);
    window.until(|window| window.shows("Done") && !window.shows("cannot"));
}

#[test]
fn a_random_flame_and_its_mutant_are_added_to_the_file() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::with(home.path(), GASKET);
    window.click("Explore");
    window.until(|window| window.shows("Add flame 2"));
    window.click("Add flame 2");
    let random = window.layer();
    window.click("Mutate colour");
    window.until(|window| window.shows("Add flame 2"));
    window.click("Add flame 2");
    let mutant = window.layer();
    assert!(
        window.names().len() == 3
            && mutant != random
            && mutant.xforms[0].coefs == random.xforms[0].coefs
    );
}

#[test]
fn side_by_side_gives_rates_and_says_whether_the_pictures_agree() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::with(home.path(), GASKET);
    window.click("Side by side");
    window.until(|window| window.shows("The pictures agree within sampling noise"));
    assert!(!window.shows("starting…"));
    assert_eq!(
        window.0.query_all_by_label_contains("iterations/s").count(),
        2
    );
}

#[test]
fn flames_with_nothing_to_edit_survive_every_tab_and_gesture() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::with(home.path(), r#"<flame size="0 0" scale="0"></flame>"#);
    for tab in ["Xforms", "Xaos", "Palette", "Camera", "Layers", "Look"] {
        window.click(tab);
        let middle = window.middle_of(Role::Canvas, "Flame");
        window.drag(Primary, middle, middle + vec2(30.0, 20.0));
    }
    for view in [
        "Explore",
        "Mutate shape",
        "Side by side",
        "Picture",
        "Export…",
    ] {
        window.click(view);
    }
    assert!(window.shows("This cannot be exported") && !window.document().is_modified());
}

#[test]
fn controls_keep_to_the_ranges_of_the_table_so_that_the_flame_still_renders() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::with(home.path(), GASKET);
    window.enter("Estimator minimum", "99");
    assert_eq!(window.flame().estimator.minimum, 9.0);
    window.enter("Estimator radius", "2");
    assert_eq!(window.flame().estimator.minimum, 2.0);
    window.enter("Gamma", "-1");
    window.enter("Filter radius", "1e6");
    let widest_filter = window.flame().filter;
    window.click_all(&["Filter shape", "mitchell", "Early clip", "Camera"]);
    window.enter("Supersample", "4");
    window.enter("Size x", "0");
    window.enter("Centre y", "-0,25");

    let flame = window.flame();
    assert_eq!(flame.check(), Ok(()));
    assert_eq!(
        (flame.filter, flame.filter_shape),
        (widest_filter / 4.0, FilterShape::Mitchell)
    );
    assert_eq!((flame.size, flame.center), ([1, 80], [0.0, -0.25]));
    assert!(flame.early_clip);
}
