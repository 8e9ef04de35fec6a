// Moves each unit tile by the steps of its eighth of the plane, `a` to `h`. The defaults move it along its square ring
// around the origin. In the eighths `e` to `h`, the z parameter multiplies the height.
//! ignores fields

override gridout3D_xx: f32 = 1.0;
override gridout3D_yy: f32 = 1.0;
override gridout3D_xa: f32 = 1.0;
override gridout3D_xb: f32 = 0.0;
override gridout3D_xc: f32 = 1.0;
override gridout3D_xd: f32 = 0.0;
override gridout3D_xe: f32 = 1.0;
override gridout3D_xf: f32 = 0.0;
override gridout3D_xg: f32 = 1.0;
override gridout3D_xh: f32 = 0.0;
override gridout3D_ya: f32 = 0.0;
override gridout3D_yb: f32 = 1.0;
override gridout3D_yc: f32 = 0.0;
override gridout3D_yd: f32 = 1.0;
override gridout3D_ye: f32 = 0.0;
override gridout3D_yf: f32 = 1.0;
override gridout3D_yg: f32 = 0.0;
override gridout3D_yh: f32 = 1.0;
override gridout3D_za: f32 = 0.0;
override gridout3D_zb: f32 = 0.0;
override gridout3D_zc: f32 = 0.0;
override gridout3D_zd: f32 = 0.0;
override gridout3D_ze: f32 = 1.0;
override gridout3D_zf: f32 = 1.0;
override gridout3D_zg: f32 = 1.0;
override gridout3D_zh: f32 = 1.0;

// The steps of a tile with y up to 0. `steep` says that it is nearer to the y axis than to the x axis.
fn low_step(right: bool, steep: bool) -> vec3f {
    let a = vec3f(gridout3D_xa, gridout3D_ya, gridout3D_za);
    let b = vec3f(gridout3D_xb, gridout3D_yb, gridout3D_zb);
    let c = vec3f(gridout3D_xc, gridout3D_yc, gridout3D_zc);
    let d = vec3f(gridout3D_xd, -gridout3D_yd, gridout3D_zd);
    return select(select(d, c, steep), select(b, a, steep), right);
}

fn high_step(right: bool, steep: bool) -> vec3f {
    let e = vec3f(-gridout3D_xe, gridout3D_ye, gridout3D_ze);
    let f = vec3f(gridout3D_xf, gridout3D_yf, gridout3D_zf);
    let g = vec3f(-gridout3D_xg, gridout3D_yg, gridout3D_zg);
    let h = vec3f(gridout3D_xh, -gridout3D_yh, gridout3D_zh);
    return select(select(h, g, steep), select(f, e, steep), right);
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let tile = round(p.xy) * vec2f(gridout3D_xx, gridout3D_yy);
    let right = tile.x > 0.0;
    let high = high_step(right, select(tile.y > -tile.x, tile.y >= tile.x, right));
    let low = low_step(right, -tile.y >= abs(tile.x));
    return w * select(p + low, vec3f(p.xy + high.xy, p.z * high.z), tile.y > 0.0);
}
