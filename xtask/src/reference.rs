//! The page that lists the built-in variations, from their files.

use std::fmt::Write;

use flamewright_shaders::{Home, Stage, Variation, variations};

const FAMILIES: [(&str, &str); 4] = [
    ("flam3", "flam3"),
    ("apophysis", "Apophysis"),
    ("fractorium", "Fractorium"),
    ("jwildfire", "JWildfire"),
];

pub fn page() -> String {
    let mut page = format!(
        "# The built-in variations\n\n\
         <!-- Written by `cargo xtask reference` from the files in shaders/variations. -->\n\n\
         There are {}, listed under the program whose definition each follows first. Every one also works with `pre_` or\n\
         `post_` before its name; [variations.md](variations.md) says how, and what the traits mean. A parameter's\n\
         attribute is the variation's name, `_` and the name given here. Those in italics are whole numbers.\n",
        variations().len()
    );
    for (folder, program) in FAMILIES {
        let _ = writeln!(
            page,
            "\n## {program}\n\n| name | what it does | parameters and defaults | traits |\n|---|---|---|---|"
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
        .map(|how| format!(" **Differs:** {}", how.text))
        .collect();
    let attributes = variation.spelling(Stage::Sum)[1..]
        .iter()
        .map(|attribute| &attribute[name.len() + 1..]);
    let parameters: Vec<_> = attributes
        .zip(&variation.parameters)
        .map(|(name, parameter)| {
            format!(
                "{0}{name}{0} {1}",
                if parameter.whole { "*" } else { "" },
                parameter.default as f32
            )
        })
        .collect();
    let traits = [
        ("3D", variation.source.contains("fn variation(p: vec3f")),
        ("carries z", variation.carries_z),
        ("adds", variation.adds),
        ("colour", variation.uses("color")),
        ("hides", variation.uses("hidden")),
    ];
    let traits: Vec<_> = traits
        .into_iter()
        .filter_map(|(name, has)| has.then_some(name))
        .collect();
    let description = format!("{summary}{differences}").replace('|', "\\|");
    let link = format!("[{name}](../shaders/variations/{folder}/{name}.wgsl)");
    format!(
        "| {link}{names} | {description} | {} | {} |\n",
        parameters.join(", "),
        traits.join(", ")
    )
}
