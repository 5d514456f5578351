//! Keeping other runs of Cairn from replacing a save between its comparison and its rename.
//!
//! The lock is `None` if another Cairn has it. It lasts until it is dropped, even if the save is closed before.

use std::{fs::File, io, path::Path};

/// Where the file system has no locks, the comparison alone has to do.
#[cfg(not(windows))]
pub(super) fn lock(_: &Path, save: &File) -> io::Result<Option<File>> {
    let lock = save.try_clone()?;
    match lock.try_lock() {
        Err(std::fs::TryLockError::WouldBlock) => Ok(None),
        Ok(()) | Err(std::fs::TryLockError::Error(_)) => Ok(Some(lock)),
    }
}

/// Windows may refuse to rename over an open file, so the lock is a file of its own, which even a kill deletes.
#[cfg(windows)]
pub(super) fn lock(path: &Path, _: &File) -> io::Result<Option<File>> {
    use std::os::windows::fs::OpenOptionsExt;

    const FILE_FLAG_DELETE_ON_CLOSE: u32 = 0x0400_0000;
    const ERROR_SHARING_VIOLATION: i32 = 32;

    let mut name = path.as_os_str().to_owned();
    name.push(".cairn-lock");
    let mut options = File::options();
    match options.write(true).create(true).share_mode(0).custom_flags(FILE_FLAG_DELETE_ON_CLOSE).open(name) {
        Err(error) if error.raw_os_error() == Some(ERROR_SHARING_VIOLATION) => Ok(None),
        lock => lock.map(Some),
    }
}
