// Moves a share of the plotted points by about a cell, in a random direction.

override antialias_amount: f32;
override antialias_radius: f32;
override cells_per_unit: f32;

fn variation(p: vec3f, w: f32) -> vec3f {
    // One draw decides both whether the point moves and how far.
    let draw = (random() + 6e-8) / antialias_amount;
    let cells = exp(antialias_radius * sqrt(max(-log(draw), 0.0))) - 1.0;
    return vec3f(p.xy + select(0.0, cells / cells_per_unit, draw < 1.0) * random_direction(), p.z);
}
