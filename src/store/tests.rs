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
    Save::resuming(SaveFolder::at(folder.path()), &document, &document.game(0).unwrap())
}

fn saved(save: &Save) -> String {
    fs::read_to_string(save.path().unwrap()).unwrap()
}

#[test]
fn a_game_keeps_one_file_and_leaves_no_draft() {
    let folder = TempDir::new().unwrap();
    let mut save = Save::new(SaveFolder::at(folder.path()), None);
    let hostile = game("[White \"../../out\"] e4 e5");
    save.write(&game("e4")).unwrap();
    save.write(&hostile).unwrap();

    assert_eq!(saved(&save), hostile.text);
    assert_eq!(save.path().unwrap().parent(), Some(folder.path()));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn two_runs_that_resume_one_game_keep_both_continuations() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("game.pgn");
    fs::write(&path, game("e4").text).unwrap();
    let mut first = resume(&folder, &path);
    let mut second = resume(&folder, &path);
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
        for mut save in [resume(&folder, &path), Save::new(SaveFolder::at(folder.path()), Some(path.clone()))] {
            save.write(&game("e4 e5")).unwrap();
            assert_eq!(saved(&save), game("e4 e5").text);
            assert_eq!(fs::read_to_string(&path).unwrap(), text);
        }
    }
}

#[test]
fn a_file_that_was_not_decoded_cleanly_is_never_written_back() {
    for mark in [&b"\xef\xbb\xbf"[..], b""] {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("theirs.pgn");
        let bytes = [mark, game("e4").text.as_bytes(), b"{\xd5\xee\xe4}"].concat();
        fs::write(&path, &bytes).unwrap();
        assert!(matches!(add_game(&path, &game("d4")), Err(FileError::Encoding(_))));
        resume(&folder, &path).write(&game("e4 e5")).unwrap();
        assert_eq!(fs::read(&path).unwrap(), bytes);
    }
}

#[test]
fn solved_puzzles_in_what_is_not_a_small_plain_file_are_named_and_passed_over() {
    let folder = TempDir::new().unwrap();
    let key = ExerciseKey::of(&puzzles(None)[0]);
    let save_folder = SaveFolder::at(folder.path());
    let path = folder.path().join("solved.txt");
    let refusal = |cause| Some(DocumentError { path: path.clone(), cause });
    fs::create_dir(&path).unwrap();
    assert_eq!(Progress(&save_folder).solved().err(), refusal(FileError::NotAFile));
    fs::remove_dir(&path).unwrap();
    fs::File::create(&path).unwrap().set_len(5 << 20).unwrap();
    assert_eq!(Progress(&save_folder).note_solved(&key).err(), refusal(FileError::TooLarge(4 << 20)));
}

#[test]
fn a_save_that_was_deleted_is_written_again() {
    let folder = TempDir::new().unwrap();
    let mut save = Save::new(SaveFolder::at(&folder.path().join("saves")), None);
    save.write(&game("e4")).unwrap();
    fs::remove_dir_all(folder.path().join("saves")).unwrap();
    save.write(&game("e4 e5")).unwrap();
    assert_eq!(saved(&save), game("e4 e5").text);
}

#[test]
fn the_save_folder_lists_the_newest_first_and_a_damaged_file_hides_no_other() {
    let folder = TempDir::new().unwrap();
    for (age, name, text) in [(3, "a.pgn", "e4"), (2, "b.pgn", "\0"), (1, "c.pgn", "e4 e4"), (0, "d.pgn", "e4 1-0")] {
        let path = folder.path().join(name);
        fs::write(&path, text).unwrap();
        let file = fs::File::options().write(true).open(path).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_secs(100 * age)).unwrap();
    }
    let games = SaveFolder::at(folder.path()).games();
    let listed: Vec<_> = games.map(|game| (game.error.is_some(), game.is_unfinished())).collect();
    assert_eq!(listed, [(false, false), (true, false), (true, false), (false, true)]);
}

#[test]
fn a_file_past_the_limit_is_refused_by_name() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(MAX_FILE_BYTES + 1).unwrap();
    let refusal = Sentence::from(Document::open(file.path(), None, None).unwrap_err());
    assert!(refusal.to_string().contains("64 MiB"));
}

