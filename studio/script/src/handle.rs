//! How a script refers to a flame or to a part of one. Copies of a handle refer to the same thing.

use std::cell::{RefCell, RefMut};
use std::rc::Rc;
use std::sync::Arc;

use flamewright_cpu::Cpu;
use flamewright_editor::document::OpenEntry;
use flamewright_editor::explore::FlameRng;
use flamewright_editor::xforms::XformId;
use flamewright_flame::{Catalog, Flame, Layer, Xform};

use crate::Fallible;

const MOST_NEW_FLAMES: usize = 10_000;

/// What all the functions of one run share.
pub struct World {
    pub catalog: Catalog,
    pub rng: RefCell<FlameRng>,
    /// The flames that the script has made.
    made: RefCell<Vec<Handle>>,
    cpu: RefCell<Option<Cpu>>,
}

impl World {
    pub fn new(catalog: Catalog, rng: FlameRng) -> Self {
        Self {
            catalog,
            rng: rng.into(),
            made: RefCell::default(),
            cpu: RefCell::default(),
        }
    }

    /// A handle to a flame that the script is given. The flame is copied when it is first changed.
    pub fn adopt(&self, flame: Arc<Flame>) -> Handle {
        let slot = Slot {
            flame,
            is_removed: false,
            removed_xforms: Vec::new(),
        };
        Handle {
            slot: Rc::new(slot.into()),
            part: Part::Flame,
        }
    }

    /// Adds a flame to the end of the file.
    pub fn add(&self, flame: Flame) -> Fallible<Handle> {
        let (mut made, handle) = (self.made.borrow_mut(), self.adopt(flame.into()));
        if made.len() == MOST_NEW_FLAMES {
            return Err(format!(
                "the script makes more flames than the limit of {MOST_NEW_FLAMES}"
            )
            .into());
        }
        made.push(handle.clone());
        Ok(handle)
    }

    pub fn take_made(&self) -> Vec<Handle> {
        self.made.take()
    }

    /// The backend for the small pictures that new flames are judged by. It is opened at its first use.
    pub fn cpu(&self) -> Fallible<RefMut<'_, Cpu>> {
        let mut cpu = self.cpu.borrow_mut();
        let opened = cpu
            .take()
            .map_or_else(|| Cpu::open(0, None), Ok)
            .map_err(|error| error.to_string())?;
        Ok(RefMut::map(cpu, |cpu| cpu.insert(opened)))
    }
}

pub struct Slot {
    flame: Arc<Flame>,
    pub is_removed: bool,
    /// The layer and the id of each xform that has been removed, in order. Older handles are renumbered by this.
    pub removed_xforms: Vec<(usize, XformId)>,
}

/// Layers, lights and materials go by their indices. Scripts cannot remove them.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Part {
    Flame,
    Layer(usize),
    /// `removals` is how many xforms had been removed from the flame when the xform had this `id`.
    Xform {
        layer: usize,
        id: XformId,
        removals: usize,
    },
    Light(usize),
    Material(usize),
}

#[derive(Clone)]
pub struct Handle {
    pub slot: Rc<RefCell<Slot>>,
    pub part: Part,
}

impl PartialEq for Handle {
    fn eq(&self, other: &Self) -> bool {
        let same_xform = self
            .xform_place()
            .is_ok_and(|place| other.xform_place().ok() == Some(place));
        Rc::ptr_eq(&self.slot, &other.slot) && (self.part == other.part || same_xform)
    }
}

impl Handle {
    /// A handle to another part of the same flame.
    pub fn to(&self, part: Part) -> Self {
        Self {
            slot: self.slot.clone(),
            part,
        }
    }

    pub fn to_xform(&self, layer: usize, id: XformId) -> Self {
        self.to(Part::Xform {
            layer,
            id,
            removals: self.slot.borrow().removed_xforms.len(),
        })
    }

