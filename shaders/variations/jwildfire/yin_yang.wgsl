// Bends the unit disc into one half of the yin and yang sign, or with dual_t into both.

override yin_yang_radius: f32 = 0.5;
override yin_yang_ang1: f32 = 0.0;
override yin_yang_ang2: f32 = 0.0;
override yin_yang_dual_t: i32 = 1;
override yin_yang_outside: i32 = 0;

// The lower half of the disc shrinks into the head. The upper half is drawn out into the tail, over half circles that
// touch at (-1, 0) and range from the rim to the other half's head.
fn comma(q: vec2f, other_head: f32) -> vec2f {
    let head = q * (1.0 - other_head) + vec2f(other_head, 0.0);
    let half_chord = sqrt(1.0 - q.y * q.y);
    let radius = mix(other_head, 1.0, 0.5 + 0.5 * q.x / half_chord);
    let tail = 2.0 * radius * vec2f(half_chord, q.y * sqrt(half_chord / (1.0 + half_chord))) - vec2f(1.0, 0.0);
    return select(head, tail, q.y > 0.0);
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let second = yin_yang_dual_t > 0 && random() < 0.5;
    let radius = clamp(yin_yang_radius, 0.0, 1.0);
    let turn = select(cis(PI * yin_yang_ang1), cis(PI * yin_yang_ang2), second);
    let inside = negate_if(w, second) * comma(cmul(p, turn), select(radius, 1.0 - radius, second));
    return select(select(vec2f(0.0), w * p, yin_yang_outside > 0), inside, dot(p, p) < 1.0);
}
