//! Saving, resuming and developing.

use std::process::Stdio;

use crate::workdir::{FLAME, PIXELS, Running, Workdir, difference, until};

const ENDLESS: &str = "render in.flame -o out.png --quality 1e9 --checkpoint in.ckpt";

pub fn a_checkpoint_changes_no_pixel_and_develops_with_another_tone() {
    let dir = Workdir::new();
    for flame in ["in.flame", "passes.flame"] {
        dir.render(&format!("{flame} -o plain.png --seed 7"));
        dir.render(&format!(
            "{flame} -o saved.png --seed 7 --checkpoint {flame}.ckpt"
        ));
        dir.ends(&format!("develop {flame}.ckpt -o developed.png"), 0);
        assert!(
            dir.read("plain.png") == dir.read("saved.png")
                && dir.read("plain.png") == dir.read("developed.png")
        );
    }
    dir.write(
        "toned.flame",
        FLAME.replace(
            "brightness=\"6\"",
            r#"brightness="9" gamma="2" background="0 0 0.5""#,
        ),
    );
    dir.render("toned.flame -o plain.png --seed 7");
    dir.ends(
        "develop in.flame.ckpt -o developed.png --brightness 9 --gamma 2 --background 0,0,0.5",
        0,
    );
    assert_eq!(
        dir.render("toned.flame -o saved.png --checkpoint in.flame.ckpt")["iterations"],
        0
    );
    assert!(
        dir.read("plain.png") == dir.read("saved.png")
            && dir.read("plain.png") == dir.read("developed.png")
    );
    assert!(
        dir.ends("develop in.flame.ckpt -o out.png --gamma 0", 1)
            .contains("gamma is 0")
    );
}

pub fn a_higher_quality_adds_samples_that_are_new() {
    let dir = Workdir::new();
    for flame in ["in.flame", "passes.flame"] {
        for quality in [30, 60, 90, 120] {
            let done = dir.render(&format!(
                "{flame} -o out.png --checkpoint {flame}.ckpt --quality {quality}"
            ));
            assert_eq!(done["iterations"], 30 * PIXELS);
        }
        dir.assert_noise_of("out.png", &format!("{flame} --quality 120"));
        assert_eq!(
            dir.render(&format!("{flame} -o out.png --checkpoint {flame}.ckpt"))["quality"],
            120.0
        );
    }
}

pub fn a_killed_render_goes_on_from_its_last_save() {
    let dir = Workdir::new();
    let mut had = 0;
    for _ in 0..3 {
        let running = dir.start(&format!("{ENDLESS} --checkpoint-every 0.01"));
        until(|| dir.iterations("in.ckpt").filter(|&now| now > had));
        assert!(
            dir.ends(ENDLESS, 1)
                .contains("another process is writing it")
        );
        running.kill();
        had = dir.iterations("in.ckpt").unwrap();
    }
    let quality = had / PIXELS + 10;
    let done = dir.render(&format!(
        "in.flame -o out.png --checkpoint in.ckpt --quality {quality}"
    ));
    assert_eq!(done["iterations"], quality * PIXELS - had);
    dir.assert_noise_of("out.png", &format!("in.flame --quality {quality}"));
    assert_eq!(dir.drafts(), 0);
}

/// The draft that tries the picture's path is gone in an instant. One that stays is the checkpoint's.
fn wait_for_checkpoint_draft(dir: &Workdir) {
    let mut seen = 0;
    until(|| {
        seen = if dir.drafts() > 0 { seen + 1 } else { 0 };
        (seen > 10).then_some(())
    });
}

/// Starts a program that heeds SIGHUP, even if the tests themselves run under `nohup`.
const HEEDING_HANGUPS: &str = "exec env --default-signal=HUP";

