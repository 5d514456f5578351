//! A whole file, written beside its place and then given its name.

use std::{
    fs::{self, DirEntry, File},
    io::{self, ErrorKind, Write},
    path::Path,
    time::Duration,
};

use tempfile::TempPath;

const PREFIX: &str = ".cairn-";
const SUFFIX: &str = ".tmp";
/// A draft lives for a moment, so one of this age was left by a program that was killed.
const STALE: Duration = Duration::from_secs(60);

/// It is deleted if it is dropped.
pub(super) struct Draft<'a> {
    file: TempPath,
    place: &'a Path,
}

impl<'a> Draft<'a> {
    /// Puts `text` safely on the disk beside `place`. It gets the mode of the file there, or else the umask's.
    pub fn new(place: &'a Path, text: impl AsRef<[u8]>) -> io::Result<Self> {
        let (mut file, path) = tempfile::Builder::new()
            .prefix(PREFIX)
            .suffix(SUFFIX)
            .make_in(folder_of(place), |path| File::create_new(path))?
            .into_parts();
        // Not every file system has permissions, and the text matters more than they do.
        let _ = place.metadata().and_then(|old| file.set_permissions(old.permissions()));
        file.write_all(text.as_ref())?;
        sync(&file)?;
        Ok(Self { file: path, place })
    }

    pub fn replace(mut self) -> io::Result<()> {
        // Unlike `persist`, this can replace a file that another program is reading on Windows.
        fs::rename(&self.file, self.place)?;
        self.file.disable_cleanup(true);
        Ok(())
    }

    /// Takes a place that must be free, and says whether it was.
    pub fn create(self) -> io::Result<bool> {
        let place = self.place;
        let created = self.file.persist_noclobber(place).or_else(|refusal| {
            // A share may have neither hard links nor a rename that refuses, so an empty file claims the name.
            File::create_new(place)?;
            let replaced = Self { file: refusal.path, place }.replace();
            if replaced.is_err() {
                let _ = fs::remove_file(place);
            }
            replaced
        });
        match created {
            Ok(()) => Ok(true),
            Err(_) if place.symlink_metadata().is_ok() => Ok(false),
            Err(error) => Err(error),
        }
    }
}

/// Syncs `file`, unless its file system has no such thing.
pub(super) fn sync(file: &File) -> io::Result<()> {
    #[cfg(unix)]
    let unsupported_codes = [rustix::io::Errno::NOTSUP, rustix::io::Errno::NOTTY].map(rustix::io::Errno::raw_os_error);
    // These are Windows' ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED.
    #[cfg(not(unix))]
    let unsupported_codes = [1, 50];
    file.sync_all().or_else(|error| {
        let is_unsupported = matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
            || error.raw_os_error().is_some_and(|code| unsupported_codes.contains(&code));
        if is_unsupported { Ok(()) } else { Err(error) }
    })
}

/// Deletes the stale drafts beside `place`.
pub(super) fn sweep(place: &Path) {
    for entry in fs::read_dir(folder_of(place)).into_iter().flatten().flatten() {
        if is_draft(&entry) && age(&entry).is_some_and(|age| age > STALE) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn is_draft(entry: &DirEntry) -> bool {
    entry.file_name().to_str().is_some_and(|name| name.starts_with(PREFIX) && name.ends_with(SUFFIX))
}

fn age(entry: &DirEntry) -> Option<Duration> {
    entry.metadata().ok()?.modified().ok()?.elapsed().ok()
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
