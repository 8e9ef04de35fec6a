//! Adding and removing xforms, with xaos and the solo xform following them.

use flamewright_flame::{Flame, MAX_XFORMS, Term, Xform};

/// One xform of a flame.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Which {
    Numbered(usize),
    /// Counted from 0. Only JWildfire's flames have more than one.
    Final(usize),
}

impl Which {
    pub fn all(flame: &Flame) -> impl DoubleEndedIterator<Item = Self> + use<> {
        let finals = flame.layers[0].finals.len();
        (0..flame.layers[0].xforms.len())
            .map(Self::Numbered)
            .chain((0..finals).map(Self::Final))
    }

    pub fn of(self, flame: &Flame) -> Option<&Xform> {
        match self {
            Self::Numbered(index) => flame.layers[0].xforms.get(index),
            Self::Final(index) => flame.layers[0].finals.get(index),
        }
    }

    pub fn of_mut(self, flame: &mut Flame) -> Option<&mut Xform> {
        match self {
            Self::Numbered(index) => flame.layers[0].xforms.get_mut(index),
            Self::Final(index) => flame.layers[0].finals.get_mut(index),
        }
    }
}

/// An xform that leaves a point where it is.
pub fn linear(weight: f64, color: f64, color_speed: f64) -> Xform {
    let mut xform = Xform::default();
    (xform.weight, xform.color, xform.color_speed) = (weight, color, color_speed);
    xform.terms.extend(Term::new("linear", 1.0));
    xform
}

/// The factor on the weight of xform `to` after xform `from`.
pub fn xaos(flame: &Flame, from: usize, to: usize) -> f64 {
    flame.layers[0].xforms[from]
        .chaos
        .get(to)
        .copied()
        .unwrap_or(1.0)
}

pub fn set_xaos(flame: &mut Flame, from: usize, to: usize, factor: f64) {
    let row = &mut flame.layers[0].xforms[from].chaos;
    row.resize(row.len().max(to + 1), 1.0);
    row[to] = factor;
    row.truncate(
        row.iter()
            .rposition(|&factor| factor != 1.0)
            .map_or(0, |last| last + 1),
    );
}

/// Files keep entries for xforms that are gone, which a new xform must not inherit. False if there is no room for `more`.
fn make_room(flame: &mut Flame, more: usize) -> bool {
    let count = flame.layers[0].xforms.len();
    flame.layers[0]
        .xforms
        .iter_mut()
        .for_each(|xform| xform.chaos.truncate(count));
    count + more <= MAX_XFORMS
}

pub fn add(flame: &mut Flame) -> Option<Which> {
    let count = flame.layers[0].xforms.len();
    let mean = flame.layers[0]
        .xforms
        .iter()
        .map(|xform| xform.weight)
        .sum::<f64>()
        / count as f64;
    make_room(flame, 1).then(|| {
        flame.layers[0].xforms.push(linear(
            if mean > 0.0 { mean / 2.0 } else { 0.5 },
            (count as f64 * 0.618).fract(),
            0.5,
        ));
        Which::Numbered(count)
    })
}

/// Puts a copy at the end, which every xform leads to as it leads to the original.
pub fn duplicate(flame: &mut Flame, index: usize) -> Option<Which> {
    let copy = flame.layers[0].xforms.len();
    make_room(flame, 1).then(|| {
        flame.layers[0].xforms.extend_from_within(index..=index);
        (0..=copy).for_each(|from| set_xaos(flame, from, copy, xaos(flame, from, index)));
        Which::Numbered(copy)
    })
}

pub fn add_final(flame: &mut Flame) -> Which {
    if flame.layers[0].finals.is_empty() {
        flame.layers[0].finals.push(linear(0.0, 0.0, 0.0));
    }
    flame.layers[0].finals_enabled = true;
    Which::Final(0)
}

pub fn add_symmetry(flame: &mut Flame, kind: i32) {
    if make_room(flame, kind.unsigned_abs() as usize) {
        flame.layers[0].add_symmetry(kind);
    }
}

