//! The choice of vector instructions.

use fearless_simd::Level;
use flamewright_engine::Error;

/// The environment variable that holds the backend to narrower instructions than the processor's best.
const VARIABLE: &str = "FLAMEWRIGHT_CPU_VECTORS";

/// The sets of instructions that this processor has, best first, each with its name.
fn available() -> Vec<(&'static str, Level)> {
    let best = Level::new();
    let sets: &[(_, Option<Level>)] = &[
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        ("AVX512", best.as_avx512().map(Level::Avx512)),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        ("AVX2", best.as_avx2().map(Level::Avx2)),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        ("SSE4.2", best.as_sse4_2().map(Level::Sse4_2)),
        #[cfg(target_arch = "aarch64")]
        ("NEON", best.as_neon().map(Level::Neon)),
        ("BASELINE", Some(Level::baseline())),
    ];
    sets.iter()
        .filter_map(|&(name, level)| Some((name, level?)))
        .collect()
}

/// The best instructions, or those that the environment names.
pub fn chosen() -> Result<(&'static str, Level), Error> {
    named(
        std::env::var_os(VARIABLE)
            .unwrap_or_default()
            .to_string_lossy()
            .trim(),
    )
}

fn named(wanted: &str) -> Result<(&'static str, Level), Error> {
    let sets = available();
    let found = sets
        .iter()
        .find(|(name, _)| wanted.is_empty() || name.eq_ignore_ascii_case(wanted));
    found.copied().ok_or_else(|| {
        let names = Vec::from_iter(sets.iter().map(|(name, _)| name.to_lowercase())).join(", ");
        Error::Unavailable(format!(
            "{VARIABLE} is `{wanted}`, but this processor offers only {names}"
        ))
    })
}

#[cfg(test)]
pub fn all_levels() -> impl Iterator<Item = Level> {
    available().into_iter().map(|(_, level)| level)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_selects_its_instructions_and_a_wrong_one_is_refused_with_the_choices() {
        assert_eq!(named("").unwrap().0, available()[0].0);
        assert_eq!(named("baseline").unwrap().0, "BASELINE");
        let message = named("avx3").unwrap_err().to_string();
        assert!(
            message.contains("`avx3`") && message.contains("baseline"),
            "{message}"
        );
    }
}
