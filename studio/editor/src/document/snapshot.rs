//! The content of an open document at one point of its history.

use std::collections::BTreeMap;
use std::sync::Arc;

use flamewright_flame::{Catalog, Dialect, Document, Envelope, Flame};

use super::entry::{OpenEntry, unique_id};

/// Cloning a snapshot is cheap, because its flames are shared and never changed in place.
#[derive(Debug, Clone)]
pub struct Snapshot {
    /// The flames in the order of the file. There is always at least one.
    pub entries: Vec<OpenEntry>,
    /// The index of the entry that is being edited.
    pub current: usize,
    /// A number that differs whenever the entries do.
    pub revision: u64,
    envelope: Arc<Envelope>,
}

impl Snapshot {
    pub(super) fn of(document: &Document, catalog: &Catalog) -> Self {
        Self {
            entries: OpenEntry::all_of(document, catalog),
            current: 0,
            revision: unique_id(),
            envelope: document.envelope().into(),
        }
    }

    /// The flames that could be read.
    pub fn flames(&self) -> impl Iterator<Item = &Flame> {
        self.entries
            .iter()
            .filter_map(|entry| entry.content.as_deref().ok())
    }

    /// The text of a file in another program's terms. Flames that could not be read are left out.
    pub fn to_xml_for(&self, program: Dialect) -> String {
        self.envelope
            .wrap(self.flames().map(|flame| flame.to_xml_for(program).xml))
    }

    /// A sentence for each thing that [`Snapshot::to_xml_for`] loses.
    pub fn losses_for(&self, program: Dialect) -> Vec<String> {
        self.sentences(|entry| match &entry.content {
            Ok(flame) => flame.to_xml_for(program).losses,
            Err(_) => vec!["Flames that cannot be read are left out".into()],
        })
    }

    /// A sentence for each reason why flam3 would draw the flames of [`Snapshot::to_xml`] differently.
    pub fn flam3_differences(&self) -> Vec<String> {
        self.sentences(|entry| {
            entry
                .content
                .as_ref()
                .map_or(Vec::new(), |flame| flame.flam3_differences())
        })
    }

    /// Gathers the sentences of all entries, each once. If there are several entries, it adds which a sentence is about.
    fn sentences(&self, of_entry: impl Fn(&OpenEntry) -> Vec<String>) -> Vec<String> {
        let mut entries_of = BTreeMap::<_, Vec<_>>::new();
        for entry in &self.entries {
            for sentence in of_entry(entry) {
                entries_of.entry(sentence).or_default().push(entry.name());
            }
        }
        let with_entries = |(sentence, names): (String, Vec<&str>)| match names[..] {
            _ if self.entries.len() == 1 => sentence,
            [""] => format!("{sentence} (1 flame)"),
            [name] => format!("{sentence} ({name})"),
            _ => format!("{sentence} ({} flames)", names.len()),
        };
        entries_of.into_iter().map(with_entries).collect()
    }

    /// The text of the whole file.
    pub fn to_xml(&self) -> String {
        self.envelope
            .wrap(self.entries.iter().map(OpenEntry::to_xml))
    }
}
