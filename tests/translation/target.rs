//! The shading languages of Metal and DirectX 12, with their limits.

use flamewright_engine::gpu::F64Support;
use libtest_mimic::Failed;
use naga::back::hlsl::ShaderModel;
use naga::back::{hlsl, msl};
use naga::valid::{Capabilities, ModuleInfo, ValidationFlags, Validator};
use naga::{AddressSpace, Module};
use wgpu::Features;

use crate::recorder::Shader;

/// Apple's feature set tables, from the family Apple4 on, and Direct3D 12 state these same limits for a workgroup.
pub const THREADS: u32 = 1024;
pub const SHARED_BYTES: u32 = 32 << 10;
/// Direct3D 12 has 8 writable views at feature level 11.0. wgpu allows 9 storage buffers on the lowest tier of Metal.
const STORAGE_BUFFERS: usize = 8;

enum Language {
    Msl((u8, u8)),
    Hlsl(ShaderModel),
}

pub struct Target {
    pub name: &'static str,
    language: Language,
    /// The optional features that wgpu offers there, of those that the passes use. Neither system gets f64.
    pub features: Features,
}

const MODERN: Features = Features::SHADER_INT64.union(Features::SUBGROUP);
pub static DXC: &Target = &TARGETS[3];
pub static TARGETS: [Target; 4] = [
    Target {
        name: "msl_2_1",
        language: Language::Msl((2, 1)),
        features: Features::empty(),
    },
    Target {
        name: "msl_2_3",
        language: Language::Msl((2, 3)),
        features: MODERN,
    },
    Target {
        name: "hlsl_5_1",
        language: Language::Hlsl(ShaderModel::V5_1),
        features: Features::empty(),
    },
    Target {
        name: "hlsl_6_6",
        language: Language::Hlsl(ShaderModel::V6_6),
        features: MODERN.union(Features::SHADER_INT64_ATOMIC_ALL_OPS),
    },
];

impl Target {
    pub fn f64(&self) -> F64Support {
        let api = match self.language {
            Language::Msl(_) => wgpu::Backend::Metal,
            Language::Hlsl(_) => wgpu::Backend::Dx12,
        };
        flamewright_wgpu::f64_support(api, self.features)
    }

    /// Checks a shader against the target's features and limits, and gives it in the target's language.
    pub fn translate(&self, Shader { entry, wgsl }: &Shader) -> Result<String, Failed> {
        let module =
            naga::front::wgsl::parse_str(wgsl).map_err(|error| error.emit_to_string(wgsl))?;
        let info = Validator::new(ValidationFlags::all(), self.capabilities())
            .validate(&module)
            .map_err(|error| error.emit_to_string(wgsl))?;
        check_limits(&module, &info, entry)?;

        let entry_point = Some((naga::ShaderStage::Compute, entry.to_string()));
        let (text, names) = match self.language {
            Language::Msl(lang_version) => {
                let options = msl::Options {
                    lang_version,
                    zero_initialize_workgroup_memory: false,
                    force_loop_bounding: false,
                    ..Default::default()
                };
                let pipeline = msl::PipelineOptions {
                    entry_point,
                    ..Default::default()
                };
                let (text, written) = msl::write_string(&module, &info, &options, &pipeline)?;
                (
                    text,
                    written
                        .entry_point_names
                        .into_iter()
                        .collect::<Result<Vec<_>, _>>()?,
                )
            }
            Language::Hlsl(shader_model) => {
                let options = hlsl::Options {
                    shader_model,
                    zero_initialize_workgroup_memory: false,
                    force_loop_bounding: false,
                    restrict_indexing: false,
                    ..Default::default()
                };
                let (mut text, pipeline) = (String::new(), hlsl::PipelineOptions { entry_point });
                let written = hlsl::Writer::new(&mut text, &options, &pipeline)
                    .write(&module, &info, None)?;
                (
                    text,
                    written
                        .entry_point_names
                        .into_iter()
                        .collect::<Result<_, _>>()?,
                )
            }
        };
        assert_eq!(names, [*entry]);
        Ok(text)
    }

    fn capabilities(&self) -> Capabilities {
        let pairs = [
            (Features::SHADER_INT64, Capabilities::SHADER_INT64),
            (
                Features::SHADER_INT64_ATOMIC_ALL_OPS,
                Capabilities::SHADER_INT64_ATOMIC_ALL_OPS,
            ),
            (Features::SUBGROUP, Capabilities::SUBGROUP),
        ];
        let offered = pairs
            .into_iter()
            .filter(|&(feature, _)| self.features.contains(feature));
        offered.fold(Capabilities::default(), |all, (_, capability)| {
            all | capability
        })
    }
}

fn check_limits(module: &Module, info: &ModuleInfo, entry: &str) -> Result<(), Failed> {
    let index = module
        .entry_points
        .iter()
        .position(|point| point.name == entry)
        .ok_or("no such entry point")?;
    let globals = module.global_variables.iter();
    let used = globals.filter(|&(handle, _)| !info.get_entry_point(index)[handle].is_empty());
    let (mut shared_bytes, mut buffers) = (0, 0);
    for (_, global) in used {
        match global.space {
            // Metal rounds each variable up to 16 bytes.
            AddressSpace::WorkGroup => {
                shared_bytes += module.types[global.ty]
                    .inner
                    .size(module.to_ctx())
                    .next_multiple_of(16)
            }
            AddressSpace::Storage { .. } => buffers += 1,
            _ => (),
        }
    }
    let threads: u32 = module.entry_points[index].workgroup_size.iter().product();
    if threads > THREADS || shared_bytes > SHARED_BYTES || buffers > STORAGE_BUFFERS {
        return Err(format!("{entry} has {threads} threads, {shared_bytes} bytes of workgroup memory and {buffers} buffers").into());
    }
    Ok(())
}

#[cfg(windows)]
pub fn has_dxc() -> bool {
    hassle_rs::Dxc::new(None).is_ok()
}

/// Compiles with the options that wgpu gives.
#[cfg(windows)]
pub fn compile_with_dxc(shader: &Shader) -> Result<(), Failed> {
    let (hlsl, options) = (
        DXC.translate(shader)?,
        ["-HV", "2018", "-no-warnings", "-Ges"],
    );
    hassle_rs::compile_hlsl(shader.entry, &hlsl, shader.entry, "cs_6_6", &options, &[])?;
    Ok(())
}

#[cfg(not(windows))]
pub fn has_dxc() -> bool {
    false
}

#[cfg(not(windows))]
pub fn compile_with_dxc(_: &Shader) -> Result<(), Failed> {
    Err("DXC is loaded only on Windows".into())
}
