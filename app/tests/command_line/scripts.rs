//! `script`.

use crate::{GASKET, Workdir};

#[test]
fn a_bundled_script_makes_the_same_flames_from_a_seed_and_they_render() {
    let dir = Workdir::with("");
    let [first, again, other] = [1, 1, 2].map(|seed| {
        dir.ends(
            &format!("script grand-julians --set count=2 --seed {seed} -o out.flame --force"),
            0,
        );
        dir.read("out.flame")
    });
    assert!(first == again && first != other);
    let images = &dir.json("render out.flame --all -o out.png --size 60x40 --quality 20")["images"];
    assert!(
        images[1]["plotted"].as_u64() > Some(10_000) && images[2].is_null(),
        "{images}"
    );
    assert!(
        dir.ends("script grand-julians --set cuont=2", 1)
            .contains("asks for count")
    );
}

#[test]
fn a_script_edits_every_flame_keeps_broken_ones_and_writes_nothing_if_it_fails() {
    let dir = Workdir::with(&[GASKET, &GASKET.replace("48 32", "wide"), GASKET].concat());
    dir.write("edit.rhai", "\u{feff}// ask gamma = 2.5\r\nfor each in flames { each.gamma = gamma; each.name = `<\"&`; }\r\nprint(flames.len());");
    let output = dir
        .command("script edit.rhai in.flame --set gamma=1.75 -o out.flame")
        .output()
        .unwrap();
    assert!(
        output.status.success() && output.stdout == b"2\n",
        "{output:?}"
    );
    let written = String::from_utf8(dir.read("out.flame")).unwrap();
    assert_eq!(
        [r#"gamma="1.75""#, r#"size="wide""#].map(|text| written.matches(text).count()),
        [2, 1]
    );
    assert_eq!(dir.json("info out.flame")["flames"][2]["name"], "<\"&");
    assert!(
        dir.ends("script edit.rhai in.flame", 0)
            .contains("only saved with -o")
    );
    assert!(
        dir.ends("script edit.rhai in.flame -o edit.rhai", 1)
            .contains("is an input")
    );

    dir.write("endless.rhai", "flame.gamma = 2; loop {}");
    let printed = dir.ends(
        "script endless.rhai in.flame --time-limit 200ms -o never.flame",
        1,
    );
    assert!(printed.contains("endless.rhai: the script takes longer than the limit of 200ms"));
    assert!(!dir.path("never.flame").exists());
}
