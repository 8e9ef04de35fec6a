//! What the render benchmark found. The serialized names are those of `bench render --json`.

use std::collections::BTreeMap;

use flamewright_auto::BackendKind;
use flamewright_engine::DeviceInfo;
use flamewright_engine::gpu::{Method, Tuning};
use serde::Serialize;

use crate::harness::{Chart, Row, Run, Statistics};
use crate::rate::{Rate, method_name};

const RATES: &str = "rates";
const SUMMARY: &str = "median and slowest";
const STAGES: &str = "stages";

#[derive(Debug, Clone, Serialize)]
pub struct MethodRate {
    /// `None` on the CPU, which has only one method.
    pub method: Option<Method>,
    #[serde(flatten)]
    pub rate: Rate,
    /// The share of the iterations that were deferred. It is 0 where the flame or the device does not allow that.
    pub deferred_share: f64,
    /// `None` if the noise was not measured.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds_to_equal_noise: Option<f64>,
}

/// The figures that a quick run leaves out.
#[derive(Debug, Clone, Serialize)]
pub struct Details {
    /// The rate with the camera turned away, so that nothing is accumulated.
    pub arithmetic_iterations_per_second: f64,
    /// The variance of the pixels, divided by that of independent walkers with as many iterations.
    pub noise_ratio: f64,
    pub stages: Stages,
}

/// The seconds that each stage takes, with the flame's own supersample, filter and density estimation.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct Stages {
    /// From a flame of a new structure to its first samples. It is short if the driver has cached the code.
    pub new_structure: f64,
    /// The time from a changed coefficient to a picture of one short batch in host memory.
    pub new_number: f64,
    /// Log density, density estimation and the spatial filter.
    pub expose: f64,
    /// Tone mapping, with the copy to host memory.
    pub tone: f64,
    /// Encoding the picture as a PNG.
    pub encode: f64,
}

impl Stages {
    pub const NAMES: [&str; 5] = ["new structure", "new number", "expose", "tone", "encode"];

    /// The seconds of each stage, in the order of [`Self::NAMES`].
    pub fn seconds(&self) -> [f64; 5] {
        [
            self.new_structure,
            self.new_number,
            self.expose,
            self.tone,
            self.encode,
        ]
    }
}

#[derive(Debug, Clone, Default, Serialize)]
pub struct FlameResults {
    /// The flame's name.
    pub flame: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub methods: Vec<MethodRate>,
    #[serde(flatten)]
    pub details: Option<Details>,
    /// Why the flame could not be measured.
    pub error: Option<String>,
}

/// One method's iterations per second over all the flames that were measured.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Summary {
    pub method: Option<Method>,
    /// How many flames were measured.
    pub flames: usize,
    pub median: f64,
    pub slowest: f64,
    pub slowest_flame: String,
}

impl Summary {
    fn new(flames: &[FlameResults], method: Option<Method>) -> Option<Self> {
        let rates = flames.iter().filter_map(|flame| {
            let found = flame.methods.iter().find(|found| found.method == method)?;
            Some((&flame.flame, found.rate.iterations_per_second))
        });
        let (slowest_flame, slowest) = rates.clone().min_by(|a, b| a.1.total_cmp(&b.1))?;
        let statistics = Statistics::new(rates.map(|(_, rate)| rate));
        Some(Self {
            method,
            flames: statistics.count,
            median: statistics.median,
            slowest,
            slowest_flame: slowest_flame.clone(),
        })
    }
}

#[derive(Debug, Clone, Serialize)]
pub struct DeviceResults {
    pub backend: BackendKind,
    pub device: DeviceInfo,
    pub tuning: Option<Tuning>,
    pub flames: Vec<FlameResults>,
    pub summary: Vec<Summary>,
}

impl DeviceResults {
    pub fn new(
        backend: BackendKind,
        device: DeviceInfo,
        tuning: Option<Tuning>,
        flames: Vec<FlameResults>,
    ) -> Self {
        let measured = flames.iter().find(|flame| !flame.methods.is_empty());
        let methods = measured.iter().flat_map(|flame| &flame.methods);
        let summary = methods
            .filter_map(|found| Summary::new(&flames, found.method))
            .collect();
        Self {
            backend,
            device,
            tuning,
            flames,
            summary,
        }
    }

    /// The results in the form that the lab saves and plots.
    pub fn to_run(&self, settings: BTreeMap<String, String>) -> Run {
        let mut run = Run::new("render", self.backend, self.device.clone(), settings);
        run.charts = vec![
            Chart::bars(RATES, "iterations/s"),
            Chart::bars(SUMMARY, "iterations/s"),
        ];
        if self.flames.iter().any(|flame| flame.details.is_some()) {
            run.charts.push(Chart::bars(STAGES, "ms"));
        }
        run.rows = self.flames.iter().flat_map(FlameResults::rows).collect();
        for summary in &self.summary {
            let method = method_name(summary.method);
            for (name, rate) in [("median", summary.median), ("slowest", summary.slowest)] {
                let row = Row::measured(SUMMARY, format!("{name}, {method}"));
                run.rows.push(row.with("iterations/s", rate));
            }
        }
        run
    }
}

impl FlameResults {
    fn rows(&self) -> Vec<Row> {
        let name = &self.flame;
        let failure = self
            .error
            .iter()
            .map(|error| Row::unavailable(RATES, name, error));
        let rates = self.methods.iter().map(|found| {
            let row = Row::measured(RATES, format!("{name}, {}", method_name(found.method)))
                .with("iterations/s", found.rate.iterations_per_second)
                .with("plotted/s", found.rate.plotted_per_second)
                .with("deferred share", found.deferred_share);
            match self.details.as_ref().zip(found.seconds_to_equal_noise) {
                Some((details, seconds)) => row
                    .with("arithmetic/s", details.arithmetic_iterations_per_second)
                    .with("noise ratio", details.noise_ratio)
                    .with("seconds to equal noise", seconds),
                None => row,
            }
        });
        let stages = self.details.iter().flat_map(|details| {
            let named = Stages::NAMES.into_iter().zip(details.stages.seconds());
            named.map(|(stage, seconds)| {
                Row::measured(STAGES, format!("{name}, {stage}")).with("ms", 1e3 * seconds)
            })
        });
        failure.chain(rates).chain(stages).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_summary_covers_one_method_and_leaves_out_failed_flames() {
        let flame = |name: &str, rates: &[f64]| {
            let method = |(method, &rate)| MethodRate {
                method: Some(method),
                rate: Rate {
                    iterations_per_second: rate,
                    plotted_per_second: 0.0,
                },
                deferred_share: 0.0,
                seconds_to_equal_noise: None,
            };
            let methods = [Method::Direct, Method::Deferred].into_iter().zip(rates);
            FlameResults {
                flame: name.into(),
                methods: methods.map(method).collect(),
                ..FlameResults::default()
            }
        };
        let flames = [
            flame("failed", &[]),
            flame("a", &[1.0, 90.0]),
            flame("b", &[2.0, 10.0]),
            flame("c", &[3.0, 20.0]),
        ];
        let expected = Summary {
            method: Some(Method::Deferred),
            flames: 3,
            median: 20.0,
            slowest: 10.0,
            slowest_flame: "b".into(),
        };
        assert_eq!(
            Summary::new(&flames, Some(Method::Deferred)),
            Some(expected)
        );
        assert_eq!(Summary::new(&flames, Some(Method::Race)), None);
    }
}
