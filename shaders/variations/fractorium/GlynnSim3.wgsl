// Clears a disc, gathering its points on two circles, and reflects some of the points outside into it. thickness2 has
// no effect.
//! uses: glynn

override GlynnSim3_radius: f32 = 1.0;
override GlynnSim3_thickness: f32 = 0.1;
override GlynnSim3_thickness2: f32 = 0.1;
override GlynnSim3_contrast: f32 = 0.5;
override GlynnSim3_pow: f32 = 1.5;

fn variation(p: vec2f, w: f32) -> vec2f {
    // The circles are each other's reflections, and are chosen by their lengths.
    let outer = GlynnSim3_radius + GlynnSim3_thickness;
    let inner = GlynnSim3_radius * GlynnSim3_radius / outer;
    let circle = select(inner, outer, random() < outer / (outer + inner)) * random_direction();
    let falloff = select(abs(GlynnSim3_pow), GlynnSim3_pow, FRACTORIUM);
    let q = sometimes_invert(p, GlynnSim3_radius, clamp(GlynnSim3_contrast, 0.0, 1.0), falloff);
    return w * select(q, circle, length(p) < outer);
}
