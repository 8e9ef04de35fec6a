// Scales each point by a flower of `petals` petals, which `petal_spread` widens and `petal_split` divides.

override flowerdb_petals: f32 = 6.0;
override flowerdb_petal_split: f32 = 0.0;
override flowerdb_petal_spread: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let phase = flowerdb_petals * angle(p);
    return w * abs((flowerdb_petal_spread + sin(phase)) * cos(flowerdb_petal_split * phase)) * p;
}
