// Two level rows of tiles. The weight moves them apart.
//! uses: tile_rows
//! ignores fields

override parallel_x1width: f32 = 5.0;
override parallel_x1tilesize: f32 = 0.5;
override parallel_x1mod1: f32 = 0.3;
override parallel_x1mod2: f32 = 1.0;
override parallel_x1height: f32 = 0.5;
override parallel_x1move: f32 = 1.0;
override parallel_x2width: f32 = 5.0;
override parallel_x2tilesize: f32 = 0.5;
override parallel_x2mod1: f32 = 0.3;
override parallel_x2mod2: f32 = 1.0;
override parallel_x2height: f32 = 0.5;
override parallel_x2move: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let first_scale = vec2f(parallel_x1tilesize, parallel_x1height);
    let second_scale = vec2f(parallel_x2tilesize, parallel_x2height);
    let first = row_copy(p, parallel_x1width, first_scale, parallel_x1mod1, parallel_x1mod2);
    let second = row_copy(p, parallel_x2width, second_scale, parallel_x2mod1, parallel_x2mod2);
    return select(second - vec2f(0.0, w * parallel_x2move), first + vec2f(0.0, w * parallel_x1move), random() < 0.5);
}
