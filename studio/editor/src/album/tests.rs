use super::*;

fn names(album: &Album) -> Vec<&str> {
    album.now().pages.iter().map(Page::name).collect()
}

fn album(text: &str) -> Album {
    Album::new(&text.parse().unwrap(), None)
}

#[test]
fn a_gesture_is_one_step_and_undoing_it_is_no_change() {
    let mut album = Album::built_in();
    let start = Flame::clone(album.flame().unwrap());
    for (gesture, brightness) in [(0, 5.0), (0, 6.0), (1, 7.0), (0, 8.0)] {
        if gesture == 1 {
            album.end_gesture();
        }
        let mut flame = start.clone();
        flame.tone.brightness = brightness;
        album.change(flame);
    }
    album.undo();
    assert_eq!(album.flame().unwrap().tone.brightness, 6.0);
    album.undo();
    assert!(**album.flame().unwrap() == start && !album.is_modified() && !album.can_undo());
    album.redo();
    album.edit(|_| ());
    assert!(album.is_modified() && album.can_redo());
    album.edit(|flame| flame.rotate = 10.0);
    assert!(!album.can_redo());
}

#[test]
fn pages_are_copied_moved_and_deleted_and_all_of_it_undone() {
    let mut album = album(r#"<flame name="a"></flame><flame name="b"></flame>"#);
    album.duplicate();
    album.reorder(1, 2);
    assert_eq!(
        (names(&album), album.now().current),
        (vec!["a", "b", "a copy"], 2)
    );
    (0..5).for_each(|_| album.delete());
    assert_eq!(names(&album), ["a"]);
    (0..4).for_each(|_| album.undo());
    assert!(names(&album) == ["a", "b"] && !album.can_undo());
}

#[test]
fn saving_keeps_what_is_not_understood_and_what_cannot_be_read() {
    let broken = r#"<flame name="broken" scale="x"><xform weight="1"/></FLAME>"#;
    let mut album = album(&format!(
        r#"<?xml version="1.0"?><pack by="Å &amp; B"><licence kind="free"/>{broken}
        <flame name="odd" mood="calm"><xform weight="1" crackle="1" crackle_z="2"/><edit date="today"/></flame></pack>"#
    ));
    album.select(1);
    album.edit(|flame| flame.name = "<\"new\" & odd>".into());
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("saved.flame");
    album.save(&path).unwrap();
    assert!(!album.is_modified());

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
    let again = Album::open(&path, &Catalog::default()).unwrap();
    assert_eq!(
        (names(&again), again.now().to_xml()),
        (vec!["broken", "<\"new\" & odd>"], text)
    );

    album.edit(|flame| flame.rotate = 1.0);
    assert!(
        album
            .save(&folder.path().join("absent/saved.flame"))
            .is_err()
    );
    assert!(album.is_modified() && album.path == Some(path));
}
