// Scales the radius between low and high, in waves around the origin.

override blob_low: f32 = 0.0;
override blob_high: f32 = 1.0;
override blob_waves: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let swing = 0.5 * (blob_high - blob_low);
    let scale = w * (blob_low + swing) + w * swing * sin(blob_waves * bearing(p));
    return scale * length(p) * normalize(p);
}
