// Carries the point for `flowVel` steps through a street of 30 eddies that spin in turn one way and the other, and
// move along with `time`. `randomize` has no effect.
//! ignores fields

override vortex_randomize: f32 = 0.0;
override vortex_time: f32 = 0.0;
override vortex_flowVel: i32 = 20;
override vortex_zoom: f32 = 4.0;
override vortex_UpDown: f32 = 0.0;
override vortex_vSep: f32 = 0.6;
override vortex_v_viDistance: f32 = 4.0;
override vortex_vDiameter: f32 = 1.0;

// The flow of one eddy, a quarter turn from its true direction.
fn eddy(offset: vec2f) -> vec2f {
    return offset / (dot(offset, offset) + 0.05);
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let first = vec2f(10.0 * fract(vortex_time / 10.0) - 20.0, vortex_vSep);
    let gap = vec2f(vortex_v_viDistance, 0.0);
    var q = p + vec2f(0.0, vortex_UpDown);
    for (var i = 0; i < clamp(vortex_flowVel, 1, 50); i++) {
        var seen = q * (10.0 - clamp(vortex_zoom, 0.0, 9.0));
        var flow = vec2f(0.0);
        for (var pair = 0; pair < 15; pair++) {
            flow += eddy(seen - first) - eddy(seen - gap - conj(first));
            seen -= 2.0 * gap;
        }
        q -= 0.03 * vortex_vDiameter * conj(flow.yx);
    }
    return w * q;
}
