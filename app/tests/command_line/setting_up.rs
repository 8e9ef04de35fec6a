//! `completions` and `desktop`.

use crate::Workdir;

#[test]
fn every_shell_is_told_the_commands_and_their_options() {
    let dir = Workdir::with("");
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        let script = String::from_utf8(dir.pipe(&format!("completions {shell}"), &[])).unwrap();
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
    let dir = Workdir::with("");
    let [entry, icon] = [
        "applications/flamewright.desktop",
        "icons/hicolor/256x256/apps/flamewright.png",
    ];
    dir.ends("desktop --into .", 0);
    let text = String::from_utf8(dir.read(entry)).unwrap();
    let exec = text
        .lines()
        .find_map(|line| line.strip_prefix("Exec=\"")?.strip_suffix("\" %f"))
        .unwrap();
    assert!(std::path::Path::new(exec).is_file(), "{text}");
    assert_eq!(dir.picture(icon).info.size(), (256, 256));
    assert_eq!(
        dir.json(&format!("info {icon}"))["flames"][0]["renders"],
        true
    );

    dir.ends("desktop --into . --remove", 0);
    assert!([entry, icon].iter().all(|name| !dir.path(name).exists()));
}
