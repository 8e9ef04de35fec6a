// The prefix sum of the counts, in two launches. A block has a thread for each digit.

var<workgroup> shared_totals: array<u32, DIGITS>;

// Replaces each of a digit's counts in some rows by the sum of those before it, and returns the sum of all.
fn scan_rows(first_row: u32, rows: u32, digit: u32) -> u32 {
    var sum = 0u;
    // Loading 32 counts before storing any lets the loads overlap.
    for (var done = 0u; done < rows; done += 32) {
        let start = (first_row + done) * DIGITS + digit;
        let left = rows - done;
        var batch: array<u32, 32>;
        for (var i = 0u; i < 32; i++) { batch[i] = counts[start + min(i, left - 1) * DIGITS]; }
        for (var i = 0u; i < 32; i++) { if i < left { counts[start + i * DIGITS] = sum; sum += batch[i]; } }
    }
    return sum;
}

// Each block sums along the tiles of one group, and stores the totals in the group's row.
@compute @workgroup_size(THREADS)
fn scan_tiles(@builtin(local_invocation_index) digit: u32, @builtin(workgroup_id) block: vec3u) {
    let first = block.x * TILES_PER_GROUP;
    let total = scan_rows(first, min(TILES_PER_GROUP, arguments.tiles - first), digit);
    counts[(arguments.tiles + block.x) * DIGITS + digit] = total;
}

// A single block sums along the groups, and stores in the last row how many keys have a lower digit.
@compute @workgroup_size(THREADS)
fn scan_groups(@builtin(local_invocation_index) digit: u32) {
    shared_totals[digit] = scan_rows(arguments.tiles, group_count(), digit);
    workgroupBarrier();
    var lower = 0u;
    for (var other = 0u; other < DIGITS; other++) {
        lower += select(0, shared_totals[other], other < digit);
    }
    counts[(arguments.tiles + group_count()) * DIGITS + digit] = lower;
}
