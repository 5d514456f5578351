use std::{
    cmp::Reverse,
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
    sync::Arc,
};

use encoding_rs::{Encoding, UTF_8};

use crate::{
    game::{Game, Tag},
    record::{self, EncodingDoubt, MAX_FILE_BYTES, ParsedGame, ReadError, ReadErrorKind, Reader},
    rules::{Color, Outcome, Variant},
};

/// A list holds a row for each game, and a game can be five bytes long, so a file's size is not limit enough.
pub const MAX_LISTED_GAMES: usize = 100_000;

/// Why a file gives no game, or not the whole of one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DocumentError {
    pub path: PathBuf,
    pub cause: FileError,
}

/// Why a file cannot be read, listed, written or deleted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileError {
    /// In the operating system's own words.
    System(io::ErrorKind, String),
    /// The file has more than this many bytes.
    TooLarge(u64),
    TooManyGames,
    /// The game is past one of the reader's limits.
    Excess(ReadErrorKind),
    NoDataFolder,
    NotInSaveFolder,
    NotAFile,
    Exists,
    /// To write the file again could change its letters.
    Encoding(EncodingDoubt),
    /// It is read-only, or someone else has just written it.
    Changed,
    /// The file ends in such a way that a game added to it would not be read back as that game.
    OpenEnded,
    NoGame,
    NoSuchGame {
        index: usize,
        count: usize,
    },
    Read(ReadError),
}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> Self {
        Self::System(error.kind(), error.to_string())
    }
}

/// The text of a file of games.
#[derive(Clone, Debug)]
pub struct Document {
    path: PathBuf,
    text: String,
    /// The variant that the user asked for, if any.
    flag: Option<Variant>,
    doubt: Option<EncodingDoubt>,
}

impl Document {
    /// Reads the file at `path`, or standard input if that is `-`.
    pub fn open(
        path: &Path,
        flag: Option<Variant>,
        encoding: Option<&'static Encoding>,
    ) -> Result<Self, DocumentError> {
        let bytes = if path == Path::new("-") { read_bytes(io::stdin().lock()) } else { read_file(path) };
        let bytes = bytes.map_err(|cause| DocumentError { path: path.to_owned(), cause })?;
        let (text, doubt) = record::decode(&bytes, encoding);
        Ok(Self { path: path.to_owned(), text, flag, doubt })
    }

    /// Reads only an ordinary file: a pipe or a device could keep the screen waiting.
    pub fn open_file(path: &Path) -> Result<Self, DocumentError> {
        if path.metadata().is_ok_and(|found| !found.is_file()) {
            return Err(DocumentError { path: path.to_owned(), cause: FileError::NotAFile });
        }
        Self::open(path, None, None)
    }

    /// Pasted text has no path, so it takes the name of standard input.
    pub fn pasted(text: &str) -> Self {
        let (text, _) = record::decode(text.as_bytes(), Some(UTF_8));
        Self::of_text(Path::new("-"), text)
    }

    pub(super) fn of_text(path: &Path, text: String) -> Self {
        Self { path: path.to_owned(), text, flag: None, doubt: None }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn doubt(&self) -> Option<EncodingDoubt> {
        self.doubt
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    pub fn games(&self) -> Reader<'_> {
        self.games_as(self.flag)
    }

    fn games_as(&self, variant: Option<Variant>) -> Reader<'_> {
        Reader::new(&self.text, variant).with_doubt(self.doubt)
    }

    /// The game at `index`, counted from 0.
    pub fn game(&self, index: usize) -> Result<ParsedGame, DocumentError> {
        self.games().nth(index).ok_or_else(|| match self.games().count() {
            0 => self.error(FileError::NoGame),
            count => self.error(FileError::NoSuchGame { index, count }),
        })
    }

