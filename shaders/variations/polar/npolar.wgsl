// A random `n`th root. With an even `parity` it is taken of the point's polar coordinates, and unrolled again.
//! uses: parameter_limits windings

override npolar_parity: f32 = 0.0; //! rounded
override npolar_n: f32 = 1.0; //! rounded

fn random_root(z: vec2f) -> vec2f {
    let power = select(whole_in_jwildfire(npolar_n), 1.0, whole_in_jwildfire(npolar_n) == 0.0);
    var turns = floor(trunc(abs(power)) * random());
    if !JWILDFIRE && abs(power) < 1.0 {
        turns = random_windings(power);
    }
    return pow(dot(z, z), 0.5 / power) * cis((angle(z) + TAU * turns) / power);
}

// The bearing and the logarithm of the radius, over π.
fn unrolled(z: vec2f) -> vec2f {
    return clog(z.yx).yx / PI;
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let parity = whole_in_jwildfire(npolar_parity);
    let odd = parity % 2.0 != 0.0;
    // Chaotica's formula scales the even case by the parity, and the others the odd case.
    let scale = w * select(1.0, parity, odd != CHAOTICA);
    let root = scale * random_root(select(w * unrolled(p), p, odd));
    // Chaotica's takes the logarithm of a signed radius, so a negative scale makes bad points.
    let lost = select(0.0, log(sign(scale)), CHAOTICA);
    return select(w * (unrolled(root).yx + vec2f(lost, 0.0)), root, odd);
}
