//! The moves that tutorials are made of: linking, naming, selecting, stepping and copying xforms.

use eframe::egui::PointerButton::Primary;
use eframe::egui::{Key, Modifiers, Role, vec2};
use egui_kittest::kittest::Queryable;
use flamewright_editor::links::{Link, links};
use flamewright_editor::xforms::xaos;
use flamewright_flame::{Dialect, Flame, IDENTITY};
use tempfile::tempdir;

use crate::test_window::{GASKET, TestWindow, flame_in};

fn origins(window: &TestWindow) -> Vec<[f64; 2]> {
    let xforms = window.layer().xforms;
    xforms
        .iter()
        .map(|xform| [xform.coefs[4], xform.coefs[5]])
        .collect()
}

#[test]
fn linked_xforms_are_added_named_and_pasted_into_another_flame_with_their_xaos() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::with(home.path(), GASKET);
    window.click_all(&["Xforms", "More", "Add linked xform after"]);
    assert!(window.shows("xform 1 always leads to xform 4"));
    window.enter("Xform name", "tips & <ends>");
    window.click_all(&["Xform 2", "More", "Add linked xform before"]);
    let layer = window.layer();
    assert_eq!(
        links(&layer),
        [Link { from: 0, to: 3 }, Link { from: 4, to: 1 }]
    );
    assert_eq!([4, 2].map(|to| xaos(&layer, 3, to)), [2.0, 3.0]);
    window.until_rendered();
    assert_eq!(window.status().error, None);
    window.control(Key::S);
    let saved = flame_in(&home.path().join("in.flame"));
    let copy: Flame = saved.to_xml_for(Dialect::Apophysis).xml.parse().unwrap();
    for flame in [saved, copy] {
        assert_eq!(flame.layers[0].xforms[3].name(), "tips & <ends>");
    }

    window.click("Xform 1");
    window.shift_click("Xform 4");
    window.click_all(&["More", "Copy xforms", "New flame", "More", "Paste xforms"]);
    let layer = window.layer();
    assert_eq!(links(&layer), [Link { from: 1, to: 2 }]);
    assert_eq!(layer.xforms[2].name(), "tips & <ends>");
    assert_eq!(window.flame().check(), Ok(()));
    window.click("Delete xform");
    assert_eq!(window.layer().xforms.len(), 1);
}

#[test]
fn several_triangles_take_typed_steps_about_a_pivot_by_buttons_and_keys() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::with(home.path(), GASKET);
    window.click_all(&["Xforms", "Triangle page"]);
    window.shift_click("Xform 2");
    window.enter("Move step", "0.25");
    window.keys(Modifiers::NONE, Key::ArrowUp);
    assert_eq!(origins(&window), [[-0.5, 0.25], [0.5, 0.25], [0.0, -0.5]]);
    window.enter("Scale step", "200");
    window.click_all(&["Middle", "Scale up"]);
    assert_eq!(origins(&window), [[-1.0, 0.25], [1.0, 0.25], [0.0, -0.5]]);
    window.enter("Rotate step", "90");
    window.click("Point");
    window.keys(Modifiers::NONE, Key::Period);
    assert_eq!(
        window.layer().xforms[1].coefs,
        [0.0, 1.0, -1.0, 0.0, -0.25, 1.0]
    );
    window.click("Reset triangle");
    assert!(
        window.layer().xforms[..2]
            .iter()
            .all(|xform| xform.coefs == IDENTITY)
    );
    (0..4).for_each(|_| window.control(Key::Z));
    assert!(!window.document().is_modified());
}

#[test]
fn the_corner_y_and_the_numbers_point_up_and_selected_triangles_are_dragged_together() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::with(home.path(), GASKET);
    let canvas = window.0.get_by_role_and_label(Role::Canvas, "Flame").rect();
    let unit = (canvas.width() - 20.0) / 120.0 * 25.0;
    window.click_all(&["Xforms", "Triangle page", "Snap", "Xform 3"]);
    window.enter("O y", "0.8");
    assert_eq!(origins(&window)[2], [0.0, -0.8]);
    let corner_y = canvas.center() + unit * vec2(0.0, -1.3);
    window.drag(Primary, corner_y, corner_y + unit * vec2(0.0, -0.2));
    assert!((window.layer().xforms[2].coefs[3] - 0.7).abs() < 1e-9);
    window.reset("O y");

    window.shift_click("Xform 1");
    let inside = canvas.center() + unit * vec2(-0.35, 0.35);
    window.drag(Primary, inside, inside + unit * vec2(-0.3, 0.0));
    assert_eq!(origins(&window), [[-0.8, 0.5], [0.5, 0.5], [-0.3, 0.0]]);
}
