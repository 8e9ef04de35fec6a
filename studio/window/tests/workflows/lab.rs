//! Running experiments, and saving their results.

use flamewright_lab::harness;
use tempfile::tempdir;

use crate::test_window::{GASKET, TestWindow};

#[test]
fn an_experiment_is_set_up_run_saved_and_overlaid() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::with(home.path(), GASKET);
    window.click("Lab");
    window.click("Radix sort");
    window.enter("Keys", "many");
    window.click("Run");
    window.until(|window| window.shows("keys is \"many\""));
    window.enter("Keys", "5000");
    window.click("Run");
    window.until(|window| window.shows("Remove run") && window.shows("8 results verified"));

    window.click("Save ticked");
    let saved = harness::from_file(&home.path().join("lab.json")).unwrap();
    assert_eq!(
        (saved.len(), saved[0].settings["keys"].as_str()),
        (1, "5000")
    );
    // Results are not saved over a file of another kind without a question.
    window.enter(
        "Results file",
        &home.path().join("notes.json").display().to_string(),
    );
    std::fs::write(home.path().join("notes.json"), "Dear all").unwrap();
    window.pause();
    window.click_all(&["Replace with ticked", "Don't replace"]);
    assert_eq!(
        std::fs::read(home.path().join("notes.json")).unwrap(),
        b"Dear all"
    );
    window.click_all(&["Replace with ticked", "Replace anyway"]);
    window.click("Overlay saved runs");
    assert!(window.shows("radix sort, uniform · cpu"));
    window.click("Replace with ticked");
    assert!(window.shows("notes.json is an input"));
}

#[test]
fn a_run_shows_its_rows_as_they_come_and_is_cancelled() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::with(home.path(), GASKET);
    window.click("Lab");
    window.click("Accumulation");
    window.enter("Cells", "1000..200000+1000");
    window.enter("Skew", "0..1000+5");
    window.click("Run");
    window.until(|window| window.shows("results verified"));
    window.click("Cancel run");
    window.until(|window| !window.shows("Cancel run"));
    assert!(!window.shows("Remove run"));
}
