//! The whole WGSL of a pass.

use flamewright_engine::gpu::{Pass, layout};
use flamewright_shaders::passes;

/// `wide` says that the device has 64-bit integers and atomics.
pub fn wgsl(pass: &Pass, wide: bool) -> String {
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
    wgsl.extend(pass.settings().iter().map(|(name, value)| format!("const {name} = {value}u;\n")));
    wgsl.extend(pass.routines().iter().map(|routine| routine.to_wgsl()));
    wgsl
}
