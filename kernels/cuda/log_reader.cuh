// Reads one task's part of the log. shaders/passes/log_reader.wgsl is its twin.
#pragma once
#include "setting.cuh"

// As in core/engine/src/gpu/defer/task.rs.
struct __align__(16) Task {
    u32 destination, start, size;
    unsigned short part, parts;
};

// The threads of a block read a bin of one segment after another, each thread a group of four words at a turn.
struct LogReader {
    const uint4* log;
    // The place of the thread's next group in the log, the place past the task's last, and the group's place in its bin.
    u32 at, end, group;
    u32 size, gap, advance;
    // Turns until all threads are done.
    u32 turns;

    // The bin is `size` groups long, and recurs every `stride` groups in `segments` segments.
    __device__ LogReader(const uint4* log, Task task, u32 size, u32 stride, u64 segments)
        : log(log), group(threadIdx.x % size), size(size), gap(stride - size),
          advance(SETTING(THREADS) / size * stride + SETTING(THREADS) % size) {
        const u32 first = segments * task.part / task.parts, last = segments * (task.part + 1) / task.parts;
        at = task.start + (first + threadIdx.x / size) * stride + group;
        end = task.start + last * stride;
        turns = ((last - first) * size + SETTING(THREADS) - 1) / SETTING(THREADS);
    }

    // Gives zeros past the end.
    __device__ uint4 next() {
        const uint4 words = at < end ? __ldcs(log + at) : uint4();
        at += advance;
        group += SETTING(THREADS) % size;
        if (group >= size) {
            at += gap;
            group -= size;
        }
        return words;
    }
};
