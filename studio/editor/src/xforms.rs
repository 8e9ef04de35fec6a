//! Adding and removing a layer's xforms, while keeping xaos and the solo xform consistent.

use flamewright_flame::{Layer, MAX_XFORMS, Term, Xform};

use crate::links;

/// Names one xform of a layer by its index, which counts from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum XformId {
    Numbered(usize),
    /// Only JWildfire's flames have more than one final xform.
    Final(usize),
}

impl XformId {
    /// The layer's ordinary xforms and then its final ones.
    pub fn all(layer: &Layer) -> impl DoubleEndedIterator<Item = Self> + use<> {
        let finals = layer.finals.len();
        (0..layer.xforms.len())
            .map(Self::Numbered)
            .chain((0..finals).map(Self::Final))
    }

    /// The xform's number as the user sees it, such as `2` or `Final`.
    pub fn label(self) -> String {
        match self {
            Self::Numbered(index) => (index + 1).to_string(),
            Self::Final(0) => "Final".into(),
            Self::Final(index) => format!("Final {}", index + 1),
        }
    }

    pub fn of(self, layer: &Layer) -> Option<&Xform> {
        match self {
            Self::Numbered(index) => layer.xforms.get(index),
            Self::Final(index) => layer.finals.get(index),
        }
    }

