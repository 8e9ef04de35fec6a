//! Explains why the window cannot open, and what would help.

const X11_PACKAGES: &str = "libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0";

/// Names what the window needs, and on Linux the packages that hold it.
fn needs(what: &str, packages: &str) -> String {
    if cfg!(target_os = "linux") {
        format!("the window needs {what} (on Debian: apt install {packages})")
    } else {
        format!("the window needs {what}")
    }
}

/// On Linux, checks that a display is named and that libxkbcommon is installed. winit panics without that library.
pub fn check() -> Result<(), String> {
    #[cfg(target_os = "linux")]
    {
        let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        if is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET") {
            xkbcommon_dl::xkbcommon_option()
                .ok_or_else(|| needs("libxkbcommon", "libxkbcommon0"))?;
        } else if is_set("DISPLAY") {
            xkbcommon_dl::x11::xkbcommon_x11_option()
                .ok_or_else(|| needs("X11's client libraries", X11_PACKAGES))?;
        } else {
            return Err("there is no display to open a window on (neither DISPLAY nor WAYLAND_DISPLAY is set)".into());
        }
    }
    Ok(())
}

/// Words an error of eframe's for the user. winit's own text names places in its source, so it only goes to the log.
pub fn explain(error: eframe::Error) -> String {
    log::info!("the window failed to open: {error}");
    match error {
        eframe::Error::Wgpu(_) => needs(
            "a graphics driver that wgpu can draw with",
            "mesa-vulkan-drivers",
        ),
        eframe::Error::WinitEventLoop(_) if cfg!(target_os = "linux") => format!(
            "there is no display to open a window on: its server does not answer, or {}",
            needs("the display's client libraries", X11_PACKAGES)
        ),
        error => format!("the window cannot be opened: {error}"),
    }
}
