//! Flames that come as JSON or inside a picture.

use std::path::Path;

use flamewright_flame::{Document, Flame};

const NODE: &str = r#"{"type": "node", "name": "a <b>", "palette": ["rgb8", "/wAA", "AAD/"],
"camera": {"center": {"x": 1, "y": 2}, "scale": 0.25, "rotation": 30},
"xforms": {
  "10": {"weight": 2, "variations": {"oscope": {"weight": 1, "damping": 3}}},
  "2": {"weight": 1, "chaos": {"10": 0.5}, "variations": {"linear": {"weight": 1}},
        "pre_affine": {"angle": [135, -360], "magnitude": {"x": 2}, "offset": {"x": 3, "y": 4}}}}}"#;

fn open(folder: &Path, name: &str, bytes: impl AsRef<[u8]>) -> Result<Vec<Flame>, String> {
    std::fs::write(folder.join(name), bytes).unwrap();
    let document = Document::open(&folder.join(name)).map_err(|error| error.to_string())?;
    assert!(document.is_imported());
    Ok((0..document.count())
        .map(|index| document.entry(index).unwrap().flame)
        .collect())
}

#[test]
fn a_cuburn_node_is_a_flame() {
    let flame: Flame = format!("\u{feff}My sheep:\r\n\r\n{NODE}\r\nEnjoy")
        .parse()
        .unwrap();
    flame.check().unwrap();
    assert_eq!(
        (&*flame.name, flame.center, flame.scale, flame.rotate),
        ("a <b>", [1.0, 2.0], 320.0, 30.0)
    );
    let [turning, still] = &flame.layers[0].xforms[..] else {
        panic!()
    };
    assert_eq!(
        (turning.coefs, &turning.chaos[..]),
        ([0.0, -2.0, 1.0, 0.0, 3.0, -4.0], &[1.0, 0.5][..])
    );
    assert_eq!(
        (turning.animate, still.animate, still.coefs),
        (1.0, 0.0, [1.0, 0.0, 0.0, 1.0, 0.0, 0.0])
    );
    assert!(
        still.terms[0]
            .parameters()
            .any(|parameter| parameter == ("oscilloscope_damping", 3.0))
    );
    assert_eq!(
        flame.layers[0].palette.entries()[1],
        [0.0, 0.0, 255.0, 255.0]
    );
}

#[test]
fn an_edge_or_an_animation_is_its_two_ends() {
    let flock = tempfile::tempdir().unwrap();
    ["nodes", "edges"]
        .iter()
        .for_each(|name| std::fs::create_dir(flock.path().join(name)).unwrap());
    open(flock.path(), "nodes/a.json", NODE).unwrap();
    open(
        flock.path(),
        "nodes/b.json",
        r#"{"type": "node", "base": "nodes/a", "camera": {"rotation": 5}}"#,
    )
    .unwrap();
    let edge = r#"{"type": "edge", "link": {"src": "nodes/a", "dst": "nodes/b@0.25"}}"#;
    let ends = open(flock.path(), "edges/ab.json", edge).unwrap();
    assert_eq!(
        ends.iter()
            .map(|end| (end.rotate, end.scale))
            .collect::<Vec<_>>(),
        [(30.0, 320.0), (5.0, 320.0)]
    );
    assert_eq!(
        ends[1].layers[0].xforms[0].coefs,
        [2.0, 0.0, 0.0, 1.0, 3.0, -4.0]
    );

    let animation = NODE
        .replace("\"node\"", "\"animation\"")
        .replace(": 30", ": [10, 1, 20, 1, 0.5, 99]");
    let ends = open(flock.path(), "film.json", animation).unwrap();
    assert_eq!((ends[0].rotate, ends[1].rotate), (10.0, 20.0));
}

#[test]
fn faults_in_json_are_named() {
    let folder = tempfile::tempdir().unwrap();
    for (from, to, message) in [
        ("0.25,", "0.25", "line 2: malformed JSON"),
        (
            "\"x\": 2",
            "\"x\": \"two\"",
            "xform 2: pre_affine.magnitude.x is \"two\", not a number",
        ),
        ("/wAA", "/w!A", "not base64"),
        (
            "\"node\"",
            "\"profile\"",
            "not cuburn's node, edge or animation",
        ),
        (": 30", ": null", "camera.rotation is null"),
        (
            "4}}}}}",
            "4}}}}}\n{}",
            "line 7: malformed JSON: more follows",
        ),
        (
            "\"name\"",
            "\"base\": \"in\", \"name\"",
            "is one its own base?",
        ),
        (
            "\"name\"",
            "\"base\": \"../in\", \"name\"",
            "it needs ../in.json",
        ),
    ] {
        let error = open(folder.path(), "in.json", NODE.replace(from, to)).unwrap_err();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn each_programs_picture_gives_up_its_flame() {
    let folder = tempfile::tempdir().unwrap();
    let xml = r#"<flame name="Früh"></flame>"#;
    let as_bytes: String = xml.bytes().map(char::from).collect();
    for (keyword, compressed) in [
        ("flam3_genome", true),
        ("ember_genome", true),
        ("Parameters", false),
        ("Own", false),
    ] {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, 1, 1);
        let add = if compressed {
            png::Encoder::add_ztxt_chunk
        } else {
            png::Encoder::add_text_chunk
        };
        add(&mut encoder, keyword.into(), as_bytes.clone()).unwrap();
        encoder
            .write_header()
            .unwrap()
            .write_image_data(&[0])
            .unwrap();
        assert_eq!(
            open(folder.path(), "in.png", bytes).unwrap()[0].name,
            "Früh"
        );
    }
    let jpeg = [
        b"\xff\xd8\xff\xfe\x00\x40flam3_genome: ",
        xml.as_bytes(),
        b"\xff\xd9",
    ]
    .concat();
    assert_eq!(open(folder.path(), "in.jpg", jpeg).unwrap()[0].name, "Früh");
}
