//! Keys from controls, curves in the timeline, the film's saved settings, sound, and Reset.

use eframe::egui::{Event, Key, Modifiers, PointerButton, Role, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use flamewright_flame::FilmKind;
use flamewright_flame::track::Ease;
use tempfile::tempdir;

use crate::test_window::{GASKET, TestWindow, flame_in};

/// Right-clicks a control, and chooses from its menu.
fn choose(window: &mut TestWindow, role: Role, control: &str, item: &str) {
    let place = window.middle_of(role, control);
    window.drag(PointerButton::Secondary, place, place);
    window.click(item);
}

/// The frame and the value of each key of each track.
fn keys(window: &TestWindow) -> Vec<Vec<(f64, f64)>> {
    let flame = window.flame();
    let tracks = flame.all_tracks().map(|(_, track)| track.keys().iter());
    tracks
        .map(|keys| keys.map(|key| (key.frame, key.value)).collect())
        .collect()
}

fn shown(window: &TestWindow, label: &str) -> f64 {
    let field = window.0.get_by_role_and_label(Role::SpinButton, label);
    field.accesskit_node().numeric_value().unwrap()
}

#[test]
fn a_value_is_keyed_from_its_control_saved_and_exported() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::with(home.path(), GASKET);
    choose(&mut window, Role::Slider, "Gamma", "Set key");
    assert_eq!(keys(&window), [[(0.0, 4.0)]]);
    window.enter("Frames in all", "5");
    window.enter("Frames per second", "12");
    window.enter("Frame", "4");
    window.enter("Gamma", "2");
    assert_eq!(keys(&window), [[(0.0, 4.0), (4.0, 2.0)]]);
    window.enter("Frame", "2");
    assert_eq!(
        (shown(&window, "Gamma"), window.flame().tone.gamma),
        (3.0, 4.0)
    );

    window.control(Key::S);
    let saved = flame_in(&home.path().join("in.flame"));
    assert_eq!(
        (saved.film.kind, saved.film.frames, saved.film.fps),
        (Some(FilmKind::Tracks), Some(5), 12.0)
    );
    window.click_all(&["Export film…", "PNG frames", "Export"]);
    window.until(|_| home.path().join("gasket/00004.png").exists());
    assert_eq!(
        flame_in(&home.path().join("gasket/00002.png")).tone.gamma,
        3.0
    );

    window.enter("Frame", "4");
    choose(&mut window, Role::SpinButton, "Gamma", "Remove key");
    assert_eq!(keys(&window), [[(0.0, 4.0)]]);
    choose(&mut window, Role::SpinButton, "Gamma", "Remove all keys");
    assert!(!window.flame().has_tracks());
}

#[test]
fn a_light_is_keyed_from_its_control_and_keeps_its_keys_when_another_is_deleted() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::with(home.path(), GASKET);
    window.click_all(&["Solid page", "Solid"]);
    let start = window.flame().solid.lights[0].intensity;
    choose(&mut window, Role::Slider, "Intensity", "Set key");
    window.enter("Frame", "4");
    window.enter("Intensity", "0.25");
    assert_eq!(keys(&window), [[(0.0, start), (4.0, 0.25)]]);

    window.click("Light 2");
    let second = window.flame().solid.lights[1].intensity;
    choose(&mut window, Role::Slider, "Intensity", "Set key");
    window.enter("Frame", "8");
    window.enter("Intensity", "2");
    window.click_all(&["Light 1", "Delete light"]);
    assert_eq!(keys(&window), [[(4.0, second), (8.0, 2.0)]]);
    assert_eq!(shown(&window, "Intensity"), 2.0);
}

#[test]
fn a_variation_and_an_affine_are_keyed_and_stay_with_their_xform() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::with(home.path(), GASKET);
    window.click_all(&["Xforms", "Xform 2", "Triangle page"]);
    choose(&mut window, Role::SpinButton, "O x", "Set key");
    window.click("Variations page");
    choose(&mut window, Role::Slider, "linear", "Set key");
    window.enter("Frame", "10");
    window.enter("linear", "2");
    window.click("Triangle page");
    window.enter("X x", "0.25");
    window.click_all(&["Variations page", "Xform 1", "Delete xform"]);
    let tracks = keys(&window);
    assert_eq!(tracks.len(), 7);
    assert_eq!(
        [&tracks[0], &tracks[6]],
        [&[(0.0, 0.5), (10.0, 0.25)], &[(0.0, 1.0), (10.0, 2.0)]]
    );
    assert_eq!(shown(&window, "linear"), 2.0);
}

