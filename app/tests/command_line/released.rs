//! Files that the first release wrote, which must keep working. `released/README.md` tells how they were made.

use std::path::Path;

use flamewright_auto::BackendKind;
use flamewright_engine::DeviceInfo;
use flamewright_output::tuned::Store;

use crate::Desk;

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

fn released() -> Desk {
    let desk = Desk::with("");
    copy_folder(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released"),
        &desk.path(""),
    );
    desk
}

/// The mean difference of two PNGs, in levels.
fn difference(desk: &Desk, a: &str, b: &str) -> f64 {
    let [a, b] = [a, b].map(|name| desk.picture(name).bytes);
    assert!(a.len() == b.len() && a.iter().any(|&level| level > 100));
    a.iter()
        .zip(&b)
        .map(|(&a, &b)| f64::from(a.abs_diff(b)))
        .sum::<f64>()
        / a.len() as f64
}

#[test]
fn frames_count_as_finished_and_their_film_goes_on() {
    let desk = released();
    for (line, frames) in [
        ("veil.flame --loop 3 -o loop", 3),
        ("veil.flame --loop 1 -o loop/%d.exr", 1),
        (
            "keys.flame -o keys/%d.png --depth 16 --transparent --seed 5",
            2,
        ),
        ("keys.flame --transition 1 --loop 0 -o chain/%d.jpg", 1),
    ] {
        let done = desk.json(&format!("animate {line}"));
        assert!(
            done["skipped"] == frames && done["rendered"] == 0,
            "{line}: {done}"
        );
        assert!(
            !done["warnings"].to_string().contains("retouched"),
            "{line}: {done}"
        );
    }
    std::fs::rename(desk.path("loop/00001.png"), desk.path("old.png")).unwrap();
    assert_eq!(
        desk.json("animate veil.flame --loop 3 -o loop")["rendered"],
        1
    );
    assert!(difference(&desk, "old.png", "loop/00001.png") < 3.0);
    assert!(difference(&desk, "old.png", "loop/00002.png") > 6.0);
    assert!(
        desk.ends("animate veil.flame --loop 4 -o loop", 1)
            .contains("other flames or options")
    );
}

#[test]
fn a_checkpoint_a_picture_and_a_variation_file_give_the_same_picture() {
    let desk = released();
    desk.ends("develop ripples.ckpt -o developed.png", 0);
    assert!(difference(&desk, "ripples.png", "developed.png") < 0.05);
    for flame in ["ripples.flame --variations own", "ripples.png"] {
        desk.ends(&format!("render {flame} -o again.png"), 0);
        assert!(
            difference(&desk, "ripples.png", "again.png") < 3.0,
            "{flame}"
        );
        let resumed = desk.json(&format!("render {flame} --checkpoint ripples.ckpt"));
        assert_eq!(resumed["images"][0]["resumed_quality"], 200.0, "{flame}");
    }
    let more = desk.json("render still.png --checkpoint still.png.farm/sum.ckpt --quality 300");
    assert_eq!(more["images"][0]["iterations"], 100 * 16 * 12);
}

#[test]
#[cfg(unix)]
fn a_farm_is_finished_until_more_is_asked_of_it() {
    let desk = released();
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
        let same = desk.farm(&format!("{line}{fps}"));
        assert!(
            same["array_job"].is_null() && same["last_job"].is_null(),
            "{line}: {same}"
        );
        let changed = desk.farm(&format!("{line} {change}"));
        let count = changed["submitted"].as_array().unwrap().len();
        assert!(
            count == submitted && changed["last_job"].is_u64(),
            "{line} {change}: {changed}"
        );
    }
}

#[test]
fn a_tuning_is_found_and_outlives_the_saving_of_another() {
    let desk = released();
    let store = Store {
        path: desk.path("tuning.json"),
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
