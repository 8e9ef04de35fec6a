//! What scripts do with xforms: add and move them, and reach their variations and xaos.

use std::rc::Rc;

use flamewright_editor::triangle::rotated_and_scaled;
use flamewright_editor::xforms::{self, XformId};
use flamewright_flame::{Affine, Catalog, Layer, MAX_XFORMS, Term, Xform};
use rhai::{Dynamic, Engine};

use crate::Fallible;
use crate::handle::{Handle, World};
use crate::parameters::{self, number, numbers};

/// The variations of one xform, which is far below what a file can hold.
const MOST_TERMS: usize = 100;

/// Picks the affine or the post affine.
type AffineOf = fn(&mut Xform) -> &mut Affine;

pub fn register(engine: &mut Engine, world: &Rc<World>) {
    let (for_xform, for_final) = (world.clone(), world.clone());
    engine
        .register_fn("add_xform", move |handle: Handle, variation: &str| {
            let term = term(variation, &for_xform.catalog)?;
            let id = xforms::add(&mut *handle.layer_mut()?).ok_or_else(full)?;
            let added = handle.to_xform(handle.layer_index()?, id);
            (added.xform_mut()?).weight = 1.0;
            (added.xform_mut()?).terms = vec![term];
            Fallible::Ok(added)
        })
        .register_fn("set_final", move |handle: Handle, variation: &str| {
            let mut xform = xforms::linear(0.0, 0.0, 0.0);
            xform.terms = vec![term(variation, &for_final.catalog)?];
            let layer = handle.layer_index()?;
            let replaced = std::mem::replace(&mut handle.layer_mut()?.finals, vec![xform]).len();
            handle.layer_mut()?.finals_enabled = true;
            let removals = std::iter::repeat_n((layer, XformId::Final(0)), replaced);
            handle.slot.borrow_mut().removed_xforms.extend(removals);
            Fallible::Ok(handle.to_xform(layer, XformId::Final(0)))
        })
        .register_fn("add_symmetry", |handle: Handle, kind: i64| {
            let mut layer = handle.layer_mut()?;
            if kind.unsigned_abs() > MAX_XFORMS.saturating_sub(layer.xforms.len()) as u64 {
                return Err(full());
            }
            xforms::add_symmetry(&mut layer, kind as i32);
            Ok(())
        });
    let affines: [(&str, AffineOf); 2] = [
        ("", |xform| &mut xform.coefs),
        ("_post", |xform| &mut xform.post),
    ];
    for (suffix, affine) in affines {
        let change = move |handle: Handle, degrees: f64, factor: f64, [x, y]: [f64; 2]| {
            let mut xform = handle.xform_mut()?;
            let [a, b, c, d, e, f] = rotated_and_scaled(affine(&mut xform), degrees, factor);
            *affine(&mut xform) = [a, b, c, d, e + x, f + y];
            Fallible::Ok(())
        };
        engine
            .register_fn(
                format!("rotate{suffix}"),
                move |handle: Handle, degrees: Dynamic| {
                    change(handle, number(&degrees)?, 1.0, [0.0; 2])
                },
            )
            .register_fn(
                format!("scale{suffix}"),
                move |handle: Handle, factor: Dynamic| {
                    change(handle, 0.0, number(&factor)?, [0.0; 2])
                },
            )
            .register_fn(
                format!("translate{suffix}"),
                move |handle: Handle, x: Dynamic, y: Dynamic| {
                    change(handle, 0.0, 1.0, [number(&x)?, number(&y)?])
                },
            );
    }
}

fn full() -> Box<rhai::EvalAltResult> {
    format!("the layer would have more xforms than the limit of {MAX_XFORMS}").into()
}

fn term(name: &str, catalog: &Catalog) -> Fallible<Term> {
    Ok(catalog
        .term(name, 1.0)
        .ok_or_else(|| format!("there is no variation `{name}`"))?)
}

