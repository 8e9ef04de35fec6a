//! Large lists whose entries are reached at random, as a histogram's cells are.

use bytemuck::Zeroable;
use flamewright_engine::Error;

pub fn zeroed<T: Zeroable>(length: usize) -> Result<Vec<T>, Error> {
    let refused =
        |()| Error::out_of_memory((length * size_of::<T>()) as u64, "the system refused it");
    bytemuck::try_zeroed_vec(length).map_err(refused)
}

/// Asks Linux for huge pages. With small ones, most additions to a histogram also miss the cache of addresses.
#[cfg(target_os = "linux")]
pub fn prefer_huge_pages<T>(list: &mut [T]) {
    const HUGE_PAGE: usize = 2 << 20;
    let (start, bytes) = (list.as_mut_ptr().cast::<u8>(), size_of_val(list));
    let skipped = start.addr().next_multiple_of(HUGE_PAGE) - start.addr();
    let length = bytes.saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    if length > 0 {
        #[allow(unsafe_code, reason = "the standard library cannot ask for huge pages")]
        // SAFETY: the range is whole pages of the list, and this advice changes neither their content nor their rights.
        // If the kernel declines it, the pages stay small.
        unsafe {
            libc::madvise(start.add(skipped).cast(), length, libc::MADV_HUGEPAGE);
        }
    }
}

#[cfg(not(target_os = "linux"))]
pub fn prefer_huge_pages<T>(_: &mut [T]) {}

/// Starts to bring an entry into the cache, without waiting for it. Stable Rust can do so only on x86-64.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub fn prefetch<T>(list: &[T], index: usize) {
    #[cfg(target_arch = "x86_64")]
    #[allow(unsafe_code, reason = "fearless_simd has no prefetch")]
    // SAFETY: every x86-64 has this instruction, and it never faults, whatever the address.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(list.as_ptr().wrapping_add(index).cast());
    }
}
