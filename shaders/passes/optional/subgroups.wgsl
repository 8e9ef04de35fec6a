// What subgroup operations make faster, where an adapter has them.

// The subgroup's sum for one of its threads, and zeros for the others, so that only one makes an atomic addition.
fn sum_for_subgroup(own: vec3u) -> vec3u {
    return select(vec3u(), subgroupAdd(own), subgroupExclusiveAdd(1u) == 0);
}
