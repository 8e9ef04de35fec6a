//! The program as a user runs it, on a machine made to show no GPU.

mod bench;
#[cfg(unix)]
mod clusters;
mod embedding;
mod logging;
mod overwriting;
mod pipes;
mod released;
mod setting_up;
mod variations;

use std::fs::File;
use std::io::BufReader;
use std::process::{Command, Output};

use flamewright_flame::Flame;
use serde_json::Value;
use tempfile::TempDir;

const GASKET: &str = r#"<flame name="gasket" size="48 32" scale="12" quality="20" background="0 0 0.5">
<xform weight="1" color="0" linear="1" coefs="0.5 0 0 0.5 -0.5 0.5"/>
<xform weight="1" color="0" linear="1" coefs="0.5 0 0 0.5 0.5 0.5"/>
<xform weight="1" color="0" linear="1" coefs="0.5 0 0 0.5 0 -0.5"/>
<color index="0" rgb="255 128 0"/>
</flame>
"#;

/// A folder to work in, which is also the user's home.
struct Desk(TempDir);

struct Picture {
    info: png::Info<'static>,
    bytes: Vec<u8>,
}

impl Desk {
    fn with(flame: &str) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        std::fs::write(desk.0.path().join("in.flame"), flame).unwrap();
        desk
    }

    fn path(&self, name: &str) -> std::path::PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), content).unwrap();
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_flamewright"));
        command
            .args(line.split(' '))
            .current_dir(&self.0)
            .env("HOME", self.0.path())
            .env_remove("XDG_CONFIG_HOME")
            .env_remove("RUST_LOG");
        command.envs([("CUDA_VISIBLE_DEVICES", ""), ("WGPU_BACKEND", "noop")]);
        command
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("WAYLAND_SOCKET");
        command
    }

    /// Gives what was printed on standard error.
    #[track_caller]
    fn ends(&self, line: &str, status: i32) -> String {
        let Output {
            status: found,
            stderr,
            ..
        } = self.command(line).output().unwrap();
        let printed = String::from_utf8(stderr).unwrap();
        assert_eq!(found.code(), Some(status), "{line}: {printed}");
        printed
    }

    fn json(&self, line: &str) -> Value {
        serde_json::from_slice(&self.command(line).arg("--json").output().unwrap().stdout).unwrap()
    }

    fn picture(&self, name: &str) -> Picture {
        let file = BufReader::new(File::open(self.0.path().join(name)).unwrap());
        let mut reader = png::Decoder::new(file).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut bytes).unwrap();
        Picture {
            info: reader.info().clone(),
            bytes,
        }
    }

    fn files(&self) -> Vec<String> {
        let entries = self.0.path().read_dir().unwrap();
        let mut names: Vec<_> = entries
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }
}

