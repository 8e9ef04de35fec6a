// An outline about the origin whose radius is the sum of four shapes' radii.
//! uses: parameter_limits

// The first number of each shape is its share. The others are in the order of the variations' parameters.
struct Outline {
    hypergon: vec3f,
    star: vec3f,
    lituus: vec2f,
    supershape: vec2f,
    exponents: vec3f,
}

// The direction `a` as seen from the middle of its sector, of `count`, mirrored to the upper side.
fn within_sector(a: f32, count: f32) -> vec2f {
    let sectors = max(nearest_whole(count), 3.0);
    return cis(TAU / sectors * abs(fract(abs(a) * (sectors / TAU)) - 0.5));
}

// The sides are arcs, of radius `arc`, that meet the unit circle at right angles.
fn hypergon_radius(a: f32, sides: f32, arc: f32) -> f32 {
    let along = sqrt(1.0 + arc * arc) * within_sector(a, sides).x;
    return select(1.0, along - sqrt(along * along - 1.0), along > 1.0);
}

fn star_radius(a: f32, points: f32, steepness: f32) -> f32 {
    // Fractorium stops just short of a right angle.
    let upright = FRACTORIUM && steepness > 0.5 * PI - 1e-6;
    let slope = tan(select(clamped_in_fractorium(steepness, EPSILON, PI), 0.5 * PI - 0.05, upright));
    return abs(slope / dot(within_sector(a, points), vec2f(slope, 1.0)));
}

fn supershape_radius(a: f32, lobes: f32, exponents: vec3f) -> f32 {
    let terms = pow(abs(cis(0.25 * lobes * a)), exponents.yz);
    return pow(terms.x + terms.y, -1.0 / exponents.x);
}

fn outline_radius(outline: Outline, a: f32) -> f32 {
    let shares = vec4f(outline.hypergon.x, outline.star.x, outline.lituus.x, outline.supershape.x);
    let radii = vec4f(
        hypergon_radius(a, outline.hypergon.y, outline.hypergon.z),
        star_radius(a, outline.star.y, outline.star.z),
        pow(a / PI + 1.0, -outline.lituus.y),
        supershape_radius(a, outline.supershape.y, outline.exponents),
    );
    // A shape with no share is left out even where its radius is not finite.
    return dot(shares, select(radii, vec4f(0.0), shares == vec4f(0.0)));
}
