// Scales the radius between low and high, in waves around the origin that also rise and fall.

override blob3D_low: f32 = 0.0;
override blob3D_high: f32 = 1.0;
override blob3D_waves: f32 = 1.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let wave = sin(blob3D_waves * bearing(p.xy));
    return w * mix(blob3D_low, blob3D_high, 0.5 + 0.5 * wave) * vec3f(p.xy, length(p.xy) * wave);
}
