//! The overwrite rule, as each command applies it.

use crate::{GASKET, Workdir};

const LOOP: &str = "animate in.flame --loop 4 --temporal-samples 1";

impl Workdir {
    /// Checks that a command is refused for this reason and leaves the file alone, and that `--force` lets it through.
    #[track_caller]
    fn needs_force(&self, line: &str, file: &str, reason: &str) {
        let before = self.read(file);
        let printed = self.ends(line, 1);
        assert!(
            printed.contains(reason) && printed.contains("--force"),
            "{line}: {printed}"
        );
        assert!(
            !printed.contains("Rendering on") && self.read(file) == before,
            "{line}"
        );
        self.ends(&format!("{line} --force"), 0);
        assert!(self.read(file) != before, "{line}");
        self.write(file, before);
    }
}

#[test]
fn flames_and_checkpoints_are_not_replaced() {
    let dir = Workdir::with(GASKET);
    for (seed, name) in ["1", "2", "sum"].into_iter().enumerate() {
        dir.ends(
            &format!("render in.flame --checkpoint {name}.ckpt --seed {seed}"),
            0,
        );
    }
    dir.write("pack.flame", GASKET.repeat(2));
    for (line, file, reason) in [
        ("merge 1.ckpt 2.ckpt", "sum.ckpt", "holds samples"),
        (
            "merge 1.ckpt 2.ckpt",
            "pack.flame",
            "is a file of flames, not a checkpoint",
        ),
        ("random --seed 1", "pack.flame", "holds flames"),
        ("convert in.flame", "pack.flame", "holds flames"),
        ("convert in.flame", "in.flame", "is an input"),
        (
            "convert in.flame",
            "sum.ckpt",
            "is a checkpoint, not a file of flames",
        ),
    ] {
        dir.needs_force(&format!("{line} -o {file}"), file, reason);
    }
    dir.ends("merge 1.ckpt 2.ckpt -o ./1.ckpt", 0);
    assert_eq!(dir.json("develop 1.ckpt -o out.png")["quality"], 40.0);
}

