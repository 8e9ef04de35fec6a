// Generated from core/engine/src/gpu/layout.rs, which explains each name.
#pragma once

typedef unsigned int u32;
typedef unsigned long long u64;
typedef float f32;

constexpr u32 ALIAS_MASK = 2047u;
constexpr u32 BAD_ABOVE = 1343554297u;
constexpr u32 BAD_RUN = 5u;
constexpr u32 BINS = 4224u;
constexpr u32 COUNTS = 0u;
constexpr u32 CREW = 256u;
constexpr u32 CREW_BYTES = 5200u;
constexpr u32 CURSOR_MASK = 262143u;
constexpr u32 DEMAND = 128u;
constexpr u32 DEVELOP_THREADS = 256u;
constexpr u32 EXACT_COUNTS = 100u;
constexpr u32 FRACTION_BITS = 10u;
constexpr u32 FULL = 62u;
constexpr u32 FUSE = 15u;
constexpr u32 GRAINS = 16384u;
constexpr u32 HIT = 256u;
constexpr u32 HITS_FULL = 2147483648u;
constexpr u32 LAP = 16u;
constexpr u32 LOGGED = 8u;
constexpr u32 MAX_CHANNELS = 12u;
constexpr u32 MULTIPLIERS = 262144u;
constexpr u32 NEXT_ASSIGNMENT = 6u;
constexpr u32 PHASE_BITS = 21u;
constexpr u32 TRAJECTORY = 10000u;
constexpr u32 WRAP_COUNT = 7u;
constexpr u32 WRAPS = 8320u;

struct IterateArguments {
    u32 key_low;
    u32 key_high;
    u32 assignments;
    u32 part;
    u32 last_part;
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
    u32 xforms;
    u32 column_mask;
    u32 row_length;
    u32 dealt;
    u32 width;
    u32 height;
    u32 last_level;
    f32 level_scale;
    f32 level_spread;
    u32 gain;
    f32 whole_weight;
    u32 hits_at;
    u32 segments;
    u32 laps;
    u32 tiles;
    u32 tile_shift;
    u32 segment_length;
    u32 launch;
};

struct GatherArguments {
    u32 tile_shift;
    u32 segment_length;
    u32 launch;
    u32 gain;
};

struct DevelopArguments {
    u32 width;
    u32 height;
    u32 supersample;
    u32 hits_at;
    f32 density;
    f32 count_scale;
    f32 curve;
    u32 discs;
    u32 reach;
    u32 first_source;
    u32 sources;
    u32 first_row;
    u32 taps;
    u32 first_tap;
    u32 pixel_width;
    u32 first_pixel_row;
    f32 keep;
    f32 share;
};

struct ToneArguments {
    u32 first;
    u32 pixels;
    u32 wide;
    f32 color_scale;
    f32 alpha_scale;
};

struct ProbeArguments {
    u32 key_low;
    u32 key_high;
    u32 probes;
    u32 rounds;
};
