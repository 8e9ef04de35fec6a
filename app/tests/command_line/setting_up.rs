//! What follows an installation: completions, and the desktop's menu.

use crate::Desk;

#[test]
fn every_shell_is_told_the_commands_and_their_options() {
    let desk = Desk::with("");
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        let script = String::from_utf8(desk.pipe(&format!("completions {shell}"), &[])).unwrap();
        assert!(
            ["render", "supersample", "occupancy"]
                .iter()
                .all(|word| script.contains(word)),
            "{shell}"
        );
    }
}

#[test]
fn the_desktop_entry_starts_this_program_and_its_icon_is_a_flame() {
    let desk = Desk::with("");
    let [entry, icon] = [
        "applications/flamewright.desktop",
        "icons/hicolor/256x256/apps/flamewright.png",
    ];
    desk.ends("desktop --into .", 0);
    let text = String::from_utf8(desk.read(entry)).unwrap();
    let exec = text
        .lines()
        .find_map(|line| line.strip_prefix("Exec=\"")?.strip_suffix("\" %f"))
        .unwrap();
    assert!(std::path::Path::new(exec).is_file(), "{text}");
    assert_eq!(desk.picture(icon).info.size(), (256, 256));
    assert_eq!(
        desk.json(&format!("info {icon}"))["flames"][0]["renders"],
        true
    );

    desk.ends("desktop --into . --remove", 0);
    assert!(
        [entry, icon]
            .iter()
            .all(|name| !desk.0.path().join(name).exists())
    );
}
