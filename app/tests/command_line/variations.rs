//! A user's own variation, from its file to a picture on another machine.

use crate::{GASKET, Workdir};

const NUDGE: &str = "override by: f32 = 0.0;
fn variation(p: vec2f, w: f32) -> vec2f {
    return w * p + vec2f(by, 0.0); // ]]> & <!--
}
";

/// The gasket, whose first xform has `nudge` in the place of `linear`.
fn dir_with(source: &str) -> Workdir {
    let dir = Workdir::with(&GASKET.replacen("linear=\"1\"", "nudge=\"1\" nudge_by=\"-0.25\"", 1));
    std::fs::create_dir(dir.path("own")).unwrap();
    dir.write("own/nudge.wgsl", source);
    dir
}

#[test]
fn it_draws_what_it_says_and_travels_in_pictures_and_flames() {
    let dir = dir_with(NUDGE);
    assert!(dir.ends("render in.flame -o own.png", 1).contains("nudge"));
    dir.ends("render in.flame -o own.png --variations own", 0);
    dir.ends("convert in.flame -o saved.flame --variations own", 0);
    let own = dir.picture("own.png").bytes;

    // The nudge moves the first corner of the gasket, and nothing else differs but the noise.
    let distance_to = |corner: &str| {
        let plain = Workdir::with(&GASKET.replacen("-0.5 0.5", corner, 1));
        plain.ends("render in.flame -o plain.png", 0);
        let pairs = own.iter().zip(plain.picture("plain.png").bytes);
        pairs.map(|(a, b)| u32::from(a.abs_diff(b))).sum::<u32>()
    };
    assert!(10 * distance_to("-0.75 0.5") < distance_to("-0.5 0.5"));

    std::fs::remove_dir_all(dir.path("own")).unwrap();
    for carrier in ["own.png", "saved.flame"] {
        dir.ends(&format!("render {carrier} -o again.png"), 0);
        assert!(dir.picture("again.png").bytes == own, "{carrier}");
    }
}

#[test]
fn render_and_info_tell_its_mistake_by_line_and_column() {
    let dir = dir_with(&NUDGE.replace("w * p", "w * q"));
    let place = "nudge.wgsl:3:16";
    let refusal = dir.ends(
        "render in.flame -o out.png --variations own --allow-missing",
        1,
    );
    assert!(refusal.contains(place), "{refusal}");
    let listed = dir
        .command("info in.flame --variations own --json")
        .output();
    let listed: serde_json::Value = serde_json::from_slice(&listed.unwrap().stdout).unwrap();
    assert!(
        listed["flames"][0]["error"]
            .as_str()
            .unwrap()
            .contains(place),
        "{listed}"
    );
}
