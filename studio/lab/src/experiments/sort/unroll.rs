//! Unrolls loops in WGSL. NVIDIA's Vulkan compiler does not, so arrays that a loop indexes would stay out of registers.

/// Writes out each loop of the form `for (var i = 0u; i < COUNT; i++) { … }` that stands on one line. `COUNT` is a
/// number or one of the `constants`.
pub fn unrolled(wgsl: &str, constants: &[(&str, u32)]) -> String {
    let unroll = |line: &str| -> Option<String> {
        let rest = line.trim().strip_prefix("for (var i = 0u; i < ")?;
        let (count, body) = rest.strip_suffix('}')?.split_once("; i++) {")?;
        let constant = constants.iter().find(|(name, _)| *name == count);
        let count = constant.map(|&(_, value)| value).or(count.parse().ok())?;
        Some(
            (0..count)
                .map(|i| format!("{{ const i = {i}u;{body}}}"))
                .collect(),
        )
    };
    let lines = wgsl
        .lines()
        .map(|line| unroll(line).unwrap_or_else(|| line.into()) + "\n");
    lines.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_loops_on_one_line_with_a_known_count_are_unrolled() {
        let unrolled = |line: &str| unrolled(line, &[("N", 2)]);
        for count in ["N", "2"] {
            assert_eq!(
                unrolled(&format!(
                    "  for (var i = 0u; i < {count}; i++) {{ f(i); }}\r\n"
                )),
                "{ const i = 0u; f(i); }{ const i = 1u; f(i); }\n"
            );
        }
        for kept in [
            "for (var i = 0u; i < n; i++) { f(i); }\n",
            "for (var i = 0u; i < N; i++) {\n}\n",
        ] {
            assert_eq!(unrolled(kept), kept);
        }
    }
}