#[test]
fn another_palette_colours_the_picture_and_a_wrong_name_lists_the_right_ones() {
    let desk = Desk::with(&GASKET.replace("0 0 0.5\"", "0 0 0\""));
    let pack = "red { gradient: index=0 color=255 }\ngreen { gradient: index=0 color=65280 }";
    std::fs::write(desk.0.path().join("pack.ugr"), pack).unwrap();
    desk.ends("render in.flame -o green.png --palette pack.ugr:Green", 0);
    desk.ends("render in.flame -o again.png --palette green.png", 0);
    let green = desk.picture("green.png").bytes;
    assert!(
        green.chunks(3).all(|pixel| pixel[0] == 0 && pixel[2] == 0)
            && green.iter().any(|&level| level > 100)
    );
    assert!(desk.picture("again.png").bytes == green);
    let refusal = desk.ends("render in.flame -o out.png --palette pack.ugr:blue", 1);
    assert!(
        refusal.contains(r#"pack.ugr: there is no palette "blue"; it has #0 "red", #1 "green""#),
        "{refusal}"
    );
}

#[test]
fn without_a_file_or_a_gpu_the_built_in_flame_is_drawn_on_the_cpu() {
    let desk = Desk::with("");
    assert!(
        desk.ends("render -o out.png --size 64x36 --quality 20", 0)
            .contains("on cpu")
    );
    let picture = desk.picture("out.png");
    assert_eq!(picture.info.size(), (64, 36));
    assert!(
        picture
            .bytes
            .iter()
            .filter(|&&channel| channel > 100)
            .count()
            > 500
    );
    assert_eq!(desk.files(), ["in.flame", "out.png"]);
}

#[test]
fn the_png_carries_a_flame_that_draws_it_again() {
    let desk = Desk::with(&GASKET.replace("gasket", "färg &lt;&amp;&quot;"));
    let done = desk
        .json("render in.flame -o first.png --size 96x100 --supersample 2 --quality 5 --seed 3");
    assert_eq!(
        [&done["backend"], &done["images"][0]["iterations"]],
        [&Value::from("cpu"), &Value::from(48_000)]
    );
    let first = desk.picture("first.png");
    let xml = first.info.utf8_text[0].get_text().unwrap();
    let flame: Flame = xml.parse().unwrap();
    assert_eq!(
        (flame.name.as_str(), flame.scale, flame.supersample),
        ("färg <&\"", 24.0, 2)
    );

    let again = Desk::with(&xml);
    again.ends("render in.flame -o same.png --seed 3", 0);
    again.ends("render in.flame -o other.png --seed 4", 0);
    assert!(
        again.picture("same.png").bytes == first.bytes
            && again.picture("other.png").bytes != first.bytes
    );
}

#[test]
fn depth_and_transparency_change_only_the_encoding() {
    let desk = Desk::with(GASKET);
    desk.ends("render in.flame -o plain.png", 0);
    desk.ends("render in.flame -o deep.png --depth 16", 0);
    desk.ends("render in.flame -o clear.png --transparent", 0);
    let [plain, deep, clear] =
        ["plain.png", "deep.png", "clear.png"].map(|name| desk.picture(name).bytes);
    assert!(deep.iter().step_by(2).eq(&plain));
    assert_eq!((&plain[..3], &clear[..4]), (&[0, 0, 128][..], &[0; 4][..]));
    assert!(clear.chunks(4).any(|pixel| pixel[3] > 200 && pixel[2] == 0));
}

#[test]
fn flames_are_chosen_by_index_or_name_and_a_broken_one_spares_the_rest() {
    let [wide, broken] = [
        GASKET.replace("gasket\" size=\"48", "Wide\" size=\"64"),
        GASKET.replace("linear", "nonesuch"),
    ];
    let desk = Desk::with(&[GASKET, &broken, &wide].concat());
    for choice in ["2", "Wide", "wide"] {
        assert_eq!(
            desk.json(&format!("render in.flame -o one.png --flame {choice}"))["images"][0]["size"]
                [0],
            64
        );
    }
    assert!(
        desk.ends("render in.flame -o x.png --flame 3", 1)
            .contains(r#"2 "Wide""#)
    );
    assert!(
        desk.ends("render in.flame -o x.png --flame gasket", 1)
            .contains("0 and 1")
    );
    assert!(
        desk.ends("render in.flame -o all.png --all", 1)
            .contains("in.flame, flame 1: line 8")
    );
    assert_eq!(
        desk.files(),
        ["all-000.png", "all-002.png", "in.flame", "one.png"]
    );
}

#[test]
fn bad_input_is_named_and_leaves_an_old_picture_alone() {
    let cases = [
        (
            GASKET.replace("0.5 0.5\"/>", "0.5 0.5/>"),
            "",
            "in.flame: line",
        ),
        (GASKET.replace("linear", "nonesuch"), "", "nonesuch"),
        (GASKET.replace("weight=\"1\"", "weight=\"0\""), "", "weight"),
        (GASKET.replace("0 -0.5", "0 NaN"), "", "in.flame: line 4"),
        (
            GASKET.into(),
            " --size 60000x60000 --memory 100M",
            "does not fit",
        ),
        ("Dear all,".into(), "", "no flame"),
    ];
    for (flame, options, cause) in cases {
        let desk = Desk::with(&flame);
        std::fs::write(desk.0.path().join("out.png"), b"\x89PNG old").unwrap();
        let printed = desk.ends(&format!("render in.flame -o out.png{options}"), 1);
        assert!(printed.contains(cause), "{printed}");
        assert_eq!(
            std::fs::read(desk.0.path().join("out.png")).unwrap(),
            b"\x89PNG old"
        );
    }
}

#[test]
fn bad_options_are_refused_before_any_work() {
    let desk = Desk::with(GASKET);
    for options in [
        "--size 0x10",
        "--size 100",
        "--quality -1",
        "--quality nan",
        "--depth 12",
        "--all --flame 0",
    ] {
        desk.ends(&format!("render in.flame -o out.png {options}"), 2);
    }
    assert!(
        desk.ends("render in.flame -o nowhere/out.png --quality 1e11", 1)
            .contains("nowhere/out.png")
    );
    assert!(desk.ends("render in.flame -o in.flame", 1).contains(".png"));
    assert!(
        desk.ends("render absent.flame -o out.png", 1)
            .contains("absent.flame")
    );
    assert_eq!(desk.files(), ["in.flame"]);
}

#[test]
fn an_empty_picture_is_written_and_said_to_be_empty() {
    let desk = Desk::with(&GASKET.replace("scale", "center=\"50 50\" scale"));
    assert!(
        desk.ends("render in.flame -o out.png", 0)
            .contains("nothing landed on screen")
    );
    assert!(
        desk.picture("out.png")
            .bytes
            .chunks(3)
            .all(|pixel| pixel == [0, 0, 128])
    );
}

#[test]
fn an_absent_backend_is_an_error_with_the_reason_that_devices_gives() {
    let desk = Desk::with(GASKET);
    let devices = desk.json("devices");
    assert_eq!(devices["auto"], "cpu");
    for (index, name) in ["cuda", "wgpu"].into_iter().enumerate() {
        let reason = devices["backends"][index]["unavailable"].as_str().unwrap();
        assert!(
            desk.ends(&format!("render in.flame -o out.png --backend {name}"), 3)
                .contains(reason)
        );
    }
    assert!(
        desk.ends("render in.flame -o out.png --device 1", 3)
            .contains("no device 1")
    );
    assert!(desk.ends("tune", 3).contains("cuda and wgpu"));
    assert_eq!(desk.files(), ["in.flame"]);
}

#[test]
fn compare_and_the_render_benchmark_report_what_is_there() {
    let desk = Desk::with(GASKET);
    let positive = |value: &Value| value.as_f64().is_some_and(|number| number > 0.0);
    let compared = desk.json("compare in.flame");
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

    let timed = desk.json("bench render in.flame --size 64x36 --seconds 0.01");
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
    let desk = Desk::with("");
    let found = desk.json("bench occupancy --cc 9.0 --threads 256 --registers 40 --shared 16384");
    assert!(
        found["blocks"] == 6 && found["occupancy"] == 0.75 && found["limited_by"][0] == "registers",
        "{found}"
    );
    assert!(
        desk.ends("bench occupancy --cc 9.0 --threads 2048 --registers 40", 1)
            .contains("1024")
    );
}

#[test]
fn a_png_renders_as_its_flame_and_the_extension_chooses_the_format() {
    let desk = Desk::with(GASKET);
    desk.ends("render in.flame -o first.png", 0);
    desk.ends("render first.png -o second.PNG", 0);
    assert!(desk.picture("first.png").bytes == desk.picture("second.PNG").bytes);
    for (name, signature) in [
        ("out.jpg", [0xff, 0xd8, 0xff]),
        ("out.exr", [0x76, 0x2f, 0x31]),
    ] {
        desk.ends(&format!("render in.flame -o {name}"), 0);
        assert!(
            std::fs::read(desk.0.path().join(name))
                .unwrap()
                .starts_with(&signature)
        );
    }
    assert!(
        desk.ends("render in.flame -o clear.jpg --transparent", 1)
            .contains("JPEG")
    );
    assert!(
        desk.ends("render first.png -o first.png", 1)
            .contains("is an input")
    );
}

#[test]
fn random_flames_follow_from_the_seed_and_all_render() {
    let desk = Desk::with("");
    let [first, again, other] = [1, 1, 2].map(|seed| {
        desk.ends(
            &format!("random -n 3 --seed {seed} -o out.flame --force"),
            0,
        );
        std::fs::read(desk.0.path().join("out.flame")).unwrap()
    });
    assert!(first == again && first != other);
    let images =
        &desk.json("render out.flame --all -o out.png --size 60x40 --quality 20")["images"];
    assert!(
        (0..3).all(|index| images[index]["plotted"].as_u64() > Some(10_000)),
        "{images}"
    );
}

#[test]
#[cfg(target_os = "linux")]
fn without_a_display_the_window_points_to_render() {
    let desk = Desk::with(GASKET);
    let printed = desk.ends("in.flame", 3);
    assert!(
        printed.contains("no display") && printed.contains("flamewright render"),
        "{printed}"
    );
    assert!(desk.ends("rendr", 1).contains("neither a command"));
}

#[test]
fn an_experiment_takes_its_options_and_saves_and_plots_its_results() {
    let desk = Desk::with("");
    let found = desk.json(
        "bench sort --keys 9,5000 --distribution skewed --repeats 3 --save a.json --save a.csv",
    );
    let (run, read) = (&found["runs"][0], |name| {
        std::fs::read_to_string(desk.0.path().join(name)).unwrap()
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

    std::fs::write(
        desk.0.path().join("far.json"),
        read("a.json").replace("\"cpu\"", "\"cuda\""),
    )
    .unwrap();
    desk.ends("bench sort --keys 9 --plot a.svg --overlay far.json", 0);
    assert!(read("a.svg").contains("radix sort, skewed · cuda"));
    assert!(desk.ends("bench sort --keys 0", 1).contains("keys"));
    assert!(desk.ends("bench l2", 3).contains("no backend"));
    assert!(
        desk.ends("bench sort --plot a.svg --overlay in.flame", 1)
            .contains("in.flame")
    );
}

/// A flame that renders, one that uses what flamewright lacks, and a broken one.
fn mixed_pack() -> String {
    let lacking = GASKET
        .replacen("linear=", "nonesuch=\"1\" linear=", 1)
        .replace("size=", "mixer_mode=\"RGB\" size=");
    [GASKET, &lacking, &GASKET.replace("0.5 0 0", "0.5 nan 0")].concat()
}

#[test]
fn what_is_lacking_is_listed_and_refused_unless_allowed() {
    let desk = Desk::with(&mixed_pack());
    let flames = &desk.json("info in.flame")["flames"];
    assert_eq!(
        [0, 1, 2].map(|index| flames[index]["renders"] == true),
        [true, false, false]
    );
    assert_eq!(
        flames[1]["missing"],
        serde_json::json!(["a channel mixer (mixer_mode)", "nonesuch"])
    );
    assert!(
        flames[2]["error"]
            .as_str()
            .unwrap()
            .starts_with("line 14: coefs")
    );

    let refusal = desk.ends("render in.flame --flame 1 -o out.png", 1);
    assert!(
        ["in.flame", "mixer", "nonesuch", "--allow-missing"]
            .iter()
            .all(|word| refusal.contains(word)),
        "{refusal}"
    );
    assert_eq!(desk.files(), ["in.flame"]);
    assert!(
        desk.ends("render in.flame --flame 1 -o out.png --allow-missing", 0)
            .contains("lacks `nonesuch`")
    );
}

#[test]
fn converting_keeps_the_picture_and_what_is_lacking() {
    let desk = Desk::with(&mixed_pack().replacen(
        "size=",
        r#"version="JWildfire" cam_zoom="1.5" size="#,
        1,
    ));
    assert!(
        desk.ends("convert in.flame -o in.flame --force", 1)
            .contains("would lose")
    );
    assert!(
        desk.ends("convert in.flame -o once.flame", 1)
            .contains("1 of 3 flames were left out")
    );
    assert!(
        desk.ends("convert once.flame -o twice.flame", 0)
            .contains("nonesuch")
    );
    let [once, twice] =
        ["once.flame", "twice.flame"].map(|name| std::fs::read(desk.0.path().join(name)).unwrap());
    assert_eq!(once, twice);
    desk.ends("render in.flame -o in.png", 0);
    desk.ends("render twice.flame -o twice.png", 0);
    assert_eq!(
        desk.picture("in.png").bytes,
        desk.picture("twice.png").bytes
    );
}
