// Inversion in an outline that is the sum of four shapes: a hyperbolic polygon, a star, a lituus and a supershape.

override y_hypergon: f32 = 0.0;
override y_hypergon_n: f32 = 4.0; //! rounded
override y_hypergon_r: f32 = 1.0;
override y_star: f32 = 0.0;
override y_star_n: f32 = 5.0; //! rounded
override y_star_slope: f32 = 2.0;
override y_lituus: f32 = 0.0;
override y_lituus_a: f32 = 1.0;
override y_super: f32 = 0.0;
override y_super_m: f32 = 1.0;
override y_super_n1: f32 = 1.0;
override y_super_n2: f32 = 1.0;
override y_super_n3: f32 = 1.0;

// The direction `a` as seen from the middle of its sector, of `count`, mirrored to the upper side.
fn y_sector(a: f32, count: f32) -> vec2f {
    return cis(TAU / count * abs(fract(abs(a) * (count / TAU)) - 0.5));
}

// The sides are arcs of circles that meet the unit circle at right angles.
fn y_polygon_radius(a: f32) -> f32 {
    let along = sqrt(1.0 + y_hypergon_r * y_hypergon_r) * abs(y_sector(a, y_hypergon_n).x);
    return select(1.0, along - sqrt(along * along - 1.0), along > 1.0);
}

fn y_star_radius(a: f32) -> f32 {
    // Fractorium stops just short of a right angle.
    let slope = tan(select(y_star_slope, 0.5 * PI - 0.05, FRACTORIUM && y_star_slope > 0.5 * PI - 1e-6));
    return abs(slope / dot(y_sector(a, y_star_n), vec2f(slope, 1.0)));
}

fn y_supershape_radius(a: f32) -> f32 {
    let lobe = abs(cis(0.25 * y_super_m * a));
    return pow(pow(lobe.x, y_super_n2) + pow(lobe.y, y_super_n3), -1.0 / y_super_n1);
}

// A shape with no share is left out even where its radius is not finite.
fn y_share(share: f32, radius: f32) -> f32 {
    return select(share * radius, 0.0, share == 0.0);
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let a = angle(p);
    let outline = y_share(y_hypergon, y_polygon_radius(a)) + y_share(y_star, y_star_radius(a))
        + y_share(y_lituus, pow(abs(a / PI + 1.0), -y_lituus_a)) + y_share(y_super, y_supershape_radius(a));
    return w * outline * outline / dot(p, p) * p;
}
