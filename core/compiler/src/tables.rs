//! Read-only tables: long constant arrays, images, palettes, and those that the host works out for variations.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};

use crate::graph::Graph;
use crate::ir::{Id, Node};
use crate::op::Op;

/// The words of all the tables of one flame, end to end.
#[derive(Debug, Default)]
pub struct Tables {
    pub words: Vec<u32>,
    /// The start of each table, by a hash of its words.
    starts: HashMap<u64, u32>,
    hasher: RandomState,
}

impl Tables {
    /// The start of a table with these words. Equal tables are stored once.
    pub fn add(&mut self, words: &[u32]) -> u32 {
        let hash = self.hasher.hash_one(words);
        match self.starts.get(&hash) {
            Some(&start) if self.words[start as usize..].starts_with(words) => start,
            _ => {
                let start = self.words.len() as u32;
                self.words.extend_from_slice(words);
                self.starts.insert(hash, start);
                start
            }
        }
    }
}

/// Where one table lies among the words. It has at least one.
#[derive(Debug, Clone, Copy)]
pub struct Table {
    pub start: Id,
    pub length: Id,
}

impl Graph {
    /// A table of at least one word.
    pub fn table(&mut self, words: &[u32]) -> Table {
        let start = self.tables.add(words);
        Table {
            start: self.word(start),
            length: self.word(words.len() as u32),
        }
    }

    /// The index if it is below the length, and otherwise the last that is. This keeps every load within its table.
    pub fn clamped_index(&mut self, index: Id, length: Id) -> Id {
        let one = self.word(1);
        let (inside, last) = (
            self.apply(Op::WordLess, &[index, length]),
            self.apply(Op::WordSub, &[length, one]),
        );
        self.apply(Op::Select, &[inside, index, last])
    }

    pub fn load_word(&mut self, table: Table, index: Id) -> Id {
        let index = self.clamped_index(index, table.length);
        let at = self.apply(Op::WordAdd, &[table.start, index]);
        match self.node(at) {
            Node::Word(at) => self.word(self.tables.words[at as usize]),
            _ => self.intern(Node::Load([at])),
        }
    }
}
