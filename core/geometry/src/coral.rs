//! Diffusion-limited aggregation in space.

use std::collections::HashMap;
use std::f64::consts::TAU;

use crate::random::Marsaglia;
use crate::vector::Vector;
use crate::{Inputs, Table};

/// The most steps of all the particles together.
const MOST_STEPS: u32 = 60_000_000;
const STEPS: [(usize, f64); 6] = [
    (0, 0.9),
    (1, -0.9),
    (0, -0.9),
    (2, -0.9),
    (2, 0.9),
    (1, 0.9),
];

struct Node {
    place: Vector,
    parent: usize,
    /// The links between it and the root, and the most that one of its descendants has.
    depth: u32,
    deepest: u32,
}

/// Eight numbers for each node, starting with the root: its place and its share of the way from the root to its
/// furthest tip, and the same of its parent.
///
/// Unless `single_thread` is set, JWildfire grows another cluster for each render, so any is right.
pub fn nodes(inputs: &Inputs) -> Table {
    if ["node_obj_filename", "junct_obj_filename"]
        .iter()
        .any(|name| !inputs.text(name).is_empty())
    {
        return Err("meshes for its nodes and junctions are not supported".into());
    }
    let mut nodes = grow(inputs)?;
    for index in (1..nodes.len()).rev() {
        let Node {
            parent, deepest, ..
        } = nodes[index];
        nodes[parent].deepest = nodes[parent].deepest.max(deepest);
    }
    let numbers = |node: &Node| {
        node.place
            .numbers()
            .into_iter()
            .chain([node.depth as f32 / node.deepest.max(1) as f32])
    };
    Ok(nodes
        .iter()
        .flat_map(|node| numbers(node).chain(numbers(&nodes[node.parent])))
        .collect())
}

fn grow(inputs: &Inputs) -> Result<Vec<Node>, String> {
    let (count, glue) = (
        inputs.within("max_iter", 0..=50_000)?,
        inputs.number("glue_radius").max(0.1),
    );
    let force = ["force_x", "force_y", "force_z"].map(|name| inputs.number(name));
    let mut random = Marsaglia::new(inputs.whole("seed"));
    let mut nodes = vec![Node {
        place: Vector::default(),
        parent: 0,
        depth: 0,
        deepest: 0,
    }];
    // A node is listed in its own cube and in all that touch it.
    let mut nearby = HashMap::<[i16; 3], Vec<usize>>::new();
    let cube = |place: Vector| place.0.map(|part| (part / glue).floor() as i16);
    let (mut radius, mut lost, mut steps) = (3.0, 9.0, 0);
    while nodes.len() < count {
        let newest = nodes.len() - 1;
        let [x, y, z] = cube(nodes[newest].place);
        for n in 0..27 {
            let key = [
                x.wrapping_add(n % 3 - 1),
                y.wrapping_add(n / 3 % 3 - 1),
                z.wrapping_add(n / 9 - 1),
            ];
            nearby.entry(key).or_default().push(newest);
        }
        let (place, parent) = 'found: loop {
            let ([x, y], (sine, cosine)) = (random.direction(), (TAU * random.uniform()).sin_cos());
            let mut place = Vector([radius * sine * x, radius * sine * y, radius * cosine]);
            loop {
                let (axis, step) = STEPS[((6.0 * random.uniform()) as usize).min(5)];
                place.0[axis] = place.0[axis] + step + force[axis];
                let is_near = place.length() <= radius + glue;
                let candidates = is_near
                    .then(|| nearby.get(&cube(place)))
                    .flatten()
                    .map_or(&[][..], Vec::as_slice);
                steps += 1 + 2 * u32::from(is_near) + candidates.len() as u32 / 4;
                if steps > MOST_STEPS {
                    return Err(format!(
                        "the cluster needs more steps than the limit of {MOST_STEPS}; lower `max_iter` or change `seed`"
                    ));
                }
                let gaps = candidates
                    .iter()
                    .map(|&node| ((nodes[node].place - place).length(), node));
                if let Some((_, parent)) = gaps
                    .filter(|&(gap, _)| gap <= glue)
                    .min_by(|a, b| a.0.total_cmp(&b.0))
                {
                    break 'found (place, parent);
                }
                if place.length() > lost {
                    steps += 8;
                    break;
                }
            }
        };
        if place.length() > radius {
            (radius, lost) = (place.length(), 2.1 * place.length());
        }
        let depth = nodes[parent].depth + 1;
        nodes.push(Node {
            place,
            parent,
            depth,
            deepest: depth,
        });
    }
    Ok(nodes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_node_is_within_the_glues_reach_of_an_earlier_one() {
        let inputs = Inputs::of(&[
            ("max_iter", 320.0),
            ("glue_radius", 1.0),
            ("seed", 9.0),
            ("force_x", 0.0),
            ("force_y", 0.0),
            ("force_z", 0.1),
        ]);
        let nodes = grow(&inputs).unwrap();
        assert_eq!(nodes.len(), 320);
        for (index, node) in nodes.iter().enumerate().skip(1) {
            assert!(node.parent < index && (node.place - nodes[node.parent].place).length() <= 1.0);
        }
    }
}
