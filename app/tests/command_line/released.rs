//! Files that the first release wrote, which must keep working. `released/README.md` tells how they were made.

use std::path::Path;

use flamewright_auto::BackendKind;
use flamewright_engine::DeviceInfo;
use flamewright_output::tuned::Store;

use crate::Workdir;

/// Two renders of these small pictures differ by about 3 levels, which is their noise.
const NOISE: f64 = 4.5;

fn copy_folder(from: &Path, to: &Path) {
    std::fs::create_dir_all(to).unwrap();
    for entry in from.read_dir().unwrap().map(Result::unwrap) {
        let target = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &target);
        } else {
            std::fs::copy(entry.path(), target).unwrap();
        }
    }
}

fn released() -> Workdir {
    let dir = Workdir::with("");
    copy_folder(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released"),
        &dir.path(""),
    );
    dir
}

#[test]
fn frames_count_as_finished_and_their_film_goes_on() {
    let dir = released();
    for (line, frames) in [
        ("veil.flame --loop 3 -o loop", 3),
        ("veil.flame --loop 1 -o loop/%d.exr", 1),
        (
            "keys.flame -o keys/%d.png --depth 16 --transparent --seed 5",
            2,
        ),
        ("keys.flame --transition 1 --loop 0 -o chain/%d.jpg", 1),
    ] {
        let done = dir.json(&format!("animate {line}"));
        assert!(
            done["skipped"] == frames && done["rendered"] == 0,
            "{line}: {done}"
        );
        assert!(
            !done["warnings"].to_string().contains("retouched"),
            "{line}: {done}"
        );
    }
    std::fs::rename(dir.path("loop/00001.png"), dir.path("old.png")).unwrap();
    assert_eq!(
        dir.json("animate veil.flame --loop 3 -o loop")["rendered"],
        1
    );
    // Two renders of one frame differ by about 6 levels, and two frames by 23.
    let [same, next] =
        ["loop/00001.png", "loop/00002.png"].map(|frame| dir.difference("old.png", frame));
    assert!(same < 8.0 && next > 20.0, "{same} and {next}");
    assert!(
        dir.ends("animate veil.flame --loop 4 -o loop", 1)
            .contains("other flames or options")
    );
}

#[test]
fn a_checkpoint_a_picture_and_a_variation_file_give_the_same_picture() {
    let dir = released();
    dir.ends("develop ripples.ckpt -o developed.png", 0);
    assert!(dir.difference("ripples.png", "developed.png") < 0.05);
    for flame in ["ripples.flame --variations own", "ripples.png"] {
        dir.ends(&format!("render {flame} -o again.png"), 0);
        assert!(
            dir.difference("ripples.png", "again.png") < NOISE,
            "{flame}"
        );
        let resumed = dir.json(&format!("render {flame} --checkpoint ripples.ckpt"));
        assert_eq!(resumed["images"][0]["resumed_quality"], 200.0, "{flame}");
    }
    let more = dir.json("render still.png --checkpoint still.png.farm/sum.ckpt --quality 300");
    assert_eq!(more["images"][0]["iterations"], 100 * 16 * 12);
}

#[test]
fn a_checkpoint_of_a_jwildfire_flame_develops_as_it_did_but_takes_no_more_samples() {
    let dir = released();
    dir.ends("develop jwildfire.ckpt -o developed.png", 0);
    // Levels are now rounded, as JWildfire rounds them, and not truncated.
    assert!(dir.difference("jwildfire.png", "developed.png") < 0.6);
    let told = dir.ends(
        "render jwildfire.flame --checkpoint jwildfire.ckpt --quality 300",
        1,
    );
    assert!(
        told.contains("another release's formula for JWildfire"),
        "{told}"
    );
}

#[test]
#[cfg(unix)]
fn a_farm_is_finished_until_more_is_asked_of_it() {
    let dir = released();
    for (line, change, submitted) in [
        ("render veil.flame -o still.png", "--depth 16", 0),
        ("render veil.flame -o still.png", "--quality 300", 2),
        ("animate veil.flame --loop 2 -o film.gif", "--fps 25", 0),
    ] {
        let fps = if line.starts_with("animate") {
            " --fps 24"
        } else {
            ""
        };
        let same = dir.farm(&format!("{line}{fps}"));
        assert!(
            same["array_job"].is_null() && same["last_job"].is_null(),
            "{line}: {same}"
        );
        let changed = dir.farm(&format!("{line} {change}"));
        let count = changed["submitted"].as_array().unwrap().len();
        assert!(
            count == submitted && changed["last_job"].is_u64(),
            "{line} {change}: {changed}"
        );
    }
}

#[test]
fn a_tuning_is_found_and_outlives_the_saving_of_another() {
    let dir = released();
    let store = Store {
        path: dir.path("tuning.json"),
    };
    let device = DeviceInfo {
        index: 0,
        name: "llvmpipe (LLVM 15.0.6, 256 bits)".into(),
        driver: "Vulkan llvmpipe Mesa 22.3.6 (LLVM 15.0.6)".into(),
        gpu: false,
        memory: None,
    };
    store
        .put(BackendKind::Cuda, &device, Default::default())
        .unwrap();
    let tuning = store.get(BackendKind::Wgpu, &device).unwrap().unwrap();
    assert_eq!(
        (tuning.block, tuning.grid, tuning.batch_ms),
        (512, Some(16), 20)
    );
    assert_eq!(tuning.method.to_string(), "direct");
}

/// The first release stopped `mandelbrot` at 500 steps.
#[test]
fn samples_of_a_formula_that_has_been_corrected_are_not_mixed_with_new_ones() {
    let dir = released();
    dir.ends("develop revised.ckpt -o old.png", 0);
    dir.ends("render revised.flame --checkpoint new.ckpt --seed 1", 0);
    dir.ends("render revised.flame --checkpoint new.ckpt --quality 30", 0);
    for (line, reason) in [
        (
            "render revised.flame --checkpoint revised.ckpt",
            "formula for mandelbrot",
        ),
        (
            "merge new.ckpt revised.ckpt -o sum.ckpt",
            "formula for mandelbrot",
        ),
        (
            "animate revised.flame --loop 1 -o revised.png",
            "other flames or options",
        ),
    ] {
        let printed = dir.ends(line, 1);
        assert!(printed.contains(reason), "{printed}");
    }
}
