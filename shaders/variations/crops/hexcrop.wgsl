// Shifts the point and keeps a hexagon. For other points both coordinates become `dropoff`, whatever earlier variations
// have added, which normally puts them far out of sight.
//! uses: rework

override hexcrop_scale_x: f32 = 1.0;
override hexcrop_scale_y: f32 = 1.0;
override hexcrop_center_x: f32 = 0.0;
override hexcrop_center_y: f32 = 0.0;
override hexcrop_dropoff: f32 = 1e10;

// The hexagon is not regular: its corners are (±√2, 0) and (±1/2, ±3√2/4).
const HALF_WIDTH = sqrt(2.0);
const HALF_HEIGHT = 0.75 * sqrt(2.0);

fn variation(p: vec3f, w: f32) -> vec3f {
    let shifted = p.xy + vec2f(hexcrop_center_x, hexcrop_center_y);
    let q = abs(shifted / vec2f(hexcrop_scale_x, hexcrop_scale_y * HALF_HEIGHT));
    let inside = q.y < 1.0 && q.x < mix(HALF_WIDTH, 0.5, q.y);
    return vec3f(select(overwrite(p, vec3f(hexcrop_dropoff)).xy, w * shifted, inside), w * p.z);
}
