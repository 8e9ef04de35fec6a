// Ignores the point and draws the curve of a pen on a wheel of radius `b` that rolls around one of radius `a`, from
// angle `tmin` to `tmax`. It is smeared along the diagonal from `ymin` to `ymax`.
//! adds

override Spirograph_a: f32 = 3.0;
override Spirograph_b: f32 = 2.0;
override Spirograph_d: f32 = 1.0;
override Spirograph_tmin: f32 = -1.0;
override Spirograph_tmax: f32 = 1.0;
override Spirograph_ymin: f32 = -1.0;
override Spirograph_ymax: f32 = 1.0;
override Spirograph_c1: f32 = 0.0;
override Spirograph_c2: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let rolled = mix(Spirograph_tmin, Spirograph_tmax, random());
    let hub = (Spirograph_a + Spirograph_b + Spirograph_d) * cis(rolled);
    let pen = vec2f(Spirograph_c1, Spirograph_c2) * cis((Spirograph_a / Spirograph_b + 1.0) * rolled);
    return w * (hub - pen + mix(Spirograph_ymin, Spirograph_ymax, random()));
}
