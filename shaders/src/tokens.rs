//! Just enough reading of WGSL to find what a file declares, without the cost of parsing it.

/// The byte at which a token starts, and its text.
pub type Token<'a> = (usize, &'a str);

/// The words and the single other characters of `source`, without its comments.
pub fn tokens(source: &str) -> impl Iterator<Item = Token<'_>> {
    let in_word = |c: char| c.is_alphanumeric() || c == '_';
    let (mut at, mut open_comments) = (0, 0_usize);
    std::iter::from_fn(move || {
        loop {
            let (start, rest) = (at, &source[at..]);
            let first = rest.chars().next()?;
            if rest.starts_with("/*") {
                (at, open_comments) = (at + 2, open_comments + 1);
            } else if open_comments > 0 && rest.starts_with("*/") {
                (at, open_comments) = (at + 2, open_comments - 1);
            } else if open_comments > 0 || first.is_whitespace() {
                at += first.len_utf8();
            } else if rest.starts_with("//") {
                at += rest.find(['\n', '\r']).unwrap_or(rest.len());
            } else {
                at += if in_word(first) {
                    rest.find(|c| !in_word(c)).unwrap_or(rest.len())
                } else {
                    first.len_utf8()
                };
                return Some((start, &source[start..at]));
            }
        }
    })
}

/// The name in each declaration at the top level.
pub fn declared(source: &str) -> Vec<Token<'_>> {
    let (mut names, mut depth, mut expected) = (Vec::new(), 0, false);
    for token @ (_, text) in tokens(source) {
        match text {
            "{" => depth += 1,
            "}" => depth -= 1,
            "fn" | "const" | "override" | "var" | "struct" | "alias" => expected = depth == 0,
            "<" | "private" | ">" => {}
            _ if std::mem::take(&mut expected) => names.push(token),
            _ => {}
        }
    }
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn declarations_are_found_past_comments_and_not_in_bodies() {
        let source = "// fn a\n/* /* */ fn b */ const c = 1; var<private> d: f32; fn e() { var f = 1; } struct É {}";
        assert_eq!(
            declared(source)
                .iter()
                .map(|&(_, name)| name)
                .collect::<Vec<_>>(),
            ["c", "d", "e", "É"]
        );
    }
}
