//! Tracks are saved, played, blurred and kept with their owners.

use flamewright_flame::track::{HasTracks, Slot};
use flamewright_flame::{Dialect, Film, Flame, Plan};

fn text(of_flame: &str, of_xform: &str) -> String {
    format!(
        "<flame temporal_samples=\"5\">\n<xform weight=\"1\" julian=\"1\">{of_xform}</xform><finalxform/>\n\
         <color index=\"0\" rgb=\"9 8 7\"/>{of_flame}</flame>"
    )
}

fn flame(of_flame: &str, of_xform: &str) -> Flame {
    text(of_flame, of_xform).parse().unwrap()
}

fn track(parameter: &str, keys: &str) -> String {
    format!(r#"<track parameter="{parameter}" keys="{keys}"/>"#)
}

fn film(flame: Flame) -> Film {
    Film::new(vec![flame], Plan::Tracks { frames: 100 }).unwrap()
}

#[test]
fn each_ease_has_its_curve() {
    for (keys, expected) in [
        ("0 0; 8 16; 16 48", [0.0, 4.0, 16.0, 32.0, 48.0]),
        ("0 0 stepped; 8 16; 16 48", [0.0, 0.0, 16.0, 16.0, 48.0]),
        (
            "0 0 EASED; 8 16 linear; 16 48;",
            [0.0, 2.5, 16.0, 32.0, 48.0],
        ),
        // The slope at the middle key is 8/3, the harmonic mean of 2 and 4.
        (
            "0 0 smooth; 8 16; 16 48",
            [0.0, 1.5, 16.0, 32.0 + 8.0 / 3.0, 48.0],
        ),
    ] {
        let film = film(flame(&track("rotate", keys), ""));
        for (frame, expected) in [-3.0, 2.0, 8.0, 12.0, 99.0].into_iter().zip(expected) {
            assert!(
                (film.at(frame).rotate - expected).abs() < 1e-12,
                "{keys} at {frame}"
            );
        }
    }
}

#[test]
fn every_number_can_be_keyed_saved_and_played() {
    let mut plain = flame("", "");
    plain.layers.push(plain.layers[0].clone());
    let repeated = plain.layers[1].xforms[0].terms[0].clone();
    plain.layers[1].xforms[0].terms.push(repeated);
    let owners = plain.owners().into_iter();
    let numbers =
        owners.flat_map(|(place, owner)| owner.slots().into_iter().map(move |slot| (place, slot)));
    let mut count = 0;
    for (place, slot) in numbers {
        let value = |flame: &Flame| flame.owner(place).unwrap().number(slot).unwrap().value;
        let (mut keyed, old) = (
            plain.clone(),
            plain.owner(place).unwrap().number(slot).unwrap(),
        );
        let new = [1.0, -1.0]
            .map(|step| old.nearest(old.value + step))
            .into_iter()
            .find(|&new| new != old.value)
            .unwrap();
        let time = keyed.track_time();
        keyed.owner_mut(place).unwrap().set_key(slot, time);
        keyed.show_frame(10.0);
        keyed.owner_mut(place).unwrap().set_number(slot, new);
        keyed.key_edited_numbers();
        keyed.show_frame(0.0);
        assert_eq!(keyed.to_xml().parse().as_ref(), Ok(&keyed), "{slot:?}");
        keyed.allow_missing = true;
        let film = film(keyed);
        assert_eq!(
            [0.0, 10.0].map(|frame| value(&film.at(frame))),
            [old.value, new],
            "{slot:?}"
        );
        assert!(!film.at(5.0).has_tracks());
        count += 1;
    }
    assert!(count > 400, "{count}");
}

#[test]
fn a_still_takes_its_values_from_the_tracks() {
    let tracks = track("scale", "0 10; 10 30") + r#"<film still="5"/>"#;
    let mut flame = flame(&tracks, &track("swirl", "0 0; 10 1"));
    assert_eq!(
        (flame.scale, flame.layers[0].xforms[0].terms[0].weight),
        (20.0, 0.5)
    );
    flame.resize([200, 200]);
    assert_eq!((flame.scale, film(flame).at(10.0).scale), (40.0, 60.0));
}

#[test]
fn a_number_that_is_set_beside_its_track_is_saved_as_a_key() {
    let mut flame = flame(&track("zoom", "0 0; 10 1"), "");
    flame.zoom = 3.0;
    let film = film(flame.to_xml().parse().unwrap());
    assert_eq!([0.0, 5.0].map(|frame| film.at(frame).zoom), [3.0, 2.0]);
}

#[test]
fn a_frame_is_blurred_along_its_tracks_and_needs_no_code_of_its_own() {
    let film = film(flame(
        &track("cam_pitch", "0 0; 10 1"),
        &track("swirl", "0 -1; 10 1; 20 0"),
    ));
    let shutter = film.shutter(5);
    assert_eq!(shutter.samples(), 5);
    let pitches = [0, 2, 4].map(|index| shutter.moment(index, 5).view.pitch);
    assert_eq!(pitches, [0.45, 0.5, 0.55]);
    assert!((0..30).all(|frame| film.shutter(frame).structure() == shutter.structure()));
    assert!(
        film.shutter(0)
            .outline()
            .iter()
            .any(|flame| flame.view.is_active())
    );
}

#[test]
fn a_number_that_is_compiled_in_changes_only_between_frames() {
    let film = film(flame("", &track("wfield_noise_seed", "0 0; 10 100")));
    let seeds = |frame| {
        [0, 4].map(|index| {
            let moment = film.shutter(frame).moment(index, 5);
            moment.layers[0].xforms[0]
                .number(Slot::of("wfield_noise_seed"))
                .unwrap()
                .value
        })
    };
    assert_eq!([seeds(2), seeds(3)], [[20.0; 2], [30.0; 2]]);
}

#[test]
fn tracks_start_when_their_flame_appears_and_stretch_with_its_loop() {
    let moving = flame(
        &(track("zoom", "0 0; 10 1") + r#"<film frames="10"/>"#),
        &track("swirl", "0 0; 10 1"),
    );
    let plan = |turn, transition| Plan::Sequence { turn, transition };
    let slow = Film::new(vec![moving.clone()], plan(20, 0)).unwrap();
    assert_eq!([5.0, 25.0].map(|frame| slow.at(frame).zoom), [0.25; 2]);

    let chain = Film::new(
        vec![flame("", ""), moving.clone(), flame("", "")],
        plan(10, 4),
    )
    .unwrap();
    let swirl = |frame| {
        let terms = chain.at(frame).layers.remove(0).xforms.remove(0).terms;
        terms
            .iter()
            .find(|term| term.name() == "swirl")
            .map(|term| term.weight)
    };
    assert_eq!(
        [12.0, 19.0, 26.0, 28.0].map(swirl),
        [None, Some(0.5), Some(0.5), None]
    );
}

#[test]
fn only_tracks_change_the_description_of_a_film() {
    let description = |of_flame: &str| film(flame(of_flame, "")).description().collect::<String>();
    assert_eq!(
        description(r#"<film kind="loop" frames="7" fps="24" sound="a.wav"/>"#),
        description("")
    );
    let [one, other] = ["0 0; 9 1", "0 0 eased; 9 1"].map(|keys| description(&track("zoom", keys)));
    assert!(one != other && one != description(""));
}

#[test]
fn a_track_adds_the_loudness_at_the_films_rate() {
    // The levels are 0, 255 and 51.
    let zoom = r#"<track parameter="zoom" keys="0 1" band="20 150" amount="2">AP8z</track><film fps="120"/>"#;
    let film = film(flame(zoom, "").to_xml().parse().unwrap());
    assert_eq!(
        [0.0, 1.0, 2.0, 4.0, 9.0].map(|frame| film.at(frame).zoom),
        [1.0, 2.0, 3.0, 1.4, 1.0]
    );
}

#[test]
fn another_program_gets_the_still_and_a_warning() {
    let export =
        flame(&track("zoom", "0 1; 9 2"), &track("color", "0 1")).to_xml_for(Dialect::Apophysis);
    assert!(
        !export.xml.contains("<track") && export.losses.iter().any(|loss| loss.contains("tracks"))
    );
}

#[test]
fn faults_are_named_with_their_lines() {
    for (element, message) in [
        (track("zom", "0 1"), "has no such parameter"),
        (track("size", "0 1"), "cannot have a track"),
        (track("zoom", ""), "needs a key"),
        (track("zoom", "0 1,5"), "must be a frame, a value"),
        (track("zoom", "0 1 5 2"), "with `;` before the next key"),
        (track("zoom", "0 NaN"), "must be a frame, a value"),
        (track("zoom", "0 1 bouncy"), "needs the ease"),
        (track("zoom", "5 1; 5 2"), "a later frame"),
        (track("zoom", "1e9 1"), "within 1000000 frames"),
        (track("zoom", "0 1").repeat(2), "has a track already"),
        (
            r#"<track parameter="center" index="2" keys="0 1"/>"#.into(),
            "no number with this index",
        ),
        (
            r#"<track parameter="zoom" keys="0 1" band="9 3" amount="1"/>"#.into(),
            "a lower and a higher",
        ),
        (r#"<film fps="0"/>"#.into(), "from 0.01 to 1000"),
        (r#"<film kind="movie"/>"#.into(), "tracks, loop"),
    ] {
        let error = text(&element, "").parse::<Flame>().unwrap_err();
        assert!(
            error.line() == Some(3) && error.to_string().contains(message),
            "{error}"
        );
    }
    let error = flame("", &track("weight", "0 1; 9 -1"))
        .check()
        .unwrap_err()
        .to_string();
    assert!(
        error.ends_with("\"Xform 1: Weight\" at frame 9 is -1; it must be at least 0"),
        "{error}"
    );
}
