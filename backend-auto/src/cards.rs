//! The GPUs of this machine, each once although several APIs may show it.

use flamewright_engine::Error;

use crate::{BackendKind, DeviceId, self_test};

const NVIDIA: u32 = 0x10de;

/// A GPU as one API shows it.
#[derive(Debug, Clone)]
struct View {
    device: (BackendKind, usize),
    api: String,
    name: String,
    /// The card's address on the PCI bus, where the API tells.
    address: Option<String>,
}

/// Every GPU, by the best backend that shows it, or every GPU of one backend. `passed_over` is told of those that
/// fail their self-test.
pub fn all(
    only: Option<BackendKind>,
    passed_over: impl Fn(DeviceId, Error),
) -> Vec<(BackendKind, usize)> {
    let devices = |kind: BackendKind| {
        let found = only
            .is_none_or(|only| only == kind)
            .then(|| kind.devices().ok());
        found
            .flatten()
            .unwrap_or_default()
            .into_iter()
            .filter(|device| device.gpu)
    };
    let cuda = devices(BackendKind::Cuda).map(|device| View {
        device: (BackendKind::Cuda, device.index),
        api: BackendKind::Cuda.to_string(),
        address: flamewright_cuda::pci_address(device.index),
        name: device.name,
    });
    // A scheduler hides from CUDA the cards that it has given to others, and Vulkan would still show them.
    let rationed = only.is_none() && std::env::var_os("CUDA_VISIBLE_DEVICES").is_some();
    let wgpu = devices(BackendKind::Wgpu).filter_map(|device| {
        let card = flamewright_wgpu::card(device.index)
            .filter(|card| !rationed || card.vendor != NVIDIA)?;
        Some(View {
            device: (BackendKind::Wgpu, device.index),
            api: card.api,
            name: device.name,
            address: card.address,
        })
    });
    distinct(cuda.chain(wgpu), |(backend, index)| {
        let gpu = DeviceId { backend, index };
        self_test::require(gpu)
            .map_err(|error| passed_over(gpu, error))
            .is_ok()
    })
}

/// One API shows no card twice. Between two APIs, the address tells which are the same, or failing that the name.
/// Each card is given by its first view that `is_sound`.
fn distinct(
    views: impl IntoIterator<Item = View>,
    is_sound: impl Fn((BackendKind, usize)) -> bool,
) -> Vec<(BackendKind, usize)> {
    let mut cards: Vec<Vec<View>> = Vec::new();
    for view in views {
        let same = |known: &View| match (&known.address, &view.address) {
            (Some(known), Some(address)) => known == address,
            _ => known.name == view.name,
        };
        match cards
            .iter_mut()
            .find(|card| same(&card[0]) && card.iter().all(|known| known.api != view.api))
        {
            Some(card) => card.push(view),
            None => cards.push(vec![view]),
        }
    }
    let first_sound = |card: &Vec<View>| {
        card.iter()
            .map(|view| view.device)
            .find(|&device| is_sound(device))
    };
    cards.iter().filter_map(first_sound).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_card_that_two_apis_show_counts_once_and_twins_count_twice() {
        let view = |kind, index, name: &str, address: Option<&str>| View {
            device: (kind, index),
            api: kind.to_string(),
            name: name.into(),
            address: address.map(Into::into),
        };
        for [first, second] in [[Some("0000:01:00.0"), Some("0000:02:00.0")], [None; 2]] {
            let views = [
                view(BackendKind::Cuda, 0, "twin", Some("0000:01:00.0")),
                view(BackendKind::Cuda, 1, "twin", Some("0000:02:00.0")),
                view(BackendKind::Wgpu, 0, "twin", second),
                view(BackendKind::Wgpu, 1, "twin", first),
                view(BackendKind::Wgpu, 2, "twin", Some("0000:03:00.0")),
                view(BackendKind::Wgpu, 3, "other", None),
            ];
            let sound = distinct(views.clone(), |(kind, index)| {
                kind == BackendKind::Wgpu && index < 3
            });
            assert!(sound.len() == 3 && sound.iter().all(|&(kind, _)| kind == BackendKind::Wgpu));
            assert_eq!(
                distinct(views, |_| true),
                [
                    (BackendKind::Cuda, 0),
                    (BackendKind::Cuda, 1),
                    (BackendKind::Wgpu, 2),
                    (BackendKind::Wgpu, 3)
                ]
            );
        }
    }
}
