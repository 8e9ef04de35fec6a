//! Reading and setting by name: `flame.gamma`, which is the same as `flame["gamma"]`.

use std::rc::Rc;

use flamewright_editor::xforms::XformId;
use flamewright_flame::{Flame, Layer, Light, Material, Palette, Xform};
use rhai::{Array, Dynamic, Engine};

use crate::handle::{Handle, Part, World};
use crate::parameters::{self, list};
use crate::{Fallible, xforms};

const LONGEST_NAME: usize = 1000;

pub fn register(engine: &mut Engine, world: &Rc<World>) {
    let (reading, writing) = (world.clone(), world.clone());
    engine
        .register_type_with_name::<Handle>("flame or part of one")
        .register_indexer_get(move |handle: &mut Handle, name: &str| get(handle, name, &reading))
        .register_indexer_set(move |handle: &mut Handle, name: &str, value: Dynamic| {
            set(handle, name, &value, &writing)
        })
        .register_fn("==", |one: Handle, other: Handle| one == other)
        .register_fn("!=", |one: Handle, other: Handle| one != other)
        .register_fn("to_string", |handle: Handle| handle.noun())
        .register_fn("to_debug", |handle: Handle| handle.noun())
        .register_fn("parameters", |handle: Handle| {
            names(&handle)
                .into_iter()
                .map(Dynamic::from)
                .collect::<Array>()
        });
}

/// The names of the handle's rows in the table of parameters.
fn names(handle: &Handle) -> Vec<&'static str> {
    match handle.part {
        Part::Flame => parameters::names::<Flame>(),
        Part::Layer(_) => parameters::names::<Layer>(),
        Part::Xform { .. } => parameters::names::<Xform>(),
        Part::Light(_) => parameters::names::<Light>(),
        Part::Material(_) => parameters::names::<Material>(),
    }
}

/// The handles in a list such as `xforms`, if the name is that of a list.
fn parts(handle: &Handle, name: &str) -> Option<Vec<Handle>> {
    let (flame, layer) = (handle.owner(), handle.layer_index().ok()?);
    let of_flame = |count, part: fn(usize) -> Part| {
        (handle.part == Part::Flame)
            .then(|| (0..count).map(|index| handle.to(part(index))).collect())
    };
    let of_layer = |count, id: fn(usize) -> XformId| {
        Some(
            (0..count)
                .map(|index| handle.to_xform(layer, id(index)))
                .collect(),
        )
    };
    match name {
        "xforms" => of_layer(flame.layers[layer].xforms.len(), XformId::Numbered),
        "finals" => of_layer(flame.layers[layer].finals.len(), XformId::Final),
        "layers" => of_flame(flame.layers.len(), Part::Layer),
        "lights" => of_flame(flame.solid.lights.len(), Part::Light),
        "materials" => of_flame(flame.solid.materials.len(), Part::Material),
        _ => None,
    }
}

fn get(handle: &Handle, name: &str, world: &World) -> Fallible<Dynamic> {
    if let Some(parts) = parts(handle, name) {
        return Ok(parts.into());
    }
    let flame = handle.owner();
    let found = match (handle.part, name) {
        (Part::Flame, "name") => Some(flame.name.clone().into()),
        (Part::Flame | Part::Layer(_), "palette") => Some(Dynamic::from(Rc::new(
            flame.layers[handle.layer_index()?].palette.clone(),
        ))),
        (Part::Flame, _) => parameters::get(&*flame, name),
        (Part::Layer(index), _) => parameters::get(&flame.layers[index], name),
        (Part::Light(index), _) => parameters::get(&flame.solid.lights[index], name),
        (Part::Material(index), _) => parameters::get(&flame.solid.materials[index], name),
        (Part::Xform { .. }, _) => {
            let (layer, id) = handle.xform_place()?;
            xforms::get(&flame.layers[layer], id, name, &world.catalog)
        }
    };
    found.map_or_else(|| unknown(handle, name, world), Ok)
}

fn set(handle: &Handle, name: &str, value: &Dynamic, world: &World) -> Fallible<()> {
    if let Some(parts) = parts(handle, name) {
        // After `flame.xforms[0].color = 1`, Rhai assigns the same list back.
        let assigned = list(value)?.into_iter().map(Dynamic::try_cast::<Handle>);
        return match assigned.eq(parts.into_iter().map(Some)) {
            true => Ok(()),
            false => Err(format!(
                "the list {name} changes only through functions such as add_xform and remove"
            )
            .into()),
        };
    }
    let is_known = match (handle.part, name) {
        (Part::Flame, "name") => {
            let text = value.to_string();
            if text.chars().count() > LONGEST_NAME || text.contains(char::is_control) {
                return Err(format!("a name is one line of up to {LONGEST_NAME} letters").into());
            }
            handle.owner_mut().name = text;
            true
        }
        (Part::Flame | Part::Layer(_), "palette") => {
            let palette = value.clone().try_cast::<Rc<Palette>>();
            handle.layer_mut()?.palette =
                Palette::clone(&*palette.ok_or("this is no palette; palette(…) makes one")?);
            true
        }
        (Part::Flame, _) => parameters::set(&mut *handle.owner_mut(), name, value)?,
        (Part::Layer(_), _) => parameters::set(&mut *handle.layer_mut()?, name, value)?,
        (Part::Light(index), _) => {
            parameters::set(&mut handle.owner_mut().solid.lights[index], name, value)?
        }
        (Part::Material(index), _) => {
            parameters::set(&mut handle.owner_mut().solid.materials[index], name, value)?
        }
        (Part::Xform { .. }, _) => xforms::set(handle, name, value, &world.catalog)?,
    };
    if is_known {
        Ok(())
    } else {
        unknown(handle, name, world)
    }
}

/// The error for a name that the handle does not have, with the name that was probably meant.
fn unknown<T>(handle: &Handle, name: &str, world: &World) -> Fallible<T> {
    let (mut known, start) = (names(handle), format!("{} has no `{name}`", handle.noun()));
    if let Part::Xform { .. } = handle.part {
        let owns = |term: &flamewright_flame::Term| {
            term.parameters()
                .any(|(own, _)| own.eq_ignore_ascii_case(name))
        };
        let mut terms = name
            .rmatch_indices('_')
            .filter_map(|(at, _)| world.catalog.term(&name[..at], 0.0));
        if let Some(term) = terms.find(owns) {
            return Err(format!("{start} until `{}` has a weight", term.name()).into());
        }
        known.extend(
            handle
                .xform_mut()?
                .terms
                .iter()
                .flat_map(|term| term.parameters().map(|(own, _)| own)),
        );
        known.extend(world.catalog.all().map(|variation| variation.name));
    }
    let nearest = known
        .into_iter()
        .map(|own| (strsim::damerau_levenshtein(own, name), own))
        .min();
    Err(match nearest {
        Some((..=2, own)) => format!("{start}; was `{own}` meant?").into(),
        _ => format!("{start}; parameters() lists the names").into(),
    })
}
