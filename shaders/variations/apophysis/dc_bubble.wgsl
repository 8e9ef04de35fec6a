// Bubble, and colours the point in rings around (-`centerx`, -`centery`). z rises as a bowl, or with `invert` 0 forms
// the bubble's sphere.

override dc_bubble_centerx: f32 = 0.0;
override dc_bubble_centery: f32 = 0.0;
override dc_bubble_scale: f32 = 1.0;
override dc_bubble_invert: i32 = 1;

fn variation(p: vec3f, w: f32) -> vec3f {
    let spread = 0.25 * dot(p.xy, p.xy) + 1.0;
    let height = select(2.0 * w / spread, 2.0 * spread, dc_bubble_invert > 0) - w;
    let earlier = select(sum, p, PRE || POST);
    // Apophysis's plugin counts the earlier variations a second time.
    let value = vec3f(w / spread * p.xy, height) + select(vec3f(0.0), earlier, APOPHYSIS && !REPLACES);
    let off_centre = earlier.xy + value.xy + vec2f(dc_bubble_centerx, dc_bubble_centery);
    color = fract(dot(off_centre, off_centre) / abs(select(dc_bubble_scale, 1e-5, dc_bubble_scale == 0.0)));
    return value;
}
