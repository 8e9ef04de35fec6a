// A simulated Glynn fractal that grows from a Lissajous curve.
//! uses: glynn glynn_figure
//! ignores fields

override glynnlissa_radius: f32 = 1.0;
override glynnlissa_radius1: f32 = 0.5;
override glynnlissa_thickness: f32 = 1.0;
override glynnlissa_phi1: f32 = 0.0;
override glynnlissa_a: f32 = 3.0;
override glynnlissa_b: f32 = 2.0;
override glynnlissa_width: f32 = 0.0;
override glynnlissa_phase: f32 = 0.0;
override glynnlissa_scale: f32 = 0.71;
override glynnlissa_pow: f32 = 1.5;
override glynnlissa_contrast: f32 = 0.5;

fn variation(p: vec2f, w: f32) -> vec2f {
    let t = TAU * random();
    let curve = sin(vec2f(glynnlissa_a * t + glynnlissa_phase, glynnlissa_b * t));
    let shape = GlynnFigure(
        glynnlissa_radius, glynnlissa_radius1, glynnlissa_phi1,
        glynnlissa_thickness, glynnlissa_contrast, glynnlissa_pow,
    );
    return w * glynn_figure(p, glynnlissa_scale * curve + glynnlissa_width * (random() - 0.5), shape);
}
