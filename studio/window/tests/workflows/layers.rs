//! The Layers tab.

use eframe::egui::Key;
use tempfile::tempdir;

use crate::test_window::{GASKET, TestWindow, flame_in};

#[test]
fn layers_are_added_edited_reordered_hidden_and_saved() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::with(home.path(), GASKET);
    let gasket = window.layer();
    let visible = |window: &TestWindow| {
        Vec::from_iter(window.flame().layers.iter().map(|layer| layer.visible))
    };
    window.click_all(&["Layers", "Duplicate layer", "Add layer"]);
    window.enter("Weight", "0.25");
    window.click("Xforms");
    window.enter("Search variations", "blur");
    window.click_all(&["Layers", "Move layer up", "Move layer up"]);
    let layers = window.flame().layers;
    assert_eq!(
        (layers[0].weight, layers[0].xforms[0].terms[0].name()),
        (0.25, "blur")
    );
    assert_eq!(layers[1..], [gasket.clone(), gasket]);

    window.click("Layer 2 solo");
    assert_eq!(visible(&window), [false, true, false]);
    window.click_all(&["Layer 2 solo", "Layer 3 visible"]);
    assert_eq!(visible(&window), [true, true, false]);
    window.until_rendered();
    assert_eq!(window.status().error, None);
    window.control(Key::S);
    assert_eq!(
        flame_in(&home.path().join("in.flame")).layers,
        window.flame().layers
    );

    // Deleting the only visible layer shows another, so that there is still a picture.
    window.click_all(&["Layer 1 solo", "Delete layer"]);
    assert_eq!(visible(&window), [true, false]);
}
