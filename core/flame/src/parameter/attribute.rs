//! Reads a parameter from an XML attribute, and writes it to one.

use super::numbers::Kind;
use super::row::{Parameter, Saved};
use crate::Error;
use crate::xml::{Attribute, Element, list};

impl<T> Parameter<T> {
    /// Sets the parameter from an attribute. An unknown word gives the default and a warning, as in flam3.
    pub(crate) fn read(
        &self,
        owner: &mut T,
        attribute: &Attribute,
        warnings: &mut Vec<String>,
    ) -> Result<(), Error> {
        let values = match self.kind {
            Kind::Real | Kind::Radians | Kind::Switch => attribute.numbers(self.count)?,
            Kind::Whole => attribute
                .wholes::<u32>(self.count)?
                .into_iter()
                .map(f64::from)
                .collect(),
            Kind::Index => vec![attribute.whole::<i64>()? as f64],
            Kind::Choice(words) => {
                let found = words
                    .iter()
                    .position(|word| word.eq_ignore_ascii_case(attribute.value.trim()));
                if found.is_none() {
                    warnings.push(
                        attribute
                            .warning(format!("this value is unknown, so {} is used", words[0])),
                    );
                }
                vec![found.unwrap_or(0) as f64]
            }
        };
        for (index, value) in values.into_iter().enumerate() {
            self.set(owner, index, value);
        }
        Ok(())
    }

    /// The value as a file spells it.
    pub fn text(&self, owner: &T) -> String {
        match self.kind {
            Kind::Choice(words) => words[self.get(owner, 0) as usize].into(),
            _ => list(&self.values(owner).collect::<Vec<_>>()),
        }
    }

    /// Adds the parameter's attribute to an element, if it is to be saved. `default` is a default owner.
    pub(crate) fn write(&self, owner: &T, default: &T, element: &mut Element) {
        if self.saved == Saved::Always
            || self.saved == Saved::UnlessDefault && self.differs(owner, default)
        {
            element.set(self.name, self.text(owner));
        }
    }
}
