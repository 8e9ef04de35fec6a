//! Compares a film's frames with those of `flam3-animate` and of the CPU.

use std::sync::LazyLock;

use flamewright_engine::frame::Frame;
use flamewright_engine::{Backend, Comparison, Format, Image};
use flamewright_flame::{Film, Flame, Palette, Plan, TemporalFilter};

use crate::flam3;
use crate::flames::{CURVED, flame};

const FRAME: i64 = 1;

type Pair = [Vec<u8>; 2];

/// Each set of keyframes with flam3's two pictures of a frame between them.
static REFERENCES: LazyLock<Vec<(Vec<Flame>, Pair)>> = LazyLock::new(|| {
    let animate = |keys: &[Flame], seed| {
        flam3::picture(
            "flam3-animate",
            keys,
            seed,
            &[("frame", &FRAME.to_string())],
        )
    };
    cases()
        .into_iter()
        .map(|keys| (keys.clone(), [1, 2].map(|seed| animate(&keys, seed))))
        .collect()
});

/// Two keyframes, three frames apart, between which everything changes fast.
fn keys(name: &str, attributes: &str) -> Vec<Flame> {
    let attributes = format!(r#"name="{name}" size="96 72" quality="200" {attributes}"#);
    let first = flame(
        &format!(r#"{attributes} scale="36" gamma="3" background="0.2 0 0""#),
        CURVED,
    );
    let more = r#"<xform weight="1" color="0.8" opacity="0.8" spherical="0.3" coefs="0.6 0.5 -0.5 0.6 0 0.4"/>
        <finalxform color_speed="0" eyefish="1" coefs="1 0.2 0 1 0.1 0"/>"#;
    let changes = r#"time="3" scale="48" rotate="-40" center="0.3 0" gamma="2" brightness="9" vibrancy="0.5""#;
    let mut second = flame(
        &format!("{attributes} {changes}"),
        &format!("{CURVED}{more}"),
    );
    let layer = &mut second.layers[0];
    layer.xforms[0].coefs = [0.2, 0.9, -0.8, 0.3, 0.0, 0.3];
    let entries = layer.palette.entries().iter();
    layer.palette = Palette::new(entries.map(|&[r, g, b, alpha]| [g, b, r, alpha]));
    vec![first, second]
}

/// Keyframes between which the zoom asks for eight times the samples within one frame.
fn fast_zoom(name: &str, attributes: &str) -> Vec<Flame> {
    let mut keys = keys(name, attributes);
    (keys[0].zoom, keys[1].zoom) = (-2.0, 2.5);
    keys
}

fn cases() -> Vec<Vec<Flame>> {
    vec![
        keys("box", r#"temporal_samples="200""#),
        keys(
            "gaussian",
            r#"temporal_samples="100" temporal_filter_type="gaussian" temporal_filter_width="1.8""#,
        ),
        keys(
            "exp in passes",
            r#"temporal_samples="30" passes="3" temporal_filter_type="exp" temporal_filter_exp="-2""#,
        ),
        keys(
            "three ghosts",
            r#"temporal_samples="3" temporal_filter_type="exp" temporal_filter_exp="1" supersample="2""#,
        ),
        fast_zoom("fast zoom", r#"temporal_samples="60""#),
        fast_zoom("fast zoom in ghosts", r#"temporal_samples="4""#),
    ]
}

fn pictures(backend: &mut dyn Backend, keys: Vec<Flame>) -> [Image; 2] {
    let frame = Frame::new(&Film::new(keys, Plan::Keyframes).unwrap(), FRAME).unwrap();
    [0, 1].map(|seed| {
        let mut image = Image::new(Format::default());
        frame.iterate(backend, seed, &|| true).unwrap();
        frame.tone(backend, &mut image).unwrap();
        image
    })
}

fn compare(ours: &[Image; 2], [first, second]: &Pair) -> Comparison {
    Comparison::new(
        ours[0].size()[0],
        ours.each_ref().map(Image::bytes),
        [first, second],
    )
}

pub fn frames_agree_with_flam3_animate(backend: &mut dyn Backend) {
    for (keys, theirs) in REFERENCES.iter() {
        let comparison = compare(&pictures(backend, keys.clone()), theirs);
        assert!(comparison.agrees, "{}: {comparison:?}", keys[0].name);
    }

    let mistakes: [fn(&mut Flame); 2] = [
        |key| key.animation.temporal_filter_width *= 0.8,
        |key| key.animation.temporal_filter = TemporalFilter::Box,
    ];
    for plant in mistakes {
        let (mut keys, theirs) = REFERENCES[1].clone();
        keys.iter_mut().for_each(plant);
        assert!(!compare(&pictures(backend, keys), &theirs).agrees);
    }
}

/// A film can then mix frames from different backends without flicker.
pub fn frames_agree_with_the_cpu_and_are_as_bright(backend: &mut dyn Backend) {
    let keys = keys("1000 moments", "");
    let ours = pictures(backend, keys.clone());
    let cpus = pictures(flamewright_cpu::open(0).unwrap().as_mut(), keys)
        .map(|image| image.bytes().to_vec());
    let comparison = compare(&ours, &cpus);
    assert!(comparison.agrees, "{comparison:?}");
    let mean =
        |bytes: &[u8]| bytes.iter().copied().map(f64::from).sum::<f64>() / bytes.len() as f64;
    let [ours, cpus] = [
        ours.map(|image| mean(image.bytes())),
        cpus.map(|bytes| mean(&bytes)),
    ];
    assert!(
        (ours[0] + ours[1] - cpus[0] - cpus[1]).abs() / 2.0 < 0.3,
        "{ours:?} {cpus:?}"
    );
}
