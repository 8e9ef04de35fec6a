// A random point of the fringe of the Mandelbrot set, which `skin` widens, or with `invert` of the set itself.
//! revision: 2 if mandelbrot_iter above 500
//! uses: integer_noise
//! ignores fields

override mandelbrot_iter: i32 = 100;
override mandelbrot_xmin: f32 = -1.6;
override mandelbrot_xmax: f32 = 1.6;
override mandelbrot_ymin: f32 = -1.2;
override mandelbrot_ymax: f32 = 1.2;
override mandelbrot_invert: i32 = 0;
override mandelbrot_skin: f32 = 0.012;
override mandelbrot_cx: f32 = 0.0;
override mandelbrot_cy: f32 = 0.0;
override mandelbrot_max_points: i32 = -1;
override mandelbrot_seed: f32 = 1234.0;
override mandelbrot_rnd_z_range: f32 = 0.0;

fn next(z: vec2f, c: vec2f) -> vec2f {
    return vec2f(z.x * z.x + c.x - z.y * z.y, (z.x + z.x) * z.y + c.y);
}

// The cardioid and the disc beside it, which are nine tenths of the set.
fn surely_inside(c: vec2f) -> bool {
    let square = dot(c, c);
    return square * (8.0 * square - 3.0) + c.x < 3.0 / 32.0 || square + 2.0 * c.x < -15.0 / 16.0;
}

// A cheap first test, of the orbit's first few steps.
fn is_promising(c: vec2f, least: f32) -> bool {
    if mandelbrot_invert > 0 && surely_inside(c) {
        return true;
    }
    var z = c;
    for (var i = 1; i < min(mandelbrot_iter / 10, 25); i++) {
        z = select(z, next(z, c), f32(i) < least);
    }
    return (dot(z, z) < 4.0 || least <= 0.0) && !surely_inside(c);
}

// Three numbers from 0 to 1. With `max_points` they come from a pool of that size, though not from JWildfire's pool.
fn random_start() -> vec3f {
    if mandelbrot_max_points <= 0 {
        return vec3f(random(), random(), random());
    }
    let key = 3 * (i32(random() * f32(max(mandelbrot_max_points, 100))) + i32(mandelbrot_seed));
    return vec3f(integer_noise(key), integer_noise(key + 1), integer_noise(key + 2));
}

// JWildfire's search, which wanders on from a point of the fringe until it leaves the fringe, and then starts anew.
// The walker remembers the point, and in w whether it is on the fringe.
fn wander(fringe: f32, w: f32) -> vec3f {
    let low = vec3f(mandelbrot_xmin, mandelbrot_ymin, 0.0);
    let high = vec3f(mandelbrot_xmax, mandelbrot_ymax, mandelbrot_rnd_z_range);
    var c = remembered.xyz;
    var on_fringe = remembered.w != 0.0;
    var z = vec2f(0.0);
    var in_time = false;
    for (var attempt = 0; attempt < 10; attempt++) {
        let stride = (mandelbrot_skin + 0.001) * (vec2f(random(), random()) - 0.5);
        c = select(mix(low, high, random_start()), c + vec3f(stride, 0.0), on_fringe);
        z = c.xy;
        var steps = 0.0;
        for (var i = 0; i < mandelbrot_iter; i++) {
            if dot(z, z) >= 4.0 {
                break;
            }
            z = next(z, c.xy);
            steps += 1.0;
        }
        let escaped = steps < f32(mandelbrot_iter);
        on_fringe = escaped && steps >= fringe && mandelbrot_skin != 1.0;
        if select(escaped && steps >= fringe, !escaped, mandelbrot_invert > 0) {
            in_time = attempt < 8;
            break;
        }
    }
    remembered = vec4f(c, f32(on_fringe));
    let place = select(vec2f(1e5 * (random() - 0.5)), c.xy, in_time);
    return vec3f(w * (place + vec2f(mandelbrot_cx, mandelbrot_cy) * z), c.z);
}

fn variation(p: vec3f, w: f32) -> vec3f {
    // The fringe holds the points that escape, but only after this many steps.
    let fringe = 0.1 * f32(mandelbrot_iter) * (1.0 - mandelbrot_skin);
    if JWILDFIRE {
        return wander(fringe, w);
    }
    let least = select(fringe, f32(mandelbrot_iter), mandelbrot_invert > 0);
    // Nothing to the right of 0.6 lasts eight steps.
    let right = select(mandelbrot_xmax, min(mandelbrot_xmax, 0.6), least >= 8.0 && mandelbrot_xmin < 0.6);
    let corner = vec2f(mandelbrot_xmin, mandelbrot_ymin);
    // A search that finds nothing throws the point far away, as JWildfire's does.
    var c = vec2f(1e5 * (random() - 0.5));
    for (var i = 0; i < select(20, 3, mandelbrot_invert > 0); i++) {
        let candidate = corner + (vec2f(right, mandelbrot_ymax) - corner) * vec2f(random(), random());
        c = select(c, candidate, is_promising(candidate, least));
    }

    var z = c;
    var steps = 0.0;
    for (var i = 0; i < mandelbrot_iter; i++) {
        if dot(z, z) < 4.0 {
            z = next(z, c);
            steps += 1.0;
        }
    }
    let escaped = steps < f32(mandelbrot_iter);
    let in_fringe = escaped && steps >= fringe;
    if select(!in_fringe, escaped, mandelbrot_invert > 0) {
        hidden = true;
    }
    return vec3f(w * (c + vec2f(mandelbrot_cx, mandelbrot_cy) * z), mandelbrot_rnd_z_range * random());
}
