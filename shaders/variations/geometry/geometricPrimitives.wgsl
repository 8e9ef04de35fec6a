// Scatters circles, squares, triangles or hexagons over a grid, and joins them by lines or by rows of beads.
//! uses: strokes exact sine_hash space
//! ignores fields

override geometricPrimitives_line_vs_shape_mix: f32 = 0.5;
override geometricPrimitives_density: f32 = 0.5;
override geometricPrimitives_scale: f32 = 2.0;
override geometricPrimitives_gridSize: f32 = 1.0;
override geometricPrimitives_seed: f32 = 0.0;
override geometricPrimitives_grid_jitter: f32 = 0.0;
override geometricPrimitives_shape_type: i32 = 0;
override geometricPrimitives_shape_mix_enable: i32 = 0;
override geometricPrimitives_fill_prob: f32 = 0.5;
override geometricPrimitives_radius: f32 = 0.45;
override geometricPrimitives_hollow: f32 = 0.8;
override geometricPrimitives_square_size: f32 = 0.9;
override geometricPrimitives_connection_mode: i32 = 0;
override geometricPrimitives_recursion_depth: i32 = 0;
override geometricPrimitives_recursion_shape_mix: f32 = 0.5;
override geometricPrimitives_recursion_scale: f32 = 0.25;

fn salted_phase(cell: vec2f, salt: f32) -> u32 {
    return cell_phase(vec2i(cell), decimals(13.9898, 73.233)) + phase_of(1, salt);
}

// A cell's own number between -1 and 1.
fn chance(cell: vec2f, salt: f32) -> f32 {
    return signed_hash(salted_phase(cell, salt));
}

fn signed_hash(phase: u32) -> f32 {
    return negate_if(phase_hash(phase & 0x7fffffffu, exact(43758.0, 0.5453)), phase >= 0x80000000u);
}

fn is_taken(cell: vec2f) -> bool {
    return chance(cell, geometricPrimitives_seed) < geometricPrimitives_density;
}

fn centre(cell: vec2f) -> vec2f {
    let shift = vec2f(chance(cell, geometricPrimitives_seed + 40.0), chance(cell, geometricPrimitives_seed + 50.0));
    return geometricPrimitives_gridSize * (cell + max(geometricPrimitives_grid_jitter, 0.0) * (shift - 0.5));
}

// Kinds 0 to 3 are the circle, the square, the triangle and the hexagon.
fn in_figure(kind: f32, is_filled: bool) -> vec2f {
    let depth = random();
    let ring = select(mix(saturate(geometricPrimitives_hollow), 1.0, depth), sqrt(depth), is_filled);
    let sides = select(select(6.0, 3.0, kind == 2.0), 4.0, kind == 1.0);
    let first = select(select(0.0, 0.5 * PI, kind == 2.0), 0.25 * PI, kind == 1.0) + random_branch(sides, sides);
    let on_edge = mix(cis(first), cis(first + TAU / sides), random()) * select(1.0, sqrt(depth), is_filled);
    let size = select(geometricPrimitives_radius, sqrt(0.5) * geometricPrimitives_square_size, kind == 1.0);
    return size * select(on_edge, ring * random_direction(), kind == 0.0);
}

// The cell itself if it has no neighbour to join.
fn random_neighbour(cell: vec2f) -> vec2f {
    var chosen = cell;
    var found = 0.0;
    var way = vec2f(1.0, 0.0);
    for (var i = 0; i < 4; i++) {
        if geometricPrimitives_connection_mode < 1 || is_taken(cell + way) {
            found += 1.0;
            chosen = select(chosen, cell + way, random() * found < 1.0);
        }
        way = conj(way.yx);
    }
    return chosen;
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let cell = floor(geometricPrimitives_scale * p.xy + 0.5);
    var place = centre(cell);
    hidden = !is_taken(cell);
    if random() < geometricPrimitives_line_vs_shape_mix {
        let other = random_neighbour(cell);
        hidden = hidden || all(other == cell);
        let beads = f32(clamp(geometricPrimitives_recursion_depth, 0, 50));
        if beads > 0.0 {
            let bead = random_below(beads);
            let phase = salted_phase(cell, geometricPrimitives_seed + 30.0);
            let is_filled = signed_hash(phase + phase_of(i32(bead), 1.0)) < geometricPrimitives_fill_prob;
            let figure = in_figure(f32(random() < geometricPrimitives_recursion_shape_mix), is_filled);
            place = mix(place, centre(other), (bead + 0.5) / beads) + geometricPrimitives_recursion_scale * figure;
        } else {
            place = mix(place, centre(other), random());
        }
    } else {
        var kind = f32(clamp(geometricPrimitives_shape_type, 0, 3));
        if geometricPrimitives_shape_mix_enable > 0 {
            kind = floor(4.0 * chance(cell, geometricPrimitives_seed + 10.0));
        }
        let phase = salted_phase(cell, -geometricPrimitives_seed);
        let size = geometricPrimitives_gridSize * signed_hash(phase + phase_of(i32(kind), 1.0));
        let is_filled = chance(cell, geometricPrimitives_seed + 20.0) < geometricPrimitives_fill_prob;
        // A negative kind draws a dot at the origin.
        place = select(place + size * in_figure(kind, is_filled), vec2f(0.0), kind < 0.0);
    }
    return select(vec3f(w * place, flat_z(p.z, w, false)), vec3f(0.0), hidden);
}
