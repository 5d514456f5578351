//! The file of settings. It belongs to its user: Cairn changes single values in it, and never a file that it cannot
//! read.

use std::{
    fs, io,
    ops::Range,
    path::{Path, PathBuf},
};

use encoding_rs::{Encoding, UTF_8};
use etcetera::BaseStrategy;
use toml_edit::{Document, DocumentMut, Item, Key, Value};

use super::{
    document::{FileError, read_small_file},
    draft::{self, Draft},
    settings::{SettingEntry, Settings},
};
use crate::record::{EncodingDoubt, decode};

const HEADING: &str = "# Cairn's settings. Edit them as you like: Cairn keeps your comments. A flag beats this file.\n";

pub struct Config {
    /// `None` for a user with no home, whose settings last until Cairn quits.
    path: Option<PathBuf>,
    /// As they apply now, flags included.
    settings: Settings,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ConfigError {
    pub path: PathBuf,
    pub kind: ConfigErrorKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ConfigErrorKind {
    File(FileError),
    Syntax { line: usize },
    UnknownKey { line: usize, key: String },
    WrongValue { line: usize, key: String },
}

impl From<io::Error> for ConfigErrorKind {
    fn from(error: io::Error) -> Self {
        Self::File(error.into())
    }
}

impl Config {
    pub fn path_of_user() -> Option<PathBuf> {
        Some(etcetera::choose_base_strategy().ok()?.config_dir().join("cairn").join("config.toml"))
    }

    /// Every setting that can be read applies. What `flags` changes is never written to the file.
    pub fn load(path: Option<PathBuf>, flags: impl FnOnce(&mut Settings)) -> (Self, Option<ConfigError>) {
        let mut settings = Settings::default();
        let mut error = None;
        if let Some(path) = &path {
            match read(path) {
                Ok(found) => {
                    let encoding_fault = found.doubt.map(|doubt| ConfigErrorKind::File(FileError::Encoding(doubt)));
                    settings = found.settings;
                    error = encoding_fault.or(found.passed_over).map(|kind| ConfigError { path: path.clone(), kind });
                }
                Err(kind) => error = Some(ConfigError { path: path.clone(), kind }),
            }
        }
        flags(&mut settings);
        (Self { path, settings }, error)
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes the settings as a flag does, without writing them.
    pub fn overrule(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
    }

    /// The change applies whether or not it can be written.
    pub fn change(&mut self, change: impl FnOnce(&mut Settings)) -> Result<(), ConfigError> {
        let before = self.settings.entries();
        change(&mut self.settings);
        let mut changed = self.settings.entries();
        changed.retain(|new| {
            before.iter().any(|old| old.key == new.key && old.value.to_string() != new.value.to_string())
        });
        if changed.is_empty() {
            return Ok(());
        }
        let Some(path) = &self.path else { return Ok(()) };
        write(path, changed).map_err(|kind| ConfigError { path: path.clone(), kind })
    }
}

struct Contents {
    document: DocumentMut,
    settings: Settings,
    doubt: Option<EncodingDoubt>,
    /// The first setting that does not apply. It may be a later release's.
    passed_over: Option<ConfigErrorKind>,
}

/// A file that is not there yet is read as the one that would be written. TOML is always in Unicode.
fn read(path: &Path) -> Result<Contents, ConfigErrorKind> {
    let (text, doubt) = match read_small_file(path).map_err(ConfigErrorKind::File)? {
        Some(bytes) => {
            let encoding = Encoding::for_bom(&bytes).map_or(UTF_8, |(marked, _)| marked);
            decode(&bytes, Some(encoding))
        }
        None => (default_text(), None),
    };
    let document = Document::parse(text.as_str())
        .map_err(|error| ConfigErrorKind::Syntax { line: line_number(&text, error.span()) })?;
    let mut settings = Settings::default();
    let mut passed_over = None;
    for (key, item) in document.iter() {
        let value = item.as_value().filter(|value| !has_undecoded_bytes(value));
        let is_applied = value.is_some_and(|value| settings.set(key, value).is_some());
        if !is_applied && passed_over.is_none() {
            let line = line_number(&text, document.key(key).and_then(Key::span));
            let key = key.to_owned();
            let is_known = settings.entries().iter().any(|entry| entry.key == key);
            passed_over = Some(if is_known {
                ConfigErrorKind::WrongValue { line, key }
            } else {
                ConfigErrorKind::UnknownKey { line, key }
            });
        }
    }
    Ok(Contents { document: document.into_mut(), settings, doubt, passed_over })
}

/// The line of `text` on which `span` starts, counted from 1.
fn line_number(text: &str, span: Option<Range<usize>>) -> usize {
    let start = span.map_or(0, |span| span.start);
    1 + text.bytes().take(start).filter(|&byte| byte == b'\n').count()
}

fn has_undecoded_bytes(value: &Value) -> bool {
    value.as_str().is_some_and(|text| text.contains(char::REPLACEMENT_CHARACTER))
}

fn default_text() -> String {
    let paragraphs: String = Settings::default().entries().iter().map(paragraph).collect();
    format!("{HEADING}{paragraphs}")
}

fn paragraph(SettingEntry { key, comment, value }: &SettingEntry) -> String {
    format!("\n#{comment}\n{key} = {value}\n")
}

/// The file is read again, because its user or another Cairn may have changed it meanwhile.
fn write(path: &Path, changed: Vec<SettingEntry>) -> Result<(), ConfigErrorKind> {
    let Contents { mut document, doubt, .. } = read(path)?;
    if let Some(doubt) = doubt {
        return Err(ConfigErrorKind::File(FileError::Encoding(doubt)));
    }
    for SettingEntry { key, comment, mut value } in changed {
        if let Some(old) = document.get_mut(key).and_then(Item::as_value_mut) {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        } else if !document.contains_key(key) {
            let mut key = Key::new(key);
            key.leaf_decor_mut().set_prefix(format!("\n#{comment}\n"));
            document.insert_formatted(&key, value.into());
        }
    }
    // Renaming over a link would replace the link.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    if path.metadata().is_ok_and(|found| found.permissions().readonly()) {
        return Err(io::Error::from(io::ErrorKind::PermissionDenied).into());
    }
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    Draft::new(&path, document.to_string())?.replace()?;
    draft::sweep(&path);
    Ok(())
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;
    use crate::{game::TimeControl, rules::Variant, store::Pieces};

    fn file_with(bytes: &[u8]) -> (TempDir, PathBuf) {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("config.toml");
        fs::write(&path, bytes).unwrap();
        (folder, path)
    }

    /// The settings of any release must open whole. This file was written by the program, and is never to be edited.
    #[test]
    fn the_first_settings_are_read_whole() {
        let (config, error) = Config::load(Some("tests/data/settings-1.toml".into()), |_| {});
        let Settings { pieces, turn_board, game, white, clock, .. } = config.settings().clone();
        assert_eq!((error, pieces, turn_board, game), (None, Pieces::Letters, true, Variant::Tavreli));
        assert_eq!((white.as_str(), clock), ("Анна", TimeControl::from_typed("7+2")));
    }

    #[test]
    fn a_change_keeps_the_users_comments_and_edits_and_writes_no_flag() {
        let (_folder, path) = file_with(b"\xef\xbb\xbf# mine\r\nwhite = 'Ann' # me\r\n");
        let (mut config, _) = Config::load(Some(path.clone()), |flags| flags.pieces = Pieces::Letters);
        fs::write(&path, "# mine\nwhite = 'Ann' # me\nlevel = 4").unwrap();
        config.change(|settings| (settings.white, settings.turn_board) = ("Eve \"E\"".to_owned(), true)).unwrap();

        let text = fs::read_to_string(&path).unwrap();
        assert!(text.starts_with("# mine\nwhite = 'Eve \"E\"' # me\nlevel = 4\n\n# When two"), "{text}");
        let (again, error) = Config::load(Some(path), |_| {});
        assert_eq!((error, again.settings().pieces, again.settings().turn_board), (None, Pieces::Auto, true));
    }

    #[test]
    fn a_damaged_file_is_named_and_left_alone() {
        for (bytes, kind, white) in [
            (&b"white = 'Ann'\n\nblack = Boris\n"[..], ConfigErrorKind::Syntax { line: 3 }, ""),
            (
                b"white = '\xd0\xaf' # caf\xe9\n",
                ConfigErrorKind::File(FileError::Encoding(EncodingDoubt::Damaged(UTF_8))),
                "Я",
            ),
            (b"white = '\xdf'\n", ConfigErrorKind::File(FileError::Encoding(EncodingDoubt::Damaged(UTF_8))), ""),
            (&vec![b'\n'; 5 << 20], ConfigErrorKind::File(FileError::TooLarge(4 << 20)), ""),
        ] {
            let (_folder, path) = file_with(bytes);
            let (mut config, error) = Config::load(Some(path.clone()), |_| {});
            assert_eq!((error.map(|error| error.kind), config.settings().white.as_str()), (Some(kind), white));
            assert!(config.change(|settings| settings.turn_board = true).is_err());
            assert!(fs::read(path).unwrap() == bytes && config.settings().turn_board);
        }
    }

    #[test]
    fn a_setting_that_is_not_understood_is_named_and_kept_and_the_rest_apply() {
        for (line, kind) in [
            ("level = 9\n", ConfigErrorKind::WrongValue { line: 2, key: "level".to_owned() }),
            ("peices = 'auto'\n", ConfigErrorKind::UnknownKey { line: 2, key: "peices".to_owned() }),
            ("[look]\n", ConfigErrorKind::UnknownKey { line: 2, key: "look".to_owned() }),
        ] {
            let (_folder, path) = file_with(format!("white = 'Ann'\n{line}").as_bytes());
            let (mut config, error) = Config::load(Some(path.clone()), |_| {});
            assert_eq!(error.map(|error| error.kind), Some(kind));
            config.change(|settings| settings.turn_board = true).unwrap();
            let (again, _) = Config::load(Some(path.clone()), |_| {});
            assert_eq!((again.settings().white.as_str(), again.settings().turn_board), ("Ann", true));
            assert!(fs::read_to_string(path).unwrap().contains(line));
        }
    }
}
