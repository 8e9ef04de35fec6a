//! Saved results of the lab: read, and then shown in each way.
#![no_main]

use flamewright_fuzz::file_of;
use flamewright_lab::harness::{encode, from_file};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(runs) = from_file(file_of(bytes).path()) else {
        return;
    };
    runs.iter().map(ToString::to_string).for_each(drop);
    let [json, ..] =
        ["a.json", "a.csv", "a.svg"].map(|name| encode(name.as_ref(), &runs, &[]).unwrap());
    assert_eq!(from_file(file_of(&json).path()).unwrap().len(), runs.len());
});
