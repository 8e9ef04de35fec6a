//! Compares the flames of a film with those that `flam3-genome` prints.

use std::collections::BTreeMap;

use flamewright_flame::{Document, Film, Flame, Layer, Plan};

use crate::flam3;

/// flam3 prints six digits, and palettes in whole levels.
const DIGITS: f64 = 2e-5;

const PLAIN: &str = r#"
    <xform weight="2" color="0.1" julian="0.8" julian_power="3" julian_dist="-1" coefs="0.9 0.3 -0.3 0.9 0.2 0.1"/>
    <xform weight="1" color="1" animate="0" swirl="0.4" linear="0.3" coefs="-0.5 -0.4 0.4 0.5 0.6 -0.2" chaos="0.5 2"/>"#;
const WIDE: &str = r#"
    <xform weight="1" color="0.7" animate="0" pdj="0.5" pdj_a="1" pdj_c="-2" coefs="-0.7 0.2 -0.1 -0.6 0 0.3"/>
    <xform weight="1" color="0.2" color_speed="0.9" linear="1" coefs="0.5 0.1 0.3 -0.6 0 0" post="0 1.1 -1 0 0.1 0"/>
    <xform weight="0.5" spherical="0.5" coefs="0.3 0.8 -0.8 0.3 0.1 0" opacity="0.4"/>
    <xform weight="0.5" curl="0.4" curl_c1="0.6" blob="0.3" blob_low="0.2" blob_waves="4" coefs="1 0.1 0 0.7 0 0.1"/>
    <xform weight="0.5" fan="0.6" rings="0.2" coefs="0.6 -0.2 0.1 0.7 0.4 0.5" chaos="1 0 3"/>
    <xform weight="0.2" animate="0" bubble="1" coefs="0 0 0.2 0.4 0 0"/>
    <finalxform color="0.4" color_speed="0.2" perspective="1" perspective_angle="0.4" perspective_dist="3" coefs="1 0.2 0 1 0 0"/>"#;
/// flam3 3.1.1 gives all of an xform's motion elements the first one's wave, so here each xform has one wave.
const MOVING: &str = r#"
    <xform weight="1" color="0.9" julian="0.5" julian_power="2" coefs="0.5 0.3 -0.3 0.5 0.2 0.1">
        <motion motion_frequency="2" motion_function="sin" julian_dist="0.5" color="0.3" coefs="0.1 0 0 0 0 0.2"/>
        <motion motion_frequency="2" motion_function="sin" weight="-2"/>
    </xform>
    <xform weight="3" color="0.3" linear="1" coefs="0.4 -0.1 0.2 0.7 0 0">
        <motion motion_frequency="-1" motion_function="triangle" bubble="0.4" post="0 0.3 0 0 0.1 0"/>
    </xform>
    <finalxform color_speed="0" linear="1" coefs="1 0 0 1 0 0">
        <motion motion_frequency="3" motion_function="hill" coefs="0 0 0.2 0 0 0" opacity="-0.5"/>
    </finalxform>"#;

/// Flames that differ in every setting, each with the same further attributes.
fn flames(attributes: &str, xforms: &[&str]) -> Vec<Flame> {
    let flame = |(n, xforms): (usize, &&str)| {
        let color = |i: usize| {
            format!(
                r#"<color index="{i}" rgb="{} {} {}"/>"#,
                (i + 90 * n) % 256,
                i * 7 * n % 256,
                255 - i
            )
        };
        let (time, turn, tenth) = (5 * n + n * n, 170 * n % 360, (n + 1) as f64 / 10.0);
        format!(
            r#"<flame time="{time}" rotate="{turn}" scale="{}" center="{tenth} 0" zoom="{tenth}" gamma="{}" quality="{}"
            background="0 {tenth} 0" estimator_radius="{}" temporal_samples="{}" {attributes}>{xforms}{}</flame>"#,
            40 + 7 * n,
            2 + n % 2,
            10 + n,
            [5, 9, 6, 4, 3][n],
            100 + 301 * n,
            (0..256).map(color).collect::<String>(),
        )
    };
    xforms
        .iter()
        .enumerate()
        .map(flame)
        .map(|text| text.parse().unwrap())
        .collect()
}

/// Every number that shapes the picture, under a name for messages.
fn numbers(flame: &Flame) -> BTreeMap<String, f64> {
    let layer = only_layer(flame);
    let mut numbers = BTreeMap::new();
    let mut put = |name: String, values: &[f64]| {
        numbers.extend(
            (0..)
                .zip(values)
                .map(|(at, &x)| (format!("{name} {at}"), x)),
        )
    };
    let Flame {
        scale,
        zoom,
        rotate,
        quality,
        tone,
        ..
    } = *flame;
    put("camera".into(), &[flame.center[0], scale, zoom, rotate]);
    put(
        "look".into(),
        &[
            quality,
            tone.gamma,
            tone.background[1],
            flame.estimator.radius,
        ],
    );
    put(
        "temporal samples".into(),
        &[flame.animation.temporal_samples.into()],
    );
    put("palette".into(), layer.palette.entries().as_flattened());
    for (index, xform) in layer.all_xforms().enumerate() {
        let weight = if index < layer.xforms.len() {
            xform.weight
        } else {
            -1.0
        };
        put(
            format!("xform {index}"),
            &[weight, xform.color, xform.color_speed, xform.opacity],
        );
        put(
            format!("xform {index} affines"),
            [xform.coefs, xform.post].as_flattened(),
        );
        put(
            format!("xform {index} xaos"),
            &Vec::from_iter((0..layer.xforms.len()).map(|to| *xform.chaos.get(to).unwrap_or(&1.0))),
        );
        for term in xform.terms.iter().filter(|term| term.weight.abs() > 1e-9) {
            let parameters = term.parameters().map(|(_, value)| value);
            put(
                format!("xform {index} {}", term.name()),
                &Vec::from_iter([term.weight].into_iter().chain(parameters)),
            );
        }
    }
    numbers
}

