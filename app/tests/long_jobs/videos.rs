//! `animate` and `encode` with a real ffmpeg.

use std::path::MAIN_SEPARATOR;
use std::process::{Command, Output};

use crate::films::{LOOP, OLD_VIDEO};
use crate::workdir::{FLAME, Workdir, difference, until};

/// The start of a file's name that ffmpeg would take for an option or a protocol. Windows allows no colon in a name.
const AWKWARD: &str = if cfg!(windows) { "-a" } else { "-a:" };

pub fn is_possible() -> bool {
    Command::new("ffmpeg").arg("-version").output().is_ok()
}

fn ffmpeg(dir: &Workdir, line: &str) -> Output {
    let done = Command::new("ffmpeg")
        .args(line.split(' '))
        .current_dir(dir.path(""))
        .output()
        .unwrap();
    assert!(
        done.status.success(),
        "{}",
        String::from_utf8_lossy(&done.stderr)
    );
    done
}

/// ffmpeg's line about a video's stream, and the number of frames that it decodes.
fn stream(dir: &Workdir, name: &str) -> (String, usize) {
    let done = ffmpeg(dir, &format!("-i file:{name} -an -f framecrc -"));
    let [log, sums] = [&done.stderr, &done.stdout].map(|text| String::from_utf8_lossy(text));
    let description = log.lines().find(|line| line.contains("Video: ")).unwrap();
    let frames = sums.lines().filter(|line| !line.starts_with('#'));
    (description.into(), frames.count())
}

/// The channels of all frames, decoded as the video's tags say.
fn levels(dir: &Workdir, input: &str) -> Vec<f64> {
    let rgba =
        "-vf scale=flags=accurate_rnd+full_chroma_int,format=rgba,crop=61:47:0:0 -f rawvideo -";
    ffmpeg(dir, &format!("{input} {rgba}"))
        .stdout
        .into_iter()
        .map(f64::from)
        .collect()
}

pub fn each_kind_of_video_has_its_frames_colours_and_tags() {
    let dir = Workdir::new();
    // A smooth flame, which compression leaves alone, and a colour that a wrong matrix or range would move far.
    dir.write(
        "in.flame",
        FLAME.replace("filter=\"0.8\"", "filter=\"4\" background=\"0.1 0.8 0.2\""),
    );
    let film = format!("{LOOP} --size 61x47 --supersample 1");
    dir.ends(&format!("{film} -o opaque"), 0);
    dir.ends(&format!("{film} -o clear --transparent"), 0);
    for (name, codec, width, frames, tolerance) in [
        (&*format!("{AWKWARD}'b.mp4"), "h264", 62, "opaque", 3.0),
        ("a.MKV", "h264", 62, "opaque", 3.0),
        ("a.webm", "vp9", 61, "opaque", 3.0),
        ("a.mov", "prores", 61, "opaque", 1.0),
        ("a.gif", "gif", 61, "opaque", 3.0),
        ("clear.mov", "prores", 61, "clear", 1.0),
        ("clear.webm", "vp9", 61, "clear", 3.0),
    ] {
        let transparent = if frames == "clear" {
            "--transparent"
        } else {
            ""
        };
        dir.ends(&format!("{film} --output={name} --fps 25 {transparent}"), 0);
        let (found, count) = stream(&dir, name);
        let facts = [&format!("Video: {codec}"), &format!(" {width}x"), " 25 fps"];
        assert!(
            count == 6 && facts.iter().all(|fact| found.contains(fact)),
            "{count} frames of {found}"
        );
        assert!(
            codec == "gif" || found.contains("(tv, bt709/bt709/iec61966-2-1"),
            "{found}"
        );
        // Of ffmpeg's VP9 decoders, only this one reads alpha.
        let decoder = if codec == "vp9" {
            "-c:v libvpx-vp9 "
        } else {
            ""
        };
        let [video, pictures] = [
            format!("{decoder}-i file:{name}"),
            format!("-i {frames}/%05d.png"),
        ];
        let off = difference(&levels(&dir, &video), &levels(&dir, &pictures));
        assert!(off < tolerance, "{name} is {off} levels off");
    }
}

pub fn finished_frames_encode_to_the_same_video_and_others_are_refused() {
    let dir = Workdir::new();
    dir.ends(&format!("{LOOP} -o direct.mp4"), 0);
    dir.ends(&format!("{LOOP} -o frames"), 0);
    dir.ends("encode frames/%05d.png -o out.mp4", 0);
    assert!(dir.read("out.mp4") == dir.read("direct.mp4"));

    let refused = |options: &str, reason: &str| {
        let printed = dir.ends(&format!("encode frames -o out.mp4 {options}"), 1);
        assert!(printed.contains(reason), "{printed}");
        assert!(dir.read("out.mp4") == dir.read("direct.mp4") && dir.drafts() == 0);
    };
    refused("--frames 0..6", "00006.png is missing");
    dir.ends(&format!("{LOOP} -o frames --frames 5 --seed 1 --force"), 0);
    refused("", "00005.png are of different flames or options");
    dir.write("frames/00003.png", &dir.read("frames/00003.png")[..900]);
    refused(
        "--frames ..4",
        &format!("cannot read frames{MAIN_SEPARATOR}00003.png"),
    );
}

