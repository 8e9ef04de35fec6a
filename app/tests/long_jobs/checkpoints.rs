//! Saving, resuming and developing.

use std::process::Stdio;

use crate::desk::{Desk, FLAME, PIXELS, Running, difference, until};

const ENDLESS: &str = "render in.flame -o out.png --quality 1e9 --checkpoint in.ckpt";

pub fn a_checkpoint_changes_no_pixel_and_develops_with_another_tone() {
    let desk = Desk::new();
    for flame in ["in.flame", "passes.flame"] {
        desk.render(&format!("{flame} -o plain.png --seed 7"));
        desk.render(&format!(
            "{flame} -o saved.png --seed 7 --checkpoint {flame}.ckpt"
        ));
        desk.ends(&format!("develop {flame}.ckpt -o developed.png"), 0);
        assert!(
            desk.read("plain.png") == desk.read("saved.png")
                && desk.read("plain.png") == desk.read("developed.png")
        );
    }
    desk.write(
        "toned.flame",
        FLAME.replace(
            "brightness=\"6\"",
            r#"brightness="9" gamma="2" background="0 0 0.5""#,
        ),
    );
    desk.render("toned.flame -o plain.png --seed 7");
    desk.ends(
        "develop in.flame.ckpt -o developed.png --brightness 9 --gamma 2 --background 0,0,0.5",
        0,
    );
    assert_eq!(
        desk.render("toned.flame -o saved.png --checkpoint in.flame.ckpt")["iterations"],
        0
    );
    assert!(
        desk.read("plain.png") == desk.read("saved.png")
            && desk.read("plain.png") == desk.read("developed.png")
    );
    assert!(
        desk.ends("develop in.flame.ckpt -o out.png --gamma 0", 1)
            .contains("gamma is 0")
    );
}

pub fn a_higher_quality_adds_samples_that_are_new() {
    let desk = Desk::new();
    for flame in ["in.flame", "passes.flame"] {
        for quality in [30, 60, 90, 120] {
            let done = desk.render(&format!(
                "{flame} -o out.png --checkpoint {flame}.ckpt --quality {quality}"
            ));
            assert_eq!(done["iterations"], 30 * PIXELS);
        }
        desk.assert_noise_of("out.png", &format!("{flame} --quality 120"));
        assert_eq!(
            desk.render(&format!("{flame} -o out.png --checkpoint {flame}.ckpt"))["quality"],
            120.0
        );
    }
}

pub fn a_killed_render_goes_on_from_its_last_save() {
    let desk = Desk::new();
    let mut had = 0;
    for _ in 0..3 {
        let running = desk.start(&format!("{ENDLESS} --checkpoint-every 0.01"));
        until(|| desk.iterations("in.ckpt").filter(|&now| now > had));
        assert!(
            desk.ends(ENDLESS, 1)
                .contains("another process is writing it")
        );
        running.stop("KILL");
        had = desk.iterations("in.ckpt").unwrap();
    }
    let quality = had / PIXELS + 10;
    let done = desk.render(&format!(
        "in.flame -o out.png --checkpoint in.ckpt --quality {quality}"
    ));
    assert_eq!(done["iterations"], quality * PIXELS - had);
    desk.assert_noise_of("out.png", &format!("in.flame --quality {quality}"));
    assert_eq!(desk.drafts(), 0);
}

pub fn ctrl_c_sigterm_and_sighup_save_at_once() {
    let desk = Desk::new();
    for signal in ["INT", "TERM", "HUP"] {
        let (had, running) = (
            desk.iterations("in.ckpt"),
            desk.start(&format!("{ENDLESS} --checkpoint-every 1h")),
        );
        // The draft that tries the picture's path is gone in an instant. One that stays is the checkpoint's.
        let mut seen = 0;
        until(|| {
            seen = if desk.drafts() > 0 { seen + 1 } else { 0 };
            (seen > 10).then_some(())
        });
        assert!(running.stop(signal).contains("in.ckpt is saved"));
        assert!(
            desk.iterations("in.ckpt") > had
                && desk.drafts() == 0
                && !desk.path("out.png").exists()
        );
    }
}

pub fn a_render_under_nohup_outlives_a_hangup() {
    let desk = Desk::new();
    let mut command =
        desk.after_shell("trap '' HUP", &format!("{ENDLESS} --checkpoint-every 0.01"));
    let running = Running(command.stderr(Stdio::piped()).spawn().unwrap());
    until(|| desk.iterations("in.ckpt"));
    running.signal("HUP");
    // A render that had been stopped would save once more at most.
    for _ in 0..3 {
        let had = desk.iterations("in.ckpt");
        until(|| (desk.iterations("in.ckpt") > had).then_some(()));
    }
    assert!(running.stop("TERM").contains("in.ckpt is saved"));
}

/// A limit on the size of files makes writes fail half way, as a full disk does.
pub fn a_full_disk_spoils_no_file() {
    let desk = Desk::new();
    desk.render("in.flame -o out.png --checkpoint in.ckpt");
    desk.render("in.flame --checkpoint other.ckpt --seed 1");
    let before = [desk.read("in.ckpt"), desk.read("out.png")];
    for (line, file) in [
        (ENDLESS, "in.ckpt"),
        ("merge in.ckpt other.ckpt -o in.ckpt", "in.ckpt"),
        ("develop in.ckpt -o out.png", "out.png"),
        (
            "render in.flame -o out.png --size 800x600 --supersample 1 --quality 1 --depth 16 --memory 12M",
            "out.png",
        ),
    ] {
        let output = desk.on_a_full_disk(line).output().unwrap();
        let printed = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(1) && printed.contains(&format!("cannot write {file}")),
            "{printed}"
        );
        assert!([desk.read("in.ckpt"), desk.read("out.png")] == before && desk.drafts() == 0);
    }
}

