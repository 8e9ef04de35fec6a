// The two roots of `glynnia`, with their proportions and the border between left and right open to change.

override glynnia3_rscale: f32 = 1.0;
override glynnia3_dscale: f32 = 1.0;
override glynnia3_rthresh: f32 = 0.0;
override glynnia3_ythresh: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let size = length(p);
    let r = glynnia3_rscale * size;
    // This is r + x, in a form that keeps its digits near the negative x axis.
    let lean = (glynnia3_rscale - 1.0) * size + select(size + p.x, p.y * p.y / (size - p.x), p.x < 0.0);
    let run = glynnia3_dscale * sqrt(lean);
    let root = sqrt(0.5) * vec2f(run, -p.y / run);
    let halfway = vec2f(glynnia3_dscale * lean, p.y);
    let q = select(root, halfway * inverseSqrt(r * dot(halfway, halfway)), random() < 0.5);
    let rightwards = r > glynnia3_rthresh && p.y > glynnia3_ythresh;
    return select(w * vec2f(negate_if(q.x, !rightwards), q.y), vec2f(0.0), lean == 0.0 && p.y == 0.0);
}
