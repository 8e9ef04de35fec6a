//! Frames and farm folders that release 0.1.0 wrote are still recognised.
//!
//! Each expected checksum was taken from that release. If one fails, mend the description and not the number.

use std::path::Path;

use flamewright_flame::{Catalog, Document, Film, Flame, Plan};

const LOOP: Plan = Plan::Sequence {
    turn: 4,
    transition: 0,
};

fn flames(name: &str) -> Vec<Flame> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/data/{name}.flame"));
    let document = Document::open(&path).unwrap();
    let flame = |index| {
        let mut flame = document
            .entry_with(index, &Catalog::default())
            .unwrap()
            .flame;
        flame.allow_missing = true;
        flame
    };
    (0..document.count()).map(flame).collect()
}

#[test]
fn films_have_the_checksums_of_their_released_stamps() {
    // The stamps are of 8-bit opaque frames with the seed 7.
    let settings = "Format { depth: Eight, transparent: false } 7";
    for (name, plan, stamp) in [
        ("keyframes", Plan::Keyframes, "05de9d8b"),
        (
            "keyframes",
            Plan::Sequence {
                turn: 2,
                transition: 3,
            },
            "82193820",
        ),
        ("motion", LOOP, "d4bf931d"),
        ("apophysis", LOOP, "0f9f492b"),
        ("fractorium", LOOP, "c6ce3b23"),
        ("windows-1252", LOOP, "69615c6c"),
    ] {
        let text: String = Film::new(flames(name), plan)
            .unwrap()
            .description()
            .collect();
        let sum = crc32fast::hash((text.clone() + settings).as_bytes());
        assert_eq!(
            format!("{sum:08x}"),
            stamp,
            "{name} is described as\n{text}"
        );
    }
}

#[test]
fn stills_are_described_by_the_xml_that_the_release_wrote() {
    for (name, sum) in [
        ("keyframes", 0xad8f_4f0c),
        ("apophysis", 0xa142_1c18),
        ("fractorium", 0x509d_baa3),
    ] {
        let text = flames(name)[0].description();
        assert_eq!(
            crc32fast::hash(text.as_bytes()),
            sum,
            "{name} is described as\n{text}"
        );
    }
}