pub fn a_broken_or_foreign_file_is_refused_and_left_alone() {
    let desk = Desk::new();
    desk.render("in.flame --checkpoint good.ckpt");
    let good = desk.read("good.ckpt");
    let changed = |at: usize| [&good[..at], &[good[at] ^ 3], &good[at + 1..]].concat();
    let cuts = [0, 5, 14, 100, good.len() / 2, good.len() - 1]
        .map(|length| (good[..length].to_vec(), "truncated"));
    for (bytes, reason) in cuts.into_iter().chain([
        (changed(8), "format version 2"),
        (changed(60), "damaged"),
        (changed(good.len() - 10), "checksum"),
        ([&good[..], b"\n"].concat(), "after its end"),
        (FLAME.into(), "not a checkpoint"),
    ]) {
        desk.write("in.ckpt", &bytes);
        for line in [
            ENDLESS,
            "develop in.ckpt -o out.png",
            "merge good.ckpt in.ckpt -o sum.ckpt",
        ] {
            let printed = desk.ends(line, 1);
            assert!(
                printed.contains("in.ckpt: ") && printed.contains(reason),
                "{line}: {printed}"
            );
        }
        assert!(desk.read("in.ckpt") == bytes);
    }
    desk.write("other.flame", FLAME.replace("0.4 0.1", "0.4 0.11"));
    assert!(
        desk.ends("render other.flame --checkpoint good.ckpt", 1)
            .contains("of another flame")
    );
    assert!(
        desk.ends("render in.flame --checkpoint good.ckpt --size 30x24", 1)
            .contains("60×48 at supersample 2, not 30×24")
    );
    assert!(
        desk.ends("render in.flame --checkpoint a.png -o a.png", 1)
            .contains("its own checkpoint")
    );
    assert!(desk.read("good.ckpt") == good && desk.drafts() == 0);
}

pub fn a_checkpoint_needs_no_other_file_and_no_flag() {
    let desk = Desk::new();
    std::fs::create_dir(desk.path("own")).unwrap();
    desk.write(
        "own/flipped.wgsl",
        "fn variation(p: vec2f, w: f32) -> vec2f { return w * vec2f(p.y, p.x); }",
    );
    desk.write(
        "in.flame",
        FLAME.replace(
            "sinusoidal=",
            r#"flipped="0.3" unheard_of="0.5" sinusoidal="#,
        ),
    );
    desk.render("in.flame -o out.png --variations own --allow-missing --checkpoint in.ckpt");
    assert!(
        desk.ends("render in.flame --allow-missing --checkpoint in.ckpt", 1)
            .contains("another flame")
    );
    std::fs::remove_dir_all(desk.path("own")).unwrap();
    desk.ends("develop in.ckpt -o developed.png", 0);
    assert!(desk.levels("out.png") == desk.levels("developed.png"));
    assert_eq!(
        desk.render("developed.png --allow-missing --checkpoint in.ckpt --quality 30")["iterations"],
        10 * PIXELS
    );
}

pub fn a_checkpoint_of_format_1_still_opens() {
    let (desk, same) = (Desk::new(), "passes.flame --size 20x16 --supersample 1");
    desk.write("old.ckpt", include_bytes!("../released/passes.ckpt"));
    desk.ends("develop old.ckpt -o old.png", 0);
    desk.render(&format!("{same} -o new.png --quality 3000 --seed 1"));
    assert_eq!(
        desk.render(&format!(
            "{same} -o more.png --quality 6000 --checkpoint old.ckpt"
        ))["resumed_quality"],
        3000.0
    );
    let new = desk.levels("new.png");
    assert!(new.iter().sum::<f64>() > 50.0 * new.len() as f64);
    assert!(
        ["old.png", "more.png"]
            .iter()
            .all(|name| difference(&desk.levels(name), &new) < 1.5)
    );
}

/// Its histogram is moved in several pieces, and so is what two devices add to it.
pub fn a_large_checkpoint_is_saved_resumed_and_merged_whole() {
    let (desk, large) = (Desk::new(), "in.flame --size 900x700 --supersample 1");
    desk.write("in.flame", FLAME.replace("radius=\"3\"", "radius=\"0\""));
    desk.render(&format!("{large} --quality 1 -o plain.png"));
    desk.render(&format!("{large} --quality 1 --checkpoint a.ckpt"));
    desk.ends("merge a.ckpt -o b.ckpt", 0);
    assert!(desk.read("a.ckpt") == desk.read("b.ckpt"));
    desk.ends("develop b.ckpt -o developed.png", 0);
    assert!(desk.read("plain.png") == desk.read("developed.png"));

    desk.render(&format!(
        "{large} --quality 3 --checkpoint b.ckpt -o more.png --device cpu,cpu"
    ));
    desk.ends("develop b.ckpt -o developed.png", 0);
    assert!(desk.read("more.png") == desk.read("developed.png"));
    desk.assert_noise_of("more.png", &format!("{large} --quality 3"));
}
