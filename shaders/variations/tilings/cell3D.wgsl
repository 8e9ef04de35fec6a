// Cuts space into cubes, reshapes and turns what each holds, and lays them out anew, each quadrant by its own `space`
// and `move`. With `checker_mode` every other cube goes by the second set of these. Angles are in degrees.
// JWildfire limits `color_mode` to 1, which colours by the cube's place, so the later colour parameters are idle.
//! uses: rework
//! ignores fields

override cell3D_size: f32 = 0.6;
override cell3D_a: f32 = 1.0;
override cell3D_grid_rot_x: f32 = 0.0;
override cell3D_grid_rot_y: f32 = 0.0;
override cell3D_grid_rot_z: f32 = 0.0;
override cell3D_cell_idx_power_x: f32 = 1.0;
override cell3D_cell_idx_power_y: f32 = 1.0;
override cell3D_cell_idx_power_z: f32 = 1.0;
override cell3D_dxdydz_mode: i32 = 0;
override cell3D_cell_scale_x: f32 = 1.0;
override cell3D_cell_scale_y: f32 = 1.0;
override cell3D_cell_scale_z: f32 = 1.0;
override cell3D_cell_power_x: f32 = 1.0;
override cell3D_cell_power_y: f32 = 1.0;
override cell3D_cell_power_z: f32 = 1.0;
override cell3D_cell_rot_x: f32 = 0.0;
override cell3D_cell_rot_y: f32 = 0.0;
override cell3D_cell_rot_z: f32 = 0.0;
override cell3D_space_xa: f32 = 2.0;
override cell3D_space_ya: f32 = 2.0;
override cell3D_space_xb: f32 = 2.0;
override cell3D_space_yb: f32 = 2.0;
override cell3D_move_xa: f32 = 1.0;
override cell3D_space_xc: f32 = 2.0;
override cell3D_space_yc: f32 = 2.0;
override cell3D_move_ya: f32 = 1.0;
override cell3D_space_xd: f32 = 2.0;
override cell3D_space_yd: f32 = 2.0;
override cell3D_move_xb: f32 = 1.0;
override cell3D_move_yb: f32 = 1.0;
override cell3D_move_tr_x: f32 = 0.0;
override cell3D_move_tr_y: f32 = 0.0;
override cell3D_move_br_x: f32 = 0.0;
override cell3D_space_z: f32 = 1.0;
override cell3D_move_z: f32 = 0.0;
override cell3D_checker_mode: i32 = 0;
override cell3D_checker_invert: i32 = 0;
override cell3D_space_xa2: f32 = 2.0;
override cell3D_space_ya2: f32 = 2.0;
override cell3D_space_xb2: f32 = 2.0;
override cell3D_space_yb2: f32 = 2.0;
override cell3D_move_xa2: f32 = 1.0;
override cell3D_space_xc2: f32 = 2.0;
override cell3D_space_yc2: f32 = 2.0;
override cell3D_move_ya2: f32 = 1.0;
override cell3D_space_xd2: f32 = 2.0;
override cell3D_space_yd2: f32 = 2.0;
override cell3D_move_xb2: f32 = 1.0;
override cell3D_move_yb2: f32 = 1.0;
override cell3D_move_tr_x2: f32 = 0.0;
override cell3D_move_tr_y2: f32 = 0.0;
override cell3D_move_br_x2: f32 = 0.0;
override cell3D_space_z2: f32 = 1.0;
override cell3D_move_z2: f32 = 0.0;
override cell3D_mirror_x: i32 = 0;
override cell3D_mirror_y: i32 = 0;
override cell3D_mirror_z: i32 = 0;
override cell3D_invert_y: i32 = 1;
override cell3D_invert_z: i32 = 0;
override cell3D_offset_x: f32 = 0.0;
override cell3D_offset_y: f32 = 0.0;
override cell3D_offset_z: f32 = 0.0;
override cell3D_color_mode: i32 = 0;
override cell3D_cidx_scale_x: f32 = 0.05;
override cell3D_cidx_scale_y: f32 = 0.05;
override cell3D_cidx_scale_z: f32 = 0.05;
override cell3D_cidx_offset: f32 = 0.0;
override cell3D_cdist_scale: f32 = 1.0;
override cell3D_color_q1: f32 = 0.0;
override cell3D_color_q2: f32 = 0.25;
override cell3D_color_q3: f32 = 0.5;
override cell3D_color_q4: f32 = 0.75;
override cell3D_color_use_z_sign: f32 = 0.0;
override cell3D_color_z_neg_offset: f32 = 0.1;
override cell3D_cz_scale: f32 = 0.05;
override cell3D_cz_offset: f32 = 0.0;

