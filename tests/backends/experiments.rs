//! Runs the lab's experiments with small settings. Each verifies its own results.

use flamewright_auto::{BackendKind, DeviceId};
use flamewright_lab::experiments::measurements;
use flamewright_lab::harness::{Error, Experiment, Outcome, Row, Run};

fn run(name: &str, backend: BackendKind, settings: &[(&str, &str)]) -> Result<Run, Error> {
    let settings: Vec<_> = settings
        .iter()
        .map(|&(name, value)| (name.into(), value.into()))
        .collect();
    let experiment = measurements()
        .find(|experiment| experiment.name == name)
        .unwrap();
    experiment.run(
        DeviceId { backend, index: 0 },
        &settings,
        true,
        &mut |_, _| true,
    )
}

/// Whether the row needs something that the device, by its own account, does not have.
fn is_beyond_the_device(run: &Run, row: &Row) -> bool {
    run.abilities.is_some_and(|has| {
        let needs = [
            ("int64", has.int64),
            ("fp64", has.float64),
            ("ballot", has.subgroup.is_some()),
            ("5-bit ballot", has.subgroup == Some([32; 2])),
            ("split,", has.subgroup.is_some_and(|[least, _]| least >= 8)),
        ];
        needs
            .iter()
            .any(|(word, has)| row.series.contains(word) && !has)
    })
}

/// Every row must have a result unless the device lacks what it needs, and every chart must have a row.
#[track_caller]
fn assert_complete(run: &Run) {
    for row in &run.rows {
        let sound = match row.outcome {
            Outcome::Verified { .. } | Outcome::Computed { .. } => true,
            Outcome::Unavailable { .. } => is_beyond_the_device(run, row),
            Outcome::Wrong { .. } | Outcome::Measured { .. } => false,
        };
        assert!(sound, "{row:?} in\n{run}");
        assert!(
            run.charts.iter().any(|chart| chart.name == row.chart),
            "{row:?}"
        );
    }
    // Amdahl's law cannot be fitted on a machine with one core.
    let filled = |name: &str| name == "fits" || run.rows.iter().any(|row| row.chart == name);
    assert!(
        !run.charts.is_empty() && run.charts.iter().all(|chart| filled(&chart.name)),
        "{run}"
    );
}

pub fn verifies_itself(experiment: &Experiment, kind: BackendKind) {
    assert_complete(&run(experiment.name, kind, &[]).unwrap());
}

/// The prefix sum adds up groups of 64 tiles, and the default settings fill only one.
pub fn more_tiles_than_one_group_are_sorted(kind: BackendKind) {
    let settings = [
        ("keys", "700001"),
        ("distribution", "uniform"),
        ("repeats", "1"),
    ];
    assert_complete(&run("sort", kind, &settings).unwrap());
}

pub fn pi_has_the_cpus_hits_and_sums_those_of_several_devices(kind: BackendKind) {
    let settings = [
        ("arithmetic", "int32"),
        ("blocks", "3"),
        ("threads", "96"),
        ("samples", "1e6"),
        ("with", "cpu"),
    ];
    let [own, cpu] = [kind, BackendKind::Cpu].map(|kind| run("pi", kind, &settings).unwrap());
    let hits = |run: &Run, chart: &str| {
        run.rows
            .iter()
            .filter(|row| row.chart == chart)
            .map(|row| row.value("hits").unwrap())
            .collect::<Vec<_>>()
    };
    assert_eq!(
        (hits(&own, "variants").len(), hits(&own, "variants")),
        (8, hits(&cpu, "variants"))
    );
    let together = hits(&own, "devices at once");
    assert!(together[0] != together[1] && together[0] + together[1] == together[2]);
    assert!(
        own.rows
            .iter()
            .filter_map(|row| row.value("errors from pi"))
            .all(|errors| errors.abs() < 4.5),
        "{own}"
    );
}

pub fn impossible_launches_are_refused_by_their_limit(kind: BackendKind) {
    let cases = [
        ("pi", ("threads", "4096"), "threads in a block"),
        ("pi", ("blocks", "0"), "from 1 to"),
        ("pi", ("samples", "2^36"), "steps for each thread"),
        ("l2", ("warps", "100"), "threads in a block"),
    ];
    for (name, setting, cause) in cases {
        assert!(
            matches!(run(name, kind, &[setting]), Err(Error::Setting(message)) if message.contains(cause)),
            "{setting:?}"
        );
    }
}
