//! One still from several processes or devices.

use crate::workdir::{FLAME, PIXELS, Workdir};

pub fn shards_merge_into_the_whole_and_only_once() {
    let dir = Workdir::new();
    for index in 0..7 {
        dir.render(&format!(
            "passes.flame --quality 300 --shard {index}/7 --checkpoint {index}"
        ));
    }
    dir.ends("merge 0 1 2 -o sum", 0);
    dir.ends("merge 3 4 5 6 sum -o sum", 0);
    assert_eq!(dir.iterations("sum"), Some(300 * PIXELS));
    dir.ends("develop sum -o out.png", 0);
    dir.assert_noise_of("out.png", "passes.flame --quality 300");

    // A copy that has gone on still has the samples that it began with.
    dir.write("copy", dir.read("0"));
    dir.render("passes.flame --quality 300 --checkpoint copy --seed 5");
    dir.write("other.flame", FLAME.replace("255 128 0", "255 127 0"));
    dir.render("other.flame --seed 1 --checkpoint other");
    dir.render("in.flame --checkpoint one");
    dir.render("in.flame --checkpoint twin");
    for (parts, reason) in [
        ("0 0", "same samples"),
        ("sum 4", "same samples"),
        ("0 copy", "same samples"),
        ("one twin", "same samples"),
        ("one other", "another flame"),
    ] {
        assert!(
            dir.ends(&format!("merge {parts} -o refused"), 1)
                .contains(reason),
            "{parts}"
        );
    }
    assert!(!dir.path("refused").exists());
    assert!(
        dir.ends("render in.flame -o out.png --shard 0/2", 2)
            .contains("--checkpoint")
    );
    assert!(
        dir.ends("render in.flame --checkpoint a --shard 2/2", 2)
            .contains("count from 0")
    );
}

pub fn a_checkpoint_moves_between_backends() {
    let dir = Workdir::new();
    for (backend, quality) in [("wgpu", 40), ("cpu", 80), ("wgpu", 120)] {
        dir.render(&format!(
            "in.flame -o out.png --checkpoint in.ckpt --backend {backend} --quality {quality}"
        ));
    }
    dir.ends("develop in.ckpt -o developed.png", 0);
    assert!(dir.difference("out.png", "developed.png") < 0.05);
    dir.assert_noise_of("out.png", "in.flame --quality 120");
}

pub fn two_backends_share_a_still() {
    let dir = Workdir::new();
    for options in [
        "--device cpu,wgpu:0",
        "--device wgpu,cpu --checkpoint in.ckpt",
    ] {
        let done = dir.render(&format!("passes.flame -o out.png --quality 600 {options}"));
        let shares = [0, 1].map(|device| done["iterations_by_device"][device].as_u64().unwrap());
        assert!(
            shares[0] + shares[1] == 600 * PIXELS && !shares.contains(&0),
            "{shares:?}"
        );
        dir.assert_noise_of("out.png", "passes.flame --quality 600");
    }
    assert_eq!(
        dir.render("in.flame -o out.png --device all")["iterations_by_device"][0],
        20 * PIXELS
    );
}
