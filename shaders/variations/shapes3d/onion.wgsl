// Wraps the plane round a ball, whose radius is the weight, and draws the rest up into the tip of an onion dome.

override onion_centre_x: f32 = 0.0;
override onion_centre_y: f32 = 0.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let centre = vec2f(onion_centre_x, onion_centre_y);
    let offset = p.xy - centre;
    let r = length(offset);
    let folded = 2.0 * w - r;
    let shoulder = sqrt(0.5) * w;
    let upper = select(exp(shoulder - folded) - 1.0 + shoulder, sqrt(w * w - folded * folded), folded > shoulder);
    let onion = select(vec3f(folded / r * offset, upper), vec3f(offset, -sqrt(w * w - r * r)), r <= abs(w));
    return onion + vec3f(centre, p.z);
}
