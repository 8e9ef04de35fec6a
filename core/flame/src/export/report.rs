//! Collects the sentences that tell how an exported flame differs from its source.

use std::fmt::Display;

pub struct Report {
    /// The name of the program that the flame is written for.
    program: &'static str,
    /// What the program cannot hold, or may draw differently.
    pub losses: Vec<String>,
    /// What the program would draw differently if the export had not restated it.
    pub restated: Vec<String>,
}

impl Report {
    pub fn new(program: &'static str) -> Self {
        Self {
            program,
            losses: Vec::new(),
            restated: Vec::new(),
        }
    }

    /// Notes a loss, worded to follow the program's name.
    pub fn lose(&mut self, predicate: impl Display) {
        add_once(&mut self.losses, format!("{} {predicate}", self.program));
    }

    pub fn lacks(&mut self, thing: impl Display) {
        self.lose(format_args!("lacks {thing}"));
    }

    /// Notes a difference that the export makes up for, worded to follow the program's name.
    pub fn restate(&mut self, predicate: impl Display) {
        add_once(&mut self.restated, format!("{} {predicate}", self.program));
    }
}

fn add_once(sentences: &mut Vec<String>, sentence: String) {
    /// A hostile flame could name thousands of things, and nobody reads so many.
    const MOST: usize = 100;
    if sentences.len() < MOST && !sentences.contains(&sentence) {
        sentences.push(sentence);
    }
}
