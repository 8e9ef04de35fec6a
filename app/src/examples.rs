//! Checks the examples in `--help` against the options.

use clap::{Command, CommandFactory, Parser};

use crate::Arguments;

fn check(command: &Command) {
    let help = command
        .get_after_help()
        .map(ToString::to_string)
        .unwrap_or_default();
    let lines = help
        .lines()
        .filter(|line| line.starts_with("  "))
        .flat_map(|line| line.split(['|', '>']));
    let calls: Vec<Vec<_>> = lines
        .map(|line| line.split_whitespace().collect())
        .collect();
    let name = command.get_name();
    assert!(
        calls.iter().any(|call| call.contains(&name)),
        "{name} has no example"
    );
    for call in calls.iter().filter(|call| call[0] == "flamewright") {
        Arguments::try_parse_from(call)
            .map(drop)
            .unwrap_or_else(|error| panic!("{}: {error}", call.join(" ")));
    }
    command.get_subcommands().for_each(check);
}

#[test]
fn every_command_has_examples_and_they_parse() {
    check(&Arguments::command());
}
