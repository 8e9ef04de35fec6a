// Ignores the point and draws a curlicue: a path of tiny steps whose turn grows at each by an angle that `seed` picks.
//! uses: exact wide_fraction java_random
//! lacks: orbit that never ends
//! ignores fields

override curliecue2_seed: i32 = 1000;

// A walker's life is short, so it takes this many steps of the path at once, and gives a random one of them.
const STRIDE = 128;

fn direction_of(turns: vec2u) -> vec2f {
    return cis(f32(bitcast<i32>(turns.x)) * (TAU / 4294967296.0));
}

fn variation(p: vec2f, w: f32) -> vec2f {
    var state = java_seeded(curliecue2_seed);
    let growth = java_double(&state);
    // After n steps, the path's turn is n times the growth and its heading n (n - 1) / 2 times.
    let taken = u32(remembered.z) * u32(STRIDE);
    let half_turn = wide_multiple(taken, wide(0.5 * growth));
    var turn = direction_of(wide_add(half_turn, half_turn));
    var heading = direction_of(wide_multiple(taken - 1u, half_turn));

    let chosen = i32(f32(STRIDE) * random());
    var travelled = vec2f(0.0);
    var shown = vec2f(0.0);
    for (var i = 0; i < STRIDE; i++) {
        travelled += heading;
        shown = select(shown, travelled, i == chosen);
        heading = cmul(heading, turn);
        turn = cmul(turn, cis(TAU * growth));
    }
    let start = remembered.xy;
    remembered = vec4f(start + travelled, remembered.z + 1.0, 0.0);
    return 0.001 * w * (start + shown);
}
