// Ignores the point and draws a crown: a Weierstrass curve of 14 circles, each turning `a` times as fast as the last
// and smaller by that to the power `b`. Height and colour grow with the radius.
//! adds
//! uses: rework
//! ignores fields

override crown_js_a: f32 = 5.0;
override crown_js_b: f32 = 0.6309297535714574;

// The value of each of four digits in base 1024. A place on the curve needs them all, since its fastest circle turns
// more often than f32 can count.
const PLACES = vec4f(0x1p-10, 0x1p-20, 0x1p-30, 0x1p-40);

fn variation(p: vec3f, w: f32) -> vec3f {
    let digits = floor(1024.0 * vec4f(random() - 0.5, random(), random(), random()));
    var curve = vec2f(0.0);
    for (var k = 1; k <= 14; k++) {
        let turns = fract(digits * fract(pow(crown_js_a, f32(k)) * PLACES));
        let around = TAU * fract(dot(turns, vec4f(1.0)));
        curve += pow(crown_js_a, -crown_js_b * f32(k)) * cis(negate_if(around, k % 2 == 0)).yx;
    }
    let square = dot(curve, curve);
    let place = so_far(p).xy + w * curve;
    color = fract(dot(place, place));
    return w * vec3f(curve, square * square);
}
