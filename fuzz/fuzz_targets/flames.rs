//! Reads flames from XML, cuburn's JSON, zips and pictures, writes and reads them again, and prepares them for a device.
#![no_main]

use flamewright_engine::work::Work;
use flamewright_flame::{Catalog, Dialect, Document, Flame};
use flamewright_fuzz::file_of;

fn read(document: &Document, index: usize) -> Result<Flame, flamewright_flame::Error> {
    Ok(document.entry_with(index, &Catalog::default())?.flame)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(document) = Document::open(file_of(bytes).path()) else {
        return;
    };
    document
        .envelope()
        .wrap((0..document.count()).map(|index| document.source(index)));
    let _ = (document.reason_to_keep(), document.has_loose_text());
    for mut flame in (0..document.count()).filter_map(|index| read(&document, index).ok()) {
        drop(flame.missing());
        drop((flame.description(), flame.without_history()));
        for &program in Dialect::ALL {
            drop(flame.to_xml_for(program));
        }
        let xml = flame.to_xml();
        flame.allow_missing = true;
        if flame.check().is_err() {
            continue;
        }
        let again = xml.parse().and_then(|document| read(&document, 0));
        let mut again =
            again.unwrap_or_else(|error| panic!("what was written cannot be read: {error}\n{xml}"));
        again.allow_missing = true;
        // A control character, which XML cannot hold, is written as U+FFFD.
        if !xml.contains('\u{fffd}') {
            assert_eq!(again, flame, "{xml}");
        }
        drop(Work::new(&[(&flame, 1.0)]));
    }
});
