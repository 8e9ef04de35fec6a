//! Finds the multipliers of the walkers' generators: each a makes a·2³² − 1 a safe prime.

use machine_prime::is_prime;

const COUNT: usize = 1 << 18;
/// 2³² over the golden ratio. A multiplier near a simple fraction of 2³² puts triples of outputs on few planes.
const FIRST: u64 = 0x9E37_79B9;
const SIEVE_PRIMES_BELOW: u64 = 4096;
const WINDOW: u64 = 1 << 18;

/// The table as little-endian u32s, in ascending order.
pub fn table() -> Vec<u8> {
    // Only a multiple of 3 keeps both a·2³² − 1 and a·2³¹ − 1 from being one, so the sieve runs over k = a / 3.
    // A prime divides 3k·2ⁿ − 1 when k is the inverse of 3·2ⁿ.
    let inverse = |value: u64, prime: u64| {
        (1..prime)
            .find(|k| k * (value % prime) % prime == 1)
            .unwrap()
    };
    let strikes: Vec<(u64, u64)> = (5..SIEVE_PRIMES_BELOW)
        .filter(|&prime| is_prime(prime))
        .flat_map(|prime| [31, 32].map(|bits| (prime, inverse(3 << bits, prime))))
        .collect();

    let window = |start: u64| {
        let mut struck = vec![false; WINDOW as usize];
        for &(prime, residue) in &strikes {
            let mut index = (residue + prime - start % prime) % prime;
            while index < WINDOW {
                struck[index as usize] = true;
                index += prime;
            }
        }
        (start..)
            .zip(struck)
            .filter(|(_, struck)| !struck)
            .map(|(k, _)| 3 * k)
    };
    (FIRST / 3..)
        .step_by(WINDOW as usize)
        .flat_map(window)
        .filter(|a| is_prime((a << 31) - 1) && is_prime((a << 32) - 1))
        .take(COUNT)
        .flat_map(|a| u32::try_from(a).unwrap().to_le_bytes())
        .collect()
}
