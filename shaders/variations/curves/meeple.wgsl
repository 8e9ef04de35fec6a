// The little wooden figure of board games, as an outline or `filled`.
//! ignores fields

override meeple_scale: f32 = 2.5;
override meeple_filled: f32 = 1.0;
override meeple_headWidth: f32 = 1.0;
override meeple_headHeight: f32 = 1.0;
override meeple_armLength: f32 = 2.0;
override meeple_armSpread: f32 = 1.0;
override meeple_bodyWidth: f32 = 1.0;
override meeple_legHeight: f32 = 1.0;
override meeple_legSpread: f32 = 1.0;
override meeple_legSeparationWidth: f32 = 0.1;
override meeple_legSeparationHeight: f32 = 0.0;

// The corners of one half of the outline, from the crown to the crotch, with JWildfire's proportions.
fn corners() -> array<vec2f, 14> {
    let head = vec2f(meeple_headWidth, meeple_headHeight);
    let neck = vec2f(0.35 * meeple_bodyWidth, -0.6 * meeple_headHeight);
    let arm = vec2f(meeple_armLength, meeple_armSpread);
    let hip = vec2f(meeple_legSeparationWidth, 0.1);
    let leg = vec2f(meeple_legSpread, meeple_legHeight);
    let waist = 0.1 - meeple_legSeparationHeight;
    return array(
        head * vec2f(0.0, -1.0),
        head * vec2f(0.15, -0.99),
        head * vec2f(0.28, -0.9),
        head * vec2f(0.35, -0.75),
        head * vec2f(0.35, -0.6),
        neck + arm * vec2f(0.05, 0.1),
        neck + arm * vec2f(0.2, 0.15),
        neck + arm * vec2f(0.2, 0.35),
        neck + arm * vec2f(0.1, 0.45),
        vec2f(0.4 * meeple_bodyWidth, waist),
        hip + leg * vec2f(0.45, 0.7),
        hip + leg * vec2f(0.4, 0.88),
        hip + leg * vec2f(0.2, 0.9),
        vec2f(0.0, waist + 0.75 * leg.y),
    );
}

fn variation(p: vec2f, w: f32) -> vec2f {
    var outline = corners();
    let edge = i32(13.0 * random());
    let q = mix(outline[edge], outline[edge + 1], random());
    let reach = select(1.0, random(), random() < meeple_filled);
    return w * meeple_scale * reach * vec2f(negate_if(q.x, random() < 0.5), q.y);
}
