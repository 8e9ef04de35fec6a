//! Files as people and programs really write them, and the messages for those that cannot be used.

use flamewright_flame::{Document, Entry, FilterShape, Flame, PaletteMode};

const PLAIN: &str = r#"<flame name="plain" size="64 48" filter_shape="mitchell">
<xform weight="1" julian="0.5" julian_power="3" coefs="0.5 0 0 0.5 1 0"/>
<xform weight="2" linear="1" chaos="0.5"/>
<palette count="2" format="RGB">ff0000
0000ff</palette>
</flame>
"#;

fn open(bytes: &[u8]) -> Result<Entry, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("in.flame");
    std::fs::write(&path, bytes).unwrap();
    let entry = Document::open(&path)
        .and_then(|document| document.entry(0))
        .map_err(|error| error.to_string())?;
    entry.flame.check().map_err(|error| error.to_string())?;
    Ok(entry)
}

fn edited(from: &str, to: &str) -> Result<Entry, String> {
    assert!(PLAIN.contains(from));
    open(PLAIN.replacen(from, to, 1).as_bytes())
}

fn with_palette(elements: &str) -> Vec<[f64; 4]> {
    let flame: Flame = format!(r#"<flame name="p">{elements}</flame>"#)
        .parse()
        .unwrap();
    flame.layers[0].palette.entries().to_vec()
}

#[test]
fn absent_attributes_have_the_defaults_of_flam3() {
    let flame: Flame = PLAIN.parse().unwrap();
    assert_eq!(
        (
            flame.scale,
            flame.quality,
            flame.tone.gamma,
            flame.estimator.radius
        ),
        (50.0, 1.0, 4.0, 9.0)
    );
    assert_eq!(
        (flame.filter_shape, flame.palette_mode),
        (FilterShape::Mitchell, PaletteMode::Step)
    );
    assert_eq!(
        flame.layers[0]
            .xforms
            .iter()
            .map(|xform| xform.color)
            .collect::<Vec<_>>(),
        [0.0, 1.0]
    );
    let parameters: Vec<_> = flame.layers[0].xforms[0].terms[0].parameters().collect();
    assert_eq!(parameters, [("julian_power", 3.0), ("julian_dist", 1.0)]);
    assert_eq!(
        flame.layers[0].odds_after(Some(1)).collect::<Vec<_>>(),
        [0.5, 2.0]
    );
}

#[test]
fn the_way_a_file_was_saved_changes_nothing() {
    let utf16 = [0xfeff]
        .into_iter()
        .chain(PLAIN.encode_utf16())
        .flat_map(u16::to_le_bytes)
        .collect();
    let texts = [
        format!("\u{feff}{PLAIN}"),
        PLAIN.replace('\n', "\r\n\r\n"),
        PLAIN.to_uppercase().replace("PLAIN", "plain"),
        PLAIN.replace('"', "'"),
        PLAIN.replace(' ', "\u{a0}"),
        PLAIN.replace(' ', "\u{c}"),
        PLAIN
            .replace("\"3\"", "\" 3.0e0 \"")
            .replace("\"2\" format", "\"2.0\" format"),
        format!("From: Ann <ann@example.org>\nI <3 this, it's a <flame> & a half:\n\n{PLAIN}\nBye"),
        format!("<?xml version=\"1.0\"?><!-- <flame name=\"old\"> --><sequence>{PLAIN}</sequence>"),
    ];
    for bytes in texts
        .map(String::into_bytes)
        .into_iter()
        .chain([utf16, [b"caf\xe9\n", PLAIN.as_bytes()].concat()])
    {
        assert_eq!(
            open(&bytes).map(|entry| entry.flame),
            Ok(PLAIN.parse().unwrap())
        );
    }
}

#[test]
fn a_broken_flame_does_not_block_the_next() {
    let document: Document = format!("{}\n{PLAIN}", &PLAIN[..100]).parse().unwrap();
    assert_eq!(document.count(), 2);
    assert!(document.entry(0).is_err());
    assert_eq!(document.entry(1).unwrap().flame.name, "plain");
}

#[test]
fn refusals_name_the_line_and_the_cause() {
    let nested = "<edit>".repeat(2000);
    let cases = [
        (
            "0.5 0 0",
            "0.5 <xform 0",
            "line 2: malformed XML: a `<` inside `coefs`",
        ),
        (
            "</flame>",
            "",
            "line 1: malformed XML: <flame> is never closed",
        ),
        (
            "</palette>",
            "",
            "line 6: malformed XML: <palette> is still open at </flame>",
        ),
        (
            "\"2\"",
            "“2”",
            "line 3: malformed XML: in <xform>, a value is not in straight quotes",
        ),
        (
            "coefs=\"0.5",
            "\ncoefs=\"-nan",
            "line 3: coefs=\"-nan 0 0 0.5 1 0\": NaN",
        ),
        (
            "\"3\"",
            "\"3,5\"",
            "line 2: julian_power=\"3,5\": numbers take a decimal point",
        ),
        ("\"3\"", "\"1e999\"", "must be finite"),
        ("0.5 1 0", "0.5 1", "expected 6 numbers, found 5"),
        (
            "linear=\"1\"",
            "nonesuch=\"1\" nonesuch_z=\"2\"",
            "line 3: xform 2 of 2 uses a variation that flamewright lacks: `nonesuch`",
        ),
        (
            "linear=\"1\"",
            "blur=\"1\" blur_nonesuch=\"1\"",
            "lacks: `blur_nonesuch`",
        ),
        (
            "\"0.5\"/>",
            "\"0 0 1\"/>",
            "line 3: the xaos (chaos) of xform 2 of 2 leaves no xform to go to",
        ),
        (
            "weight=\"1\"",
            "weight=\"-1\"",
            "line 2: the weight of xform 1 of 2 is -1; it must be at least 0",
        ),
        ("64 48", "64 0", "size (64 0) has a number that is 0"),
        ("64 48", "64 4800000", "it must be from 1 to 65536"),
        (
            "size=",
            "estimator_radius=\"1e6\" size=",
            "estimator_radius is 1000000; it must be from 0 to 255",
        ),
        (
            "0000ff",
            "0000f",
            "line 4: a palette of 2 colours takes 12 hex digits, but there are 11",
        ),
        (
            "<palette",
            "<symmetry kind=\"2000000000\"/><palette",
            "more xforms than the limit of 2000",
        ),
        ("<palette", &nested, "nested in more than 1000 levels"),
    ];
    for (from, to, message) in cases {
        let error = edited(from, to).unwrap_err();
        assert!(error.contains(message), "{error:?} lacks {message:?}");
    }
    let weightless = PLAIN
        .replace("weight=\"1\"", "")
        .replace("weight=\"2\"", "");
    assert!(
        open(weightless.as_bytes())
            .unwrap_err()
            .contains("all xform weights are zero")
    );
    assert!(open(&[0; 100]).unwrap_err().contains("no flame was found"));
}

#[test]
fn every_truncation_is_an_error_and_no_panic() {
    for end in 0..PLAIN.trim_end().len() {
        assert!(PLAIN[..end].parse::<Flame>().is_err());
    }
}

#[test]
fn bookkeeping_refuses_nothing_and_is_written_back() {
    let on_flame = r#"version="R&amp;D &lt;7&gt;" plugins="nonesuch" curves="0 0 1 0.5 0.5 1""#;
    let on_xform = r#"name="12" unheard="0" unheard_z="2""#;
    let text = PLAIN
        .replace("size=", &format!("{on_flame} size="))
        .replace("chaos=", &format!("{on_xform} chaos="))
        .replace(
            "</flame>",
            "<edit nick=\"A & B\"><edit/>x &lt; y</edit></flame>",
        );
    let entry = open(text.as_bytes()).unwrap();
    assert_eq!(entry.warnings, [""; 0]);
    let written = entry.flame.to_xml();
    for kept in [on_flame, on_xform, "A &amp; B", "x &lt; y"] {
        assert!(written.contains(kept), "{kept} is not in {written}");
    }
    assert_eq!(written.parse(), Ok(entry.flame));
}

#[test]
fn old_spellings_are_understood() {
    let old = r#"var1="2" symmetry="0.5" color="0.3 0" plotmode="off" Re_A="4" oscope_damping="2""#;
    let xform = &edited("linear=\"1\"", old).unwrap().flame.layers[0].xforms[1];
    assert_eq!(
        (xform.color, xform.color_speed, xform.animate, xform.opacity),
        (0.3, 0.25, 0.0, 0.0)
    );
    assert_eq!(
        (xform.terms[0].name(), xform.terms[0].weight),
        ("spherical", 1.0)
    );
    let parameters: Vec<_> = xform
        .terms
        .iter()
        .flat_map(|term| term.parameters())
        .collect();
    assert!(
        parameters.contains(&("mobius_re_a", 4.0))
            && parameters.contains(&("oscilloscope_damping", 2.0))
    );
}

#[test]
fn symmetry_adds_its_xforms_once() {
    let flame = edited("<palette", "<symmetry kind=\"-3\"/><palette")
        .unwrap()
        .flame;
    let added: Vec<_> = flame.layers[0].xforms[2..]
        .iter()
        .map(|xform| (xform.coefs[0], xform.coefs[1]))
        .collect();
    assert_eq!(added, [(-1.0, 0.0), (-0.5, 0.866025), (-0.5, -0.866025)]);
    assert_eq!(flame.to_xml().parse(), Ok(flame));
}

#[test]
fn a_final_xform_can_be_switched_off() {
    let flame = edited(
        "<palette",
        "<finalxform enabled=\"0\" linear=\"2\"/><palette",
    )
    .unwrap()
    .flame;
    assert!(!flame.layers[0].finals.is_empty() && flame.layers[0].active_finals().is_empty());
    assert_eq!(flame.to_xml().parse(), Ok(flame));
}

#[test]
fn palette_forms_agree_and_only_rgba_elements_are_premultiplied() {
    let hex = with_palette(r#"<palette count="2" format="RGB">102030 405060</palette>"#);
    assert_eq!((hex.len(), hex[1]), (256, [64.0, 80.0, 96.0, 255.0]));
    assert_eq!(
        with_palette(r#"<colors count="2" data="00102030 00405060"/>"#),
        hex
    );
    assert_eq!(
        with_palette(r#"<color index="1" rgb="64 80 96"/><color index="0" rgb="16 32 48"/>"#),
        hex
    );
    assert_eq!(
        with_palette(r#"<palette count="1" format="RGBA">64646433</palette>"#)[9],
        [100.0, 100.0, 100.0, 51.0]
    );
    assert_eq!(
        with_palette(r#"<color index="0" rgba="100 100 100 51"/>"#)[9],
        [20.0, 20.0, 20.0, 51.0]
    );
}

#[test]
fn a_numbered_palette_comes_from_the_file_beside_the_flame() {
    let folder = tempfile::tempdir().unwrap();
    let entry = |number, color: &str| {
        format!(
            "<palette number=\"{number}\" data=\"{}\"/>",
            color.repeat(256)
        )
    };
    let palettes = format!(
        "<palettes>{}{}</palettes>",
        entry(7, "00ff0000"),
        entry(8, "000000ff")
    );
    std::fs::write(folder.path().join("flam3-palettes.xml"), palettes).unwrap();
    let first_color = |flame: &str| {
        let path = folder.path().join("in.flame");
        std::fs::write(&path, flame).unwrap();
        Document::open(&path)?
            .entry(0)
            .map(|entry| entry.flame.layers[0].palette.entries()[0].map(f64::round))
    };
    assert_eq!(
        first_color(r#"<flame palette="7" hue="0.5"/>"#),
        Ok([0.0, 255.0, 255.0, 255.0])
    );
    assert_eq!(
        first_color(r#"<flame><palette index0="7" index1="8"/></flame>"#),
        Ok([255.0, 0.0, 255.0, 255.0])
    );
    let error = r#"<flame palette="7"/>"#.parse::<Flame>().unwrap_err();
    assert!(
        error.to_string().contains("only looked up for a file"),
        "{error}"
    );
    assert!(
        first_color(r#"<flame palette="9"/>"#)
            .unwrap_err()
            .to_string()
            .contains("has no palette 9")
    );
}

#[test]
fn resizing_keeps_all_of_the_frame_in_view() {
    let mut flame: Flame = PLAIN.parse().unwrap();
    flame.resize([640, 96]);
    assert_eq!((flame.size, flame.scale), ([640, 96], 100.0));
}

#[test]
fn of_a_repeated_attribute_the_last_is_read_and_written() {
    let flame: Flame =
        r#"<flame gamma="2" note="old" gamma="3" note="new&#12;"><edit by="old" by="new"/></flame>"#.parse().unwrap();
    let xml = flame.to_xml();
    assert!(
        flame.tone.gamma == 3.0 && xml.matches("new").count() == 2 && !xml.contains("\"old\""),
        "{xml}"
    );
    assert_eq!(xml.parse::<Flame>().unwrap(), flame);
}

#[test]
fn linear3d_is_linear_however_it_is_named() {
    let read = |terms: &str| {
        format!("<flame><xform {terms}/></flame>")
            .parse::<Flame>()
            .unwrap()
    };
    assert_eq!(
        read(r#"linear3D="1" linear3D_fx_priority="0" linear3D.1="2""#),
        read(r#"linear="3""#)
    );
    assert_eq!(
        read(r#"linear3D="1" dc_linear="1""#),
        read(r#"linear="1" dc_linear="1""#)
    );
}

#[test]
fn a_blank_stands_for_the_first_digit_of_a_byte_under_16() {
    let clean = with_palette(r#"<palette count="3" format="RGB">07ff25 ff0700 0a0b0c</palette>"#);
    for padded in [
        "<palette count=\"3\" format=\"RGB\">\n    7ff25ff 7 0\n    a b c\n</palette>",
        "<colors count=\"3\" data=\"00 7ff2500ff 7 0\n 00 a b c\"/>",
    ] {
        assert_eq!(with_palette(padded), clean, "{padded}");
    }
    assert_eq!(
        with_palette(r#"<palette count="3" format="RGB">07ff2 5ff07000a0 b0c</palette>"#),
        clean
    );
}

#[test]
fn a_misspelt_name_gets_a_warning_or_a_hint_with_the_likely_one() {
    for (from, to, likely) in [
        (
            "coefs",
            "coeffs",
            "line 2: coeffs=\"0.5 0 0 0.5 1 0\": this attribute is unknown; did you mean `coefs`?",
        ),
        ("size", "Gama='2' size", "`gamma`"),
        ("size", "centre='1 1' size", "`center`"),
        ("size", "estimatorradius='0' size", "`estimator_radius`"),
        ("chaos", "colour_speed='0' chaos", "`color_speed`"),
        (
            "chaos",
            "opactiy='0.5' chaos",
            "`opactiy` (did you mean `opacity`?)",
        ),
        (
            "julian_power",
            "julian_powr",
            "(did you mean `julian_power`?)",
        ),
        (
            "linear",
            "post_sphercal",
            "(did you mean `post_spherical`?)",
        ),
        (
            "<palette",
            "<finalxfrom/><palette",
            "did you mean <finalxform>?",
        ),
    ] {
        let said = edited(from, to).map_or_else(|error| error, |entry| entry.warnings.concat());
        assert!(said.contains(likely), "{to}: {said}");
    }
    for genuine in [
        "waves3='0'",
        "linearT='0'",
        "sinq='0'",
        "name='a'",
        "color_type='NONE'",
    ] {
        assert_eq!(
            edited("chaos", &format!("{genuine} chaos"))
                .unwrap()
                .warnings,
            [""; 0]
        );
    }
}
