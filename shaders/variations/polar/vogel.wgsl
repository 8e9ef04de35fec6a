// Places `n` copies like the seeds of a sunflower, each a golden angle on from the last.

override vogel_n: f32 = 20.0; //! rounded
override vogel_scale: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let seed = 1.0 + floor(max(round(vogel_n), 1.0) * random());
    return w * (length(p) + sqrt(seed)) * (cis(seed * (PI * (3.0 - sqrt(5.0)))) + vogel_scale * p);
}
