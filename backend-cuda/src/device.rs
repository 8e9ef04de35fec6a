//! A CUDA context as the engine's [`Device`]. All rendering goes to the default stream, in order.

use std::ffi::c_void;
use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::Arc;
use std::time::{Duration, Instant};

use cudarc::driver::sys::CUdevice_attribute::*;
use cudarc::driver::sys::{self, CUfunction_attribute};
use cudarc::driver::{CudaContext, CudaEvent, result};
use flamewright_engine::backend::nth_device;
use flamewright_engine::gpu::{Device, F64Support, Limits, Pass};
use flamewright_engine::{DeviceInfo, Error};
use flamewright_kernels::OLDEST_CAPABILITY;
use lru::LruCache;

use crate::driver::{attribute, describe, devices, failed, is_integrated};
use crate::module::{Module, ptx};

/// A film needs about two modules for each of its flames.
const CACHED_MODULES: NonZeroUsize = NonZeroUsize::new(256).unwrap();

/// A buffer up to this size is not worth asking the driver what is free.
const SMALL_BUFFER_BYTES: u64 = 64 << 20;

pub struct Cuda {
    info: DeviceInfo,
    limits: Limits,
    /// The compute capability: its major and its minor number.
    pub capability: (u32, u32),
    multiprocessors: u32,
    /// The modules compiled lately, by their PTX.
    modules: LruCache<String, Arc<Module>>,
    /// Waiting on this event sleeps, where waiting on the stream would spin a core.
    finished: CudaEvent,
    pub(crate) context: Arc<CudaContext>,
}

pub struct Buffer {
    address: sys::CUdeviceptr,
    bytes: u64,
    context: Arc<CudaContext>,
}

impl Buffer {
    fn at(&self, offset: u64, length: usize) -> sys::CUdeviceptr {
        assert!(
            offset + length as u64 <= self.bytes,
            "a transfer runs past the end of its buffer"
        );
        self.address + offset
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        // SAFETY: no kernel uses the memory once the context is idle, and nothing else holds the address.
        let _ = self
            .context
            .synchronize()
            .and_then(|()| unsafe { result::free_sync(self.address) });
    }
}

pub struct Kernel {
    function: sys::CUfunction,
    threads: u32,
    shared_bytes: u32,
    _module: Arc<Module>,
}

// SAFETY: the driver API is thread-safe, and the kernel keeps its module loaded.
unsafe impl Send for Kernel {}

impl Cuda {
    pub fn open(index: usize) -> Result<Self, Error> {
        let info = nth_device(devices()?, index)?;
        let attribute = |name| attribute(index, name);
        let major = attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR)?;
        let minor = attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR)?;
        if (major as i32, minor as i32) < OLDEST_CAPABILITY {
            return Err(Error::Unavailable(format!(
                "{} has compute capability {major}.{minor}; 6.0 is needed",
                info.name
            )));
        }
        let multiprocessors = attribute(CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT)?;
        let limits = Limits {
            block_threads: attribute(CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK)?,
            block_shared_bytes: attribute(CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN)?
                .max(attribute(CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK)?),
            multiprocessor_shared_bytes: Some(attribute(
                CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR,
            )?),
            buffer_bytes: info.memory.unwrap_or(u64::MAX),
            threads: multiprocessors
                * attribute(CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR)?,
            // Both methods are one kernel here, so a race costs only the time that the slower one loses.
            shortest_race: Duration::from_millis(200),
            copies_records: true,
            f64: F64Support::Exact,
        };
        let refused = |error| {
            Error::Unavailable(format!(
                "{} cannot be opened: {}",
                info.name,
                describe(error)
            ))
        };
        let context = CudaContext::new(index).map_err(refused)?;
        let finished = context
            .new_event(Some(sys::CUevent_flags::CU_EVENT_BLOCKING_SYNC))
            .map_err(failed)?;
        Ok(Self {
            info,
            limits,
            capability: (major, minor),
            multiprocessors,
            modules: LruCache::new(CACHED_MODULES),
            finished,
            context,
        })
    }

    /// Compiles the kernel `name` of some PTX, and gives the registers that a thread of it takes.
    pub fn foreign_kernel(&self, ptx: &str, name: &str) -> Result<(Kernel, u32), Error> {
        self.bind()?;
        let kernel = self.function(Arc::new(Module::load(&self.context, ptx)?), name, 1, 1)?;
        let registers = CUfunction_attribute::CU_FUNC_ATTRIBUTE_NUM_REGS;
        // SAFETY: the kernel keeps its module loaded.
        let registers =
            unsafe { result::function::get_function_attribute(kernel.function, registers) };
        Ok((kernel, registers.map_err(failed)? as u32))
    }

    /// The driver's own answer to how many blocks of a kernel one multiprocessor holds.
    pub fn blocks_per_multiprocessor(
        &self,
        kernel: &Kernel,
        threads: u32,
        shared_bytes: u32,
    ) -> Result<u32, Error> {
        self.bind()?;
        let (threads, shared_bytes) = (threads as i32, shared_bytes as usize);
        // SAFETY: the kernel keeps its module loaded.
        let blocks = unsafe {
            result::occupancy::max_active_block_per_multiprocessor(
                kernel.function,
                threads,
                shared_bytes,
            )
        };
        Ok(blocks.map_err(failed)? as u32)
    }

    pub(crate) fn function(
        &self,
        module: Arc<Module>,
        name: &str,
        threads: u32,
        shared_bytes: u32,
    ) -> Result<Kernel, Error> {
        let function = module.function(name)?;
        if shared_bytes > 0 {
            // More than 48 KiB must be asked for. Kernels of different sizes share a function, so it asks for the most.
            let most = CUfunction_attribute::CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES;
            // SAFETY: the function's module is loaded.
            unsafe {
                result::function::set_function_attribute(
                    function,
                    most,
                    self.limits.block_shared_bytes as i32,
                )
            }
            .map_err(failed)?;
        }
        Ok(Kernel {
            function,
            threads,
            shared_bytes,
            _module: module,
        })
    }

    pub(crate) fn launch_on(
        &self,
        stream: sys::CUstream,
        kernel: &Kernel,
        blocks: [u32; 2],
        arguments: &[u8],
        buffers: &[&Buffer],
    ) -> Result<(), Error> {
        self.bind()?;
        let addresses = buffers
            .iter()
            .map(|buffer| std::ptr::from_ref(&buffer.address).cast::<c_void>());
        let mut parameters: Vec<_> = [arguments.as_ptr().cast()]
            .into_iter()
            .chain(addresses)
            .map(<*const _>::cast_mut)
            .collect();
        let (grid, block) = ((blocks[0], blocks[1], 1), (kernel.threads, 1, 1));
        // SAFETY: every kernel takes its arguments by value and then pointers, and the driver only reads them. By the
        // contract of `Device::launch`, the buffers are those that the kernel expects.
        unsafe {
            result::launch_kernel(
                kernel.function,
                grid,
                block,
                kernel.shared_bytes,
                stream,
                &mut parameters,
            )
        }
        .map_err(failed)
    }

    pub(crate) fn bind(&self) -> Result<(), Error> {
        self.context.bind_to_thread().map_err(failed)
    }
}

