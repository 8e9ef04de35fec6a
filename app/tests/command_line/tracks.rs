//! Stills and films of flames that have tracks, and the settings of a film that are saved with them.

use crate::common::Workdir;

fn flame(more: &str) -> String {
    format!(
        r#"<flame size="48 32" scale="10" quality="200" temporal_samples="1" estimator_radius="0">
<xform weight="1" linear="1" coefs="0.5 0 0 0.5 -0.5 0.5"/><xform weight="1" linear="1" coefs="0.5 0 0 0.5 0.5 0.5"/>
<xform weight="1" linear="1" coefs="0.5 0 0 0.5 0 -0.5"/><color index="0" rgb="255 128 0"/>{more}</flame>"#
    )
}

const PAN: &str = r#"<track parameter="center" keys="0 0; 3 1.5"/>"#;

#[test]
fn a_frame_of_tracks_is_the_still_of_its_values() {
    let dir = Workdir::with(&flame(&format!(r#"{PAN}<film still="2"/>"#)));
    dir.write(
        "plain.flame",
        flame("").replace("scale=", r#"center="1 0" scale="#),
    );
    assert_eq!(dir.json("animate in.flame -o frames")["rendered"], 4);
    dir.ends("render in.flame -o still.png", 0);
    dir.ends("render plain.flame -o plain.png", 0);
    assert_eq!(dir.difference("still.png", "plain.png"), 0.0);
    let [same, other] =
        ["frames/00002.png", "frames/00001.png"].map(|frame| dir.difference(frame, "plain.png"));
    assert!(other > 5.0 * same, "{same} {other}");
}

#[test]
fn saved_lengths_make_the_film_and_leave_its_stamps_alone() {
    let dir = Workdir::with(&flame("").repeat(2));
    assert_eq!(
        dir.json("animate in.flame -o frames --loop 2 --transition 3")["rendered"],
        7
    );
    dir.write(
        "in.flame",
        flame(r#"<film kind="transitions" frames="2" transition="3" fps="12"/>"#) + &flame(""),
    );
    assert_eq!(dir.json("animate in.flame -o frames")["skipped"], 7);
    dir.write(
        "in.flame",
        dir.read("in.flame")
            .iter()
            .map(|&byte| byte as char)
            .collect::<String>()
            .replace("<film", &format!("{PAN}<film")),
    );
    assert!(
        dir.ends("animate in.flame -o frames", 1)
            .contains("--force")
    );
}

#[test]
fn tracks_that_leave_no_xform_to_choose_end_in_an_error() {
    let fading = r#"><track parameter="weight" keys="0 1; 2 0"/></xform>"#;
    let dir = Workdir::with(&flame("").replace("0.5\"/>", &format!("0.5\"{fading}")));
    let error = dir.ends("animate in.flame -o frames", 1);
    assert!(
        error.contains("at frame 2") && error.contains("weights are zero"),
        "{error}"
    );
}
