use std::{
    fs,
    path::Path,
    time::{Duration, SystemTime},
};

use tempfile::TempDir;

use super::*;
use crate::{
    language::Sentence,
    record::{MAX_FILE_BYTES, Reader},
};

fn game(turns: &str) -> Transcript {
    Transcript::of(&Reader::new(turns, None).next().unwrap().game)
}

fn resume(folder: &TempDir, path: &Path) -> Save {
    let document = Document::open(path, None, None).unwrap();
    Save::resuming(Shelf::at(folder.path()), &document, &document.game(0).unwrap())
}

fn saved(save: &Save) -> String {
    fs::read_to_string(save.path().unwrap()).unwrap()
}

#[test]
fn a_game_keeps_one_file_and_leaves_no_draft() {
    let folder = TempDir::new().unwrap();
    let mut save = Save::new(Shelf::at(folder.path()), None);
    let hostile = game("[White \"../../out\"] e4 e5");
    save.write(&game("e4")).unwrap();
    save.write(&hostile).unwrap();

    assert_eq!(saved(&save), hostile.text);
    assert_eq!(save.path().unwrap().parent(), Some(folder.path()));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn two_tables_that_resume_one_game_keep_both_continuations() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("game.pgn");
    fs::write(&path, game("e4").text).unwrap();
    let (mut first, mut second) = (resume(&folder, &path), resume(&folder, &path));
    first.write(&game("e4 e5")).unwrap();
    second.write(&game("e4 c5")).unwrap();
    first.write(&game("e4 e5 d4")).unwrap();

    assert_eq!(fs::read_to_string(&path).unwrap(), game("e4 e5 d4").text);
    assert_eq!(saved(&second), game("e4 c5").text);
}

#[test]
fn a_file_that_is_not_one_sound_save_is_never_changed() {
    let ours = game("e4").text;
    for text in ["1. e4".to_owned(), ours.repeat(2), ours.replace("e4", "e4 e4")] {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("theirs.pgn");
        fs::write(&path, &text).unwrap();
        for mut save in [resume(&folder, &path), Save::new(Shelf::at(folder.path()), Some(path.clone()))] {
            save.write(&game("e4 e5")).unwrap();
            assert_eq!(saved(&save), game("e4 e5").text);
            assert_eq!(fs::read_to_string(&path).unwrap(), text);
        }
    }
}

#[test]
fn a_save_that_was_deleted_is_written_again() {
    let folder = TempDir::new().unwrap();
    let mut save = Save::new(Shelf::at(&folder.path().join("shelf")), None);
    save.write(&game("e4")).unwrap();
    fs::remove_dir_all(folder.path().join("shelf")).unwrap();
    save.write(&game("e4 e5")).unwrap();
    assert_eq!(saved(&save), game("e4 e5").text);
}

#[test]
fn the_shelf_lists_the_newest_first_and_a_damaged_file_hides_no_other() {
    let folder = TempDir::new().unwrap();
    for (age, name, text) in [(3, "a.pgn", "e4"), (2, "b.pgn", "\0"), (1, "c.pgn", "e4 e4"), (0, "d.pgn", "e4 1-0")] {
        let path = folder.path().join(name);
        fs::write(&path, text).unwrap();
        let file = fs::File::options().write(true).open(path).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_secs(100 * age)).unwrap();
    }
    let games = Shelf::at(folder.path()).games();
    let listed: Vec<_> = games.map(|game| (game.fault.is_some(), game.is_unfinished())).collect();
    assert_eq!(listed, [(false, false), (true, false), (true, false), (false, true)]);
}

#[test]
fn a_file_past_the_limit_is_refused_by_name() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(MAX_FILE_BYTES + 1).unwrap();
    let refusal = Sentence::from(Document::open(file.path(), None, None).unwrap_err());
    assert!(refusal.to_string().contains("64 MiB"));
}
