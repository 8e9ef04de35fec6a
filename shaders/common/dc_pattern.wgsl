// The frame of the dc_ patterns: where they are sampled, and what becomes of the colour.
//! uses: pattern
// Their seeds mostly do nothing: in JWildfire's editor they only set `time`, which is saved too.

// The incoming point if the pattern is only to colour it, or else a random one up to `reach` from either axis.
fn pattern_point(p: vec3f, color_only: i32, reach: f32) -> vec2f {
    if color_only >= 1 {
        return p.xy;
    }
    return reach * (2.0 * vec2f(random(), random()) - 1.0);
}

fn nearest_in_palette(levels: vec3f) -> vec3f {
    var nearest = 0;
    var least = 1e9;
    for (var i = 0; i < 256; i++) {
        let entry = i * PALETTE_LENGTH / 256;
        let gap = round(255.0 * palette_entry(entry)) - levels;
        if dot(gap, gap) < least {
            least = dot(gap, gap);
            nearest = entry;
        }
    }
    return palette_entry(nearest);
}

// Gives the point the colour itself (mode 0), the palette's nearest (1), or the palette's at its brightness (2).
// Returns that brightness.
fn paint(rgb: vec3f, mode: i32) -> f32 {
    let levels = color_levels(rgb);
    let grey = dot(floor(levels * vec3f(0.299, 0.587, 0.114)), vec3f(1.0)) / 255.0;
    if mode <= 0 {
        set_rgb(levels / 255.0);
    } else if mode == 1 {
        set_rgb(nearest_in_palette(levels));
    } else {
        color = grey;
    }
    return grey;
}

// The variation's value, with a height that is added to z or, with `reset`, takes its place.
fn with_relief(p: vec3f, flat: vec2f, height: f32, reset: i32) -> vec3f {
    let before = select(sum.z, p.z, PRE || POST);
    if REPLACES {
        return vec3f(flat, height + select(before, 0.0, reset >= 1));
    }
    return vec3f(flat, height - select(0.0, before, reset >= 1));
}