pub fn ctrl_c_sigterm_and_sighup_save_at_once() {
    let dir = Workdir::new();
    for signal in ["INT", "TERM", "HUP"] {
        let had = dir.iterations("in.ckpt");
        let mut command = dir.after_shell(
            &format!(r#"{HEEDING_HANGUPS} "$@""#),
            &format!("{ENDLESS} --checkpoint-every 1h"),
        );
        let running = Running(command.stderr(Stdio::piped()).spawn().unwrap());
        wait_for_checkpoint_draft(&dir);
        assert!(running.stop(signal).contains("in.ckpt is saved"));
        assert!(
            dir.iterations("in.ckpt") > had && dir.drafts() == 0 && !dir.path("out.png").exists()
        );
    }
}

/// `script` gives the program a terminal, with a progress bar and a log on it. The terminal closes when `script` dies.
pub fn closing_the_terminal_saves() {
    let dir = Workdir::new();
    let in_terminal =
        format!(r#"{HEEDING_HANGUPS} script -qc "exec '$1' $(shift; echo "$@")" /dev/null"#);
    let mut command = dir.after_shell(
        &in_terminal,
        &format!("{ENDLESS} --checkpoint-every 1h -vv"),
    );
    command
        .env("TERM", "xterm")
        .stdin(Stdio::piped())
        .stdout(Stdio::null());
    let terminal = Running(command.spawn().unwrap());
    wait_for_checkpoint_draft(&dir);
    drop(terminal);
    until(|| (dir.drafts() == 0).then_some(()));
    assert!(dir.iterations("in.ckpt") > Some(0));
}

pub fn a_render_under_nohup_outlives_a_hangup() {
    let dir = Workdir::new();
    let mut command = dir.after_shell("trap '' HUP", &format!("{ENDLESS} --checkpoint-every 0.01"));
    let running = Running(command.stderr(Stdio::piped()).spawn().unwrap());
    until(|| dir.iterations("in.ckpt"));
    running.signal("HUP");
    // A render that had been stopped would save once more at most.
    for _ in 0..3 {
        let had = dir.iterations("in.ckpt");
        until(|| (dir.iterations("in.ckpt") > had).then_some(()));
    }
    assert!(running.stop("TERM").contains("in.ckpt is saved"));
}

/// A limit on the size of files makes writes fail half way, as a full disk does.
pub fn a_full_disk_spoils_no_file() {
    let dir = Workdir::new();
    dir.render("in.flame -o out.png --checkpoint in.ckpt");
    dir.render("in.flame --checkpoint other.ckpt --seed 1");
    let before = [dir.read("in.ckpt"), dir.read("out.png")];
    for (line, file) in [
        (ENDLESS, "in.ckpt"),
        ("merge in.ckpt other.ckpt -o in.ckpt", "in.ckpt"),
        ("develop in.ckpt -o out.png", "out.png"),
        (
            "render in.flame -o out.png --size 800x600 --supersample 1 --quality 1 --depth 16 --memory 12M",
            "out.png",
        ),
    ] {
        let output = dir.on_a_full_disk(line).output().unwrap();
        let printed = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(1) && printed.contains(&format!("cannot write {file}")),
            "{printed}"
        );
        assert!([dir.read("in.ckpt"), dir.read("out.png")] == before && dir.drafts() == 0);
    }
}

pub fn a_broken_or_foreign_file_is_refused_and_left_alone() {
    let dir = Workdir::new();
    dir.render("in.flame --checkpoint good.ckpt");
    let good = dir.read("good.ckpt");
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
        dir.write("in.ckpt", &bytes);
        for line in [
            ENDLESS,
            "develop in.ckpt -o out.png",
            "merge good.ckpt in.ckpt -o sum.ckpt",
        ] {
            let printed = dir.ends(line, 1);
            assert!(
                printed.contains("in.ckpt: ") && printed.contains(reason),
                "{line}: {printed}"
            );
        }
        assert!(dir.read("in.ckpt") == bytes);
    }
    dir.write("other.flame", FLAME.replace("0.4 0.1", "0.4 0.11"));
    assert!(
        dir.ends("render other.flame --checkpoint good.ckpt", 1)
            .contains("of another flame")
    );
    assert!(
        dir.ends("render in.flame --checkpoint good.ckpt --size 30x24", 1)
            .contains("60×48 at supersample 2, not 30×24")
    );
    assert!(
        dir.ends("render in.flame --checkpoint a.png -o a.png", 1)
            .contains("its own checkpoint")
    );
    assert!(dir.read("good.ckpt") == good && dir.drafts() == 0);
}

pub fn a_checkpoint_needs_no_other_file_and_no_flag() {
    let dir = Workdir::new();
    std::fs::create_dir(dir.path("own")).unwrap();
    dir.write(
        "own/flipped.wgsl",
        "fn variation(p: vec2f, w: f32) -> vec2f { return w * vec2f(p.y, p.x); }",
    );
    dir.write(
        "in.flame",
        FLAME.replace(
            "sinusoidal=",
            r#"flipped="0.3" unheard_of="0.5" sinusoidal="#,
        ),
    );
    dir.render("in.flame -o out.png --variations own --allow-missing --checkpoint in.ckpt");
    assert!(
        dir.ends("render in.flame --allow-missing --checkpoint in.ckpt", 1)
            .contains("another flame")
    );
    std::fs::remove_dir_all(dir.path("own")).unwrap();
    dir.ends("develop in.ckpt -o developed.png", 0);
    assert!(dir.levels("out.png") == dir.levels("developed.png"));
    assert_eq!(
        dir.render("developed.png --allow-missing --checkpoint in.ckpt --quality 30")["iterations"],
        10 * PIXELS
    );
}

pub fn a_checkpoint_of_format_1_still_opens() {
    let (dir, same) = (Workdir::new(), "passes.flame --size 20x16 --supersample 1");
    dir.write("old.ckpt", include_bytes!("../released/passes.ckpt"));
    dir.ends("develop old.ckpt -o old.png", 0);
    dir.render(&format!("{same} -o new.png --quality 3000 --seed 1"));
    assert_eq!(
        dir.render(&format!(
            "{same} -o more.png --quality 6000 --checkpoint old.ckpt"
        ))["resumed_quality"],
        3000.0
    );
    let new = dir.levels("new.png");
    assert!(new.iter().sum::<f64>() > 50.0 * new.len() as f64);
    assert!(
        ["old.png", "more.png"]
            .iter()
            .all(|name| difference(&dir.levels(name), &new) < 1.5)
    );
}

/// Its histogram is moved in several pieces, and so is what two devices add to it.
pub fn a_large_checkpoint_is_saved_resumed_and_merged_whole() {
    let (dir, large) = (Workdir::new(), "in.flame --size 900x700 --supersample 1");
    dir.write("in.flame", FLAME.replace("radius=\"3\"", "radius=\"0\""));
    dir.render(&format!("{large} --quality 1 -o plain.png"));
    dir.render(&format!("{large} --quality 1 --checkpoint a.ckpt"));
    dir.ends("merge a.ckpt -o b.ckpt", 0);
    assert!(dir.read("a.ckpt") == dir.read("b.ckpt"));
    dir.ends("develop b.ckpt -o developed.png", 0);
    assert!(dir.read("plain.png") == dir.read("developed.png"));

    dir.render(&format!(
        "{large} --quality 3 --checkpoint b.ckpt -o more.png --device cpu,cpu"
    ));
    dir.ends("develop b.ckpt -o developed.png", 0);
    assert!(dir.read("more.png") == dir.read("developed.png"));
    dir.assert_noise_of("more.png", &format!("{large} --quality 3"));
}
