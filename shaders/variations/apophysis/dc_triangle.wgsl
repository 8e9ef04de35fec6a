// Crops to the xform's own triangle, and colours the point by its distance from the triangle's origin. Cropped points
// go to the outline, scattered by `scatter_area`, or with `zero_edges` to that origin.
//! carries z

override dc_triangle_scatter_area: f32 = 0.0;
override dc_triangle_zero_edges: i32 = 0;

// Two sides and their common corner. Each program takes the affine's six numbers in an order of its own.
fn triangle_frame() -> mat3x2f {
    if FRACTORIUM {
        return mat3x2f(coef_a, coef_c, -coef_e, -coef_b, coef_d, coef_f);
    }
    if JWILDFIRE {
        return mat3x2f(coef_a, coef_c, -coef_b, -coef_d, coef_e, coef_f);
    }
    return mat3x2f(coef_a, coef_b, -coef_c, -coef_d, coef_e, coef_f);
}

// Onto the third side, keeping the larger share.
fn triangle_far_side(shares: vec2f) -> vec2f {
    let larger = min(max(shares.x, shares.y), 1.0);
    return select(vec2f(1.0 - larger, larger), vec2f(larger, 1.0 - larger), shares.x > shares.y);
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let frame = triangle_frame();
    let normals = mat2x2f(conj(frame[1].yx), -conj(frame[0].yx));
    let exact = (p - frame[2]) * normals / dot(frame[0], normals[0]);
    let beyond = exact.x + exact.y > 1.0;
    let outside = beyond || any(exact < vec2f(0.0));
    var shares = select(clamp(exact, vec2f(0.0), vec2f(1.0)), triangle_far_side(exact), beyond);

    // JWildfire scatters the points inside instead.
    if outside != JWILDFIRE {
        let scatter = negate_if(clamp(dc_triangle_scatter_area, -1.0, 1.0), beyond);
        shares = clamp(shares + scatter * vec2f(random(), random()), vec2f(-1.0), vec2f(1.0));
        if shares.x + shares.y > 1.0 && dc_triangle_scatter_area > 0.0 {
            shares = triangle_far_side(shares);
        }
    }
    if outside && dc_triangle_zero_edges > 0 {
        shares = vec2f(0.0);
    }
    color = fract(abs(shares.x + shares.y));
    return w * (frame * vec3f(shares, 1.0));
}
