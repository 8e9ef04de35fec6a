// Log density. With estimation, also each cell's disc, and for each run of 32 cells which have light and how far it
// reaches. core/engine/src/exposure.rs explains the steps of developing.

struct Disc {
    gain: f32,
    falloff: f32,
    limit: u32,
    reach: u32,
}

@group(0) @binding(0) var<uniform> k: DevelopArguments;
@group(0) @binding(1) var<storage> counters: array<u32>;
@group(0) @binding(2) var<storage> cells: array<u32>;
@group(0) @binding(3) var<storage> carries: array<vec4u>;
@group(0) @binding(4) var<storage> discs: array<Disc>;
@group(0) @binding(5) var<storage, read_write> lights: array<vec4f>;
@group(0) @binding(6) var<storage, read_write> shapes: array<vec2u>;
@group(0) @binding(7) var<storage, read_write> runs: array<u32>;
@group(0) @binding(8) var<storage> mixer: array<vec4f>;

const RUN_WORDS = 2 * DEVELOP_THREADS / 32;
var<workgroup> shared_runs: array<atomic<u32>, RUN_WORDS>;

fn totals(cell: u32) -> vec4f {
    var carried = vec4f(carries[cell]);
    for (var i = 0u; i < counters[WRAP_COUNT]; i++) {
        carried += select(vec4f(), vec4f(0x1p32f), vec4u(counters[WRAPS + i]) == 4 * cell + vec4u(0, 1, 2, 3));
    }
    let fields = (vec2u(cells[2 * cell], cells[2 * cell + 1]).xxyy >> vec4u(0, 16, 0, 16)) & vec4u(0xffff);
    return max(65536.0 * carried - vec4f(0.0, carried.xyz) + vec4f(fields), vec4f());
}

// ln(1 + x). For a small x, the sum would lose it.
fn log_one_plus(x: f32) -> f32 {
    return select(log(1.0 + x), x * (1.0 - x * (0.5 - x * (1.0 / 3.0 - 0.25 * x))), x < 0.03);
}

// What one channel at a level adds to all three.
fn mixer_share(channel: u32, level: f32) -> vec3f {
    let below = min(u32(level), MIXER_LEVELS - 2);
    let at = channel * MIXER_LEVELS + below;
    return mixer[at].rgb + (mixer[at + 1].rgb - mixer[at].rgb) * (level - f32(below));
}

// As `MixerTable::apply`.
fn mixed(cell: vec4f) -> vec4f {
    let levels = cell.rgb * (k.mixer_white / cell.w);
    var sum = mixer_share(0, levels.r) + mixer_share(1, levels.g) + mixer_share(2, levels.b);
    if k.mixer == 2 {
        let luminance = max(dot(levels, vec3f(0.299, 0.588, 0.113)), 1e-3);
        sum = levels * (mixer_share(0, luminance).r / luminance);
    }
    return vec4f(sum * (cell.w / k.mixer_white), cell.w);
}

fn choose_disc(x: u32, y: u32) -> u32 {
    let half = k.supersample / 2;
    var count = 0.0;
    for (var row = y - half; row <= y + half; row++) {
        for (var cell = row * k.width + x - half; cell <= row * k.width + x + half; cell++) {
            if k.hits_at != 0 {
                count += f32(min(cells[k.hits_at + cell], HITS_FULL));
            } else {
                count += totals(cell).w;
            }
        }
    }
    count *= k.count_scale;
    // As in `Exposure::disc`.
    let exact = f32(EXACT_COUNTS);
    if count <= exact {
        return min(u32(ceil(count) - 1.0), k.discs - 1);
    }
    return min(u32(exact + pow(count - exact, k.curve) * 1.00001), k.discs - 1);
}

@compute @workgroup_size(DEVELOP_THREADS)
fn light(
    @builtin(global_invocation_id) id: vec3u,
    @builtin(local_invocation_index) thread: u32,
    @builtin(workgroup_id) block: vec3u,
    @builtin(num_workgroups) blocks: vec3u,
) {
    if thread < RUN_WORDS {
        atomicStore(&shared_runs[thread], 0);
    }
    workgroupBarrier();
    let y = k.first_source + id.y;
    let margin = select(0, k.supersample - 1, k.discs != 0);
    var cell = vec4f();
    if id.x >= margin && id.x + margin < k.width && y >= margin && y + margin < k.height {
        cell = totals(y * k.width + id.x) * vec4f(vec3f(k.color_range), 1.0);
    }
    var scale = 0.0;
    if cell.w > 0.0 {
        if k.mixer != 0 {
            cell = mixed(cell);
        }
        scale = (log_one_plus(cell.w * k.density) + k.glow / (1.0 + cell.w * k.samples_per_alpha)) / cell.w;
        if k.discs != 0 {
            let disc = discs[choose_disc(id.x, y)];
            scale *= disc.gain;
            shapes[id.y * k.width + id.x] = vec2u(bitcast<u32>(disc.falloff), (disc.limit << 8) | disc.reach);
            atomicOr(&shared_runs[thread / 32 * 2], 1u << (thread % 32));
            atomicMax(&shared_runs[thread / 32 * 2 + 1], disc.reach);
        }
    }
    if id.x < k.width {
        lights[id.y * k.width + id.x] = scale * cell;
    }
    workgroupBarrier();
    if k.discs != 0 && thread < RUN_WORDS {
        runs[(block.y * blocks.x + block.x) * RUN_WORDS + thread] = atomicLoad(&shared_runs[thread]);
    }
}
