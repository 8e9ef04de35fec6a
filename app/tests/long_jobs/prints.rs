//! Pictures in strips.

use flamewright_flame::Document;

use crate::workdir::{FLAME, PIXELS, Workdir, difference, until};

/// With this option the flame needs about five strips.
const LITTLE: &str = "--memory 420K";

pub fn strips_develop_the_pixels_of_the_whole() {
    let dir = Workdir::new();
    for (index, settings) in [
        r#"supersample="1" filter="2.5" estimator_radius="4.5""#,
        r#"supersample="2" filter="0.8" estimator_radius="3" passes="2""#,
        r#"supersample="3" filter="1.5" filter_shape="mitchell" estimator_radius="0""#,
        r#"supersample="4" filter="0" estimator_radius="1" estimator_minimum="0.5""#,
        r#"supersample="2" filter="0.75" filter_kernel="MITCHELL_SINEPOW" estimator_radius="0" dialect="jwildfire"
            background_type="GRADIENT_2X2" background_ul="1 0 0" low_density_brightness="1""#,
        r#"supersample="2" estimator_radius="0" cam_pitch="0.5" sld_render_enabled="1" sld_render_shadow_type="SMOOTH"
            sld_render_shadowmap_size="64""#,
    ]
    .into_iter()
    .enumerate()
    {
        let (from, to) = (
            FLAME.find("supersample").unwrap(),
            FLAME.find("brightness").unwrap(),
        );
        dir.write(
            "in.flame",
            format!("{}{settings} {}", &FLAME[..from], &FLAME[to..]),
        );
        dir.render(&format!(
            "in.flame -o whole.png --size 60x200 --quality 1 --depth 16 --checkpoint {index}.ckpt"
        ));
        let memory = [400, 600, 1000, 1500, 600, 600][index];
        let told = dir.ends(
            &format!("develop {index}.ckpt -o strips.png --depth 16 --memory {memory}K"),
            0,
        );
        assert!(told.contains(" strips in "), "{told}");
        assert!(
            dir.levels("whole.png") == dir.levels("strips.png"),
            "{settings}"
        );
    }
}

pub fn the_shards_of_a_solid_merge_into_its_nearest_surface() {
    let dir = Workdir::new();
    dir.write(
        "in.flame",
        FLAME.replace(
            "quality=\"20\"",
            "quality=\"400\" cam_pitch=\"0.5\" sld_render_enabled=\"1\"",
        ),
    );
    for shard in [0, 1] {
        dir.render(&format!(
            "in.flame --shard {shard}/2 --checkpoint {shard}.ckpt"
        ));
    }
    dir.ends("merge 0.ckpt 1.ckpt -o sum.ckpt", 0);
    dir.ends("develop sum.ckpt -o sum.png", 0);
    dir.assert_noise_of("sum.png", "in.flame");
}

pub fn a_print_is_the_picture_that_would_have_fitted() {
    let dir = Workdir::new();
    for (flame, options) in [
        ("in.flame", "--depth 16"),
        ("passes.flame", "--transparent"),
    ] {
        dir.render(&format!("{flame} -o whole.png {options}"));
        let told = dir.ends(
            &format!("render {flame} -o print.png {options} {LITTLE}"),
            0,
        );
        assert!(
            ["Cost: ", " strips in ", "iterations in all"]
                .iter()
                .all(|words| told.contains(words)),
            "{told}"
        );
        // The CPU gives each strip the same points. Only the rounding of their colours differs, where other
        // points would differ by several levels.
        let difference = dir.difference("whole.png", "print.png");
        assert!(difference < 0.25, "{difference}");
    }
    dir.render("in.flame --checkpoint in.ckpt");
    for extension in ["jpg", "exr"] {
        dir.ends(&format!("develop in.ckpt -o whole.{extension}"), 0);
        assert!(
            dir.ends(&format!("develop in.ckpt -o print.{extension} {LITTLE}"), 0)
                .contains("of the host's")
        );
        // The blocks of an EXR are in any order.
        let [whole, print] =
            ["whole", "print"].map(|name| dir.read(&format!("{name}.{extension}")));
        assert!(whole == print || extension == "exr" && whole.len() == print.len());
    }
    // A real print is over the limit for a flame's file.
    std::fs::File::options()
        .write(true)
        .open(dir.path("print.png"))
        .unwrap()
        .set_len(1 << 30)
        .unwrap();
    assert!(
        dir.ends("render print.png -o again.png --memory 100K", 1)
            .contains("thinnest strip needs 1 MiB")
    );
    assert_eq!(dir.drafts(), 0);
}

