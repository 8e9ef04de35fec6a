//! `random`, `info` and `convert`.

use crate::{GASKET, Workdir};

#[test]
fn random_flames_follow_from_the_seed_and_all_render() {
    let dir = Workdir::with("");
    let [first, again, other] = [1, 1, 2].map(|seed| {
        dir.ends(
            &format!("random -n 3 --seed {seed} -o out.flame --force"),
            0,
        );
        dir.read("out.flame")
    });
    assert!(first == again && first != other);
    let images = &dir.json("render out.flame --all -o out.png --size 60x40 --quality 20")["images"];
    assert!(
        (0..3).all(|index| images[index]["plotted"].as_u64() > Some(10_000)),
        "{images}"
    );
}

/// A flame that renders, one that uses what flamewright lacks, and a broken one.
fn mixed_pack() -> String {
    let lacking = GASKET
        .replacen("linear=", "nonesuch=\"1\" linear=", 1)
        .replace("size=", "post_blur_radius=\"2\" size=");
    [GASKET, &lacking, &GASKET.replace("0.5 0 0", "0.5 nan 0")].concat()
}

#[test]
fn what_is_lacking_is_listed_and_refused_unless_allowed() {
    let dir = Workdir::with(&mixed_pack());
    let flames = &dir.json("info in.flame")["flames"];
    assert_eq!(
        [0, 1, 2].map(|index| flames[index]["renders"] == true),
        [true, false, false]
    );
    assert_eq!(
        flames[1]["missing"],
        serde_json::json!(["post blur (post_blur_radius)", "nonesuch"])
    );
    assert!(
        flames[2]["error"]
            .as_str()
            .unwrap()
            .starts_with("line 14: coefs")
    );

    let refusal = dir.ends("render in.flame --flame 1 -o out.png", 1);
    assert!(
        ["in.flame", "post blur", "nonesuch", "--allow-missing"]
            .iter()
            .all(|word| refusal.contains(word)),
        "{refusal}"
    );
    assert_eq!(dir.files(), ["in.flame"]);
    assert!(
        dir.ends("render in.flame --flame 1 -o out.png --allow-missing", 0)
            .contains("lacks `nonesuch`")
    );
}

#[test]
fn converting_keeps_the_picture_and_what_is_lacking() {
    let dir = Workdir::with(&mixed_pack().replacen(
        "size=",
        r#"version="JWildfire" cam_zoom="1.5" size="#,
        1,
    ));
    assert!(
        dir.ends("convert in.flame -o in.flame --force", 1)
            .contains("would be lost")
    );
    assert!(
        dir.ends("convert in.flame -o once.flame", 1)
            .contains("1 of 3 flames were left out")
    );
    assert!(
        dir.ends("convert once.flame -o twice.flame", 0)
            .contains("nonesuch")
    );
    let [once, twice] = ["once.flame", "twice.flame"].map(|name| dir.read(name));
    assert_eq!(once, twice);
    dir.ends("render in.flame -o in.png", 0);
    dir.ends("render twice.flame -o twice.png", 0);
    assert_eq!(dir.picture("in.png").bytes, dir.picture("twice.png").bytes);
}
