//! Runs as JSON, CSV and SVG. docs/lab.md describes the files.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use flamewright_output::stored::Stored;
use serde::{Deserialize, Serialize};

use super::results::{Outcome, Row, Run};
use super::statistics::Statistics;
use super::svg::svg;

const FILE: Stored = Stored {
    version: 1,
    most_mebibytes: 64,
};
/// The most runs, charts and rows together in a file. The time to draw them grows with the square of their number.
const MAX_ENTRIES: usize = 20_000;
/// The most names of values, which become columns of every CSV line, and of timelines' series.
const MAX_NAMES: usize = 200;
/// The most bytes in a name that is repeated with each row.
const MAX_LABEL: usize = 1000;

#[derive(Serialize, Deserialize)]
struct Saved<T> {
    runs: T,
}

pub fn to_json(runs: &[Run]) -> String {
    FILE.text(&Saved { runs })
        .expect("a run has only text for keys")
}

/// The file that an extension asks for. A plot also draws the `overlays` of the same experiments.
pub fn encode(
    extension: Option<&str>,
    runs: &[Run],
    overlays: &[Run],
) -> Result<Vec<u8>, &'static str> {
    let wanted = |saved: &&Run| runs.iter().any(|run| run.experiment == saved.experiment);
    match extension {
        Some("json") => Ok(to_json(runs).into_bytes()),
        Some("csv") => Ok(to_csv(runs)),
        Some("svg") => Ok(svg(&runs
            .iter()
            .chain(overlays.iter().filter(wanted))
            .collect::<Vec<_>>())
        .into_bytes()),
        _ => Err("its name must end in .json, .csv or .svg"),
    }
}

pub fn from_file(path: &Path) -> Result<Vec<Run>, String> {
    read(std::fs::File::open(path), path.display())
}

/// Reads results from a stream, which messages call `name`.
pub fn read(
    input: std::io::Result<impl std::io::Read>,
    name: impl std::fmt::Display,
) -> Result<Vec<Run>, String> {
    let Saved { runs }: Saved<Vec<Run>> = input
        .and_then(|input| FILE.read_from(input))
        .map_err(|error| format!("{name} holds no lab results: {error}"))?;
    match excess(&runs) {
        Some((what, limit)) => Err(format!("{name} has more {what} than the limit of {limit}")),
        None => Ok(runs),
    }
}

/// The first limit that the runs exceed, and what it counts.
fn excess(runs: &[Run]) -> Option<(&'static str, usize)> {
    let (mut entries, mut names, mut longest) = (0, BTreeSet::new(), 0);
    for run in runs {
        entries += 1 + run.charts.len() + run.rows.len();
        names.extend(
            run.rows
                .iter()
                .filter_map(Row::values)
                .flat_map(BTreeMap::keys),
        );
        names.extend(run.spans.iter().map(|span| &span.series));
        let labels = run
            .rows
            .iter()
            .map(|row| &row.series)
            .chain(run.charts.iter().map(|chart| &chart.y));
        let labels = labels.chain([&run.experiment, &run.device.name, &run.device.driver]);
        longest = labels.map(String::len).fold(longest, usize::max);
    }
    let counts = [
        ("runs, charts and rows", entries, MAX_ENTRIES),
        (
            "names of values and of timelines' series",
            names.len(),
            MAX_NAMES,
        ),
        ("bytes in a name", longest, MAX_LABEL),
    ];
    counts
        .into_iter()
        .find(|(_, count, limit)| count > limit)
        .map(|(what, _, limit)| (what, limit))
}

/// A line for each row, with its run's device and settings.
fn to_csv(runs: &[Run]) -> Vec<u8> {
    let rows = runs
        .iter()
        .flat_map(|run| run.rows.iter().map(move |row| (run, row)));
    let values = rows.clone().filter_map(|(_, row)| row.values());
    let value_names: BTreeSet<_> = values.flat_map(BTreeMap::keys).collect();
    let fixed = "version experiment backend device driver settings chart series x outcome reason";
    let statistics = ["seconds", "rate"].map(|of| {
        ["mean", "median", "standard_deviation", "minimum", "maximum"]
            .map(|name| format!("{of}_{name}"))
    });
    let heading = (fixed.split(' ').map(String::from))
        .chain(statistics.concat())
        .chain(value_names.iter().map(|name| text_cell(name)))
        .collect();
    let lines = rows.map(|(run, row)| csv_line(run, row, &value_names));
    let mut writer = csv::Writer::from_writer(Vec::new());
    for line in [heading].into_iter().chain(lines) {
        writer
            .write_record(line)
            .expect("the lines are equally long, and go to memory");
    }
    writer.into_inner().expect("the lines go to memory")
}

