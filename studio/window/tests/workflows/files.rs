//! Opening, the list of flames, the clipboard, closing and recovery.

use eframe::egui::PointerButton::Primary;
use eframe::egui::{
    Event, Key, Modifiers, OutputCommand, Role, ViewportCommand, ViewportEvent, ViewportId,
};
use egui_kittest::kittest::Queryable;
use flamewright_editor::recovery::AbandonedCopy;
use flamewright_editor::settings::{Folders, Guide, Settings};
use flamewright_flame::Document;
use tempfile::tempdir;

use crate::test_window::{GASKET, TestWindow, flame_in};

#[test]
fn paste_edit_save_and_open_again_from_the_recent_list() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::start(home.path(), None);
    assert_eq!(window.names().len(), 12);
    window.event(Event::Paste("no flame here".into()));
    assert!(window.shows("no flame on the clipboard"));
    window.event(Event::Paste(format!("Look at this one:\r\n{GASKET}")));
    window.enter("Gamma", "2.5");
    window.0.event(Event::Copy);
    window.0.step();
    let copied = OutputCommand::CopyText(window.flame().to_xml());
    assert!(window.0.output().platform_output.commands.contains(&copied));

    window.control(Key::S);
    window.enter(
        "Path",
        &format!("\"{}\"", home.path().join("mine").display()),
    );
    let saved = Document::open(&home.path().join("mine.flame")).unwrap();
    // The built-in flames that have not been changed stay out of the user's file.
    assert!(
        saved.count() == 1
            && saved.entry(0).unwrap().flame == window.flame()
            && saved.source(0).contains("mood=\"calm\"")
    );
    assert!(!window.document().is_modified());
    window.control(Key::Z);
    assert_eq!(window.names().len(), 13);
    window.control(Key::S);
    drop(window);

    let mut window = TestWindow::start(home.path(), None);
    window.click("File");
    window.0.get_by_label_contains("Open recent").click();
    window.pause();
    window.click("mine.flame");
    window.until(|window| window.names().len() == 13);
}

#[test]
fn the_list_adds_renames_reorders_and_deletes_among_500_flames() {
    let home = tempdir().unwrap();
    let text: String = (0..500)
        .map(|index| GASKET.replace("gasket", &format!("g{index}")))
        .collect();
    let mut window = TestWindow::with(home.path(), &text);
    assert!(window.shows("g3") && !window.shows("g20"));
    window.click("g1");
    window.click("Duplicate flame");
    window.keys(Modifiers::NONE, Key::F2);
    window.event(Event::Text("fern & <co>".into()));
    window.keys(Modifiers::NONE, Key::Enter);
    let [from, to] = ["g0", "g2"].map(|name| window.middle_of(Role::Button, name));
    window.drag(Primary, from, to);
    window.click("New flame");
    window.click("g1");
    window.click("Delete flame");
    assert_eq!(
        window.names()[..5],
        ["fern & <co>", "g2", "g0", "new flame", "g3"]
    );
    (0..5).for_each(|_| window.control(Key::Z));
    assert!(!window.document().is_modified());
}

#[test]
fn a_dropped_file_opens_only_once_the_changes_are_dealt_with() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::with(home.path(), GASKET);
    std::fs::write(
        home.path().join("other.flame"),
        GASKET.replace("gasket", "other"),
    )
    .unwrap();
    std::fs::write(home.path().join("letter.flame"), "Dear all").unwrap();
    window.enter("Gamma", "2");
    for (file, answer, name) in [
        ("other", "Cancel", "gasket"),
        ("letter", "Discard", "gasket"),
        ("other", "Save", "other"),
    ] {
        window.drop_file(&home.path().join(file).with_extension("flame"));
        window.click(answer);
        window.until(|window| !window.shows("Opening…"));
        assert_eq!(window.names(), [name]);
    }
    assert!(window.shows("letter.flame: this is not a flame file"));
    assert_eq!(flame_in(&home.path().join("in.flame")).tone.gamma, 2.0);
}

#[test]
fn unsaved_work_stops_a_close_and_outlives_a_crash_but_not_a_discard() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::with(home.path(), GASKET);
    window.enter("Gamma", "2");
    let close = |window: &mut TestWindow| {
        window
            .0
            .input_mut()
            .viewports
            .entry(ViewportId::ROOT)
            .or_default()
            .events
            .push(ViewportEvent::Close);
        window.0.step();
        let cancelled = window.0.output().viewport_output[&ViewportId::ROOT]
            .commands
            .contains(&ViewportCommand::CancelClose);
        window.pause();
        cancelled
    };
    assert!(close(&mut window) && window.shows("Save the changes to “in.flame”?"));
    drop(window);

    let mut window = TestWindow::start(home.path(), None);
    window.click("Recover");
    assert!(
        window.flame().tone.gamma == 2.0
            && window.document().path == Some(home.path().join("in.flame"))
    );
    assert!(close(&mut window));
    window.click("Discard");
    assert!(!close(&mut window));
    drop(window);
    assert!(AbandonedCopy::find(&Folders::within(home.path()).recovery).is_none());
    assert_eq!(flame_in(&home.path().join("in.flame")).tone.gamma, 4.0);
}

#[test]
fn a_new_file_holds_one_blank_flame_and_starts_only_once_the_changes_are_dealt_with() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::with(home.path(), GASKET);
    window.enter("Gamma", "2");
    window.click("File");
    window.click("New Ctrl+N");
    assert_eq!(window.names(), ["gasket"]);
    window.click("Discard");
    assert_eq!(window.names(), ["new flame"]);
    assert!(window.layer().xforms.len() == 1 && window.document().path.is_none());
    assert!(window.shows("Editing 1") && !window.document().is_modified());
}

#[test]
fn the_window_remembers_that_it_was_maximised_and_its_guide() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::with(home.path(), GASKET);
    let viewports = &mut window.0.input_mut().viewports;
    viewports.entry(ViewportId::ROOT).or_default().maximized = Some(true);
    window.click("View");
    window.open_submenu("Guides");
    window.click("Rule of thirds");
    let settings = Settings::load(&Folders::within(home.path())).unwrap();
    assert!(settings.maximized && settings.guide == Guide::Thirds);
    assert!(!window.document().is_modified());
}
