//! Runs as JSON, CSV and SVG. docs/lab.md describes the files.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use flamewright_output::stored::Stored;
use flamewright_output::streams;
use serde::{Deserialize, Serialize};

use super::figure::svg;
use super::{Outcome, Row, Run, Statistics};

const FILE: Stored = Stored {
    version: 1,
    most_mebibytes: 64,
};
/// Runs, charts and rows together. Drawing them takes each with each.
const MAX_ENTRIES: usize = 20_000;
/// Names of values, which are columns of every row, and series of timelines.
const MAX_NAMES: usize = 200;
/// Bytes of a text that is repeated with each row.
const MAX_LABEL: usize = 1000;

#[derive(Serialize, Deserialize)]
struct Saved<T> {
    runs: T,
}

pub fn to_json(runs: &[Run]) -> String {
    FILE.text(&Saved { runs })
        .expect("a run has only text for keys")
}

/// The file that the extension of `path` asks for. A plot also draws the `overlays` of the same experiments.
pub fn encode(path: &Path, runs: &[Run], overlays: &[Run]) -> Result<Vec<u8>, &'static str> {
    let wanted = |saved: &&Run| runs.iter().any(|run| run.experiment == saved.experiment);
    match streams::extension(path).as_deref() {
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
    let Saved { runs }: Saved<Vec<Run>> = FILE
        .read(path)
        .map_err(|error| format!("{} holds no lab results: {error}", path.display()))?;
    match excess(&runs) {
        Some((what, limit)) => Err(format!(
            "{} has more {what} than the limit of {limit}",
            path.display()
        )),
        None => Ok(runs),
    }
}

/// The first limit that the runs pass.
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
    // A spreadsheet would take such a cell for a formula.
    let text = |text: &str| {
        if text.starts_with(['=', '+', '-', '@', '\t', '\r']) {
            format!("'{text}")
        } else {
            text.into()
        }
    };
    let number = |number: Option<f64>| number.map_or(String::new(), |number| number.to_string());
    let five = |of: Option<Statistics>| {
        let of = of.map(|of| {
            [
                of.mean,
                of.median,
                of.standard_deviation,
                of.minimum,
                of.maximum,
            ]
        });
        (0..5).map(move |index| number(of.map(|of| of[index])))
    };
    let rows = || {
        runs.iter()
            .flat_map(|run| run.rows.iter().map(move |row| (run, row)))
    };
    let values: BTreeSet<_> = rows()
        .filter_map(|(_, row)| row.values())
        .flat_map(BTreeMap::keys)
        .collect();
    let statistics = ["seconds", "rate"].map(|of| {
        ["mean", "median", "standard_deviation", "minimum", "maximum"]
            .map(|name| format!("{of}_{name}"))
    });
    let fixed = "version experiment backend device driver settings chart series x outcome reason"
        .split(' ')
        .map(String::from);
    let mut lines = vec![
        fixed
            .chain(statistics.concat())
            .chain(values.iter().map(|name| text(name)))
            .collect::<Vec<_>>(),
    ];
    lines.extend(rows().map(|(run, row)| {
        let settings: Vec<_> = run
            .settings
            .iter()
            .map(|(name, value)| format!("{name}={value}"))
            .collect();
        let (outcome, reason) = match &row.outcome {
            Outcome::Verified { .. } => ("verified", ""),
            Outcome::Computed { .. } => ("computed", ""),
            Outcome::Wrong { reason } => ("wrong", &reason[..]),
            Outcome::Unavailable { reason } => ("unavailable", &reason[..]),
        };
        let first = [
            &FILE.version.to_string(),
            &run.experiment,
            &run.backend.to_string(),
            &run.device.name,
            &run.device.driver,
            &settings.join(" "),
            &row.chart,
            &row.series,
        ];
        let words = first.map(|cell| text(cell)).into_iter().chain([
            number(row.x),
            outcome.into(),
            text(reason),
        ]);
        let times = five(row.timing().map(|timing| timing.seconds))
            .chain(five(row.timing().map(|timing| timing.rate)));
        words
            .chain(times)
            .chain(values.iter().map(|name| number(row.value(name))))
            .collect()
    }));
    let mut writer = csv::Writer::from_writer(Vec::new());
    lines
        .iter()
        .try_for_each(|line| writer.write_record(line))
        .expect("the lines are equally long, and go to memory");
    writer.into_inner().expect("the lines go to memory")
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
