//! The program as a user runs it, on a machine made to show no GPU.

mod breeding;
#[cfg(unix)]
mod clusters;
#[path = "../common/mod.rs"]
mod common;
mod converting;
mod devices;
mod embedding;
mod flames;
mod logging;
mod overwriting;
mod pipes;
mod released;
mod rendering;
mod scripts;
mod setting_up;
mod tracks;
mod variations;

use crate::common::Workdir;

const GASKET: &str = r#"<flame name="gasket" size="48 32" scale="12" quality="20" background="0 0 0.5">
<xform weight="1" color="0" linear="1" coefs="0.5 0 0 0.5 -0.5 0.5"/>
<xform weight="1" color="0" linear="1" coefs="0.5 0 0 0.5 0.5 0.5"/>
<xform weight="1" color="0" linear="1" coefs="0.5 0 0 0.5 0 -0.5"/>
<color index="0" rgb="255 128 0"/>
</flame>
"#;