    pub fn of_mut(self, layer: &mut Layer) -> Option<&mut Xform> {
        match self {
            Self::Numbered(index) => layer.xforms.get_mut(index),
            Self::Final(index) => layer.finals.get_mut(index),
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
pub fn xaos(layer: &Layer, from: usize, to: usize) -> f64 {
    layer.xforms[from].chaos.get(to).copied().unwrap_or(1.0)
}

pub fn set_xaos(layer: &mut Layer, from: usize, to: usize, factor: f64) {
    let row = &mut layer.xforms[from].chaos;
    row.resize(row.len().max(to + 1), 1.0);
    row[to] = factor;
    drop_trailing_ones(row);
}

/// Drops the ones at the end of a row of xaos, which means the same without them.
pub fn drop_trailing_ones(row: &mut Vec<f64>) {
    row.truncate(
        row.iter()
            .rposition(|&factor| factor != 1.0)
            .map_or(0, |last| last + 1),
    );
}

/// Returns whether `more` xforms can be added. It also drops xaos entries of absent xforms, which files may
/// hold and a new xform must not inherit.
pub(crate) fn prepare_to_add(layer: &mut Layer, more: usize) -> bool {
    let count = layer.xforms.len();
    layer
        .xforms
        .iter_mut()
        .for_each(|xform| xform.chaos.truncate(count));
    count + more <= MAX_XFORMS
}

/// Adds a `linear` xform with the mean weight. Returns `None` if the layer is full.
pub fn add(layer: &mut Layer) -> Option<XformId> {
    let count = layer.xforms.len();
    let mean = layer.xforms.iter().map(|xform| xform.weight).sum::<f64>() / count as f64;
    prepare_to_add(layer, 1).then(|| {
        layer.xforms.push(linear(
            if mean > 0.0 { mean } else { 0.5 },
            (count as f64 * 0.618).fract(),
            0.5,
        ));
        links::keep_apart(layer, count..count + 1);
        XformId::Numbered(count)
    })
}

/// Adds a copy of an xform, with the original's row and column of xaos. Returns `None` if the layer is full.
pub fn duplicate(layer: &mut Layer, index: usize) -> Option<XformId> {
    let copy = layer.xforms.len();
    prepare_to_add(layer, 1).then(|| {
        layer.xforms.extend_from_within(index..=index);
        (0..=copy).for_each(|from| set_xaos(layer, from, copy, xaos(layer, from, index)));
        XformId::Numbered(copy)
    })
}

/// Switches the final xform on, adding one if there is none.
pub fn add_final(layer: &mut Layer) -> XformId {
    if layer.finals.is_empty() {
        layer.finals.push(linear(0.0, 0.0, 0.0));
    }
    layer.finals_enabled = true;
    XformId::Final(0)
}

pub fn add_symmetry(layer: &mut Layer, kind: i32) {
    if prepare_to_add(layer, kind.unsigned_abs() as usize) {
        let count = layer.xforms.len();
        layer.add_symmetry(kind);
        links::keep_apart(layer, count..layer.xforms.len());
    }
}

/// Removes an xform, unless it is the only ordinary one.
///
/// If xaos let an xform be followed only by the removed one, it gets the removed one's row of xaos. An xform that was
/// linked to the removed one takes its place.
pub fn delete(layer: &mut Layer, id: XformId) {
    match id {
        XformId::Numbered(index) => delete_numbered(layer, index),
        XformId::Final(index) => {
            if index < layer.finals.len() {
                layer.finals.remove(index);
            }
            layer.finals_enabled |= layer.finals.is_empty();
        }
    }
}

fn delete_numbered(layer: &mut Layer, index: usize) {
    if layer.xforms.len() < 2 {
        return;
    }
    links::bypass(layer, index);
    layer
        .xforms
        .iter_mut()
        .filter(|xform| index < xform.chaos.len())
        .for_each(|xform| {
            xform.chaos.remove(index);
            drop_trailing_ones(&mut xform.chaos);
        });
    let deleted = layer.xforms.remove(index);
    for from in 0..layer.xforms.len() {
        for row in [&deleted.chaos, &Vec::new()] {
            if layer.odds_after(Some(from)).all(|odds| odds == 0.0) {
                layer.xforms[from].chaos.clone_from(row);
            }
        }
    }
    layer.solo_xform = layer
        .solo_xform
        .filter(|&solo| solo != index)
        .map(|solo| solo - usize::from(solo > index));
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_rows(rows: &[&[f64]]) -> Layer {
        let mut layer = Layer::default();
        layer.xforms = rows.iter().map(|_| linear(1.0, 0.0, 0.5)).collect();
        layer
            .xforms
            .iter_mut()
            .zip(rows)
            .for_each(|(xform, row)| xform.chaos = row.to_vec());
        layer
    }

    fn table(layer: &Layer) -> Vec<Vec<f64>> {
        let count = layer.xforms.len();
        (0..count)
            .map(|from| (0..count).map(|to| xaos(layer, from, to)).collect())
            .collect()
    }

    #[test]
    fn a_copy_gets_the_row_and_the_column_and_a_new_xform_no_stale_entry() {
        let mut layer = with_rows(&[&[2.0, 3.0, 9.0, 9.0], &[0.0]]);
        duplicate(&mut layer, 0);
        add(&mut layer);
        assert_eq!(
            table(&layer),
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
        let mut layer = with_rows(&[&[]]);
        layer.finals = [0.1, 0.2, 0.3].map(|color| linear(0.0, color, 0.0)).into();
        delete(&mut layer, XformId::Final(0));
        let colors: Vec<_> = XformId::all(&layer)
            .skip(1)
            .map(|id| id.of(&layer).unwrap().color)
            .collect();
        assert_eq!(colors, [0.2, 0.3]);
    }

    #[test]
    fn deleting_closes_the_gap_and_leaves_no_dead_end() {
        let mut layer = with_rows(&[&[0.0, 1.0, 0.0], &[0.0, 5.0, 7.0], &[4.0]]);
        layer.solo_xform = Some(2);
        delete(&mut layer, XformId::Numbered(1));
        assert_eq!(
            (table(&layer), layer.solo_xform),
            (vec![vec![0.0, 7.0], vec![4.0, 1.0]], Some(1))
        );
        for _ in 0..2 {
            let last = layer.xforms.len() - 1;
            delete(&mut layer, XformId::Numbered(last));
        }
        assert_eq!((table(&layer), layer.solo_xform), (vec![vec![4.0]], None));
    }
}
