//! Flames that come as JSON, inside a picture or in a zip.

use std::io::{Cursor, Write};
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
    assert_eq!(document.reason_to_keep(), Some("it is not a file of XML"));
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
    let edge = r#"{"type": "edge", "link": {"src": "nodes/a", "dst": "nodes/b@0.25"}, "blend": {"xform_sort": "natural"}}"#;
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

const FLAME: &str = r#"<flame name="Früh"></flame>"#;

fn png(
    add_text: impl FnOnce(&mut png::Encoder<&mut Vec<u8>>) -> Result<(), png::EncodingError>,
) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 1, 1);
    add_text(&mut encoder).unwrap();
    encoder
        .write_header()
        .unwrap()
        .write_image_data(&[0])
        .unwrap();
    bytes
}

fn jpeg(comment: &str) -> Vec<u8> {
    let length = (comment.len() as u16 + 2).to_be_bytes();
    [
        b"\xff\xd8\xff\xe0\0\x07JFIF\0\xff\xfe",
        &length[..],
        comment.as_bytes(),
        b"\xff\xda\0\x02\xff\xd9",
    ]
    .concat()
}

fn zip(members: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in members {
        zip.start_file(*name, zip::write::SimpleFileOptions::default())
            .unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn each_programs_picture_gives_up_its_flame() {
    let folder = tempfile::tempdir().unwrap();
    // flam3 puts the bytes of UTF-8 into chunks that are meant for Latin-1.
    let as_bytes = || FLAME.bytes().map(char::from).collect();
    let mut compressed = png::text_metadata::ITXtChunk::new("flam3_genome", FLAME);
    compressed.compress_text().unwrap();
    let mut after_pixels = Vec::new();
    let mut writer = png::Encoder::new(&mut after_pixels, 1, 1)
        .write_header()
        .unwrap();
    writer.write_image_data(&[0]).unwrap();
    writer.write_text_chunk(&compressed).unwrap();
    writer.finish().unwrap();
    for picture in [
        png(|png| png.add_ztxt_chunk("flam3_genome".into(), as_bytes())),
        png(|png| png.add_itxt_chunk("flam3_genome".into(), FLAME.into())),
        png(|png| png.add_ztxt_chunk("ember_genome".into(), as_bytes())),
        png(|png| png.add_text_chunk("Parameters".into(), as_bytes())),
        after_pixels,
        jpeg(&format!("flam3_genome: {FLAME}")),
    ] {
        assert_eq!(
            open(folder.path(), "picture", picture).unwrap()[0].name,
            "Früh"
        );
    }
}

#[test]
fn a_file_that_holds_no_flame_is_named_for_what_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let gimp =
        "time 0\nimage_size 128 128 center 0 0 pixels_per_unit 64\nxform 0 density 1 color 0\n;\n";
    for (bytes, message) in [
        (png(|_| Ok(())), "this PNG carries no flame"),
        (jpeg("holiday"), "this JPEG carries no flame"),
        (
            jpeg("flam3_genome: cut short")[..20].to_vec(),
            "this JPEG carries no flame",
        ),
        (
            zip(&[("readme.txt", "Enjoy")]),
            "this zip holds no flame file",
        ),
        (
            zip(&[("a.flame", FLAME)])[..40].to_vec(),
            "the zip is broken",
        ),
        (gimp.into(), "GIMP's Flame filter"),
    ] {
        let error = open(folder.path(), "file", bytes).unwrap_err();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_zip_gives_the_flames_of_all_its_flame_files() {
    let bytes = zip(&[
        ("pack/readme.txt", "Enjoy"),
        (
            "pack/One.FLAME",
            "<!-- CC-BY --><flames><flame name='a'/><flame name='b'/></flames>",
        ),
        ("__MACOSX/pack/._One.FLAME", "<flame name='metadata'/>"),
        ("pack/preview.png", "<flame name='preview'/>"),
        ("pack/two.flam3", "\n<!-- by Ann --><flame gamma='x'/>"),
    ]);
    let document = Document::read(Ok(&bytes[..])).unwrap();
    assert_eq!(
        (document.count(), document.name(1).as_deref()),
        (3, Some("b"))
    );
    assert_eq!(
        (document.member(2), document.entry(2).unwrap_err().line()),
        (Some("pack/two.flam3"), Some(2))
    );
    let saved = document
        .envelope()
        .wrap((0..3).map(|index| document.source(index)));
    assert!(
        saved.contains("CC-BY") && saved.contains("by Ann"),
        "{saved}"
    );
}

#[test]
fn a_zip_that_would_unpack_too_large_or_is_damaged_is_refused() {
    let sound = zip(&[("a.flame", FLAME)]);
    // The directory's entry has the checksum at byte 16 and the unpacked size at byte 24.
    let entry = sound
        .windows(4)
        .position(|start| start == b"PK\x01\x02")
        .unwrap();
    for (at, value, message) in [
        (24, 300 << 20, "more than the limit of 256 MiB"),
        (24, 5, "a.flame cannot be unpacked"),
        (16, 7u32, "a.flame cannot be unpacked"),
    ] {
        let mut bytes = sound.clone();
        bytes[entry + at..][..4].copy_from_slice(&value.to_le_bytes());
        let error = Document::read(Ok(&bytes[..])).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}
