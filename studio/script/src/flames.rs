//! What scripts do with whole flames: make, breed, copy, remove, frame and extend them.

use std::rc::Rc;

use flamewright_editor::explore::{Cross, Mutant, Mutation, Origin, generate, set_brightness};
use flamewright_editor::layer::EditedLayer;
use flamewright_editor::{camera, new_flame};
use flamewright_flame::{Flame, Layer, Light, MAX_LAYERS, MAX_LIGHTS, Material};
use rhai::{Dynamic, Engine};

use crate::handle::{Handle, Part, World};
use crate::parameters::{self, number};
use crate::{Fallible, xforms};

pub fn register(engine: &mut Engine, world: &Rc<World>) {
    let shared = world.clone();
    engine.register_fn("new_flame", move || {
        let mut flame = new_flame();
        flame.layers[0].xforms.clear();
        shared.add(flame)
    });
    let shared = world.clone();
    engine.register_fn("random_flame", move || breed(&shared, &Origin::Random));
    let shared = world.clone();
    engine.register_fn(
        "mutant",
        move |parent: Handle, part: &str, strength: Dynamic| {
            breed(&shared, &mutant(&parent, part, number(&strength)?)?)
        },
    );
    let shared = world.clone();
    engine.register_fn("cross", move |one: Handle, other: Handle| {
        let parents = [one.flame()?, other.flame()?];
        breed(
            &shared,
            &Origin::Cross(Cross {
                parents,
                layer: EditedLayer::default(),
            }),
        )
    });
    let shared = world.clone();
    engine.register_fn("copy", move |handle: Handle| match handle.part {
        Part::Xform { .. } => xforms::copy(&handle),
        _ => shared.add(Flame::clone(&*handle.flame()?)),
    });
    let shared = world.clone();
    engine.register_fn("fit_brightness", move |handle: Handle| {
        let fitted = set_brightness(&mut *shared.cpu()?, &mut *handle.flame_mut()?);
        Fallible::Ok(fitted.map_err(|error| error.to_string())?)
    });
    engine
        .register_fn("remove", |handle: Handle| match handle.part {
            Part::Xform { .. } => xforms::remove(&handle),
            _ => handle
                .flame()
                .map(|_| handle.slot.borrow_mut().is_removed = true),
        })
        .register_fn("fit", |handle: Handle| {
            let fitted = camera::fit(&mut *handle.flame_mut()?);
            Fallible::Ok(fitted.map_err(|error| error.to_string())?)
        })
        .register_fn(
            "resize",
            |handle: Handle, width: Dynamic, height: Dynamic| {
                let mut checked = Flame::default();
                parameters::set(&mut checked, "size", &vec![width, height].into())?;
                handle.flame_mut()?.resize(checked.size);
                Fallible::Ok(())
            },
        )
        .register_fn("add_layer", |handle: Handle| {
            let mut layer = Layer::default();
            layer.palette = handle.flame()?.layers[0].palette.clone();
            let index = push(&mut handle.flame_mut()?.layers, layer, MAX_LAYERS)?;
            Fallible::Ok(handle.to(Part::Layer(index)))
        })
        .register_fn("add_light", |handle: Handle| {
            let index = push(
                &mut handle.flame_mut()?.solid.lights,
                Light::default(),
                MAX_LIGHTS,
            )?;
            Fallible::Ok(handle.to(Part::Light(index)))
        })
        .register_fn("add_material", |handle: Handle| {
            let index = push(
                &mut handle.flame_mut()?.solid.materials,
                Material::default(),
                MAX_LIGHTS,
            )?;
            Fallible::Ok(handle.to(Part::Material(index)))
        });
}

/// Returns the index of the new part.
fn push<T>(parts: &mut Vec<T>, part: T, most: usize) -> Fallible<usize> {
    if parts.len() >= most {
        return Err(format!("the flame would have more of these than the limit of {most}").into());
    }
    parts.push(part);
    Ok(parts.len() - 1)
}

fn mutant(parent: &Handle, part: &str, strength: f64) -> Fallible<Origin> {
    let mutation = match part {
        "shape" => Mutation::Shape,
        "variations" => Mutation::Variations,
        "color" | "colour" => Mutation::Color,
        _ => return Err(r#"a mutant changes "shape", "variations" or "color""#.into()),
    };
    if !Mutant::STRENGTHS.contains(&strength) {
        return Err("a mutation's strength is from 0.05 to 1".into());
    }
    Ok(Origin::Mutant(Mutant {
        parent: parent.flame()?,
        layer: EditedLayer::default(),
        mutation,
        strength,
    }))
}

fn breed(world: &World, origin: &Origin) -> Fallible<Handle> {
    let seed = world.rng.borrow_mut().index(1_000_000) as u64;
    let flame = generate(&mut *world.cpu()?, origin, seed, 0);
    world.add(flame.map_err(|error| error.to_string())?)
}