#[test]
fn a_game_that_could_not_be_read_again_leaves_the_good_save() {
    let folder = TempDir::new().unwrap();
    let mut save = Save::new(SaveFolder::at(folder.path()), None);
    save.write(&game("e4")).unwrap();
    for (text, limit) in [
        (format!("e4 {}{}", "(d4 ".repeat(1001), ")".repeat(1001)), "1,000 deep"),
        ("Nf3 Nf6 Ng1 Ng8 ".repeat(25_001), "100,000 turns"),
        (" ".repeat(MAX_FILE_BYTES as usize + 1), "64 MiB"),
    ] {
        let mut excessive = game("e4");
        excessive.text = text;
        assert!(Sentence::from(&save.write(&excessive).unwrap_err()).to_string().contains(limit));
        assert_eq!(saved(&save), game("e4").text);
    }
}

#[test]
fn a_game_is_lost_unless_its_file_holds_it_or_its_continuation() {
    let folder = TempDir::new().unwrap();
    let mut save = Save::new(SaveFolder::at(folder.path()), None);
    save.write(&game("e4 e5")).unwrap();
    for (turns, is_lost) in
        [("e4 e5", false), ("e4 e5 d4", false), ("e4", true), ("e4 c5 d4", true), ("[White \"Ann\"] e4 e5 d4", true)]
    {
        fs::write(save.path().unwrap(), game(turns).text).unwrap();
        assert_eq!(save.lost_game().is_some(), is_lost, "{turns}");
    }
}

#[test]
fn a_run_that_finds_the_save_locked_goes_on_in_another() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("game.pgn");
    fs::write(&path, game("e4").text).unwrap();
    let mut save = resume(&folder, &path);
    let held = lock::lock(&path, &fs::File::open(&path).unwrap()).unwrap();
    save.write(&game("e4 e5")).unwrap();
    drop(held);
    assert_eq!((fs::read_to_string(&path).unwrap(), saved(&save)), (game("e4").text, game("e4 e5").text));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn a_draft_that_cannot_take_a_free_place_is_an_error_and_leaves_nothing() {
    let folder = TempDir::new().unwrap();
    let place = folder.path().join("game.pgn");
    let draft = draft::Draft::new(&place, "1. e4").unwrap();
    let drafts_file = fs::read_dir(&folder).unwrap().next().unwrap().unwrap();
    fs::remove_file(drafts_file.path()).unwrap();
    assert!(draft.create().is_err());
    assert!(!place.exists());
}

#[test]
fn only_stale_drafts_are_swept() {
    let folder = TempDir::new().unwrap();
    let files = [(".cairn-stale.tmp", 3600), (".cairn-fresh.tmp", 0), ("theirs.tmp", 3600)].map(|(name, age)| {
        let path = folder.path().join(name);
        fs::File::create(&path).unwrap().set_modified(SystemTime::now() - Duration::from_secs(age)).unwrap();
        path
    });
    let mut save = Save::new(SaveFolder::at(folder.path()), None);
    save.write(&game("e4")).unwrap();
    save.settle();
    assert_eq!(files.map(|path| path.exists()), [false, true, true]);
}

#[cfg(unix)]
#[test]
fn a_new_save_follows_the_umask_and_an_old_one_keeps_its_mode() {
    use std::os::unix::fs::PermissionsExt;

    let folder = TempDir::new().unwrap();
    let mode = |path: &Path| path.metadata().unwrap().permissions().mode() & 0o777;
    let plain = folder.path().join("plain");
    let mut save = Save::new(SaveFolder::at(folder.path()), None);
    fs::write(&plain, "").unwrap();
    save.write(&game("e4")).unwrap();
    assert_eq!(mode(save.path().unwrap()), mode(&plain));

    fs::set_permissions(save.path().unwrap(), fs::Permissions::from_mode(0o660)).unwrap();
    save.write(&game("e4 e5")).unwrap();
    assert_eq!(mode(save.path().unwrap()), 0o660);
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_that_cannot_be_synced_is_no_error() {
    let file = fs::File::open("/dev/null").unwrap();
    assert!(file.sync_all().is_err() && draft::sync(&file).is_ok());
}

#[test]
fn a_file_of_too_many_games_has_one_row_in_the_list() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("many.pgn"), "e4 *\n".repeat(MAX_LISTED_GAMES + 1)).unwrap();
    let errors: Vec<_> = SaveFolder::at(folder.path()).games().map(|game| game.error).collect();
    assert_eq!(errors, [Some(FileError::TooManyGames.into())]);
}
