// Ignores the point and draws a city of blocks with random heights, coloured by height and thinning out over `spread`.
// It replaces what earlier variations have added. The size of the weight does not matter.
//! adds

override randCubes_blockSize: f32 = 1.0;
override randCubes_blockHeight: f32 = 1.0;
override randCubes_spread: f32 = 3.0;
override randCubes_seed: f32 = 1.0;
override randCubes_density: f32 = 1.0;

// Thomas Wang's integer hash, with shifts that keep the sign, onto [0, 1].
fn wang_hash(key: i32) -> f32 {
    let spread = 9 * (key ^ 61 ^ (key >> 16u));
    let scrambled = 0x27d4eb2d * (spread ^ (spread >> 4u));
    return f32(scrambled ^ (scrambled >> 15u)) / 2147483648.0;
}

fn random_street() -> i32 {
    return i32(floor(negate_if(randCubes_spread, random() < 0.5) * log(1.0 - random())));
}

fn variation(p: vec3f, w: f32) -> vec3f {
    if !PRE && !POST {
        sum = vec3f(0.0);
    }
    let block = vec2i(random_street(), random_street());
    let seed = i32(floor(randCubes_seed + 0.5));
    let height = wang_hash(seed * block.x) + wang_hash(block.x + seed * block.y);
    color = 0.5 * height;
    let ground = randCubes_blockSize * (randCubes_density * vec2f(block) + vec2f(random(), random()));
    return vec3f(ground, randCubes_blockHeight * height * pow(random(), 0.125));
}
