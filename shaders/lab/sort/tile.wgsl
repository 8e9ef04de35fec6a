// What the kernels of the `sort` experiment share. kernels/cuda/lab/sort.cu has their twins.
//
// The host adds the constants THREADS, TILE (keys per block), EACH (keys per thread) and TILES_PER_GROUP. It also unrolls
// every loop that stands on one line and counts `i` up to a constant, because NVIDIA's Vulkan compiler does not.

struct Arguments {
    keys: u32,
    // The position of the digit's lowest bit.
    shift: u32,
    tiles: u32,
    unused: u32,
}

@group(0) @binding(0) var<uniform> arguments: Arguments;
@group(0) @binding(1) var<storage, read_write> keys_in: array<u32>;
// Rows of DIGITS words: one for each tile, then one for each group of tiles, and one for all keys.
@group(0) @binding(2) var<storage, read_write> counts: array<u32>;
@group(0) @binding(3) var<storage, read_write> keys_out: array<u32>;

const DIGITS = 256u;

// The keys that this thread holds.
var<private> keys: array<u32, EACH>;

fn digit_of(key: u32) -> u32 {
    return (key >> arguments.shift) % DIGITS;
}

fn group_count() -> u32 {
    return (arguments.tiles + TILES_PER_GROUP - 1) / TILES_PER_GROUP;
}

// Only the last tile can hold fewer keys than TILE.
fn keys_in_tile(tile: u32) -> u32 {
    return min(arguments.keys - tile * TILE, TILE);
}

// Past the end stand keys that sort last.
fn key_or_padding(index: u32) -> u32 {
    return select(0xffffffff, keys_in[min(index, arguments.keys - 1)], index < arguments.keys);
}

// Loads the keys at `first`, `first + stride` and so on within a tile.
fn load_keys(tile: u32, first: u32, stride: u32) {
    let start = tile * TILE + first;
    if keys_in_tile(tile) == TILE {
        for (var i = 0u; i < EACH; i++) { keys[i] = keys_in[start + stride * i]; }
    } else {
        for (var i = 0u; i < EACH; i++) { keys[i] = key_or_padding(start + stride * i); }
    }
}