fn csv_line(run: &Run, row: &Row, value_names: &BTreeSet<&String>) -> Vec<String> {
    let settings: Vec<_> = run
        .settings
        .iter()
        .map(|(name, value)| format!("{name}={value}"))
        .collect();
    let reason = match &row.outcome {
        Outcome::Wrong { reason } | Outcome::Unavailable { reason } => reason,
        _ => "",
    };
    let labels = [
        &FILE.version.to_string(),
        &run.experiment,
        &run.backend.to_string(),
        &run.device.name,
        &run.device.driver,
        &settings.join(" "),
        &row.chart,
        &row.series,
    ];
    let mut cells = Vec::from(labels.map(|label| text_cell(label)));
    cells.extend([
        number_cell(row.x),
        row.outcome.as_ref().into(),
        text_cell(reason),
    ]);
    cells.extend(statistics_cells(row.timing().map(|timing| timing.seconds)));
    cells.extend(statistics_cells(row.timing().map(|timing| timing.rate)));
    cells.extend(value_names.iter().map(|name| number_cell(row.value(name))));
    cells
}

/// Puts an apostrophe before text that a spreadsheet would take for a formula.
fn text_cell(text: &str) -> String {
    if text.starts_with(['=', '+', '-', '@', '\t', '\r']) {
        format!("'{text}")
    } else {
        text.into()
    }
}

fn number_cell(number: Option<f64>) -> String {
    number.map_or(String::new(), |number| number.to_string())
}

fn statistics_cells(statistics: Option<Statistics>) -> [String; 5] {
    statistics.map_or_else(Default::default, |of| {
        [
            of.mean,
            of.median,
            of.standard_deviation,
            of.minimum,
            of.maximum,
        ]
        .map(|number| number.to_string())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const VERSION_1: &str = r#"{"version": 1, "runs": [{"experiment": "sort", "backend": "cuda",
        "device": {"index": 0, "name": "=GPU, \"<1>\"", "driver": "9", "gpu": true, "memory": null}, "abilities": null,
        "settings": {"keys": "5"}, "charts": [{"name": "c", "x": "keys", "logarithmic": true, "y": "keys/s"}],
        "rows": [{"chart": "c", "series": "a", "x": 5, "outcome": "verified", "values": {"hits": 3}, "timing": {
            "seconds": {"count": 1, "mean": 2, "median": 2, "standard_deviation": 0, "minimum": 2, "maximum": 2},
            "rate": {"count": 1, "mean": 2.5, "median": 2.5, "standard_deviation": 0, "minimum": 2.5, "maximum": 2.5}}},
            {"chart": "c", "series": "b", "x": 5, "outcome": "wrong", "reason": "key 0"}],
        "spans": [{"series": "first", "multiprocessor": 3, "microseconds": [0, 1.5]}], "notes": ["n"]}]}"#;

    fn load(text: &str) -> Result<Vec<Run>, String> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, text).unwrap();
        from_file(file.path())
    }

    #[test]
    fn version_1_is_read_and_written_again_and_others_are_refused_by_cause() {
        let runs = load(&format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"))).unwrap();
        assert_eq!(
            (
                runs[0].wrong_rows(),
                runs[0].rows[0].value("hits"),
                load(&to_json(&runs))
            ),
            (1, Some(3.0), Ok(runs.clone()))
        );
        assert!(
            load(r#"{"version": 2, "runs": 5}"#)
                .unwrap_err()
                .contains("version 2")
        );
        assert!(load(&VERSION_1[..400]).unwrap_err().contains("line 4"));
    }

    #[test]
    fn results_that_are_too_large_to_draw_are_refused() {
        let values: String = (0..200).map(|name| format!(r#""{name}": 1, "#)).collect();
        let rows = r#"{"chart": "c", "series": "a", "outcome": "computed", "values": {}}, "#
            .repeat(20_000);
        for (after, more, limit) in [
            (r#""values": {"#, values, "limit of 200"),
            (r#""rows": ["#, rows, "limit of 20000"),
            (r#""series": ""#, "a".repeat(70_000), "limit of 1000"),
        ] {
            let error = load(&VERSION_1.replacen(after, &format!("{after}{more}"), 1)).unwrap_err();
            assert!(error.ends_with(limit), "{error}");
        }
    }

    #[test]
    fn a_devices_name_stays_text_and_a_wrong_result_has_no_time() {
        let runs = load(VERSION_1).unwrap();
        let csv = String::from_utf8(to_csv(&runs)).unwrap();
        let start = r#"1,sort,cuda,"'=GPU, ""<1>""",9,keys=5,c,"#;
        let lines = [
            format!("{start}a,5,verified,,2,2,0,2,2,2.5,2.5,0,2.5,2.5,3"),
            format!("{start}b,5,wrong,key 0,,,,,,,,,,,"),
        ];
        assert!(csv.lines().skip(1).eq(&lines), "{csv}");
        let svg = svg(&[&runs[0], &runs[0]]);
        assert!(svg.contains("&lt;1&gt;") && !svg.contains("<1>"));

        let row = Row::checked(
            "c",
            "s",
            Err("off".into()),
            runs[0].rows[0].timing().copied(),
        )
        .with("hits", 1.0);
        assert!(
            row.timing().is_none() && row.values().is_none() && row.describe("") == "WRONG: off"
        );
    }
}
