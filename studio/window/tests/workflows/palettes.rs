//! Opening files of palettes, and choosing from them.

use eframe::egui::Key;
use flamewright_editor::settings::{Folders, Settings};
use tempfile::tempdir;

use crate::test_window::{GASKET, TestWindow};

/// A file of 250 gradients, in which gradient n has the red level n throughout.
fn pack() -> String {
    (0..250)
        .map(|red| format!("Rust_{red} {{\ngradient:\n index=0 color={red}\n}}\n"))
        .collect()
}

#[test]
fn a_dropped_pack_is_searched_used_remembered_and_forgotten() {
    let home = tempdir().unwrap();
    let path = home.path().join("pack.UGR");
    std::fs::write(&path, pack() + "torn {\ngradient:\n index=0").unwrap();
    let mut window = TestWindow::with(home.path(), GASKET);
    window.enter("Gamma", "2");
    let start = window.flame();
    window.drop_file(&path);
    window.until(|window| window.shows("Rust_3"));
    assert!(
        !window.shows("Rust_217") && !window.shows("Save the changes?") && window.flame() == start
    );
    window.enter("Search palettes", "217 rust");
    window.click("Rust_217");
    assert_eq!(
        window.layer().palette.entries(),
        [[217.0, 0.0, 0.0, 255.0]; 256]
    );
    window.control(Key::Z);
    assert!(window.flame() == start);
    window.control(Key::S);
    drop(window);

    std::fs::remove_file(&path).unwrap();
    let mut window = TestWindow::with(home.path(), GASKET);
    for label in ["Palette", "Palette files", "pack.UGR"] {
        window.click(label);
    }
    window.until(|window| window.shows("pack.UGR: "));
    window.click("Forget");
    let settings = Settings::load(&Folders::within(home.path())).unwrap();
    assert!(window.shows("ember") && settings.palettes.is_empty() && settings.recent.len() == 1);
}

#[test]
fn another_files_flames_lend_their_palettes_and_a_letter_has_none() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::with(home.path(), GASKET);
    window.click("Palette");
    let lender = GASKET
        .replace("gasket", "lender")
        .replace("255 128 0", "1 2 3");
    for (name, text, result) in [
        ("letter.map", "Dear all", "no palette was found"),
        ("b.flame", &lender, "lender"),
    ] {
        std::fs::write(home.path().join(name), text).unwrap();
        window.click("Open palettes");
        window.enter("Path", &home.path().join(name).display().to_string());
        window.until(|window| window.shows(result));
    }
    window.click("lender");
    assert_eq!(
        (window.names(), window.layer().palette.entries()[0]),
        (vec!["gasket".into()], [1.0, 2.0, 3.0, 255.0])
    );
}
