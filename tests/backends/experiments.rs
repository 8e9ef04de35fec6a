//! The lab's experiments, small, each by its own verification.

use flamewright_auto::{BackendKind, DeviceId};
use flamewright_lab::experiments::COMMANDS;
use flamewright_lab::harness::{Error, Experiment, Outcome, Run};

fn run(name: &str, kind: BackendKind, settings: &[(&str, &str)]) -> Result<Run, Error> {
    let settings: Vec<_> = settings
        .iter()
        .map(|&(name, value)| (name.into(), value.into()))
        .collect();
    COMMANDS
        .into_iter()
        .find(|experiment| experiment.name == name)
        .unwrap()
        .run(
            DeviceId {
                backend: kind,
                index: 0,
            },
            &settings,
            true,
            &mut |_, _| true,
        )
}

pub fn verifies_itself(experiment: &Experiment, kind: BackendKind) {
    let run = experiment
        .run(
            DeviceId {
                backend: kind,
                index: 0,
            },
            &[],
            true,
            &mut |_, _| true,
        )
        .unwrap();
    let found =
        |outcome: &Outcome| matches!(outcome, Outcome::Verified { .. } | Outcome::Computed { .. });
    assert!(
        run.wrong_rows() == 0
            && 2 * run.rows.iter().filter(|row| found(&row.outcome)).count() > run.rows.len(),
        "{run}"
    );
    assert!(
        run.rows
            .iter()
            .all(|row| run.charts.iter().any(|chart| chart.name == row.chart))
    );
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
