//! `animate`, to frames.

use std::collections::BTreeMap;
use std::path::MAIN_SEPARATOR;

use serde_json::Value;

use crate::workdir::{FLAME, Workdir, until};

/// Enough of a video for the overwrite rule to let another replace it.
pub const OLD_VIDEO: &[u8] = b"\0\0\0\x08ftyp";
pub const LOOP: &str = "animate in.flame --loop 6 --temporal-samples 20";

/// One field of each frame in the JSON of `animate`.
fn each(json: &Value, field: &str) -> Vec<i64> {
    json["frames"]
        .as_array()
        .unwrap()
        .iter()
        .map(|frame| frame[field].as_i64().unwrap())
        .collect()
}

/// The files of a folder, without drafts.
fn files(dir: &Workdir, folder: &str) -> BTreeMap<String, Vec<u8>> {
    let names = dir
        .path(folder)
        .read_dir()
        .into_iter()
        .flatten()
        .map(|entry| entry.unwrap().file_name());
    let names = names
        .map(|name| name.into_string().unwrap())
        .filter(|name| !name.starts_with('.'));
    names
        .map(|name| (name.clone(), dir.read(&format!("{folder}/{name}"))))
        .collect()
}

pub fn a_killed_film_goes_on_with_the_frames_that_are_left() {
    let dir = Workdir::new();
    let endless = "animate in.flame --loop 100000 --temporal-samples 20 -o";
    let mut before = 0;
    // Only on Unix can a test send Ctrl-C.
    for by_ctrl_c in [false, cfg!(unix)] {
        let running = dir.start(&format!("{endless} killed"));
        until(|| (files(&dir, "killed").len() >= before + 2).then_some(()));
        if by_ctrl_c {
            assert!(running.stop("INT").contains("the same command goes on"));
        } else {
            running.kill();
        }
        before = files(&dir, "killed").len();
    }
    let last: usize = files(&dir, "killed").last_key_value().unwrap().0[..5]
        .parse()
        .unwrap();
    let rest = dir.json(&format!("{endless} killed --frames ..{}", last + 2));
    assert_eq!(
        (&rest["skipped"], &rest["rendered"]),
        (&before.into(), &(last + 3 - before).into())
    );
    dir.json(&format!("{endless} whole --frames ..{}", last + 2));
    assert!(files(&dir, "killed") == files(&dir, "whole"));
}

pub fn only_whole_frames_of_the_same_film_are_kept() {
    let dir = Workdir::new();
    for kind in ["png", "jpg", "exr"] {
        let line = format!("{LOOP} --frames 1..3 -o {kind}/%d.{kind}");
        dir.json(&line);
        let (whole, second) = (files(&dir, kind), format!("{kind}/2.{kind}"));
        assert!(image::load_from_memory(&dir.read(&second)).is_ok_and(|image| image.width() == 60));
        dir.write(&second, &dir.read(&second)[..500]);
        dir.write(
            &format!("{kind}/3.{kind}"),
            dir.read(&format!("{kind}/1.{kind}")),
        );
        assert_eq!(each(&dir.json(&line), "frame"), [2, 3]);
        assert!(files(&dir, kind) == whole);
    }
    dir.write("other.flame", FLAME.replace("0.4 0.1", "0.4 0.11"));
    let line = format!("{LOOP} --frames 1 -o png/%d.png");
    let options =
        ["--quality 21", "--seed 1", "--transparent"].map(|option| format!("{line} {option}"));
    for other in options.into_iter().chain([
        line.replace("in.flame", "other.flame"),
        line.replace('6', "7"),
    ]) {
        assert!(
            dir.ends(&other, 1)
                .contains("1.png is a frame of other flames or options")
        );
        assert!(
            dir.ends(&format!("{other} --force"), 0)
                .contains("1.png is not of these flames and options"),
            "{other}"
        );
        assert_eq!(dir.json(&format!("{line} --force"))["rendered"], 1);
    }
    assert_eq!(dir.json(&line)["rendered"], 0);
}

pub fn shards_make_the_frames_of_the_whole() {
    let dir = Workdir::new();
    dir.write("two.flame", FLAME.repeat(2));
    let chain = "animate two.flame --transition 3 --loop 2 --temporal-samples 20 -o";
    assert_eq!(
        each(&dir.json(&format!("{chain} whole")), "frame"),
        [0, 1, 2, 3, 4, 5, 6]
    );
    let shards = [0, 1, 2].map(|index| {
        each(
            &dir.json(&format!("{chain} shared --shard {index}/3")),
            "frame",
        )
    });
    assert_eq!(shards, [&[0, 3, 6][..], &[1, 4], &[2, 5]]);
    assert!(files(&dir, "shared") == files(&dir, "whole"));
}

pub fn two_backends_share_a_film() {
    let dir = Workdir::new();
    let shared = dir.json(&format!("{LOOP} -o shared --device cpu,wgpu"));
    let devices = each(&shared, "device");
    assert!(
        devices.len() == 6 && devices.contains(&0) && devices.contains(&1),
        "{devices:?}"
    );
    for seed in [1, 2] {
        dir.json(&format!("{LOOP} -o {seed} --seed {seed}"));
    }
    for name in files(&dir, "shared").keys() {
        let [shared, noise] = ["shared", "2"]
            .map(|folder| dir.difference(&format!("{folder}/{name}"), &format!("1/{name}")));
        assert!(shared < 1.15 * noise, "{name}: {shared} against {noise}");
    }
}

pub fn mistakes_are_told_before_any_frame() {
    let dir = Workdir::new();
    dir.write("two.flame", FLAME.repeat(2));
    for (line, status, reason) in [
        ("two.flame -o out", 1, "--transition FRAMES chains them"),
        (
            "two.flame --transition 2 --frames 5..9 -o out",
            1,
            "beyond the film's frames, 0..5",
        ),
        (
            "in.flame --loop 4 -o out.png",
            1,
            "a place for their number",
        ),
        ("in.flame --loop 4 -o out.avi", 1, "a video in .mp4"),
        (
            "in.flame --loop 4 -o out.mp4 --transparent",
            1,
            "only a .mov or a .webm",
        ),
        (
            "in.flame --loop 4 -o out.mp4 --shard 0/2",
            1,
            "flamewright encode",
        ),
        (
            "in.flame --loop 4 -o in.flame/%d.png",
            1,
            &format!("cannot write in.flame{MAIN_SEPARATOR}0.png"),
        ),
        (
            "in.flame --loop 4 -o big --size 2000x2000 --memory 10M",
            1,
            "10 MiB are allowed",
        ),
        ("in.flame --loop 4 -o out --frames 3..1", 2, "comes after"),
        ("in.flame --loop 4 -o out.mp4 --fps 0", 2, "30000/1001"),
    ] {
        let printed = dir.ends(&format!("animate {line}"), status);
        assert!(
            printed.contains(reason) && !dir.path("out").exists(),
            "{line}: {printed}"
        );
    }
    dir.write("old.mp4", OLD_VIDEO);
    let output = dir
        .command(&format!("{LOOP} -o old.mp4"))
        .env("PATH", "")
        .output()
        .unwrap();
    assert!(
        String::from_utf8_lossy(&output.stderr).contains("needs ffmpeg, which is not on the PATH")
    );
    assert!(
        output.status.code() == Some(1) && dir.read("old.mp4") == OLD_VIDEO && dir.drafts() == 0
    );
}
