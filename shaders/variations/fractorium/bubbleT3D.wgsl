// Wraps the plane around a sphere with stripes cut out of it and a hole at one pole or, with `symmetryZ`, at both.
// Negative stripes or hole keep the other part. With `modusBlur`, what is cut out is laid over the rest.

override bubbleT3D_number_of_stripes: i32 = 0; //! also: number_of_stripes
override bubbleT3D_ratio_of_stripes: f32 = 1.0; //! also: ratio_of_stripes
override bubbleT3D_angle_of_hole: f32 = 0.0; //! also: angle_of_hole
override bubbleT3D_exponentZ: f32 = 1.0; //! also: exponentZ bubbleT3D_exponent_z
override bubbleT3D_symmetryZ: i32 = 0; //! also: _symmetryZ bubbleT3D_symmetry_z
override bubbleT3D_modusBlur: i32 = 0; //! also: _modusBlur bubbleT3D_modus_blur

// Sends the points between the stripes to the origin, or turns them.
fn cut_stripes(p: vec2f) -> vec2f {
    let count = abs(f32(bubbleT3D_number_of_stripes));
    let inverted = bubbleT3D_number_of_stripes < 0;
    // Angles are in periods of the stripes.
    let edge = 0.5 * clamp(bubbleT3D_ratio_of_stripes, 0.01, 1.99);
    let phase = fract(bearing(p) * (count / TAU));
    let kept_to_cut = select(edge / (1.0 - edge), (1.0 - edge) / edge, inverted);
    let by_half = select(edge == 0.5, count == 1.0, FRACTORIUM && inverted);
    let turn = select(phase - (phase - edge) * kept_to_cut, 0.5, by_half);
    let moved = select(cmul(p, cis(turn * (TAU / count))), vec2f(0.0), bubbleT3D_modusBlur == 0);
    return select(p, moved, (phase > edge) != inverted);
}

// The latitude to which a point of the hole is moved. Both arguments are angles from the lower pole.
fn relocate(polar: f32, rim: f32, lower: bool) -> f32 {
    let cap = PI - rim;
    let depth = select(PI - polar, polar, lower);
    if bubbleT3D_symmetryZ != 0 {
        return negate_if((2.0 * depth / cap - 1.0) * (0.5 * PI - cap), lower);
    }
    if FRACTORIUM {
        let swept = depth / (cap * rim - 0.5 * PI);
        return select(swept, PI - swept, lower);
    }
    return negate_if(depth * (rim / cap) - 0.5 * PI, lower);
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let shrink = 4.0 / (dot(p.xy, p.xy) + 4.0);
    let flat = shrink * select(cut_stripes(p.xy), p.xy, bubbleT3D_number_of_stripes == 0);
    let q = vec3f(flat, 2.0 * pow(shrink, bubbleT3D_exponentZ) - 1.0);
    let across = dot(flat, flat);
    let height = q.z / dot(q, q);
    let steep = bubbleT3D_exponentZ > 2.0;
    let polar = select(acos(clamp(-height, -1.0, 1.0)), atan2(across * across, -q.z), steep);

    let both = bubbleT3D_symmetryZ != 0;
    let hole = PI / 360.0 * select(bubbleT3D_angle_of_hole, min(abs(bubbleT3D_angle_of_hole), 179.9), both);
    let rim = select(PI - hole, -hole, hole < 0.0);
    let in_lower = select(hole < 0.0 && polar < rim, polar < hole, both);
    let in_upper = hole > 0.0 && polar > rim;
    let in_hole = (in_lower || in_upper) && (steep || abs(height) <= 1.0 || bubbleT3D_exponentZ == 1.0);

    let latitude = cis(relocate(polar, rim, in_lower));
    let laid_over = bubbleT3D_modusBlur != 0 && bubbleT3D_exponentZ == 1.0;
    let moved = select(vec3f(0.0), vec3f(latitude.x * normalize(flat), latitude.y), laid_over);
    return w * select(select(q, moved, in_hole), vec3f(0.0), across == 0.0);
}
