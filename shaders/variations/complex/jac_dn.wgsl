// After Jacobi's elliptic function dn, which repeats along both axes. `k` sets the ratio of the periods.
//! uses: jacobi_functions

override jac_dn_k: f32 = 0.5;

fn variation(p: vec2f, w: f32) -> vec2f {
    let k = clamp(jac_dn_k, -1.0, 1.0);
    let x = jacobi(p.x, k);
    let y = jacobi(p.y, 1.0 - k);
    return w / jacobi_divisor(x, y, k) * vec2f(x.dn * y.cn * y.dn, -k * x.sn * x.cn * y.sn);
}