/// flam3's flames have one layer.
fn only_layer(flame: &Flame) -> &Layer {
    assert_eq!(flame.layers.len(), 1);
    &flame.layers[0]
}

/// Compares the frames that are `wanted`, and returns the number of flames that flam3 printed.
#[track_caller]
fn compare(
    flames: &[Flame],
    plan: Plan,
    command: &str,
    settings: &[(&str, &str)],
    wanted: impl Fn(f64) -> bool,
) -> usize {
    let printed: Document = flam3::genomes(command, flames, settings).parse().unwrap();
    let film = Film::new(flames.into(), plan).unwrap();
    for theirs in (0..printed.count()).map(|index| printed.entry(index).unwrap().flame) {
        let time = theirs.animation.time;
        let ours = film.at(time);
        let (our_layer, their_layer) = (only_layer(&ours), only_layer(&theirs));
        let padding = our_layer
            .xforms
            .get(their_layer.xforms.len()..)
            .unwrap_or_default();
        // At the very start of a transition flam3 leaves out the padding xforms, which have no weight yet.
        if !padding.is_empty() || our_layer.finals.len() != their_layer.finals.len() {
            let starts_transition = |key: &f64| [0.0, TURN.into()].contains(&(time - key));
            assert!(padding.iter().all(|xform| xform.weight == 0.0), "at {time}");
            assert!(film.key_times().iter().any(starts_transition), "at {time}");
        } else if wanted(time) {
            assert_same_numbers(&ours, &theirs, &format!("{settings:?} at {time}"));
        }
    }
    printed.count()
}

#[track_caller]
fn assert_same_numbers(ours: &Flame, theirs: &Flame, context: &str) {
    let (ours, theirs) = (numbers(ours), numbers(theirs));
    for name in ours.keys().chain(theirs.keys()) {
        let (ours, theirs) = (ours.get(name), theirs.get(name));
        let close = |(a, b): (&f64, &f64)| {
            let tolerance = if name.starts_with("palette") {
                0.51
            } else {
                DIGITS * a.abs().max(1.0)
            };
            (a - b).abs() <= tolerance
        };
        assert!(
            ours.zip(theirs).is_some_and(close),
            "{context}: {name} is {ours:?}, not {theirs:?}"
        );
    }
}

/// The frames of a loop, and of a transition.
const TURN: u32 = 7;

pub fn keyframes_are_those_of_flam3_genome() {
    let modes = [
        r#"interpolation_type="log" palette_interpolation="hsv_circular" hsv_rgb_palette_blend="0.3""#,
        r#"interpolation_type="linear" palette_interpolation="hsv""#,
        r#"interpolation_type="old" palette_interpolation="rgb""#,
        r#"interpolation_type="older" palette_interpolation="sweep""#,
    ];
    for attributes in modes {
        let flames = flames(attributes, &[PLAIN, WIDE, PLAIN]);
        // On a keyframe flam3-genome prints it as it is, where flam3-animate blends.
        let between = |time| flames.iter().all(|flame| flame.animation.time != time);
        assert_eq!(
            compare(
                &flames,
                Plan::Keyframes,
                "animate",
                &[("begin", "-2"), ("end", "16")],
                between
            ),
            19
        );
    }
    let mut flames = flames("", &[WIDE, PLAIN, WIDE, PLAIN, WIDE]);
    flames[1..3]
        .iter_mut()
        .for_each(|flame| flame.animation.interpolation = flamewright_flame::Interpolation::Smooth);
    assert_eq!(
        compare(
            &flames,
            Plan::Keyframes,
            "animate",
            &[("begin", "7"), ("end", "23")],
            |time| time != 14.0
        ),
        17
    );
}

pub fn sequences_are_those_of_flam3_genome() {
    for kind in ["log", "linear", "old"] {
        let flames = flames(
            &format!(r#"interpolation_type="{kind}""#),
            &[PLAIN, WIDE, MOVING, PLAIN],
        );
        for (turn, loops) in [(TURN, "1"), (0, "0")] {
            let plan = Plan::Sequence {
                turn,
                transition: TURN,
            };
            let count = compare(
                &flames,
                plan,
                "sequence",
                &[("nframes", &TURN.to_string()), ("loops", loops)],
                |_| true,
            );
            assert_eq!(
                count,
                Film::new(flames.clone(), plan).unwrap().frames().count() + 1
            );
        }
    }
}
