//! WGSL that naga has parsed and validated.

use std::error::Error;

use flamewright_shaders::{Fault, RENAMED};
use naga::valid::{Capabilities, ValidationFlags, Validator};
use naga::{AddressSpace, Function, Module, Scalar, Span, TypeInner};

#[derive(Debug)]
pub struct Source {
    pub(super) module: Module,
    /// The byte at which its own text ends and the prelude begins.
    own_length: usize,
}

impl Source {
    pub fn parse(own: &str, prelude: &str) -> Result<Self, Fault> {
        let mut source = Self {
            module: Module::default(),
            own_length: own.len(),
        };
        // Its own text goes first, so that places in it are those of its file.
        source.module =
            naga::front::wgsl::parse_str(&format!("{own}\n{prelude}")).map_err(|error| {
                // What is left open at the end of the text shows only in the prelude.
                let at = error
                    .labels()
                    .find_map(|(span, _)| source.own_place(span))
                    .unwrap_or(own.trim_end().len());
                Fault::new(
                    at,
                    [error.message()]
                        .into_iter()
                        .chain(error.notes())
                        .collect::<Vec<_>>()
                        .join("; "),
                )
            })?;
        let variables = &source.module.global_variables;
        if let Some((handle, _)) = variables
            .iter()
            .find(|(_, variable)| variable.space != AddressSpace::Private)
        {
            let at = source.own_place(variables.get_span(handle)).unwrap_or(0);
            return Err(Fault::new(
                at,
                "a variation can only compute: it has no buffers, textures or shared memory",
            ));
        }
        if let Some(entry) = source.module.entry_points.first() {
            let at = own.find('@').unwrap_or(0);
            return Err(Fault::new(
                at,
                format!(
                    "`{}` is an entry point, which a variation cannot have",
                    entry.name
                ),
            ));
        }
        Validator::new(ValidationFlags::all(), Capabilities::empty())
            .validate(&source.module)
            .map_err(|error| {
                let at = error
                    .spans()
                    .filter_map(|&(span, _)| source.own_place(span))
                    .last()
                    .unwrap_or(0);
                let causes =
                    std::iter::successors(Some(error.as_inner() as &dyn Error), |&cause| {
                        cause.source()
                    });
                Fault::new(
                    at,
                    causes.last().map(ToString::to_string).unwrap_or_default(),
                )
            })?;
        Ok(source)
    }

    pub(super) fn function(&self, name: &str) -> Option<&Function> {
        let mut functions = self.module.functions.iter().map(|(_, function)| function);
        functions.find(|function| function.name.as_deref() == Some(name))
    }

    /// For each argument of a function and then its result: how many f32s it is, or 0 if it is of another type.
    pub fn signature(&self, name: &str) -> Option<Vec<usize>> {
        let function = self.function(name)?;
        let types = function
            .arguments
            .iter()
            .map(|argument| argument.ty)
            .chain(function.result.as_ref().map(|r| r.ty));
        let reals = |ty| match self.module.types[ty].inner {
            TypeInner::Scalar(Scalar::F32) => 1,
            TypeInner::Vector {
                scalar: Scalar::F32,
                size,
            } => size as usize,
            _ => 0,
        };
        Some(types.map(reals).collect())
    }

    /// The byte at which a function is declared.
    pub fn place_of(&self, name: &str) -> Option<usize> {
        let (handle, _) = self
            .module
            .functions
            .iter()
            .find(|(_, function)| function.name.as_deref() == Some(name))?;
        self.own_place(self.module.functions.get_span(handle))
    }

    pub(super) fn own_place(&self, span: Span) -> Option<usize> {
        span.to_range()
            .map(|range| range.start)
            .filter(|&start| start < self.own_length)
    }

    /// The name by which the prelude knows an item, if it is the prelude's.
    pub(super) fn shared_name<'a>(&self, name: &'a Option<String>, span: Span) -> Option<&'a str> {
        let name = name.as_deref().filter(|_| self.own_place(span).is_none())?;
        Some(name.strip_prefix(RENAMED).unwrap_or(name))
    }
}
