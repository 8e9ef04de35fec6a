//! What a farm asks of Slurm, seen through scripts that stand in for its commands.

use std::os::unix::fs::PermissionsExt;

use serde_json::{Value, json};

use crate::common::json_of;
use crate::{GASKET, Workdir};

/// Takes its job to the cluster `far` whenever one is asked for, as `sbatch` chooses from a list.
const SBATCH: &str = r#"echo "sbatch $*" >> calls
case "$*" in *--clusters=*) echo "41;far";; *) echo 41;; esac"#;
/// Only the cluster `far` has jobs, and they are hidden by the user's settings.
const SQUEUE: &str = r#"test -z "$SQUEUE_STATES" || exit 0
case "$*" in *--clusters=far*) printf 'CLUSTER: far\n'; test ! -e queue || cat queue;; esac"#;
const SCANCEL: &str = r#"echo "scancel $*" >> calls"#;

impl Workdir {
    /// Runs a farm against the stand-ins, and returns its JSON.
    pub fn farm(&self, line: &str) -> Value {
        for (name, script) in [("sbatch", SBATCH), ("squeue", SQUEUE), ("scancel", SCANCEL)] {
            self.write(name, format!("#!/bin/sh\n{script}\n"));
            std::fs::set_permissions(self.path(name), PermissionsExt::from_mode(0o755)).unwrap();
        }
        let path = format!("{}:/usr/bin:/bin", self.path("").display());
        let mut command = self.command(&format!("-v farm --shards 2 --json {line}"));
        json_of(command.env("PATH", path).env("SQUEUE_STATES", "completed"))
    }
}

#[test]
fn a_farm_follows_its_jobs_to_another_cluster_whatever_squeue_is_set_to_hide() {
    let dir = Workdir::with(GASKET);
    let line = "--sbatch=--clusters=near,far render in.flame -o out.png";
    let calls = || String::from_utf8(dir.read("calls")).unwrap();
    assert_eq!(dir.farm(line)["submitted"], json!([0, 1]));
    assert!(
        calls().contains("--clusters=far --dependency=afterany:41"),
        "{}",
        calls()
    );
    assert!(
        calls().contains("flamewright --shards 2 --json"),
        "{}",
        calls()
    );

    dir.write("queue", "41 0\n41 1\n42 N/A\n");
    let again = dir.farm(line);
    assert!(
        again["queued"] == json!([0, 1]) && again["last_job"].is_null(),
        "{again}"
    );

    dir.write("queue", "41 0\n42 N/A\n");
    assert_eq!(dir.farm(line)["submitted"], json!([1]));
    assert!(
        calls().contains("--clusters=far --array=1 ")
            && calls().contains("scancel --clusters=far 42")
    );
}
