use std::path::Path;

use eframe::egui::PointerButton::Primary;
use eframe::egui::{
    Event, Key, Modifiers, OutputCommand, Role, ViewportCommand, ViewportEvent, ViewportId,
};
use egui_kittest::kittest::Queryable;
use flamewright_auto::BackendKind;
use flamewright_editor::album::Album;
use flamewright_editor::recovery::Orphan;
use flamewright_editor::settings::Folders;
use flamewright_engine::picture;
use flamewright_flame::{Catalog, Document, Flame};
use tempfile::tempdir;

use crate::desk::{Desk, GASKET};

fn first_flame(path: &Path) -> Flame {
    Document::open(path).unwrap().entry(0).unwrap().flame
}

#[test]
fn paste_edit_save_and_open_again_from_the_recent_list() {
    let home = tempdir().unwrap();
    let mut desk = Desk::start(home.path(), None);
    assert_eq!(desk.names().len(), 12);
    desk.event(Event::Paste("no flame here".into()));
    assert!(desk.shows("no flame on the clipboard"));
    desk.event(Event::Paste(format!("Look at this one:\r\n{GASKET}")));
    desk.enter("Gamma", "2.5");
    desk.0.event(Event::Copy);
    desk.0.step();
    let copied = OutputCommand::CopyText(desk.flame().to_xml());
    assert!(desk.0.output().platform_output.commands.contains(&copied));

    desk.control(Key::S);
    desk.enter(
        "Path",
        &format!("\"{}\"", home.path().join("mine").display()),
    );
    let saved = Document::open(&home.path().join("mine.flame")).unwrap();
    assert!(
        saved.count() == 13
            && saved.entry(1).unwrap().flame == desk.flame()
            && saved.source(1).contains("mood=\"calm\"")
    );
    assert!(!desk.0.state().album().is_modified());
    drop(desk);

    let mut desk = Desk::start(home.path(), None);
    desk.click("File");
    desk.0.get_by_label_contains("Open recent").click();
    desk.pause();
    desk.click("mine.flame");
    desk.until(|desk| desk.names().len() == 13);
}

