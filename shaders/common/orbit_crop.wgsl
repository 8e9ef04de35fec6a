// For the crops that keep the points whose orbits stay small in a solid fractal. They need `rework` as well.

// An orbit of this size is not followed any further.
const GONE = 1e15;

// Whether an orbit is still small. If so, its size gives the colour.
fn colored_if_within(size: f32, bailout: f32, tint: f32) -> bool {
    color = select(color, tint * sin(size), size < bailout);
    return size < bailout;
}

// A point that stays is scaled by the weight once for each iteration. The others go to the origin.
fn crop_by_orbit(p: vec3f, w: f32, point: vec3f, iterations: i32, stays: bool) -> vec3f {
    return overwrite(p, select(vec3f(0.0), pow(w, f32(iterations)) * point, stays));
}
