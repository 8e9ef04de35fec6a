// Repeats the folds of the Mandelbox in the plane, in an order that `mandelboxMode` chooses. `coloringMode` 1 colours
// by the last angle, and 2 by all the angles on the way.
//! ignores fields

override mandelbox2D_mandelboxMode: i32 = 0;
override mandelbox2D_iterations: i32 = 10;
override mandelbox2D_scale: f32 = -1.5;
override mandelbox2D_foldLimit: f32 = 1.0;
override mandelbox2D_minRadius: f32 = 0.5;
override mandelbox2D_fixedRadius: f32 = 1.0;
override mandelbox2D_rotation: f32 = 0.0;
override mandelbox2D_juliaMode: i32 = 0;
override mandelbox2D_juliaX: f32 = 0.4;
override mandelbox2D_juliaY: f32 = 0.6;
override mandelbox2D_coloringMode: i32 = 0;
override mandelbox2D_colorSpeed: f32 = 0.5;

fn fold_box(q: vec2f) -> vec2f {
    let limit = vec2f(mandelbox2D_foldLimit);
    return select(select(q, -2.0 * limit - q, q < -limit), 2.0 * limit - q, q > limit);
}

// Magnifies the inner disc or, if it `inverts`, turns it inside out.
fn fold_disc(q: vec2f, inverts: bool) -> vec2f {
    let inner = mandelbox2D_minRadius * mandelbox2D_minRadius;
    let scale = mandelbox2D_fixedRadius * mandelbox2D_fixedRadius / select(inner, dot(q, q), inverts);
    return select(q, scale * q, dot(q, q) < inner);
}

fn advance(q: vec2f, shift: vec2f) -> vec2f {
    let turn = cis(radians(mandelbox2D_rotation));
    if mandelbox2D_mandelboxMode <= 0 {
        return cmul(fold_disc(fold_box(q), false), mandelbox2D_scale * turn) + shift;
    }
    if mandelbox2D_mandelboxMode == 1 {
        return fold_disc(fold_box(cmul(mandelbox2D_scale * q + shift, turn)), true);
    }
    return fold_disc(cmul(fold_box(q) + shift, mandelbox2D_scale * turn), true);
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let shift = select(p, vec2f(mandelbox2D_juliaX, mandelbox2D_juliaY), mandelbox2D_juliaMode > 0);
    var q = p;
    for (var i = 0; i < mandelbox2D_iterations; i++) {
        if mandelbox2D_coloringMode >= 2 {
            color = mix(color, angle(q) / TAU + 0.5, mandelbox2D_colorSpeed);
        }
        q = advance(q, shift);
    }
    if mandelbox2D_coloringMode == 1 {
        color = angle(q) / TAU + 0.5;
    }
    return w * q;
}
