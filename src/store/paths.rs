//! Paths as people type them.

use std::{
    fs,
    path::{MAIN_SEPARATOR, PathBuf, is_separator},
};

/// Whether the pasted `text` is a file that was dropped on the window.
pub fn is_dropped_file(text: &str) -> bool {
    let path = typed_path(text);
    path.is_absolute() && path.is_file()
}

/// A terminal writes the path of a dropped file as one word for its shell: in quotes, or on Unix with `\ ` for a space.
pub fn typed_path(text: &str) -> PathBuf {
    let text = text.trim();
    let as_written = with_home(text);
    if as_written.exists() {
        return as_written;
    }
    match unquoted(text) {
        Some(word) => with_home(&word),
        None => as_written,
    }
}

/// What the shell would make of `text`, if that is one word.
fn unquoted(text: &str) -> Option<String> {
    if cfg!(windows) {
        let inside = ['\'', '"'].into_iter().find_map(|quote| text.strip_prefix(quote)?.strip_suffix(quote));
        return inside.map(str::to_owned);
    }
    let mut words = shlex::split(text)?;
    if words.len() == 1 { words.pop() } else { None }
}

/// `~` is the home folder.
fn with_home(text: &str) -> PathBuf {
    match (text.strip_prefix('~'), etcetera::home_dir()) {
        (Some(rest), Ok(home)) if rest.is_empty() || rest.starts_with(is_separator) => {
            home.join(rest.trim_start_matches(is_separator))
        }
        _ => PathBuf::from(".").join(text).components().collect(),
    }
}

/// The files and folders that `text` could go on to name, in the same form. A folder ends with a separator.
pub fn path_completions(text: &str) -> Vec<String> {
    let folder_end = text.rfind(is_separator).map_or(0, |at| at + 1);
    let (folder, start) = text.split_at(folder_end);
    let is_wanted = |name: &str| {
        let is_hidden = name.starts_with('.') && !start.starts_with('.');
        !is_hidden && name.to_lowercase().starts_with(&start.to_lowercase())
    };
    let mut found = Vec::new();
    for entry in fs::read_dir(typed_path(folder)).into_iter().flatten().flatten() {
        if let Some(name) = entry.file_name().to_str().filter(|name| is_wanted(name)) {
            let ending = if entry.path().is_dir() { MAIN_SEPARATOR.to_string() } else { String::new() };
            found.push(format!("{folder}{name}{ending}"));
        }
    }
    found.sort_by_key(|path| path.to_lowercase());
    found
}
