// A Fresnel lens: scales the point by a sawtooth of its distance from a centre.
//! uses: discard_sum
//! ignores fields

override fresnel_x0: f32 = 0.0;
override fresnel_y0: f32 = 0.0;
override fresnel_ring: f32 = -2.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    return discarding_sum(true, p, w * fract(fresnel_ring * distance(p, vec2f(fresnel_x0, fresnel_y0))) * p);
}
