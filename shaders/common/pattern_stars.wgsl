// Layers of stars that drift past with time.
//! uses: pattern exact

// The fraction of a × b, where both are given in units of 10⁻⁴. Their product itself is too long for f32.
fn product_fraction(a: f32, b: f32) -> f32 {
    let whole = floor(vec2f(a, b) / 1e4);
    let rest = vec2f(a, b) - 1e4 * whole;
    return fract(fract(dot(whole, rest.yx) / 1e4) + rest.x * rest.y / 1e8);
}

// Three random numbers from three fractions: two for a star's place and one for its size.
fn star_hash(twentieths: vec3f) -> vec3f {
    let terms = twentieths * (25.0 * twentieths + 39390.0);
    let pair = 500.0 * twentieths.xy + terms.x + terms.y;
    let triple = 500.0 * twentieths + terms.x + terms.y + terms.z;
    let place = vec2f(product_fraction(triple.x, triple.y), product_fraction(triple.z, triple.y));
    return vec3f(place, product_fraction(pair.x, pair.y));
}

fn star_field(at: vec2f, time: f32, remoteness: f32, glow: f32) -> vec3f {
    // The layers depend on parameters alone, so a loop of their own leaves them to the host.
    var spins: array<vec2f, 11>;
    var layers: array<vec4f, 11>;
    var turn = 0.0;
    for (var i = 0; i < 11; i++) {
        let share = f32(i) / 10.0;
        let drawn = fract(share * decimal(35.35));
        turn -= 6.28 * fract((drawn + drawn * (drawn + decimal(45.85))) * decimal(7858.58));
        let spread = smoothstep(0.0, 1.0, fract(share - time));
        spins[i] = cis(turn);
        let shift = 0.1 * star_hash(20.0 * fract(share * vec3f(decimals(451.45, 1159.75), 7878.5))).xy;
        layers[i] = vec4f(shift, 5.0 * spread, spread * (1.0 - spread));
    }
    let place = turned(at, -time) + 2.0 * cis(time);
    // The glow is a grain far finer than any pixel.
    var light = saturate(glow) * random();
    for (var i = 0; i < 11; i++) {
        let q = (cmul(place, spins[i]) - layers[i].xy) * layers[i].z;
        let steps = floor(q).xyx * vec3f(9.0, 19.0, 10.0);
        let star = star_hash(steps - 20.0 * floor((steps + 0.5) / 20.0));
        let gap = length(fract(q) * clamp(remoteness, 2.0, 150.0) - 1.0 - 0.3 * star.xy);
        light += layers[i].w * smoothstep(0.1 + 0.8 * star.z, 0.01, gap) * 0.2 / gap;
    }
    return vec3f(light);
}