/// With so few samples each is a wide disc, and a strip that had other samples than its neighbour would cut it off.
pub fn strips_with_different_samples_show_no_seam() {
    let dir = Workdir::new();
    dir.write(
        "in.flame",
        FLAME.replace("estimator_radius=\"3\"", "estimator_radius=\"8\""),
    );
    // A large GPU needs more than the first for its walkers alone.
    let in_strips = |memory: &str| {
        let line = "render in.flame -o print.png --size 200x160 --quality 0.05 --depth 16 --backend wgpu --memory";
        let output = dir.command(line).arg(memory).output().unwrap();
        output.status.success() && String::from_utf8_lossy(&output.stderr).contains(" strips in ")
    };
    assert!(["10M", "18M", "32M"].into_iter().any(in_strips));
    let levels = dir.levels("print.png");
    let rows: Vec<_> = levels.chunks(3 * 200).collect();
    let steps: Vec<_> = rows
        .windows(2)
        .map(|pair| difference(pair[0], pair[1]))
        .collect();
    for (row, around) in steps.windows(3).enumerate() {
        assert!(
            around[1] < 0.9 * (around[0] + around[2]),
            "below row {}: {around:?}",
            row + 1
        );
    }
}

pub fn a_time_is_divided_among_strips_and_passes() {
    let dir = Workdir::new();
    for line in ["in.flame".into(), format!("passes.flame {LITTLE}")] {
        let done = dir.render(&format!("{line} -o out.png --time 1.5s"));
        let (quality, strips) = (
            done["quality"].as_f64().unwrap(),
            done["strips"].as_f64().unwrap(),
        );
        assert!(
            (done["iterations"].as_f64().unwrap() / (quality * PIXELS as f64 * strips) - 1.0).abs()
                < 1e-9,
            "{done}"
        );
        assert_ne!(quality, 20.0);
        assert_eq!(
            Document::open(&dir.path("out.png"))
                .unwrap()
                .entry(0)
                .unwrap()
                .flame
                .quality as f32,
            quality as f32
        );
        assert_eq!(
            dir.render(&format!("{line} -o out.png --time 1h --quality 6"))["quality"],
            6.0
        );
    }
}

pub fn an_interrupted_print_goes_on_in_other_strips() {
    let dir = Workdir::new();
    let print = format!("render in.flame -o out.png {LITTLE} --checkpoint in.ckpt");
    dir.ends(&print, 0);
    let running = dir.start(&format!("{print} --quality 1e9 --checkpoint-every 0.01"));
    until(|| dir.iterations("in.ckpt").filter(|&had| had > 20 * PIXELS));
    assert!(running.stop("INT").contains(" h of iterating"));
    assert!(
        dir.ends("develop in.ckpt -o uneven.png", 0)
            .contains("cut short")
    );
    // The top has far more samples than the rest, but all is as bright as it should be.
    let mean = |name: &str| dir.levels(name).iter().sum::<f64>() / (3 * PIXELS) as f64;
    assert!((mean("uneven.png") / mean("out.png") - 1.0).abs() < 0.1);

    let quality = dir.iterations("in.ckpt").unwrap().div_ceil(PIXELS);
    dir.render(&format!(
        "in.flame -o out.png --memory 600K --checkpoint in.ckpt --quality {quality}"
    ));
    assert!(
        !dir.ends("develop in.ckpt -o even.png", 0)
            .contains("warning")
    );
    dir.assert_noise_of("even.png", &format!("in.flame --quality {quality}"));
    assert_eq!(dir.drafts(), 0);
}
