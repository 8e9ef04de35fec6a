// Shapes the plane into a flower with a stem along z, and petals that can fold.
//! uses: rework

override flower_db_petals: f32 = 6.0;
override flower_db_petal_split: f32 = 0.0;
override flower_db_petal_spread: f32 = 1.0;
override flower_db_stem_thickness: f32 = 1.0;
override flower_db_stem_length: f32 = 0.0;
override flower_db_petal_fold_strength: f32 = 0.0;
override flower_db_petal_fold_radius: f32 = 1.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let phase = flower_db_petals * angle(p.xy);
    let scale = w * abs((flower_db_petal_spread + sin(phase)) * cos(flower_db_petal_split * phase));
    let stem = flower_db_stem_thickness * (1.0 - 2.0 / (scale * length(p.xy)));
    var q = vec3f(scale * p.yx, stem) - overwrite(p, vec3f(0.0));
    q.z += flower_db_petal_fold_strength * max(length(q.xy) - flower_db_petal_fold_radius, 0.0);
    if flower_db_stem_length != 0.0 {
        q.z = max(q.z, -flower_db_stem_length);
    }
    return overwrite(p, q);
}