impl Device for Cuda {
    type Buffer = Buffer;
    type Kernel = Kernel;

    fn info(&self) -> &DeviceInfo {
        &self.info
    }

    fn limits(&self) -> Limits {
        self.limits
    }

    fn allocate(&mut self, _label: &'static str, bytes: u64) -> Result<Buffer, Error> {
        self.bind()?;
        let free = || Ok::<_, Error>(result::mem_get_info().map_err(failed)?.0 as u64);
        let refused = |free: u64| {
            Error::out_of_memory(
                bytes,
                format!("{} has {} MiB left", self.info.name, free >> 20),
            )
        };
        // Under Windows the driver grants more than is free, and keeps it in the host's far slower memory. What an
        // integrated GPU calls free leaves out the host's file cache.
        if bytes > SMALL_BUFFER_BYTES && !is_integrated(self.info.index) && bytes > free()? {
            return Err(refused(free()?));
        }
        // SAFETY: the memory is only ever handed to kernels and copies, which make no assumption about its content.
        match unsafe { result::malloc_sync(bytes as usize) } {
            Ok(address) => Ok(Buffer {
                address,
                bytes,
                context: self.context.clone(),
            }),
            Err(error) if error.0 == sys::CUresult::CUDA_ERROR_OUT_OF_MEMORY => {
                Err(refused(free()?))
            }
            Err(error) => Err(failed(error)),
        }
    }

    fn clear(&mut self, buffer: &Buffer, bytes: Range<u64>) -> Result<(), Error> {
        self.bind()?;
        let length = (bytes.end - bytes.start) as usize;
        // SAFETY: `at` has checked the range.
        unsafe { result::memset_d8_sync(buffer.at(bytes.start, length), 0, length) }.map_err(failed)
    }

    fn write(&mut self, buffer: &Buffer, offset: u64, bytes: &[u8]) -> Result<(), Error> {
        self.bind()?;
        // SAFETY: `at` has checked the range, and the call is done with `bytes` when it returns.
        unsafe { result::memcpy_htod_sync(buffer.at(offset, bytes.len()), bytes) }.map_err(failed)
    }

    fn read(&mut self, buffer: &Buffer, offset: u64, bytes: &mut [u8]) -> Result<(), Error> {
        self.wait()?;
        let address = buffer.at(offset, bytes.len());
        // SAFETY: `at` has checked the range, and the call is done with `bytes` when it returns.
        unsafe { result::memcpy_dtoh_sync(bytes, address) }.map_err(failed)
    }

    fn wait(&mut self) -> Result<(), Error> {
        self.finished
            .record(&self.context.default_stream())
            .map_err(failed)?;
        self.finished.synchronize().map_err(failed)
    }

    fn kernel(&mut self, pass: Pass) -> Result<Kernel, Error> {
        self.bind()?;
        let ptx = ptx(&pass)?;
        let module = self.modules.try_get_or_insert_ref(&ptx, || {
            let started = Instant::now();
            let module = Module::load(&self.context, &ptx)?;
            log::debug!("compiling {} took {:.1?}", pass.name(), started.elapsed());
            Ok::<_, Error>(Arc::new(module))
        })?;
        let module = module.clone();
        self.function(module, pass.name(), pass.threads(), pass.shared_bytes())
    }

    fn resident_blocks(&self, kernel: &Kernel) -> Option<u32> {
        Some(
            self.blocks_per_multiprocessor(kernel, kernel.threads, kernel.shared_bytes)
                .ok()?
                * self.multiprocessors,
        )
    }

    fn launch(
        &mut self,
        kernel: &Kernel,
        blocks: [u32; 2],
        arguments: &[u8],
        buffers: &[&Buffer],
    ) -> Result<(), Error> {
        self.launch_on(result::stream::null(), kernel, blocks, arguments, buffers)
    }
}
