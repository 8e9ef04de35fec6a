//! Figures as people read them.

/// A number of things, as in "1 flame" and "20 flames".
pub fn count(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Three digits and a prefix, as in `12.3 G`.
pub fn amount(number: f64) -> String {
    let prefixes = [(1e12, " T"), (1e9, " G"), (1e6, " M"), (1e3, " k")];
    let Some((unit, prefix)) = prefixes
        .into_iter()
        .find(|&(unit, _)| number >= 0.9995 * unit)
    else {
        return format!("{number:.0}");
    };
    let scaled = number / unit;
    format!(
        "{scaled:.*}{prefix}",
        usize::from(scaled < 9.995) + usize::from(scaled < 99.95)
    )
}

/// A size of memory, as in `1.8 GiB`.
pub fn bytes(bytes: u64) -> String {
    match bytes as f64 / f64::from(1 << 20) {
        mebibytes @ ..1024.0 => format!("{:.0} MiB", mebibytes.ceil()),
        mebibytes => format!("{:.1} GiB", mebibytes / 1024.0),
    }
}

/// Samples per pixel, with decimals only below 10.
pub fn quality(quality: f64) -> String {
    format!("{quality:.*}", if quality < 10.0 { 2 } else { 0 })
}

/// A duration in the unit that suits it.
pub fn time(seconds: f64) -> String {
    match seconds {
        ..0.0001 => format!("{:.1} µs", 1e6 * seconds),
        0.0001..0.01 => format!("{:.2} ms", 1e3 * seconds),
        ..1.0 => format!("{:.0} ms", 1e3 * seconds),
        ..100.0 => format!("{seconds:.1} s"),
        ..6000.0 => format!("{:.0} min", seconds / 60.0),
        _ => format!("{:.1} h", seconds / 3600.0),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_keep_three_digits() {
        let printed = [0.0, 999.0, 1234.0, 9.996e6, 999.9e6, 123.4e9].map(amount);
        assert_eq!(printed, ["0", "999", "1.23 k", "10.0 M", "1.00 G", "123 G"]);
    }
}
