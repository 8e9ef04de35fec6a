//! `devices`, `compare` and `bench`, and what happens without a GPU or a display.

use serde_json::Value;

use crate::{GASKET, Workdir};

#[test]
fn an_absent_backend_is_an_error_with_the_reason_that_devices_gives() {
    let dir = Workdir::with(GASKET);
    let devices = dir.json("devices");
    assert_eq!(devices["auto"], "cpu");
    for (index, name) in ["cuda", "wgpu"].into_iter().enumerate() {
        let reason = devices["backends"][index]["unavailable"].as_str().unwrap();
        assert!(
            dir.ends(&format!("render in.flame -o out.png --backend {name}"), 3)
                .contains(reason)
        );
        assert!(
            dir.ends(&format!("--backend {name} in.flame"), 3)
                .contains(reason)
        );
    }
    assert!(
        dir.ends("render in.flame -o out.png --device 1", 3)
            .contains("no device 1")
    );
    assert!(dir.ends("tune", 3).contains("cuda and wgpu"));
    assert_eq!(dir.files(), ["in.flame"]);
}

#[test]
fn compare_and_the_render_benchmark_report_what_is_there() {
    let dir = Workdir::with(GASKET);
    let positive = |value: &Value| value.as_f64().is_some_and(|number| number > 0.0);
    let compared = dir.json("compare in.flame");
    assert!(
        compared["agree"] == true && positive(&compared["backends"][0]["iterations_per_second"]),
        "{compared}"
    );
    assert!(
        compared["backends"][2]["error"]
            .as_str()
            .unwrap()
            .contains("cuda")
    );

    let timed = dir.json("bench render in.flame --size 64x36 --seconds 0.01");
    let flame = &timed["backends"][2]["flames"][0];
    assert!(
        positive(&flame["methods"][0]["seconds_to_equal_noise"])
            && positive(&flame["stages"]["encode"]),
        "{timed}"
    );
    assert_eq!(flame["noise_ratio"], 1.0);
}

#[test]
fn occupancy_needs_no_gpu() {
    let dir = Workdir::with("");
    let found = dir.json("bench occupancy --cc 9.0 --threads 256 --registers 40 --shared 16384");
    assert!(
        found["blocks"] == 6 && found["occupancy"] == 0.75 && found["limited_by"][0] == "registers",
        "{found}"
    );
    assert!(
        dir.ends("bench occupancy --cc 9.0 --threads 2048 --registers 40", 1)
            .contains("1024")
    );
}

#[test]
#[cfg(target_os = "linux")]
fn without_a_display_the_window_points_to_render() {
    let dir = Workdir::with(GASKET);
    let printed = dir.ends("in.flame", 3);
    assert!(
        printed.contains("no display") && printed.contains("flamewright render"),
        "{printed}"
    );
    assert!(dir.ends("rendr", 1).contains("neither a command"));
}

#[test]
fn an_experiment_takes_its_options_and_saves_and_plots_its_results() {
    let dir = Workdir::with("");
    let found = dir.json(
        "bench sort --keys 9,5000 --distribution skewed --repeats 3 --save a.json --save a.csv",
    );
    let (run, read) = (&found["runs"][0], |name| {
        std::fs::read_to_string(dir.path(name)).unwrap()
    });
    assert!(
        found["version"] == 1
            && run["settings"]["keys"] == "9,5000"
            && run["rows"][7]["timing"]["rate"]["count"] == 3,
        "{found}"
    );
    assert_eq!(
        (
            serde_json::from_str::<Value>(&read("a.json")).unwrap(),
            read("a.csv").lines().count()
        ),
        (found.clone(), 9)
    );

    dir.write("far.json", read("a.json").replace("\"cpu\"", "\"cuda\""));
    dir.ends("bench sort --keys 9 --plot a.svg --overlay far.json", 0);
    assert!(read("a.svg").contains("radix sort, skewed · cuda"));
    assert!(dir.ends("bench sort --keys 0", 1).contains("keys"));
    assert!(dir.ends("bench l2", 3).contains("no backend"));
    assert!(
        dir.ends("bench sort --plot a.svg --overlay in.flame", 1)
            .contains("in.flame")
    );
}
