//! What each operating system needs of the process before it does anything else.
#![allow(
    unsafe_code,
    reason = "the environment and the console belong to the system"
)]

use std::env::{self, var_os};
use std::path::{Path, PathBuf};

/// `merge` opens all its checkpoints at once, and macOS allows only 256 files unless it is asked.
const OPEN_FILES: u64 = 1 << 16;
/// Where Homebrew and MacPorts put ffmpeg. A program that the Finder starts has none of them in its PATH.
const MACOS_FOLDERS: [&str; 3] = ["/opt/homebrew/bin", "/usr/local/bin", "/opt/local/bin"];

/// # Safety
///
/// The process must have no other thread yet, because this changes the environment.
pub unsafe fn prepare() {
    let _ = rlimit::increase_nofile_limit(OPEN_FILES);
    if cfg!(target_os = "macos") {
        let path = var_os("PATH").unwrap_or("/usr/bin:/bin".into());
        if let Ok(path) =
            env::join_paths(env::split_paths(&path).chain(MACOS_FOLDERS.map(PathBuf::from)))
        {
            // SAFETY: no other thread can be reading the environment.
            unsafe { env::set_var("PATH", path) };
        }
    }
    if cfg!(target_os = "linux") && mesa_would_complain() {
        // SAFETY: no other thread can be reading the environment.
        unsafe { env::set_var("NODEVICE_SELECT", "1") };
    }
}

/// Mesa's Vulkan layer that orders the GPUs looks for a Wayland desktop, and prints an error on a server that has no
/// folder for one. It can be turned off unless the user chooses a GPU through it.
fn mesa_would_complain() -> bool {
    let has_folder =
        var_os("XDG_RUNTIME_DIR").is_some_and(|folder| Path::new(&folder).is_absolute());
    !has_folder
        && var_os("MESA_VK_DEVICE_SELECT")
            .or(var_os("DRI_PRIME"))
            .is_none()
}

/// Closes the console that Windows has opened for a double click. Returns whether nobody can read standard error now.
///
/// From Windows 11 24H2 on, the program's manifest keeps that console from opening at all.
#[cfg(windows)]
pub fn leave_own_console() -> bool {
    use std::io::{IsTerminal, stderr};
    use std::os::windows::io::AsRawHandle;
    use std::ptr::null_mut;

    use windows_sys::Win32::System::Console::*;

    let is_redirected = !stderr().is_terminal() && !stderr().as_raw_handle().is_null();
    // SAFETY: the list has room for the two numbers that the call is told of.
    let has_shell = unsafe { GetConsoleProcessList([0; 2].as_mut_ptr(), 2) } > 1;
    if is_redirected || has_shell {
        return false;
    }
    // SAFETY: the standard library asks for these handles at each use, and takes a null one for a closed stream. Left
    // as they are, their numbers could come to stand for files that are opened later.
    unsafe {
        FreeConsole();
        for stream in [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE] {
            SetStdHandle(stream, null_mut());
        }
    }
    true
}

#[cfg(not(windows))]
pub fn leave_own_console() -> bool {
    false
}