// Turns about z, then y, then x.
fn turned(q: vec3f, by: vec3f) -> vec3f {
    let first = cmul(q.xy, cis(radians(by.z)));
    let second = cmul(vec2f(q.z, first.x), cis(radians(by.y)));
    return vec3f(second.y, cmul(vec2f(first.y, second.x), cis(radians(by.x))));
}

fn signed_power(v: vec3f, power: vec3f) -> vec3f {
    return select(sign(v) * pow(abs(v), power), v, power == vec3f(1.0));
}

// The one of four values that belongs to a cube's quadrant.
fn by_quadrant(index: vec3f, up_right: vec4f, up_left: vec4f, down_right: vec4f, down_left: vec4f) -> vec4f {
    let left = index.x < 0.0;
    return select(select(up_right, up_left, left), select(down_right, down_left, left), index.y < 0.0);
}

// A cube's new place. Each quadrant has a spacing and a shift, and those on a negative side are mirrored.
fn laid_out(index: vec3f, second_set: bool) -> vec3f {
    var rule = by_quadrant(
        index,
        vec4f(cell3D_space_xa, cell3D_space_ya, cell3D_move_tr_x, cell3D_move_tr_y),
        vec4f(cell3D_space_xb, cell3D_space_yb, cell3D_move_xa, 0.0),
        vec4f(cell3D_space_xc, cell3D_space_yc, cell3D_move_br_x, cell3D_move_ya),
        vec4f(cell3D_space_xd, cell3D_space_yd, cell3D_move_xb, cell3D_move_yb),
    );
    var height = cell3D_space_z * index.z + cell3D_move_z;
    if second_set {
        rule = by_quadrant(
            index,
            vec4f(cell3D_space_xa2, cell3D_space_ya2, cell3D_move_tr_x2, cell3D_move_tr_y2),
            vec4f(cell3D_space_xb2, cell3D_space_yb2, cell3D_move_xa2, 0.0),
            vec4f(cell3D_space_xc2, cell3D_space_yc2, cell3D_move_br_x2, cell3D_move_ya2),
            vec4f(cell3D_space_xd2, cell3D_space_yd2, cell3D_move_xb2, cell3D_move_yb2),
        );
        height = cell3D_space_z2 * index.z + cell3D_move_z2;
    }
    let place = rule.xy * index.xy + rule.zw;
    return vec3f(select(place, -place, index.xy < vec2f(0.0)), height);
}

// Reshapes a point of a cube, measured in sides.
fn contents(within: vec3f, side: f32) -> vec3f {
    let folded = select(within, 0.5 - sign(side) * abs(within - 0.5), cell3D_dxdydz_mode > 0);
    let power = vec3f(cell3D_cell_power_x, cell3D_cell_power_y, cell3D_cell_power_z);
    let scale = vec3f(cell3D_cell_scale_x, cell3D_cell_scale_y, cell3D_cell_scale_z);
    let raised = select(sign(side) * pow(folded, power), vec3f(0.0), folded == vec3f(0.0));
    let shaped = scale * select(raised, folded, power == vec3f(1.0));
    return turned(shaped - 0.5, vec3f(cell3D_cell_rot_x, cell3D_cell_rot_y, cell3D_cell_rot_z)) + 0.5;
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let q = turned(p, vec3f(cell3D_grid_rot_x, cell3D_grid_rot_y, cell3D_grid_rot_z));
    let side = select(cell3D_size / cell3D_a, select(cell3D_size, 1.0, cell3D_size == 0.0), cell3D_a == 0.0);
    if side == 0.0 {
        return w * q;
    }
    let cube = floor(q / side);
    let index = signed_power(cube, vec3f(cell3D_cell_idx_power_x, cell3D_cell_idx_power_y, cell3D_cell_idx_power_z));
    if cell3D_color_mode > 0 {
        let rates = vec3f(cell3D_cidx_scale_x, cell3D_cidx_scale_y, cell3D_cidx_scale_z);
        color = fract(abs(dot(index, rates) + cell3D_cidx_offset));
    }
    let is_odd = fract(0.5 * (cube.x + cube.y)) > 0.25;
    let second_set = cell3D_checker_mode > 0 && is_odd != (cell3D_checker_invert > 0);
    let flips = vec3f(1.0, negate_if(1.0, cell3D_invert_y > 0), negate_if(1.0, cell3D_invert_z > 0));
    var value = w * side * flips * (laid_out(index, second_set) + contents(q / side - cube, side));

    // The mirrors act on what the earlier variations have added as well.
    let mirrors = vec3i(cell3D_mirror_x, cell3D_mirror_y, cell3D_mirror_z) > vec3i(0);
    let mirrored = select(value, overwrite(p, -value) - select(so_far(p), vec3f(0.0), REPLACES), mirrors);
    value = select(value, mirrored, vec3f(random(), random(), random()) < vec3f(0.5));
    return value + vec3f(cell3D_offset_x, cell3D_offset_y, cell3D_offset_z);
}
