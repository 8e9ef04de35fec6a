// Blends random values from 0 to 1 at the corners of a cell.
//! uses: exact sine_hash
fn blended_corners(cell: vec2f, share: vec2f, rates: vec2f, scale: f32) -> f32 {
    let phase = cell_phase(vec2i(cell), rates);
    let across = phase_of(1, rates.x);
    let down = phase_of(1, rates.y);
    let near = mix(phase_hash(phase, scale), phase_hash(phase + across, scale), share.x);
    let far = mix(phase_hash(phase + down, scale), phase_hash(phase + down + across, scale), share.x);
    return mix(near, far, share.y);
}
