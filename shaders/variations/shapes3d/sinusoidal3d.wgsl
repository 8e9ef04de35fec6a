// Sinusoidal, with a height that rises from the y axis to the x axis and waves with z.

fn variation(p: vec3f, w: f32) -> vec3f {
    let flat = w * sin(p.xy);
    // JWildfire's pre_sinusoidal3d takes the height from the point that it has already moved.
    let place = select(p.xy, flat, PRE && REPLACES);
    return vec3f(flat, w * bearing(place * place) * cos(p.z));
}
