//! `-` in the place of a file.

use std::fs::File;
use std::process::{Output, Stdio};

use crate::{GASKET, Workdir};

impl Workdir {
    /// Runs a command line with this standard input, and returns its standard output.
    #[track_caller]
    pub fn pipe(&self, line: &str, input: &[u8]) -> Vec<u8> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, input).unwrap();
        let Output {
            status,
            stdout,
            stderr,
        } = self
            .command(line)
            .stdin(File::open(&file).unwrap())
            .output()
            .unwrap();
        assert!(
            status.success(),
            "{line}: {}",
            String::from_utf8_lossy(&stderr)
        );
        stdout
    }
}

#[test]
fn a_pipe_carries_the_bytes_that_a_file_would_have() {
    let dir = Workdir::with(GASKET);
    let cases = [
        ("render", "-", "out.png"),
        ("render", "jpg:-", "out.jpg"),
        (
            "render --size 400x300 --quality 1 --memory 4M",
            "-",
            "print.png",
        ),
        ("convert", "-", "out.flame"),
    ];
    for (command, stream, name) in cases {
        let piped = dir.pipe(&format!("{command} - -o {stream}"), GASKET.as_bytes());
        dir.ends(&format!("{command} in.flame -o {name}"), 0);
        assert!(piped == dir.read(name), "{command} {stream}");
    }
    assert_eq!(
        dir.pipe("convert - -o -", &dir.read("out.png")),
        dir.read("out.flame")
    );
    assert!(dir.pipe("render in.flame -o - --palette -", GASKET.as_bytes()) == dir.read("out.png"));
    assert_eq!(
        dir.files(),
        ["in.flame", "out.flame", "out.jpg", "out.png", "print.png"]
    );
}

#[test]
fn checkpoints_frames_and_results_go_down_pipes_too() {
    let dir = Workdir::with(GASKET);
    dir.ends("render in.flame -o out.png --checkpoint in.ckpt", 0);
    let merged = dir.pipe("merge - -o -", &dir.read("in.ckpt"));
    assert!(dir.pipe("develop - -o -", &merged) == dir.read("out.png"));

    let frames = dir.pipe(
        "animate - --loop 3 --temporal-samples 1 -o -",
        GASKET.as_bytes(),
    );
    assert_eq!(
        frames
            .windows(4)
            .filter(|bytes| bytes == b"\x89PNG")
            .count(),
        3
    );

    let saved = dir.pipe("bench sort --keys 9 --save -", &[]);
    assert!(
        dir.pipe("bench sort --keys 9 --plot - --overlay -", &saved)
            .starts_with(b"<svg")
    );
}

#[test]
fn what_a_stream_cannot_do_is_refused_before_any_work() {
    let dir = Workdir::with(GASKET);
    for line in [
        "render in.flame -o - --json",
        "render in.flame --checkpoint -",
        "bench sort --save - --plot -",
        "farm --shards 2 render in.flame -o -",
    ] {
        dir.ends(line, 2);
    }
    assert!(
        dir.ends("farm --shards 2 render - -o out.png", 1)
            .contains("cannot read standard input")
    );
    assert!(dir.ends("render - -o out.png", 1).contains("no flame"));
    assert_eq!(dir.files(), ["in.flame"]);
}

#[test]
fn a_reader_that_has_left_is_no_failure_but_ends_a_film() {
    let dir = Workdir::with(GASKET);
    let status = |line| {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        dir.command(line)
            .stdout(writer)
            .stderr(Stdio::null())
            .status()
            .unwrap()
            .code()
    };
    let lines = [
        "render in.flame -o - --size 400x300 --quality 1",
        "convert in.flame -o -",
        "completions bash",
    ];
    assert_eq!(lines.map(status), [Some(0); 3]);
    assert_eq!(
        status("animate in.flame --loop 100000 --temporal-samples 1 -o -"),
        Some(1)
    );
}
