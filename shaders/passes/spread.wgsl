// Density estimation as a gather: each cell visits the lit cells of the runs that can reach it.

@group(0) @binding(0) var<uniform> k: DevelopArguments;
@group(0) @binding(1) var<storage> lights: array<vec4f>;
@group(0) @binding(2) var<storage> shapes: array<vec2u>;
@group(0) @binding(3) var<storage> runs: array<vec2u>;
@group(0) @binding(4) var<storage, read_write> spread_lights: array<vec4f>;

@compute @workgroup_size(DEVELOP_THREADS)
fn spread(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) blocks: vec3u) {
    if id.x >= k.width {
        return;
    }
    let x = i32(id.x);
    let band_row = k.first_spread_row + id.y;
    let y = i32(k.first_row + band_row - k.first_source);
    let widest = i32(k.reach);
    let runs_per_row = i32(blocks.x * DEVELOP_THREADS / 32);
    // The same runs for 32 neighbours.
    let first_run = max((x & ~31) - widest, 0) >> 5;
    let last_run = min((x | 31) + widest, i32(k.width) - 1) >> 5;
    var sum = vec4f();
    for (var row = max(y - widest, 0); row <= min(y + widest, i32(k.sources) - 1); row++) {
        let down = u32(abs(row - y));
        for (var index = first_run; index <= last_run; index++) {
            let run = runs[row * runs_per_row + index];
            let left = x - i32(run.y) - 32 * index;
            let right = x + i32(run.y) - 32 * index;
            if run.y < down || left > 31 || right < 0 {
                continue;
            }
            var lit = run.x & (0xffffffffu << u32(max(left, 0))) & (0xffffffffu >> u32(max(31 - right, 0)));
            while lit != 0 {
                let bit = firstLeadingBit(lit);
                lit ^= 1u << bit;
                let column = 32 * u32(index) + bit;
                let source = u32(row) * k.width + column;
                let shape = shapes[source];
                let across = u32(abs(i32(column) - x));
                let square = across * across + down * down;
                if square <= (shape.y >> 8) && max(across, down) <= (shape.y & 255) {
                    sum += exp2(bitcast<f32>(shape.x) * f32(square)) * lights[source];
                }
            }
        }
    }
    spread_lights[band_row * k.width + id.x] = sum;
}
