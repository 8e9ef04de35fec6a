//! Whether a flame can be rendered.

use std::ops::RangeInclusive;

use crate::error::Line;
use crate::{Error, Flame, Xform, limits};

impl Flame {
    /// Fails with the first reason why the flame cannot be rendered as its author meant it.
    pub fn check(&self) -> Result<(), Error> {
        self.check_settings()?;
        if self.layers[0].xforms.is_empty() || self.layers[0].xforms.len() > limits::XFORMS {
            let count = self.layers[0].xforms.len();
            return Err(self.line.error(format!(
                "the flame has {count} xforms; it needs 1 to {}",
                limits::XFORMS
            )));
        }
        let count = self.layers[0].xforms.len();
        let title = |index: usize| format!("xform {} of {count}", index + 1);
        self.layers[0]
            .titled_xforms()
            .try_for_each(|(title, xform)| check_xform(xform, &title))?;
        if self.layers[0]
            .xforms
            .iter()
            .all(|xform| xform.weight == 0.0)
        {
            return Err(self
                .line
                .error("all xform weights are zero, so there is no xform to choose"));
        }
        let weights: f64 = self.layers[0].odds_after(None).sum();
        for (index, xform) in self.layers[0]
            .xforms
            .iter()
            .enumerate()
            .filter(|(_, xform)| xform.weight > 0.0)
        {
            let total = if xform.chaos.is_empty() {
                weights
            } else {
                self.layers[0].odds_after(Some(index)).sum()
            };
            if total == 0.0 {
                return Err(xform.line.error(format!(
                    "the xaos (chaos) of {} leaves no xform to go to",
                    title(index)
                )));
            }
            if !(total + weights).is_finite() {
                return Err(xform
                    .line
                    .error("the xform weights are too large to add up"));
            }
        }
        if self.layers[0].palette.entries().is_empty() {
            return Err(self
                .line
                .error("the flame has no palette, so its picture would be blank"));
        }
        self.check_complete()
    }

    fn check_settings(&self) -> Result<(), Error> {
        let line = self.line;
        for (name, value) in self.settings().reals() {
            finite(line, name, [*value])?;
        }
        for (name, value) in { self.view }.reals() {
            finite(line, name, [*value])?;
        }
        for (name, value) in { self.tone.grade }.reals() {
            finite(line, name, [*value])?;
        }
        within(line, "contrast", self.contrast, 1e-12..=1e12)?;
        finite(line, "center", self.center)?;
        finite(line, "background", self.tone.background)?;
        if self
            .size
            .iter()
            .any(|side| !(1..=limits::SIDE).contains(side))
        {
            let [width, height] = self.size;
            return Err(line.error(format!(
                "the size is {width}×{height}; each side must be 1 to {}",
                limits::SIDE
            )));
        }
        let supersample = f64::from(self.supersample);
        within(
            line,
            "supersample",
            supersample,
            1.0..=limits::SUPERSAMPLE.into(),
        )?;
        within(
            line,
            "passes",
            self.passes.into(),
            1.0..=limits::PASSES.into(),
        )?;
        within(
            line,
            "filter",
            self.filter,
            0.0..=limits::FILTER_CELLS / supersample,
        )?;
        within(
            line,
            "estimator_radius",
            self.estimator.radius,
            0.0..=limits::ESTIMATOR_CELLS / supersample,
        )?;
        within(
            line,
            "brightness",
            self.tone.brightness,
            0.0..=f64::INFINITY,
        )?;
        within(
            line,
            "gamma_threshold",
            self.tone.gamma_threshold,
            0.0..=f64::INFINITY,
        )?;
        within(line, "zoom", self.zoom, -64.0..=64.0)?;
        let mut positive = vec![
            ("quality", self.quality),
            ("scale", self.scale),
            ("gamma", self.tone.gamma),
        ];
        if self.estimator.radius > 0.0 {
            within(
                line,
                "estimator_minimum",
                self.estimator.minimum,
                0.0..=self.estimator.radius,
            )?;
            positive.push(("estimator_curve", self.estimator.curve));
        }
        match positive.into_iter().find(|&(_, value)| value <= 0.0) {
            Some((name, value)) => {
                Err(line.error(format!("{name} is {value}; it must be above 0")))
            }
            None => Ok(()),
        }
    }
}

fn check_xform(xform: &Xform, title: &str) -> Result<(), Error> {
    let line = xform.line;
    let terms = xform
        .terms
        .iter()
        .flat_map(|term| term.values.iter().chain([&term.weight]));
    let singles = [
        xform.weight,
        xform.color,
        xform.color_speed,
        xform.opacity,
        xform.animate,
        xform.direct_color,
    ];
    let lists = terms
        .chain(xform.tilts.iter().flatten().flatten())
        .chain(&xform.coefs)
        .chain(&xform.post)
        .chain(&xform.chaos)
        .copied();
    finite(line, &format!("a number of {title}"), lists.chain(singles))?;
    within(
        line,
        &format!("the weight of {title}"),
        xform.weight,
        0.0..=f64::INFINITY,
    )?;
    within(
        line,
        &format!("the opacity of {title}"),
        xform.opacity,
        0.0..=limits::OPACITY,
    )?;
    let least_chaos = xform.chaos.iter().copied().fold(0.0, f64::min);
    within(
        line,
        &format!("a chaos entry of {title}"),
        least_chaos,
        0.0..=f64::INFINITY,
    )
}

fn finite(line: Line, name: &str, values: impl IntoIterator<Item = f64>) -> Result<(), Error> {
    match values.into_iter().find(|value| !value.is_finite()) {
        Some(value) => Err(line.error(format!("{name} is {value}; it must be a finite number"))),
        None => Ok(()),
    }
}

fn within(line: Line, name: &str, value: f64, range: RangeInclusive<f64>) -> Result<(), Error> {
    if range.contains(&value) {
        return Ok(());
    }
    let bounds = match range.into_inner() {
        (least, f64::INFINITY) => format!("at least {least}"),
        (least, most) => format!("from {least} to {most}"),
    };
    Err(line.error(format!("{name} is {value}; it must be {bounds}")))
}