    /// What the handle refers to, for messages.
    pub fn noun(&self) -> &'static str {
        match self.part {
            Part::Flame => "a flame",
            Part::Layer(_) => "a layer",
            Part::Xform { .. } => "an xform",
            Part::Light(_) => "a light",
            Part::Material(_) => "a material",
        }
    }

    fn mismatch<T>(&self, wanted: &str) -> Fallible<T> {
        Err(format!("this needs {wanted}, and was given {}", self.noun()).into())
    }

    /// The flame that the handle's part is in.
    pub fn owner(&self) -> Arc<Flame> {
        self.slot.borrow().flame.clone()
    }

    pub fn owner_mut(&self) -> RefMut<'_, Flame> {
        RefMut::map(self.slot.borrow_mut(), |slot| {
            Arc::make_mut(&mut slot.flame)
        })
    }

    pub fn flame(&self) -> Fallible<Arc<Flame>> {
        if self.part == Part::Flame {
            Ok(self.owner())
        } else {
            self.mismatch("a flame")
        }
    }

    pub fn flame_mut(&self) -> Fallible<RefMut<'_, Flame>> {
        self.flame()?;
        Ok(self.owner_mut())
    }

    /// A flame stands for its first layer, because most flames have no other.
    pub fn layer_index(&self) -> Fallible<usize> {
        match self.part {
            Part::Flame => Ok(0),
            Part::Layer(index) => Ok(index),
            _ => self.mismatch("a flame or a layer"),
        }
    }

    pub fn layer_mut(&self) -> Fallible<RefMut<'_, Layer>> {
        let index = self.layer_index()?;
        Ok(RefMut::map(self.owner_mut(), |flame| {
            &mut flame.layers[index]
        }))
    }

    /// The index of the xform's layer, and the id that the xform has now.
    pub fn xform_place(&self) -> Fallible<(usize, XformId)> {
        let Part::Xform {
            layer,
            mut id,
            removals,
        } = self.part
        else {
            return self.mismatch("an xform");
        };
        let slot = self.slot.borrow();
        for &(_, removed) in slot.removed_xforms[removals..]
            .iter()
            .filter(|removal| removal.0 == layer)
        {
            id = match (id, removed) {
                _ if id == removed => return Err("this xform has been removed".into()),
                (XformId::Numbered(own), XformId::Numbered(gone)) if own > gone => {
                    XformId::Numbered(own - 1)
                }
                (XformId::Final(own), XformId::Final(gone)) if own > gone => {
                    XformId::Final(own - 1)
                }
                _ => id,
            };
        }
        Ok((layer, id))
    }

    pub fn xform_mut(&self) -> Fallible<RefMut<'_, Xform>> {
        let (layer, id) = self.xform_place()?;
        Ok(RefMut::map(self.owner_mut(), |flame| {
            id.of_mut(&mut flame.layers[layer])
                .expect("handles follow all removals")
        }))
    }

    /// The entry for the flame as the script has left it, or `None` if it was removed. `given` is its old entry.
    ///
    /// A script may not leave a flame that cannot be rendered, unless the flame came to it like that.
    pub fn into_entry(self, given: Option<OpenEntry>) -> Result<Option<OpenEntry>, String> {
        let (flame, old) = (
            self.owner(),
            given.as_ref().and_then(|given| given.content.as_ref().ok()),
        );
        if self.slot.borrow().is_removed {
            return Ok(None);
        } else if old == Some(&flame) {
            return Ok(given);
        }
        let entry = OpenEntry::new(Flame::clone(&flame));
        let fault = entry
            .content
            .as_ref()
            .ok()
            .and_then(|flame| flame.check().err());
        if let Some(fault) = fault.filter(|_| old.is_none_or(|old| old.check().is_ok())) {
            // The error's line would be one of the file of flames, and be taken for one of the script.
            let prefix = fault
                .line()
                .map(|line| format!("line {line}: "))
                .unwrap_or_default();
            let reason = fault.to_string().replacen(&prefix, "", 1);
            return Err(format!(
                "the flame {:?} cannot be rendered after the script: {reason}",
                flame.name
            ));
        }
        Ok(Some(match given {
            Some(given) => OpenEntry {
                content: entry.content,
                ..given
            },
            None => entry,
        }))
    }
}
