//! `-v` and `RUST_LOG`.

use serde_json::Value;

use crate::{GASKET, Workdir};

#[test]
fn the_log_tells_of_the_device_the_strips_and_the_checkpoint_and_leaves_the_json_alone() {
    let dir = Workdir::with(GASKET);
    let logged = |line: &str, filter: Option<&str>| {
        let mut command = dir.command(line);
        let output = command
            .envs(filter.map(|filter| ("RUST_LOG", filter)))
            .output()
            .unwrap();
        assert_eq!(
            serde_json::from_slice::<Value>(&output.stdout).unwrap()["backend"],
            "cpu"
        );
        String::from_utf8(output.stderr).unwrap()
    };
    let render = "render in.flame -o out.png --json";
    assert!(!logged(render, None).contains("INFO"));

    let told = logged(&format!("-v {render} --checkpoint in.ckpt"), None);
    let facts = [
        "passes over cuda",
        "takes cpu",
        "strips: 1",
        "in.ckpt is saved",
    ];
    assert!(
        facts.iter().all(|fact| told.contains(fact)) && !told.contains("DEBUG"),
        "{told}"
    );
    assert!(logged(&format!("{render} -vv"), None).contains("strip 0 has the rows"));

    let told = logged(render, Some("flamewright_output=info"));
    assert!(
        told.contains("strips: 1") && !told.contains("takes cpu"),
        "{told}"
    );
}

#[test]
fn the_windows_options_do_not_go_before_a_command() {
    let dir = Workdir::with(GASKET);
    for line in [
        "--variations . render -o out.png",
        "in.flame render -o out.png",
    ] {
        dir.ends(line, 2);
    }
}
