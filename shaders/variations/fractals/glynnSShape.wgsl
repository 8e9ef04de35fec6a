// A simulated Glynn fractal that grows from a supershape.
//! uses: glynn glynn_figure
//! ignores fields

override glynnSShape_radius: f32 = 1.0;
override glynnSShape_radius1: f32 = 0.5;
override glynnSShape_thickness: f32 = 1.0;
override glynnSShape_phi1: f32 = 0.0;
override glynnSShape_m: f32 = 5.0;
override glynnSShape_n1: f32 = 1.7;
override glynnSShape_n2: f32 = 1.7;
override glynnSShape_n3: f32 = 1.7;
override glynnSShape_scale: f32 = 0.71;
override glynnSShape_pow: f32 = 1.5;
override glynnSShape_contrast: f32 = 0.5;

fn variation(p: vec2f, w: f32) -> vec2f {
    let t = TAU * random();
    let lobes = pow(abs(cis(0.25 * glynnSShape_m * t)), vec2f(glynnSShape_n2, glynnSShape_n3));
    let figure = glynnSShape_scale * pow(lobes.x + lobes.y, -1.0 / glynnSShape_n1) * cis(t);
    let shape = GlynnFigure(
        glynnSShape_radius, glynnSShape_radius1, glynnSShape_phi1,
        glynnSShape_thickness, glynnSShape_contrast, glynnSShape_pow,
    );
    return w * glynn_figure(p, figure, shape);
}
