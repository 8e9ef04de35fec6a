//! The whole WGSL of a pass.

use flamewright_engine::gpu::{Pass, Restrictions, layout};
use flamewright_shaders::passes;
use wgpu::Features;

const ATOMICS64: Features = Features::SHADER_INT64.union(Features::SHADER_INT64_ATOMIC_ALL_OPS);
pub const F64: Features = Features::SHADER_INT64.union(Features::SHADER_F64);

/// The optional features that make the passes faster, as far as `restrictions` allow them.
pub fn useful_features(restrictions: Restrictions) -> Features {
    let others = F64 | Features::SUBGROUP;
    match restrictions {
        Restrictions {
            without_features: true,
            ..
        } => Features::empty(),
        Restrictions {
            without_atomics64: true,
            ..
        } => others,
        _ => others | ATOMICS64,
    }
}

/// The source of a pass, for a device that has these optional features.
pub fn wgsl(pass: &Pass, available: Features) -> String {
    let choose =
        |pair: [&'static str; 2], features| pair[usize::from(available.contains(features))];
    let int64 = choose(passes::INT64, Features::SHADER_INT64);
    let atomics64 = choose(passes::ATOMICS64, ATOMICS64);
    let subgroups = choose(passes::SUBGROUPS, Features::SUBGROUP);
    // The pass's own file goes first, so that the lines in a message are those of that file.
    let mut wgsl = match *pass {
        Pass::Iterate { .. } => [passes::ITERATE, int64, atomics64, subgroups].concat(),
        Pass::Split { .. } => [passes::SPLIT, atomics64].concat(),
        Pass::Gather { .. } => [passes::GATHER, atomics64].concat(),
        Pass::Light => passes::LIGHT.into(),
        Pass::Spread => passes::SPREAD.into(),
        Pass::FilterRows | Pass::FilterColumns => passes::FILTER.into(),
        Pass::FilterSquare => passes::FILTER_SQUARE.into(),
        Pass::Tone(_) => passes::TONE_PIXELS.into(),
        Pass::Probe(_) => [passes::PROBE, int64].concat(),
        Pass::FillPool(_) => [passes::FILL_POOL, int64].concat(),
        Pass::Redraw(_) => [passes::REDRAW, int64, atomics64].concat(),
        Pass::CopyPaths => passes::COPY_PATHS.into(),
    };
    if pass.routines().iter().any(|routine| routine.is_wide()) {
        wgsl += choose(passes::WIDE, F64);
    }
    wgsl += &layout::wgsl_declarations();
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