#[test]
fn save_leaves_a_file_alone_that_it_would_harm_and_writes_over_its_own() {
    let apophysis = GASKET.replace("mood", r#"version="Apophysis 7x" mood"#);
    let cuburn = r#"{"type": "node", "camera": {"scale": 0.3}, "xforms": {"0": {"weight": 1, "variations": {"linear": {"weight": 1}}}}}"#;
    for (text, reason) in [
        (format!("Dear Sam,\n{GASKET}"), "other text"),
        (
            GASKET.replace("</flame>", "<!-- try 5 --></flame>"),
            "comments",
        ),
        (
            format!("<flames>{GASKET}{apophysis}</flames>"),
            "the program that saved it",
        ),
        (cuburn.into(), "not a file of XML"),
    ] {
        let home = tempdir().unwrap();
        let mut desk = Desk::with(home.path(), &text);
        desk.control(Key::S);
        assert!(
            desk.shows("in.flame is best left") && desk.shows(reason),
            "{text}"
        );
        desk.keys(Modifiers::NONE, Key::Enter);
        assert_eq!(
            std::fs::read_to_string(home.path().join("in.flame")).unwrap(),
            text
        );
        let saved = home.path().join("in-2.flame");
        let again = Album::open(&saved, &Catalog::default()).unwrap();
        assert_eq!(
            (again.now().to_xml(), again.path),
            (desk.0.state().album().now().to_xml(), Some(saved))
        );
    }
}

#[test]
fn the_strip_adds_renames_reorders_and_deletes_among_500() {
    let home = tempdir().unwrap();
    let text: String = (0..500)
        .map(|index| GASKET.replace("gasket", &format!("g{index}")))
        .collect();
    let mut desk = Desk::with(home.path(), &text);
    assert!(desk.shows("g3") && !desk.shows("g20"));
    desk.click("g1");
    desk.click("Duplicate flame");
    desk.keys(Modifiers::NONE, Key::F2);
    desk.event(Event::Text("fern & <co>".into()));
    desk.keys(Modifiers::NONE, Key::Enter);
    let [from, to] = ["g0", "g2"].map(|name| desk.middle_of(Role::Button, name));
    desk.drag(Primary, from, to);
    desk.click("New flame");
    desk.click("g1");
    desk.click("Delete flame");
    assert_eq!(
        desk.names()[..5],
        ["fern & <co>", "g2", "g0", "new flame", "g3"]
    );
    (0..5).for_each(|_| desk.control(Key::Z));
    assert!(!desk.0.state().album().is_modified());
}

#[test]
fn an_export_is_the_picture_that_a_render_gives_and_a_screenshot_opens_as_a_flame() {
    let home = tempdir().unwrap();
    let mut desk = Desk::with(home.path(), GASKET);
    desk.until_rendered();
    desk.control(Key::E);
    desk.enter("Export width", "60");
    desk.enter("Quality", "50");
    desk.enter("Export supersample", "2");
    assert!(desk.shows("of memory and about"));
    desk.click("Export");
    desk.until(|desk| desk.shows("Exported"));

    let mut flame = desk.flame();
    flame.resize([60, 40]);
    (flame.quality, flame.supersample) = (50.0, 2);
    let mut expected = Vec::new();
    picture(BackendKind::Cpu.open(0).unwrap().as_mut(), &flame, 0)
        .unwrap()
        .write_png(&mut expected, &flame)
        .unwrap();
    assert!(std::fs::read(home.path().join("gasket.png")).unwrap() == expected);

    desk.keys(Modifiers::NONE, Key::F12);
    desk.until(|desk| desk.shows("gasket-2.png"));
    assert_eq!(
        first_flame(&home.path().join("gasket-2.png")).layers[0].xforms,
        flame.layers[0].xforms
    );
}

#[test]
fn a_dropped_file_opens_only_once_the_changes_are_dealt_with() {
    let home = tempdir().unwrap();
    let mut desk = Desk::with(home.path(), GASKET);
    std::fs::write(
        home.path().join("other.flame"),
        GASKET.replace("gasket", "other"),
    )
    .unwrap();
    std::fs::write(home.path().join("letter.flame"), "Dear all").unwrap();
    desk.enter("Gamma", "2");
    for (file, answer, name) in [
        ("other", "Cancel", "gasket"),
        ("letter", "Discard", "gasket"),
        ("other", "Save", "other"),
    ] {
        desk.drop_file(&home.path().join(file).with_extension("flame"));
        desk.click(answer);
        desk.until(|desk| !desk.shows("Opening…"));
        assert_eq!(desk.names(), [name]);
    }
    assert!(desk.shows("letter.flame: this is not a flame file"));
    assert_eq!(first_flame(&home.path().join("in.flame")).tone.gamma, 2.0);
}

#[test]
fn unsaved_work_stops_a_close_and_outlives_a_crash_but_not_a_discard() {
    let home = tempdir().unwrap();
    let mut desk = Desk::with(home.path(), GASKET);
    desk.enter("Gamma", "2");
    let close = |desk: &mut Desk| {
        desk.0
            .input_mut()
            .viewports
            .entry(ViewportId::ROOT)
            .or_default()
            .events
            .push(ViewportEvent::Close);
        desk.0.step();
        let cancelled = desk.0.output().viewport_output[&ViewportId::ROOT]
            .commands
            .contains(&ViewportCommand::CancelClose);
        desk.pause();
        cancelled
    };
    assert!(close(&mut desk) && desk.shows("Save the changes?"));
    drop(desk);

    let mut desk = Desk::start(home.path(), None);
    desk.click("Recover");
    assert!(
        desk.flame().tone.gamma == 2.0
            && desk.0.state().album().path == Some(home.path().join("in.flame"))
    );
    assert!(close(&mut desk));
    desk.click("Discard");
    assert!(!close(&mut desk));
    drop(desk);
    assert!(Orphan::find(&Folders::within(home.path()).recovery).is_none());
    assert_eq!(first_flame(&home.path().join("in.flame")).tone.gamma, 4.0);
}
