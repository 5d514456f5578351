//! Crossterm writes even the sixteen basic colours with the codes for 256, which a plain terminal does not know.

const SEQUENCE_START: &str = "\x1b[";

/// `frame` with the basic colours in their own codes.
pub fn rewrite(frame: &str) -> String {
    let mut pieces = frame.split(SEQUENCE_START);
    let mut rewritten = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        rewritten += SEQUENCE_START;
        rewritten += rewrite_style(piece).as_deref().unwrap_or(piece);
    }
    rewritten
}

/// `piece` is a sequence without its start, and the text after it. `None` if the sequence sets no style.
fn rewrite_style(piece: &str) -> Option<String> {
    let (codes, text) = piece.split_once('m')?;
    let codes: Vec<u8> = codes.split(';').map(str::parse::<u8>).collect::<Result<_, _>>().ok()?;
    let mut rest = &codes[..];
    let mut basic = Vec::new();
    loop {
        let (code, len) = match *rest {
            [38, 5, colour @ 0..8, ..] => (30 + colour, 3),
            [48, 5, colour @ 0..8, ..] => (40 + colour, 3),
            [38, 5, bright @ 8..16, ..] => (90 + bright - 8, 3),
            [48, 5, bright @ 8..16, ..] => (100 + bright - 8, 3),
            [code, ..] => (code, 1),
            [] => return Some(format!("{}m{text}", basic.join(";"))),
        };
        basic.push(code.to_string());
        rest = &rest[len..];
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn basic_colours_get_their_own_codes_and_text_is_left_alone() {
        let frame = "\x1b[2;3H\x1b[38;5;1;48;5;15m38;5;1m\x1b[39;48;5;2mm";
        assert_eq!(super::rewrite(frame), "\x1b[2;3H\x1b[31;107m38;5;1m\x1b[39;42mm");
    }
}
