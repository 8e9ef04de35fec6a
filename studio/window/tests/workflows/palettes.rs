use eframe::egui::Key;
use flamewright_editor::settings::{Folders, Settings};
use tempfile::tempdir;

use crate::desk::{Desk, GASKET};

/// Gradient n is all of red level n.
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
    let mut desk = Desk::with(home.path(), GASKET);
    desk.enter("Gamma", "2");
    let start = desk.flame();
    desk.drop_file(&path);
    desk.until(|desk| desk.shows("Rust_3"));
    assert!(!desk.shows("Rust_217") && !desk.shows("Save the changes?") && desk.flame() == start);
    desk.enter("Search palettes", "217 rust");
    desk.click("Rust_217");
    assert_eq!(
        desk.flame().layers[0].palette.entries(),
        [[217.0, 0.0, 0.0, 255.0]; 256]
    );
    desk.control(Key::Z);
    assert!(desk.flame() == start);
    desk.control(Key::S);
    drop(desk);

    std::fs::remove_file(&path).unwrap();
    let mut desk = Desk::with(home.path(), GASKET);
    for label in ["Palette", "Palette files", "pack.UGR"] {
        desk.click(label);
    }
    desk.until(|desk| desk.shows("pack.UGR: "));
    desk.click("Forget");
    let settings = Settings::load(&Folders::within(home.path())).unwrap();
    assert!(desk.shows("ember") && settings.palettes.is_empty() && settings.recent.len() == 1);
}

#[test]
fn another_files_flames_lend_their_palettes_and_a_letter_has_none() {
    let home = tempdir().unwrap();
    let mut desk = Desk::with(home.path(), GASKET);
    desk.click("Palette");
    let lender = GASKET
        .replace("gasket", "lender")
        .replace("255 128 0", "1 2 3");
    for (name, text, result) in [
        ("letter.map", "Dear all", "no palette was found"),
        ("b.flame", &lender, "lender"),
    ] {
        std::fs::write(home.path().join(name), text).unwrap();
        desk.click("Open palettes");
        desk.enter("Path", &home.path().join(name).display().to_string());
        desk.until(|desk| desk.shows(result));
    }
    desk.click("lender");
    assert_eq!(
        (desk.names(), desk.flame().layers[0].palette.entries()[0]),
        (vec!["gasket".into()], [1.0, 2.0, 3.0, 255.0])
    );
}
