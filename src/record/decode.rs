//! Bytes → text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

pub const MAX_FILE_BYTES: u64 = 64 << 20;

/// The text of a file, with every line ended by `\n`, and its encoding if that is a guess other than UTF-8.
pub fn decode(bytes: &[u8], chosen: Option<&'static Encoding>) -> (String, Option<&'static Encoding>) {
    let certain =
        chosen.or(Encoding::for_bom(bytes).map(|(marked, _)| marked)).or(str::from_utf8(bytes).ok().map(|_| UTF_8));
    let encoding = certain.unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        detector.guess(Some(b"ru"), Utf8Detection::Allow)
    });
    let (text, _) = encoding.decode_with_bom_removal(bytes);
    let text = if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into_owned() };
    (text, certain.is_none().then_some(encoding))
}
