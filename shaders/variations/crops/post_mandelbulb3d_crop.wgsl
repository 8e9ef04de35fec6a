// Keeps the points of a Mandelbulb and hides the rest. With `filled` it draws the solid from random points.
//! uses: rework orbit_crop
//! ignores fields

override post_mandelbulb3d_crop_power: f32 = 9.0;
override post_mandelbulb3d_crop_xz: f32 = 0.0;
override post_mandelbulb3d_crop_iterations: i32 = 12;
override post_mandelbulb3d_crop_bailout: f32 = 2.0;
override post_mandelbulb3d_crop_filled: i32 = 0;

fn variation(p: vec3f, w: f32) -> vec3f {
    var point = p;
    if post_mandelbulb3d_crop_filled > 0 {
        point = (w + 1.0) * (2.0 * vec3f(random(), random(), random()) - 1.0);
    }
    let iterations = clamp(post_mandelbulb3d_crop_iterations, 0, 250);
    var z = point;
    var stays = true;
    for (var i = 0; i < iterations; i++) {
        let tilt = post_mandelbulb3d_crop_power * atan2(length(z.xz) + post_mandelbulb3d_crop_xz, z.y);
        let around = sin(tilt) * cis(post_mandelbulb3d_crop_power * angle(z.zx));
        z += pow(length(z), post_mandelbulb3d_crop_power) * vec3f(around.y, cos(tilt), around.x);
        hidden = !(length(z) < post_mandelbulb3d_crop_bailout);
        stays = stays && !hidden;
        if !(length(z) < GONE) {
            break;
        }
    }
    if iterations > 0 {
        color = min(8.0 / f32(iterations), 1.0);
    }
    return crop_by_orbit(p, w, point, iterations, stays);
}
