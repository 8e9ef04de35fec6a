//! The whole WGSL of a pass.

use flamewright_engine::gpu::{Pass, layout};
use flamewright_shaders::passes;
use wgpu::Features;

/// The optional features that make the passes faster.
pub const WIDE: Features = Features::SHADER_INT64.union(Features::SHADER_INT64_ATOMIC_ALL_OPS);

pub fn wgsl(pass: &Pass, features: Features) -> String {
    let wide = features.contains(WIDE);
    let source = match *pass {
        Pass::Iterate { .. } => passes::ITERATE[usize::from(wide)],
        Pass::Gather { .. } => passes::GATHER[usize::from(wide)],
        Pass::Light => passes::LIGHT,
        Pass::Spread => passes::SPREAD,
        Pass::FilterRows | Pass::FilterColumns => passes::FILTER,
        Pass::Tone(_) => passes::TONE_PIXELS,
        Pass::Probe(_) => passes::PROBE[usize::from(wide)],
    };
    // The source goes first, so that the lines in a message are those of its file.
    let mut wgsl = source.to_owned() + &layout::wgsl_declarations();
    wgsl += &constants(pass.settings());
    wgsl.extend(pass.routines().iter().map(|routine| routine.to_wgsl()));
    wgsl
}

pub fn constants(settings: impl IntoIterator<Item = (&'static str, u32)>) -> String {
    settings
        .into_iter()
        .map(|(name, value)| format!("const {name} = {value}u;\n"))
        .collect()
}
