use flamewright_flame::{Catalog, Flame};

use super::*;

fn names(document: &OpenDocument) -> Vec<&str> {
    document
        .snapshot()
        .entries
        .iter()
        .map(OpenEntry::name)
        .collect()
}

fn document_of(text: &str) -> OpenDocument {
    OpenDocument::new(&text.parse().unwrap(), &Catalog::default())
}

#[test]
fn a_gesture_is_one_step_and_undoing_it_is_no_change() {
    let mut document = OpenDocument::built_in();
    let start = Flame::clone(document.flame().unwrap());
    for (gesture, brightness) in [(0, 5.0), (0, 6.0), (1, 7.0), (0, 8.0)] {
        if gesture == 1 {
            document.end_gesture();
        }
        let mut flame = start.clone();
        flame.tone.brightness = brightness;
        document.change(flame);
    }
    document.undo();
    assert_eq!(document.flame().unwrap().tone.brightness, 6.0);
    document.undo();
    assert!(
        **document.flame().unwrap() == start && !document.is_modified() && !document.can_undo()
    );
    document.redo();
    document.edit(|_| ());
    assert!(document.is_modified() && document.can_redo());
    document.edit(|flame| flame.rotate = 10.0);
    assert!(!document.can_redo());
}

#[test]
fn entries_are_copied_moved_and_deleted_and_all_of_it_undone() {
    let mut document = document_of(r#"<flame name="a"></flame><flame name="b"></flame>"#);
    document.duplicate();
    document.reorder(1, 2);
    assert_eq!(
        (names(&document), document.snapshot().current),
        (vec!["a", "b", "a copy"], 2)
    );
    (0..5).for_each(|_| document.delete());
    assert_eq!(names(&document), ["a"]);
    (0..4).for_each(|_| document.undo());
    assert!(names(&document) == ["a", "b"] && !document.can_undo());
}

#[test]
fn saving_keeps_what_is_not_understood_and_what_cannot_be_read() {
    let broken = r#"<flame name="broken" scale="x"><xform weight="1"/></FLAME>"#;
    let mut document = document_of(&format!(
        r#"<?xml version="1.0"?><pack by="Å &amp; B"><licence kind="free"/>{broken}
        <flame name="odd" mood="calm"><xform weight="1" crackle="1" crackle_z="2"/><edit date="today"/></flame></pack>"#
    ));
    document.select(1);
    document.edit(|flame| flame.name = "<\"new\" & odd>".into());
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("saved.flame");
    document.save(&path).unwrap();
    assert!(!document.is_modified());

    let text = std::fs::read_to_string(&path).unwrap();
    let kept = [
        r#"<pack by="Å &amp; B">"#,
        r#"<licence kind="free"/>"#,
        broken,
        r#"mood="calm""#,
        r#"crackle_z="2""#,
        "<edit date",
    ];
    assert!(
        kept.iter().all(|part| text.contains(part)) && text.trim_end().ends_with("</pack>"),
        "{text}"
    );
    let again = OpenDocument::open(&path, &Catalog::default()).unwrap();
    assert_eq!(
        (names(&again), again.snapshot().to_xml()),
        (vec!["broken", "<\"new\" & odd>"], text)
    );

    document.edit(|flame| flame.rotate = 1.0);
    assert!(
        document
            .save(&folder.path().join("absent/saved.flame"))
            .is_err()
    );
    assert!(document.is_modified() && document.path == Some(path));
}

#[test]
fn recovered_work_knows_whether_its_file_was_written_after_the_copy() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let (written_at, minute) = (
        modified_at(file.path()).unwrap(),
        std::time::Duration::from_secs(60),
    );
    let recovered = |copied_at| {
        let flames = crate::GALLERY.parse().unwrap();
        OpenDocument::recovered(&flames, Some(file.path().into()), Some(copied_at))
    };
    assert!(!recovered(written_at + minute).file_has_changed());
    assert!(recovered(written_at - minute).file_has_changed());
}
