// Clears a disc, gathering its points in an arc of its rim, and reflects some of the points outside into it.
//! uses: glynn

override GlynnSim2_radius: f32 = 1.0;
override GlynnSim2_thickness: f32 = 0.1;
override GlynnSim2_contrast: f32 = 0.5;
override GlynnSim2_pow: f32 = 1.5;
override GlynnSim2_Phi1: f32 = 0.0;
override GlynnSim2_Phi2: f32 = 360.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let radius = select(GlynnSim2_radius, max(GlynnSim2_radius, 0.0), FRACTORIUM);
    // The arc reaches from its outer edge to that edge's reflection.
    let outer = radius + clamp(GlynnSim2_thickness, 0.0, 1.0);
    let a = mix(GlynnSim2_Phi1, GlynnSim2_Phi2, random()) * (PI / 180.0);
    let arc = mix(outer, radius * radius / outer, random()) * cis(a);
    let q = sometimes_invert(p, radius, clamp(GlynnSim2_contrast, 0.0, 1.0), abs(GlynnSim2_pow));
    return w * select(q, arc, length(p) < radius);
}
