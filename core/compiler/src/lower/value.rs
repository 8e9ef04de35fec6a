//! WGSL's values as trees of nodes.

use naga::ScalarKind;

use crate::graph::Graph;
use crate::ir::{Id, Node};
use crate::op::Op;

/// Selecting among up to so many constants is no slower than loading one.
const MOST_SELECTED: usize = 8;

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

    /// The nodes of its scalars, in order.
    pub fn ids(&self) -> Vec<Id> {
        match self {
            Self::Scalar(_, id) => vec![*id],
            _ => self.parts().iter().flat_map(Self::ids).collect(),
        }
    }

    /// Replaces the node of each scalar, in order.
    pub(super) fn change_ids(values: &mut [Self], change: &mut impl FnMut(Id) -> Id) {
        for value in values {
            match value {
                Self::Scalar(_, id) => *id = change(*id),
                Self::Parts(parts) => Self::change_ids(parts, change),
                Self::Pointer(..) => {}
            }
        }
    }

    pub(super) fn parts(&self) -> &[Self] {
        if let Self::Parts(parts) = self {
            parts
        } else {
            &[]
        }
    }

    /// How many scalars and composites it is made of.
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

    /// The part of a value that the indices lead to. An index past the end gives the last part.
    pub(super) fn read(&mut self, whole: &Value, indices: &[Id]) -> Value {
        let (Some((&index, rest)), [.., last]) = (indices.split_first(), whole.parts()) else {
            return whole.clone();
        };
        // The members of a struct, which differ in shape, are always picked this way.
        if let Node::Word(place) = self.node(index) {
            return self.read(whole.parts().get(place as usize).unwrap_or(last), rest);
        }
        if let Some(part) = self.looked_up(whole.parts(), index) {
            return self.read(&part, rest);
        }
        let mut value = self.read(last, rest);
        for (place, condition) in self.picked(index, whole.parts().len() - 1) {
            let part = self.read(&whole.parts()[place], rest);
            self.select_into(condition, &part, &mut value);
        }
        value
    }

    /// The part of a long array of constant numbers at an index that varies, loaded from a table.
    fn looked_up(&mut self, parts: &[Value], index: Id) -> Option<Value> {
        if parts.len() <= MOST_SELECTED || self.facts(index).uniform {
            return None;
        }
        let word = |id| match self.node(id) {
            Node::Word(word) => Some(word),
            Node::Constant(bits) => Some((f64::from_bits(bits) as f32).to_bits()),
            _ => None,
        };
        let words: Vec<_> = parts
            .iter()
            .flat_map(Value::ids)
            .map(word)
            .collect::<Option<_>>()?;
        let (start, stride) = (self.tables.add(&words), words.len() / parts.len());
        let [length, stride] = [parts.len(), stride].map(|count| self.word(count as u32));
        let index = self.clamped_index(index, length);
        let offset = self.apply(Op::WordMul, &[index, stride]);
        let (mut part, mut places) = ([parts[0].clone()], start..);
        Value::change_ids(&mut part, &mut |first| {
            let place = self.word(places.next().expect("the range has no end"));
            let at = self.apply(Op::WordAdd, &[offset, place]);
            let word = self.intern(Node::Load([at]));
            if self.facts(first).word {
                word
            } else {
                self.apply(Op::FromBits, &[word])
            }
        });
        part.into_iter().next()
    }

    /// Replaces the part that the indices lead to, where the condition holds. An index past the end writes nothing.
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
