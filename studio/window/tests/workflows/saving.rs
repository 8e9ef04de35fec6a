//! Save, Save as, and what they may replace.

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use eframe::egui::{Key, MissingGlyphPolicy, Modifiers};
use egui_kittest::kittest::Queryable;
use flamewright_editor::document::OpenDocument;
use flamewright_flame::{Catalog, Dialect, Document};
use tempfile::tempdir;

use crate::test_window::{GASKET, TestWindow, flame_in};

const CUBURN: &str = r#"{"type": "node", "camera": {"scale": 0.3}, "xforms": {"0": {"weight": 1, "variations": {"linear": {"weight": 1}}}}}"#;

fn save_as(window: &mut TestWindow, path: &Path) {
    window.keys(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
    window.enter("Path", &path.display().to_string());
}

#[test]
fn save_suggests_a_new_name_for_a_file_that_it_would_harm() {
    let apophysis = GASKET.replace("mood", r#"version="Apophysis 7x" mood"#);
    for (text, reason) in [
        (format!("Dear Sam,\n{GASKET}"), "text"),
        (
            format!("<flames>{GASKET}{apophysis}</flames>"),
            "the program that saved it",
        ),
        (CUBURN.into(), "not a file of XML"),
    ] {
        let home = tempdir().unwrap();
        let mut window = TestWindow::with(home.path(), &text);
        window.control(Key::S);
        assert!(window.shows("in.flame") && window.shows(reason), "{text}");
        window.keys(Modifiers::NONE, Key::Enter);
        assert_eq!(
            fs::read_to_string(home.path().join("in.flame")).unwrap(),
            text
        );
        let saved = home.path().join("in-2.flame");
        let reopened = OpenDocument::open(&saved, &Catalog::default()).unwrap();
        assert_eq!(
            reopened.snapshot().to_xml(),
            window.document().snapshot().to_xml()
        );
        assert_eq!(reopened.path, Some(saved));
    }
}

#[test]
fn save_as_asks_before_it_replaces_other_flames_a_picture_or_a_mail() {
    let home = tempdir().unwrap();
    let mail = format!("Dear Sam,\n{GASKET}");
    let mut window = TestWindow::with(home.path(), &mail);
    for (name, content, question) in [
        ("in.flame", mail.as_bytes(), "in.flame is best left"),
        ("pack.flame", GASKET.as_bytes(), "pack.flame holds flames"),
        ("print.png", b"\x89PNG\r\n\x1a\n", "print.png is a picture"),
    ] {
        let path = home.path().join(name);
        fs::write(&path, content).unwrap();
        save_as(&mut window, &path);
        assert!(window.shows(question), "{name}");
        window.keys(Modifiers::NONE, Key::Escape);
        assert_eq!(fs::read(&path).unwrap(), content);
        save_as(&mut window, &path);
        window.click("Replace anyway");
        assert_eq!(
            fs::read_to_string(&path).unwrap(),
            window.document().snapshot().to_xml()
        );
    }
}

#[test]
fn save_asks_only_if_another_program_has_changed_the_file() {
    let home = tempdir().unwrap();
    let path = home.path().join("in.flame");
    let mut window = TestWindow::with(home.path(), GASKET);
    for gamma in [2.0, 3.0] {
        window.enter("Gamma", &gamma.to_string());
        window.control(Key::S);
        assert_eq!(flame_in(&path).tone.gamma, gamma);
    }
    fs::write(&path, GASKET.replace("gasket", "theirs")).unwrap();
    // Some file systems have times too coarse to tell this write from the last.
    let file = fs::File::options().write(true).open(&path).unwrap();
    file.set_modified(std::time::UNIX_EPOCH).unwrap();
    drop(file);

    window.enter("Gamma", "5");
    window.control(Key::S);
    assert!(window.shows("changed by another program"));
    window.click("Don't replace");
    assert!(flame_in(&path).name == "theirs" && window.document().is_modified());
    window.control(Key::S);
    window.click("Replace anyway");
    assert_eq!(flame_in(&path), window.flame());
}

/// Opens `name`, which holds `content`, and checks that neither Save nor Save as can write over it.
fn assert_never_saved_over(home: &Path, name: &str, content: &[u8]) -> TestWindow {
    let path = home.join(name);
    fs::write(&path, content).unwrap();
    let mut window = TestWindow::start(home, None);
    // A damaged letter is drawn as a box, which the harness would take for a fault.
    window
        .0
        .ctx
        .set_missing_glyph_policy(MissingGlyphPolicy::Tofu);
    window.drop_file(&path);
    window.until(|window| window.document().file() == Some(&path));
    window.enter("Gamma", "2");
    window.control(Key::S);
    assert!(window.shows(&format!("{name} cannot be saved over")));
    window.keys(Modifiers::NONE, Key::Enter);
    assert!(!window.document().is_modified());
    save_as(&mut window, &path);
    assert!(window.shows("Nothing was saved") && !window.shows("Replace anyway"));
    assert_eq!(fs::read(&path).unwrap(), content);
    window
}

#[test]
fn a_dropped_zip_opens_with_all_its_flames_and_is_never_saved_over() {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for name in ["fern", "moss"] {
        let options = zip::write::SimpleFileOptions::default();
        zip.start_file(format!("pack/{name}.flame"), options)
            .unwrap();
        zip.write_all(GASKET.replace("gasket", name).as_bytes())
            .unwrap();
    }
    let home = tempdir().unwrap();
    let window = assert_never_saved_over(home.path(), "pack.zip", zip.finish().unwrap().get_ref());
    assert_eq!(window.names(), ["fern", "moss"]);
    assert_eq!(flame_in(&home.path().join("pack.flame")), window.flame());
}

#[test]
fn a_name_in_a_declared_encoding_is_saved_and_a_damaged_one_never_over_its_original() {
    let (before, after) = GASKET.split_once("gasket").unwrap();
    let undeclared = [before.as_bytes(), b"caf\xe9", after.as_bytes()].concat();
    let home = tempdir().unwrap();
    drop(assert_never_saved_over(
        home.path(),
        "old.flame",
        &undeclared,
    ));

    let path = home.path().join("declared.flame");
    let declaration = br#"<?xml version="1.0" encoding="windows-1252"?>"#;
    fs::write(&path, [&declaration[..], &undeclared].concat()).unwrap();
    let mut window = TestWindow::start(home.path(), Some(path.clone()));
    window.control(Key::S);
    assert!(fs::read_to_string(&path).unwrap().contains("café"));
}

#[test]
fn save_keeps_comments_around_and_inside_flames() {
    let home = tempdir().unwrap();
    let flame = GASKET.replace("</flame>", "<!-- try 5 --></flame>");
    let text =
        format!("<!-- CC BY Sam -->\n<flames>{flame}<!-- between -->{GASKET}<!-- end --></flames>");
    let mut window = TestWindow::with(home.path(), &text);
    window.enter("Gamma", "2");
    window.control(Key::S);
    let saved = fs::read_to_string(home.path().join("in.flame")).unwrap();
    for kept in [
        "CC BY Sam -->",
        "try 5 -->",
        "between -->",
        "end -->",
        r#"gamma="2""#,
    ] {
        assert!(saved.contains(kept), "{kept} is not in {saved}");
    }
}

fn save_copy_for(window: &mut TestWindow, program: &str) {
    window.click("File");
    window.0.get_by_label_contains("Save a copy for").click();
    window.pause();
    // A blank stands between a menu item's label and its keys, even if it has none.
    window.click(&format!("{program}… "));
}

#[test]
fn a_copy_for_another_program_names_its_losses_and_leaves_the_open_file_alone() {
    let home = tempdir().unwrap();
    let unreadable = r#"<flame name="torn" scale="x"></flame>"#;
    let with_plugin = GASKET
        .replace("gasket", "arches")
        .replacen("linear", "dc_linear", 1);
    let text = [GASKET, &with_plugin, unreadable].concat();
    let mut window = TestWindow::with(home.path(), &text);
    window.enter("Gamma", "2");
    save_copy_for(&mut window, "flam3");
    assert!(window.shows("flam3 lacks the variation dc_linear (arches)"));
    assert!(window.shows("left out (torn)"));
    window.click_all(&["Save the copy…", "Save"]);

    let copy = Document::open(&home.path().join("in-flam3.flame")).unwrap();
    assert!(copy.count() == 2 && !copy.source(1).contains("dc_linear"));
    assert_eq!(copy.entry(0).unwrap().flame.tone.gamma, 2.0);
    let original = home.path().join("in.flame");
    assert!(window.document().is_modified() && window.document().file() == Some(&original));

    save_copy_for(&mut window, "JWildfire");
    window.click("Save the copy…");
    window.enter("Path", &original.display().to_string());
    assert!(window.shows("in.flame is an input"));
    window.click("Don't replace");
    assert_eq!(fs::read_to_string(&original).unwrap(), text);
}

#[test]
fn each_programs_copy_is_read_as_that_programs() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::with(home.path(), GASKET);
    for program in [
        Dialect::Flam3,
        Dialect::Apophysis,
        Dialect::Fractorium,
        Dialect::JWildfire,
    ] {
        save_copy_for(&mut window, program.rules().program);
        if window.shows("will differ") {
            window.click("Save the copy…");
        }
        window.click("Save");
        let copy = flame_in(&home.path().join(format!("in-{program}.flame")));
        assert_eq!((copy.name.as_str(), copy.dialect), ("gasket", program));
    }
}

#[test]
fn save_says_once_when_flam3_would_draw_the_file_differently() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::with(home.path(), GASKET);
    window.control(Key::S);
    assert!(window.shows("Saved") && !window.shows("flam3 would draw"));
    window.click("Xforms");
    window.enter("Search variations", "dc_linear");
    window.control(Key::S);
    assert!(
        window.shows("flam3 would draw in.flame differently: flam3 lacks the variation dc_linear")
    );
    while window.shows("Dismiss") {
        window.click("Dismiss");
    }
    window.control(Key::S);
    assert!(window.shows("Saved") && !window.shows("flam3 would draw"));
}
