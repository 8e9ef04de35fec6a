//! What a run found.

use std::collections::BTreeMap;
use std::fmt;

use flamewright_auto::BackendKind;
use flamewright_engine::DeviceInfo;
use flamewright_engine::gpu::Abilities;
use flamewright_output::words::{amount, time};
use serde::{Deserialize, Serialize};

use super::statistics::Timing;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub experiment: String,
    pub backend: BackendKind,
    pub device: DeviceInfo,
    pub abilities: Option<Abilities>,
    pub settings: BTreeMap<String, String>,
    pub charts: Vec<Chart>,
    pub rows: Vec<Row>,
    /// A timeline, if the experiment has one.
    pub spans: Vec<Span>,
    /// Findings in words.
    pub notes: Vec<String>,
}

/// A group of rows, and how to draw it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Chart {
    pub name: String,
    /// The label of the x axis. A chart without one is drawn as bars.
    pub x: Option<String>,
    pub logarithmic: bool,
    /// The unit of the rate, or the name of the value to draw in its place.
    pub y: String,
}

impl Chart {
    pub fn bars(name: &str, y: &str) -> Self {
        Self {
            name: name.into(),
            x: None,
            logarithmic: false,
            y: y.into(),
        }
    }

    pub fn lines(name: &str, x: &str, logarithmic: bool, y: &str) -> Self {
        Self {
            x: Some(x.into()),
            logarithmic,
            ..Self::bars(name, y)
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, strum::AsRefStr)]
#[serde(tag = "outcome", rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    Verified {
        timing: Option<Timing>,
        values: BTreeMap<String, f64>,
    },
    /// Timed, with no check of the result.
    Measured {
        values: BTreeMap<String, f64>,
    },
    /// Calculated and not measured, such as a fitted curve.
    Computed {
        values: BTreeMap<String, f64>,
    },
    /// The check failed. The row has no time and no values, so that none can be mistaken for a result.
    Wrong {
        reason: String,
    },
    Unavailable {
        reason: String,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub chart: String,
    pub series: String,
    pub x: Option<f64>,
    #[serde(flatten)]
    pub outcome: Outcome,
}

impl Row {
    pub fn new(chart: &str, series: impl ToString, outcome: Outcome) -> Self {
        Self {
            chart: chart.into(),
            series: series.to_string(),
            x: None,
            outcome,
        }
    }

    /// A measurement that counts only if its check has passed.
    pub fn checked(
        chart: &str,
        series: impl ToString,
        check: Result<(), String>,
        timing: Option<Timing>,
    ) -> Self {
        let verified = |()| Outcome::Verified {
            timing,
            values: BTreeMap::new(),
        };
        Self::new(
            chart,
            series,
            check.map_or_else(|reason| Outcome::Wrong { reason }, verified),
        )
    }

    pub fn measured(chart: &str, series: impl ToString) -> Self {
        let values = BTreeMap::new();
        Self::new(chart, series, Outcome::Measured { values })
    }

    pub fn computed(chart: &str, series: impl ToString) -> Self {
        Self::new(
            chart,
            series,
            Outcome::Computed {
                values: BTreeMap::new(),
            },
        )
    }

    pub fn unavailable(chart: &str, series: impl ToString, reason: &str) -> Self {
        Self::new(
            chart,
            series,
            Outcome::Unavailable {
                reason: reason.into(),
            },
        )
    }

    pub fn at(self, x: impl Into<f64>) -> Self {
        Self {
            x: Some(x.into()),
            ..self
        }
    }

    /// Adds a value, unless the row is wrong or unavailable or the value is not finite.
    pub fn with(mut self, name: &str, value: f64) -> Self {
        if let (
            Outcome::Verified { values, .. }
            | Outcome::Measured { values }
            | Outcome::Computed { values },
            true,
        ) = (&mut self.outcome, value.is_finite())
        {
            values.insert(name.into(), value);
        }
        self
    }

    pub fn timing(&self) -> Option<&Timing> {
        if let Outcome::Verified { timing, .. } = &self.outcome {
            timing.as_ref()
        } else {
            None
        }
    }

    pub fn values(&self) -> Option<&BTreeMap<String, f64>> {
        if let Outcome::Verified { values, .. }
        | Outcome::Measured { values }
        | Outcome::Computed { values } = &self.outcome
        {
            Some(values)
        } else {
            None
        }
    }

    pub fn value(&self, name: &str) -> Option<f64> {
        self.values()?.get(name).copied()
    }

    /// The row's outcome in words, with the rate in `unit`.
    pub fn describe(&self, unit: &str) -> String {
        let rate = |Timing { seconds, rate }: &Timing| {
            let spread = 100.0 * rate.standard_deviation / rate.mean;
            format!(
                "{} {unit} ± {spread:.1}%, in {}",
                amount(rate.mean),
                time(seconds.median)
            )
        };
        let value = |(name, &value): (&String, &f64)| match value.abs() {
            _ if value.fract() == 0.0 => format!("{name} {value}"),
            1e4.. => format!("{name} {}", amount(value)),
            ..0.01 => format!("{name} {value:.2e}"),
            _ if name == "estimate" => format!("{name} {value:.6}"),
            _ => format!("{name} {value:.3}"),
        };
        match &self.outcome {
            Outcome::Wrong { reason } => format!("WRONG: {reason}"),
            Outcome::Unavailable { reason } => format!("not available: {reason}"),
            _ => self
                .timing()
                .map(rate)
                .into_iter()
                .chain(self.values().into_iter().flatten().map(value))
                .collect::<Vec<_>>()
                .join("; "),
        }
    }
}

/// A stretch of time in one lane of a timeline.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Span {
    pub series: String,
    pub multiprocessor: u32,
    pub microseconds: [f64; 2],
}

impl Run {
    pub(crate) fn new(
        experiment: &str,
        backend: BackendKind,
        device: DeviceInfo,
        settings: BTreeMap<String, String>,
    ) -> Self {
        let (charts, rows, spans, notes) = Default::default();
        Self {
            experiment: experiment.into(),
            backend,
            device,
            abilities: None,
            settings,
            charts,
            rows,
            spans,
            notes,
        }
    }

    pub fn label(&self) -> String {
        format!("{} {}", self.backend, self.device.name)
    }

    pub fn wrong_rows(&self) -> usize {
        self.rows
            .iter()
            .filter(|row| matches!(row.outcome, Outcome::Wrong { .. }))
            .count()
    }
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "{} on {} ({})",
            self.experiment,
            self.label(),
            self.device.driver
        )?;
        self.abilities
            .iter()
            .try_for_each(|abilities| writeln!(f, "  {abilities}"))?;
        for chart in &self.charts {
            let rows = || self.rows.iter().filter(|row| row.chart == chart.name);
            let width = rows()
                .map(|row| row.series.chars().count())
                .max()
                .unwrap_or(0);
            writeln!(
                f,
                "  {}{}",
                chart.name,
                chart
                    .x
                    .as_ref()
                    .map_or(String::new(), |x| format!(", by {x}"))
            )?;
            for row in rows() {
                let x = row.x.map_or(String::new(), |x| format!("{x:>10}  "));
                writeln!(
                    f,
                    "    {:<width$}  {x}{}",
                    row.series,
                    row.describe(&chart.y)
                )?;
            }
        }
        self.notes
            .iter()
            .try_for_each(|note| writeln!(f, "  {note}"))
    }
}
