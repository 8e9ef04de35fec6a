//! Runs flam3's programs, and compares our stills with those of `flam3-render`.

use std::fs::File;
use std::io::BufReader;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use flamewright_engine::{Backend, Comparison, Image, reframed};
use flamewright_flame::Flame;
use flamewright_lab::suite;

use crate::flames::{CURVED, flame};

const FRAME: &str = r#"size="120 90" scale="45" quality="150" gamma="3""#;

/// Each flame with flam3's pictures of it from two seeds.
static REFERENCES: LazyLock<Vec<(Flame, [Vec<u8>; 2])>> = LazyLock::new(|| {
    flames()
        .into_iter()
        .map(|flame| {
            (
                flame.clone(),
                [1, 2].map(|seed| picture("flam3-render", std::slice::from_ref(&flame), seed, &[])),
            )
        })
        .collect()
});

pub fn is_installed() -> bool {
    Command::new("flam3-render")
        .arg("--help")
        .stdin(Stdio::null())
        .output()
        .is_ok()
}

fn flames() -> Vec<Flame> {
    let with = |name: &str, attributes: &str, more: &str| {
        flame(
            &format!(r#"name="{name}" {FRAME} {attributes}"#),
            &format!("{CURVED}{more}"),
        )
    };
    let mut flames = vec![
        with(
            "camera",
            r#"center="0.2 -0.1" rotate="25" zoom="0.3" supersample="2" palette_mode="linear""#,
            "",
        ),
        with(
            "tone",
            r#"brightness="30" vibrancy="0.6" highlight_power="0.5" background="0.1 0.2 0.4" passes="3""#,
            "",
        ),
        with(
            "negative lobes",
            r#"filter="2" filter_shape="mitchell" supersample="2" estimator_radius="0""#,
            "",
        ),
        with(
            "symmetry",
            r#"estimator_radius="5" estimator_minimum="1" estimator_curve="0.7""#,
            r#"<symmetry kind="-3"/>"#,
        ),
        with(
            "xaos and opacity",
            "",
            r#"<xform weight="1" color="0.8" opacity="0.6" chaos="0 2 1 0.5" pie="1" pie_slices="-5" coefs="1 0 0 1 0 0"/>
               <finalxform opacity="0.7" color="1" color_speed="0.3" eyefish="1" coefs="1 0.2 0 1 0.1 0"/>"#,
        ),
        with(
            "bad points",
            "",
            r#"<xform weight="0.5" color="0.2" linear="1" coefs="1e12 0 0 1 0 0"/>"#,
        ),
    ];
    for flame in &suite()[..4] {
        flames.push(reframed(flame, [128, 72]));
        flames.last_mut().unwrap().quality = 150.0;
    }
    flames
}

/// Runs one of flam3's programs with `xml` in the file that the setting `input` names, and returns what it prints.
fn run(program: &str, input: &str, xml: &str, settings: &[(&str, &str)]) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, format!("<flames>{xml}</flames>")).unwrap();
    let done = Command::new(program)
        .env(input, file.path())
        .envs([("bits", "64"), ("nthreads", "1"), ("verbose", "0")])
        .envs(settings.iter().copied())
        .output()
        .unwrap();
    assert!(
        done.status.success(),
        "{}",
        String::from_utf8_lossy(&done.stderr)
    );
    String::from_utf8(done.stdout).unwrap()
}

fn xml_of(flames: &[Flame]) -> String {
    flames.iter().map(Flame::to_xml).collect()
}

/// What `flam3-genome` prints when the setting `command` names a file of these flames.
pub fn genomes(command: &str, flames: &[Flame], settings: &[(&str, &str)]) -> String {
    run("flam3-genome", command, &xml_of(flames), settings)
}

/// The bytes of the RGBA picture that a program draws.
fn render(program: &str, xml: &str, seed: u32, settings: &[(&str, &str)]) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let (output, seed) = (folder.path().join("out.png"), format!("seed {seed}"));
    let own = [("out", output.to_str().unwrap()), ("isaac_seed", &seed)];
    run(program, "in", xml, &[settings, &own].concat());
    let mut decoder = png::Decoder::new(BufReader::new(File::open(output).unwrap()));
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    pixels
}

/// An RGBA picture with 8 bits per channel, like ours.
pub fn picture(program: &str, flames: &[Flame], seed: u32, settings: &[(&str, &str)]) -> Vec<u8> {
    render(program, &xml_of(flames), seed, settings)
}

/// The red channel of `flam3-render`'s picture with 16 bits per channel.
pub fn red_levels(xml: &str) -> Vec<u16> {
    let pixels = render("flam3-render", xml, 1, &[("bpc", "16")]);
    pixels
        .chunks(8)
        .map(|pixel| u16::from_be_bytes([pixel[0], pixel[1]]))
        .collect()
}

pub fn our_flames_agree_with_flam3_render(backend: &mut dyn Backend) {
    for (flame, [first, second]) in REFERENCES.iter() {
        let ours = [0, 1].map(|seed| flamewright_engine::picture(backend, flame, seed).unwrap());
        assert_eq!(ours[0].bytes().len(), first.len());
        let comparison = Comparison::new(
            flame.size[0],
            ours.each_ref().map(Image::bytes),
            [first, second],
        );
        assert!(comparison.agrees, "{}: {comparison:?}", flame.name);
    }
}

pub fn early_clipping_agrees_with_flam3s(backend: &mut dyn Backend) {
    // Thin lines that are far too bright show most plainly whether they were clipped before the filter.
    let late = flame(
        &format!(r#"{FRAME} brightness="60" supersample="3" filter="1" estimator_radius="0""#),
        CURVED,
    );
    let mut early = late.clone();
    early.early_clip = true;
    let [first, second] = [1, 2].map(|seed| {
        picture(
            "flam3-render",
            std::slice::from_ref(&late),
            seed,
            &[("earlyclip", "1")],
        )
    });
    for (flame, agrees) in [(&early, true), (&late, false)] {
        let ours = [0, 1].map(|seed| flamewright_engine::picture(backend, flame, seed).unwrap());
        let comparison = Comparison::new(
            flame.size[0],
            ours.each_ref().map(Image::bytes),
            [&first, &second],
        );
        assert_eq!(comparison.agrees, agrees, "{comparison:?}");
    }
}
