// Turns a disc inside out that touches the origin from the right. The weight is its diameter.
//! uses: loonie_scale

fn variation(p: vec2f, w: f32) -> vec2f {
    let diameter = dot(p, p) / p.x;
    return select(w, loonie_scale(diameter * diameter, w), p.x > 0.0) * p;
}
