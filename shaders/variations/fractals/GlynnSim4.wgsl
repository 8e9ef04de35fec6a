// Clears a disc, sending its points to (`X`, `Y`), and reflects some of the points outside into it.
//! uses: glynn

override GlynnSim4_radius: f32 = 1.0;
override GlynnSim4_contrast: f32 = 0.5;
override GlynnSim4_pow: f32 = 1.5;
override GlynnSim4_X: f32 = 0.0;
override GlynnSim4_Y: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let reflected = sometimes_invert(p, GlynnSim4_radius, clamp(GlynnSim4_contrast, 0.0, 1.0), GlynnSim4_pow);
    return w * select(reflected, vec2f(GlynnSim4_X, GlynnSim4_Y), length(p) < GlynnSim4_radius);
}
