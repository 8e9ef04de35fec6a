//! Farms on a real Slurm.

use std::process::Command;

use serde_json::{Value, json};

use crate::cluster::Cluster;
use crate::workdir::{FLAME, PIXELS, Workdir, json_of, until};

/// A name that a shell and Slurm's own patterns would each misread.
const NAME: &str = r#"it's a "veil" $HOME `x` 5%a;"#;

/// Runs `farm --shards 3 LINE NAME.flame -o OUTPUT`.
fn farm(cluster: &Cluster, dir: &Workdir, line: &str, output: &str) -> Value {
    let mut command = dir.command(&format!("farm --shards 3 --json {line}"));
    command
        .args([&format!("{NAME}.flame"), "-o", output])
        .env("SLURM_CONF", cluster.settings())
        // These would hide every job from squeue.
        .envs([("SQUEUE_STATES", "failed"), ("SQUEUE_PARTITION", "other")]);
    json_of(&mut command)
}

pub fn a_farm_submits_a_killed_shard_again_and_nothing_else() {
    let (cluster, dir) = (Cluster::start(), Workdir::new());
    dir.write(&format!("{NAME}.flame"), FLAME);
    std::fs::create_dir(dir.path(NAME)).unwrap();
    let (picture, folder) = (
        format!("{NAME}/out 'a'.png"),
        format!("{NAME}/out 'a'.png.farm"),
    );
    let shard = |index: u32| format!("{folder}/shard-{index}-of-3.ckpt");
    let log = |name: &str| String::from_utf8(dir.read(&format!("{folder}/{name}.log"))).unwrap();
    let farm = |quality: u64| {
        farm(
            &cluster,
            &dir,
            &format!("render --quality {quality} --checkpoint-every 0.1"),
            &picture,
        )
    };

    // No shard would ever end. One is killed as a node's failure would, and the others as the time limit would.
    let first = farm(3_000_000_000);
    assert_eq!(first["submitted"], json!([0, 1, 2]));
    until(|| {
        (0..3)
            .all(|index| dir.path(&shard(index)).exists())
            .then_some(())
    });
    let again = farm(3_000_000_000);
    assert!(
        again["queued"] == json!([0, 1, 2])
            && again["array_job"].is_null()
            && again["last_job"].is_null(),
        "{again}"
    );
    cluster
        .ask(
            "scancel",
            &[
                "--signal=KILL",
                "--full",
                &format!("{}_1", first["array_job"]),
            ],
        )
        .unwrap();
    let second = until(|| Some(farm(3_000_000_000)).filter(|found| found["array_job"].is_u64()));
    assert!(
        second["submitted"] == json!([1])
            && second["queued"] == json!([0, 2])
            && second["last_job"].is_u64(),
        "{second}"
    );
    until(|| log("shard-1").contains("Going on from").then_some(()));
    cluster
        .ask(
            "scancel",
            &[
                &first["array_job"].to_string(),
                &second["array_job"].to_string(),
            ],
        )
        .unwrap();
    cluster.wait_until_idle();
    assert!(
        log("shard-0").contains("is saved") && log("last").contains("3 of 3 shards are not done")
    );

    // At a quality that two shards have reached, only the third is missing.
    let had = [0, 1, 2].map(|index| dir.iterations(&shard(index)).unwrap());
    let least = (0..3).min_by_key(|&index| had[index]).unwrap();
    let quality = 3 * (had[least] / PIXELS + 1);
    assert_eq!(farm(quality)["submitted"], json!([least]));
    cluster.wait_until_idle();
    let sum = dir.iterations(&format!("{folder}/sum.ckpt")).unwrap();
    assert_eq!(
        sum,
        had.iter().sum::<u64>() - had[least] + quality * PIXELS / 3
    );
    dir.render("in.flame -o plain.png --quality 2000");
    assert!(dir.difference(&picture, "plain.png") < 3.0);
    let last = farm(quality);
    assert!(
        last["done"] == json!([0, 1, 2])
            && last["array_job"].is_null()
            && last["last_job"].is_null(),
        "{last}"
    );
}

pub fn a_farm_encodes_a_film_and_renders_only_lost_frames_again() {
    let (cluster, dir) = (Cluster::start(), Workdir::new());
    dir.write(&format!("{NAME}.flame"), FLAME);
    let (line, video) = (
        "--sbatch=--time=10 --folder kept animate --loop 7 --temporal-samples 5",
        format!("{NAME}.mov"),
    );
    let frames_in_video = || {
        let mut ffprobe = Command::new("ffprobe");
        ffprobe
            .args("-v error -show_entries stream=nb_frames -of csv=p=0".split(' '))
            .arg(dir.path(&video));
        String::from_utf8(ffprobe.output().unwrap().stdout).unwrap()
    };
    let written = |number: u32| {
        dir.path(&format!("kept/frames/{number:05}.png"))
            .metadata()
            .unwrap()
            .modified()
            .unwrap()
    };

    assert_eq!(
        farm(&cluster, &dir, line, &video)["submitted"],
        json!([0, 1, 2])
    );
    cluster.wait_until_idle();
    assert_eq!(frames_in_video().trim(), "7");
    assert!(farm(&cluster, &dir, line, &video)["last_job"].is_null());

    let (first, fourth) = (written(1), dir.read("kept/frames/00004.png"));
    dir.write("kept/frames/00004.png", &fourth[..100]);
    std::fs::remove_file(dir.path(&video)).unwrap();
    assert_eq!(farm(&cluster, &dir, line, &video)["submitted"], json!([1]));
    cluster.wait_until_idle();
    assert!(
        frames_in_video().trim() == "7"
            && written(1) == first
            && dir.read("kept/frames/00004.png") == fourth
    );

    // Frames need no last job, and two of them only two shards.
    let frames = farm(&cluster, &dir, "animate --loop 2", "frames/%03d.png");
    assert!(
        frames["submitted"] == json!([0, 1]) && frames["last_job"].is_null(),
        "{frames}"
    );
    cluster.wait_until_idle();
    assert!(dir.difference("frames/000.png", "frames/001.png") > 5.0);
}
