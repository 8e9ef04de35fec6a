// Clears a disc, gathering its points in a small ring on its rim, and reflects some of the points outside into it.
//! uses: glynn

override GlynnSim1_radius: f32 = 1.0;
override GlynnSim1_radius1: f32 = 0.1;
override GlynnSim1_phi1: f32 = 0.0;
override GlynnSim1_thickness: f32 = 0.1;
override GlynnSim1_contrast: f32 = 1.5;
override GlynnSim1_pow: f32 = 0.5;

fn variation(p: vec2f, w: f32) -> vec2f {
    // Fractorium limits the power to [0, 1] and the others limit the contrast.
    let contrast = select(clamp(GlynnSim1_contrast, 0.0, 1.0), GlynnSim1_contrast, FRACTORIUM);
    let falloff = select(abs(GlynnSim1_pow), clamp(GlynnSim1_pow, 0.0, 1.0), FRACTORIUM);
    let q = sometimes_invert(p, GlynnSim1_radius, contrast, falloff);
    let centre = GlynnSim1_radius * cis(GlynnSim1_phi1 * (PI / 180.0));
    let hole = clamp(GlynnSim1_thickness, 0.0, 1.0);
    let ring = centre + GlynnSim1_radius1 * mix(hole, 1.0, random()) * random_direction();
    return w * select(q, ring, length(p) < GlynnSim1_radius || distance(q, centre) < abs(GlynnSim1_radius1));
}
