//! Crossing two flames in Explore, and exporting all flames of the file.

use tempfile::tempdir;

use crate::test_window::{GASKET, TestWindow, flame_in};

#[test]
fn a_cross_has_variations_of_both_parents_and_both_their_names() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::with(home.path(), GASKET);
    window.click_all(&["Explore", "Cross"]);
    assert!(window.shows("Crossing takes two flames"));
    drop(window);

    let other = |name| GASKET.replace("gasket", name).replace("linear", name);
    let mut window = TestWindow::with(
        home.path(),
        &[GASKET, &other("swirl"), &other("spherical")].concat(),
    );
    window.click_all(&["Explore", "Cross", "Second parent", "with spherical"]);
    window.until(|window| window.shows("Add flame 1"));
    window.click("Add flame 1");
    let child = window.flame();
    let mut variations: Vec<_> = child
        .variations()
        .iter()
        .map(|variation| variation.name)
        .collect();
    variations.sort();
    assert_eq!(variations, ["linear", "spherical"]);
    assert!(child.name.starts_with("gasket x spherical ") && window.names().len() == 4);
}

#[test]
fn all_flames_are_exported_at_once_past_broken_ones_and_nothing_is_lost_unasked() {
    let home = tempdir().unwrap();
    let (unreadable, weightless) = (
        GASKET.replace("120 80", "wide"),
        GASKET.replace(r#"weight="1""#, r#"weight="0""#),
    );
    let last = GASKET.replace("gasket", "last").replace("120 80", "30 20");
    let mut window = TestWindow::with(
        home.path(),
        &[GASKET, &unreadable, &weightless, &last].concat(),
    );
    let path = |name: &str| home.path().join(name);
    std::fs::write(path("in-003.png"), "a letter").unwrap();
    window.click_all(&["File", "Export all flames… "]);
    assert!(window.shows("from in-000.png to in-003.png") && window.shows("Only 3 of the 4"));
    window.click("Replace");
    assert!(window.shows("in-003.png exists and is not a picture"));
    window.click("Replace anyway");
    window.until(|window| window.shows("1 of 3 pictures were not written"));
    assert!(!path("in-001.png").exists() && !path("in-002.png").exists());
    let sizes = ["in-000.png", "in-003.png"].map(|name| flame_in(&path(name)).size);
    assert_eq!(sizes, [[120, 80], [30, 20]]);
}
