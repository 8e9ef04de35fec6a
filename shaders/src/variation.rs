//! One variation: its source, and the names by which flame files refer to it.

use std::cmp::Ordering;
use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::OnceLock;

use crate::tokens::{declared, tokens};

pub(crate) const PRELUDE: &str = concat!(
    include_str!("../prelude.wgsl"),
    include_str!("../tables.wgsl")
);
/// The prefix that [`Variation::prelude`] gives to a name of the prelude if the variation declares that name itself.
pub const RENAMED: &str = "prelude_";

/// Variations are equal if their names and sources are, wherever they came from.
#[derive(Debug)]
pub struct Variation {
    pub name: &'static str,
    pub source: &'static str,
    pub home: Home,
    /// The comment that its file opens with.
    pub summary: String,
    /// Starts at 1, and goes up whenever a built-in formula changes so that it draws other pictures.
    pub revision: u32,
    /// If there are any, the last revision changes only the pictures in which one of these parameters is outside its range.
    pub(crate) revised_outside: Vec<(usize, RangeInclusive<f64>)>,
    /// If there is one, the last revision changes only the flames of this program.
    pub(crate) revised_in: Option<&'static str>,
    pub parameters: Vec<Parameter>,
    /// The other names that flame files have for the variation.
    pub also: Vec<&'static str>,
    /// The variation is flat, but passes on z times its weight.
    pub carries_z: bool,
    /// Before or after the sum, its value is added to the point and does not replace it.
    pub adds: bool,
    /// The variation comes after the other variations of its stage.
    pub last: bool,
    /// The variation acts twice, before and after the sum.
    pub around: bool,
    /// A weighting field may vary its parameters. In JWildfire, none varies those of a slow variation.
    pub takes_fields: bool,
    /// What the variation is given beside numbers, each with the end of its attribute.
    pub resources: Vec<(&'static str, ResourceKind)>,
    /// The name of the function on the host that makes its table.
    pub table: Option<&'static str>,
    pub tabulation: Option<Tabulation>,
    pub differences: Vec<Difference>,
    /// Why the header cannot be read. Such a variation can be named, but not compiled.
    pub fault: Option<Fault>,
    /// The texts of the files in common/ that the variation uses.
    pub(crate) helpers: Vec<&'static str>,
    /// The attributes of its weight and its parameters: bare, with `pre_` and with `post_`.
    spellings: [OnceLock<Vec<String>>; 3],
    /// Whether it uses the sum, RGB and `remembered`. Finding that out for all variations would slow down start-up.
    usage: OnceLock<[bool; 3]>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Home {
    /// `family` is its folder, and `number` its place in flam3's list.
    BuiltIn {
        family: &'static str,
        number: Option<usize>,
    },
    File(PathBuf),
    Embedded,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ResourceKind {
    Text,
    /// The name of a PNG or JPEG file.
    Image,
    /// The XML of another flame.
    Flame,
}

#[derive(Debug)]
pub struct Parameter {
    /// The name of its override.
    pub name: &'static str,
    pub default: f64,
    /// The parameter is an i32.
    pub whole: bool,
    /// Changing the parameter compiles again: it is an i32, or the variation's table depends on it.
    pub compiled_in: bool,
    /// The parameter is an f32 here and a whole number in JWildfire, so a weighting field rounds it.
    pub rounded: bool,
    /// flam3 lacks the parameter, so it is saved only when it is in use.
    pub optional: bool,
    /// Other programs' attributes for the parameter.
    pub also: Vec<&'static str>,
}

/// A slow function of the variation's own, whose results the host works out into the variation's table.
#[derive(Debug, Clone, Copy)]
pub struct Tabulation {
    /// Its name. It takes the number of a row and one real.
    pub function: &'static str,
    /// The index of the parameter that is that real.
    pub argument: usize,
    /// The index of the parameter that makes the table needless by being 0.
    pub condition: usize,
}

/// How a variation's picture differs from that of its home program.
#[derive(Debug)]
pub struct Difference {
    /// The index of the parameter that decides whether the difference shows. Without one, it always shows.
    pub parameter: Option<usize>,
    /// The one value of that parameter at which the difference shows. Without one, it shows at every value but 0.
    pub only: Option<f64>,
    pub text: &'static str,
    /// The text names what flamewright lacks, and JWildfire's flames are refused for it.
    pub is_refused: bool,
}

impl Difference {
    pub fn shows(&self, values: &[f64]) -> bool {
        self.parameter.is_none_or(|index| {
            self.only
                .map_or(values[index] != 0.0, |only| values[index] == only)
        })
    }
}

/// When in an xform a variation acts. The stages follow one another in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Stage {
    /// The variation changes the point that the ordinary variations will see.
    Pre,
    /// An ordinary variation, whose value is added to the xform's sum.
    Sum,
    /// The variation changes the sum of the ordinary ones.
    Post,
}

/// A mistake at a byte of a variation's source.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fault {
    pub at: usize,
    pub message: String,
}

impl Fault {
    pub fn new(at: usize, message: impl Into<String>) -> Self {
        Self {
            at,
            message: message.into(),
        }
    }
}

impl Stage {
    /// The stage that a name's prefix asks for, and the name without it.
    pub fn of(name: &str) -> (Self, &str) {
        let without = |stage: Self| {
            let (start, rest) = name.split_at_checked(stage.prefix().len())?;
            start
                .eq_ignore_ascii_case(stage.prefix())
                .then_some((stage, rest))
        };
        without(Self::Pre)
            .or_else(|| without(Self::Post))
            .unwrap_or((Self::Sum, name))
    }