/// Adds a copy of the xform to its layer.
pub fn copy(handle: &Handle) -> Fallible<Handle> {
    let (layer, XformId::Numbered(index)) = handle.xform_place()? else {
        return Err("a final xform cannot be copied".into());
    };
    let id = xforms::duplicate(&mut handle.owner_mut().layers[layer], index).ok_or_else(full)?;
    Ok(handle.to_xform(layer, id))
}

pub fn remove(handle: &Handle) -> Fallible<()> {
    let (layer, id) = handle.xform_place()?;
    if id == XformId::Numbered(0) && handle.owner().layers[layer].xforms.len() == 1 {
        return Err("a layer's only xform cannot be removed; add another first".into());
    }
    xforms::delete(&mut handle.owner_mut().layers[layer], id);
    handle.slot.borrow_mut().removed_xforms.push((layer, id));
    Ok(())
}

/// A row of the table, `xaos`, `variations`, or a variation's weight or parameter. An absent variation weighs 0.
pub fn get(layer: &Layer, id: XformId, name: &str, catalog: &Catalog) -> Option<Dynamic> {
    let xform = id.of(layer)?;
    match name {
        "variations" => Some(xform.terms.iter().map(Term::name).collect()),
        "xaos" => Some(
            (0..layer.xforms.len())
                .map(|to| xform.chaos.get(to).copied().unwrap_or(1.0))
                .collect(),
        ),
        _ => parameters::get(xform, name).or_else(|| {
            let mut own = xform
                .terms
                .iter()
                .flat_map(|term| term.parameters().chain([(term.name(), term.weight)]));
            let own = own
                .find(|(own, _)| own.eq_ignore_ascii_case(name))
                .map(|(_, value)| value);
            let weight_of = |kind: Term| {
                xform
                    .terms
                    .iter()
                    .find(|term| term.same_kind(&kind))
                    .map_or(0.0, |term| term.weight)
            };
            own.or_else(|| catalog.term(name, 0.0).map(weight_of))
                .map(Dynamic::from_float)
        }),
    }
}

/// Sets what [`get`] reads, and returns whether the name is known. A weight of 0 removes a variation.
pub fn set(handle: &Handle, name: &str, value: &Dynamic, catalog: &Catalog) -> Fallible<bool> {
    let (layer, _) = handle.xform_place()?;
    let count = handle.owner().layers[layer].xforms.len();
    let xform = &mut *handle.xform_mut()?;
    if name == "xaos" {
        let mut row = numbers(value)?;
        if row.len() > count || row.iter().any(|&factor| factor < 0.0) {
            return Err(
                format!("xaos is an array of up to {count} numbers, none of them below 0").into(),
            );
        }
        xforms::drop_trailing_ones(&mut row);
        xform.chaos = row;
        return Ok(true);
    }
    if name == "variations" {
        // After `xform.variations.len()`, Rhai may assign the same list back.
        let assigned = parameters::list(value)?
            .into_iter()
            .map(|name| name.to_string());
        let is_same = assigned.eq(xform.terms.iter().map(Term::name));
        return Ok(is_same
            .then_some(true)
            .ok_or("variations are added and removed by setting their weights")?);
    }
    if parameters::set(xform, name, value)? {
        return Ok(true);
    }
    let own = xform
        .terms
        .iter_mut()
        .flat_map(Term::parameters_mut)
        .find(|(own, _)| own.eq_ignore_ascii_case(name));
    if let Some((_, parameter)) = own {
        *parameter = number(value)?;
        return Ok(true);
    }
    let present = xform
        .terms
        .iter()
        .find(|term| term.name().eq_ignore_ascii_case(name));
    let Some(kind) = present.cloned().or_else(|| catalog.term(name, 0.0)) else {
        return Ok(false);
    };
    match number(value)? {
        0.0 => xform.terms.retain(|term| !term.same_kind(&kind)),
        _ if present.is_none() && xform.terms.len() >= MOST_TERMS => {
            return Err(format!(
                "the xform would have more variations than the limit of {MOST_TERMS}"
            )
            .into());
        }
        weight => xform.term(kind, 0).weight = weight,
    }
    Ok(true)
}
