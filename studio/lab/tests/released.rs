//! Results that release 0.1.0 saved must open whole. Each file in `released/` was written by `flamewright bench NAME
//! --save NAME.json --save NAME.csv` with small settings, and must never be written again by a later program.

use std::path::Path;

use flamewright_lab::harness::{Figure, Run, encode, from_file, to_json};
use serde_json::Value;

/// The runs of a saved file, and the text of that file's JSON and CSV.
fn released(name: &str) -> (Vec<Run>, [String; 2]) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/released")
        .join(name);
    let text = |extension| std::fs::read_to_string(path.with_extension(extension)).unwrap();
    (
        from_file(&path.with_extension("json")).unwrap(),
        ["json", "csv"].map(text),
    )
}

/// Reading JSON may change a number's last bit, so numbers are compared in single precision.
fn rounded(value: Value) -> Value {
    match value {
        Value::Number(number) if number.is_f64() => (number.as_f64().unwrap() as f32).into(),
        Value::Array(items) => items.into_iter().map(rounded).collect(),
        Value::Object(fields) => fields
            .into_iter()
            .map(|(name, value)| (name, rounded(value)))
            .collect(),
        other => other,
    }
}

#[test]
fn every_field_is_read_and_written_again() {
    for name in ["pi", "sort"] {
        let (runs, [json, _]) = released(name);
        let [ours, theirs] = [to_json(&runs), json].map(|text| rounded(text.parse().unwrap()));
        assert_eq!(ours, theirs, "{name}");
    }
}

#[test]
fn the_csv_has_the_same_columns_and_cells() {
    let cells = |csv: &[u8]| -> Vec<String> {
        let records = csv::ReaderBuilder::new()
            .has_headers(false)
            .from_reader(csv)
            .into_records();
        let cell = |text: &str| {
            text.parse::<f32>()
                .map_or(text.into(), |number| number.to_string())
        };
        records
            .flat_map(|record| record.unwrap().iter().map(cell).collect::<Vec<_>>())
            .collect()
    };
    for name in ["pi", "sort"] {
        let (runs, [_, csv]) = released(name);
        let ours = encode(Some("csv"), &runs, &[]).unwrap();
        assert_eq!(cells(&ours), cells(csv.as_bytes()), "{name}");
    }
}

#[test]
fn every_timed_row_is_drawn() {
    let (runs, _) = released("sort");
    let figures = Figure::all(&runs.iter().collect::<Vec<_>>());
    let series: Vec<_> = figures
        .iter()
        .map(|figure| (figure.title.as_str(), figure.series.len()))
        .collect();
    // The GPU could run four of its five histograms, and the CPU has one.
    assert_eq!(
        series,
        [
            ("sort: full sort", 2),
            ("sort: histograms", 5),
            ("sort: passes", 4)
        ]
    );
}
