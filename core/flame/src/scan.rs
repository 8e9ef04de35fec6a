//! Finds where the flames and the comments of a text are.
//!
//! What stands outside the flames is often not XML, such as a mail or several roots. So it is searched, not parsed.

use std::ops::Range;

use crate::limits;
use crate::text::count_lines;
use crate::xml::Element;

/// The place of one flame in a text.
#[derive(Debug, Clone)]
pub struct Span {
    /// A flame that is never closed ends where the next one starts.
    pub bytes: Range<usize>,
    /// The line on which the flame starts, counted from 1.
    pub line: usize,
}

/// The flames of a text, up to one more than the limit.
pub fn flames(text: &str) -> Vec<Span> {
    let mut spans: Vec<Span> = Vec::new();
    let mut is_open = false;
    for tag in pieces(text).filter(|piece| piece.len() == 1) {
        let rest = &text[tag.end..];
        let last = spans.last_mut();
        if opens_flame(rest) {
            let (line, counted_to) = last.map_or((1, 0), |last| {
                last.bytes.end = last.bytes.end.min(tag.start);
                (last.line, last.bytes.start)
            });
            let length = empty_tag_length(rest);
            is_open = length.is_none();
            spans.push(Span {
                bytes: tag.start..length.map_or(text.len(), |length| tag.end + length),
                line: line + count_lines(&text[counted_to..tag.start]),
            });
            if spans.len() > limits::FLAMES {
                break;
            }
        } else if let Some((last, after)) = last.filter(|_| is_open).zip(after_end_tag(rest)) {
            (last.bytes.end, is_open) = (text.len() - after.len(), false);
        }
    }
    spans
}

/// Splits a text into its comments and the rest.
pub fn split_comments(text: &str) -> (Vec<Element>, String) {
    let (mut comments, mut rest, mut copied_to) = (Vec::new(), String::new(), 0);
    for comment in pieces(text).filter(|piece| piece.len() > 1) {
        comments.push(Element::comment(
            &text[comment.start + "<!--".len()..comment.end - "-->".len()],
        ));
        rest += &text[copied_to..comment.start];
        copied_to = comment.end;
    }
    (comments, rest + &text[copied_to..])
}

/// Where the first `<` outside the comments is that does not start a declaration.
pub fn first_tag(text: &str) -> Option<usize> {
    let mut tags = pieces(text).filter(|piece| piece.len() == 1);
    tags.find(|tag| !text[tag.end..].starts_with(['?', '!']))
        .map(|tag| tag.start)
}

/// The bytes of each comment, and of each `<` outside the comments.
fn pieces(text: &str) -> impl Iterator<Item = Range<usize>> {
    // Without this, a text of many unclosed comments would be searched to its end for each.
    let last_comment_end = text.rfind("-->");
    let mut from = 0;
    std::iter::from_fn(move || {
        let start = from + text[from..].find('<')?;
        let comment = text[start..]
            .strip_prefix("<!--")
            .filter(|_| last_comment_end >= Some(start + "<!--".len()));
        from = start
            + comment
                .and_then(|comment| comment.find("-->"))
                .map_or(1, |length| length + "<!---->".len());
        Some(start..from)
    })
}

/// The text after the name of a flame's element, if a text starts with that name.
fn after_name(text: &str) -> Option<&str> {
    ["flame", "jwf-flame"].iter().find_map(|name| {
        let (start, rest) = text.split_at_checked(name.len())?;
        start.eq_ignore_ascii_case(name).then_some(rest)
    })
}

fn opens_flame(tag: &str) -> bool {
    after_name(tag).is_some_and(|rest| match rest.strip_prefix('>') {
        // A bare <flame> with words after it is a mention in prose.
        Some(content) => content.trim_start().starts_with('<'),
        None => rest.starts_with(char::is_whitespace),
    })
}

fn after_end_tag(tag: &str) -> Option<&str> {
    after_name(tag.strip_prefix('/')?)?
        .trim_start()
        .strip_prefix('>')
}

/// The length of the rest of a tag, if it ends in `/>` before any other tag starts.
fn empty_tag_length(tag: &str) -> Option<usize> {
    let mut quote = None;
    let end = tag.find(|c| {
        match quote {
            Some(open) if c == open => quote = None,
            None if c == '"' || c == '\'' => quote = Some(c),
            _ => {}
        }
        c == '<' || c == '>' && quote.is_none()
    })?;
    tag[..=end].ends_with("/>").then_some(end + 1)
}
