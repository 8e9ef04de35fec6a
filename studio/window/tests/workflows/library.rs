//! Browsing and searching a tree of folders.

use std::fs;
use std::io::Write;
use std::path::Path;

use egui_kittest::kittest::Queryable;
use flamewright_editor::settings::Folders;
use tempfile::tempdir;

use crate::test_window::{GASKET, TestWindow};

fn named(name: &str) -> String {
    GASKET.replace("gasket", name)
}

fn open_library(home: &Path) -> TestWindow {
    let mut window = TestWindow::with(home, GASKET);
    window.click("Library");
    window.enter("Library folder", &home.join("flames").display().to_string());
    window.until(|window| !window.shows("so far"));
    window
}

#[test]
fn flames_in_folders_and_zips_are_found_searched_and_added_and_their_thumbnails_are_kept() {
    let home = tempdir().unwrap();
    let path = |name: &str| home.path().join("flames").join(name);
    fs::create_dir_all(path("sea/deep")).unwrap();
    fs::write(
        path("sea/deep/a.FLAME"),
        named("squid").replace("linear", "swirl"),
    )
    .unwrap();
    fs::write(path("sea/letter.flame"), "Dear all").unwrap();
    fs::write(path("sea/._a.flame"), named("hidden")).unwrap();
    let mut zip = zip::ZipWriter::new(fs::File::create(path("birds.zip")).unwrap());
    zip.start_file("pack.flame", zip::write::SimpleFileOptions::default())
        .unwrap();
    zip.write_all(["wren", "Barn_owl"].map(named).concat().as_bytes())
        .unwrap();
    zip.finish().unwrap();

    let mut window = open_library(home.path());
    assert!(window.shows("3 of 3") && window.shows("1 unreadable"));
    let thumbnails = Folders::within(home.path()).thumbnails;
    let cached = || {
        let files = thumbnails.read_dir().into_iter().flatten().flatten();
        let files = files.filter(|file| file.path().extension() == Some("jpg".as_ref()));
        let mut times: Vec<_> = files
            .map(|file| file.metadata().unwrap().modified().unwrap())
            .collect();
        times.sort();
        times
    };
    window.until(|_| cached().len() == 3);
    for (search, found) in [("SWIRL", "Add squid"), ("barn owl birds", "Add Barn_owl")] {
        window.enter("Search the library", search);
        assert!(window.shows("1 of 3") && window.shows(found), "{search}");
    }
    window.click("Add Barn_owl");
    window.until(|window| window.names() == ["gasket", "Barn_owl"]);
    window.control(eframe::egui::Key::S);
    drop(window);

    // The folder is remembered, and only the new flame, which comes last, is rendered.
    let before = cached();
    fs::write(path("zebra.flame"), named("zebra")).unwrap();
    let mut window = TestWindow::with(home.path(), GASKET);
    window.click("Library");
    window.until(|window| window.shows("4 of 4") && cached().len() == 4);
    assert_eq!(cached()[..3], before);
    window.click_all(&["sea", "deep"]);
    assert!(window.shows("1 of 4") && !window.shows("Add wren"));
    fs::write(path("sea/deep/a.FLAME"), named("another")).unwrap();
    window.click("Add squid");
    window.until(|window| window.shows("the file has changed since the library read it"));
    assert_eq!(window.names(), ["gasket"]);
}

#[test]
fn of_ten_thousand_flames_only_those_in_view_are_laid_out() {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("flames")).unwrap();
    let flames: String = (0..10_000)
        .map(|number| named(&format!("sheep{number}")))
        .collect();
    fs::write(home.path().join("flames/flock.flame"), flames).unwrap();
    let mut window = open_library(home.path());
    let laid_out = window.0.query_all_by_label_contains("Add sheep").count();
    assert!(
        window.shows("10000 of 10000") && (12..60).contains(&laid_out),
        "{laid_out}"
    );
    window.enter("Search the library", "sheep9999");
    assert!(window.shows("1 of 10000") && window.shows("Add sheep9999"));
}
