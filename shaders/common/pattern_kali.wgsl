// Kali's fractals: the plane is turned into a disc by inversion, and then spun, stretched and moved, again and again.
// They need `pattern` as well.

// Coloured by a fading sum of the orbit's squared sizes.
fn kali_sum(at: vec2f, moment: f32, rounds: i32, shift: vec2f) -> vec3f {
    let time = clamp(moment, 1.0, 1000.0);
    let factor = (1.0 + time / 184.0) * vec2f(cos(time * 36.0 / 3015.0), sin(time * 36.0 / 2037.0));
    var z = at;
    var total = 0.0;
    for (var i = 0; i < clamp(rounds, 1, 100); i++) {
        let square = dot(z, z);
        total = 0.99 * total + min(square, 1.0 / square);
        z = cmul(z * min(1.0, 1.0 / square), factor) + clamp(shift, vec2f(-5.0), vec2f(5.0));
    }
    return cos(total * vec3f(0.5, 1.0, 2.0));
}

// Coloured by the largest of them. `spin` holds the turn and the stretch, and `disc` is the disc's squared radius.
fn kali_peak(at: vec2f, moment: f32, rounds: i32, disc: f32, spin: vec2f, rates: vec3f) -> vec3f {
    let count = clamp(rounds, 1, 100);
    let limit = clamp(disc, 0.1, 10.0);
    let factor = (2.0 + 5.0 * clamp(spin.y, -1.0, 1.0)) * cis(TAU * clamp(spin.x, -1.0, 1.0));
    let shift = vec2f(0.0, 2.0 + 2.0 * sin(0.03 * clamp(moment, 1.0, 1000.0)));
    var z = at;
    var peak = 0.0;
    for (var i = 0; i < count; i++) {
        let square = dot(z, z);
        peak = max(peak, select(square, limit / square, square > limit));
        z = cmul(z * min(1.0, limit / square), factor) + shift;
    }
    return color_waves(vec3f(peak * peak * 500.0 / (f32(count) * limit)), rates);
}
