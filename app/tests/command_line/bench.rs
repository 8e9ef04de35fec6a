//! `bench render` and `bench occupancy`, which have options of their own.

use serde_json::Value;

use crate::{Workdir, GASKET};

fn read(dir: &Workdir, name: &str) -> String {
    std::fs::read_to_string(dir.path(name)).unwrap()
}

#[test]
fn a_quick_render_benchmark_sums_up_the_files_that_it_can_render() {
    let dir = Workdir::with(GASKET);
    std::fs::create_dir(dir.path("art")).unwrap();
    dir.write("art/in.flame", GASKET);
    let line = "bench render in.flame art/in.flame absent.flame --backend cpu --quick --size 64x36 --supersample 2 --seconds 0.01";
    let found = &dir.json(line)["backends"][0];
    let flames = found["flames"].as_array().unwrap();
    let rate = |index: usize| {
        flames[index]["methods"][0]["iterations_per_second"]
            .as_f64()
            .unwrap()
    };
    assert!(
        flames.len() == 2 && flames[0]["stages"].is_null(),
        "{found}"
    );
    assert_ne!(flames[0]["flame"], flames[1]["flame"]);
    assert_eq!(found["summary"][0]["slowest"], rate(0).min(rate(1)));

    let warnings = dir.ends(&format!("{line} --save a.json --plot a.svg"), 1);
    assert!(warnings.contains("not timing absent.flame"), "{warnings}");
    let saved: Value = serde_json::from_str(&read(&dir, "a.json")).unwrap();
    assert_eq!(saved["runs"][0]["settings"]["supersample"], "2");
    assert!(read(&dir, "a.svg").contains("median, threads"));
}

#[test]
fn lowered_limits_need_a_gpu_and_a_unit() {
    let dir = Workdir::with("");
    let ends =
        |options: &str, status| dir.ends(&format!("bench render --quick {options}"), status);
    assert!(ends("--small-gpu --backend cpu", 2).contains("cpu backend"));
    assert!(ends("--small-gpu", 3).contains("no backend"));
    assert!(ends("--shared-memory 32", 2).contains("48K"));
}

#[test]
fn occupancy_saves_and_overlays_its_curves() {
    let dir = Workdir::with("");
    let line = "bench occupancy --threads 256 --registers 40";
    dir.ends(&format!("{line} --cc 9.0 --save a.json --save a.csv"), 0);
    dir.ends(&format!("{line} --cc 7.5 --plot a.svg --overlay a.json"), 0);
    assert!(read(&dir, "a.csv").contains("registers,cc 9.0,40,computed,,,,,,,,,,,,75\n"));
    let plot = read(&dir, "a.svg");
    assert!(plot.contains("cc 9.0") && plot.contains("cc 7.5"));
}
