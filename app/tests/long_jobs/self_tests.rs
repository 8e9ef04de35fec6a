//! `devices --report`, and what becomes of its verdicts.

use crate::workdir::{Workdir, json_of};

pub fn a_report_tests_each_gpu_and_a_wrong_verdict_is_remembered_until_the_next() {
    let dir = Workdir::new();
    let devices = |options| {
        let mut command = dir.command(&format!("devices --json {options}"));
        json_of(command.env_remove("WGPU_BACKEND"))
    };
    let verdict = |options| devices(options)["backends"][1]["devices"][0]["self_test"].take();
    let report = devices("--report");
    assert_eq!(report["system"]["flamewright"], env!("CARGO_PKG_VERSION"));
    assert_eq!(
        report["backends"][1]["devices"][0]["self_test"], "passed",
        "{report}"
    );

    for file in dir
        .path(".cache/flamewright/self-tests")
        .read_dir()
        .unwrap()
    {
        std::fs::write(file.unwrap().path(), "wrong_picture").unwrap();
    }
    assert_eq!(verdict(""), "wrong_picture");
    assert_eq!(devices("")["auto"], "cpu");
    let mut render = dir.command("render in.flame -o out.png --backend wgpu");
    let printed = render
        .env_remove("XDG_RUNTIME_DIR")
        .output()
        .unwrap()
        .stderr;
    let printed = String::from_utf8(printed).unwrap();
    assert!(
        printed.contains("wrong picture") && !printed.contains("error"),
        "{printed}"
    );

    assert_eq!([verdict("--report"), verdict("")], ["passed", "passed"]);
}
