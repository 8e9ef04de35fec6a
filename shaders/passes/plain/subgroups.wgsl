// The functions of optional/subgroups.wgsl for adapters without subgroup operations.

fn sum_for_subgroup(own: vec3u) -> vec3u {
    return own;
}
