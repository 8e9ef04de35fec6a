//! Opening files of palettes and choosing from them, changing a palette, and exporting it.

use eframe::egui::{Key, Modifiers};
use flamewright_editor::settings::{Folders, Settings};
use flamewright_flame::Swatch;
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
        !window.shows("Rust_217") && !window.shows("Save the changes") && window.flame() == start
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

#[test]
fn a_palette_is_adjusted_without_loss_and_sorted() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::with(home.path(), GASKET);
    window.click_all(&["Palette", "ember"]);
    let start = window.layer().palette;
    for (label, value, neutral) in [
        ("Saturation", "-100", "0"),
        ("Brightness", "-100", "0"),
        ("Blur", "40", "0"),
        ("Repeat", "3", "1"),
    ] {
        window.enter(label, value);
        assert!(window.layer().palette != start, "{label}");
        window.enter(label, neutral);
        assert!(window.layer().palette == start, "{label}");
    }
    window.click_all(&["Sort", "By saturation"]);
    let sorted = window.layer().palette;
    assert!(
        sorted != start
            && sorted
                .hsv_entries()
                .is_sorted_by_key(|[_, saturation, ..]| saturation)
    );
    window.click("Random palette");
    assert!(window.layer().palette != sorted);
    window.control(Key::Z);
    assert!(window.layer().palette == sorted);
}

#[test]
fn a_key_gives_the_xforms_random_colours_and_the_histogram_follows() {
    let home = tempdir().unwrap();
    let red = GASKET
        .replace(r#"color="0.5""#, r#"color="0""#)
        .replace(r#"color="1""#, r#"color="0""#);
    let mut window = TestWindow::with(home.path(), &red);
    window.click("Palette");
    window.until(|window| window.shows("The most used is at 0.00"));
    window.keys(Modifiers::NONE, Key::C);
    let mut thirds: Vec<_> = window
        .layer()
        .xforms
        .iter()
        .map(|xform| 3.0 * xform.color)
        .collect();
    thirds.sort_by(f64::total_cmp);
    assert!(
        thirds
            .iter()
            .zip([0.5, 1.5, 2.5])
            .all(|(found, middle)| (found - middle).abs() < 0.501),
        "{thirds:?}"
    );
    window.control(Key::Z);
    assert!(!window.document().is_modified());
    window.event(eframe::egui::Event::Paste(
        red.replace(r#"color="0""#, r#"color="0.9""#),
    ));
    window.until(|window| window.shows("The most used is at 0.90"));
}

#[test]
fn palettes_are_exported_in_three_formats_and_a_pack_is_replaced_only_after_a_question() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::with(
        home.path(),
        &[GASKET, &GASKET.replace("gasket", "twin")].concat(),
    );
    let read = |name: &str| Swatch::all_in(&home.path().join(name)).unwrap();
    window.click_all(&["Palette", "ember"]);
    for (extension, name) in [
        (".map", "gasket.map"),
        (".gradient", "gasket.gradient"),
        (".ugr", "gasket.ugr"),
    ] {
        window.click_all(&["Export palette…", extension, "Export"]);
        let saved = read(name);
        assert_eq!(
            (saved.len(), &saved[0].palette),
            (1, &Ok(window.layer().palette))
        );
    }
    window.click_all(&["Export palette…", "The palettes of all flames"]);
    window.enter(
        "Path",
        &home.path().join("gasket.ugr").display().to_string(),
    );
    window.click_all(&["Replace", "Don't replace"]);
    assert_eq!(read("gasket.ugr").len(), 1);
    window.click_all(&["Replace", "Replace anyway"]);
    assert_eq!(read("gasket.ugr")[1].name, "twin");
}
