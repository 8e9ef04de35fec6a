//! The titles of the experiments and their parameters, whose own names are short ones for the command line.

/// The names that do not become a title by a capital letter alone.
const TITLES: [(&str, &str); 11] = [
    ("pi", "Monte-Carlo π"),
    ("rng", "Random numbers"),
    ("l2", "L2 cache writes"),
    ("sort", "Radix sort"),
    ("scatter", "Accumulation"),
    ("render", "Flame renders"),
    ("tune", "Tuning"),
    ("with", "Other devices"),
    ("cc", "Capability"),
    ("shared", "Shared memory"),
    ("test", "Tests"),
];

pub fn title(name: &str) -> String {
    let listed = TITLES.iter().find(|(own, _)| *own == name);
    listed.map_or_else(
        || crate::widgets::capitalized(name),
        |(_, title)| (*title).into(),
    )
}
