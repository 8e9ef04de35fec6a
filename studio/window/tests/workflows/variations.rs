//! Adding variations, missing variations, and the user's own.

use std::path::Path;

use eframe::egui::{Key, Modifiers, Role};
use flamewright_flame::{Document, Term};
use tempfile::tempdir;

use crate::test_window::{GASKET, TestWindow};

const SHIFT: &str = "// Slides the plane sideways.
override slide_by: f32 = 0.25;
override slide_times: i32 = 1;
fn variation(p: vec2f, w: f32) -> vec2f {
    return w * (p + vec2f(slide_by * f32(slide_times), 0.0));
}
";

fn names(window: &TestWindow) -> Vec<&'static str> {
    window.layer().xforms[0]
        .terms
        .iter()
        .map(Term::name)
        .collect()
}

/// Saves the variation by renaming, so that the window never reads half a file.
fn save_variation(home: &Path, source: &str) {
    std::fs::write(home.join("draft"), source).unwrap();
    std::fs::rename(home.join("draft"), home.join("variations/slide.wgsl")).unwrap();
}

fn uses(window: &TestWindow, source: &str) -> bool {
    window
        .flame()
        .variations()
        .iter()
        .any(|variation| variation.source.trim() == source.trim())
}

#[test]
fn variations_are_added_at_any_stage_put_in_order_and_saved_so() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::with(home.path(), GASKET);
    window.click("Xforms");
    window.enter("Search variations", "post_swirl");
    window.click("Post");
    window.click("Search variations");
    window.retype("SPHERICAL");
    window.click("Add post_spherical");
    assert_eq!(names(&window), ["linear", "post_swirl", "post_spherical"]);
    window.click("Move post_spherical earlier");
    assert_eq!(names(&window), ["linear", "post_spherical", "post_swirl"]);
    window.until_rendered();
    assert_eq!(window.status().error, None);
    window.control(Key::S);
    assert_eq!(
        Document::open(&home.path().join("in.flame"))
            .unwrap()
            .entry(0)
            .unwrap()
            .flame,
        window.flame()
    );
}

#[test]
fn what_a_flame_lacks_is_named_and_the_rest_is_drawn_exported_and_saved_with_it() {
    let home = tempdir().unwrap();
    let lacking = GASKET.replacen("linear", r#"unheard="0.5" unheard_size="3" linear"#, 1);
    let mut window = TestWindow::with(home.path(), &[&*lacking, GASKET].concat());
    window.until_rendered();
    assert!(window.shows("flamewright lacks: unheard.") && window.status().counts.plotted > 0);
    window.click("Hide warnings");
    window.enter("Gamma", "2");
    assert!(!window.shows("unheard") && window.shows("Show warnings"));
    window.control(Key::E);
    assert!(window.shows("flamewright lacks: unheard."));
    window.click("Export");
    window.until(|window| window.shows("Exported"));
    window.control(Key::S);
    for file in ["in.flame", "gasket.png"] {
        assert!(
            Document::open(&home.path().join(file))
                .unwrap()
                .source(0)
                .contains(r#"unheard_size="3""#),
            "{file}"
        );
    }
    window.keys(Modifiers::NONE, Key::PageDown);
    assert!(!window.shows("warnings"));
}

#[test]
fn a_film_names_what_any_of_its_keyframes_lacks() {
    let home = tempdir().unwrap();
    let later = GASKET
        .replacen("linear", r#"unheard="0.5" linear"#, 1)
        .replace("mood", r#"time="2" mood"#);
    let mut window = TestWindow::with(home.path(), &[GASKET, &later].concat());
    for label in ["Timeline", "Keyframes", "Export film…", "PNG frames"] {
        window.click(label);
    }
    assert!(window.shows("flamewright lacks: unheard."));
    window.click("Export");
    window.until(|window| window.shows("Exported") || window.shows("failed"));
    assert!(window.shows("Exported"));
}

#[test]
fn a_saved_variation_is_taken_in_and_a_mistake_leaves_the_last_good_one() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::with(
        home.path(),
        &GASKET.replacen(r#"linear="1""#, r#"slide="1" slide_by="0.125""#, 1),
    );
    assert!(window.shows("lacks: slide"));
    save_variation(home.path(), SHIFT);
    window.until(|window| uses(window, SHIFT) && !window.shows("lacks"));
    window.click("Xforms");
    window.enter("slide_times", "2,4");
    window.enter("Direct colour", "0.5");

    save_variation(home.path(), &SHIFT.replace("(p +", "(q +"));
    window.until(|window| window.shows("slide.wgsl:5:17: "));
    window.until_rendered();
    assert!(uses(&window, SHIFT) && window.status().error.is_none());

    let mended = SHIFT.replace("(p +", "(p -");
    save_variation(home.path(), &mended);
    window.until(|window| uses(window, &mended) && !window.shows("slide.wgsl:"));
    let xform = &window.layer().xforms[0];
    assert_eq!(
        xform.terms[0].parameters().collect::<Vec<_>>(),
        [("slide_by", 0.125), ("slide_times", 2.0)]
    );
    assert_eq!(xform.direct_color, 0.5);
    window.control(Key::Z);
    assert!(uses(&window, SHIFT));
    window.click("Use your slide.wgsl");
    window.control(Key::S);
    drop(window);

    // The saved flame also renders on a machine that lacks the variation's file.
    let elsewhere = tempdir().unwrap();
    let mut window = TestWindow::start(elsewhere.path(), Some(home.path().join("in.flame")));
    window.until_rendered();
    assert!(uses(&window, &mended) && window.status().error.is_none() && !window.shows("lacks"));
}

#[test]
fn a_misspelt_attribute_is_shown_with_its_likely_name() {
    let home = tempdir().unwrap();
    let window = TestWindow::with(home.path(), &GASKET.replacen("coefs", "coeffs", 1));
    assert!(window.shows("coeffs") && window.shows("coefs"));
}

#[test]
fn a_variation_replaces_an_untouched_linear_and_starts_with_values_that_show() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::with(home.path(), GASKET);
    window.click("Xforms");
    let selector = window.middle_of(Role::Button, "Xform 1");
    window.enter("Search variations", "julian");
    let julian = &window.layer().xforms[0].terms[0];
    assert_eq!((names(&window), julian.weight), (vec!["julian"], 1.0));
    assert_eq!(julian.values(), [5.0, -1.0]);
    window.reset("julian_power");
    assert_eq!(window.layer().xforms[0].terms[0].values(), [1.0, -1.0]);
    for name in ["ngon", "pdj", "wedge", "linear"] {
        window.enter("Search variations", name);
    }
    assert_eq!(names(&window).len(), 5);
    assert_eq!(window.middle_of(Role::Button, "Xform 1"), selector);
}

#[test]
fn the_list_shows_one_family_and_remembers_favourites() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::with(home.path(), GASKET);
    window.click_all(&["Xforms", "Family", "Blurs"]);
    assert!(window.shows("Add blur") && !window.shows("Add arch"));
    window.click("Search variations");
    window.retype("spherical");
    window.click("Favourite spherical");
    assert!(!window.document().is_modified());
    drop(window);

    let mut window = TestWindow::with(home.path(), GASKET);
    window.click("Xforms");
    assert!(window.shows("Add spherical") && window.shows("Add arch"));
    window.click_all(&["Family", "Favourites"]);
    assert!(!window.shows("Add arch"));
    window.click("Add spherical");
    assert_eq!(names(&window), ["spherical"]);
}
