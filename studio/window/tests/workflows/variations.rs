use std::path::Path;

use eframe::egui::{Key, Modifiers};
use flamewright_flame::{Document, Term};
use tempfile::tempdir;

use crate::desk::{Desk, GASKET};

const SHIFT: &str = "// Slides the plane sideways.
override slide_by: f32 = 0.25;
override slide_times: i32 = 1;
fn variation(p: vec2f, w: f32) -> vec2f {
    return w * (p + vec2f(slide_by * f32(slide_times), 0.0));
}
";

fn names(desk: &Desk) -> Vec<&'static str> {
    desk.flame().layers[0].xforms[0]
        .terms
        .iter()
        .map(Term::name)
        .collect()
}

/// In one step, so that the window never sees half of it.
fn save_variation(home: &Path, source: &str) {
    std::fs::write(home.join("draft"), source).unwrap();
    std::fs::rename(home.join("draft"), home.join("variations/slide.wgsl")).unwrap();
}

fn uses(desk: &Desk, source: &str) -> bool {
    desk.flame()
        .variations()
        .iter()
        .any(|variation| variation.source.trim() == source.trim())
}

#[test]
fn variations_are_added_at_any_stage_put_in_order_and_saved_so() {
    let home = tempdir().unwrap();
    let mut desk = Desk::with(home.path(), GASKET);
    desk.click("Xforms");
    desk.enter("Search variations", "post_swirl");
    desk.click("Post");
    desk.click("Search variations");
    desk.retype("SPHERICAL");
    desk.click("Add post_spherical");
    assert_eq!(names(&desk), ["linear", "post_swirl", "post_spherical"]);
    desk.click("Move post_spherical earlier");
    assert_eq!(names(&desk), ["linear", "post_spherical", "post_swirl"]);
    desk.until_rendered();
    assert_eq!(desk.0.state().status().error, None);
    desk.control(Key::S);
    assert_eq!(
        Document::open(&home.path().join("in.flame"))
            .unwrap()
            .entry(0)
            .unwrap()
            .flame,
        desk.flame()
    );
}

#[test]
fn what_a_flame_lacks_is_named_and_the_rest_is_drawn_exported_and_saved_with_it() {
    let home = tempdir().unwrap();
    let lacking = GASKET.replacen("linear", r#"unheard="0.5" unheard_size="3" linear"#, 1);
    let deep = GASKET.replace(r#"scale="25""#, r#"center="0.5 0.5" scale="1e9""#);
    let mut desk = Desk::with(home.path(), &[&*lacking, GASKET, &deep].concat());
    desk.until_rendered();
    assert!(
        desk.shows("flamewright lacks: unheard.") && desk.0.state().status().counts.plotted > 0
    );
    desk.click("Fold warnings");
    desk.enter("Gamma", "2");
    assert!(!desk.shows("unheard") && desk.shows("Show warnings"));
    desk.control(Key::E);
    assert!(desk.shows("flamewright lacks: unheard."));
    desk.click("Export");
    desk.until(|desk| desk.shows("Exported"));
    desk.control(Key::S);
    for file in ["in.flame", "gasket.png"] {
        assert!(
            Document::open(&home.path().join(file))
                .unwrap()
                .source(0)
                .contains(r#"unheard_size="3""#),
            "{file}"
        );
    }
    desk.keys(Modifiers::NONE, Key::PageDown);
    assert!(!desk.shows("warnings"));
    desk.keys(Modifiers::NONE, Key::PageDown);
    assert!(desk.shows("too deep for f32"));
}

#[test]
fn a_film_names_what_any_of_its_keyframes_lacks() {
    let home = tempdir().unwrap();
    let later = GASKET
        .replacen("linear", r#"unheard="0.5" linear"#, 1)
        .replace("mood", r#"time="2" mood"#);
    let mut desk = Desk::with(home.path(), &[GASKET, &later].concat());
    for label in ["Timeline", "Keyframes", "Export film…", "PNG frames"] {
        desk.click(label);
    }
    assert!(desk.shows("flamewright lacks: unheard."));
    desk.click("Export");
    desk.until(|desk| desk.shows("Exported") || desk.shows("failed"));
    assert!(desk.shows("Exported"));
}

#[test]
fn a_saved_variation_is_taken_in_and_a_mistake_leaves_the_last_good_one() {
    let home = tempdir().unwrap();
    let mut desk = Desk::with(
        home.path(),
        &GASKET.replacen(r#"linear="1""#, r#"slide="1" slide_by="0.125""#, 1),
    );
    assert!(desk.shows("lacks: slide"));
    save_variation(home.path(), SHIFT);
    desk.until(|desk| uses(desk, SHIFT) && !desk.shows("lacks"));
    desk.click("Xforms");
    desk.enter("slide_times", "2,4");
    desk.enter("Direct colour", "0.5");

    save_variation(home.path(), &SHIFT.replace("(p +", "(q +"));
    desk.until(|desk| desk.shows("slide.wgsl:5:17: "));
    desk.until_rendered();
    assert!(uses(&desk, SHIFT) && desk.0.state().status().error.is_none());

    let mended = SHIFT.replace("(p +", "(p -");
    save_variation(home.path(), &mended);
    desk.until(|desk| uses(desk, &mended) && !desk.shows("slide.wgsl:"));
    let xform = &desk.flame().layers[0].xforms[0];
    assert_eq!(
        xform.terms[0].parameters().collect::<Vec<_>>(),
        [("slide_by", 0.125), ("slide_times", 2.0)]
    );
    assert_eq!(xform.direct_color, 0.5);
    desk.control(Key::Z);
    assert!(uses(&desk, SHIFT));
    desk.click("Use your slide.wgsl");
    desk.control(Key::S);
    drop(desk);

    // On a machine without the file.
    let elsewhere = tempdir().unwrap();
    let mut desk = Desk::start(elsewhere.path(), Some(home.path().join("in.flame")));
    desk.until_rendered();
    assert!(
        uses(&desk, &mended) && desk.0.state().status().error.is_none() && !desk.shows("lacks")
    );
}
