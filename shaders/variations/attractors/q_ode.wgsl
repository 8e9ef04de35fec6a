// The general quadratic map. Each coordinate has six coefficients, of 1, x, x², xy, y and y². The weight scales only
// `q_ode02` and `q_ode11`.
//! ignores fields

override q_ode01: f32 = 1.0; //! also: q_ode01
override q_ode02: f32 = -1.0; //! also: q_ode02
override q_ode03: f32 = 0.0; //! also: q_ode03
override q_ode04: f32 = 0.0; //! also: q_ode04
override q_ode05: f32 = 0.0; //! also: q_ode05
override q_ode06: f32 = 0.0; //! also: q_ode06
override q_ode07: f32 = 1.0; //! also: q_ode07
override q_ode08: f32 = 0.0; //! also: q_ode08
override q_ode09: f32 = 0.0; //! also: q_ode09
override q_ode10: f32 = 0.0; //! also: q_ode10
override q_ode11: f32 = 0.0; //! also: q_ode11
override q_ode12: f32 = 0.0; //! also: q_ode12

fn variation(p: vec2f, w: f32) -> vec2f {
    let by_x = vec2f(w * q_ode02, q_ode08) + vec2f(q_ode03, q_ode09) * p.x + vec2f(q_ode04, q_ode10) * p.y;
    let by_y = vec2f(q_ode05, w * q_ode11) + vec2f(q_ode06, q_ode12) * p.y;
    return vec2f(q_ode01, q_ode07) + by_x * p.x + by_y * p.y;
}
