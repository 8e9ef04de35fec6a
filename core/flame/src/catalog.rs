//! The variations that a flame can name: the built-in ones, the user's, and those that it carries itself.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use flamewright_shaders::{Home, variations};
use parking_lot::Mutex;

use crate::error::excerpt;
use crate::limits::SOURCE_BYTES;
use crate::parameter::HasParameters;
use crate::text::decode;
use crate::xml::Element;
use crate::{Error, Stage, Term, Variation, Xform, limits};

/// The attributes of an xform that are not in the table of parameters, and are no variations either.
pub(crate) const OTHER_XFORM_ATTRIBUTES: [&str; 7] = [
    "symmetry", "plotmode", "chaos", "var", "var1", "enabled", "name",
];

/// For each attribute in lower case, its variation and, unless it is the weight, the index of its parameter.
type Attributes = HashMap<String, (&'static Variation, Option<usize>)>;

/// A set of variations by name. The default has the built-in variations alone.
#[derive(Debug, Clone, Default)]
pub struct Catalog {
    own: Vec<&'static Variation>,
    attributes: Attributes,
    /// The folder that was asked for by name. Its variations win even over those that a flame carries.
    named_folder: Option<PathBuf>,
    problems: Vec<String>,
}

impl Catalog {
    /// Where the user's own variations are kept.
    pub fn user_folder() -> Option<PathBuf> {
        Some(crate::own_folders()?.config_dir().join("variations"))
    }

    /// The built-in variations and those in the user's folder.
    pub fn of_user() -> Self {
        let mut catalog = Self::default();
        if let Some(folder) = Self::user_folder().filter(|folder| folder.exists())
            && let Err(error) = catalog.add_folder(&folder)
        {
            catalog
                .problems
                .push(format!("{}: {error}", folder.display()));
        }
        catalog
    }

    /// The variations of [`Catalog::of_user`] and those in `folder`, which must exist.
    pub fn load(folder: Option<&Path>) -> Result<Self, Error> {
        let mut catalog = Self {
            named_folder: folder.map(Path::to_owned),
            ..Self::of_user()
        };
        if let Some(folder) = folder {
            let unreadable =
                |error| Error::new(format!("the variations in {}: {error}", folder.display()));
            catalog.add_folder(folder).map_err(unreadable)?;
        }
        Ok(catalog)
    }

    /// The variations that are not built in.
    pub fn own(&self) -> &[&'static Variation] {
        &self.own
    }

    /// A copy in which each of the user's variations is exchanged for another, or left out.
    pub fn revised(
        &self,
        revise: impl FnMut(&'static Variation) -> Option<&'static Variation>,
    ) -> Self {
        let mut catalog = Self {
            own: Vec::new(),
            attributes: Attributes::new(),
            ..self.clone()
        };
        self.own
            .iter()
            .copied()
            .filter_map(revise)
            .for_each(|variation| catalog.add(variation));
        catalog
    }

    /// The user's variations, and then the built-in ones that those do not replace.
    pub fn all(&self) -> impl Iterator<Item = &'static Variation> {
        self.own.iter().copied().chain(
            variations()
                .iter()
                .filter(|built_in| self.named(built_in.name).is_none()),
        )
    }

    /// A message for each file that could not be taken as a variation.
    pub fn problems(&self) -> &[String] {
        &self.problems
    }

    /// A term of the named variation. The name may have any letter case, and `pre_` or `post_` before it.
    pub fn term(&self, name: &str, weight: f64) -> Option<Term> {
        let (mut term, None) = self.attribute(&name.to_lowercase())? else {
            return None;
        };
        term.weight = weight;
        Some(term)
    }

    /// The kind of term that an attribute in lower case belongs to, and which of its parameters it is, if any.
    pub(crate) fn attribute(&self, name: &str) -> Option<(Term, Option<usize>)> {
        static BUILT_IN: LazyLock<Attributes> = LazyLock::new(|| {
            let mut attributes = Attributes::new();
            variations()
                .iter()
                .for_each(|variation| list(variation, &mut attributes));
            attributes
        });
        let find = |(stage, name): (Stage, &str)| {
            let built_in = || {
                BUILT_IN
                    .get(name)
                    .filter(|(variation, _)| self.named(variation.name).is_none())
            };
            let &(variation, parameter) = self.attributes.get(name).or_else(built_in)?;
            let possible =
                stage == Stage::Sum || variation.fixed_stage().is_none() && !variation.around;
            possible.then(|| (Term::of(variation, stage, 0.0), parameter))
        };
        find((Stage::Sum, name)).or_else(|| find(Stage::of(name)))
    }

    /// Takes the `<variation>` children out of a flame, and gives the catalog that its xforms see.
    pub(crate) fn with_embedded(
        &self,
        flame: &mut Element,
        warnings: &mut Vec<String>,
    ) -> Result<Self, Error> {
        let mut catalog = self.clone();
        let is_source = |child: &mut Element| {
            child.name.eq_ignore_ascii_case("variation") && !child.text.is_empty()
        };
        let sources: Vec<_> = flame.children.extract_if(.., is_source).collect();
        for (count, element) in sources.into_iter().enumerate() {
            flame.children.extend(element.comments().cloned());
            if count == limits::EMBEDDED_VARIATIONS {
                return Err(element.line.error(format!(
                    "the flame carries more variations than the limit of {count}"
                )));
            }
            let name = element.get("name").map_or("", |name| name.value.trim());
            let carried = intern(name, &element.text, Home::Embedded)
                .map_err(|why| element.line.error(why))?;
            match self.named(name).map(|own| (own, &own.home)) {
                Some((own, _)) if own == carried => {}
                Some((_, Home::File(path))) if path.parent() == self.named_folder.as_deref() => {
                    warnings.push(format!(
                        "{} is used in place of the flame's own `{name}`",
                        path.display()
                    ));
                }
                Some((_, Home::File(path))) => {
                    warnings.push(format!(
                        "the flame's own `{name}` is used, which differs from {}",
                        path.display()
                    ));
                    catalog.add(carried);
                }
                _ => catalog.add(carried),
            }
        }
        Ok(catalog)
    }

    fn named(&self, name: &str) -> Option<&'static Variation> {
        self.own
            .iter()
            .copied()
            .find(|variation| variation.name.eq_ignore_ascii_case(name))
    }

    fn add(&mut self, variation: &'static Variation) {
        if let Some(old) = self.named(variation.name) {
            self.own.retain(|&own| own != old);
            self.attributes.retain(|_, &mut (own, _)| own != old);
        }
        self.own.push(variation);
        list(variation, &mut self.attributes);
    }

    fn add_folder(&mut self, folder: &Path) -> io::Result<()> {
        let mut paths = folder
            .read_dir()?
            .map(|entry| Ok(entry?.path()))
            .collect::<io::Result<Vec<_>>>()?;
        paths.sort();
        for path in paths {
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            let is_wgsl = path
                .extension()
                .is_some_and(|extension| extension.eq_ignore_ascii_case("wgsl"));
            // Editors keep their drafts and locks in hidden files.
            if is_wgsl && !name.starts_with('.') && path.is_file() {
                let source = read_source(&path).map_err(|error| error.to_string());
                match source.and_then(|source| intern(&name, &source, Home::File(path.clone()))) {
                    Ok(variation) => self.add(variation),
                    Err(why) => self.problems.push(format!("{}: {why}", path.display())),
                }
            }
        }
        Ok(())
    }
}