#[test]
fn keys_are_dragged_added_eased_and_deleted_on_the_curve() {
    let home = tempdir().unwrap();
    let track = r#"<track parameter="rotate" keys="0 0; 10 40; 20 80"/></flame>"#;
    let mut window = TestWindow::with(home.path(), &GASKET.replace("</flame>", track));
    window.control(Key::T);
    assert!(!window.document().is_modified());
    let [first, middle] =
        ["Key at 0", "Key at 10"].map(|label| window.middle_of(Role::Button, label));
    window.drag(PointerButton::Primary, middle, first.lerp(middle, 0.5));
    let (frame, value) = keys(&window)[0][1];
    assert!(
        frame == 5.0 && (value - 20.0).abs() < 1.0,
        "{frame} {value}"
    );
    window.control(Key::Z);
    assert_eq!(keys(&window)[0][1], (10.0, 40.0));

    window.click("Key at 10");
    window.enter("Key value", "70");
    window.click_all(&["Ease", "Stepped"]);
    assert_eq!(
        window.flame().all_tracks().next().unwrap().1.keys()[1].ease,
        Ease::Stepped
    );
    window.click_all(&["Next key", "Delete this key", "Close loop"]);
    assert_eq!(keys(&window), [[(0.0, 0.0), (10.0, 70.0), (11.0, 0.0)]]);

    window.enter("Frames in all", "21");
    let pos = first.lerp(middle, 0.4) - vec2(0.0, 30.0);
    window.0.event(Event::PointerMoved(pos));
    for pressed in [true, false, true, false] {
        window.0.event(Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        });
    }
    window.pause();
    assert_eq!(keys(&window)[0][1].0, 4.0);
}

#[test]
fn lengths_and_the_kind_of_film_come_back_with_the_file() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::with(home.path(), &GASKET.repeat(2));
    window.click_all(&["Timeline", "Transitions"]);
    window.enter("Frames per loop", "7");
    window.enter("Frames per transition", "30");
    window.control(Key::S);
    drop(window);
    let mut window = TestWindow::start(home.path(), Some(home.path().join("in.flame")));
    window.control(Key::T);
    assert!(window.shows("Keyframe at 37") && !window.document().is_modified());
}

#[test]
fn a_control_is_reset_from_its_menu() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::with(home.path(), GASKET);
    choose(&mut window, Role::Slider, "Brightness", "Reset");
    assert_eq!(window.flame().tone.brightness, 4.0);
    window.control(Key::Z);
    assert!(window.flame().tone.brightness == 4.123456 && !window.document().can_undo());
}

/// A WAV of one second at 8 kHz, with a loud tone of 100 Hz in its first half and silence after it.
fn hum() -> Vec<u8> {
    let sample = |index| {
        let level = if index < 4000 { 100.0 } else { 0.0 };
        (128.0 + level * (std::f64::consts::TAU * f64::from(index) / 80.0).sin()) as u8
    };
    let format = [16, 0x0001_0001, 8000, 8000, 0x0008_0001_u32].map(u32::to_le_bytes);
    let [whole, data] = [8036, 8000_u32].map(u32::to_le_bytes);
    let header = [
        &b"RIFF"[..],
        &whole,
        b"WAVEfmt ",
        format.as_flattened(),
        b"data",
        &data,
    ];
    header
        .concat()
        .into_iter()
        .chain((0..8000).map(sample))
        .collect()
}

/// This test needs ffmpeg, which `scripts/test` installs.
#[test]
fn a_track_follows_the_bass_of_a_sound() {
    let home = tempdir().unwrap();
    let sound = home.path().join("hum.wav");
    std::fs::write(&sound, hum()).unwrap();
    let mut window = TestWindow::with(home.path(), GASKET);
    choose(&mut window, Role::Slider, "Gamma", "Set key");
    window.click_all(&["Sound…", "Path"]);
    window.retype(sound.to_str().unwrap());
    window.click("Use this sound");
    window.until(|window| window.flame().film.frames == Some(30));
    window.click("Follow");
    window.until(|window| window.shows("Stop following"));
    window.enter("Amount", "1");
    window.click("Sound…");
    let [loud, silent] = ["8", "25"].map(|frame| {
        window.enter("Frame", frame);
        shown(&window, "Gamma")
    });
    assert!(loud > 4.9 && silent == 4.0, "{loud} {silent}");

    window.control(Key::S);
    assert_eq!(
        flame_in(&home.path().join("in.flame")).tracks,
        window.flame().tracks
    );
    window.click_all(&["Sound…", "Remove sound"]);
    assert_eq!(
        (window.flame().film.sound_name(), shown(&window, "Gamma")),
        (None, 4.0)
    );
}
