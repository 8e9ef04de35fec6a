//! WGSL that naga has parsed and validated.

use std::collections::HashMap;
use std::error::Error;
use std::ops::Range;

use flamewright_shaders::{Fault, RENAMED};
use naga::valid::{Capabilities, ValidationFlags, Validator};
use naga::{AddressSpace, Function, Module, Scalar, Span, TypeInner};
use parking_lot::Mutex;

use super::literals;

#[derive(Debug)]
pub struct ParsedWgsl {
    pub(super) module: Module,
    /// The byte at which the variation's own text ends and the prelude begins.
    own_length: usize,
    text: String,
    /// The literals that have been read again as f64s, by their place and their bits as an f32.
    exact: Mutex<HashMap<(Range<usize>, u32), f64>>,
}

impl ParsedWgsl {
    pub fn parse(own: &str, prelude: &str) -> Result<Self, Fault> {
        let mut source = Self {
            module: Module::default(),
            own_length: own.len(),
            text: format!("{own}\n{prelude}"),
            exact: Mutex::default(),
        };
        // The variation's own text goes first, so that places in it are those of its file.
        source.module = naga::front::wgsl::parse_str(&source.text).map_err(|error| {
            // A bracket or a comment that is left open shows as a mistake only in the prelude.
            let at = error.labels().find_map(|(span, _)| source.own_place(span));
            let sentences: Vec<_> = [error.message()].into_iter().chain(error.notes()).collect();
            Fault::new(at.unwrap_or(own.trim_end().len()), sentences.join("; "))
        })?;
        source.check_it_only_computes(own)?;
        source.validate()?;
        Ok(source)
    }

    fn check_it_only_computes(&self, own: &str) -> Result<(), Fault> {
        let variables = &self.module.global_variables;
        let outside = variables
            .iter()
            .find(|(_, variable)| variable.space != AddressSpace::Private);
        if let Some((handle, _)) = outside {
            let at = self.own_place(variables.get_span(handle)).unwrap_or(0);
            let message =
                "a variation can only compute: it has no buffers, textures or shared memory";
            return Err(Fault::new(at, message));
        }
        if let Some(naga::EntryPoint { name, .. }) = self.module.entry_points.first() {
            let message = format!("`{name}` is an entry point, which a variation cannot have");
            return Err(Fault::new(own.find('@').unwrap_or(0), message));
        }
        Ok(())
    }

    fn validate(&self) -> Result<(), Fault> {
        let mut validator = Validator::new(ValidationFlags::all(), Capabilities::empty());
        let Err(error) = validator.validate(&self.module) else {
            return Ok(());
        };
        let at = error
            .spans()
            .filter_map(|&(span, _)| self.own_place(span))
            .last();
        let causes = std::iter::successors(Some(error.as_inner() as &dyn Error), |&cause| {
            cause.source()
        });
        let innermost = causes.last().map(ToString::to_string);
        Err(Fault::new(at.unwrap_or(0), innermost.unwrap_or_default()))
    }

    /// The literal at a place, with all the digits of an f64.
    pub(super) fn exact_literal(&self, value: f32, span: Span) -> f64 {
        let place = span.to_range().unwrap_or_default();
        let read = || {
            literals::exact(
                value,
                self.text.get(place.clone()).unwrap_or_default(),
                &self.text,
            )
        };
        *self
            .exact
            .lock()
            .entry((place.clone(), value.to_bits()))
            .or_insert_with(read)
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

    /// The place among the module's variables of one of the prelude's.
    pub(super) fn shared_variable(&self, name: &str) -> Option<usize> {
        let variables = &self.module.global_variables;
        variables.iter().position(|(handle, variable)| {
            self.shared_name(&variable.name, variables.get_span(handle)) == Some(name)
        })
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