impl Term {
    /// The named built-in variation with its default parameters, if there is such a variation. With `pre_` or `post_`
    /// before its name, it acts before or after the others.
    pub fn new(name: &str, weight: f64) -> Option<Self> {
        Catalog::default().term(name, weight)
    }
}

impl Xform {
    /// The term of the named built-in variation, added with weight 0 if the xform has none.
    pub fn variation(&mut self, name: &str) -> Option<&mut Term> {
        Some(self.term(Term::new(name, 0.0)?, 0))
    }
}

/// Splits an attribute's name into the plain name and the number of earlier uses of its variation.
///
/// A variation's second use in an xform is `name.1` and `name_power.1`, or in JWildfire `name#1#` and `name#1#_power`.
pub(crate) fn without_repeat(name: &str) -> (String, usize) {
    let ours = || {
        name.rsplit_once('.')
            .map(|(plain, repeat)| (plain.to_owned(), repeat))
    };
    let jwildfire = || {
        let (start, (repeat, end)) = name
            .split_once('#')
            .and_then(|(start, rest)| Some((start, rest.split_once('#')?)))?;
        Some((format!("{start}{end}"), repeat))
    };
    let repeated = jwildfire()
        .or_else(ours)
        .and_then(|(plain, repeat)| Some((plain, repeat.parse().ok()?)));
    repeated.unwrap_or_else(|| (name.to_owned(), 0))
}

/// Enters each attribute of a variation.
fn list(variation: &'static Variation, attributes: &mut Attributes) {
    attributes.extend(
        variation
            .attributes()
            .map(|(name, parameter)| (name, (variation, parameter))),
    );
}

/// Reads a variation's file. Of one that is too large it reads just enough to show that, even in UTF-16.
fn read_source(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(2 * SOURCE_BYTES as u64 + 4)
        .read_to_end(&mut bytes)?;
    Ok(decode(&bytes).text.replace("\r\n", "\n"))
}

/// Terms refer to their variations for as long as the program runs, so each distinct variation is leaked once.
fn intern(name: &str, source: &str, home: Home) -> Result<&'static Variation, String> {
    type Kept = HashMap<(String, String, Home), &'static Variation>;
    static KEPT: LazyLock<Mutex<Kept>> = LazyLock::new(Mutex::default);
    let plain = name
        .chars()
        .all(|c| c.is_ascii_alphanumeric() || c == '_' || c == '-');
    if !plain || !name.starts_with(|c: char| c.is_ascii_alphabetic()) || name.len() > 100 {
        let name = excerpt(name);
        return Err(format!(
            "a variation's name is a letter and then up to 99 letters, digits, _ or -, unlike `{name}`"
        ));
    }
    let is_other = OTHER_XFORM_ATTRIBUTES
        .iter()
        .any(|other| other.eq_ignore_ascii_case(name));
    if is_other || Xform::parameter(name).is_some() {
        return Err(format!(
            "`{name}` is an attribute of every xform, so it cannot name a variation"
        ));
    }
    if source.len() > SOURCE_BYTES {
        return Err(format!(
            "the source of `{name}` is larger than the limit of {} KiB",
            SOURCE_BYTES >> 10
        ));
    }
    let mut kept = KEPT.lock();
    let keep = |(name, source, home): &(String, String, Home)| {
        &*Box::leak(Box::new(Variation::new(
            name.clone().leak(),
            source.clone().leak(),
            home.clone(),
        )))
    };
    Ok(kept
        .entry((name.into(), source.into(), home))
        .or_insert_with_key(keep))
}
