//! `convert` over its own input, and for other programs.

use crate::{GASKET, Workdir};

#[test]
fn converting_in_place_keeps_comments_and_letters_or_is_refused() {
    let dir = Workdir::with("");
    let (start, end) = GASKET.split_once("size=").unwrap();
    let named = [
        b"<!-- CC-BY -->\n",
        start.as_bytes(),
        b"nick=\"Ren\xe9\" size=",
        end.as_bytes(),
    ]
    .concat();
    dir.write("in.flame", &named);
    assert!(
        dir.ends("convert in.flame -o in.flame --force", 1)
            .contains("undeclared encoding")
    );
    assert_eq!(dir.read("in.flame"), named);

    dir.write(
        "in.flame",
        [
            b"<?xml version=\"1.0\" encoding=\"windows-1252\"?>",
            &named[..],
        ]
        .concat(),
    );
    dir.ends("convert in.flame -o in.flame --force", 0);
    let saved = String::from_utf8(dir.read("in.flame")).unwrap();
    assert!(
        saved.contains("<!-- CC-BY -->") && saved.contains("René"),
        "{saved}"
    );
}

#[test]
fn what_flam3_draws_differently_is_said_with_and_without_for() {
    let dir = Workdir::with(GASKET);
    assert!(
        !dir.ends("convert in.flame -o plain.flame", 0)
            .contains("warning")
    );
    dir.write(
        "in.flame",
        GASKET.replace(
            "size=",
            "version=\"JWildfire\" post_symmetry_type=\"POINT\" size=",
        ),
    );
    let said = dir.ends("convert in.flame -o whole.flame", 0);
    assert!(
        said.contains("flam3 lacks post symmetry") && said.contains("--for flam3"),
        "{said}"
    );
    assert!(
        dir.ends("convert in.flame --for FLAM3 -o flam3.flame", 0)
            .contains("flam3 lacks post symmetry")
    );
    let is_symmetric = |file| String::from_utf8(dir.read(file)).unwrap().contains("POINT");
    assert!(is_symmetric("whole.flame") && !is_symmetric("flam3.flame"));
    assert!(
        dir.ends("convert in.flame --for chaotica -o no.flame", 2)
            .contains("jwildfire")
    );
}
