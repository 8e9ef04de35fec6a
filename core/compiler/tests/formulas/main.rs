//! Compares each variation's steps with those recorded from the program that defines it. README.md has the format.

mod step;

use std::path::{Path, PathBuf};

use flamewright_flame::{Flame, MissingKind};
use libtest_mimic::{Arguments, Failed, Trial};
use serde::Deserialize;

use crate::step::{Step, Stepper};

/// The folders of records, each with the `version` that its program writes into flames.
const PROGRAMS: [(&str, &str); 2] = [("jwildfire", "JWildfire"), ("fractorium", "EMBER")];

/// One line of a record: an xform, and the steps that the other program took through it.
#[derive(Deserialize)]
struct Case {
    /// The attributes of the flame, and those of its xform.
    flame: String,
    xform: String,
    /// Further elements of the flame, such as the source of a variation that is not built in.
    #[serde(default)]
    elements: String,
    steps: Vec<Step>,
}

impl Case {
    fn stepper(&self, version: &str) -> Result<Stepper, Failed> {
        let Self {
            flame,
            xform,
            elements,
            ..
        } = self;
        let palette: String = (0..256)
            .map(|n| format!("{n:02X}{:02X}{:02X}", 255 - n, 3 * n % 256))
            .collect();
        let mut flame: Flame = format!(
            "<flame version='{version}' {flame}>{elements}<xform weight='1' {xform}/>\
             <palette count='256' format='RGB'>{palette}</palette></flame>"
        )
        .parse()?;
        // A variation that is refused for what it does in the long run still has steps to check.
        if let Some(missing) = flame
            .missing()
            .iter()
            .find(|missing| missing.kind != MissingKind::Feature)
        {
            return Err(format!("{xform}: {missing}").into());
        }
        flame.allow_missing = true;
        flame.check()?;
        Ok(Stepper::new(&flame)?)
    }
}

fn check(record: &Path, version: &str) -> Result<(), Failed> {
    let (mut steps, mut misses, mut report) = (0, 0, String::new());
    let mut a_case_is_wrong = false;
    for line in std::fs::read_to_string(record)?.lines() {
        let case: Case = serde_json::from_str(line)?;
        let stepper = case.stepper(version)?;
        let wrong: Vec<_> = case
            .steps
            .iter()
            .filter_map(|step| step.mismatch(&stepper))
            .collect();
        steps += case.steps.len();
        misses += wrong.len();
        a_case_is_wrong |= 5 * wrong.len() > case.steps.len();
        if let Some(first) = wrong.first() {
            report += &format!(
                "{} of {} steps differ for {} {}\n    {first}\n",
                wrong.len(),
                case.steps.len(),
                case.flame,
                case.xform
            );
        }
    }
    // A few steps may differ, because a point within rounding of a jump can land on its other side.
    match steps {
        0 => Err("the record has no step".into()),
        _ if a_case_is_wrong || 40 * misses > steps => Err(report.into()),
        _ => Ok(()),
    }
}

fn main() {
    let root = std::env::var_os("FORMULA_RECORDS").map_or(
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formulas"),
        PathBuf::from,
    );
    let mut trials = Vec::new();
    for (program, version) in PROGRAMS {
        for entry in root.join(program).read_dir().into_iter().flatten() {
            let record = entry.unwrap().path();
            let name = format!("{program}::{}", record.file_stem().unwrap().display());
            trials.push(Trial::test(name, move || check(&record, version)));
        }
    }
    assert!(!trials.is_empty(), "{} has no records", root.display());
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
