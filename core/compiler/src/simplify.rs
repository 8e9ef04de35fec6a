//! Simplifies operations as they are added to a graph: constants fold, and signs and uniform factors merge.

use crate::graph::Graph;
use crate::ir::{Id, Node};
use crate::op::Op;

impl Graph {
    fn value(&self, id: Id) -> Option<f64> {
        self.node(id).value()
    }

    /// The operands of `id`, if it applies `op` and varies from point to point.
    fn varying(&self, op: Op, id: Id) -> Option<[Id; 3]> {
        match self.node(id) {
            Node::Apply(found, operands) if found == op && !self.facts(id).uniform => {
                Some(operands)
            }
            _ => None,
        }
    }

    /// The node for an operation, or a simpler one with the same value.
    pub fn apply(&mut self, op: Op, operands: &[Id]) -> Id {
        let mut operands = operands.to_vec();
        if matches!(
            op,
            Op::Add | Op::Mul | Op::Min | Op::Max | Op::Equal | Op::And | Op::Or
        ) {
            // Constants come first, and then uniform operands, so that the rules need only look for them on one side.
            operands.sort_by_key(|&id| (self.value(id).is_none(), !self.facts(id).uniform, id));
        }
        let node = Node::apply(op, &operands);
        let Node::Apply(_, ids) = node else {
            unreachable!()
        };
        if let [Some(a), Some(b), Some(c)] = ids.map(|id| self.value(id))
            && op != Op::Select
        {
            let value = op.apply([a, b, c]);
            // WGSL cannot spell infinity or NaN. Left unfolded, they reach the device as parameters.
            if value.abs() <= f32::MAX.into() {
                return self.intern(match op {
                    _ if op.is_boolean() => Node::Truth(value != 0.0),
                    _ if op.gives_word() => Node::Word(value as u32),
                    _ => Node::constant(value),
                });
            }
        }
        self.simplify(op, ids).unwrap_or_else(|| self.intern(node))
    }

    fn simplify(&mut self, op: Op, [a, b, c]: [Id; 3]) -> Option<Id> {
        match (op, self.value(a), self.value(b)) {
            (Op::Add | Op::Or, Some(0.0), _) | (Op::Mul | Op::And, Some(1.0), _) => return Some(b),
            (Op::Mul | Op::And, Some(0.0), _)
            | (Op::Or, Some(1.0), _)
            | (Op::Sub, _, Some(0.0)) => return Some(a),
            (Op::Sub, Some(0.0), _) => return Some(self.apply(Op::Neg, &[b])),
            (Op::Select, Some(truth), _) => return Some(if truth != 0.0 { b } else { c }),
            _ => {}
        }
        let negated = |id| self.varying(Op::Neg, id).map(|[inner, ..]| inner);
        let scaled = |id| {
            self.varying(Op::Mul, id)
                .filter(|&[factor, ..]| self.facts(factor).uniform)
        };
        // Signs move outwards until a sum or a uniform factor absorbs them, and uniform factors merge.
        Some(match (op, negated(a), negated(b)) {
            (Op::Neg, Some(inner), _) => inner,
            (Op::Add, _, Some(b)) => self.apply(Op::Sub, &[a, b]),
            (Op::Add, Some(a), _) => self.apply(Op::Sub, &[b, a]),
            (Op::Sub, _, Some(b)) => self.apply(Op::Add, &[a, b]),
            (Op::Mul, _, Some(b)) if self.facts(a).uniform => {
                let factor = self.apply(Op::Neg, &[a]);
                self.apply(Op::Mul, &[factor, b])
            }
            (Op::Mul, x, y) if x.is_some() || y.is_some() => {
                let product = self.apply(Op::Mul, &[x.unwrap_or(a), y.unwrap_or(b)]);
                if x.is_some() && y.is_some() {
                    product
                } else {
                    self.apply(Op::Neg, &[product])
                }
            }
            (Op::Mul, ..) if self.facts(a).uniform => {
                let [inner_factor, rest, _] = scaled(b)?;
                let factor = self.apply(Op::Mul, &[a, inner_factor]);
                self.apply(Op::Mul, &[factor, rest])
            }
            (Op::Recip, ..) => self.apply(Op::Rsqrt, &self.varying(Op::Sqrt, a)?[..1]),
            (Op::Abs, ..) if self.facts(a).non_negative => a,
            (Op::Wrap, ..) if self.facts(a).bounded => a,
            (Op::Select, ..) if b == c => b,
            (Op::Not, ..) => self.varying(Op::Not, a)?[0],
            (Op::Select, ..) if self.facts(b).boolean => {
                let otherwise = self.apply(Op::Not, &[a]);
                let cases = [
                    self.apply(Op::And, &[a, b]),
                    self.apply(Op::And, &[otherwise, c]),
                ];
                self.apply(Op::Or, &cases)
            }
            _ => return None,
        })
    }

    /// If a node is p·x + q·y + r for the first two inputs x and y, with uniform p, q and r, gives those three.
    pub fn affine_form(&mut self, id: Id) -> Option<[Id; 3]> {
        let [zero, one] = [0.0, 1.0].map(|value| self.constant(value));
        let uses = self.with_outputs(vec![id]).uses();
        let mut forms: Vec<[Id; 3]> = Vec::new();
        for (id, &uses) in uses[..=id].iter().enumerate() {
            let form = match self.node(id) {
                _ if self.facts(id).uniform || uses == 0 => [zero, zero, id],
                Node::Input(0) => [one, zero, zero],
                Node::Input(1) => [zero, one, zero],
                Node::Apply(op @ (Op::Add | Op::Sub), [a, b, _]) => {
                    std::array::from_fn(|index| self.apply(op, &[forms[a][index], forms[b][index]]))
                }
                Node::Apply(Op::Mul, [factor, rest, _]) if self.facts(factor).uniform => {
                    forms[rest].map(|part| self.apply(Op::Mul, &[factor, part]))
                }
                _ => return None,
            };
            forms.push(form);
        }
        forms.pop()
    }
}

#[cfg(test)]
mod rule_tests;
#[cfg(test)]
mod tests;
