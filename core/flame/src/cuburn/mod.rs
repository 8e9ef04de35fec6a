//! cuburn's JSON genomes, as flam3 XML. A node is one flame; an edge or an animation is the two at its ends.

mod flame;

use std::path::{Component, Path};

use serde_json::Value;

use self::flame::Moment;

use crate::error::{Line, excerpt};
use crate::text::{count_lines, read_text};
use crate::xml::Element;
use crate::{Error, limits};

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
    let flames = match genome["type"]
        .as_str()
        .map(|kind| kind.trim().to_ascii_lowercase())
        .as_deref()
    {
        Some("node") => vec![Moment::Turned(0.0).flame(&genome)?],
        Some("animation") => vec![Moment::Start.flame(&genome)?, Moment::End.flame(&genome)?],
        Some("edge") => vec![end(&genome, "src", path)?, end(&genome, "dst", path)?],
        _ => {
            return Err(Error::new(
                "this is not a flame file: it is JSON, but its type is not cuburn's node, edge or animation",
            ));
        }
    };
    let mut xml = String::new();
    for (time, mut flame) in flames.into_iter().enumerate() {
        flame.set("time", time);
        xml += &Element::lines([&flame]);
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

/// The flame at one end of an edge. A link is a node's name and, after `@`, how many loops it has run.
fn end(edge: &Value, side: &str, path: Option<&Path>) -> Result<Element, Error> {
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
    Moment::Turned(loops).flame(&with_bases(named(name, path)?, path)?)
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
