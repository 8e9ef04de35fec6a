//! The page that lists the built-in variations, from their files.

use std::fmt::Write;

use flamewright_shaders::{FAMILIES, Home, Stage, Variation, variations};
use xtask::workspace;

/// The programs whose numbers or pictures the tests compare a variation with.
fn checked_against(variation: &Variation) -> Vec<&'static str> {
    let names = || [&variation.name].into_iter().chain(&variation.also);
    let has_record = |program: &&str| {
        let folder = workspace()
            .join("core/compiler/tests/formulas")
            .join(program.to_lowercase());
        let records = folder.read_dir().into_iter().flatten().flatten();
        records.map(|record| record.path()).any(|record| {
            let name = record.file_stem().unwrap_or_default().to_string_lossy();
            let is_staged = || {
                variations()
                    .iter()
                    .all(|other| !other.name.eq_ignore_ascii_case(&name))
            };
            names().any(|own| {
                own.eq_ignore_ascii_case(&name)
                    || own.eq_ignore_ascii_case(Stage::of(&name).1) && is_staged()
            })
        })
    };
    let flam3 = variation.number().map(|_| "flam3");
    flam3
        .into_iter()
        .chain(["Fractorium", "JWildfire"].into_iter().filter(has_record))
        .collect()
}

pub fn page() -> String {
    let unchecked = variations()
        .iter()
        .filter(|variation| checked_against(variation).is_empty());
    let unchecked = Vec::from_iter(unchecked.map(|variation| variation.name)).join(", ");
    let mut page = format!(
        "# The built-in variations\n\n\
         <!-- Written by `cargo xtask reference` from the files in shaders/variations. -->\n\n\
         There are {}, listed under the program that they come from or by family. Every one also works with `pre_` or\n\
         `post_` before its name; [variations.md](variations.md) says how, and what the traits mean. A parameter's\n\
         attribute is the variation's name, `_` and the name given here. Those in italics are compiled in.\n\n\
         The tests compare each with flam3's pictures, or with steps recorded from Fractorium 25 or JWildfire 9.00, as the\n\
         last column says. These have no such test: {unchecked}.\n",
        variations().len()
    );
    for (folder, program) in FAMILIES {
        let _ = writeln!(
            page,
            "\n## {program}\n\n| name | what it does | parameters and defaults | traits | checked against |\n|---|---|---|---|---|"
        );
        let belongs = |variation: &&Variation| matches!(variation.home, Home::BuiltIn { family, .. } if family == folder);
        page.extend(
            variations()
                .iter()
                .filter(belongs)
                .map(|variation| row(folder, variation)),
        );
    }
    page
}

fn row(folder: &str, variation: &Variation) -> String {
    let Variation {
        name,
        summary,
        also,
        ..
    } = variation;
    let names: String = also.iter().map(|other| format!(", {other}")).collect();
    let differences: String = variation
        .differences
        .iter()
        .map(|how| {
            format!(
                " **{}:** {}",
                if how.is_refused {
                    "Lacks JWildfire's"
                } else {
                    "Differs"
                },
                how.text
            )
        })
        .collect();
    let attributes = variation.spelling(Stage::Sum)[1..]
        .iter()
        .map(|attribute| &attribute[name.len() + 1..]);
    let parameters: Vec<_> = attributes
        .zip(&variation.parameters)
        .map(|(name, parameter)| {
            format!(
                "{0}{name}{0} {1}",
                if parameter.compiled_in { "*" } else { "" },
                parameter.default as f32
            )
        })
        .collect();
    let traits = [
        ("3D", variation.source.contains("fn variation(p: vec3f")),
        ("carries z", variation.carries_z),
        ("adds", variation.adds),
        ("colour", variation.uses("color")),
        ("RGB", variation.uses_rgb()),
        ("remembers", variation.remembers()),
        ("around", variation.around),
        ("hides", variation.uses("hidden")),
    ];
    let traits: Vec<_> = traits
        .into_iter()
        .filter_map(|(name, has)| has.then_some(name))
        .collect();
    let description = format!("{summary}{differences}").replace('|', "\\|");
    let link = format!("[{name}](../shaders/variations/{folder}/{name}.wgsl)");
    format!(
        "| {link}{names} | {description} | {} | {} | {} |\n",
        parameters.join(", "),
        traits.join(", "),
        checked_against(variation).join(", ")
    )
}