    pub fn prefix(self) -> &'static str {
        match self {
            Self::Pre => "pre_",
            Self::Sum => "",
            Self::Post => "post_",
        }
    }
}

impl Variation {
    pub fn new(name: &'static str, source: &'static str, home: Home) -> Self {
        let mut variation = Self {
            name,
            source,
            home,
            summary: String::new(),
            revision: 1,
            revised_in: None,
            revised_outside: Vec::new(),
            parameters: Vec::new(),
            also: Vec::new(),
            carries_z: false,
            adds: false,
            last: false,
            around: false,
            takes_fields: true,
            resources: Vec::new(),
            table: None,
            tabulation: None,
            differences: Vec::new(),
            fault: None,
            helpers: Vec::new(),
            spellings: Default::default(),
            usage: OnceLock::new(),
        };
        variation.fault = variation.read_header().err();
        variation
    }

    /// The variation's number in flam3's list.
    pub fn number(&self) -> Option<usize> {
        if let Home::BuiltIn { number, .. } = self.home {
            number
        } else {
            None
        }
    }

    /// The revision of the formula that these values of its parameters are drawn with, in a flame of this program.
    pub fn revision_at(&self, values: &[f64], program: &str) -> u32 {
        let unchanged =
            |(index, range): &(usize, RangeInclusive<f64>)| range.contains(&values[*index]);
        let spared = !self.revised_outside.is_empty() && self.revised_outside.iter().all(unchanged);
        self.revision - u32::from(spared || self.revised_in.is_some_and(|only| only != program))
    }

    pub fn is_built_in(&self) -> bool {
        matches!(self.home, Home::BuiltIn { .. })
    }

    /// Whether it reads `sum`, so that the order of the ordinary variations matters.
    pub fn reads_sum(&self) -> bool {
        self.usage()[0]
    }

    /// Whether it reads or sets red, green and blue, so that walkers must carry them.
    pub fn uses_rgb(&self) -> bool {
        self.usage()[1]
    }

    /// Whether it keeps numbers from step to step, or has a flame whose point it keeps.
    pub fn remembers(&self) -> bool {
        let mut kinds = self.resources.iter().map(|&(_, kind)| kind);
        self.usage()[2] || kinds.any(|kind| kind == ResourceKind::Flame)
    }

    fn usage(&self) -> [bool; 3] {
        let names: [&[_]; 3] = [&["sum"], &["set_rgb", "point_rgb"], &["remembered"]];
        *self
            .usage
            .get_or_init(|| names.map(|names| names.iter().any(|name| self.uses(name))))
    }

