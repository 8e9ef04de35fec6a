//! The settings and the recovery copy in `released/` were written by flamewright 0.1.0, and must open whole.

use std::path::Path;

use flamewright_auto::{BackendKind, DeviceId};
use flamewright_editor::layer::EditedLayer;
use flamewright_editor::recovery::AbandonedCopy;
use flamewright_editor::settings::{Folders, Settings};

const SETTINGS: &str = include_str!("released/studio.json");
const RECOVERY: &str = include_str!("released/recovery.json");

#[test]
fn released_settings_open_whole_and_are_saved_unchanged() {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::within(home.path());
    std::fs::create_dir(&folders.settings).unwrap();
    std::fs::write(Settings::path(&folders), SETTINGS).unwrap();
    let settings = Settings::load(&folders).unwrap();
    let expected = Settings {
        recent: vec!["/tmp/artist/flames/pair.flame".into()],
        device: Some(DeviceId {
            backend: BackendKind::Wgpu,
            index: 0,
        }),
        palettes: vec!["/tmp/artist/flames/rust.ugr".into()],
        ..Settings::default()
    };
    assert_eq!(settings, expected);
    settings.save(&folders).unwrap();
    let saved = std::fs::read_to_string(Settings::path(&folders)).unwrap();
    assert!(saved.lines().eq(SETTINGS.lines()), "{saved}");
}

#[test]
fn a_released_recovery_copy_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("27efc17c6a77f1c5.json"), RECOVERY).unwrap();
    let document = AbandonedCopy::find(folder.path()).unwrap().document;
    assert!(document.is_modified());
    assert_eq!(
        document.path.as_deref(),
        Some(Path::new("/tmp/artist/flames/pair.flame"))
    );

    let flame = document.flame().unwrap();
    assert_eq!(
        (flame.name.as_str(), flame.size, flame.tone.gamma),
        ("gasket", [120, 80], 2.5)
    );
    let layer = EditedLayer::default().of(flame);
    let variations: Vec<_> = layer
        .all_xforms()
        .map(|xform| xform.terms[0].name())
        .collect();
    assert_eq!(variations, ["linear", "julian", "linear", "bubble"]);
    assert_eq!(layer.xforms[0].chaos, [1.0, 2.0, 3.0]);
    let julian: Vec<_> = layer.xforms[1].terms[0].parameters().collect();
    assert!(julian.contains(&("julian_power", 3.0)) && julian.contains(&("julian_dist", -1.0)));
    assert_eq!(layer.palette.entries()[255], [0.0, 128.0, 255.0, 255.0]);

    // The root element, the unreadable flame and the unknown attribute would all be saved again.
    let xml = document.snapshot().to_xml();
    let broken = r#"<flame name="broken" scale="x"><xform weight="1"/></flame>"#;
    for kept in [r#"<pack by="Zoë &amp; Sam">"#, broken, r#"mood="calm""#] {
        assert!(xml.contains(kept), "{kept} is not in {xml}");
    }
}
