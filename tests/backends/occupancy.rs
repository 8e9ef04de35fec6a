//! Compares the occupancy calculator with the CUDA driver.

use flamewright_cuda::Cuda;
use flamewright_lab::occupancy::{Block, Capability};

/// A kernel that needs at least as many registers as `numbers`.
fn kernel_holding(numbers: u32) -> String {
    let loads =
        (0..numbers).map(|n| format!("ld.volatile.global.u32 %r{n}, [%address+{}];\n", 4 * n));
    let stores = (0..numbers).map(|n| {
        format!(
            "st.volatile.global.u32 [%address+{}], %r{n};\n",
            4 * (n + 1)
        )
    });
    format!(
        ".version 8.0\n.target sm_60\n.address_size 64\n.visible .entry hold(.param .u64 data) {{\n\
         .reg .u32 %r<{numbers}>;\n.reg .u64 %address;\nld.param.u64 %address, [data];\n{}ret;\n}}\n",
        loads.chain(stores).collect::<String>()
    )
}

pub fn agrees_with_the_driver() {
    let cuda = Cuda::open(0).unwrap();
    let capability = Capability::new(cuda.capability).unwrap();
    let (mut cases, mut most_registers) = (0, 0);
    for numbers in (1..260).step_by(7) {
        let (kernel, registers) = cuda
            .foreign_kernel(&kernel_holding(numbers), "hold")
            .unwrap();
        most_registers = most_registers.max(registers);
        for threads in [
            1, 32, 33, 64, 96, 100, 128, 160, 192, 256, 288, 384, 512, 640, 700, 768, 896, 1000,
            1024,
        ] {
            for shared in [
                0, 1, 1000, 4096, 6273, 16_384, 28_161, 49_152, 65_536, 76_800, 76_801, 101_376,
                150_000, 232_448,
            ] {
                let block = Block {
                    threads,
                    registers,
                    shared,
                };
                if let Ok(found) = capability.occupancy(block) {
                    assert_eq!(
                        found.blocks,
                        cuda.blocks_per_multiprocessor(&kernel, threads, shared)
                            .unwrap(),
                        "{block:?}"
                    );
                    cases += 1;
                }
            }
        }
    }
    println!(
        "{cases} cases on compute capability {capability}, with up to {most_registers} registers"
    );
    assert!(cases > 5000 && most_registers > 200);
}