    /// The game at `index` in every variant. Those that read it without a fault come first, and then those that
    /// get furthest.
    pub fn readings(&self, index: usize) -> Vec<ParsedGame> {
        let mut readings: Vec<_> =
            Variant::all().filter_map(|variant| self.games_as(Some(variant)).nth(index)).collect();
        readings.sort_by_key(|reading| reading.error.as_ref().map(|error| Reverse((error.line, error.column))));
        readings
    }

    pub fn error(&self, cause: FileError) -> DocumentError {
        DocumentError { path: self.path.clone(), cause }
    }

    pub fn fault_of(&self, reading: &ParsedGame) -> Option<DocumentError> {
        reading.error.clone().map(|error| self.error(FileError::Read(error)))
    }

    pub fn has_several_games(&self) -> bool {
        self.games().nth(1).is_some()
    }

    pub(super) fn has_too_many_games(&self) -> bool {
        // The length alone clears nearly every save, without a second reading.
        self.text.len() > MAX_LISTED_GAMES && self.games().nth(MAX_LISTED_GAMES).is_some()
    }

    pub fn summaries(&self) -> impl Iterator<Item = Summary> {
        let path = Arc::<Path>::from(self.path());
        self.games().enumerate().map(move |(index, ParsedGame { game, error, .. })| Summary {
            path: Arc::clone(&path),
            index,
            heading: Some(Heading::of(&game)),
            error: error.map(|error| FileError::Read(error).into()),
        })
    }
}

fn read_file(path: &Path) -> Result<Vec<u8>, FileError> {
    let file = File::open(path)?;
    check_size(file.metadata()?.len())?;
    read_bytes(file)
}

/// Reads one of Cairn's small files, which need not exist yet. A pipe or a device in its place is not opened.
pub(super) fn read_small_file(path: &Path) -> Result<Option<Vec<u8>>, FileError> {
    const MOST_BYTES: u64 = 4 << 20;
    match path.metadata() {
        Ok(found) if !found.is_file() => Err(FileError::NotAFile),
        Ok(found) if found.len() > MOST_BYTES => Err(FileError::TooLarge(MOST_BYTES)),
        Ok(_) => read_file(path).map(Some),
        Err(_) => Ok(None),
    }
}

/// A pipe or a device does not tell its size, so reading stops one byte past the limit.
pub(super) fn read_bytes(source: impl Read) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    source.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64)?;
    Ok(bytes)
}

pub(super) fn check_size(bytes: u64) -> Result<(), FileError> {
    if bytes <= MAX_FILE_BYTES { Ok(()) } else { Err(FileError::TooLarge(MAX_FILE_BYTES)) }
}

/// What a list shows of a game, and where to find the rest. It is kept small, as a list may have very many.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub path: Arc<Path>,
    pub index: usize,
    /// `None` for a file in which no game could be read.
    pub heading: Option<Heading>,
    pub error: Option<Box<FileError>>,
}

impl Summary {
    /// Whether it is a game of `variant`, if one is asked for.
    pub fn is_of(&self, variant: Option<Variant>) -> bool {
        variant.is_none() || variant == self.heading.as_ref().map(|heading| heading.variant)
    }

    /// Whether the players may want to go on with it, without naming it.
    pub fn is_unfinished(&self) -> bool {
        let Some(heading) = &self.heading else { return false };
        self.error.is_none() && heading.outcome.is_none() && !heading.is_scratch
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heading {
    pub players: [Option<Box<str>>; 2],
    pub event: Option<Box<str>>,
    pub date: Box<str>,
    pub is_scratch: bool,
    pub variant: Variant,
    pub outcome: Option<Outcome>,
    pub turns: usize,
}

impl Heading {
    fn of(game: &Game) -> Self {
        Self {
            players: Color::ALL.map(|side| game.player(side).map(Box::from)),
            event: game.tags.known(Tag::Event).map(Box::from),
            is_scratch: game.tags.get(Tag::Scratch).is_some(),
            date: game.tags.known(Tag::Date).unwrap_or_default().into(),
            variant: game.variant(),
            outcome: game.outcome(),
            turns: game.tree().main_line().count(),
        }
    }
}