/// Removes an xform, unless it is the only one. One that led only to it leads on to where it led.
pub fn delete(flame: &mut Flame, which: Which) {
    match which {
        Which::Numbered(index) => delete_numbered(flame, index),
        Which::Final(index) => {
            if index < flame.layers[0].finals.len() {
                flame.layers[0].finals.remove(index);
            }
            flame.layers[0].finals_enabled |= flame.layers[0].finals.is_empty();
        }
    }
}

fn delete_numbered(flame: &mut Flame, index: usize) {
    if flame.layers[0].xforms.len() < 2 {
        return;
    }
    flame.layers[0]
        .xforms
        .iter_mut()
        .filter(|xform| index < xform.chaos.len())
        .for_each(|xform| {
            xform.chaos.remove(index);
        });
    let deleted = flame.layers[0].xforms.remove(index);
    for from in 0..flame.layers[0].xforms.len() {
        for row in [&deleted.chaos, &Vec::new()] {
            if flame.layers[0]
                .odds_after(Some(from))
                .all(|odds| odds == 0.0)
            {
                flame.layers[0].xforms[from].chaos.clone_from(row);
            }
        }
    }
    flame.layers[0].solo_xform = flame.layers[0]
        .solo_xform
        .filter(|&solo| solo != index)
        .map(|solo| solo - usize::from(solo > index));
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_rows(rows: &[&[f64]]) -> Flame {
        let mut flame = crate::testing::small_flame();
        flame.layers[0].xforms = rows.iter().map(|_| linear(1.0, 0.0, 0.5)).collect();
        flame.layers[0]
            .xforms
            .iter_mut()
            .zip(rows)
            .for_each(|(xform, row)| xform.chaos = row.to_vec());
        flame
    }

    fn table(flame: &Flame) -> Vec<Vec<f64>> {
        let count = flame.layers[0].xforms.len();
        (0..count)
            .map(|from| (0..count).map(|to| xaos(flame, from, to)).collect())
            .collect()
    }

    #[test]
    fn a_copy_gets_the_row_and_the_column_and_a_new_xform_no_stale_entry() {
        let mut flame = with_rows(&[&[2.0, 3.0, 9.0, 9.0], &[0.0]]);
        duplicate(&mut flame, 0);
        add(&mut flame);
        assert_eq!(
            table(&flame),
            [
                [2.0, 3.0, 2.0, 1.0],
                [0.0, 1.0, 0.0, 1.0],
                [2.0, 3.0, 2.0, 1.0],
                [1.0; 4]
            ]
        );
    }

    #[test]
    fn the_next_final_xform_takes_the_place_of_a_deleted_one() {
        let mut flame = with_rows(&[&[]]);
        flame.layers[0].finals = [0.1, 0.2, 0.3].map(|color| linear(0.0, color, 0.0)).into();
        delete(&mut flame, Which::Final(0));
        let colors: Vec<_> = Which::all(&flame)
            .skip(1)
            .map(|which| which.of(&flame).unwrap().color)
            .collect();
        assert_eq!(colors, [0.2, 0.3]);
    }

    #[test]
    fn deleting_closes_the_gap_and_leaves_no_dead_end() {
        let mut flame = with_rows(&[&[0.0, 1.0, 0.0], &[0.0, 5.0, 7.0], &[4.0]]);
        flame.layers[0].solo_xform = Some(2);
        delete(&mut flame, Which::Numbered(1));
        assert_eq!(
            (table(&flame), flame.layers[0].solo_xform),
            (vec![vec![0.0, 7.0], vec![4.0, 1.0]], Some(1))
        );
        for _ in 0..2 {
            let last = flame.layers[0].xforms.len() - 1;
            delete(&mut flame, Which::Numbered(last));
        }
        assert_eq!(
            (table(&flame), flame.layers[0].solo_xform, flame.check()),
            (vec![vec![4.0]], None, Ok(()))
        );
    }
}
