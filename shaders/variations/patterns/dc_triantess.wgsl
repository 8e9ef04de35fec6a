// Draws a tiling of the sphere, the plane or the hyperbolic disc, made by the mirrors of a triangle.
//! uses: pattern dc_pattern
//! ignores fields

override dc_triantess_zoom: f32 = 0.5;
override dc_triantess_CenterX: f32 = 0.0;
override dc_triantess_CenterY: f32 = 0.0;
override dc_triantess_Iterations: i32 = 13;
override dc_triantess_pParam: f32 = 2.0;
override dc_triantess_qParam: f32 = 3.0;
override dc_triantess_rParam: f32 = 7.0;
override dc_triantess_U: f32 = 1.0;
override dc_triantess_V: f32 = 1.0;
override dc_triantess_W: f32 = 0.0;
override dc_triantess_VRadius: f32 = 0.0;
override dc_triantess_SRadius: f32 = 0.02528;
override dc_triantess_RotAngle: f32 = 0.0;
override dc_triantess_Vertex: i32 = 1;
override dc_triantess_Segments: i32 = 1;
override dc_triantess_Faces: i32 = 1;
override dc_triantess_ColorOnly: i32 = 0;
override dc_triantess_Gradient: i32 = 0;
override dc_triantess_scale_z: f32 = 0.0;
override dc_triantess_offset_z: f32 = 0.0;
override dc_triantess_reset_z: i32 = 1;
override dc_triantess_FaceA: f32 = 464646464646.0; //! also: "dc_triantess_FaceA_-RGB"
override dc_triantess_FaceB: f32 = 303030303030.0; //! also: "dc_triantess_FaceB_-RGB"
override dc_triantess_FaceC: f32 = 303030303030.0; //! also: "dc_triantess_FaceC_-RGB"
override dc_triantess_Segment_RGB: f32 = 464646464646.0; //! also: "dc_triantess_Segment_-RGB"
override dc_triantess_Vertex_RGB: f32 = 303030303030.0; //! also: "dc_triantess_Vertex_-RGB"
override dc_triantess_Background: f32 = 303030303030.0; //! also: "dc_triantess_Background_-RGB"

// JWildfire saves a colour as the character codes of its six hex digits, which read as a number of twelve digits:
// 30 to 39 stand for 0 to 9, and 41 to 46 or 61 to 66 for A to F.
fn spelled_color(codes: f32) -> vec3f {
    var rest = codes;
    var rgb = vec3f(0.0);
    for (var i = 0; i < 6; i++) {
        let code = modulo(rest, 100.0);
        let digit = modulo(code, 10.0) + select(0.0, 9.0, code > 40.0);
        rgb[2 - i / 2] += digit * select(1.0, 16.0, i % 2 == 1);
        rest = floor(rest / 100.0);
    }
    return rgb / 255.0;
}

// The triangle's angles are π over these.
fn orders() -> vec3f {
    return floor(clamp(vec3f(dc_triantess_pParam, dc_triantess_qParam, dc_triantess_rParam), vec3f(2.0), vec3f(20.0)));
}

// 1 for the sphere, 0 for the plane and -1 for the hyperboloid, on which the points lie.
fn curvature() -> f32 {
    let n = orders();
    return sign(dot(n, n.yzx) - n.x * n.y * n.z);
}

// The inner product of points, and that of directions.
fn point_dot(a: vec3f, b: vec3f) -> f32 {
    return curvature() * dot(a.xy, b.xy) + a.z * b.z;
}

fn direction_dot(a: vec3f, b: vec3f) -> f32 {
    return dot(a.xy, b.xy) + curvature() * a.z * b.z;
}

fn point_size(a: vec3f) -> f32 {
    return sqrt(abs(point_dot(a, a)));
}

// The cosine and sine that belong to the surface.
fn curved_cis(a: f32) -> vec2f {
    return select(select(vec2f(1.0, a), cis(a), curvature() > 0.0), vec2f(cosh(a), sinh(a)), curvature() < 0.0);
}

// The tangent of half the distance between two points.
fn half_tangent(a: vec3f, b: vec3f) -> f32 {
    return sqrt(abs(direction_dot(a - b, a - b) / point_dot(a + b, a + b)));
}

