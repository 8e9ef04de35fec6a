//! Running scripts from the menu.

use std::fs;

use eframe::egui::Key;
use flamewright_editor::settings::Folders;
use tempfile::tempdir;

use crate::test_window::{GASKET, TestWindow};

#[test]
fn a_bundled_script_asks_for_its_numbers_and_is_undone_in_one_step() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::with(home.path(), GASKET);
    window.click_all(&["Scripts", "Sweep"]);
    window.enter("Steps", "2");
    window.click("Run");
    window.until(|window| window.names() == ["gasket", "gasket at 15.0°", "gasket at 30.0°"]);
    assert_eq!(window.flame().name, "gasket at 15.0°");
    window.control(Key::Z);
    assert!(window.names() == ["gasket"] && !window.document().can_undo());
    window.click_all(&["Scripts", "Run again", "Run"]);
    window.until(|window| window.names().len() == 3);
}

#[test]
fn an_own_script_edits_adds_and_removes_in_one_step_and_a_failed_or_stopped_one_changes_nothing() {
    let home = tempdir().unwrap();
    let folder = Folders::within(home.path()).settings.join("scripts");
    fs::create_dir_all(&folder).unwrap();
    let text = r#"flame.name = "edited"; flames[1].remove(); let twin = flame.copy(); twin.name = "new"; print(flames.len() + " seen");"#;
    fs::write(folder.join("tidy-up.RHAI"), text).unwrap();
    let unreadable = GASKET.replace("120 80", "wide").replace("gasket", "torn");
    let mut window = TestWindow::with(home.path(), &[GASKET, &unreadable, GASKET].concat());
    window.click_all(&["Scripts", "Tidy up"]);
    window.until(|window| window.shows("2 seen"));
    window.click("Close");
    assert_eq!(window.names(), ["edited", "torn", "new"]);
    window.control(Key::Z);

    let path = home.path().join("mine.rhai");
    fs::write(&path, "flame.gamma = 2;\nflame.gama = 2;").unwrap();
    window.click_all(&["Scripts", "Run a file…"]);
    window.enter("Path", &path.display().to_string());
    window.until(|window| window.shows("mine.rhai: line 2: a flame has no gama"));
    fs::write(&path, "flame.gamma = 2; loop {}").unwrap();
    window.click_all(&["Scripts", "Run again", "Stop"]);
    assert!(!window.shows("Running the script") && !window.document().is_modified());
    assert_eq!(window.names(), ["gasket", "torn", "gasket"]);
}
