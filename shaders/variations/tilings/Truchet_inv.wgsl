// The opposite of Truchet: keeps the points between the arcs of the tiles, and sends those on the arcs to the origin.
//! uses: truchet_arcs

override Truchet_inv_exponent: f32 = 2.0;
override Truchet_inv_arc_width: f32 = 0.5;
override Truchet_inv_rotation: f32 = 0.0;
override Truchet_inv_size: f32 = 1.0;
override Truchet_inv_seed: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let seed = Truchet_inv_seed;
    let flipped = seed < 0.0 || seed == 1.0 || (seed != 0.0 && odd_after_one_step(floor(p + 0.5), seed));
    let exponent = clamp(Truchet_inv_exponent, 0.001, 2.0);
    let within = fract(p * ((cos(Truchet_inv_rotation) + sin(Truchet_inv_rotation)) / w));
    let on_arc = on_arcs(arc_radii(within, flipped, exponent), clamp(Truchet_inv_arc_width, 0.001, 1.0), exponent);
    return select(max(Truchet_inv_size, 0.0) * (within + floor(p)), vec2f(0.0), any(on_arc));
}
