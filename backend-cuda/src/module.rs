//! PTX for a pass, and the module that the driver compiles from it.

use std::ffi::{CStr, CString, c_void};
use std::sync::Arc;

use cudarc::driver::sys::{self, CUjit_option};
use cudarc::driver::{CudaContext, result};
use flamewright_engine::Error;
use flamewright_engine::gpu::Pass;
use flamewright_kernels as kernels;

use crate::driver::{describe, failed};

pub fn ptx(pass: &Pass) -> Result<String, Error> {
    let kernel = match pass {
        Pass::Iterate { .. } => kernels::ITERATE,
        Pass::Split { .. } => kernels::SPLIT,
        Pass::Gather { .. } => kernels::GATHER,
        Pass::Light
        | Pass::Spread
        | Pass::FilterRows
        | Pass::FilterColumns
        | Pass::FilterSquare => kernels::DEVELOP,
        Pass::Tone(_) => kernels::TONE_PIXELS,
        Pass::Probe(_) => kernels::PROBE,
        Pass::FillPool(_) => kernels::FILL_POOL,
        Pass::Redraw(_) => kernels::REDRAW,
        Pass::CopyPaths => kernels::COPY_PATHS,
    };
    let kernel = with_settings(kernel, pass.settings());
    let spliced = pass.routines().iter().try_fold(kernel, |ptx, routine| {
        routine.splice_into_ptx(&ptx, pass.record_memory())
    });
    spliced.map_err(|error| Error::Device(error.to_string()))
}

pub fn with_settings(ptx: &str, settings: impl IntoIterator<Item = (&'static str, u32)>) -> String {
    let set =
        |ptx: String, (name, value)| ptx.replace(&format!("SETTING_{name};"), &format!("{value};"));
    settings.into_iter().fold(ptx.to_owned(), set)
}

pub struct Module {
    handle: sys::CUmodule,
    context: Arc<CudaContext>,
}

// SAFETY: the driver API is thread-safe, and each use binds the context to its thread first.
unsafe impl Send for Module {}
// SAFETY: as for `Send`.
unsafe impl Sync for Module {}

impl Module {
    /// Calls the driver itself, because cudarc's loader drops the compiler's log.
    pub fn load(context: &Arc<CudaContext>, ptx: &str) -> Result<Self, Error> {
        let ptx = CString::new(ptx).map_err(|error| Error::Device(error.to_string()))?;
        let mut log = [0_u8; 4096];
        let mut options = [
            CUjit_option::CU_JIT_ERROR_LOG_BUFFER,
            CUjit_option::CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES,
        ];
        let mut values = [
            log.as_mut_ptr().cast::<c_void>(),
            std::ptr::without_provenance_mut(log.len()),
        ];
        let mut handle = std::ptr::null_mut();
        // SAFETY: the PTX ends in a NUL, and each option has its value: a buffer, and that buffer's length.
        let loaded = unsafe {
            sys::cuModuleLoadDataEx(
                &mut handle,
                ptx.as_ptr().cast(),
                2,
                options.as_mut_ptr(),
                values.as_mut_ptr(),
            )
        };
        loaded.result().map_err(|error| {
            let log = CStr::from_bytes_until_nul(&log)
                .unwrap_or_default()
                .to_string_lossy();
            Error::Device(format!(
                "the NVIDIA driver could not compile a kernel: {} {log}",
                describe(error)
            ))
        })?;
        Ok(Self {
            handle,
            context: context.clone(),
        })
    }

    pub fn function(&self, name: &str) -> Result<sys::CUfunction, Error> {
        let name = CString::new(name).map_err(|error| Error::Device(error.to_string()))?;
        // SAFETY: the module stays loaded for as long as `self` lives.
        unsafe { result::module::get_function(self.handle, name) }.map_err(failed)
    }
}

impl Drop for Module {
    fn drop(&mut self) {
        // SAFETY: no kernel of the module runs once the context is idle, and nothing else holds the handle.
        let _ = self
            .context
            .synchronize()
            .and_then(|()| unsafe { result::module::unload(self.handle) });
    }
}
