//! Checks whether a flame can be rendered.

use std::ops::RangeInclusive;

use crate::error::Line;
use crate::parameter::HasParameters;
use crate::{Bitmap, Error, Field, FieldKind, Flame, Layer, Resource, ResourceKind, Xform, limits};

impl Flame {
    /// Fails with the first reason why the flame cannot be rendered as its author meant it.
    pub fn check(&self) -> Result<(), Error> {
        check_parameters(self, self.line, str::to_owned)?;
        let count = self.layers.len();
        if !(1..=limits::LAYERS).contains(&count) {
            return Err(self.line.error(format!(
                "the flame has {count} layers; it needs 1 to {}",
                limits::LAYERS
            )));
        }
        if self.layers.iter().all(|layer| !layer.visible) {
            return Err(self.line.error("all the flame's layers are hidden"));
        }
        // If no layer is drawn, those that are visible tell why.
        let is_blank = self.drawn_layers().next().is_none();
        let layers = self.layers.iter().enumerate();
        for (index, layer) in
            layers.filter(|(_, layer)| layer.is_drawn() || is_blank && layer.visible)
        {
            let checked = check_layer(layer, layer.line.or(self.line));
            checked.map_err(|error| {
                if count > 1 {
                    error.within(format!("layer {} of {count}", index + 1))
                } else {
                    error
                }
            })?;
        }
        let solid = &self.solid;
        solid
            .lights
            .iter()
            .try_for_each(|light| check_parameters(light, self.line, str::to_owned))?;
        solid
            .materials
            .iter()
            .try_for_each(|material| check_parameters(material, self.line, str::to_owned))?;
        self.check_tracks()?;
        self.check_complete()?;
        check_image(&self.background_image, self.line, "the background")?;
        self.drawn_layers()
            .try_for_each(|layer| check_resources(layer, self))
    }
}

/// Each image and subflame that the layer's picture needs must be there, and sound.
fn check_resources(layer: &Layer, flame: &Flame) -> Result<(), Error> {
    check_image(
        &layer.gradient_map.image,
        layer.line.or(flame.line),
        "the gradient map",
    )?;
    for (title, xform) in layer.titled_xforms() {
        if xform.field.is_active() && xform.field.kind == FieldKind::ImageMap {
            check_image(
                &xform.field.image,
                xform.line,
                &format!("the weighting field of {title}"),
            )?;
        }
        for term in xform.terms.iter().filter(|term| term.weight != 0.0) {
            let user = || format!("`{}` in {title}", term.name());
            for (resource, (_, kind)) in term.resources().iter().zip(&term.variation().resources) {
                match (kind, resource.flame()) {
                    (ResourceKind::Image, _) => check_image(resource, xform.line, &user())?,
                    (ResourceKind::Flame, Some(subflame)) => {
                        let subflame = Flame {
                            allow_missing: flame.allow_missing,
                            ..subflame.clone()
                        };
                        subflame.check().map_err(|error| {
                            xform
                                .line
                                .error(format!("the subflame of {}: {error}", user()))
                        })?;
                    }
                    (ResourceKind::Flame, None) => {
                        return Err(xform.line.error(format!("{} has no subflame", user())));
                    }
                    (ResourceKind::Text, _) => {}
                }
            }
        }
    }
    Ok(())
}

fn check_image(resource: &Resource, line: Line, user: &str) -> Result<(), Error> {
    let name = resource.file_name();
    let problem = match resource.image().map(Bitmap::pixels) {
        Some(Ok(_)) => return Ok(()),
        None if resource.is_empty() => return Ok(()),
        Some(Err(why)) => format!("but {why}"),
        None if name == Field::JWILDFIRES_IMAGE => {
            "which comes with JWildfire; copy it beside the flame, or into `images` in the settings folder".into()
        }
        None => format!(
            "which was not found as an image of up to {} MiB; put it beside the flame, or into `images` in the settings folder",
            limits::IMAGE_BYTES >> 20
        ),
    };
    Err(line.error(format!("{user} needs the image `{name}`, {problem}")))
}