    /// Whether a name occurs in its code, or in that of its family's helpers.
    pub fn uses(&self, name: &str) -> bool {
        [&self.source]
            .into_iter()
            .chain(&self.helpers)
            .filter(|source| source.contains(name))
            .any(|source| tokens(source).any(|(_, word)| word == name))
    }

    /// The one stage of a variation whose own name has a prefix, as `pre_blur` has.
    pub fn fixed_stage(&self) -> Option<Stage> {
        Some(Stage::of(self.name).0).filter(|&stage| stage != Stage::Sum)
    }

    /// The attributes of its weight and then of each parameter, at a stage.
    pub fn spelling(&self, stage: Stage) -> &[String] {
        self.spellings[stage as usize].get_or_init(|| {
            let prefix = self.fixed_stage().map_or(stage.prefix(), |_| "");
            self.spelled(&format!("{prefix}{}", self.name)).collect()
        })
    }

    /// Each attribute of the variation in lower case, with the index of the parameter that it sets, or `None` for the weight.
    pub fn attributes(&self) -> impl Iterator<Item = (String, Option<usize>)> {
        let meanings = || [None].into_iter().chain((0..).map(Some));
        let named = [&self.name]
            .into_iter()
            .chain(&self.also)
            .flat_map(move |name| self.spelled(name).zip(meanings()));
        let others = self
            .parameters
            .iter()
            .enumerate()
            .flat_map(|(index, parameter)| {
                parameter
                    .also
                    .iter()
                    .map(move |&attribute| (attribute.to_owned(), Some(index)))
            });
        named
            .chain(others)
            .map(|(attribute, meaning)| (attribute.to_lowercase(), meaning))
    }

    /// A parameter's attribute is the variation's name and then its own, which may begin with that already.
    fn spelled(&self, name: &str) -> impl Iterator<Item = String> + use<> {
        let attribute =
            |parameter: &Parameter| match parameter.name.split_at_checked(self.name.len()) {
                Some((start, rest))
                    if start.eq_ignore_ascii_case(self.name) && rest.starts_with('_') =>
                {
                    format!("{name}{rest}")
                }
                _ => format!("{name}_{}", parameter.name),
            };
        [name.to_owned()]
            .into_iter()
            .chain(self.parameters.iter().map(attribute))
            .collect::<Vec<_>>()
            .into_iter()
    }

    /// The WGSL that completes the variation's source. The variation's own names win over the prelude's, so that the prelude
    /// can grow without breaking any.
    pub fn prelude(&self) -> Result<String, Fault> {
        let shared = [&self.helpers[..], &[PRELUDE]].concat().join("\n");
        let own = declared(self.source);
        let offered: HashSet<_> = declared(&shared)
            .into_iter()
            .map(|(_, name)| name)
            .collect();
        let (mut text, mut copied) = (String::new(), 0);
        for (at, word) in tokens(&shared) {
            let Some(&(declared_at, _)) = own.iter().find(|&&(_, name)| name == word) else {
                continue;
            };
            if offered.contains(word) {
                text.extend([&shared[copied..at], RENAMED]);
                copied = at;
            } else if shared[at + word.len()..].starts_with('(') {
                return Err(Fault::new(
                    declared_at,
                    format!("`{word}` is a function of WGSL; choose another name"),
                ));
            }
        }
        Ok(text + &shared[copied..])
    }

    /// A fault as `FILE:LINE:COLUMN: MESSAGE`.
    pub fn describe(&self, fault: &Fault) -> String {
        let before = &self.source[..self.source.floor_char_boundary(fault.at)];
        let line = before.matches('\n').count() + 1;
        let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
        let file = match &self.home {
            Home::File(path) => path.display().to_string(),
            Home::Embedded => format!("<variation name=\"{}\">", self.name),
            Home::BuiltIn { .. } => format!("{}.wgsl", self.name),
        };
        format!("{file}:{line}:{column}: {}", fault.message)
    }
}

impl Ord for Variation {
    fn cmp(&self, other: &Self) -> Ordering {
        if std::ptr::eq(self, other) {
            return Ordering::Equal;
        }
        // A flame file does not keep the space around a source.
        (self.name, self.source.trim()).cmp(&(other.name, other.source.trim()))
    }
}

impl PartialOrd for Variation {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Variation {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Variation {}
