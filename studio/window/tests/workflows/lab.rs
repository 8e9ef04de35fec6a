use flamewright_lab::harness;
use tempfile::tempdir;

use crate::desk::{Desk, GASKET};

#[test]
fn an_experiment_is_set_up_run_saved_and_overlaid() {
    let home = tempdir().unwrap();
    let mut desk = Desk::with(home.path(), GASKET);
    desk.click("Lab");
    desk.click("sort");
    desk.enter("keys", "many");
    desk.click("Run");
    desk.until(|desk| desk.shows("keys is \"many\""));
    desk.enter("keys", "5000");
    desk.click("Run");
    desk.until(|desk| desk.shows("Remove run") && desk.shows("8 results verified"));

    desk.click("Save ticked");
    let saved = harness::from_file(&home.path().join("lab.json")).unwrap();
    assert_eq!(
        (saved.len(), saved[0].settings["keys"].as_str()),
        (1, "5000")
    );
    desk.click("Overlay saved runs");
    assert!(desk.shows("radix sort, uniform · cpu"));
}

#[test]
fn a_run_shows_its_rows_as_they_come_and_is_cancelled() {
    let home = tempdir().unwrap();
    let mut desk = Desk::with(home.path(), GASKET);
    desk.click("Lab");
    desk.click("scatter");
    desk.enter("cells", "1000..200000+1000");
    desk.enter("skew", "0..1000+5");
    desk.click("Run");
    desk.until(|desk| desk.shows("results verified"));
    desk.click("Cancel run");
    desk.until(|desk| !desk.shows("Cancel run"));
    assert!(!desk.shows("Remove run"));
}
