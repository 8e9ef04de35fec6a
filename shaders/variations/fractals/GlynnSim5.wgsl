// Clears a disc, sending its points to the origin, and moves some of the points outside onto the diagonal within it.

override GlynnSim5_radius: f32 = 1.0;
override GlynnSim5_thickness: f32 = 0.1;
override GlynnSim5_contrast: f32 = 0.5;
override GlynnSim5_pow: f32 = 1.5;

fn variation(p: vec2f, w: f32) -> vec2f {
    let ratio = GlynnSim5_radius * GlynnSim5_radius / dot(p, p);
    let chance = clamp(GlynnSim5_contrast, 0.0, 1.0) * pow(ratio, 0.5 * GlynnSim5_pow);
    let moved = select(vec2f(ratio), p, random() > chance);
    return select(w * moved, vec2f(0.0), length(p) < GlynnSim5_radius + GlynnSim5_thickness);
}