// The same from q to the edge that leaves the vertex at right angles to a mirror.
fn from_edge(q: vec3f, vertex: vec3f, normal: vec3f) -> f32 {
    let gram = vec3f(point_dot(vertex, vertex), point_dot(vertex, normal), point_dot(normal, normal));
    let along = vec2f(point_dot(q, vertex), point_dot(q, normal));
    let shares = (gram.zx * along - gram.y * along.yx) / (gram.x * gram.z - gram.y * gram.y);
    let foot = shares.x * vertex + min(shares.y, 0.0) * normal;
    return half_tangent(foot / point_size(foot), q);
}

// 0 within `thickness` of a mark and 1 beyond, with an edge of even width in the picture. The point's distance from
// the middle of the picture is `radius`.
fn uncovered(tangent: f32, thickness: f32, radius: f32) -> f32 {
    let k = curvature();
    let half = curved_cis(0.5 * thickness);
    let beyond = (tangent * half.x - half.y) / (half.x + k * tangent * half.y);
    return smoothstep(-0.001, 0.001, beyond * (1.0 + k * radius * radius) / (1.0 + k * k * radius * beyond));
}

fn tiling(place: vec2f) -> vec3f {
    let k = curvature();
    let cosines = cos(PI / orders());
    let sines = sin(PI / orders());
    let lean = (cosines.y + cosines.x * cosines.z) / sines.x;
    let rise = select(sqrt(abs(sines.z * sines.z - lean * lean)), 0.25, k == 0.0);
    let mirrors = mat3x3f(1.0, 0.0, 0.0, -cosines.x, sines.x, 0.0, -cosines.z, -lean, rise);
    let normals = mat3x3f(mirrors[0], mirrors[1], mirrors[2] * vec3f(1.0, 1.0, k));
    let corners = mat3x3f(cross(mirrors[1], mirrors[2]), cross(mirrors[2], mirrors[0]), cross(mirrors[0], mirrors[1]));
    let blend = corners * saturate(vec3f(dc_triantess_U, dc_triantess_V, dc_triantess_W));
    let vertex = blend / point_size(blend);

    let radius = length(place);
    var q = vec3f(2.0 * place, 1.0 - k * radius * radius) / (1.0 + k * radius * radius);
    let roll = curved_cis(clamp(dc_triantess_RotAngle, -3.0, 3.0));
    q = vec3f(q.x, roll.x * q.y - roll.y * q.z, k * roll.y * q.y + roll.x * q.z);
    for (var i = 0; i < min(dc_triantess_Iterations, 20); i++) {
        for (var side = 0; side < 3; side++) {
            q -= 2.0 * min(dot(q, mirrors[side]), 0.0) * normals[side];
        }
    }

    let background = spelled_color(dc_triantess_Background);
    var rgb = background;
    var nearness = vec3f(0.0);
    var to_edge = 1e30;
    for (var i = 0; i < 3; i++) {
        nearness[i] = direction_dot(corners[i] / point_dot(corners[i], vertex) - blend, q);
        to_edge = min(to_edge, from_edge(q, vertex, normals[i]));
    }
    if dc_triantess_Faces >= 1 {
        let chosen = step(vec3f(max(max(nearness.x, nearness.y), nearness.z)), nearness);
        let first = spelled_color(dc_triantess_FaceA);
        let faces = mat3x3f(first, spelled_color(dc_triantess_FaceB), spelled_color(dc_triantess_FaceC));
        rgb = faces * chosen / dot(chosen, vec3f(1.0));
    }
    if dc_triantess_Segments >= 1 {
        let width = clamp(dc_triantess_SRadius, 0.0, 0.05);
        rgb = mix(spelled_color(dc_triantess_Segment_RGB), rgb, uncovered(to_edge, width, radius));
    }
    if dc_triantess_Vertex >= 1 {
        let size = clamp(dc_triantess_VRadius, 0.0, 0.25);
        rgb = mix(spelled_color(dc_triantess_Vertex_RGB), rgb, uncovered(half_tangent(vertex, q), size, radius));
    }
    if k < 0.0 {
        rgb = select(mix(background, rgb, smoothstep(1.0, 0.999, radius)), background, radius >= 1.0);
    }
    // JWildfire finds no edges in the flat plane, and leaves it black if they are asked for.
    return select(rgb, vec3f(0.0), k == 0.0 && dc_triantess_Segments >= 1);
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = pattern_point(p, dc_triantess_ColorOnly, 0.5);
    let rgb = tiling(at / dc_triantess_zoom + vec2f(dc_triantess_CenterX, dc_triantess_CenterY));
    let grey = paint(rgb, dc_triantess_Gradient);
    return with_relief(p, w * at, grey * dc_triantess_scale_z + dc_triantess_offset_z, dc_triantess_reset_z);
}
