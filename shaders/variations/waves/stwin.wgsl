// Shifts points along the diagonal by a slow wave of frequency `distort`, in opposite ways near the two axes.

override stwin_distort: f32 = 1.0; //! also: swtin_distort
override stwin_offset_xy: f32 = 0.0;
override stwin_offset_x2: f32 = 0.0;
override stwin_offset_y2: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let small = 0.05 * w * p;
    let squares = small * small + 1e-4 * vec2f(stwin_offset_x2, stwin_offset_y2);
    let total = squares.x + squares.y;
    let wave = sin(TAU * stwin_distort * (small.x + small.y + 0.1 * stwin_offset_xy));
    return w * p + wave * (squares.x - squares.y) / select(total, 1.0, total == 0.0);
}
