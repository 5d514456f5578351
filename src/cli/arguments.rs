//! The arguments that several commands share.

use std::{
    num::NonZeroUsize,
    path::{Path, PathBuf},
};

use anyhow::Result;
use clap::Args;
use encoding_rs::Encoding;

use super::report;
use crate::{
    language::{Sentence, say},
    rules::{Position, Variant},
    store::Document,
};

/// An error in the call rather than in a file, which has its own exit status.
#[derive(Debug, thiserror::Error)]
#[error("error: {0}")]
pub struct UsageError(pub Sentence);

/// A file of games.
#[derive(Args)]
pub struct GameSource {
    /// A move list or PGN file, or - for standard input
    pub file: PathBuf,
    /// Read the games as this variant [default: by their tag, else by their turns]
    #[arg(long, value_name = "V")]
    pub variant: Option<Variant>,
    #[command(flatten)]
    pub encoding: Charset,
}

#[derive(Args)]
pub struct Charset {
    /// The file's encoding, such as utf-8 or windows-1251 [default: by its bytes]
    #[arg(long, value_name = "LABEL", value_parser = encoding)]
    pub encoding: Option<&'static Encoding>,
}

fn encoding(label: &str) -> Result<&'static Encoding, Sentence> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or(say!("encoding-flag-refused"))
}

impl Charset {
    pub fn open(&self, file: &Path, variant: Option<Variant>) -> Result<Document> {
        let document = Document::open(file, variant, self.encoding)?;
        if let Some(doubt) = document.doubt() {
            report::tell(&say!("note-on-file", path = file, note = Sentence::from(doubt)));
        }
        Ok(document)
    }
}

impl GameSource {
    pub fn open(&self) -> Result<Document> {
        self.encoding.open(&self.file, self.variant)
    }
}

/// One game, from a file or from the saved games.
#[derive(Args)]
pub struct GameChoice {
    /// A move list or PGN file [default: from the saved games]
    pub file: Option<PathBuf>,
    /// Read the game as this variant; without FILE, look only at its saves
    #[arg(long, value_name = "V")]
    pub variant: Option<Variant>,
    /// Which game of the file, counted from 1
    #[arg(long, value_name = "N", requires = "file")]
    pub game: Option<NonZeroUsize>,
    #[command(flatten)]
    pub encoding: Charset,
}

/// The user counts the games of a file from 1, and the code counts them from 0.
pub fn game_index(number: NonZeroUsize) -> usize {
    number.get() - 1
}

/// A position to work on.
#[derive(Args)]
pub struct PositionArgs {
    /// The rules to play by
    #[arg(long, value_name = "V")]
    pub variant: Variant,
    /// The position [default: the start]
    #[arg(long)]
    pub fen: Option<String>,
}

impl PositionArgs {
    pub fn position(&self) -> Result<Position, UsageError> {
        position(self.variant, self.fen.as_deref())
    }
}

pub fn position(variant: Variant, fen: Option<&str>) -> Result<Position, UsageError> {
    let Some(fen) = fen else { return Ok(Position::start(variant)) };
    Position::from_fen(variant, fen)
        .map_err(|error| UsageError(say!("fen-flag-refused", reason = Sentence::from(error))))
}
