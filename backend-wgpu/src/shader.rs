//! The whole WGSL of a pass.

use flamewright_engine::gpu::{Pass, layout};
use flamewright_shaders::passes;

pub fn wgsl(pass: &Pass) -> String {
    let (source, sizes) = match *pass {
        Pass::Iterate { threads, tiles, records, .. } => {
            (passes::ITERATE, vec![("THREADS", threads), ("TILES", tiles), ("RECORDS", records)])
        }
        Pass::Gather { threads, tile_cells } => {
            (passes::GATHER, vec![("THREADS", threads), ("TILE_CELLS", tile_cells)])
        }
        Pass::Light => (passes::LIGHT, vec![]),
        Pass::Spread => (passes::SPREAD, vec![]),
        Pass::FilterRows | Pass::FilterColumns => (passes::FILTER, vec![]),
        Pass::Tone(_) => (passes::TONE_PIXELS, vec![]),
        Pass::Probe(_) => (passes::PROBE, vec![]),
    };
    // The source goes first, so that the lines in a message are those of its file.
    let mut wgsl = source.to_owned() + &layout::wgsl_declarations();
    wgsl.extend(sizes.iter().map(|(name, size)| format!("const {name} = {size}u;\n")));
    wgsl.extend(pass.routines().iter().map(|routine| routine.to_wgsl()));
    wgsl
}
