// The motions from which the frieze and wallpaper variations are built. Each gives a random one of a point's images.

// p, or p turned half round the origin.
fn half_turn_images(p: vec2f) -> vec2f {
    return select(p, -p, random() < 0.5);
}

// p turned about the origin by a multiple of one turn over `count`.
fn rotation_images(p: vec2f, count: f32) -> vec2f {
    return cmul(p, cis(random_branch(count, count)));
}

// p, or its mirror image in the x axis.
fn mirror_images(p: vec2f) -> vec2f {
    return vec2f(p.x, negate_if(p.y, random() < 0.5));
}

// Two copies of p, `apart` from each other.
fn shifted_images(p: vec2f, apart: vec2f) -> vec2f {
    return p + half_turn_images(0.5 * apart);
}

// Two copies of p, `apart` from each other. The second is mirrored in the x axis first.
fn glide_images(p: vec2f, apart: vec2f) -> vec2f {
    return select(p - 0.5 * apart, conj(p) + 0.5 * apart, random() < 0.5);
}

// Moves p along the diagonal, away from a centre of rotation.
fn off_centre(p: vec2f, radius: f32) -> vec2f {
    return p + sqrt(0.5) * abs(radius);
}
