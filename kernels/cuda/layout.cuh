// Generated from core/engine/src/gpu/layout.rs, which explains each name.
#pragma once

typedef unsigned int u32;
typedef unsigned long long u64;
typedef float f32;

constexpr u32 ALIAS_MASK = 2047u;
constexpr u32 BAD_ABOVE = 1343554297u;
constexpr u32 BAD_RUN = 5u;
constexpr u32 BINS = 8448u;
constexpr u32 COUNTS = 0u;
constexpr u32 CREW = 256u;
constexpr u32 CURSOR_MASK = 262143u;
constexpr u32 DEALING_BYTES = 2080u;
constexpr u32 DEMAND = 256u;
constexpr u32 DEVELOP_THREADS = 256u;
constexpr u32 DITHER_STEP = 2654435769u;
constexpr u32 EXACT_COUNTS = 100u;
constexpr u32 FRACTION_BITS = 10u;
constexpr u32 FULL = 62u;
constexpr u32 GRAINS = 16384u;
constexpr u32 HIT = 256u;
constexpr u32 HITS_FULL = 2147483648u;
constexpr u32 HITS_STEP = 65536u;
constexpr u32 LAP = 16u;
constexpr u32 LOGGED = 9u;
constexpr u32 MAX_CHANNELS = 20u;
constexpr u32 MAX_CHUNK_GROUPS = 4u;
constexpr u32 MAX_TILES_PER_BIN = 128u;
constexpr u32 MIXER_LEVELS = 512u;
constexpr u32 MULTIPLIERS = 262144u;
constexpr u32 NEXT_ASSIGNMENT = 6u;
constexpr u32 OUT_OF_ROUNDS = 7u;
constexpr u32 OUT_OF_ROUNDS_X = 2098502415u;
constexpr u32 OUT_OF_ROUNDS_Y = 4253887720u;
constexpr u32 PIXEL_MULTIPLIER = 4294967118u;
constexpr u32 SAMPLE_CELL_BITS = 17u;
constexpr u32 SPARE_COUNTS = 32u;
constexpr u32 SPLIT_BYTES = 2192u;
constexpr u32 TRAJECTORY = 10000u;
constexpr u32 WRAP_COUNT = 8u;
constexpr u32 WRAPS = 16640u;

struct IterateArguments {
    u32 key_low;
    u32 key_high;
    u32 assignments;
    u32 layers;
    u32 part;
    u32 last_part;
    u32 first_short;
    u32 time_bits;
    u32 trajectory;
    u32 first_phase;
    u32 phase_per_assignment;
    u32 phase_per_lap;
    u32 moments;
    u32 moment_length;
    u32 records_at;
    u32 record_length;
    u32 choices_at;
    u32 choices_length;
    u32 tables_at;
    u32 xforms;
    u32 column_mask;
    u32 row_length;
    u32 fuse;
    u32 width;
    u32 height;
    u32 palette_stride;
    u32 last_level;
    f32 level_scale;
    f32 level_spread;
    f32 gain;
    u32 hits_at;
    u32 first_saved_block;
    u32 saved_blocks;
    u32 segments;
    u32 runs;
    u32 run_steps;
    u32 deferring;
    u32 bins;
    u32 bin_shift;
    u32 spills;
    u32 segment_groups;
    u32 launch;
};

struct GatherArguments {
    u32 first_task;
    u32 segment_groups;
    u32 launch;
    u32 hits_at;
    u32 tiles;
};

struct DevelopArguments {
    u32 width;
    u32 height;
    u32 supersample;
    u32 hits_at;
    f32 density;
    f32 glow;
    f32 samples_per_alpha;
    f32 color_range;
    u32 mixer;
    f32 mixer_white;
    u32 probe;
    f32 faint;
    f32 edge;
    f32 count_scale;
    f32 curve;
    u32 discs;
    u32 reach;
    u32 first_source;
    u32 sources;
    u32 first_row;
    u32 first_spread_row;
    u32 taps;
    u32 first_tap;
    u32 stride;
    u32 pixel_width;
    u32 first_pixel_row;
    f32 keep;
    f32 share;
};

struct ToneArguments {
    u32 first;
    u32 width;
    u32 exposure_width;
    u32 tables_at;
    u32 toned;
    u32 bits;
    f32 color_scale;
    f32 alpha_scale;
};

struct ProbeArguments {
    u32 key_low;
    u32 key_high;
    u32 probes;
    u32 rounds;
    u32 tables_at;
};
