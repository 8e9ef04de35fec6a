// A simulated Glynn fractal that grows from a spirograph's curve. `mode` has no effect.
//! uses: glynn glynn_figure
//! ignores fields

override glynnspiro_radius: f32 = 1.0;
override glynnspiro_radius1: f32 = 0.5;
override glynnspiro_thickness: f32 = 1.0;
override glynnspiro_phi1: f32 = 0.0;
override glynnspiro_a: f32 = 1.0;
override glynnspiro_b: f32 = -0.3;
override glynnspiro_c: f32 = 0.4;
override glynnspiro_time: f32 = 1000.0;
override glynnspiro_mode: i32 = 0;
override glynnspiro_width: f32 = 0.0;
override glynnspiro_scale: f32 = 0.71;
override glynnspiro_pow: f32 = 1.5;
override glynnspiro_contrast: f32 = 0.5;

fn variation(p: vec2f, w: f32) -> vec2f {
    let t = glynnspiro_time * random();
    let arm = glynnspiro_a + glynnspiro_b;
    let curve = arm * cis(t) - glynnspiro_c * cis(arm / glynnspiro_b * t);
    let shape = GlynnFigure(
        glynnspiro_radius, glynnspiro_radius1, glynnspiro_phi1,
        glynnspiro_thickness, glynnspiro_contrast, glynnspiro_pow,
    );
    return w * glynn_figure(p, glynnspiro_scale * curve + glynnspiro_width * (random() - 0.5), shape);
}
