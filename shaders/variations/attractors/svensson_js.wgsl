// Johnny Svensson's attractor, a relative of pdj. It replaces what earlier variations have added.
//! uses: discard_sum
//! ignores fields

override svensson_js_a: f32 = 1.4;
override svensson_js_b: f32 = 1.56;
override svensson_js_c: f32 = 1.4;
override svensson_js_d: f32 = -6.56;

fn variation(p: vec2f, w: f32) -> vec2f {
    let next = vec2f(svensson_js_d, svensson_js_c) * cis(svensson_js_a * p.x).yx + cis(-svensson_js_b * p.y).yx;
    return discarding_sum(true, p, w * next);
}
