// The spatial filter: along the rows of a band, then down its columns and into the exposure.

@group(0) @binding(0) var<uniform> k: DevelopArguments;
@group(0) @binding(1) var<storage> taps: array<f32>;
@group(0) @binding(2) var<storage> input: array<vec4f>;
@group(0) @binding(3) var<storage, read_write> output: array<vec4f>;

fn filtered(first: u32, stride: u32) -> vec4f {
    var sum = vec4f();
    for (var tap = 0u; tap < k.taps; tap++) {
        sum += taps[tap] * input[first + tap * stride];
    }
    return sum;
}

@compute @workgroup_size(DEVELOP_THREADS)
fn filter_rows(@builtin(global_invocation_id) id: vec3u) {
    if id.x < k.pixel_width {
        output[id.y * k.pixel_width + id.x] = filtered(id.y * k.width + k.first_tap + id.x * k.stride, 1);
    }
}

@compute @workgroup_size(DEVELOP_THREADS)
fn filter_columns(@builtin(global_invocation_id) id: vec3u) {
    if id.x < k.pixel_width {
        let pixel = (k.first_pixel_row + id.y) * k.pixel_width + id.x;
        var sum = k.share * filtered(id.y * k.stride * k.pixel_width + id.x, k.pixel_width);
        if k.keep > 0.0 {
            sum += k.keep * output[pixel];
        }
        output[pixel] = sum;
    }
}
