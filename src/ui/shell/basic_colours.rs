/// Crossterm writes even the sixteen basic colours with the codes for 256, which a plain terminal does not know.
pub fn rewrite(frame: &str) -> String {
    let rewrite = |piece: &str| {
        let (codes, text) = piece.split_once('m')?;
        let codes: Vec<u8> = codes.split(';').map(str::parse::<u8>).collect::<Result<_, _>>().ok()?;
        let mut rest = &codes[..];
        let mut basic = Vec::new();
        loop {
            let (code, len) = match *rest {
                [layer @ (38 | 48), 5, colour @ 0..8, ..] => (layer - 8 + colour, 3),
                [layer @ (38 | 48), 5, colour @ 8..16, ..] => (layer + 44 + colour, 3),
                [code, ..] => (code, 1),
                [] => return Some(format!("{}m{text}", basic.join(";"))),
            };
            basic.push(code.to_string());
            rest = &rest[len..];
        }
    };
    let mut pieces = frame.split("\x1b[");
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |frame, piece| frame + "\x1b[" + rewrite(piece).as_deref().unwrap_or(piece))
}

#[cfg(test)]
mod tests {
    #[test]
    fn basic_colours_get_their_own_codes_and_text_is_left_alone() {
        let frame = "\x1b[2;3H\x1b[38;5;1;48;5;15m38;5;1m\x1b[39;48;5;2mm";
        assert_eq!(super::rewrite(frame), "\x1b[2;3H\x1b[31;107m38;5;1m\x1b[39;42mm");
    }
}
