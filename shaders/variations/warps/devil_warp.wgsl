// Scales the point by how far it is from a devil's curve. The size of the weight does not matter.

override devil_warp_a: f32 = 2.0;
override devil_warp_b: f32 = 1.0;
override devil_warp_effect: f32 = 1.0;
override devil_warp_warp: f32 = 0.5;
override devil_warp_rmin: f32 = -0.24;
override devil_warp_rmax: f32 = 100.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let squares = p * p;
    let shares = squares.yx / dot(p, p);
    let sides = pow(squares + vec2f(devil_warp_b, devil_warp_a) * shares, vec2f(devil_warp_warp));
    let excess = sides.x - sides.y;
    let raised = select(excess, devil_warp_rmin, excess < devil_warp_rmin);
    let limited = select(raised, devil_warp_rmax, excess > devil_warp_rmax);
    return (1.0 + devil_warp_effect * limited) * p;
}
