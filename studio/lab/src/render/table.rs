//! The render benchmark's results as text.

use flamewright_auto::BackendKind;
use flamewright_output::words::{amount, time};

use super::results::{DeviceResults, FlameResults, Stages};
use crate::rate::method_name;

/// Lays out one device's results in pieces, so that each flame can be printed as soon as it is measured.
pub struct Table {
    backend: BackendKind,
    name_width: usize,
    /// The noise and the stages are measured too.
    detailed: bool,
}

impl Table {
    pub fn new<'a>(
        backend: BackendKind,
        flame_names: impl Iterator<Item = &'a str>,
        detailed: bool,
    ) -> Self {
        let widths = flame_names.map(|name| name.chars().count());
        Self {
            backend,
            name_width: widths.fold(5, usize::max),
            detailed,
        }
    }

    fn line(&self, first: &str, cells: impl IntoIterator<Item = impl AsRef<str>>) -> String {
        let start = format!("{first:<0$}", self.name_width);
        cells
            .into_iter()
            .fold(start, |line, cell| format!("{line} {:>13}", cell.as_ref()))
    }

    pub fn heading(&self) -> String {
        let names = ["method", "iterations/s", "plotted/s", "deferred"].into_iter();
        self.line(
            &self.backend.to_string(),
            names.chain(self.detailed.then_some("equal noise")),
        )
    }

    /// A line for each method, or the reason why the flame failed.
    pub fn rates(&self, results: &FlameResults) -> String {
        let rates = results.methods.iter().map(|found| {
            let cells = [
                method_name(found.method),
                amount(found.rate.iterations_per_second),
                amount(found.rate.plotted_per_second),
                format!("{:.0}%", 100.0 * found.deferred_share),
            ];
            let equal_noise = found.seconds_to_equal_noise.map(time);
            self.line(&results.flame, cells.into_iter().chain(equal_noise))
        });
        let failure = results
            .error
            .iter()
            .map(|error| self.line(&results.flame, [format!("failed: {error}")]));
        rates.chain(failure).collect::<Vec<_>>().join("\n")
    }

    /// What follows the rates: each method's median and slowest, and then each flame's details.
    pub fn ending(&self, results: &DeviceResults) -> String {
        let mut lines = vec![String::new()];
        lines.extend(results.summary.iter().map(|summary| {
            format!(
                "{} {}: median {} iterations/s, slowest {} ({}), flames timed: {}",
                self.backend,
                method_name(summary.method),
                amount(summary.median),
                amount(summary.slowest),
                summary.slowest_flame,
                summary.flames
            )
        }));
        if self.detailed {
            let names = ["arithmetic/s", "noise ratio"]
                .into_iter()
                .chain(Stages::NAMES);
            lines.extend([String::new(), self.line(&self.backend.to_string(), names)]);
            lines.extend(
                results
                    .flames
                    .iter()
                    .filter_map(|flame| self.details(flame)),
            );
        }
        lines.join("\n") + "\n"
    }

    fn details(&self, results: &FlameResults) -> Option<String> {
        let details = results.details.as_ref()?;
        let first = [
            amount(details.arithmetic_iterations_per_second),
            format!("{:.2}", details.noise_ratio),
        ];
        let stages = details.stages.seconds().map(time);
        Some(self.line(&results.flame, first.into_iter().chain(stages)))
    }
}
