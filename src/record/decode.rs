//! Bytes → text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

pub const MAX_FILE_BYTES: u64 = 64 << 20;

/// Why a text may not be what its author wrote, and so must not be written back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EncodingDoubt {
    Guessed(&'static Encoding),
    /// Some bytes mean nothing in this encoding, and have become `�`.
    Damaged(&'static Encoding),
}

/// The text of a file, with every line ended by `\n`.
pub fn decode(bytes: &[u8], chosen: Option<&'static Encoding>) -> (String, Option<EncodingDoubt>) {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let certain = chosen.or(marked).or_else(|| str::from_utf8(bytes).is_ok().then_some(UTF_8));
    let encoding = certain.unwrap_or_else(|| guess(bytes));
    let (text, is_damaged) = encoding.decode_with_bom_removal(bytes);
    let doubt = if certain.is_none() {
        Some(EncodingDoubt::Guessed(encoding))
    } else if is_damaged {
        Some(EncodingDoubt::Damaged(encoding))
    } else {
        None
    };
    (text.replace("\r\n", "\n").replace('\r', "\n"), doubt)
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(b"ru"), Utf8Detection::Allow)
}
