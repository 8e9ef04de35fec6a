//! One table of the parameters of a flame, a layer and an xform.
//!
//! Reading, writing, checking, blending, `<motion>` and the cost of an edit all go by this table, so a new parameter
//! needs only its field and its row. The table leaves out what has no fixed length: names, palettes, colour curves,
//! xaos and [variations](crate::Term::parameters).
//!
//! ```
//! use flamewright_flame::Flame;
//! use flamewright_flame::parameter::{Cost, HasParameters};
//!
//! let (old, mut new) = (Flame::default(), Flame::default());
//! Flame::parameter("gamma").unwrap().set(&mut new, 0, 2.5);
//! assert_eq!(new.tone.gamma, 2.5);
//! assert_eq!(old.cost_of_change(&new), Cost::Tone);
//! ```

mod attribute;
mod camera;
mod cost;
mod effects;
mod finishing;
mod layer;
mod numbers;
mod row;
mod settings;
mod solid;

pub use camera::{CAMERA, CAMERA_3D};
pub use effects::{COLORING, FIELD, GRADIENT_MAP};
pub use finishing::{BACKDROP, DEPTH, KERNEL, POST_SYMMETRY};
pub use layer::{LAYER, XFORM, XFORM_AFFINES};
pub use numbers::Kind;
pub(crate) use row::Saved;
pub use row::{Blend, Cost, HasParameters, Parameter};
pub use settings::{ANIMATION, FORMULAS, GRADE, SAMPLING, SMOOTHING, TONE};
pub use solid::{LIGHT, MATERIAL, SOLID};
