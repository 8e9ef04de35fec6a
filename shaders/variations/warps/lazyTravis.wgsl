// Lazysusan with squares: slides points around the square that they lie on, by `spin_in` half turns within the square
// that the weight sets and by `spin_out` outside it. `space` opens a gap between the two.
//! uses: parameter_limits square_path

override lazyTravis_spin_in: f32 = 1.0;
override lazyTravis_spin_out: f32 = 0.5;
override lazyTravis_space: f32 = 1.5707963267948966;

fn variation(p: vec2f, w: f32) -> vec2f {
    let outside = half_side(p) > w;
    let inner_spin = wrapped_in_fractorium(lazyTravis_spin_in, 0.0, 2.0);
    let outer_spin = wrapped_in_fractorium(lazyTravis_spin_out, 0.0, 2.0);
    let place = (place_on_square(p) + 4.0 * select(inner_spin, outer_spin, outside)) % 8.0;
    return w * (half_side(p) + select(0.0, lazyTravis_space, outside)) * point_on_square(place);
}
