//! What a picture carries besides its pixels.

use crate::{GASKET, Workdir};

const HISTORY: &str = r#"<edit nick="ann" url="mailto:ann@example.org"><edit filename="/home/ann/a.flame"/></edit></flame>"#;

/// Each way of making a PNG, with the file that it makes.
const PNGS: [(&str, &str); 4] = [
    (
        "render in.flame -o whole.png --checkpoint in.ckpt",
        "whole.png",
    ),
    (
        "render in.flame -o print.png --size 400x300 --quality 1 --memory 4M",
        "print.png",
    ),
    ("develop in.ckpt -o developed.png", "developed.png"),
    (
        "animate in.flame --loop 1 --temporal-samples 1 -o frame%d.png",
        "frame0.png",
    ),
];

#[test]
fn a_png_carries_its_flame_compressed_and_without_its_history() {
    let dir = Workdir::with(&GASKET.replace("</flame>", HISTORY));
    for (line, name) in PNGS {
        dir.ends(line, 0);
        let chunk = &dir.picture(name).info.compressed_latin1_text[0];
        let xml = chunk.get_text().unwrap();
        assert!(chunk.keyword == "flam3_genome" && xml.contains(r#"name="gasket""#));
        assert!(
            !xml.contains("ann@") && !xml.contains("/home"),
            "{line}: {xml}"
        );
    }
    // The history is no part of what identifies a checkpoint's flame.
    assert_eq!(
        dir.json("render whole.png --checkpoint in.ckpt")["images"][0]["resumed_quality"],
        20.0
    );
}

#[test]
fn a_very_long_flame_is_embedded_uncompressed_and_read_back() {
    let name = "long ".repeat(250_000);
    let dir = Workdir::with(&GASKET.replace("gasket", &name));
    dir.ends("render in.flame -o out.png", 0);
    assert!(!dir.picture("out.png").info.utf8_text[0].compressed);
    assert!(dir.json("info out.png")["flames"][0]["name"] == name);
}

#[test]
fn no_embed_leaves_the_flame_out_of_every_picture() {
    let dir = Workdir::with(GASKET);
    let others = [
        ("render in.flame -o a.jpg", "a.jpg"),
        ("render in.flame -o a.exr", "a.exr"),
    ];
    for (line, name) in PNGS.into_iter().chain(others) {
        dir.ends(&format!("{line} --no-embed"), 0);
        let bytes = dir.read(name);
        assert!(
            !bytes
                .windows(6)
                .any(|part| part == b"genome" || part == b"<flame"),
            "{line}"
        );
    }
    let frames = PNGS[3].0;
    assert!(
        dir.pipe(&frames.replace("frame%d.png", "- --no-embed"), &[])
            .windows(6)
            .all(|part| part != b"genome")
    );
    // Frames without the flame can be resumed, and are not taken for frames with it.
    assert_eq!(dir.json(&format!("{frames} --no-embed"))["skipped"], 1);
    dir.ends(frames, 1);
}
