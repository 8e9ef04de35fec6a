//! WGSL's values as trees of nodes.

use naga::{ArraySize, Handle, ScalarKind, Type, TypeInner};

use super::{Inliner, Stop};
use crate::graph::Graph;
use crate::ir::{Id, Node, Op};

/// Scalars in one value.
const MAX_SIZE: usize = 4096;

#[derive(Debug, Clone, PartialEq)]
pub enum Value {
    Scalar(ScalarKind, Id),
    /// A vector, the columns of a matrix, an array or a struct. What a function without a result gives has no parts.
    Parts(Vec<Value>),
    /// A place in memory, and the indices that lead into the variable there.
    Pointer(usize, Vec<Id>),
}

impl Value {
    pub fn real(id: Id) -> Self {
        Self::Scalar(ScalarKind::Float, id)
    }

    pub fn truth(id: Id) -> Self {
        Self::Scalar(ScalarKind::Bool, id)
    }

    pub fn vector(reals: &[Id]) -> Self {
        Self::Parts(reals.iter().copied().map(Self::real).collect())
    }

    /// Its scalars, in order.
    pub fn ids(&self) -> Vec<Id> {
        match self {
            Self::Scalar(_, id) => vec![*id],
            _ => self.parts().iter().flat_map(Self::ids).collect(),
        }
    }

    pub(super) fn parts(&self) -> &[Self] {
        if let Self::Parts(parts) = self {
            parts
        } else {
            &[]
        }
    }

    /// Its scalars and composites, counted together.
    pub(super) fn size(&self) -> usize {
        1 + self.parts().iter().map(Self::size).sum::<usize>()
    }

    /// 0 for a scalar, 1 for a vector and 2 for a matrix.
    pub(super) fn rank(&self) -> usize {
        self.parts().first().map_or(0, |first| 1 + first.rank())
    }

    /// Applies `each` to the values' first scalars, then to their second and so on. A lone scalar repeats.
    pub(super) fn zip<E>(
        values: &[&Self],
        each: &mut impl FnMut(&[&Self]) -> Result<Self, E>,
    ) -> Result<Self, E> {
        let Some(Self::Parts(longest)) =
            values.iter().find(|value| matches!(value, Self::Parts(_)))
        else {
            return each(values);
        };
        let part = |index| {
            let parts: Vec<_> = values
                .iter()
                .map(|&value| value.parts().get(index).unwrap_or(value))
                .collect();
            Self::zip(&parts, each)
        };
        (0..longest.len())
            .map(part)
            .collect::<Result<_, _>>()
            .map(Self::Parts)
    }
}

impl Graph {
    /// Turns `otherwise` into `value` where the condition holds.
    pub(super) fn select_into(&mut self, condition: Id, value: &Value, otherwise: &mut Value) {
        match (value, otherwise) {
            (Value::Scalar(_, id), Value::Scalar(_, old)) if id != old => {
                *old = self.apply(Op::Select, &[condition, *id, *old]);
            }
            (Value::Parts(parts), Value::Parts(old)) => {
                parts
                    .iter()
                    .zip(old)
                    .for_each(|(part, old)| self.select_into(condition, part, old));
            }
            _ => {}
        }
    }

    /// The parts that an index may pick, each with the condition under which it does.
    fn picked(&mut self, index: Id, parts: usize) -> Vec<(usize, Id)> {
        let places = match self.node(index) {
            Node::Word(place) => place as usize..(place as usize).saturating_add(1).min(parts),
            _ => 0..parts,
        };
        let condition = |place| {
            let word = self.intern(Node::Word(place as u32));
            (place, self.apply(Op::WordEqual, &[word, index]))
        };
        places.map(condition).collect()
    }

    /// An index past the end gives the last part.
    pub(super) fn read(&mut self, whole: &Value, indices: &[Id]) -> Value {
        let (Some((&index, rest)), [.., last]) = (indices.split_first(), whole.parts()) else {
            return whole.clone();
        };
        // The members of a struct, which differ in shape, are always picked this way.
        if let Node::Word(place) = self.node(index) {
            return self.read(whole.parts().get(place as usize).unwrap_or(last), rest);
        }
        let mut value = self.read(last, rest);
        for (place, condition) in self.picked(index, whole.parts().len() - 1) {
            let part = self.read(&whole.parts()[place], rest);
            self.select_into(condition, &part, &mut value);
        }
        value
    }

    /// An index past the end writes nothing.
    pub(super) fn write(
        &mut self,
        whole: &mut Value,
        indices: &[Id],
        value: &Value,
        condition: Id,
    ) {
        match (indices.split_first(), whole) {
            (Some((&index, rest)), Value::Parts(parts)) => {
                for (place, picked) in self.picked(index, parts.len()) {
                    let both = self.apply(Op::And, &[condition, picked]);
                    self.write(&mut parts[place], rest, value, both);
                }
            }
            (_, whole) => self.select_into(condition, value, whole),
        }
    }
}

impl Inliner<'_> {
    pub(super) fn zero(&mut self, ty: Handle<Type>) -> Result<Value, Stop> {
        let mut scalar = |kind| {
            let zero = match kind {
                ScalarKind::Float => Node::constant(0.0),
                ScalarKind::Bool => Node::Truth(false),
                _ => Node::Word(0),
            };
            Value::Scalar(kind, self.graph.intern(zero))
        };
        let repeated = |part: Value, count: usize| match part.size().saturating_mul(count) {
            ..=MAX_SIZE => Ok(Value::Parts(vec![part; count])),
            _ => Err(Stop::from(format!(
                "an array holds more numbers than the limit of {MAX_SIZE}"
            ))),
        };
        let value = match self.source.module.types[ty].inner {
            TypeInner::Scalar(naga::Scalar { kind, .. }) => scalar(kind),
            TypeInner::Vector {
                scalar: naga::Scalar { kind, .. },
                size,
            } => repeated(scalar(kind), size as usize)?,
            TypeInner::Matrix { columns, rows, .. } => repeated(
                repeated(scalar(ScalarKind::Float), rows as usize)?,
                columns as usize,
            )?,
            TypeInner::Array {
                base,
                size: ArraySize::Constant(count),
                ..
            } => repeated(self.zero(base)?, count.get() as usize)?,
            TypeInner::Struct { ref members, .. } => Value::Parts(
                members
                    .iter()
                    .map(|member| self.zero(member.ty))
                    .collect::<Result<_, _>>()?,
            ),
            _ => return Err("a variation cannot use this type".into()),
        };
        self.spend([&value])?;
        Ok(value)
    }
}
