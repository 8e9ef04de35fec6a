//! Saving a file's flames loses no comment and no letter, or else the file is marked as one to keep.

use flamewright_flame::{Document, Flame};

fn read(bytes: impl AsRef<[u8]>) -> Document {
    Document::read(Ok(bytes.as_ref())).unwrap()
}

fn saved(document: &Document) -> String {
    let flame = |index| {
        document
            .entry(index)
            .map_or_else(|_| document.source(index), |entry| entry.flame.to_xml())
    };
    document.envelope().wrap((0..document.count()).map(flame))
}

#[test]
fn comments_are_kept_once_and_in_their_order() {
    let text = r#"<?xml version="1.0"?>
        <!-- #0 --><flames name="pack"><!-- #1 -->
        <flame><!-- #2 -->
            <xform weight="1" linear="1"><!-- #3 --></xform>
            <!-- #4 --><xform weight="1" swirl="1"/>
            <palette count="2">ff0000 <!-- #5 --> 0000ff</palette>
            <edit><!-- #6 --></edit>
        </flame>
        <!-- #7 <flame name="old"></flame> -->
        <flame gamma="broken"/>
        <!-- #8 -- and a dash --->
        <flame name="last"/>
        <!-- #9 --></flames><!-- #a -->"#;
    let document = read(text);
    assert_eq!((document.count(), document.has_loose_text()), (3, false));
    let once = saved(&document);
    let marks: String = once.split('#').skip(1).map(|rest| &rest[..1]).collect();
    assert_eq!(marks, "0123456789a", "{once}");
    assert!(
        once.contains(r#"<flames name="pack">"#) && once.contains("<!-- #8 - - and a dash - -->"),
        "{once}"
    );
    assert_eq!(saved(&read(&once)), once);
}

#[test]
fn a_comment_above_the_xforms_outlasts_them() {
    let mut flame: Flame = "<flame><!-- CC-BY --><xform/><xform/></flame>"
        .parse()
        .unwrap();
    flame.layers[0].xforms.remove(0);
    assert!(flame.to_xml().contains("<!-- CC-BY -->"));
}

#[test]
fn a_declared_encoding_is_honoured() {
    for (encoding, letters, name) in [
        ("windows-1252", &b"Caf\xe9 \x9c"[..], "Café œ"),
        ("ISO-8859-1", b"Fr\xfch", "Früh"),
        ("Windows-1251", b"\xce\xe3\xee\xed\xfc", "Огонь"),
        ("Shift_JIS", b"\x89\x8a", "炎"),
        ("UTF-16", "Früh".as_bytes(), "Früh"),
    ] {
        let start = format!("\r\n<?xml version='1.0' encoding='{encoding}'?><flame name='");
        let document = read([start.as_bytes(), letters, b"'/>"].concat());
        assert_eq!(document.reason_to_keep(), None);
        assert_eq!(read(saved(&document)).name(0).unwrap(), name);
    }
    let marked = read("\u{feff}<?xml version='1.0' encoding='windows-1252'?><flame name='Früh'/>");
    assert_eq!(marked.name(0).unwrap(), "Früh");
}

#[test]
fn a_file_that_saving_would_damage_is_to_be_kept() {
    for (bytes, reason) in [
        (&b"<flame name='Caf\xe9'/>"[..], "undeclared encoding"),
        (b"<!-- \xa9 Ann --><flame name='a'/>", "undeclared encoding"),
        (b"<flame name='a\x01'/>", "control codes"),
    ] {
        let found = read(bytes).reason_to_keep();
        assert!(
            found.is_some_and(|found| found.contains(reason)),
            "{}: {found:?}",
            bytes.escape_ascii()
        );
    }
    for text in [
        "Dear Ann,\n<flame name='a'/>",
        "<flame name='a'/>\nBye, <b>Bob</b>",
        "<set id='1'><flame name='a'/></set><set id='2'><flame name='b'/></set>",
    ] {
        assert!(read(text).has_loose_text(), "{text}");
    }
    let warnings = read(b"<flame name='Caf\xe9'/>").entry(0).unwrap().warnings;
    assert!(warnings[0].contains("windows-1252"), "{warnings:?}");
}

#[test]
fn a_variation_that_flam3_has_is_saved_under_flam3s_name_and_comes_back_as_it_was() {
    let motion = r#"<motion motion_frequency="1" pre_gaussian_blur="1"/>"#;
    for (flame, xforms, written) in [
        (
            "dialect='fractorium'",
            format!("<xform pre_gaussian_blur='2'>{motion}</xform>"),
            r#" pre_blur="2""#,
        ),
        (
            "dialect='fractorium'",
            "<xform pre_gaussian_blur='2'/><xform pre_blur='3'/>".into(),
            r#" pre_blur="2""#,
        ),
        (
            "dialect='fractorium'",
            "<xform pre_gaussian_blur='2' pre_blur='3'/>".into(),
            r#" pre_gaussian_blur="2""#,
        ),
        (
            "dialect='jwildfire'",
            "<xform linear3D='2' cylinder_apo='3'/>".into(),
            r#" linear="2" cylinder="3""#,
        ),
        (
            "dialect='jwildfire' cam_pitch='1'",
            "<xform linear3D='2'/>".into(),
            r#" linear3D="2""#,
        ),
    ] {
        let flame: Flame = format!("<flame {flame}>{xforms}</flame>").parse().unwrap();
        let xml = flame.to_xml();
        assert!(xml.contains(written), "{xml}");
        assert_eq!(xml.parse(), Ok(flame));
    }
}
