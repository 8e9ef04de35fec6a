//! `render`: its options, and its mistakes.

use flamewright_flame::Flame;
use serde_json::Value;

use crate::{GASKET, Workdir};

#[test]
fn another_palette_colours_the_picture_and_a_wrong_name_lists_the_right_ones() {
    let dir = Workdir::with(&GASKET.replace("0 0 0.5\"", "0 0 0\""));
    let pack = "red { gradient: index=0 color=255 }\ngreen { gradient: index=0 color=65280 }";
    dir.write("pack.ugr", pack);
    dir.ends("render in.flame -o green.png --palette pack.ugr:Green", 0);
    dir.ends("render in.flame -o again.png --palette green.png", 0);
    let green = dir.picture("green.png").bytes;
    assert!(
        green.chunks(3).all(|pixel| pixel[0] == 0 && pixel[2] == 0)
            && green.iter().any(|&level| level > 100)
    );
    assert!(dir.picture("again.png").bytes == green);
    let refusal = dir.ends("render in.flame -o out.png --palette pack.ugr:blue", 1);
    assert!(
        refusal.contains(r#"pack.ugr: there is no palette "blue"; it has #0 "red", #1 "green""#),
        "{refusal}"
    );
}

#[test]
fn without_a_file_or_a_gpu_the_built_in_flame_is_drawn_on_the_cpu() {
    let dir = Workdir::with("");
    assert!(
        dir.ends("render -o out.png --size 64x36 --quality 20", 0)
            .contains("on cpu")
    );
    let picture = dir.picture("out.png");
    assert_eq!(picture.info.size(), (64, 36));
    assert!(
        picture
            .bytes
            .iter()
            .filter(|&&channel| channel > 100)
            .count()
            > 500
    );
    assert_eq!(dir.files(), ["in.flame", "out.png"]);
}

#[test]
fn the_png_carries_a_flame_that_draws_it_again() {
    let dir = Workdir::with(&GASKET.replace("gasket", "färg &lt;&amp;&quot;"));
    let done =
        dir.json("render in.flame -o first.png --size 96x100 --supersample 2 --quality 5 --seed 3");
    assert_eq!(
        [&done["backend"], &done["images"][0]["iterations"]],
        [&Value::from("cpu"), &Value::from(48_000)]
    );
    let first = dir.picture("first.png");
    let xml = first.info.utf8_text[0].get_text().unwrap();
    let flame: Flame = xml.parse().unwrap();
    assert_eq!(
        (flame.name.as_str(), flame.scale, flame.supersample),
        ("färg <&\"", 24.0, 2)
    );

    let again = Workdir::with(&xml);
    again.ends("render in.flame -o same.png --seed 3", 0);
    again.ends("render in.flame -o other.png --seed 4", 0);
    assert!(
        again.picture("same.png").bytes == first.bytes
            && again.picture("other.png").bytes != first.bytes
    );
}

#[test]
fn depth_and_transparency_change_only_the_encoding() {
    let dir = Workdir::with(GASKET);
    dir.ends("render in.flame -o plain.png", 0);
    dir.ends("render in.flame -o sixteen.png --depth 16", 0);
    dir.ends("render in.flame -o clear.png --transparent", 0);
    let [plain, sixteen, clear] =
        ["plain.png", "sixteen.png", "clear.png"].map(|name| dir.picture(name).bytes);
    assert!(sixteen.iter().step_by(2).eq(&plain));
    assert_eq!((&plain[..3], &clear[..4]), (&[0, 0, 128][..], &[0; 4][..]));
    assert!(clear.chunks(4).any(|pixel| pixel[3] > 200 && pixel[2] == 0));
}

#[test]
fn flames_are_chosen_by_index_or_name_and_a_broken_one_spares_the_rest() {
    let [wide, broken] = [
        GASKET.replace("gasket\" size=\"48", "Wide\" size=\"64"),
        GASKET.replace("linear", "nonesuch"),
    ];
    let dir = Workdir::with(&[GASKET, &broken, &wide].concat());
    for choice in ["2", "Wide", "wide"] {
        assert_eq!(
            dir.json(&format!("render in.flame -o one.png --flame {choice}"))["images"][0]["size"]
                [0],
            64
        );
    }
    assert!(
        dir.ends("render in.flame -o x.png --flame 3", 1)
            .contains(r#"2 "Wide""#)
    );
    assert!(
        dir.ends("render in.flame -o x.png --flame gasket", 1)
            .contains("0 and 1")
    );
    assert!(
        dir.ends("render in.flame -o all.png --all", 1)
            .contains("in.flame, flame 1: line 8")
    );
    assert_eq!(
        dir.files(),
        ["all-000.png", "all-002.png", "in.flame", "one.png"]
    );
}

#[test]
fn bad_input_is_named_and_leaves_an_old_picture_alone() {
    let cases = [
        (
            GASKET.replace("0.5 0.5\"/>", "0.5 0.5/>"),
            "",
            "in.flame: line",
        ),
        (GASKET.replace("linear", "nonesuch"), "", "nonesuch"),
        (GASKET.replace("weight=\"1\"", "weight=\"0\""), "", "weight"),
        (GASKET.replace("0 -0.5", "0 NaN"), "", "in.flame: line 4"),
        (
            GASKET.into(),
            " --size 60000x60000 --memory 100M",
            "does not fit",
        ),
        ("Dear all,".into(), "", "no flame"),
    ];
    for (flame, options, cause) in cases {
        let dir = Workdir::with(&flame);
        dir.write("out.png", b"\x89PNG old");
        let printed = dir.ends(&format!("render in.flame -o out.png{options}"), 1);
        assert!(printed.contains(cause), "{printed}");
        assert_eq!(dir.read("out.png"), b"\x89PNG old");
    }
}

#[test]
fn bad_options_are_refused_before_any_work() {
    let dir = Workdir::with(GASKET);
    for options in [
        "--size 0x10",
        "--size 100",
        "--quality -1",
        "--quality nan",
        "--depth 12",
        "--all --flame 0",
    ] {
        dir.ends(&format!("render in.flame -o out.png {options}"), 2);
    }
    assert!(
        dir.ends("render in.flame -o nowhere/out.png --quality 1e11", 1)
            .contains("nowhere/out.png")
    );
    assert!(dir.ends("render in.flame -o in.flame", 1).contains(".png"));
    assert!(
        dir.ends("render absent.flame -o out.png", 1)
            .contains("absent.flame")
    );
    assert_eq!(dir.files(), ["in.flame"]);
}

#[test]
fn an_empty_picture_is_written_and_said_to_be_empty() {
    let dir = Workdir::with(&GASKET.replace("scale", "center=\"50 50\" scale"));
    assert!(
        dir.ends("render in.flame -o out.png", 0)
            .contains("nothing landed on screen")
    );
    assert!(
        dir.picture("out.png")
            .bytes
            .chunks(3)
            .all(|pixel| pixel == [0, 0, 128])
    );
}

#[test]
fn a_png_renders_as_its_flame_and_the_extension_chooses_the_format() {
    let dir = Workdir::with(GASKET);
    dir.ends("render in.flame -o first.png", 0);
    dir.ends("render first.png -o second.PNG", 0);
    assert!(dir.picture("first.png").bytes == dir.picture("second.PNG").bytes);
    for (name, signature) in [
        ("out.jpg", [0xff, 0xd8, 0xff]),
        ("out.exr", [0x76, 0x2f, 0x31]),
    ] {
        dir.ends(&format!("render in.flame -o {name}"), 0);
        assert!(
            std::fs::read(dir.path(name))
                .unwrap()
                .starts_with(&signature)
        );
    }
    assert!(
        dir.ends("render in.flame -o clear.jpg --transparent", 1)
            .contains("JPEG")
    );
    assert!(
        dir.ends("render first.png -o first.png", 1)
            .contains("is an input")
    );
}

#[test]
fn early_clip_becomes_part_of_the_flame() {
    let dir = Workdir::with(GASKET);
    dir.ends("render in.flame -o out.png --early-clip", 0);
    let carried = dir.picture("out.png").info.compressed_latin1_text[0].get_text();
    assert!(carried.unwrap().parse::<Flame>().unwrap().early_clip);
}
