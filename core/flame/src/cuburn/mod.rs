//! cuburn's JSON genomes, as flam3 XML. A node is one flame; an edge or an animation is the two at its ends, with tracks.

mod edge;
mod flame;
mod pairs;
mod spline;

use std::path::{Component, Path};

use serde_json::Value;

use self::edge::End;
use self::flame::Moment;
use crate::error::{Line, excerpt};
use crate::library::Library;
use crate::text::{count_lines, read_text};
use crate::track::bake;
use crate::xml::Element;
use crate::{Catalog, Error, FilmKind, PaletteInterpolation, limits, read};

/// The frame rate of cuburn's default profile, and the length that it gives a loop.
const FPS: f64 = 24.0;
const LOOP_SECONDS: f64 = 30.0;
/// An animation of more frames than this has less than a key for each.
const MOST_STEPS: f64 = 720.0;

/// A text's JSON object, if it has one. The lines above it are left blank, so that messages count them.
pub fn find(text: &str) -> Option<String> {
    let opens = |line: &str| line.trim_start().starts_with('{');
    let start: usize = text
        .split_inclusive('\n')
        .take_while(|line| !opens(line))
        .map(str::len)
        .sum();
    let has_key = text[start..]
        .trim_start()
        .strip_prefix('{')?
        .trim_start()
        .starts_with('"');
    has_key.then(|| "\n".repeat(count_lines(&text[..start])) + &text[start..])
}

/// Converts a genome. The genomes that it names are looked for from the folder of `path` upwards.
pub fn to_xml(text: &str, path: Option<&Path>) -> Result<String, Error> {
    let genome = with_bases(parse(text)?, path)?;
    let kind = genome["type"]
        .as_str()
        .map(|kind| kind.trim().to_ascii_lowercase());
    match kind.as_deref() {
        Some("node") => {
            let mut flame = Moment::Node.flame(&genome)?;
            flame.set("time", 0);
            Ok(Element::lines([&flame]))
        }
        Some("animation") => keyframes(&genome),
        Some("edge") => {
            let ends = [end(&genome, "src", path)?, end(&genome, "dst", path)?];
            keyframes(&edge::animation(&ends, &genome))
        }
        _ => Err(Error::new(
            "this is not a flame file: it is JSON, but its type is not cuburn's node, edge or animation",
        )),
    }
}

/// The two ends of an animation. Each has tracks for the whole way, so only their palettes and xaos blend.
fn keyframes(animation: &Value) -> Result<String, Error> {
    let duration = animation["time"]["duration"].as_f64().unwrap_or(1.0);
    let frames = (duration * FPS * LOOP_SECONDS).round();
    if !(1.0..=f64::from(limits::FRAMES)).contains(&frames) {
        let most = limits::FRAMES;
        return Err(Error::new(format!(
            "the duration {duration} must give from 1 to {most} frames"
        )));
    }
    let read = |element| {
        read::restated(
            element,
            &Library::default(),
            &Catalog::default(),
            &mut Vec::new(),
        )
    };
    let steps = frames.min(MOST_STEPS) as u32;
    let mut xml = String::new();
    for end in [0.0, 1.0] {
        let moment = |frame: f64| Moment::At {
            time: end + frame / frames,
            duration,
        };
        let mut flame = read(moment(0.0).flame(animation)?)?;
        let keyed =
            (0..steps + 1).map(|step| f64::from(step) * frames / f64::from(steps) - end * frames);
        bake(
            &mut flame,
            keyed,
            &|frame| moment(frame).without_palette(animation),
            &read,
        )?;
        (flame.film.kind, flame.film.fps) = (Some(FilmKind::Keyframes), FPS);
        flame.animation.time = end * frames;
        flame.animation.palette_interpolation = PaletteInterpolation::Rgb;
        xml += &flame.to_xml();
    }
    Ok(xml)
}

fn parse(text: &str) -> Result<Value, Error> {
    if text.len() > limits::JSON_BYTES {
        return Err(Error::new(format!(
            "the JSON is larger than the limit of {} MiB",
            limits::JSON_BYTES >> 20
        )));
    }
    let mut values = serde_json::Deserializer::from_str(text).into_iter();
    let first = values.next().unwrap_or(Ok(Value::Null));
    let first = first
        .map_err(|error| Line(Some(error.line())).error(format!("malformed JSON: {error}")))?;
    // Words may follow, as in a mail, but more JSON would be lost.
    let end = values.byte_offset();
    match text[end..].find(['{', '}', '"']) {
        Some(more) => Err(Line(Some(1 + count_lines(&text[..end + more])))
            .error("malformed JSON: more follows the genome")),
        None => Ok(first),
    }
}

/// The node at one end of an edge. A link is a node's name and, after `@`, how many loops it has run.
fn end(edge: &Value, side: &str, path: Option<&Path>) -> Result<End, Error> {
    let link = edge["link"][side]
        .as_str()
        .ok_or_else(|| Error::new(format!("the edge has no link.{side}")))?;
    let (name, loops) = link.split_once('@').unwrap_or((link, "0"));
    let loops = loops
        .trim()
        .parse()
        .ok()
        .filter(|loops: &f64| loops.is_finite());
    let loops = loops.ok_or_else(|| {
        Error::new(format!(
            "in the link `{}`, no number follows @",
            excerpt(link)
        ))
    })?;
    let node = with_bases(named(name, path)?, path)?;
    Ok(End { node, loops })
}

/// Reads another genome. Its name is a path from the top of cuburn's collection, which is a folder above this file.
fn named(name: &str, path: Option<&Path>) -> Result<Value, Error> {
    let file = format!("{}.json", name.strip_suffix(".json").unwrap_or(name));
    let inward = Path::new(&file)
        .components()
        .all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
    let path = path
        .and_then(|path| std::path::absolute(path).ok())
        .filter(|_| inward);
    let folders = path.iter().flat_map(|path| path.ancestors().skip(1));
    let found = folders
        .map(|folder| folder.join(&file))
        .find(|file| file.is_file())
        .ok_or_else(|| {
            Error::new(format!(
                "it needs {}, which is not in its folder or in one above",
                excerpt(&file)
            ))
        })?;
    read_text(&found)
        .and_then(|text| parse(&text))
        .map_err(|error| Error::new(format!("{}: {error}", found.display())))
}

/// Fills in what a genome inherits from its `base`, and from that one's.
fn with_bases(mut genome: Value, path: Option<&Path>) -> Result<Value, Error> {
    for _ in 0..=limits::BASES {
        let Some(Value::String(name)) = genome
            .as_object_mut()
            .and_then(|fields| fields.remove("base"))
        else {
            return Ok(genome);
        };
        inherit(&mut genome, named(&name, path)?);
    }
    Err(Error::new(format!(
        "its chain of bases is longer than the limit of {}; is one its own base?",
        limits::BASES
    )))
}

fn inherit(own: &mut Value, base: Value) {
    match (own, base) {
        (Value::Object(own), Value::Object(base)) => {
            base.into_iter()
                .for_each(|(key, value)| inherit(own.entry(key).or_insert(Value::Null), value));
        }
        (own @ Value::Null, base) => *own = base,
        _ => {}
    }
}