pub fn a_film_without_its_first_or_last_frame_is_refused() {
    let dir = Workdir::new();
    dir.ends(&format!("{LOOP} -o %d.png --frames 1..4"), 0);
    for (options, missing) in [("", "0.png"), ("--frames 1..", "5.png")] {
        let printed = dir.ends(&format!("encode %d.png -o out.gif {options}"), 1);
        assert!(
            printed.contains(&format!("{missing} is missing")),
            "{printed}"
        );
    }
    dir.ends("encode %d.png -o out.gif --frames 1..4", 0);
    assert_eq!(stream(&dir, "out.gif").1, 4);

    // Frames that have been renumbered are a cut of the user's own.
    std::fs::rename(dir.path("4.png"), dir.path("0.png")).unwrap();
    assert!(
        dir.ends("encode %d.png -o out.gif", 0)
            .contains("frames 0..3")
    );
}

pub fn a_dying_ffmpeg_or_a_full_disk_spoils_no_file() {
    let dir = Workdir::new();
    dir.write("old.mov", OLD_VIDEO);
    let endless = "animate in.flame --loop 100000 --temporal-samples 1 -o old.mov";
    let mut running = dir.start(endless);
    let id = running.0.id();
    let children = || std::fs::read_to_string(format!("/proc/{id}/task/{id}/children")).unwrap();
    let ffmpeg = until(|| Some(children()).filter(|children| !children.is_empty()));
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -s KILL {ffmpeg}")])
            .status()
            .unwrap()
            .success()
    );
    let printed = std::io::read_to_string(running.0.stderr.take().unwrap()).unwrap();
    assert!(
        running.0.wait().unwrap().code() == Some(1) && printed.contains("old.mov: ffmpeg failed"),
        "{printed}"
    );
    assert!(dir.read("old.mov") == OLD_VIDEO && dir.drafts() == 0);

    // The second video is so short that only its last write fails.
    dir.write("0.png", OLD_VIDEO);
    for (line, file) in [
        (endless, "old.mov"),
        (&format!("{LOOP} -o old.mov"), "old.mov"),
        (&format!("{LOOP} --frames 0 -o %d.png --force"), "0.png"),
    ] {
        let output = dir.on_a_full_disk(line).output().unwrap();
        let printed = String::from_utf8_lossy(&output.stderr);
        let told =
            printed.contains(&format!("cannot write {file}")) && printed.contains("File too large");
        assert!(output.status.code() == Some(1) && told, "{line}: {printed}");
        assert!(dir.read(file) == OLD_VIDEO && dir.drafts() == 0);
    }

    let running = dir.start(endless);
    until(|| (dir.drafts() > 0).then_some(()));
    running.stop("TERM");
    assert!(dir.read("old.mov") == OLD_VIDEO && dir.drafts() == 0);
}

pub fn a_track_follows_a_band_and_the_video_carries_the_sound() {
    let dir = Workdir::new();
    // A low tone for half a second, and then a high one.
    let tones = "-f lavfi -i aevalsrc=0.5*sin(2*PI*t*if(lt(t\\,0.5)\\,60\\,5000)):d=1";
    let song = format!("{AWKWARD}song.wav");
    ffmpeg(&dir, &format!("{tones} file:{song}"));
    let more = format!(
        r#"<track parameter="rotate" keys="0 10" band="20 150" amount="40"/><film fps="8" sound="{song}"/>"#
    );
    dir.write(
        "in.flame",
        FLAME.replace("</flame>", &format!("{more}</flame>")),
    );
    let film = "animate in.flame --size 32x24 --quality 1";
    assert_eq!(dir.json(&format!("{film} -o frames"))["rendered"], 8);
    let rotation = |frame: u32| {
        let document =
            flamewright_flame::Document::open(&dir.path(&format!("frames/{frame:05}.png")));
        document.unwrap().entry(0).unwrap().flame.rotate
    };
    assert!(
        rotation(2) > 45.0 && rotation(6) < 11.0,
        "{} {}",
        rotation(2),
        rotation(6)
    );

    // Each video has frames 2 to 9, so its sound is the second quarter second of the low tone, the high tone and silence.
    let names = ["a.mp4", "a.mov", "a.webm", "encoded.mkv"];
    for name in &names[..3] {
        dir.ends(&format!("{film} --frames 2..9 -o {name}"), 0);
    }
    dir.ends(&format!("{film} --frames 2..9 -o frames"), 0);
    dir.ends(
        &format!("encode frames/%05d.png --frames 2..9 --fps 8 --sound={song} -o encoded.mkv"),
        0,
    );
    for name in names {
        let bytes = ffmpeg(&dir, &format!("-i {name} -ac 1 -ar 48000 -f s8 -")).stdout;
        let crossings = |from: usize| {
            let samples = bytes[from..from + 4800].windows(2);
            samples
                .filter(|pair| pair[0] as i8 <= 8 && pair[1] as i8 > 8)
                .count()
        };
        assert!(
            bytes.len().abs_diff(48_000) < 2400,
            "{name}: {}",
            bytes.len()
        );
        let found = [4800, 19_200, 40_800].map(crossings);
        assert!(matches!(found, [5..=8, 495..=505, 0]), "{name}: {found:?}");
        assert_eq!(stream(&dir, name).1, 8);
    }
    assert!(
        dir.ends(&format!("{film} --sound a.mp4 -o a.mp4"), 1)
            .contains("--force")
    );
    assert!(
        dir.ends(&format!("{film} --sound in.flame -o b.mp4"), 1)
            .contains("cannot read the sound")
    );
    std::fs::remove_file(dir.path(&song)).unwrap();
    assert!(
        dir.ends(&format!("{film} -o b.mp4"), 1)
            .contains("was not found")
    );
}
