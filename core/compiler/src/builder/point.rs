//! A point on its way through a routine, and the channels that carry it from step to step.

use crate::channel::{Channel, POINT_VALUES};
use crate::graph::Graph;
use crate::ir::{Id, Node};
use crate::op::Op;

#[derive(Debug, Clone)]
pub struct Point {
    pub place: [Id; 3],
    pub color: Id,
    pub hidden: Id,
    /// The meanings of [`Channel::Lost`] and [`Channel::Spoiled`].
    pub lost: Id,
    pub spoiled: Id,
    pub rgb: [Id; 3],
    /// A variation of the last xform has set `rgb`.
    pub has_rgb: Id,
    pub modulation: [Id; 4],
    pub material: Id,
    /// A loop with a run-time count has used up its rounds.
    pub out_of_rounds: Id,
    pub memory: Vec<Id>,
}

impl Point {
    /// The point that a routine is given. Whatever it has no channel for is 0.
    pub fn given(graph: &mut Graph, channels: &[Channel], memory: usize) -> Self {
        let [x, y, color] = [0, 1, 2].map(|index| graph.intern(Node::Input(index)));
        let (zero, never) = (graph.constant(0.0), graph.truth(false));
        let mut input =
            |channel| input_of(channels, channel).map_or(zero, |input| graph.intern(input));
        let point = Self {
            place: [x, y, input(Channel::Z)],
            color,
            hidden: input(Channel::Hidden),
            lost: input(Channel::Lost),
            spoiled: input(Channel::Spoiled),
            rgb: std::array::from_fn(|index| input(Channel::Rgb(index))),
            has_rgb: never,
            modulation: std::array::from_fn(|index| input(Channel::Modulation(index))),
            material: input(Channel::Material),
            out_of_rounds: never,
            memory: (0..memory)
                .map(|index| input(Channel::Memory(index)))
                .collect(),
        };
        Self {
            hidden: graph.apply(Op::Less, &[zero, point.hidden]),
            lost: graph.apply(Op::Less, &[zero, point.lost]),
            ..point
        }
    }

    /// Each channel that can carry a part of the point, with that part.
    pub fn channels(&self, graph: &mut Graph) -> Vec<(Channel, Id)> {
        let numbered = |channel: fn(usize) -> Channel, ids: &[Id]| {
            Vec::from_iter((0..).map(channel).zip(ids.iter().copied()))
        };
        let single = vec![
            (Channel::Z, self.place[2]),
            (Channel::Hidden, graph.stored(self.hidden)),
            (Channel::Lost, graph.stored(self.lost)),
            (Channel::Spoiled, self.spoiled),
            (Channel::Material, self.material),
        ];
        [
            single,
            numbered(Channel::Rgb, &self.rgb),
            numbered(Channel::Modulation, &self.modulation),
            numbered(Channel::Memory, &self.memory),
        ]
        .concat()
    }

    pub fn ids_mut(&mut self) -> impl Iterator<Item = &mut Id> {
        let single = [
            &mut self.color,
            &mut self.hidden,
            &mut self.has_rgb,
            &mut self.material,
            &mut self.out_of_rounds,
        ];
        let lists = [
            &mut self.place[..],
            &mut self.rgb,
            &mut self.modulation,
            &mut self.memory,
        ];
        lists.into_iter().flatten().chain(single)
    }

    /// Becomes `other` where the condition holds.
    pub fn replace_if(&mut self, graph: &mut Graph, condition: Id, mut other: Self) {
        for (own, other) in self.ids_mut().zip(other.ids_mut()) {
            *own = graph.apply(Op::Select, &[condition, *other, *own]);
        }
    }
}

/// The input that holds a channel, if the walker has that channel.
pub fn input_of(channels: &[Channel], channel: Channel) -> Option<Node> {
    let index = channels.iter().position(|&other| other == channel)?;
    Some(Node::Input(POINT_VALUES + index))
}
