//! How flames name variations, and carry their own.

use std::path::Path;

use flamewright_flame::{Catalog, Document, Entry, Flame, Stage, Term};

const TWIRL: &str = "// Turns <points> & more.\noverride rate: f32 = 2.0;\nfn variation(p: vec2f, w: f32) -> vec2f { return p; }\n";

fn folder(files: &[(&str, &[u8])]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    files
        .iter()
        .for_each(|(name, bytes)| std::fs::write(folder.path().join(name), bytes).unwrap());
    folder
}

fn read(xml: &str, folder: &Path) -> Entry {
    xml.parse::<Document>()
        .unwrap()
        .entry_with(0, &Catalog::load(Some(folder)).unwrap())
        .unwrap()
}

#[test]
fn stages_repeats_and_their_order_survive_saving() {
    let flame: Flame =
        r#"<flame cam_pitch="0.5" preserve_z="1" dialect="jwildfire"><xform var_color="0.5" POST_Curl="1"
        post_curl_c2="3" pre_oscilloscope="2" pre_oscope_damping="4" julian="1" julian#1#_power="5" julian#1#="2"
        julian#1#_fx_priority="1" pre_blur="1" zxPost="1 2 3 4 5 6"/></flame>"#
            .parse()
            .unwrap();
    let terms = &flame.layers[0].xforms[0].terms;
    let read: Vec<_> = terms
        .iter()
        .map(|term| (term.name(), term.stage(), term.replaces()))
        .collect();
    let expected = [
        ("julian", Stage::Sum, false),
        ("post_curl", Stage::Post, true),
        ("pre_oscilloscope", Stage::Pre, true),
        ("julian", Stage::Post, false),
        ("pre_blur", Stage::Pre, true),
    ];
    assert_eq!(read, expected);
    let has = |term: &Term, parameter| term.parameters().any(|found| found == parameter);
    assert!(
        has(&terms[1], ("post_curl_c2", 3.0)) && has(&terms[2], ("pre_oscilloscope_damping", 4.0))
    );
    assert!(has(&terms[3], ("julian_power", 5.0)) && has(&terms[0], ("julian_power", 1.0)));
    assert_eq!(flame.to_xml().parse(), Ok(flame));
}

#[test]
fn a_saved_flame_carries_the_variations_that_it_uses_however_they_were_saved() {
    let windows = format!("\u{feff}\r\n{}", TWIRL.replace('\n', "\r\n"));
    let folder = folder(&[
        ("Twirl.WGSL", windows.as_bytes()),
        ("unused.wgsl", TWIRL.as_bytes()),
        ("notes.txt", b""),
    ]);
    let flame = read(
        r#"<flame><xform post_twirl="1" post_twirl_rate="5"/></flame>"#,
        folder.path(),
    )
    .flame;
    assert_eq!(
        flame.layers[0].xforms[0].terms[0]
            .parameters()
            .collect::<Vec<_>>(),
        [("post_Twirl_rate", 5.0)]
    );
    let saved = flame.to_xml();
    assert!(!saved.contains("unused"));
    assert_eq!(saved.parse(), Ok(flame));
    assert_eq!(read(&saved, folder.path()).warnings, [""; 0]);
}

#[test]
fn a_named_folder_wins_over_the_flame_and_the_flame_over_what_is_built_in() {
    let xml = format!(
        "<flame><xform swirl='1' swirl_rate='3'/><variation name='swirl'><![CDATA[{TWIRL}]]></variation></flame>"
    );
    let mut carried: Flame = xml.parse().unwrap();
    assert_eq!(carried.variations()[0].source, TWIRL.trim());

    let edited = format!("override lag: f32 = 1.0;\n{TWIRL}");
    let Entry {
        flame, warnings, ..
    } = read(&xml, folder(&[("swirl.wgsl", edited.as_bytes())]).path());
    assert!(
        warnings[0].contains("swirl.wgsl is used in place of the flame's own"),
        "{warnings:?}"
    );
    assert_eq!(
        flame.layers[0].xforms[0].terms[0]
            .parameters()
            .collect::<Vec<_>>(),
        [("swirl_lag", 1.0), ("swirl_rate", 3.0)]
    );
    carried.replace_variation(flame.variations()[0]);
    assert_eq!(carried, flame);
}

#[test]
fn files_that_cannot_be_variations_are_named_and_block_no_other() {
    let (twirl, large) = (TWIRL.as_bytes(), vec![b' '; 1 << 20]);
    let folder = folder(&[
        ("color.wgsl", twirl),
        ("a b.wgsl", twirl),
        ("large.wgsl", &large),
        ("twirl.wgsl", twirl),
    ]);
    let catalog = Catalog::load(Some(folder.path())).unwrap();
    for (problem, cause) in catalog.problems().iter().zip([
        "a b.wgsl: a variation's name",
        "attribute of every",
        "64 KiB",
    ]) {
        assert!(problem.contains(cause), "{problem}");
    }
    assert_eq!(
        (
            catalog.problems().len(),
            catalog.term("pre_twirl", 1.0).map(|term| term.name())
        ),
        (3, Some("pre_twirl"))
    );
    assert!(
        Catalog::load(Some(&folder.path().join("absent")))
            .unwrap_err()
            .to_string()
            .contains("absent")
    );
}
