// After Jacobi's elliptic function cn, which repeats along both axes. `k` sets the ratio of the periods.
//! uses: jacobi_functions

override jac_cn_k: f32 = 0.5;

fn variation(p: vec2f, w: f32) -> vec2f {
    let k = clamp(jac_cn_k, -1.0, 1.0);
    let x = jacobi(p.x, k);
    let y = jacobi(p.y, 1.0 - k);
    return w / jacobi_divisor(x, y, k) * vec2f(x.cn * y.cn, -x.sn * x.dn * y.sn * y.dn);
}