#[test]
fn a_picture_replaces_only_a_picture_that_is_no_input() {
    let dir = Workdir::with(GASKET);
    for line in [
        "-o out.png",
        "-o out.png --seed 1",
        "-o photo.jpg",
        "--checkpoint saved",
    ] {
        dir.ends(&format!("render in.flame {line}"), 0);
    }
    dir.write("flames.png", GASKET);
    dir.write("all-000.png", "notes");
    dir.write("empty.png", "");
    dir.ends("render in.flame -o empty.png", 0);
    for (line, file, reason) in [
        (
            "render in.flame --palette photo.jpg -o photo.jpg",
            "photo.jpg",
            "is an input",
        ),
        (
            "render in.flame --palette ./photo.jpg:0 -o photo.jpg",
            "photo.jpg",
            "is an input",
        ),
        ("render out.png -o ./out.png", "out.png", "is an input"),
        (
            "animate in.flame --loop 1 --palette photo.jpg -o photo.jpg",
            "photo.jpg",
            "another picture",
        ),
        (
            "render in.flame -o flames.png",
            "flames.png",
            "is a file of flames, not a picture",
        ),
        (
            "render in.flame -o saved",
            "saved",
            "is a checkpoint, not a picture",
        ),
        (
            "develop saved -o flames.png",
            "flames.png",
            "is a file of flames",
        ),
        (
            "render in.flame --all -o all.png",
            "all-000.png",
            "exists and is not a picture",
        ),
    ] {
        dir.needs_force(line, file, reason);
    }
    for line in [
        "-o new.png --checkpoint ./new.png --force",
        "--checkpoint out.png --force",
    ] {
        assert!(
            dir.ends(&format!("render in.flame {line}"), 1)
                .contains("checkpoint")
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn an_input_is_known_through_a_link_and_through_standard_input() {
    let dir = Workdir::with(GASKET);
    dir.ends("render in.flame -o out.png --seed 1", 0);
    std::fs::create_dir(dir.path("own")).unwrap();
    dir.write(
        "own/same.wgsl",
        "fn variation(p: vec2f, w: f32) -> vec2f { return w * p; }",
    );
    for (target, link) in [("out.png", "link.png"), ("own/same.wgsl", "variation.png")] {
        std::os::unix::fs::symlink(target, dir.path(link)).unwrap();
    }
    dir.needs_force("render out.png -o link.png", "out.png", "is an input");
    dir.needs_force(
        "render in.flame --variations own -o variation.png",
        "own/same.wgsl",
        "not a picture",
    );
    let redirected = std::fs::File::open(dir.path("out.png")).unwrap();
    let output = dir
        .command("render - -o out.png")
        .stdin(redirected)
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("is an input"));
}

#[test]
fn another_films_frames_stay_and_so_do_retouched_ones() {
    let dir = Workdir::with(GASKET);
    dir.ends(&format!("{LOOP} -o frames"), 0);
    let first = "frames/00000.png";
    dir.needs_force(
        &format!("render in.flame -o {first}"),
        first,
        "is a frame of a film",
    );
    dir.needs_force(
        &format!("{LOOP} --frames 0 --quality 1 -o frames"),
        first,
        "other flames or options",
    );

    let mut retouched = image::open(dir.path("frames/00002.png")).unwrap();
    retouched.invert();
    retouched.save(dir.path("frames/00002.png")).unwrap();
    let retouched = dir.read("frames/00002.png");
    dir.ends(&format!("{LOOP} --frames 2 --quality 1 -o frames"), 1);
    std::fs::remove_file(dir.path("frames/00003.png")).unwrap();
    let resumed = dir.json(&format!("{LOOP} -o frames"));
    assert!(
        resumed["rendered"] == 1 && resumed["frames"][0]["frame"] == 3,
        "{resumed}"
    );
    assert!(
        resumed["warnings"][0]
            .as_str()
            .unwrap()
            .contains("00002.png is retouched")
    );
    assert!(dir.read("frames/00002.png") == retouched);
    assert_eq!(
        dir.json(&format!("{LOOP} -o frames --force"))["frames"][0]["frame"],
        2
    );
}

#[test]
fn videos_farms_and_benchmarks_check_before_they_start() {
    let dir = Workdir::with(GASKET);
    for name in [
        "notes.mp4",
        "notes.png",
        "sum.ckpt",
        "cuburn.json",
        "drawing.svg",
    ] {
        dir.write(name, "{ precious");
    }
    for line in [
        &format!("{LOOP} -o notes.mp4"),
        "encode frames -o notes.mp4",
        &format!("farm --shards 2 {LOOP} -o notes.mp4"),
        "farm --shards 2 render in.flame -o notes.png",
        "farm --shards 2 --folder . render in.flame -o new.png",
        "bench sort --keys 9 --save cuburn.json",
        "bench sort --keys 9 --plot drawing.svg",
    ] {
        assert!(dir.ends(line, 1).contains("--force"), "{line}");
    }
    for _ in 0..2 {
        dir.ends(
            "bench sort --keys 9 --save a.json --save a.csv --plot a.svg",
            0,
        );
    }
    dir.needs_force(
        "bench sort --keys 10 --save a.json --plot a.svg --overlay a.json",
        "a.json",
        "is an input",
    );
}

#[test]
fn what_readers_and_encoders_would_refuse_is_refused_before_rendering() {
    let dir = Workdir::with(GASKET);
    for (line, reason) in [
        ("render in.flame -o wide.jpg --size 65501x2", "65500"),
        (&format!("{LOOP} -o %d.jpg --size 2x65501"), "65500"),
        (&format!("{LOOP} -o wide.mp4 --size 16386x2"), "16384"),
        (
            &format!("farm --shards 2 {LOOP} -o fast.gif --fps 120"),
            "100 frames a second",
        ),
    ] {
        let printed = dir.ends(line, 1);
        assert!(
            printed.contains(reason) && !printed.contains("Rendering on"),
            "{printed}"
        );
    }
    assert_eq!(dir.files(), ["in.flame"]);
}
