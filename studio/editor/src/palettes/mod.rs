//! Palettes from files and photographs, and finding one by its name.

mod photo;

use std::path::Path;

use flamewright_flame::{Document, Palette, Swatch};

/// Of files that hold palettes and no flames.
pub const EXTENSIONS: [&str; 4] = ["ugr", "gradient", "map", "gpl"];
/// Palettes that a message lists.
const LISTED: usize = 12;

/// At least one. A picture that carries a flame gives that flame's palette first. The error does not name the file.
pub fn open(path: &Path) -> Result<Vec<Swatch>, String> {
    let Some(drawn) = photo::palettes(path)? else {
        return Swatch::all_in(path).map_err(|error| error.to_string());
    };
    let mut swatches = if Document::open(path).is_ok() {
        Swatch::all_in(path).unwrap_or_default()
    } else {
        Vec::new()
    };
    let numbered = (swatches.len() as i64..).zip(drawn);
    swatches.extend(numbered.map(|(number, (name, palette))| Swatch {
        number,
        name: name.into(),
        palette: Ok(palette),
    }));
    Ok(swatches)
}

/// Whether a file that the user opens is meant for its palettes, because it is not one of flames.
pub fn is_meant_for_palettes(path: &Path) -> bool {
    let extension = path
        .extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    let has_no_flame = || path.is_file() && Document::open(path).is_err();
    match &*extension {
        "png" | "jpg" | "jpeg" => has_no_flame(),
        "xml" => has_no_flame() && Swatch::all_in(path).is_ok(),
        other => EXTENSIONS.contains(&other),
    }
}

/// The palette with this name or number in a file, or its first if the name is empty. The error does not name the file.
pub fn named(path: &Path, name: &str) -> Result<Palette, String> {
    let swatches = open(path)?;
    let swatch = find(&swatches, name)?;
    swatch.palette.clone().map_err(|error| error.to_string())
}

/// Both a path (`C:\…`) and a name may hold colons, so the file is the longest start that exists.
pub fn split(wanted: &Path) -> (&Path, &str) {
    let text = wanted
        .to_str()
        .filter(|_| !wanted.exists())
        .unwrap_or_default();
    let mut splits = text
        .rmatch_indices(':')
        .map(|(at, _)| (Path::new(&text[..at]), &text[at + 1..]));
    splits
        .find(|(path, _)| path.exists())
        .unwrap_or((wanted, ""))
}

/// Letter case does not count, and `_` and `-` are spaces, as programs write them in names.
pub fn folded(name: &str) -> String {
    name.to_lowercase()
        .replace(['_', '-'], " ")
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

/// By name, or else by number. Many names are numbers, so `#5` is always the number.
fn find<'a>(swatches: &'a [Swatch], wanted: &str) -> Result<&'a Swatch, String> {
    let those = |test: &dyn Fn(&Swatch) -> bool| {
        swatches
            .iter()
            .filter(|swatch| test(swatch))
            .collect::<Vec<_>>()
    };
    let numbered = |text: &str| {
        those(&|swatch| text.trim().parse() == Ok(swatch.number))
            .into_iter()
            .take(1)
            .collect()
    };
    let loose = folded(wanted);
    let readings: [Vec<_>; 5] = [
        swatches
            .iter()
            .take(usize::from(wanted.is_empty()))
            .collect(),
        wanted.strip_prefix('#').map(numbered).unwrap_or_default(),
        those(&|swatch| swatch.name == wanted),
        those(&|swatch| folded(&swatch.name) == loose),
        numbered(wanted),
    ];
    match readings.iter().find(|found| !found.is_empty()) {
        Some(found)
            if found
                .iter()
                .all(|swatch| swatch.palette == found[0].palette) =>
        {
            Ok(found[0])
        }
        Some(found) => Err(format!(
            "several palettes are named {wanted:?}; give a number: {}",
            listed(found)
        )),
        None => Err(
            match those(&|swatch| folded(&swatch.name).contains(&loose)) {
                near if near.is_empty() => format!(
                    "there is no palette {wanted:?}; it has {}",
                    listed(&those(&|_| true))
                ),
                near => format!(
                    "there is no palette {wanted:?}; those with that in their name are {}",
                    listed(&near)
                ),
            },
        ),
    }
}

fn listed(swatches: &[&Swatch]) -> String {
    let short = |swatch: &&Swatch| {
        format!(
            "#{} {:?}",
            swatch.number,
            swatch.name.chars().take(60).collect::<String>()
        )
    };
    let mut items: Vec<_> = swatches.iter().take(LISTED).map(short).collect();
    items
        .extend((swatches.len() > LISTED).then(|| format!("and {} more", swatches.len() - LISTED)));
    items.join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_goes_before_a_number_and_colons_may_be_anywhere() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(if cfg!(windows) {
            "set.ugr"
        } else {
            "C:set.ugr"
        });
        let names = ["Sea_foam", "0", "dusk: late", "twin", "twin"];
        let entry =
            |(red, name)| format!("entry {{ gradient: title=\"{name}\" index=0 color={red} }}\n");
        std::fs::write(&path, (0..).zip(names).map(entry).collect::<String>()).unwrap();
        let red = |name: &str| {
            let wanted = format!("{}{name}", path.display());
            let (path, name) = split(wanted.as_ref());
            named(path, name).map(|found| found.entries()[9][0])
        };
        let wanted = [
            "",
            ":",
            ":sea FOAM",
            ":#0",
            ":0",
            ":dusk: late",
            ":3",
            ":#4",
        ];
        assert_eq!(
            wanted.map(|name| red(name).unwrap()),
            [0.0, 0.0, 0.0, 0.0, 1.0, 2.0, 3.0, 4.0]
        );

        assert!(
            red(":twin")
                .unwrap_err()
                .ends_with(r#"give a number: #3 "twin", #4 "twin""#)
        );
        assert!(
            red(":dusk")
                .unwrap_err()
                .ends_with(r#"in their name are #2 "dusk: late""#)
        );
        assert!(
            red(":9")
                .unwrap_err()
                .contains(r#"set.ugr: there is no palette "9"; it has #0 "Sea_foam", #1 "0""#)
        );
    }
}
