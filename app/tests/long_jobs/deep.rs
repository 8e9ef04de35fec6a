//! Deep views, in checkpoints, shards, strips and films.

use serde_json::Value;

use crate::workdir::Workdir;

/// A square of side 1 with its corner at (200.5, −0.5), seen from that corner after so many halvings of the view.
///
/// The corner's quarter gets a quarter of the samples and keeps their colors, so all these views are one picture. The
/// square lies so far out that a shallow zoom already needs f64, which keeps the tests short.
fn corner(halvings: i32) -> String {
    let side = 0.5f64.powi(halvings);
    format!(
        r#"<flame size="16 16" center="{} {}" scale="{}" quality="250" filter="0.8" estimator_radius="0" brightness="0.5">
<xform weight="5" color="0" color_speed="0" linear="1" coefs="0.5 0 0 0.5 100.25 -0.25"/>
<xform weight="2" color="0" linear="1" coefs="0.5 0 0 0.5 100.75 -0.25"/>
<xform weight="5" color="0.5" linear="1" coefs="0.5 0 0 0.5 100.25 0.25"/>
<xform weight="8" color="1" linear="1" coefs="0.5 0 0 0.5 100.75 0.25"/>
<color index="0" rgb="255 128 0"/><color index="255" rgb="0 160 255"/>
</flame>"#,
        200.5 + side / 2.0,
        -0.5 + side / 2.0,
        16.0 / side
    )
}

/// A folder with a view 512 times deep as `in.flame`, and the picture that it must give as `twin.png`.
fn folder() -> Workdir {
    let dir = Workdir::with(&corner(9));
    dir.write("twin.flame", corner(0));
    let twin = dir.render("twin.flame -o twin.png --quality 4000");
    assert_eq!(how(&twin), ("f32", "plain", None));
    dir
}

/// The precision and the sampling of a picture or frame, and whether it has settled.
fn how(json: &Value) -> (&str, &str, Option<bool>) {
    let word = |field: &str| json[field].as_str().unwrap();
    (
        word("precision"),
        word("sampling"),
        json["settled"].as_bool(),
    )
}

/// The twin's own noise at the flame's quality is 2.5 levels.
#[track_caller]
fn assert_is_twin(dir: &Workdir, name: &str) {
    let difference = dir.difference(name, "twin.png");
    assert!(difference < 5.0, "{name} is {difference} levels off");
}

pub fn a_deep_view_is_drawn_without_any_option_and_options_override_the_choices() {
    let dir = folder();
    let chosen = dir.render("in.flame -o out.png");
    assert_eq!(how(&chosen), ("f64", "steered", Some(true)));
    assert_is_twin(&dir, "out.png");
    dir.render("in.flame -o strips.png --memory 64K");
    assert_is_twin(&dir, "strips.png");

    let plain = dir.render("in.flame -o black.png --sampling plain --precision f32");
    assert_eq!(how(&plain), ("f32", "plain", None));
    assert!(plain["plotted"].as_u64() < Some(100));
    let forced = dir.render("twin.flame -o forced.png --sampling steered --precision f64");
    assert_eq!(how(&forced), ("f64", "steered", Some(true)));
    assert_is_twin(&dir, "forced.png");
}

pub fn a_deep_view_with_too_few_samples_gets_a_warning() {
    let dir = Workdir::with(&corner(5));
    let warns = |json: Value| json["warnings"].to_string().contains("too few samples");
    for more in ["", "--memory 64K"] {
        let line = format!("in.flame -o out.png --sampling plain {more} --quality");
        assert!(warns(dir.render(&format!("{line} 1000"))));
        assert!(!warns(dir.render(&format!("{line} 8000"))));
    }
    assert!(!warns(dir.render("in.flame -o out.png")));
    let film = "animate in.flame --loop 1 --temporal-samples 1 --sampling plain -o %d.png";
    assert!(warns(dir.json(film)));
}

pub fn steered_checkpoints_go_on_and_merge() {
    let dir = folder();
    dir.render("in.flame --checkpoint part --quality 100");
    let resumed = dir.render("in.flame -o resumed.png --checkpoint part");
    assert_eq!(how(&resumed), ("f64", "steered", Some(true)));
    assert_is_twin(&dir, "resumed.png");

    for shard in [0, 1] {
        dir.render(&format!("in.flame --shard {shard}/2 --checkpoint {shard}"));
    }
    dir.ends("merge 0 1 -o sum", 0);
    dir.ends("develop sum -o sum.png", 0);
    assert_is_twin(&dir, "sum.png");
}

pub fn a_dive_has_one_precision_and_an_even_pace_and_light() {
    let dir = folder();
    // Each frame shows the corner 32 times larger. The corner now gets less than its quarter, so it would grow dim.
    dir.write(
        "in.flame",
        corner(0).replacen("weight=\"5\"", "weight=\"3\"", 1),
    );
    let film = dir.json(
        "animate in.flame --zoom-to 200.50048828125,-0.49951171875,1024 --zoom-frames 3 --temporal-samples 1 -o %d.png",
    );
    let frames = Vec::from_iter(film["frames"].as_array().unwrap().iter().map(how));
    assert_eq!(frames[0], ("f64", "plain", None));
    assert_eq!(frames[2], ("f64", "steered", Some(true)));
    // What is held is the light of the typical sample, which lies in the brighter part. Unheld, it would fall to 0.4.
    let light = |frame| {
        let mut levels = dir.levels(&format!("{frame}.png"));
        levels.sort_by(f64::total_cmp);
        levels[levels.len() * 3 / 4..].iter().sum::<f64>()
    };
    for frame in 1..3 {
        let ratio = light(frame) / light(0);
        assert!((0.85..1.15).contains(&ratio), "frame {frame}: {ratio}");
    }
}

pub fn a_dive_into_the_saved_view_ends_at_its_still() {
    let dir = folder();
    let film =
        dir.json("animate in.flame --zoom-to view --zoom-frames 2 --temporal-samples 1 -o %d.png");
    assert_eq!(how(&film["frames"][0]), ("f64", "plain", None));
    assert_is_twin(&dir, "1.png");
}