fn check_layer(layer: &Layer, line: Line) -> Result<(), Error> {
    check_parameters(layer, line, |name| format!("the layer's {name}"))?;
    let count = layer.xforms.len();
    if !(1..=limits::XFORMS).contains(&count) {
        return Err(line.error(format!(
            "the flame has {count} xforms; it needs 1 to {}",
            limits::XFORMS
        )));
    }
    layer
        .titled_xforms()
        .try_for_each(|(title, xform)| check_xform(xform, &title))?;
    if layer.xforms.iter().all(|xform| xform.weight == 0.0) {
        return Err(line.error("all xform weights are zero, so there is no xform to choose"));
    }
    check_xaos(layer)?;
    if layer.palette.entries().is_empty() {
        return Err(line.error("the flame has no palette, so its picture would be blank"));
    }
    Ok(())
}

/// Each xform that can be chosen needs an xform that can follow it.
fn check_xaos(layer: &Layer) -> Result<(), Error> {
    let weights: f64 = layer.odds_after(None).sum();
    let chosen = layer
        .xforms
        .iter()
        .enumerate()
        .filter(|(_, xform)| xform.weight > 0.0);
    for (index, xform) in chosen {
        let total = if xform.chaos.is_empty() {
            weights
        } else {
            layer.odds_after(Some(index)).sum()
        };
        if total == 0.0 {
            let (number, count) = (index + 1, layer.xforms.len());
            return Err(xform.line.error(format!(
                "the xaos (chaos) of xform {number} of {count} leaves no xform to go to"
            )));
        }
        if !(total + weights).is_finite() {
            return Err(xform
                .line
                .error("the xform weights are too large to add up"));
        }
    }
    Ok(())
}

fn check_xform(xform: &Xform, title: &str) -> Result<(), Error> {
    let fault =
        |subject: &str, problem| xform.line.error(format!("{subject} of {title} {problem}"));
    check_parameters(xform, xform.line, |name| format!("the {name} of {title}"))?;
    for term in &xform.terms {
        for (name, value) in [(term.name(), term.weight)]
            .into_iter()
            .chain(term.parameters())
        {
            within(value, &(f64::MIN..=f64::MAX)).map_err(|problem| fault(name, problem))?;
        }
    }
    for &factor in &xform.chaos {
        within(factor, &(0.0..=f64::INFINITY))
            .map_err(|problem| fault("a chaos entry", problem))?;
    }
    Ok(())
}

/// `subject` turns a parameter's name into the subject of a message.
fn check_parameters<T: HasParameters>(
    owner: &T,
    line: Line,
    subject: impl Fn(&str) -> String,
) -> Result<(), Error> {
    for parameter in T::parameters() {
        let range = parameter.range(owner);
        parameter
            .values(owner)
            .try_for_each(|value| within(value, &range))
            .map_err(|problem| {
                let subject = subject(parameter.name);
                line.error(match parameter.count {
                    1 => format!("{subject} {problem}"),
                    _ => format!(
                        "{subject} ({}) has a number that {problem}",
                        parameter.text(owner)
                    ),
                })
            })?;
    }
    Ok(())
}

/// The error is the predicate of a sentence about the value.
pub(crate) fn within(value: f64, range: &RangeInclusive<f64>) -> Result<(), String> {
    let demand = match (*range.start(), *range.end()) {
        _ if !value.is_finite() => "a finite number".into(),
        _ if range.contains(&value) => return Ok(()),
        (f64::MIN_POSITIVE, f64::INFINITY) => "above 0".into(),
        (least, f64::INFINITY) => format!("at least {least}"),
        (least, most) => format!("from {least} to {most}"),
    };
    Err(format!("is {value}; it must be {demand}"))
}
