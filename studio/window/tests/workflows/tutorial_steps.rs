//! The steps of docs/tutorial.md. A test takes them, and so does the command that makes the tutorial's pictures.

use eframe::egui::{Event, Key, Modifiers};

use crate::test_window::TestWindow;

/// Builds the tutorial's flame, and opens its loop. `picture` is called with the name of each picture of the page.
pub fn build_julian(window: &mut TestWindow, mut picture: impl FnMut(&mut TestWindow, &str)) {
    window.control(Key::N);
    window.enter("Search variations", "blur");
    window.enter("blur", "0.2");
    window.enter("Colour", "0.45");
    picture(window, "tutorial-disc");

    window.click("Add xform");
    window.enter("Search variations", "julian");
    window.enter("julian_power", "2");
    window.enter("Weight", "3");
    window.enter("Colour", "0.1");
    window.enter("Colour speed", "0.2");
    window.click("Triangle page");
    for key in [Key::ArrowRight, Key::Period] {
        (0..3).for_each(|_| window.keys(Modifiers::NONE, key));
    }
    picture(window, "tutorial-julian");

    window.click_all(&["Variations page", "Add xform"]);
    window.enter("Search variations", "julian");
    window.enter("julian", "0.3");
    window.enter("julian_power", "12");
    window.enter("Weight", "0.5");
    window.enter("Colour", "0.75");
    window.enter("Colour speed", "0.8");
    picture(window, "tutorial-ring");

    window.click("Look");
    window.enter("Brightness", "5");
    window.click("Camera");
    window.enter("Scale", "380");
    window.keys(Modifiers::NONE, Key::F2);
    window.event(Event::Text("julian".into()));
    window.keys(Modifiers::NONE, Key::Enter);
    window.control(Key::S);
    window.keys(Modifiers::NONE, Key::Enter);
    picture(window, "tutorial-print");

    window.click_all(&["Look"]);
    window.control(Key::T);
    picture(window, "tutorial-loop");
}
