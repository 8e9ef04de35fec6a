//! Palettes as a script's values. They never change, so their functions return new ones.

use std::rc::Rc;

use flamewright_editor::gradient;
use flamewright_editor::palettes::{Adjustment, SortKey, random_palette, randomize_colors, sorted};
use flamewright_flame::Palette;
use rhai::{Array, Dynamic, Engine, Map};

use crate::Fallible;
use crate::handle::{Handle, World};
use crate::parameters::{number, numbers};

pub fn register(engine: &mut Engine, world: &Rc<World>) {
    let (for_palette, for_colors) = (world.clone(), world.clone());
    engine
        .register_type_with_name::<Rc<Palette>>("palette")
        .register_fn("palette", preset)
        .register_fn("palette", through)
        .register_fn("random_palette", move || {
            Rc::new(random_palette(&mut for_palette.rng.borrow_mut()))
        })
        .register_fn("randomize_colors", move |handle: Handle| {
            randomize_colors(&mut for_colors.rng.borrow_mut(), &mut *handle.layer_mut()?);
            Fallible::Ok(())
        })
        .register_fn("colors", |palette: Rc<Palette>| {
            palette
                .entries()
                .iter()
                .map(|color| color[..3].iter().copied().collect::<Dynamic>())
                .collect::<Array>()
        })
        .register_fn("reversed", |palette: Rc<Palette>| {
            Rc::new(gradient::reversed(&palette))
        })
        .register_fn("sorted", |palette: Rc<Palette>, by: &str| {
            let key = SortKey::ALL.into_iter().find(|(name, _)| *name == by);
            let (_, key) =
                key.ok_or(r#"a palette is sorted by "hue", "saturation" or "brightness""#)?;
            Fallible::Ok(Rc::new(sorted(&palette, key)))
        })
        .register_fn("adjusted", adjusted);
}

fn preset(name: &str) -> Fallible<Rc<Palette>> {
    let presets = gradient::presets();
    let names: Vec<_> = presets.iter().map(|preset| preset.0).collect();
    let preset = presets
        .iter()
        .find(|preset| preset.0.eq_ignore_ascii_case(name));
    let (_, gradient) = preset.ok_or_else(|| {
        format!(
            "there is no preset {name:?}; there are {}",
            names.join(", ")
        )
    })?;
    Ok(gradient.palette().into())
}

fn through(colors: Array) -> Fallible<Rc<Palette>> {
    let color = |color: &Dynamic| match numbers(color).as_deref() {
        Ok(&[r, g, b]) if [r, g, b].iter().all(|level| (0.0..=255.0).contains(level)) => {
            Some([r, g, b, 255.0])
        }
        _ => None,
    };
    let colors = colors
        .iter()
        .map(color)
        .collect::<Option<Vec<_>>>()
        .filter(|colors| !colors.is_empty());
    let colors = colors
        .ok_or("a palette is made of colours such as [255, 128, 0], with levels from 0 to 255")?;
    Ok(Palette::through(&colors).into())
}

fn adjusted(palette: Rc<Palette>, changes: Map) -> Fallible<Rc<Palette>> {
    let mut adjustment = Adjustment::default();
    for (name, value) in changes {
        let field = match name.as_str() {
            "rotate" => &mut adjustment.rotation,
            "hue" => &mut adjustment.hue,
            "saturation" => &mut adjustment.saturation,
            "brightness" => &mut adjustment.brightness,
            "blur" => &mut adjustment.blur,
            "repeat" => &mut adjustment.repeats,
            _ => {
                return Err(format!(
                    "`{name}` is none of rotate, hue, saturation, brightness, blur and repeat"
                )
                .into());
            }
        };
        *field = number(&value)?;
    }
    Ok(adjustment.applied_to(&palette).into())
}
