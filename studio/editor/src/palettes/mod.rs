//! Palettes from files, photographs and random numbers, changes to them, and finding one by its name.

mod adjust;
mod photo;
mod random;
mod usage;

use std::path::Path;

use flamewright_flame::{Document, Palette, Swatch};

pub use self::adjust::{Adjustment, SortKey, sorted};
pub use self::random::{random_palette, randomize_colors};
pub use self::usage::ColorSurvey;

/// The extensions of files that hold palettes and no flames.
pub const EXTENSIONS: [&str; 4] = ["ugr", "gradient", "map", "gpl"];
/// An error message lists at most this many palettes.
const LISTED: usize = 12;

/// Reads the palettes of a file, of which there is at least one. An error does not name the file.
///
/// A picture that carries a flame gives that flame's palette first, and then those made from its pixels.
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

/// Whether a file that the user opens or drops should be opened for its palettes, because it holds no flames.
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

/// Reads the palette with this name or number from a file, or its first if `name` is empty. An error does not name
/// the file.
pub fn named(path: &Path, name: &str) -> Result<Palette, String> {
    let swatches = open(path)?;
    let swatch = find(&swatches, name)?;
    swatch.palette.clone().map_err(|error| error.to_string())
}

/// Splits `FILE:NAME`. Both parts may hold colons, as in `C:\…`, so the file is the longest prefix that exists.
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

/// A name in the form for comparing: in lower case, and with spaces for the `_` and `-` that programs write.
pub fn normalized_name(name: &str) -> String {
    name.to_lowercase()
        .replace(['_', '-'], " ")
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

/// Finds a palette by name, or else by number. Many names are numbers, so `#5` always means the number.
fn find<'a>(swatches: &'a [Swatch], wanted: &str) -> Result<&'a Swatch, String> {
    let matching = |test: &dyn Fn(&Swatch) -> bool| -> Vec<_> {
        swatches.iter().filter(|swatch| test(swatch)).collect()
    };
    let numbered = |text: &str| {
        let number = text.trim().parse();
        Vec::from_iter(swatches.iter().find(|swatch| number == Ok(swatch.number)))
    };
    let normalized = normalized_name(wanted);
    let interpretations = [
        Vec::from_iter(swatches.first().filter(|_| wanted.is_empty())),
        wanted.strip_prefix('#').map(numbered).unwrap_or_default(),
        matching(&|swatch| swatch.name == wanted),
        matching(&|swatch| normalized_name(&swatch.name) == normalized),
        numbered(wanted),
    ];
    let Some(found) = interpretations.iter().find(|found| !found.is_empty()) else {
        let similar = matching(&|swatch| normalized_name(&swatch.name).contains(&normalized));
        let choices = if similar.is_empty() {
            format!("it has {}", listed(&matching(&|_| true)))
        } else {
            format!("those with that in their name are {}", listed(&similar))
        };
        return Err(format!("there is no palette {wanted:?}; {choices}"));
    };
    if found
        .iter()
        .any(|swatch| swatch.palette != found[0].palette)
    {
        let choices = listed(found);
        return Err(format!(
            "several palettes are named {wanted:?}; give a number: {choices}"
        ));
    }
    Ok(found[0])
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
                .contains(r#"there is no palette "9"; it has #0 "Sea_foam", #1 "0""#)
        );
    }
}
