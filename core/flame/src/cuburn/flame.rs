//! One moment of a cuburn genome, as a `<flame>`.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::Value;

use super::spline;
use crate::Error;
use crate::error::{Line, excerpt};
use crate::xml::{Element, list};

/// A genome has no size or quality. These are those of cuburn's default profile.
const SIZE: [f64; 2] = [1280.0, 720.0];
const QUALITY: f64 = 2000.0;

/// Each attribute with its place in a genome, and cuburn's default.
pub const SETTINGS: [(&str, &str, f64); 9] = [
    ("rotate", "/camera/rotation", 0.0),
    ("filter", "/camera/dither_width", 1.0),
    ("brightness", "/filters/logscale/brightness", 4.0),
    ("gamma", "/filters/colorclip/gamma", 4.0),
    (
        "gamma_threshold",
        "/filters/colorclip/gamma_threshold",
        0.01,
    ),
    (
        "highlight_power",
        "/filters/colorclip/highlight_power",
        -1.0,
    ),
    ("vibrancy", "/filters/colorclip/vibrance", 1.0),
    ("estimator_radius", "/filters/de/radius", 11.0),
    ("estimator_curve", "/filters/de/curve", 0.6),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Moment {
    /// A node, whose lists are a value and a velocity.
    Node,
    /// A time from 0 to 1 in an animation that lasts `duration` loops. Its lists are splines.
    At { time: f64, duration: f64 },
}

impl Moment {
    pub fn flame(self, genome: &Value) -> Result<Element, Error> {
        let mut flame = self.without_palette(genome)?;
        flame.children.extend(self.palette(&genome["palette"])?);
        Ok(flame)
    }

    pub fn without_palette(self, genome: &Value) -> Result<Element, Error> {
        let number = |place, default| self.number(genome, place, default);
        let mut flame = Element::new("flame");
        for (name, place) in [
            ("name", "/name"),
            ("nick", "/author/name"),
            ("url", "/author/url"),
        ] {
            genome
                .pointer(place)
                .and_then(Value::as_str)
                .into_iter()
                .for_each(|text| flame.set(name, text));
        }
        flame.set("version", "cuburn");
        flame.set("size", list(&SIZE));
        flame.set(
            "center",
            list(&[
                number("/camera/center/x", 0.0)?,
                number("/camera/center/y", 0.0)?,
            ]),
        );
        flame.set("scale", SIZE[0] * number("/camera/scale", 1.0)?);
        flame.set("quality", QUALITY * number("/camera/spp", 1.0)?);
        for (name, place, default) in SETTINGS {
            flame.set(name, number(place, default)?);
        }
        flame.set(
            "estimator_minimum",
            number("/filters/de/minimum", 0.0)? * number("/filters/de/radius", 11.0)?,
        );
        flame.set("palette_mode", "linear");

        flame.children = self.xforms(genome)?;
        Ok(flame)
    }

    fn xforms(self, genome: &Value) -> Result<Vec<Element>, Error> {
        let mut xforms: Vec<_> = genome["xforms"].as_object().into_iter().flatten().collect();
        xforms.sort_by_key(|(key, _)| key.parse().unwrap_or(usize::MAX));
        let keys: Vec<_> = xforms.iter().map(|(key, _)| key.as_str()).collect();
        if keys.len() > crate::limits::XFORMS {
            return Err(Error::new(format!(
                "the flame has more xforms than the limit of {}",
                crate::limits::XFORMS
            )));
        }
        let final_xform = genome
            .get("final_xform")
            .map(|xform| ("finalxform", "final_xform".to_owned(), xform));
        let ordinary = xforms
            .iter()
            .map(|&(key, xform)| ("xform", format!("xform {}", excerpt(key)), xform));
        let element = |(tag, title, xform)| {
            self.xform(tag, xform, &keys)
                .map_err(|why| Error::new(format!("{title}: {why}")))
        };
        ordinary.chain(final_xform).map(element).collect()
    }

    fn xform(self, tag: &str, xform: &Value, keys: &[&str]) -> Result<Element, Error> {
        let mut element = Element::new(tag);
        for (name, default) in [
            ("weight", 0.0),
            ("color", 0.0),
            ("color_speed", 0.5),
            ("opacity", 1.0),
        ] {
            element.set(name, self.number(xform, &format!("/{name}"), default)?);
        }
        let turns = xform["pre_affine"]["angle"][1]
            .as_f64()
            .is_some_and(|velocity| velocity != 0.0);
        element.set("animate", u8::from(turns && self == Self::Node));
        element.set("coefs", self.affine(xform, "pre_affine")?);
        element.set("post", self.affine(xform, "post_affine")?);
        if let Some(chaos) = xform.get("chaos") {
            let factors = keys.iter().map(|key| {
                chaos
                    .get(key)
                    .map_or(Ok(1.0), |factor| self.value(factor, "chaos"))
            });
            element.set("chaos", list(&factors.collect::<Result<Vec<_>, _>>()?));
        }
        for (variation, numbers) in xform["variations"].as_object().into_iter().flatten() {
            let name = if variation == "oscope" {
                "oscilloscope"
            } else {
                variation
            };
            let numbers = numbers
                .as_object()
                .ok_or_else(|| Error::new(format!("`{}` has no weight", excerpt(name))))?;
            for (parameter, value) in numbers {
                let attribute = if parameter == "weight" {
                    name.into()
                } else {
                    format!("{name}_{parameter}")
                };
                element.set(&attribute, self.value(value, &attribute)?);
            }
        }
        Ok(element)
    }

    /// The axes lie `spread` degrees either side of `angle`, and y points up.
    fn affine(self, xform: &Value, name: &str) -> Result<String, Error> {
        let number =
            |place: &str, default| self.number(xform, &format!("/{name}/{place}"), default);
        let (angle, spread) = (number("angle", 45.0)?, number("spread", 45.0)?);
        let axis = |degrees: f64, length: f64| {
            let (sin, cos) = degrees.to_radians().sin_cos();
            // A right angle's cosine is 0 only after rounding.
            [cos, sin].map(|part| length * (part * 1e15).round() / 1e15)
        };
        let [a, b] = axis(angle - spread, number("magnitude/x", 1.0)?);
        let [c, d] = axis(angle + spread, number("magnitude/y", 1.0)?);
        Ok(list(
            &[
                a,
                -b,
                -c,
                d,
                number("offset/x", 0.0)?,
                -number("offset/y", 0.0)?,
            ]
            .map(|coef| coef + 0.0),
        ))
    }

    /// A palette is the name of a format and then lines of base64. An animation has several, each after its time.
    fn palette(self, palette: &Value) -> Result<Option<Element>, Error> {
        let Some(mut parts) = palette.as_array().map(Vec::as_slice) else {
            return Ok(None);
        };
        if let Some(Value::Array(timed)) = if matches!(self, Self::At { time: 1.0, .. }) {
            parts.last()
        } else {
            parts.first()
        } {
            parts = timed.get(1..).unwrap_or_default();
        }
        let Some((_, lines)) = parts.split_first().filter(|(format, _)| *format == "rgb8") else {
            return Err(Error::new("the palette's format is not rgb8"));
        };
        let bytes =
            BASE64_STANDARD.decode(lines.iter().filter_map(Value::as_str).collect::<String>());
        let bytes =
            bytes.map_err(|error| Error::new(format!("the palette is not base64: {error}")))?;
        Ok(Some(Element {
            text: hex::encode(bytes),
            ..Element::new("palette")
        }))
    }

    fn number(self, parent: &Value, place: &str, default: f64) -> Result<f64, Error> {
        parent.pointer(place).map_or(Ok(default), |value| {
            self.value(value, &place[1..].replace('/', "."))
        })
    }

    fn value(self, value: &Value, name: &str) -> Result<f64, Error> {
        let number = match (value, self) {
            (Value::Array(list), Self::At { .. }) if list.len() > spline::MOST_NUMBERS => {
                return Err(Line::default().too_many(
                    &excerpt(name),
                    "numbers",
                    spline::MOST_NUMBERS,
                ));
            }
            (Value::Array(list), Self::At { time, duration }) => {
                let numbers: Option<Vec<_>> = list.iter().map(Value::as_f64).collect();
                numbers.and_then(|numbers| spline::value(name, &numbers, time, duration))
            }
            (Value::Array(_), _) => value[0].as_f64(),
            _ => value.as_f64(),
        };
        number.ok_or_else(|| {
            Error::new(format!(
                "{} is {}, not a number",
                excerpt(name),
                excerpt(&value.to_string())
            ))
        })
    }
}
